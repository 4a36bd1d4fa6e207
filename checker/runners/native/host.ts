// Starting a program takes far longer than solving a small board. A host starts once, and runs the program with
// fresh state for each line on its stdin. It passes the program's output on, and then writes a NUL, the exit code
// and a newline. Before that newline it may add a space and the megabytes that the run held, or a colon, the
// run's stderr and a NUL.

import type { ChildProcess } from "node:child_process";
import { type Ending, exitWith, type Run } from "../../runner.js";
import { type Limits, processorSeconds, withLimits } from "./limits.js";
import { watchMemory } from "./memory.js";
import { isFlood, killAll, type Launch, start } from "./process.js";
import type { Workspace } from "./workspace.js";

const END_OF_RUN = /\0(-?\d+)(?: (\d+)|:([^\0]*)\0)?\n$/;
/** Its limit on processor time holds for all its runs together, so it is replaced well before that. */
const LIFE_SECONDS = 5;
/** It has this long to start, where the input is too small to use that time for itself. */
const START = { seconds: 1, characters: 1000 };

export class Host {
  #child: ChildProcess | undefined;
  #seconds = 0;

  constructor(
    private readonly launch: Launch,
    private readonly workspace: Workspace,
    private readonly limits: Limits,
  ) {}

  /** A host that has died or was stopped is started anew. */
  run(input: string, seconds: number, signal: AbortSignal): Promise<Run> {
    this.workspace.setInput(input);
    if (this.#seconds > LIFE_SECONDS) this.stop();
    const extra = !this.#child && input.length <= START.characters ? START.seconds : 0;
    const child = this.#child ?? this.#start();
    const began = performance.now();
    const peak = watchMemory(child.pid);
    let stdout = "";
    return new Promise((resolve) => {
      const finish = (ending: Ending, inFork = 0, stderr = ""): void => {
        clearTimeout(timer);
        const elapsed = (performance.now() - began) / 1000;
        this.#seconds += elapsed;
        signal.removeEventListener("abort", giveUp);
        child.off("close", giveUp).stdout?.off("data", read);
        resolve({
          ending,
          stdout,
          stderr,
          seconds: Math.max(elapsed - extra, 0),
          megabytes: Math.max(peak(), inFork),
        });
      };
      const stop = (ending: Ending): void => {
        this.stop();
        finish(ending);
      };
      const giveUp = (): void => stop({ kind: "crash" });
      const read = (text: string): void => {
        stdout += text;
        const end = END_OF_RUN.exec(stdout);
        if (end) {
          stdout = stdout.slice(0, end.index);
          finish(exitWith(Number(end[1])), Number(end[2] ?? 0), end[3]);
        } else if (isFlood(stdout.length)) {
          stop({ kind: "flood" });
        }
      };
      const timer = setTimeout(() => stop({ kind: "timeout" }), 1000 * (seconds + extra));
      signal.addEventListener("abort", giveUp);
      child.on("close", giveUp).stdout?.on("data", read);
      child.stdin?.write("\n");
    });
  }

  stop(): void {
    if (!this.#child) return;
    killAll(this.#child);
    this.#child.stdin?.destroy();
    this.#child.stdout?.destroy();
    this.#child = undefined;
  }

  #start(): ChildProcess {
    this.#seconds = 0;
    const command = withLimits(this.launch.command, processorSeconds(LIFE_SECONDS), this.limits);
    const child = start({ ...this.launch, command }, this.workspace, ["pipe", "pipe", "ignore"]);
    child.stdout?.setEncoding("utf8");
    // Either failure shows as a run that does not end normally.
    child.on("error", () => {}).stdin?.on("error", () => {});
    this.#child = child;
    return child;
  }
}

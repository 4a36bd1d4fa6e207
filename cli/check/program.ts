// Runs the user's program as a judge does, and leaves nothing of it behind.

import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { closeSync, mkdtempSync, openSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Options } from "./options.js";

export const MAX_OUTPUT_MEGABYTES = 1;
const STDERR_KEPT = 4000;
const IS_WINDOWS = process.platform === "win32";

export interface Run {
  /** The exit code, or the signal that killed it. */
  ending: number | string;
  /** Why it was cut short, if it was. */
  stopped?: "timeout" | "flood";
  stdout: string;
  /** Only the end. */
  stderr: string;
  seconds: number;
}

/** Kills the program and whatever it has started. */
function killAll({ pid, exitCode }: ChildProcess): void {
  if (pid === undefined) return;
  if (IS_WINDOWS) {
    if (exitCode === null) spawnSync("taskkill", ["/pid", String(pid), "/t", "/f"]);
    return;
  }
  try {
    process.kill(-pid, "SIGKILL");
  } catch {
    // Its process group is empty already.
  }
}

async function watch(child: ChildProcess, limit: number, signal: AbortSignal): Promise<Run> {
  const run: Run = { ending: 0, stdout: "", stderr: "", seconds: 0 };
  const began = performance.now();
  const stop = (reason?: Run["stopped"]): void => {
    run.stopped ??= reason;
    killAll(child);
    // A child that has left the process group would hold these open for ever.
    child.stdout?.destroy();
    child.stderr?.destroy();
  };
  const hasEnded = (): boolean => (child.exitCode ?? child.signalCode) !== null;
  const timer = setTimeout(() => stop(hasEnded() ? undefined : "timeout"), 1000 * limit);
  const interrupt = (): void => stop();
  signal.addEventListener("abort", interrupt);
  child.stdout?.setEncoding("utf8").on("data", (text: string) => {
    run.stdout += text;
    if (run.stdout.length > MAX_OUTPUT_MEGABYTES << 20) stop("flood");
  });
  child.stderr?.setEncoding("utf8").on("data", (text: string) => {
    run.stderr = (run.stderr + text).slice(-STDERR_KEPT);
  });
  child.on("exit", () => {
    run.seconds = (performance.now() - began) / 1000;
    killAll(child);
  });
  try {
    const [code, killer] = await once(child, "close");
    return { ...run, ending: code ?? killer };
  } finally {
    clearTimeout(timer);
    signal.removeEventListener("abort", interrupt);
  }
}

/** Rejects if the program cannot be started. After `signal` aborts, the result means nothing. */
export async function runProgram(
  { command, seconds }: Options,
  input: string,
  signal: AbortSignal,
): Promise<Run> {
  // Node's pipes are sockets, on which the common `open("/dev/stdin")` fails. So stdin is a file.
  const folder = mkdtempSync(join(tmpdir(), "pathtally-"));
  let stdin: number | undefined;
  try {
    writeFileSync(join(folder, "input"), input);
    stdin = openSync(join(folder, "input"), "r");
    const [program, ...args] = command;
    // Detached, it leads a process group, which its children join.
    const child = spawn(program, args, { stdio: [stdin, "pipe", "pipe"], detached: !IS_WINDOWS });
    return await watch(child, seconds, signal);
  } finally {
    if (stdin !== undefined) closeSync(stdin);
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  }
}

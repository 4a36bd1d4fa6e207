// The copy of a program that logs what it does, and whether it does the same as the program.

import type { Syntax } from "../../lib/engine.js";
import { buildSubmitted } from "../calling/submitted.js";
import type { Program, Run, Runner } from "../runner.js";
import type { Source } from "../source.js";
import { instrument, LEVELS } from "./copy/instrument.js";
import { isCut, isUnfinished } from "./copy/log.js";

/** For one run. A logger ends a long search itself, so this is for what logs nothing. */
const SECONDS = 4;

export function runOn(program: Program, input: string, signal: AbortSignal): Promise<Run> {
  return program.run(input, SECONDS * (program.slowdown ?? 1), signal);
}

export class Copy {
  readonly #runs = new Map<string, Run>();

  constructor(
    readonly program: Program,
    readonly syntax: Syntax,
    private readonly signal: AbortSignal,
  ) {}

  /** Each input is run once. */
  async run(input: string): Promise<Run> {
    const run = this.#runs.get(input) ?? (await runOn(this.program, input, this.signal));
    this.#runs.set(input, run);
    return run;
  }
}

/** The copies of one source, from the one that logs most. Each is built once, when it is first asked for. */
export class Copies {
  readonly #built: Promise<Copy | undefined>[] = [];
  readonly #closed = new AbortController();
  #prepared: Promise<void> | undefined;

  constructor(
    readonly source: Source,
    readonly judge: string,
    readonly runner: Runner,
    readonly signal: AbortSignal,
  ) {}

  /** Does the work that need not wait for the verdict: builds the first copy, and runs it on `inputs`. */
  prepare(inputs: string[]): Promise<void> {
    // A run that fails here is made again when it is needed.
    this.#prepared = this.#runFirstOn(inputs).catch(() => {});
    return this.#prepared;
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<Copy> {
    await this.#prepared;
    for (const index of LEVELS.keys()) {
      const copy = this.signal.aborted ? undefined : await this.#at(index);
      if (copy) yield copy;
    }
  }

  async close(): Promise<void> {
    this.#closed.abort();
    await this.#prepared;
    for (const copy of await Promise.all(this.#built)) copy?.program.close();
  }

  /** Undefined if it cannot be made, for whatever reason: the verdict does not depend on it. */
  #at(index: number): Promise<Copy | undefined> {
    this.#built[index] ??= this.#build(index).catch(() => undefined);
    return this.#built[index];
  }

  async #runFirstOn(inputs: string[]): Promise<void> {
    const copy = await this.#at(0);
    for (const input of inputs) {
      const run = await copy?.run(input);
      if (run?.ending.kind !== "normal" || isCut(run.log ?? "")) return;
    }
  }

  async #build(index: number): Promise<Copy | undefined> {
    const { source, judge, runner } = this;
    const copy = instrument(source.text, source.language, LEVELS[index]);
    if (!copy) return undefined;
    const signal = AbortSignal.any([this.signal, this.#closed.signal]);
    const program = await buildSubmitted({ ...source, text: copy.source }, judge, runner, signal);
    return "kind" in program ? undefined : new Copy(program, copy.syntax, signal);
  }
}

export function outputOf({ ending, stdout }: Run): string | undefined {
  return ending.kind === "normal" ? stdout : undefined;
}

/** `plain` is the program's own run, and `logged` that of its copy on the same input. */
export function isAlike(plain: Run, logged: Run, log: string): boolean {
  // The judge may have stopped a program that ends in the end.
  if (logged.ending.kind === "normal")
    return plain.ending.kind === "timeout" || outputOf(plain) === logged.stdout;
  const hasBothDied = plain.ending.kind !== "normal" && plain.ending.kind !== "notTried";
  // A run that dies may or may not have flushed its output.
  const isPrefix = plain.stdout.startsWith(logged.stdout) || logged.stdout.startsWith(plain.stdout);
  return isPrefix && (hasBothDied || isUnfinished(log));
}

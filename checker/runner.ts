// What a check needs of the place where programs run: the page's sandbox, or the machine's processes.

import type { ProgramError, Risk, Source, SourceLanguage } from "./source.js";

export const MAX_OUTPUT_MEGABYTES = 1;

/** What a runner lacks and a judge's machine has. `measure` is a way to tell how much memory was held. */
export type BrowserLimit = "stack" | "memory" | "feature" | "measure";

/** A limit that the program met, and where. */
export interface Obstacle extends ProgramError {
  limit: BrowserLimit;
}

/** Never the program's fault. */
export interface NotTried {
  kind: "notTried";
  obstacle: Obstacle;
}

export type Ending =
  | { kind: "normal" }
  /** `status` is the exit code or the signal's name, where there is one. */
  | { kind: "crash"; status?: number | string; error?: ProgramError }
  | { kind: "timeout" }
  /** It held clearly more than the `megabytes` that its judge allows. */
  | { kind: "memory"; megabytes: number }
  /** It printed more than `MAX_OUTPUT_MEGABYTES`. */
  | { kind: "flood" }
  | NotTried;

export interface Run {
  ending: Ending;
  stdout: string;
  /** A long one may be cut short. */
  stderr: string;
  /** What the logger in an instrumented copy wrote. */
  log?: string;
  seconds: number;
  /** It held at least this much memory at once. Absent where that is not measured. */
  megabytes?: number;
  /** What it may have held on a judge, where that cannot be told for sure. */
  possibleMegabytes?: number;
}

/** Runs one input with fresh state, for at most `seconds`. After `signal` aborts, the result means nothing. */
export type Execute = (input: string, seconds: number, signal: AbortSignal) => Promise<Run>;

/** The source names a file that exists, and that we must not write the input to. */
export type InputWarning = { kind: "namesOutsideFile"; path: string };

export interface Program {
  /** Absent for a command whose language cannot be told. */
  language?: SourceLanguage;
  /** Whether it is a function that a driver calls. What that returns stands for its output. */
  isCalled?: boolean;
  /** Whether its judge calls it for all cases in one process. */
  sharesProcess?: boolean;
  /** Whether checks were added to its source, which take time. */
  hasChecks?: boolean;
  /** How many times slower than on a judge's machine it may run. Time limits are stretched by this. */
  slowdown?: number;
  /** Whether each run has to start an interpreter. */
  startsSlowly?: boolean;
  inputWarning?: InputWarning;
  /** Grows as it runs. */
  risks?: Risk[];
  /** From now on the input is also in files of these names. Gives a warning about one that cannot hold it. */
  offerFiles?(names: string[]): InputWarning | undefined;
  /** Every verdict against the program comes from this. */
  run: Execute;
  /** A cheaper run, which is believed only where its answer is right. */
  runQuickly?: Execute;
  close(): void;
}

/** Why a source cannot be run at all. `output` is all that the compiler wrote. */
export type Refusal = { kind: "compile"; error: ProgramError; output?: string } | NotTried;

/** What is being done before the first input runs. `firstStart` happens once in a browser, and is slow. */
export type Preparation =
  { phase: "downloading"; share: number; bytes: number } | { phase: "starting" | "firstStart" | "compiling" };

export interface BuildContext {
  signal: AbortSignal;
  onProgress(preparation: Preparation): void;
  /** A run may be stopped once it holds more than this. */
  maxMegabytes?: number;
}

export interface Runner {
  /** Whether it can build and run two programs at once. */
  isParallel?: boolean;
  /** `source` is a whole program, which reads stdin. Rejects if its language is `Unavailable`. */
  build(source: Source, context: BuildContext): Promise<Program | Refusal>;
}

/** What a language needs cannot be found or fetched. */
export class Unavailable extends Error {}

export function notTried(limit: BrowserLimit, error: ProgramError): NotTried {
  return { kind: "notTried", obstacle: { ...error, limit } };
}

export function exitWith(status: number | string): Ending {
  return status === 0 ? { kind: "normal" } : { kind: "crash", status };
}

// What the checker has to be told of a language. None of it may use the DOM or Node: the runners do that.
// How it is recognised is in its signs.ts.
//
// A language is listed in three places, as they go into different scripts: its index.ts in languages/index.ts, its
// signs.ts in recognise.ts (the page's first load), and its worker/ in runners/browser/worker/main.ts (the sandbox).

import type { Literals } from "../../lib/analysis.js";
import type { Judge } from "../../lib/engine.js";
import type { Language } from "../../lib/words.js";
import type { Signature } from "../calling/signatures.js";
import type { Dialect } from "../recording/copy/rewrite.js";
import { type Run, Unavailable } from "../runner.js";
import type { ProgramError, Risk } from "../source.js";

export interface LanguageSupport {
  name: string;
  /** What a judge calls the file. */
  fileName: string;
  /** Matches the name of a command that runs such programs. */
  interpreter?: RegExp;
  /** Matches its comments and strings. */
  notCode: RegExp;
  /** Matches the unusual spaces that it takes for ordinary ones. */
  spaces?: RegExp;
  /** How much more memory than it needs a program may hold, until its garbage is collected. */
  garbageMegabytes?: number;
  /** The first line that shows a version which we do not run. `code` has no comments and strings. */
  otherVersionLine?(source: string, code: string): number | undefined;
  risksIn?(code: string, judge: Partial<Pick<Judge, "call" | "site">>): Risk[];
  /** Takes what the checks have noted out of a run's stderr. */
  takeNotes?(run: Run): { run: Run; risks: Risk[] };
  /** Match code that reads a size of `two` numbers, or else of `one`. */
  readsSize: { one: RegExp; two: RegExp };
  /** Matches a source that already runs as `deeperStack` would advise. */
  hasDeeperStack?: RegExp;
  driver: Driver;
  /** Absent if it writes them `true`, `false` and `null`. */
  literals?: Literals;
  /** Adds the checks that the language leaves out. The result may fail to compile where the source would not. */
  withChecks?(source: string, isSanitized: boolean): string;
  /** Makes the copy that logs its run. */
  rewriting: Dialect;
  /** The uncaught error in what a program wrote. `file` is its source's name there, if that is known. */
  findCrash(stderr: string, file?: string): ProgramError | undefined;
  /** Each matches an error's message. `judgeLibrary` is for what LeetCode provides and we do not. */
  errors: { stackOverflow?: RegExp; outOfMemory: RegExp; missingModule?: RegExp; judgeLibrary?: RegExp };
  toolchain: Toolchain;
  /** Absent if it cannot run in the page. What the sandbox runs is in the language's worker/. */
  runtime?: BrowserRuntime;
  /** `faster` names a quicker implementation that judges offer. */
  words: Record<
    Language,
    { install: string; deeperStack: string; faster?: string; download?: string; otherVersion?: string }
  >;
}

/**
 * Makes a whole program of a solution that is a function, by adding what the judge adds.
 *
 * The program reads the number of cases, and their arguments as plain numbers, each matrix after its number of
 * rows and of columns. It calls a new `Solution` for each, and at once prints the result between two U+001F.
 * Where the solution can run code before the calls, the program also writes one U+001F on stderr when that is over.
 */
export interface Driver {
  /** `code` is the source without its comments and strings. */
  add(source: string, code: string, signature: Signature): string;
  /** By how many lines that moves the solution down. */
  linesAbove: number;
}

export interface BrowserRuntime {
  /** How many times slower a program runs in it than natively. */
  slowdown: number;
  /** What it has to download. Its first start makes `preparedFile`, which speeds up all later ones. */
  download?: { name: "python" | "clang"; preparedFile: string };
  /** Whether the download is a compiler, and not an interpreter that runs the programs itself. */
  isCompiled?: boolean;
}

export type CommandLine = [program: string, ...args: string[]];

/** A temporary folder on the user's machine, and the tools there. */
export interface Tools {
  isWindows: boolean;
  isMacOs: boolean;
  /** The path of the Node that runs pathtally. */
  node: string;
  /** What a host reads each input from, relative to the folder. */
  inputFile: string;
  /** Gives the file's path. */
  write(name: string, content: string | Uint8Array): string;
  /** Keeps a copy of a subfolder for later checks, under `key`, if the user's cache can be written. */
  keep(folder: string, key: string): void;
  /** Brings a subfolder back. Tells whether one was kept under `key`. */
  restore(folder: string, key: string): boolean;
  /** Rejects with `MissingTool` if the command is not installed, or never ends. */
  run(command: CommandLine): Promise<Run>;
  /** The first of the programs `names` that succeeds with `args`, and what it printed. */
  find(names: string[], args: string[]): Promise<{ name: string; stdout: string }>;
}

export interface Built {
  /** The name that the source has in error messages. */
  file: string;
  command: CommandLine;
  /** Starts the program's `Host`, if it has one. */
  host?: CommandLine;
  /** Whether it limits its own heap, and would not start under a limit of ours. */
  limitsHeap?: boolean;
  /** Whether it starts threads whose stacks are as deep as its own. Those count as heap. */
  copiesStack?: boolean;
  /** Where its stack cannot be made as deep as a judge's, this matches the error or status of an overflow. */
  excusedOverflow?: RegExp;
  /** Whether it is machine code, which starts at once. */
  isNative?: boolean;
}

export interface Rejected {
  file: string;
  /** What the compiler wrote. */
  output: string;
  error: ProgramError;
  /** Whether it needs what a judge may have and this machine lacks. */
  isUnsupported?: boolean;
}

/** Builds a source as a judge would. */
export type Toolchain = (source: string, tools: Tools) => Promise<Built | Rejected>;

/** No working compiler or interpreter is installed. The message is what a broken one wrote. */
export class MissingTool extends Unavailable {}

export function succeeded({ ending }: Run): boolean {
  return ending.kind === "normal";
}

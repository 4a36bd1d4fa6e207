// The runs of one program: quick ones where those can be believed, and ordinary ones where they cannot.

import type { Execute, Program } from "../runner.js";
import { type Attempt, attemptOf, type Input, numbersPrinted } from "./attempt.js";

/** A quick run is given up for an ordinary one after this long, or at half the time limit. */
const QUICK_SECONDS = 1;
/** One of the largest inputs that is short is there to make a search slow, and any other solves it at once. */
const SLOW_SEARCH = { characters: 20_000, seconds: 0.25 };
/** A time-out under a limit this short may be a hiccup of the machine, and costs little to repeat. */
const SHORT_LIMIT = 1;
/** Quick runs may time out on this many small inputs before they are dropped. */
const HICCUPS = 3;
/** How many runs are kept to compare with known mistakes, and of how long an input. */
const EVIDENCE = { runs: 300, length: 5000 };

/** The time for a run that is followed by one with the whole `limit` if it does not end. */
export function quickSeconds(limit: number): number {
  return Math.min(limit / 2, QUICK_SECONDS);
}

/** Each method gives undefined once the signal has aborted. */
export class Runs {
  /** Those that printed a number for each case, right or wrong. */
  evidence: Attempt[] = [];
  /** Dropped once it has failed on an input that the program gets right. */
  #runQuickly: Execute | undefined;
  #hiccups = 0;

  constructor(
    private readonly program: Program,
    private readonly signal: AbortSignal,
    /** The time limit of one. */
    public seconds: number,
  ) {
    this.#runQuickly = program.runQuickly;
  }

  ordinary(input: Input): Promise<Attempt | undefined> {
    return this.#run(input, this.program.run, this.seconds);
  }

  /** Runs quickly if it can, and again in the ordinary way if the outcome `matters`. */
  async quick(input: Input, matters: (attempt: Attempt) => boolean): Promise<Attempt | undefined> {
    const runQuickly = this.#runQuickly;
    const isForSlowSearch = input.stage === "largest" && input.text.length < SLOW_SEARCH.characters;
    const seconds = Math.min(quickSeconds(this.seconds), isForSlowSearch ? SLOW_SEARCH.seconds : Infinity);
    let attempt = await (runQuickly ? this.#run(input, runQuickly, seconds) : this.ordinary(input));
    if (attempt && runQuickly && matters(attempt)) {
      const mayBeHiccup =
        attempt.outcome === "timeout" && input.stage !== "largest" && this.#hiccups++ < HICCUPS;
      attempt = await this.ordinary(input);
      if (attempt?.outcome === "right" && !mayBeHiccup) this.#runQuickly = undefined;
    }
    if (attempt && input.text.length <= EVIDENCE.length && numbersPrinted(attempt))
      this.evidence = [...this.evidence.slice(1 - EVIDENCE.runs), attempt];
    return attempt;
  }

  /** The attempt, or a second one if it may be unfair. */
  async confirmed(attempt: Attempt | undefined): Promise<Attempt | undefined> {
    return attempt?.outcome === "timeout" && this.seconds <= SHORT_LIMIT ? this.ordinary(attempt) : attempt;
  }

  async #run(input: Input, execute: Execute, seconds: number): Promise<Attempt | undefined> {
    if (this.signal.aborted) return undefined;
    const run = await execute(input.text, seconds, this.signal);
    return this.signal.aborted ? undefined : attemptOf(input, run);
  }
}

// Tries inputs until one fails, then shrinks that one.

import { TestInputs } from "../../lib/analysis.js";
import type { Stage } from "../../lib/engine.js";
import type { Obstacle, Program } from "../runner.js";
import { type Attempt, DEFAULT_SEED, type Input, isFailure, numbersPrinted } from "./attempt.js";
import { findEndless, isLight } from "./endless.js";
import { Runs } from "./runs.js";
import { Budget, type Shrunk, shrink } from "./shrinking.js";
import { failureTogether, TOGETHER } from "./together.js";

export const DEFAULT_TRIES = 200;
/** Random inputs that are run after a wrong answer, to tell known mistakes apart. */
const FOLLOW_UP_TRIES = 48;
/** An input that is tried after a failure may take a second, or this many times as long as a run before it. */
const SLOWER = 4;
/** The same for one that is tried after a time-out. */
const BRIEF_SECONDS = 0.3;
/** A program that lacks something on this many first inputs is given no more. */
const HOPELESS = 3;

export type SearchProgress =
  { phase: "trying"; stage: Stage; done: number; total: number } | { phase: "shrinking"; runs: number };

export interface SearchOptions {
  signal: AbortSignal;
  seed?: number;
  /** The number of random inputs. */
  tries?: number;
  /** It would slow the program down, so the inputs that may take long wait for it. */
  otherWork?: Promise<void>;
  onProgress?(progress: SearchProgress): void;
}

export interface SearchLimits {
  /** The time limit of one run. */
  seconds: number;
  /** Once the random inputs have taken this long, the rest of them are left out. */
  randomSeconds?: number;
  /** Whether a wrong answer is followed by more runs, which tell known mistakes apart. */
  wantsEvidence?: boolean;
}

export interface SearchResult {
  /** The inputs that were tried, the failing one included. */
  inputs: number;
  /** The random ones for which there was no time. */
  leftOut: number;
  /** In seconds. */
  slowest: number;
  /** What kept each of the other inputs from being tried. */
  obstacles: Obstacle[];
  failure?: Attempt;
  /** The short failures that it was shrunk from, from the largest. */
  larger?: Attempt[];
  /** After a time-out: an input that any search is done with at once, and on which the program does not end. */
  endlessOn?: string;
  /** Absent unless a smaller input failed too, or there was no time to find out. */
  shrinking?: { runs: number; isComplete: boolean };
  /** Runs that printed a number for each case, right or wrong. */
  evidence: Attempt[];
}

/** A crash on the largest inputs comes from their size, and shrinks to one that crashes only sometimes. */
function isWorthShrinking({ outcome, stage }: Attempt): boolean {
  return outcome === "wrong" || (outcome === "crash" && stage !== "largest");
}

/** When the signal aborts, either search gives what it has found so far. */
export class Search {
  readonly #result: Omit<SearchResult, "evidence"> = { inputs: 0, leftOut: 0, slowest: 0, obstacles: [] };
  readonly #runs: Runs;
  /** The first small inputs that the program got right. */
  readonly #right: Attempt[] = [];

  constructor(
    private readonly program: Program,
    private readonly judge: string,
    private readonly options: SearchOptions,
    private readonly limits: SearchLimits,
  ) {
    this.#runs = new Runs(program, options.signal, limits.seconds);
  }

  async tryAll(): Promise<SearchResult> {
    const inputs = this.#inputs(this.options.tries ?? DEFAULT_TRIES);
    try {
      await this.#findFailure(inputs);
      const { failure } = this.#result;
      if (failure?.outcome === "timeout") {
        this.#shortenLimit(BRIEF_SECONDS, this.#right[0]);
        this.#result.endlessOn = await findEndless(this.judge, failure, inputs, this.#runs);
      } else if (failure && isWorthShrinking(failure)) {
        this.#shortenLimit(1, failure);
        Object.assign(this.#result, await this.#shrink(inputs, failure));
        if (this.limits.wantsEvidence && numbersPrinted(failure)) await this.#followUp();
      }
      const together =
        !failure && this.program.sharesProcess && (await failureTogether(this.#right, this.#runs));
      if (together) this.#count(together);
      return { ...this.#result, evidence: this.#runs.evidence };
    } finally {
      inputs.free();
    }
  }

  async tryOne(input: Input): Promise<SearchResult> {
    await this.options.otherWork;
    const attempt = await this.#runs.confirmed(await this.#runs.ordinary(input));
    if (attempt) this.#count(attempt);
    const isEndless = attempt?.outcome === "timeout" && isLight(this.judge, input.text);
    return { ...this.#result, endlessOn: isEndless ? input.text : undefined, evidence: [] };
  }

  get #lacksFeature(): boolean {
    const { inputs, obstacles } = this.#result;
    return inputs === 0 && obstacles.filter(({ limit }) => limit === "feature").length >= HOPELESS;
  }

  #inputs(tries: number): TestInputs {
    return new TestInputs(this.judge, this.options.seed ?? DEFAULT_SEED, tries);
  }

  #shortenLimit(seconds: number, earlier: Attempt | undefined): void {
    this.#runs.seconds = Math.min(
      this.#runs.seconds,
      Math.max(seconds, SLOWER * (earlier?.run.seconds ?? 0)),
    );
  }

  #count(attempt: Attempt): void {
    const result = this.#result;
    const { ending, seconds } = attempt.run;
    if (ending.kind === "notTried") {
      result.obstacles.push(ending.obstacle);
      return;
    }
    result.inputs++;
    result.slowest = Math.max(result.slowest, seconds);
    if (isFailure(attempt)) result.failure = attempt;
  }

  async #findFailure(inputs: TestInputs): Promise<void> {
    const runs = this.#runs;
    let { randomSeconds = Number.POSITIVE_INFINITY } = this.limits;
    let done = 0;
    for (let input = inputs.next(); input; input = inputs.next()) {
      done++;
      const { stage } = input;
      if (stage === "random" && randomSeconds <= 0) {
        this.#result.leftOut++;
        continue;
      }
      this.options.onProgress?.({ phase: "trying", stage, done, total: done + inputs.remaining() });
      if (stage === "largest") await this.options.otherWork;
      // One ordinary run shows what only a real start can get wrong, and how long that takes.
      const attempt = await runs.confirmed(
        await (done === 1 ? runs.ordinary(input) : runs.quick(input, isFailure)),
      );
      if (attempt) this.#count(attempt);
      if (!attempt || this.#result.failure || this.#lacksFeature) break;
      if (attempt.outcome === "right" && stage !== "largest" && this.#right.length < TOGETHER)
        this.#right.push(attempt);
      if (stage === "random") randomSeconds -= attempt.run.seconds;
    }
  }

  /** Only the last wrong answer of the quick runs is proven. If that fails, it is done again with a proof of each. */
  async #shrink(inputs: TestInputs, original: Attempt): Promise<Shrunk> {
    const provesEach = original.outcome !== "wrong" || !this.program.runQuickly;
    const onRun = (runs: number) => this.options.onProgress?.({ phase: "shrinking", runs });
    const shrunk = await shrink(original, inputs, this.#runs, provesEach, onRun);
    if (provesEach || shrunk.failure === original) return shrunk;
    // An interrupted check reports the smallest so far, so this one run is made even then.
    const last = new Runs(this.program, new AbortController().signal, this.#runs.seconds);
    const proof = await last.ordinary(shrunk.failure);
    if (proof?.outcome === original.outcome) return { ...shrunk, failure: proof };
    const again = this.#inputs(this.options.tries ?? DEFAULT_TRIES);
    try {
      for (let input = again.next(); input && input.text !== original.text; ) input = again.next();
      return await shrink(original, again, this.#runs, true, onRun);
    } finally {
      again.free();
    }
  }

  async #followUp(): Promise<void> {
    const inputs = this.#inputs(FOLLOW_UP_TRIES);
    const small: Input[] = [];
    for (let input = inputs.next(); input && input.stage !== "largest"; input = inputs.next())
      small.push(input);
    inputs.free();
    const budget = new Budget();
    // The later ones are larger and tell more.
    for (const input of small.reverse()) {
      const attempt = budget.isLeft && (await this.#runs.quick(input, () => false));
      if (!attempt) break;
      budget.spend(attempt);
    }
  }
}

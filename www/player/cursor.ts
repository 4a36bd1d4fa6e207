import type { Algorithm, CoreTrace, Detail, Frame, State } from "../core/engine.js";
import { pack } from "../core/states.js";
import type { LoadedBoard } from "./board.js";

export function clamp<T extends bigint | number>(value: T, low: T, high: T): T {
  return value < low ? low : value > high ? high : value;
}

/** A position in a trace. Every view is a function of it. It owns its handle. */
export class Cursor {
  readonly stepCount: bigint;
  #frame: Frame;
  /** What has been asked about the current step. */
  readonly #answers = new Map<string, unknown>();

  constructor(
    readonly board: LoadedBoard,
    readonly algorithm: Algorithm,
    readonly core: CoreTrace,
    step = 0n,
  ) {
    this.stepCount = core.stepCount();
    this.#frame = core.seek(clamp(step, 0n, this.lastStep)) as Frame;
  }

  get frame(): Frame {
    return this.#frame;
  }

  get step(): bigint {
    return this.#frame.step;
  }

  get lastStep(): bigint {
    return this.stepCount - 1n;
  }

  /** Whether the algorithm makes calls, rather than giving each state a turn. */
  get hasCalls(): boolean {
    return this.algorithm !== "table" && this.algorithm !== "queue";
  }

  get storesValues(): boolean {
    return this.algorithm !== "dfs" && this.algorithm !== "backtrack";
  }

  /** Steps outside the trace clamp. */
  seek(wanted: bigint): void {
    const step = clamp(wanted, 0n, this.lastStep);
    if (step === this.step) return;
    const { core } = this;
    const distance = step - this.step;
    this.#frame = (
      distance === 1n ? core.forward() : distance === -1n ? core.back() : core.seek(step)
    ) as Frame;
    this.#answers.clear();
  }

  get detail(): Detail {
    return this.#once("detail", () => this.core.detail() as Detail);
  }

  /** Row, column and layer of each state from the start to the current one. */
  get stack(): Int32Array {
    return this.#once("stack", () => this.core.stack());
  }

  /** Row, column and layer of each state in the queue. */
  get waiting(): Int32Array {
    return this.#once("waiting", () => this.core.waiting());
  }

  /** By slot: the base-2 logarithm of its visits so far. */
  get heat(): Float32Array {
    return this.#once("heat", () => this.core.heat());
  }

  /** By slot: the base-2 logarithm of what is stored in `layer`, or NaN where nothing is. */
  magnitudes(layer: number): Float32Array {
    return this.#once(`layer ${layer}`, () => this.core.storedMagnitudes(layer));
  }

  stored(state: State): bigint | undefined {
    return this.core.stored(pack(state));
  }

  fork(): Cursor {
    return new Cursor(this.board, this.algorithm, this.core.fork(), this.step);
  }

  free(): void {
    this.core.free();
  }

  #once<T>(question: string, answer: () => T): T {
    if (!this.#answers.has(question)) this.#answers.set(question, answer());
    return this.#answers.get(question) as T;
  }
}

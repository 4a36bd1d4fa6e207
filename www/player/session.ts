import type { Algorithm, Warning, Work } from "../core/engine.js";
import { type PrepareOptions, part, tasks } from "../core/tasks.js";
import type { LoadedBoard } from "./board.js";
import { Cursor } from "./cursor.js";
import { Player } from "./player.js";

/** Where to open a trace whose length is not known yet. */
export type Position = bigint | "end";

/** One algorithm on one board: the work of getting there, and then the cursor. */
export class Session {
  readonly player = new Player();
  board: LoadedBoard | undefined;
  algorithm: Algorithm = "dfs";
  count: bigint | undefined;
  warnings: Warning[] = [];
  cursor: Cursor | undefined;
  /** From 0 to 1 while work goes on for longer than a moment. */
  progress: number | undefined;
  /** Why there is no cursor: an error of the core, or "cancelled". */
  failure: unknown;
  /** Each algorithm's totals, as they become known. Null where that is too much work. */
  totals = new Map<Algorithm, Work | null>();
  #position: Position = 0n;
  #work = new AbortController();
  #preparing: Promise<void> | undefined;
  #totalling: AbortController | undefined;

  constructor(private readonly changed: () => void) {}

  /** Where the cursor is, or will be. Resting on the last step counts as being at the end. */
  get position(): Position {
    const { cursor } = this;
    if (!cursor) return this.#position;
    return cursor.step === cursor.lastStep && cursor.step > 0n ? "end" : cursor.step;
  }

  /** Supersedes any work under way. Resolves when this work is done, refused or superseded in turn. */
  async open(board: LoadedBoard, algorithm: Algorithm, position: Position): Promise<void> {
    const isSameBoard = board === this.board && this.failure !== "cancelled";
    this.#stop();
    if (!isSameBoard) this.#forgetBoard();
    [this.board, this.algorithm, this.#position] = [board, algorithm, position];
    const { signal } = this.#work;
    const onProgress = (fraction: number): void => {
      this.progress = fraction;
      this.changed();
    };
    try {
      this.#preparing = this.#prepare(board, { signal, onProgress });
      await this.#preparing;
    } catch (error) {
      if (signal.aborted) return;
      this.failure = error;
      this.player.pause();
    }
    this.progress = undefined;
    this.changed();
  }

  async #prepare(board: LoadedBoard, options: PrepareOptions): Promise<void> {
    const count = await tasks.count(board.core).inSlices(part(options, 0, 0.2));
    options.signal?.throwIfAborted();
    [this.count, this.warnings] = [count, board.core.warnings()];
    const trace = await tasks.trace(board.core, this.algorithm).inSlices(part(options, 0.2, 1));
    if (options.signal?.aborted) trace.free();
    options.signal?.throwIfAborted();
    this.cursor = new Cursor(
      board,
      this.algorithm,
      trace,
      this.#position === "end" ? trace.stepCount() : this.#position,
    );
    if (this.player.isPlaying) this.player.play(this.cursor);
  }

  /** Starts to fill `totals`, once for each board. */
  async total(): Promise<void> {
    const { board, totals } = this;
    if (!board || this.#totalling) return;
    this.#totalling = new AbortController();
    const { signal } = this.#totalling;
    // The trace is what the user is waiting for.
    await this.#preparing?.catch(() => {});
    for (const algorithm of board.algorithms) {
      if (signal.aborted) return;
      const work = await tasks
        .work(board.core, algorithm)
        .inSlices({ signal })
        .catch(() => null);
      if (signal.aborted) return;
      totals.set(algorithm, work);
      this.changed();
    }
  }

  seek(step: bigint): void {
    this.#position = step;
    this.cursor?.seek(step);
    this.changed();
  }

  /** Goes to a step and stays there. */
  pauseAt(step: bigint): void {
    this.player.pause();
    this.seek(step);
  }

  setPlaying(isPlaying: boolean): void {
    if (isPlaying && !this.failure) this.player.play(this.cursor);
    else this.player.pause();
    this.changed();
  }

  cancel(): void {
    this.#stop();
    this.#totalling?.abort();
    this.failure = "cancelled";
    this.player.pause();
    this.changed();
  }

  /** Frees the trace, and lets go of the board. */
  close(): void {
    this.#stop();
    this.#forgetBoard();
  }

  #stop(): void {
    this.#position = this.position;
    this.#work.abort();
    this.#work = new AbortController();
    this.cursor?.free();
    this.cursor = this.progress = this.failure = undefined;
  }

  #forgetBoard(): void {
    this.#totalling?.abort();
    this.board = this.count = this.#totalling = undefined;
    this.totals = new Map();
    this.warnings = [];
  }
}

// Runs the core's long work, at once or in time slices.

import {
  type Algorithm,
  type CoreBoard,
  type CoreTask,
  type CoreTrace,
  refusable,
  type State,
  type Work,
} from "./engine.js";
import { pack } from "./states.js";

const SLICE_MS = 12;

export interface PrepareOptions {
  /** Cancels the work. The promise then rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Told how far the work has come, from 0 to 1. */
  onProgress?: (fraction: number) => void;
}

/** Work that gives a `T`. Run it once, in either way. */
export class Task<T> {
  constructor(private readonly core: CoreTask) {}

  atOnce(): T {
    try {
      return this.#workUntil(Number.POSITIVE_INFINITY) as T;
    } finally {
      this.core.free();
    }
  }

  /** Short work is done before the next frame, because the first slice runs right away. */
  async inSlices({ signal, onProgress }: PrepareOptions = {}): Promise<T> {
    try {
      for (;;) {
        signal?.throwIfAborted();
        const result = this.#workUntil(performance.now() + SLICE_MS);
        if (result !== undefined) return result;
        onProgress?.(this.core.progress());
        await new Promise((resume) => setTimeout(resume));
      }
    } finally {
      this.core.free();
    }
  }

  #workUntil(deadline: number): T | undefined {
    return refusable(() => {
      let result: unknown;
      do result = this.core.advance();
      while (result === undefined && performance.now() < deadline);
      return result as T | undefined;
    });
  }
}

/** The same options, reporting into a part of the whole progress. */
export function part({ signal, onProgress }: PrepareOptions, from: number, to: number): PrepareOptions {
  return { signal, onProgress: (fraction) => onProgress?.(from + fraction * (to - from)) };
}

export const tasks = {
  count: (board: CoreBoard) => new Task<bigint>(board.count()),
  trace: (board: CoreBoard, algorithm: Algorithm) => new Task<CoreTrace>(board.trace(algorithm)),
  work: (board: CoreBoard, algorithm: Algorithm) => new Task<Work>(board.work(algorithm)),
  ways: (board: CoreBoard, state: State) =>
    new Task<[fromStart: bigint, toGoal: bigint]>(board.ways(pack(state))),
  visits: (trace: CoreTrace, [row, col]: State) => new Task<bigint>(trace.visits(row, col)),
};

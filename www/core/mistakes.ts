// Known mistakes and the hunt for a counterexample. The embeddable script's wasm has none of this, so only
// the page's dialog and the command line may import it.

import type { CoreBoard, Departure, Printed, Strain, Suspect } from "./engine.js";
import * as wasm from "./pkg/pathtally.js";
import { Task } from "./tasks.js";

export { CoreHunt, limitsOf, suspectsOf } from "./pkg/pathtally.js";

/** Python refuses to go this many frames deep, and the main program is one of them. */
export const PYTHON_RECURSION_LIMIT = 1000;

export const mistakeTasks = {
  /** What a program would print with each of `suspects`. */
  outputs: (board: CoreBoard, suspects: Suspect[]) =>
    new Task<Printed[]>(
      wasm.mistakenOutputs(
        board,
        Uint32Array.from(suspects, ({ index }) => index),
      ),
    ),
  departure: (board: CoreBoard, { index }: Suspect) =>
    new Task<Departure | null>(wasm.departure(board, index)),
  strain: (board: CoreBoard) => new Task<Strain>(wasm.strain(board)),
  counterexample: (problem: string, { index }: Suspect) =>
    new Task<CoreBoard | null>(wasm.counterexample(problem, index)),
};

/** Those of `suspects` whose output, in `outputs`, is `printed`. */
export function fitting(suspects: Suspect[], outputs: Printed[], printed: bigint): Suspect[] {
  return suspects.filter((_, at) => BigInt(outputs[at] as Printed) === printed);
}

/** The first form of each mistake among `suspects`, which keep a mistake's forms together. */
export function oneFormEach(suspects: Suspect[]): Suspect[] {
  return suspects.filter(({ mistake }, at) => mistake !== suspects[at - 1]?.mistake);
}

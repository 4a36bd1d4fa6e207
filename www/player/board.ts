import { type Algorithm, algorithmsOf, type CoreBoard, type Outline, type State } from "../core/engine.js";
import { slotOf } from "../core/states.js";
import type { Problem } from "../problems.js";

/** A board with what the views read from it again and again. It borrows its handle. */
export class LoadedBoard {
  readonly outline: Outline;
  readonly algorithms: Algorithm[];
  /** By slot: a height, 1 for a wall, or NaN where there is no cell. */
  readonly values: Float64Array;
  readonly lowest: number;
  readonly highest: number;
  #text: string | undefined;

  constructor(
    readonly problem: Problem,
    readonly core: CoreBoard,
  ) {
    this.outline = core.outline();
    this.algorithms = algorithmsOf(problem.name);
    this.values = core.values();
    let [lowest, highest] = [Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY];
    for (const value of this.values) {
      if (value < lowest) lowest = value;
      if (value > highest) highest = value;
    }
    [this.lowest, this.highest] = problem.painter.terrain === "walls" ? [0, 1] : [lowest, highest];
  }

  /** The board in the judge's format. */
  get text(): string {
    this.#text ??= this.core.toText();
    return this.#text;
  }

  /** Undefined off the board. */
  valueAt([row, col]: State): number | undefined {
    const value = this.values[slotOf(this.outline.grid, row, col)];
    return Number.isNaN(value) ? undefined : value;
  }

  isWall(cell: State): boolean {
    return this.problem.painter.terrain === "walls" && this.valueAt(cell) === 1;
  }

  /** The state on `cell` in `layer`, for a problem with or without layers. */
  stateAt([row, col]: State, layer: number): State {
    return this.outline.start.length === 2 ? [row, col] : [row, col, layer];
  }
}

// What dragging over the board does to it.

import type { State } from "../core/engine.js";
import { clamp } from "../player/cursor.js";
import type { Draft } from "./draft.js";

/** What a drag does to heights: pull one cell up and down, or raise or lower each cell that it passes. */
export type Brush = "pull" | "raise" | "lower";

const PIXELS_PER_NOTCH = 8;
const MAX_HEIGHT = 2 ** 31 - 1;

/** Called as the pointer moves, with the cells passed since the last call and the pixels risen in all. */
export type Stroke = (cells: State[], rise: number) => void;

/** Gives cells new values as part of `stroke`. Throws if the core refuses one, after changing the others. */
export function setCells(draft: Draft, changes: [State, number][], stroke: unknown): void {
  const real = changes.filter(([cell, value]) => (draft.board.valueAt(cell) ?? value) !== value);
  const apply = (some: typeof changes): void => {
    const packed = Int32Array.from(some.flatMap(([[row, col], value]) => [row, col, value]));
    draft.edit((board) => board.withValues(packed), stroke);
  };
  try {
    if (real.length > 0) apply(real);
  } catch (refusal) {
    for (const change of real) {
      try {
        apply([change]);
      } catch {
        // This is the cell that `refusal` is about.
      }
    }
    throw refusal;
  }
}

export function startStroke(draft: Draft, first: State, brush: Brush): Stroke {
  // The board as the stroke found it, so that passing a cell twice changes it once.
  const { board } = draft;
  const stroke = {};
  if (board.problem.painter.terrain === "walls") {
    const value = Number(!board.isWall(first));
    return (cells) =>
      setCells(
        draft,
        cells.map((cell) => [cell, value]),
        stroke,
      );
  }
  const notch = Math.ceil((board.highest - board.lowest + 1) / 60);
  const raised = (cell: State, notches: number): [State, number] => {
    const height = board.valueAt(cell) ?? 0;
    return [cell, clamp(height + notches * notch, Math.min(1, board.lowest), MAX_HEIGHT)];
  };
  if (brush === "pull")
    return (_, rise) => setCells(draft, [raised(first, Math.round(rise / PIXELS_PER_NOTCH))], stroke);
  return (cells) =>
    setCells(
      draft,
      cells.map((cell) => raised(cell, brush === "raise" ? 1 : -1)),
      stroke,
    );
}

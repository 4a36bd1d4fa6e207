// The keyboard while the board has the focus.

import type { State } from "../core/engine.js";
import type { LoadedBoard } from "../player/board.js";
import { activateCell } from "./cell-actions.js";
import type { Viewer } from "./viewer.js";

const ARROWS: Record<string, [rows: number, cols: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** The cell that an arrow key leads to: the same one at the edge, and undefined for any other key. */
export function cellToward(board: LoadedBoard, [row, col]: State, key: string): State | undefined {
  const arrow = ARROWS[key];
  if (!arrow) return undefined;
  const { pitch } = board.outline.grid;
  const [rows, cols] = arrow;
  // In a honeycomb, up and down zigzag about one column.
  const lean = rows === 0 ? 0 : (pitch - 1) * (row % 2 === 0 ? 1 : -1);
  const choices: State[] = [
    [row + rows, col + cols * pitch + lean],
    [row + rows, col + cols * pitch - lean],
  ];
  return choices.find((cell) => board.valueAt(cell) !== undefined) ?? [row, col];
}

export function listenToBoardKeys(viewer: Viewer, canvas: HTMLCanvasElement): void {
  canvas.addEventListener("focus", () => {
    const { stage, session } = viewer;
    stage.select(stage.selected ?? session.cursor?.frame.state ?? session.board?.outline.start);
  });
  canvas.addEventListener("blur", () => viewer.stage.heightField.isOpen || viewer.stage.select(undefined));
  canvas.addEventListener("keydown", (event) => {
    const { stage, session } = viewer;
    const { board } = session;
    if (!board || event.ctrlKey || event.metaKey || event.altKey) return;
    const cell = stage.selected ?? board.outline.start;
    const next = cellToward(board, cell, event.key);
    if (next) stage.select(next);
    else if (event.key === "Enter" || (event.key === " " && stage.canEdit)) activateCell(viewer, cell);
    else if (/^\d$/.test(event.key) && stage.canEdit && board.problem.painter.terrain === "heights")
      stage.heightField.open(cell, event.key);
    else return;
    event.preventDefault();
  });
}

// The numbers in the cells: heights, visits and stored values.

import type { State } from "../core/engine.js";
import { slotOf } from "../core/states.js";
import { type Cursor, clamp } from "../player/cursor.js";
import type { Pen } from "./pen.js";
import { abbreviate, layersShown, type Overlay, type Scene } from "./scene.js";
import { squares } from "./tiling.js";

/** Pixels a cell from which numbers are legible. */
export const LABELLED_CELL = 26;
/** Pixels a cell from which each layer's value gets its own line. */
const LAYERED_CELL = 33;

export function drawLabels(pen: Pen, scene: Scene, cells: State[], overlay: Overlay | undefined): void {
  const { board, cursor } = scene;
  const hasHeights = board.problem.painter.terrain === "heights";
  if (hasHeights) {
    const digits = Math.max(String(board.lowest).length, String(board.highest).length);
    const pixels = Math.min(clamp(pen.size * 0.21, 9, 15), (pen.size * 1.3) / digits);
    for (const cell of cells) {
      pen.text(String(board.valueAt(cell)), pen.at(cell, [-0.39, -0.28]), pixels, pen.palette.text, "left");
    }
  }
  if (!cursor || scene.isHurried) return;
  if (cursor.storesValues) drawStored(pen, cursor, cells, hasHeights);
  else if (overlay) drawVisits(pen, cursor, cells, overlay, hasHeights);
}

function drawVisits(pen: Pen, { board }: Cursor, cells: State[], overlay: Overlay, isBadge: boolean): void {
  const { palette, size } = pen;
  const pixels = clamp(size * 0.19, 8, 13);
  const isSquare = pen.tiling === squares;
  for (const cell of cells) {
    const magnitude = overlay.magnitudes[slotOf(board.outline.grid, cell[0], cell[1])] as number;
    if (magnitude < 0) continue;
    const text = abbreviate(magnitude);
    if (isBadge) {
      const fill = palette.ramps.visits.at(0.25 + 0.75 * (magnitude / overlay.peak));
      pen.badge(text, pen.at(cell, [0.42, 0.28]), pixels, fill, palette.text, "right");
    } else if (isSquare) pen.text(text, pen.at(cell, [-0.38, 0.3]), pixels, palette.text, "left", 400);
    else pen.text(text, pen.at(cell, [0, 0.29]), pixels, palette.text, "center", 400);
  }
}

function drawStored(pen: Pen, cursor: Cursor, cells: State[], hasHeights: boolean): void {
  const { palette, size } = pen;
  const { layerSigns } = cursor.board.problem.painter;
  if (layerSigns && size < LAYERED_CELL) return;
  const isMemo = cursor.hasCalls;
  const fill = isMemo ? palette.reused : palette.current;
  for (const layer of layersShown(cursor)) {
    const magnitudes = cursor.magnitudes(layer);
    for (const cell of cells) {
      const magnitude = magnitudes[slotOf(cursor.board.outline.grid, cell[0], cell[1])] ?? Number.NaN;
      if (Number.isNaN(magnitude)) continue;
      const text = abbreviate(magnitude);
      const ink = magnitude < 0 ? palette.muted : palette.text;
      if (layerSigns) {
        const at = (x: number) => pen.at(cell, [x, (layer - (layerSigns.length - 1) / 2) * 0.28]);
        const pixels = clamp(size * 0.18, 8, 14);
        pen.text(layerSigns[layer] ?? "", at(-0.26), pixels, isMemo ? fill : palette.muted);
        pen.text(text, at(0.37), pixels, isMemo ? fill : ink, "right");
      } else if (hasHeights)
        pen.badge(
          text,
          pen.at(cell, [0.42, 0.28]),
          clamp(size * 0.19, 8, 13),
          fill,
          palette.surface,
          "right",
        );
      else if (isMemo)
        pen.badge(text, pen.at(cell, [0, 0.27]), clamp(size * 0.19, 8, 13), fill, palette.surface, "center");
      else pen.text(text, pen.at(cell), clamp(size * 0.26, 9, 18), ink);
    }
  }
}

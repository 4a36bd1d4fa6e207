// The one path from a scene to pixels: for playing, seeking and exporting alike.

import type { Camera } from "./camera.js";
import { drawArrows, drawAxes, drawCells, drawRaster, visibleGrid } from "./cells.js";
import { drawLabels, LABELLED_CELL } from "./labels.js";
import { drawAction, drawCovered, drawPath, drawWaiting } from "./marks.js";
import type { Palette } from "./palette.js";
import { type Context, Pen } from "./pen.js";
import { layersShown, type Overlay, overlayOf, type Scene } from "./scene.js";
import { cellsOf } from "./tiling.js";

/** Pixels a cell below which the board is a raster, and too fine to edit. */
export const SMALLEST_CELL = 8;

/** Paints over the camera's whole area, in CSS pixels from the context's origin. Gives what colours the cells. */
export function paint(context: Context, scene: Scene, camera: Camera, palette: Palette): Overlay | undefined {
  const { board, cursor, selected } = scene;
  const { tiling, terrain } = board.problem.painter;
  const pen = new Pen(context, camera, tiling, palette);
  const visible = visibleGrid(pen, board.outline.grid);
  const [isRaster, hasLabels] = [pen.size < SMALLEST_CELL, pen.size >= LABELLED_CELL];
  const cells = isRaster ? [] : cellsOf(visible).filter((cell) => board.valueAt(cell) !== undefined);
  // Where badges can carry the numbers, the terrain keeps its colours. Only visits colour their badges.
  const keepsTerrain = terrain === "heights" && hasLabels;
  const overlay = keepsTerrain && cursor?.storesValues ? undefined : overlayOf(scene);

  context.fillStyle = palette.surface;
  context.fillRect(0, 0, camera.width, camera.height);
  if (isRaster) drawRaster(pen, board, overlay);
  else drawCells(pen, board, cells, keepsTerrain ? undefined : overlay);
  if (cursor?.algorithm === "backtrack" && !isRaster) drawCovered(pen, cursor);
  if (scene.showsArrows && terrain === "heights" && pen.size >= 2 * SMALLEST_CELL)
    drawArrows(pen, board, cells);
  if (cursor?.algorithm === "queue" && !isRaster && !scene.isHurried) drawWaiting(pen, cursor);
  drawGoal(pen, scene);
  if (hasLabels) drawLabels(pen, scene, cells, overlay);
  if (cursor) drawAction(pen, cursor);
  if (cursor?.hasCalls) drawPath(pen, cursor, scene.glide);

  if (scene.asked) {
    pen.outlineCell(scene.asked, palette.text, true);
    pen.badge("?", pen.at(scene.asked, [0.3, -0.32]), 12, palette.text, palette.surface, "center");
  }
  if (selected) pen.outlineCell(selected, palette.text);
  drawAxes(pen, board.outline.grid, visible);
  if (cursor?.storesValues && board.outline.layers > 1 && !board.problem.painter.layerSigns) {
    pen.badge(
      `t = ${layersShown(cursor)}`,
      [camera.width - 4, camera.height - 14],
      13,
      palette.cell,
      palette.text,
      "right",
    );
  }
  return overlay;
}

function drawGoal(pen: Pen, { board, cursor }: Scene): void {
  const { goal } = board.outline;
  if (!goal) return;
  pen.outlineCell(goal, pen.palette.found);
  const hasValue =
    cursor && layersShown(cursor).some((layer) => cursor.stored(board.stateAt(goal, layer)) !== undefined);
  const isWrittenOver = hasValue && board.problem.painter.terrain === "walls" && pen.size >= LABELLED_CELL;
  if (pen.size >= 2 * SMALLEST_CELL && !isWrittenOver)
    pen.flag(pen.at(goal, [0.02, -0.02]), pen.size * 0.28, pen.palette.found);
}

import type { State } from "../core/engine.js";
import type { Painter } from "./painter.js";
import { between, squares } from "./tiling.js";

/** The cell behind the head, by direction: horizontal, vertical, diagonal. */
function tailOf([row, col, direction]: State): State {
  return [row - Number(direction !== 0), col - Number(direction !== 1)];
}

export const pipePainter: Painter = {
  tiling: squares,
  terrain: "walls",
  layerSigns: ["→", "↓", "↘\ufe0e"],
  origin: tailOf,

  drawHead(pen, { from, to, share }, colour) {
    const head = between(pen.at(from), pen.at(to), share);
    const tail = between(pen.at(tailOf(from)), pen.at(tailOf(to)), share);
    const width = Math.max(5, pen.size * 0.3);
    pen.line([tail, head], pen.palette.surface, width + Math.max(2, pen.size * 0.08));
    pen.line([tail, head], colour, width);
    pen.dot(head, width * 0.24, pen.palette.surface);
  },
};

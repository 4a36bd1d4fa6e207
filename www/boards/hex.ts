import type { Painter } from "./painter.js";
import { hexagons } from "./tiling.js";

/** Turning by this much each time, no two moves of a walk meet in the same spot of a room. */
const GOLDEN_ANGLE = 2.4;

export const hexPainter: Painter = {
  tiling: hexagons,
  terrain: "walls",
  drift: (moves) => [0.11 * Math.cos(moves * GOLDEN_ANGLE), 0.11 * Math.sin(moves * GOLDEN_ANGLE) - 0.05],
};

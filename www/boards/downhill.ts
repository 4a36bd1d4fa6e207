import type { Painter } from "./painter.js";
import { squares } from "./tiling.js";

export const downhillPainter: Painter = { tiling: squares, terrain: "heights" };

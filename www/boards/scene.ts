// All that a picture of a board shows.

import type { State } from "../core/engine.js";
import { superscript } from "../i18n/numbers.js";
import type { LoadedBoard } from "../player/board.js";
import type { Cursor } from "../player/cursor.js";

/** Sixty-four. A few visits should look cool, not as hot as the peak of a search that has exploded. */
const LOWEST_PEAK = 6;

export interface Scene {
  board: LoadedBoard;
  /** Without a cursor, the bare board. */
  cursor?: Cursor;
  /** Whether cells show their visits so far. On by default. */
  showsHeat?: boolean;
  /** Whether every legal move is drawn, on a board of heights. */
  showsArrows?: boolean;
  /** Leaves out what takes a pass over every state: visits and stored values. */
  isHurried?: boolean;
  /** The colours of an earlier step, for a hurried picture. */
  kept?: Overlay;
  /** The state that the head is still gliding away from, and how far it has come. */
  glide?: { from: State; share: number };
  /** A cell to frame. */
  selected?: State;
  /** A cell that a question is about. */
  asked?: State;
}

/** The numbers that colour the cells, as base-2 logarithms by slot. */
export interface Overlay {
  of: "visits" | "ways" | "stored";
  magnitudes: Float32Array;
  peak: number;
}

/** The layers whose stored values the board shows. */
export function layersShown({ board, frame }: Cursor): number[] {
  const { layerSigns } = board.problem.painter;
  if (layerSigns) return layerSigns.map((_, layer) => layer);
  // A move reads or writes its target's layer.
  return [(frame.target ?? frame.state)[2] ?? 0];
}

export function overlayOf({ cursor, showsHeat = true, isHurried, kept }: Scene): Overlay | undefined {
  if (!cursor) return undefined;
  if (isHurried) return kept;
  const of = !cursor.hasCalls ? "ways" : showsHeat ? "visits" : cursor.storesValues ? "stored" : undefined;
  if (!of) return undefined;
  const layers =
    of === "visits" ? [cursor.heat] : layersShown(cursor).map((layer) => cursor.magnitudes(layer));
  const magnitudes = layers.reduce((larger, layer) =>
    larger.map((value, slot) =>
      value >= (layer[slot] as number) || Number.isNaN(layer[slot]) ? value : (layer[slot] as number),
    ),
  );
  let peak = LOWEST_PEAK;
  for (let slot = 0; slot < magnitudes.length; slot++) {
    if ((magnitudes[slot] as number) > peak) peak = magnitudes[slot] as number;
  }
  return { of, magnitudes, peak };
}

/** A number in at most five or six characters, from its base-2 logarithm. Exact below 1,000. */
export function abbreviate(magnitude: number): string {
  if (magnitude < Math.log2(999.5)) return String(Math.round(2 ** magnitude));
  const digits = magnitude * Math.log10(2);
  const thousands = Math.floor((digits + 0.0003) / 3);
  const suffix = " kMGT"[thousands];
  if (!suffix)
    return digits < 99.9
      ? (10 ** digits).toExponential(0).replace("+", "")
      : `10${superscript(Math.floor(digits))}`;
  const leading = 10 ** (digits - 3 * thousands);
  return leading.toFixed(leading < 9.95 ? 1 : 0) + suffix;
}

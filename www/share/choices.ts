// What an author can choose, and what that is until they do.

import type { Range } from "../export/range.js";
import type { Language } from "../i18n/language.js";
import type { Theme } from "../links/settings.js";
import { PANEL_NAMES, type PanelName } from "../panels/index.js";
import { type Cursor, clamp } from "../player/cursor.js";
import { DEFAULT_SPEED, type Speed } from "../player/player.js";
import type { Viewer } from "../viewer/viewer.js";
import { type Format, isPicture } from "./platforms.js";

export const WIDTHS = [480, 640, 960, 1280];
/** Each is a whole number of the hundredths of a second in which a GIF counts. */
export const FRAME_RATES = [1, 2, 4, 10, 25];
export const SHORT_RANGE = 100n;

export interface Choices {
  range: Range;
  /** A player can leave it to the page or the reader's browser. */
  language: Language | "auto";
  theme: Theme;
  width: number;
  frameRate: number;
  speed: Speed;
  panels: PanelName[];
  autoplay: boolean;
  loop: boolean;
  editable: boolean;
  predict: boolean;
}

/** The steps from the current one on, or the last ones if too few are left. */
export function shortRange({ step, lastStep }: Cursor): Range {
  const last = clamp(step + SHORT_RANGE - 1n, 0n, lastStep);
  return [clamp(last - SHORT_RANGE + 1n, 0n, step), last];
}

/** `range` with one end moved. If that passes the other end, the whole range moves. */
export function withEnd([first, last]: Range, end: 0 | 1, wanted: bigint, lastStep: bigint): Range {
  const within = (step: bigint): bigint => clamp(step, 0n, lastStep);
  const step = within(wanted);
  if (end === 0) return [step, step > last ? within(step + last - first) : last];
  return [step < first ? within(step - last + first) : first, step];
}

/** A file starts as what the page shows, and an embed as the bare player. */
export function defaultsFor(format: Format, viewer: Viewer, cursor: Cursor): Choices {
  const { player } = viewer.session;
  const hasRange = player.from !== undefined || player.to !== undefined;
  return {
    range: format === "gif" && !hasRange ? shortRange(cursor) : player.range(cursor),
    language: viewer.language,
    theme: viewer.theme,
    width: format === "png" ? 1280 : 640,
    frameRate:
      FRAME_RATES.findLast((rate) => player.speed === "all" || rate <= player.speed) ?? DEFAULT_SPEED,
    speed: player.speed,
    panels: format === "html" ? PANEL_NAMES.filter((name) => viewer.panels.includes(name)) : [],
    autoplay: false,
    loop: player.loops,
    editable: format === "html",
    predict: viewer.quiz !== undefined,
  };
}

/** A picture cannot adapt to its reader, and a PNG is of the current step. */
export function settled(choices: Choices, format: Format, viewer: Viewer, { step }: Cursor): Choices {
  if (!isPicture(format)) return choices;
  const systemTheme = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  return {
    ...choices,
    range: format === "png" ? [step, step] : choices.range,
    language: choices.language === "auto" ? viewer.language : choices.language,
    theme: choices.theme === "auto" ? systemTheme : choices.theme,
  };
}

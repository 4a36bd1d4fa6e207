// The front end's registry of problems. The core has its own, under the same names.

import { downhillPainter } from "./boards/downhill.js";
import { hexPainter } from "./boards/hex.js";
import type { Painter } from "./boards/painter.js";
import { pipePainter } from "./boards/pipe.js";
import type { Language } from "./i18n/language.js";
import { downhillWords } from "./i18n/problems/downhill.js";
import { hexWords } from "./i18n/problems/hex.js";
import { pipeWords } from "./i18n/problems/pipe.js";
import type { ProblemWords } from "./i18n/steps.js";

export interface Problem {
  name: string;
  /** Its number at the Baekjoon Online Judge. */
  judge: number;
  painter: Painter;
  words: Record<Language, ProblemWords>;
}

export const PROBLEMS: readonly [Problem, ...Problem[]] = [
  { name: "pipe", judge: 17070, painter: pipePainter, words: pipeWords },
  { name: "hex", judge: 5069, painter: hexPainter, words: hexWords },
  { name: "downhill", judge: 1520, painter: downhillPainter, words: downhillWords },
];

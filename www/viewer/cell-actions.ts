// What choosing a cell does, whether by pointer or by key.

import type { State } from "../core/engine.js";
import { startStroke } from "../editor/strokes.js";
import { describeError } from "../i18n/errors.js";
import { answerQuiz } from "./quiz.js";
import type { Viewer } from "./viewer.js";

/** Makes an edit, and tells the user if the core refuses it. */
export function editing(viewer: Viewer, edit: () => void): void {
  try {
    edit();
  } catch (refusal) {
    viewer.say(describeError(refusal, viewer.language));
  }
}

/** Answers the quiz or edits the cell. Tells whether there was anything to do. */
export function activateCell(viewer: Viewer, cell: State): boolean {
  const { draft, stage, brush } = viewer;
  if (answerQuiz(viewer, cell)) return true;
  if (!draft || !stage.canEdit) return false;
  if (draft.problem.painter.terrain === "heights" && brush === "pull") stage.heightField.open(cell);
  else editing(viewer, () => startStroke(draft, cell, brush)([cell], 0));
  return true;
}

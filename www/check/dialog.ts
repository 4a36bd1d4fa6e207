// "Check my answer": why a program is wrong, slow or crashes on this board.

import { html, type TemplateResult } from "lit/html.js";
import { actionButton } from "../app/action.js";
import type { App } from "../app/app.js";
import { checkWords } from "../i18n/check-dialog.js";
import { dialog, tabs } from "../viewer/widgets.js";
import { AnswerView } from "./answer.js";
import { Checkup } from "./checkup.js";
import { strainView } from "./strain.js";

const SYMPTOMS = ["answer", "strain"] as const;

function openCheck(app: App): void {
  const { viewer } = app;
  const begin = (): Checkup => new Checkup(app.draft.board, () => viewer.redraw());
  const answerView = new AnswerView(app);
  let checkup = begin();
  let symptom: (typeof SYMPTOMS)[number] = "answer";

  const choose = (chosen: typeof symptom): void => {
    symptom = chosen;
    viewer.redraw();
  };
  const closed = (): void => {
    checkup.stop();
    answerView.dispose();
    app.showDialog();
  };
  viewer.session.player.pause();
  app.showDialog((): TemplateResult => {
    // A counterexample, a dropped file or a link replaces the board under the open dialog.
    if (checkup.board !== app.draft.board) {
      checkup.stop();
      checkup = begin();
      answerView.reset();
    }
    const { language } = viewer;
    const words = checkWords[language];
    const content = html`<div class="checkup">
      ${tabs(words.symptom, SYMPTOMS, symptom, (name) => words.symptoms[name], choose)}
      ${symptom === "answer" ? answerView.template(checkup) : strainView(app, checkup)}
    </div>`;
    return dialog(words.title, content, closed, language);
  });
}

export function checkButton(app: App): TemplateResult {
  return actionButton(checkWords[app.viewer.language], () => openCheck(app));
}

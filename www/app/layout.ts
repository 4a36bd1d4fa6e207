// The page's markup: a header, the board's card, and the cards beside it.

import { html, nothing, type TemplateResult } from "lit/html.js";
import { checkButton } from "../check/dialog.js";
import { appWords } from "../i18n/app.js";
import { panelWords } from "../i18n/panels.js";
import { algorithmNames, commandNames } from "../i18n/viewer.js";
import { panelsOf } from "../panels/index.js";
import { PROBLEMS, type Problem } from "../problems.js";
import { shareButton } from "../share/dialog.js";
import { caption } from "../viewer/caption.js";
import { COMMANDS } from "../viewer/commands.js";
import { commandButton, helpDialog, jumpMenu, playerSpeed, transport } from "../viewer/controls.js";
import { quizBox } from "../viewer/quiz.js";
import { stepBox, timeline } from "../viewer/timeline.js";
import { tabs } from "../viewer/widgets.js";
import type { App } from "./app.js";
import { casePicker } from "./cases.js";
import { examplesMenu } from "./examples.js";
import { inputPanel } from "./input-panel.js";
import { boardMenu, optionsMenu } from "./menus.js";
import { linkFailure, notes } from "./notes.js";

/** The views that share one card. */
const VIEWS = ["code", "tree", "table", "compare", "input"] as const;

function header(app: App): TemplateResult {
  const { language } = app.viewer;
  const words = appWords[language];
  const other = language === "ko" ? "en" : "ko";
  const name = (problem: Problem): TemplateResult =>
    html`${problem.words[language].title} <small>${problem.judge}</small>`;
  return html`<header>
    <h1>pathtally</h1>
    ${tabs(words.problems, PROBLEMS, app.draft.problem, name, (problem) => app.chooseProblem(problem))}
    <div class="bar actions">${checkButton(app)}${shareButton(app)}</div>
    <div class="bar">
      <button class="quiet" lang=${other} @click=${() => app.setLanguage(other)}>${words.otherLanguage}</button>
      ${optionsMenu(app)}
    </div>
  </header>`;
}

function boardCard(app: App): TemplateResult {
  const { viewer, draft } = app;
  const { language, session } = viewer;
  const words = appWords[language];
  const pasteInput = (): void =>
    app.showInput((box) => {
      box.focus();
      box.select();
    });
  return html`<div class="card player">
    <div class="tools">
      ${tabs(
        words.algorithms,
        draft.board.algorithms,
        session.algorithm,
        (name) => algorithmNames[language][name],
        (name) => app.chooseAlgorithm(name),
      )}
      <div class="bar sources">${examplesMenu(app)}<button @click=${pasteInput}>${words.pasteInput}</button></div>
      <p class="muted">${app.lesson ?? draft.problem.words[language].statement(draft.board.outline.size)}</p>
      <div class="bar edits">
        ${casePicker(app)} ${commandButton(viewer, "undo", !draft.canUndo)} ${commandButton(viewer, "redo", !draft.canRedo)} ${boardMenu(app)}
      </div>
    </div>
    ${viewer.stage.template()} ${caption(viewer)} ${quizBox(viewer)} ${timeline(viewer)}
    <div class="bar controls">
      ${commandButton(viewer, "restart")} ${transport(viewer)}
      <button class="roomy" @click=${() => COMMANDS.nextPath.run(viewer)}>${commandNames[language].nextPath}</button>
      ${jumpMenu(viewer)} ${playerSpeed(viewer)} ${stepBox(viewer)}
    </div>
  </div>`;
}

export function layoutOf(app: App): () => TemplateResult {
  const { viewer } = app;
  const [panel, input] = [panelsOf(viewer), inputPanel(app)];
  return () => {
    const { language, panels } = viewer;
    const titles = { ...panelWords[language].titles, input: appWords[language].input };
    const view = panels.map((name) => VIEWS.find((view) => view === name)).find(Boolean) ?? "code";
    return html`${header(app)}
      <main>
        ${linkFailure(app)}
        <div class="columns">
          ${boardCard(app)}
          <div class="side">
            ${panels.includes("counters") ? html`<div class="card panel">${panel("counters")}</div>` : nothing} ${notes(app)}
            <div class="card panel views for-${view}">
              ${tabs(
                appWords[language].views,
                VIEWS,
                view,
                (name) => titles[name],
                (name) => app.showView(name),
              )}
              ${view === "input" ? input() : panel(view)}
            </div>
            ${panels.includes("stack") && viewer.session.algorithm !== "table" ? html`<div class="card panel">${panel("stack")}</div>` : nothing}
          </div>
        </div>
      </main>
      ${helpDialog(viewer)} ${app.dialog?.()}`;
  };
}

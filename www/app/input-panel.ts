import { guard } from "lit/directives/guard.js";
import { html, nothing, type TemplateResult } from "lit/html.js";
import { readBoards } from "../core/engine.js";
import { faultOf } from "../core/errors.js";
import { appWords } from "../i18n/app.js";
import { describeError } from "../i18n/errors.js";
import { PROBLEMS, type Problem } from "../problems.js";
import { copying, typed } from "../viewer/widgets.js";
import type { App } from "./app.js";
import { caseList } from "./cases.js";
import { chooseFile, downloadBoard } from "./files.js";

/** A text box takes seconds to lay out much more than this. */
const LONGEST_EDITABLE = 100_000;
const PREVIEW = 4000;

function canRead(problem: Problem, text: string): boolean {
  try {
    for (const board of readBoards(problem.name, text)) board.free();
    return true;
  } catch {
    return false;
  }
}

function selectLine(box: HTMLTextAreaElement, line: number): void {
  const lines = box.value.split("\n");
  const start = lines.slice(0, line - 1).reduce((length, text) => length + text.length + 1, 0);
  box.focus();
  box.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
  box.scrollTop = ((line - 3) * box.scrollHeight) / lines.length;
}

function errorBox(app: App, line: number | undefined): TemplateResult {
  const { viewer, draft } = app;
  const words = appWords[viewer.language];
  const { text } = draft;
  const showLine = (): void =>
    selectLine(document.querySelector("textarea") as HTMLTextAreaElement, line ?? 1);
  const offer = (problem: Problem): TemplateResult => {
    const open = (): void => {
      draft.write(draft.goodText);
      app.chooseProblem(problem);
      app.load(text);
    };
    return html`<button @click=${open}>${words.openAs(problem.words[viewer.language].title)}</button>`;
  };
  const offers = (): TemplateResult[] =>
    PROBLEMS.filter((problem) => problem !== draft.problem && canRead(problem, text)).map(offer);
  return html`<div class="failure">
    <p role="alert">${describeError(draft.error, viewer.language)}</p>
    <p class="muted">${words.lastGoodBoard}</p>
    <div class="bar">
      ${line && text.length <= LONGEST_EDITABLE ? html`<button @click=${showLine}>${words.showLine}</button>` : nothing}
      ${guard([text, viewer.language], offers)}
    </div>
  </div>`;
}

/** The text box, with what is wrong in it and the cases that it holds. */
export function inputPanel(app: App): () => TemplateResult {
  const cases = caseList(app);
  /** One spell of typing is undone as a whole. */
  let stroke = {};
  const startStroke = (): void => {
    stroke = {};
  };
  const type = (event: InputEvent): void => {
    if (event.inputType === "insertFromPaste") startStroke();
    app.draft.write(typed(event), stroke);
  };
  const paste = (event: ClipboardEvent): void => {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (text.length <= LONGEST_EDITABLE) return;
    event.preventDefault();
    event.stopPropagation();
    app.load(text);
  };

  return () => {
    const { viewer, draft } = app;
    const words = appWords[viewer.language];
    const { text, error } = draft;
    const isLong = text.length > LONGEST_EDITABLE;
    const line = faultOf(error)?.line;
    return html`<p class="muted" id="input-help">${isLong ? words.tooLongToShow(text.length) : words.inputHelp}</p>
      <textarea wrap="off" spellcheck="false" autocapitalize="off" aria-label=${words.input} aria-describedby="input-help"
        aria-invalid=${Boolean(error)} ?readonly=${isLong} .value=${isLong ? text.slice(0, PREVIEW) : text}
        .style=${`--fault-line:${line ?? -1}`} @focus=${startStroke} @input=${type} @paste=${paste}></textarea>
      ${error ? errorBox(app, line) : nothing} ${cases()}
      <div class="bar">
        <button @click=${() => chooseFile(app)}>${words.openFile}</button>
        <button class="last" @click=${copying(() => draft.board.text, viewer.language)}>${words.copyBoard}</button>
        <button @click=${() => downloadBoard(app)}>${words.download}</button>
      </div>`;
  };
}

// The element's markup: the board, one sentence, small controls, and the panels asked for.

import { html, nothing, type TemplateResult } from "lit/html.js";
import { describeError } from "../i18n/errors.js";
import { writeLink } from "../links/link.js";
import { PANEL_NAMES, panelsOf } from "../panels/index.js";
import { caption } from "../viewer/caption.js";
import { handleShortcut } from "../viewer/commands.js";
import { commandButton, helpDialog, transport } from "../viewer/controls.js";
import { icon } from "../viewer/icons.js";
import { quizBox } from "../viewer/quiz.js";
import { timeline } from "../viewer/timeline.js";
import type { Viewer } from "../viewer/viewer.js";

/** A larger board would be a long link, and slow to write out after each edit. */
const MOST_LINKED_CELLS = 10_000;

function appLink(viewer: Viewer, app: string | null): TemplateResult | undefined {
  const { board } = viewer.session;
  if (
    app === null ||
    !board ||
    board.values.length > MOST_LINKED_CELLS ||
    !URL.canParse(app, document.baseURI)
  )
    return undefined;
  const url = new URL(app, document.baseURI);
  if (!["https:", "http:", "file:"].includes(url.protocol)) return undefined;
  // The app has room for its own choice of panels, and is for exploring all the steps.
  url.hash = writeLink({
    ...viewer.parameters,
    panels: undefined,
    from: undefined,
    to: undefined,
    loop: undefined,
    lang: viewer.language,
    input: board.text,
  });
  return html`<a class="open" href=${url.href} target="_blank" rel="noopener" aria-label=${viewer.words.openApp}>
    <span>${viewer.words.openApp}</span>${icon("outward")}</a>`;
}

export function layoutOf(viewer: Viewer): (failure: unknown, app: string | null) => TemplateResult {
  const panel = panelsOf(viewer);
  const onKey = (event: KeyboardEvent): void => {
    handleShortcut(viewer, event);
    // A slide show would also turn its page, and cannot see that the reader is typing in here.
    if (event.defaultPrevented || (event.target as Element).matches("input:not([type]), .height"))
      event.stopPropagation();
  };

  function player(app: string | null): TemplateResult {
    const panels = PANEL_NAMES.filter((name) => viewer.panels.includes(name));
    return html`<div class="body ${panels.length > 0 ? "with-panels" : ""}">
        <div class="player">
          ${viewer.stage.template()} ${caption(viewer)} ${quizBox(viewer)}
          <div class="bar">
            ${transport(viewer)} ${timeline(viewer)}
            ${viewer.isEditable ? commandButton(viewer, "undo", !viewer.draft?.canUndo) : nothing} ${appLink(viewer, app)}
          </div>
        </div>
        ${panels.length > 0 ? html`<div class="panels">${panels.map((name) => html`<div class="panel for-${name}">${panel(name)}</div>`)}</div>` : nothing}
      </div>
      ${helpDialog(viewer)}`;
  }

  return (failure, app) =>
    html`<div class="reset">
      <div class="pathtally" lang=${viewer.language} data-theme=${viewer.theme} @keydown=${onKey}
        @transitionend=${viewer.update}>
        ${failure ? html`<p class="failure" role="alert">${describeError(failure, viewer.language)}</p>` : player(app)}
      </div>
    </div>`;
}

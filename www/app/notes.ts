// What the user should know about this board or link, without being stopped by it.

import { html, nothing, type TemplateResult } from "lit/html.js";
import { appWords } from "../i18n/app.js";
import { describeError } from "../i18n/errors.js";
import { describeWarning } from "../i18n/faults.js";
import type { App } from "./app.js";
import { downloadBoard } from "./files.js";

function note(text: string, label?: string, act?: () => void): TemplateResult {
  return html`<div class="note"><p>${text}</p>${label && html`<button @click=${act}>${label}</button>`}</div>`;
}

export function linkFailure(app: App): TemplateResult | undefined {
  const { viewer, linkError } = app;
  const dismiss = (): void => {
    app.linkError = undefined;
    viewer.redraw();
  };
  if (!linkError) return undefined;
  return html`<div class="failure note" role="alert">
    <p>${describeError(linkError, viewer.language)}</p><button @click=${dismiss}>${appWords[viewer.language].dismiss}</button>
  </div>`;
}

export function notes(app: App): TemplateResult {
  const { language, session } = app.viewer;
  const { cursor, player, warnings } = session;
  const words = appWords[language];
  const { keeping } = app.address;
  const hasRange = player.from !== undefined || player.to !== undefined;
  const playAll = (): void => {
    player.from = player.to = undefined;
    app.viewer.update();
  };
  const tooLarge = `${words.tooLargeForLink} ${keeping === "nowhere" ? words.notSaved : ""}`;
  return html`<div class="notes" role="status">${[
    warnings.map((warning) => note(describeWarning(warning, language))),
    keeping === "link" ? nothing : note(tooLarge, words.download, () => downloadBoard(app)),
    cursor && hasRange ? note(words.range(...player.range(cursor)), words.wholeRange, playAll) : nothing,
  ]}</div>`;
}

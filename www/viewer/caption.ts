// The one sentence under the board: the step, or why there is none yet.

import { html, type TemplateResult } from "lit/html.js";
import { describeError } from "../i18n/errors.js";
import { describeStep } from "../i18n/steps.js";
import type { Cursor } from "../player/cursor.js";
import type { Viewer } from "./viewer.js";

/** Which of the five meanings of colour a step has. */
export function toneOf({
  frame,
  detail,
  step,
  lastStep,
}: Cursor): "current" | "found" | "rejected" | "reused" {
  if (frame.kind === "reject") return "rejected";
  if (frame.kind === "reuse") return "reused";
  return step === lastStep || (detail.isGoal && frame.kind !== "enter") ? "found" : "current";
}

export function caption(viewer: Viewer): TemplateResult {
  const { session, words, language, draft } = viewer;
  const { cursor, progress, failure, player } = session;
  const retry = (): void => draft && viewer.show(draft, session.algorithm, session.position);
  let [tone, sentence, action]: [string, string, unknown] = ["current", "", undefined];
  if (cursor) [tone, sentence] = [toneOf(cursor), describeStep(cursor, language)];
  else if (failure === "cancelled")
    [sentence, action] = [words.cancelled, html`<button @click=${retry}>${words.retry}</button>`];
  else if (failure) [tone, sentence] = ["rejected", describeError(failure, language)];
  else if (progress !== undefined) {
    sentence = words.working;
    action = html`<progress aria-label=${words.working} .value=${progress}></progress>
      <button @click=${() => session.cancel()}>${words.cancel}</button>`;
  }
  // A screen reader hears each step that is asked for, but not a stream of them.
  return html`<div class="caption ${tone}"><p aria-live=${player.isPlaying ? "off" : "polite"}>${sentence}</p>${action}</div>`;
}

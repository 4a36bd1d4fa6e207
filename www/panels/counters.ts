import { html, type TemplateResult } from "lit/html.js";
import type { Algorithm } from "../core/engine.js";
import { panelWords } from "../i18n/panels.js";
import { algorithmNames } from "../i18n/viewer.js";
import type { Cursor } from "../player/cursor.js";
import { questionOf } from "../viewer/quiz.js";
import type { Viewer } from "../viewer/viewer.js";
import { bigNumber } from "../viewer/widgets.js";

/** A bar as long as `value` is a share of `most`. */
export function bar(value: bigint, most: bigint, isCurrent: boolean): TemplateResult {
  const percent = most > 0n ? Number((value * 1000n) / most) / 10 : 0;
  return html`<span class="meter ${isCurrent ? "current" : ""}"><i .style=${`width:${percent}%`}></i></span>`;
}

/** The answer, the counters at the cursor, and what the memo saves. */
export function countersPanel(viewer: Viewer): (cursor: Cursor | undefined) => TemplateResult {
  return (cursor) => {
    const { session, language } = viewer;
    const words = panelWords[language];
    void session.total();
    const calls = (algorithm: Algorithm): bigint | undefined => session.totals.get(algorithm)?.visits;
    const number = (value: bigint | undefined): unknown =>
      value === undefined ? "…" : bigNumber(value, language);
    const counter = (name: string, label: string, value: unknown): TemplateResult =>
      html`<div class=${name}><dt>${label}</dt><dd>${value}</dd></div>`;
    const total = (algorithm: Algorithm): TemplateResult =>
      html`<span>${algorithmNames[language][algorithm]}</span>
        ${bar(calls(algorithm) ?? 0n, calls("dfs") ?? 0n, algorithm === session.algorithm)}
        <span>${number(calls(algorithm))}</span>`;
    // Sized by the largest that they will get, so that the numbers do not jump about while they grow.
    const isLong = (cursor?.stepCount ?? session.count ?? 0n) >= 10n ** 8n;
    return html`<dl class="counters ${isLong ? "long" : ""}">
        ${counter("answer", words.answer, questionOf(viewer) ? "?" : number(session.count))} ${counter("found", words.found, number(cursor?.frame.found))}
        ${counter("visits", words.visits[session.algorithm], number(cursor?.frame.visits))}
      </dl>
      <p class="muted">${words.wholeBoard}</p>
      <div class="meters">${total("dfs")} ${total("memo")}</div>`;
  };
}

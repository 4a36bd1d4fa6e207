// The figures behind a time-out or a crash.

import { html, type TemplateResult } from "lit/html.js";
import type { Strain } from "../core/engine.js";
import { PYTHON_RECURSION_LIMIT } from "../core/mistakes.js";
import { checkWords } from "../i18n/check-dialog.js";
import type { Language } from "../i18n/language.js";
import { bigNumber } from "../viewer/widgets.js";
import type { Checkup } from "./checkup.js";
import { commandHint, whenReady } from "./parts.js";

function figures(strain: Strain, language: Language): TemplateResult {
  const words = checkWords[language];
  const { plainCalls, zeroMemoCalls, memoCalls, plainDepth, memoDepth } = strain;
  const figure = (name: string, value: bigint | number): TemplateResult =>
    html`<div><dt>${name}</dt><dd>${bigNumber(BigInt(value), language)}</dd></div>`;
  const python =
    memoDepth >= PYTHON_RECURSION_LIMIT ? "over" : plainDepth >= PYTHON_RECURSION_LIMIT ? "near" : "under";
  return html`<section>
      <h3>${words.calls}</h3>
      <dl>${figure(words.plain, plainCalls)} ${figure(words.zeroMemo, zeroMemoCalls)} ${figure(words.memo, memoCalls)}</dl>
      <p class="muted">${words.whyZeroMemo}</p>
    </section>
    <section>
      <h3>${words.depth}</h3>
      <dl>${figure(words.plain, plainDepth)} ${figure(words.memo, memoDepth)}</dl>
      <p class=${python === "under" ? "muted" : "failure"}>${words.python[python](PYTHON_RECURSION_LIMIT)}</p>
    </section>`;
}

export function strainView({ strain, board }: Checkup, language: Language): TemplateResult {
  return html`${whenReady(strain, language, (ready) => figures(ready, language))}
    <section>${commandHint(board.problem.name, language)}</section>`;
}

import { html, type TemplateResult } from "lit/html.js";
import type { Algorithm } from "../core/engine.js";
import type { Language } from "../i18n/language.js";
import { readable } from "../i18n/numbers.js";
import { panelWords } from "../i18n/panels.js";
import { algorithmNames } from "../i18n/viewer.js";
import type { Viewer } from "../viewer/viewer.js";
import { bigNumber } from "../viewer/widgets.js";
import { bar } from "./counters.js";

const STEPS_A_MILLISECOND = 100_000n;
/** Milliseconds in each of `panelWords.units`. */
const UNITS = [1n, 1000n, 60_000n, 3_600_000n, 86_400_000n, 31_557_600_000n];

function runningTime(steps: bigint, language: Language): string {
  const words = panelWords[language];
  const unit = UNITS.findLastIndex((length) => steps >= length * STEPS_A_MILLISECOND);
  if (unit < 0) return words.underAMillisecond;
  const tenths = (10n * steps) / (STEPS_A_MILLISECOND * (UNITS[unit] as bigint));
  return `${tenths < 100n ? (Number(tenths) / 10).toFixed(1) : readable(tenths / 10n, 7)} ${words.units[unit]}`;
}

/** Every algorithm's exact work on this board, and a race between two. */
export function comparePanel(viewer: Viewer): () => TemplateResult {
  return () => {
    const { session, language } = viewer;
    const words = panelWords[language];
    void session.total();
    const most = [...session.totals.values()].reduce(
      (most, work) => (work && work.steps > most ? work.steps : most),
      0n,
    );
    const row = (algorithm: Algorithm): TemplateResult => {
      const work = session.totals.get(algorithm);
      return html`<tr>
        <th scope="row">${algorithmNames[language][algorithm]}${bar(work?.steps ?? 0n, most, algorithm === session.algorithm)}</th>
        <td>${work ? bigNumber(work.steps, language, 18) : work === null ? words.tooMuch : "…"}</td>
        <td>${work && runningTime(work.steps, language)}</td>
      </tr>`;
    };
    return html`<div class="scroll compare">
      <table>
        <tr class="muted"><th scope="col">${words.algorithm}</th><th scope="col">${words.steps}</th><th scope="col">${words.time}</th></tr>
        ${session.board?.algorithms.map(row)}
      </table>
      <p class="muted">${words.rate}</p>
      <p><button @click=${() => viewer.race.open()}>${words.race}</button></p>
      ${viewer.race.template()}
    </div>`;
  };
}

import listings from "virtual:listings";
import { guard } from "lit/directives/guard.js";
import { html, nothing, type TemplateResult } from "lit/html.js";
import { panelWords } from "../i18n/panels.js";
import { CODE_LANGUAGES } from "../links/settings.js";
import type { Cursor } from "../player/cursor.js";
import { toneOf } from "../viewer/caption.js";
import type { Viewer } from "../viewer/viewer.js";
import { checkbox, copying, select } from "../viewer/widgets.js";
import { keepInView } from "./scrolling.js";

const LANGUAGE_NAMES = { cpp: "C++", java: "Java", python: "Python" };
/** By the control character that starts a run. The next one ends it. */
const RUN_CLASSES = ["", "keyword", "literal", "function"];

/** A line's runs. Listings hold no other control characters. */
function runsOf(line: string): [className: string, text: string][] {
  const runs = line.match(/\p{Cc}?\P{Cc}*/gu) ?? [];
  return runs.map((run) => [RUN_CLASSES[run.charCodeAt(0)] ?? "", run.replace(/\p{Cc}/u, "")]);
}

function litLine(marks: Record<string, number>, { frame, detail }: Cursor): number | undefined {
  const aspects = [detail.isGoal && "goal", detail.isStart && "start", detail.move, frame.reason];
  return (
    aspects.map((aspect) => marks[`${frame.kind}:${aspect}`]).find((line) => line !== undefined) ??
    marks[frame.kind]
  );
}

/** A solution to submit, with the line of the current step lit. */
export function codePanel(viewer: Viewer): (cursor: Cursor | undefined) => TemplateResult | undefined {
  let showsAll = false;
  return (cursor) => {
    const { session, language, codeLanguage } = viewer;
    const words = panelWords[language];
    const listing = listings[`${session.board?.problem.name}/${session.algorithm}`]?.[codeLanguage];
    if (!listing) return undefined;
    const [first, end] = showsAll ? [0, listing.lines.length] : listing.shown;
    const lit = cursor && litLine(listing.marks, cursor);
    const source = (): string => `${listing.lines.join("\n").replace(/[^\P{Cc}\n]/gu, "")}\n`;
    const line = (text: string, index: number): TemplateResult => {
      const tone = cursor && first + index === lit ? toneOf(cursor) : undefined;
      const runs = guard([text], () =>
        runsOf(text).map(([className, run]) => html`<span class=${className}>${run}</span>`),
      );
      return html`<code class=${tone ?? ""} aria-current=${tone ? "step" : nothing}>${runs}</code>`;
    };
    const unfold = (isOn: boolean): void => {
      showsAll = isOn;
      viewer.redraw();
    };
    return html`<div class="bar">
        ${select(
          words.codeLanguage,
          CODE_LANGUAGES,
          codeLanguage,
          (name) => LANGUAGE_NAMES[name],
          (name) => viewer.set({ codeLanguage: name }),
        )}
        ${checkbox(words.wholeFile, showsAll, unfold)}
        <button class="last" @click=${copying(source, language)}>${words.copyCode}</button>
      </div>
      <div class="code scroll" tabindex="0" role="group" aria-label=${words.titles.code} ${keepInView(`${lit} ${first} ${codeLanguage}`)}>
        <div>${listing.lines.slice(first, end).map(line)}</div>
      </div>`;
  };
}

import { html, nothing, type TemplateResult } from "lit/html.js";
import type { State } from "../core/engine.js";
import { pack } from "../core/states.js";
import { readable } from "../i18n/numbers.js";
import { panelWords } from "../i18n/panels.js";
import { algorithmNames } from "../i18n/viewer.js";
import type { Cursor } from "../player/cursor.js";
import type { Viewer } from "../viewer/viewer.js";
import { keepInView } from "./scrolling.js";
import { stateSign } from "./stack.js";
import { type Sum, tableDrawing } from "./table-drawing.js";

/** The addition that the current step makes or completes. */
function sumAt({ frame, board }: Cursor): Sum {
  const { kind, state, target = state, from = [] } = frame;
  if (kind === "send") return { into: target, terms: [state] };
  if (kind === "reuse") return { into: state, terms: [target] };
  return { into: state, terms: kind === "leave" ? board.core.exits(pack(state)) : from };
}

function equation(cursor: Cursor, { into, terms }: Sum): string {
  const value = (state: State): string => readable(cursor.stored(state) ?? 0n, 15);
  const entry = `[${stateSign(cursor.board, into)}]`;
  if (cursor.frame.target) return terms.map((term) => `${entry} += ${value(term)}`).join("");
  if (cursor.stored(into) === undefined) return "";
  return [entry, ...(terms.length > 1 ? [terms.map(value).join(" + ")] : []), value(into)].join(" = ");
}

/** The memo or DP table around the current state, with arrows from the values being summed. */
export function tablePanel(viewer: Viewer): (cursor: Cursor | undefined) => TemplateResult | undefined {
  /** A layer that the user has asked for, which holds until the cursor moves. */
  let pinned: { step: bigint; layer: number } | undefined;

  /** Where layers are many, each has a chip with its value at the goal's cell. */
  function layerChips(cursor: Cursor, shown: number[]): TemplateResult {
    const { board } = cursor;
    const { goal = board.outline.start, layers } = board.outline;
    const title = panelWords[viewer.language].goalByLayer;
    const chip = (_: unknown, layer: number): TemplateResult => {
      const value = cursor.stored(board.stateAt(goal, layer));
      const pin = (): void => {
        pinned = { step: cursor.step, layer };
        viewer.redraw();
      };
      return html`<button class="chip" aria-current=${layer === shown.at(-1) ? "true" : nothing} @click=${pin}>
        t${layer} <b>${value === undefined ? "·" : readable(value, 10)}</b></button>`;
    };
    return html`<p class="muted">${title}</p>
      <div class="chips scroll" ${keepInView(shown.at(-1))}>${Array.from({ length: layers }, chip)}</div>`;
  }

  return (cursor) => {
    const { language, draft } = viewer;
    const words = panelWords[language];
    if (!cursor || !draft) return undefined;
    if (!cursor.storesValues) {
      return html`<p class="muted">${words.noTable}</p>
        <p><button @click=${() => viewer.show(draft, "memo", "end")}>${algorithmNames[language].memo}</button></p>`;
    }
    const { layers } = cursor.board.outline;
    const sum = sumAt(cursor);
    const showsAll = layers === 1 || cursor.board.problem.painter.layerSigns !== undefined;
    const latest = Math.max(
      1,
      ...[sum.into, ...sum.terms, cursor.frame.target].map((state) => state?.[2] ?? 0),
    );
    const last = pinned?.step === cursor.step ? pinned.layer : latest;
    const shown = showsAll
      ? Array.from({ length: layers }, (_, layer) => layer)
      : [last - 1, last].filter((layer) => layer >= 0);
    return html`<p class="muted">${cursor.hasCalls ? words.holdsToGoal : words.holdsFromStart}</p>
      ${tableDrawing(cursor, shown, sum, language)}
      <p class="equation">${equation(cursor, sum)}</p>
      ${showsAll ? nothing : layerChips(cursor, shown)}`;
  };
}

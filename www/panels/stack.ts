import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Branch, State } from "../core/engine.js";
import { unpack } from "../core/states.js";
import { readable } from "../i18n/numbers.js";
import { panelWords } from "../i18n/panels.js";
import type { LoadedBoard } from "../player/board.js";
import type { Cursor } from "../player/cursor.js";
import type { Viewer } from "../viewer/viewer.js";
import { keepInView } from "./scrolling.js";

const CHIPS = 16;

/** A state in as few characters as will do. */
export function stateSign({ problem }: LoadedBoard, [row, col, layer]: State): string {
  const sign = layer === undefined ? "" : ` ${problem.painter.layerSigns?.[layer] ?? `t${layer}`}`;
  return `${row},${col}${sign}`;
}

/** The call stack, or the queue's contents. */
export function stackPanel(viewer: Viewer): (cursor: Cursor | undefined) => TemplateResult {
  let limit = CHIPS;
  const showMore = (): void => {
    limit *= 4;
    viewer.redraw();
  };

  function chips(cursor: Cursor): unknown {
    const { language, session } = viewer;
    const { board, algorithm, core } = cursor;
    const words = panelWords[language];
    if (algorithm === "table") return html`<span class="muted">${words.noStack}</span>`;
    const states = cursor.hasCalls ? cursor.stack : cursor.waiting;
    const hidden = states.length / 3 - limit;
    const more =
      hidden > 0
        ? html`<button class="chip more" @click=${showMore}>${words.more(hidden)}</button>`
        : nothing;
    if (states.length === 0) return html`<span class="muted">${words.emptyQueue}</span>`;
    if (!cursor.hasCalls) {
      const chip = (state: State): TemplateResult =>
        html`<span class="chip">${stateSign(board, state)} <b>${readable(cursor.stored(state) ?? 0n, 6)}</b></span>`;
      return html`${unpack(states.subarray(0, 3 * limit), board.outline).map(chip)}${more}`;
    }
    const chip = ({ state, step }: Branch, index: number, calls: Branch[]): TemplateResult =>
      html`<button class="chip" title=${words.goToCall(board.problem.words[language].state(state))}
        aria-current=${index === calls.length - 1 ? "step" : nothing} @click=${() => session.pauseAt(step)}>${stateSign(board, state)}</button>`;
    return html`${more}${core.innermost(limit).map(chip)}`;
  }

  return (cursor) => {
    const words = panelWords[viewer.language];
    const title = viewer.session.algorithm === "queue" ? words.queue : words.titles.stack;
    return html`<h2 class="muted">${title}</h2>
      <div class="chips scroll" tabindex="0" role="group" aria-label=${title} ${keepInView(cursor?.stack.length)}>${cursor && chips(cursor)}</div>`;
  };
}

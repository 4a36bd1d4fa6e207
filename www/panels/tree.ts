import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Branch } from "../core/engine.js";
import { pack } from "../core/states.js";
import { panelWords } from "../i18n/panels.js";
import type { Cursor } from "../player/cursor.js";
import { icon } from "../viewer/icons.js";
import type { Viewer } from "../viewer/viewer.js";
import { keepInView } from "./scrolling.js";
import { stateSign } from "./stack.js";

/** Calls shown from the current one upward, at first and with each click for more. */
const LEVELS = 5;

/** The calls around the current one. Any other is folded into its totals until it is opened. */
export function treePanel(viewer: Viewer): (cursor: Cursor | undefined) => TemplateResult | undefined {
  let levels = LEVELS;
  let owner: Cursor | undefined;
  /** By a call's first step: whether the user has opened or folded it. */
  const chosen = new Map<bigint, boolean>();

  function node(cursor: Cursor, branch: Branch, current: bigint): TemplateResult {
    const { language, session } = viewer;
    const words = panelWords[language];
    const { state, step, steps, visits, paths, isReuse } = branch;
    const time = step > cursor.step ? "ahead" : step + steps > cursor.step ? "running" : "behind";
    // In a quiz, what is still to come is the answer.
    const isSecret = viewer.quiz !== undefined && step + steps > cursor.step + 1n;
    const canOpen = !isReuse && visits > 1n;
    const isOpen = canOpen && (chosen.get(step) ?? time === "running");
    const children = (): Branch[] =>
      cursor.core.branches(pack(state), step).filter((child) => !isSecret || child.step <= cursor.step);
    const toggle = (): void => {
      chosen.set(step, !isOpen);
      viewer.redraw();
    };
    const totals = isReuse ? words.reused(paths) : words.totals(visits, paths);
    const name = cursor.board.problem.words[language].state(state);
    return html`<li>
      <div class="branch ${time} ${isReuse ? "reuse" : ""}">
        ${
          canOpen
            ? html`<button class="fold" aria-label=${words.branchesOf(name)} aria-expanded=${isOpen} @click=${toggle}>${icon(isOpen ? "down" : "forward")}</button>`
            : html`<span class="fold"></span>`
        }
        <button class="chip" title=${words.goToCall(name)} aria-current=${step === current ? "step" : nothing}
          @click=${() => session.pauseAt(step)}>${stateSign(cursor.board, state)}</button>
        <span class="totals">${isSecret ? nothing : totals}</span>
      </div>
      ${isOpen ? html`<ul>${children().map((child) => node(cursor, child, current))}</ul>` : nothing}
    </li>`;
  }

  return (cursor) => {
    const words = panelWords[viewer.language];
    if (!cursor) return undefined;
    if (!cursor.hasCalls) return html`<p class="muted">${words.noTree}</p>`;
    if (cursor !== owner) {
      [owner, levels] = [cursor, LEVELS];
      chosen.clear();
    }
    const calls = cursor.core.innermost(levels);
    const current = cursor.frame.kind === "reuse" ? cursor.step : (calls.at(-1) as Branch).step;
    const above = cursor.stack.length / 3 - calls.length;
    const climb = (): void => {
      levels += LEVELS;
      viewer.redraw();
    };
    return html`<div class="tree scroll" ${keepInView(current)}>
      ${above > 0 ? html`<button class="chip more" @click=${climb}>${words.callers(above)}</button>` : nothing}
      <ul>${node(cursor, calls[0] as Branch, current)}</ul>
    </div>`;
  };
}

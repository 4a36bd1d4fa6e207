// An input with several cases: a picker, and every answer.

import { html, nothing, type TemplateResult } from "lit/html.js";
import type { CoreBoard } from "../core/engine.js";
import { tasks } from "../core/tasks.js";
import { appWords } from "../i18n/app.js";
import { readable } from "../i18n/numbers.js";
import { keepInView } from "../panels/scrolling.js";
import { typed } from "../viewer/widgets.js";
import type { App } from "./app.js";

/** Cases listed at a time, around the chosen one. */
const PAGE = 100;

interface Summary {
  size: number[];
  /** Null where the count is refused. */
  count?: bigint | null;
}

export function casePicker({ draft, viewer }: App): TemplateResult | undefined {
  const count = draft.cases.length;
  const choose = (event: Event): void => draft.chooseCase(Math.trunc(Number(typed(event))) - 1);
  if (count === 1) return undefined;
  return html`<label class="case-picker">${appWords[viewer.language].caseOf(count)}
    <input type="number" min="1" max=${count} .value=${String(draft.caseIndex + 1)} @change=${choose} /></label>`;
}

export function caseList(app: App): () => TemplateResult | undefined {
  const summaries = new WeakMap<CoreBoard, Summary>();
  let isCounting = false;

  const page = (): [first: number, boards: CoreBoard[]] => {
    const { cases, caseIndex } = app.draft;
    const first = caseIndex - (caseIndex % PAGE);
    return [first, cases.slice(first, first + PAGE)];
  };

  function summaryOf(board: CoreBoard): Summary {
    const summary = summaries.get(board) ?? { size: board.outline().size };
    summaries.set(board, summary);
    return summary;
  }

  async function countAll(): Promise<void> {
    isCounting = true;
    for (;;) {
      const board = page()[1].find((board) => summaryOf(board).count === undefined);
      if (!board) break;
      // A board keeps what counting has compiled. A copy takes that with it when it is freed.
      const summary = summaryOf(board);
      const copy = board.resized(Int32Array.from(summary.size));
      summary.count = await tasks
        .count(copy)
        .inSlices()
        .catch(() => null);
      copy.free();
      app.viewer.redraw();
      await new Promise((resume) => setTimeout(resume));
    }
    isCounting = false;
  }

  return () => {
    const { draft, viewer } = app;
    if (draft.cases.length === 1) return undefined;
    if (!isCounting) void countAll();
    const [first, boards] = page();
    const [sizeName] = draft.problem.words[viewer.language].sizes;
    const row = (board: CoreBoard, offset: number): TemplateResult => {
      const { size, count } = summaryOf(board);
      const index = first + offset;
      return html`<button class="case" aria-current=${index === draft.caseIndex ? "true" : nothing} @click=${() => draft.chooseCase(index)}>
        <span>${appWords[viewer.language].caseName(index + 1)}</span>
        <span class="muted">${size.length === 1 ? `${sizeName} = ${size[0]}` : size.join("×")}</span>
        <b>${count === undefined ? "…" : count === null ? "–" : readable(count)}</b>
      </button>`;
    };
    return html`<div class="cases scroll" ${keepInView(draft.caseIndex)}>${boards.map(row)}</div>`;
  };
}

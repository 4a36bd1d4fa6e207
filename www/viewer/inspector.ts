import { html, nothing, type TemplateResult } from "lit/html.js";
import { layersShown } from "../boards/scene.js";
import type { State } from "../core/engine.js";
import { isSameCell } from "../core/states.js";
import { tasks } from "../core/tasks.js";
import { at, readable } from "../i18n/numbers.js";
import type { Cursor } from "../player/cursor.js";
import type { Viewer } from "./viewer.js";

/** Each figure takes a pass over the states, so it waits until the pointer rests. */
const REST_MS = 350;
/** On a board up to this size, the figures of one cell keep up with a playing search. */
const MOST_CELLS_LIVE = 1024;

interface Figures {
  visits: bigint;
  layers: { layer: number; fromStart: bigint; toGoal: bigint }[];
}

/** The exact figures of the cell that is pointed at. */
export class Inspector {
  #subject: { cursor: Cursor; cell: State; step: bigint } | undefined;
  #figures: Figures | undefined;
  #work = new AbortController();
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly viewer: Viewer) {}

  template(): TemplateResult {
    const { stage, session, quiz } = this.viewer;
    const { cursor } = session;
    const cell = stage.heightField.isOpen ? undefined : (stage.hovered ?? stage.selected);
    let content: TemplateResult | undefined;
    if (!cursor || !cell || cursor.board.valueAt(cell) === undefined) this.stop();
    // In a quiz the figures would give the answers away, and only a screen reader needs the cell's name.
    else if (quiz) content = html`<span class="unseen">${at(cell)}</span>`;
    else {
      this.#watch(cursor, cell);
      content = this.#figures && this.#card(cursor, cell, this.#figures);
    }
    return html`<div aria-live=${stage.hovered || session.player.isPlaying ? "off" : "polite"}>${content}</div>`;
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#work.abort();
    this.#subject = this.#figures = undefined;
  }

  #watch(cursor: Cursor, cell: State): void {
    const isSamePlace = this.#subject?.cursor === cursor && isSameCell(this.#subject.cell, cell);
    if (isSamePlace && this.#subject?.step === cursor.step) return;
    const isLive = isSamePlace && cursor.board.values.length <= MOST_CELLS_LIVE;
    const figures = isLive ? this.#figures : undefined;
    this.stop();
    [this.#subject, this.#figures, this.#work] = [
      { cursor, cell, step: cursor.step },
      figures,
      new AbortController(),
    ];
    // Work that is superseded or refused just shows no card.
    this.#timer = setTimeout(
      () => this.#measure(cursor, cell, this.#work.signal).catch(() => {}),
      isLive ? 0 : REST_MS,
    );
  }

  async #measure(cursor: Cursor, cell: State, signal: AbortSignal): Promise<void> {
    const { board } = cursor;
    const isCurrent = (): boolean => !signal.aborted && this.viewer.session.cursor === cursor;
    if (!isCurrent()) return;
    const figures: Figures = {
      visits: await tasks.visits(cursor.core, cell).inSlices({ signal }),
      layers: [],
    };
    for (const layer of board.isWall(cell) ? [] : layersShown(cursor)) {
      if (!isCurrent()) return;
      const [fromStart, toGoal] = await tasks
        .ways(board.core, board.stateAt(cell, layer))
        .inSlices({ signal });
      figures.layers.push({ layer, fromStart, toGoal });
    }
    if (isCurrent()) this.#figures = figures;
    this.viewer.redraw();
  }

  #card({ board }: Cursor, cell: State, { visits, layers }: Figures): TemplateResult {
    const { stage, words, language } = this.viewer;
    const { width, height, size } = stage.surface.camera;
    const [x, y] = stage.pointOf(cell);
    const side = y < height / 2 ? `top:${y + size / 2 + 6}px` : `bottom:${height - y + size / 2 + 6}px`;
    const layerName = board.problem.words[language].layer;
    const kind =
      board.problem.painter.terrain === "heights"
        ? words.heightIs(board.valueAt(cell) ?? 0)
        : board.isWall(cell) && words.wall;
    const row = (label: string, values: bigint[]): TemplateResult =>
      html`<tr><th scope="row">${label}</th>${values.map((value) => html`<td>${readable(value, values.length > 1 ? 15 : 21)}</td>`)}</tr>`;
    // The card slides over its cell from left to right, so it never leaves the stage.
    return html`<div class="inspector" .style=${`${side};left:${x}px;translate:${(-100 * x) / width}% 0`}>
      <b>${at(cell)}${kind ? ` · ${kind}` : ""}</b>
      ${
        layers.length === 0
          ? nothing
          : html`<div>${words.visits} <b>${readable(visits)}</b></div>
            <table>
              ${layerName && html`<tr><td></td>${layers.map(({ layer }) => html`<th scope="col">${layerName(layer)}</th>`)}</tr>`}
              ${row(
                words.fromStart,
                layers.map(({ fromStart }) => fromStart),
              )}
              ${row(
                words.toGoal,
                layers.map(({ toGoal }) => toGoal),
              )}
            </table>`
      }
    </div>`;
  }
}

import { html, nothing, render, type TemplateResult } from "lit/html.js";
import { LABELLED_CELL } from "../boards/labels.js";
import { SMALLEST_CELL } from "../boards/paint.js";
import { abbreviate, type Overlay, type Scene } from "../boards/scene.js";
import { boundsOf, centreOf, type Point } from "../boards/tiling.js";
import type { State } from "../core/engine.js";
import { isSameState } from "../core/states.js";
import { HeightField } from "../editor/height-field.js";
import { commandNames } from "../i18n/viewer.js";
import type { LoadedBoard } from "../player/board.js";
import type { Cursor } from "../player/cursor.js";
import { Beat } from "./beat.js";
import { listenToBoardKeys } from "./board-keys.js";
import { Gestures } from "./gestures.js";
import { Inspector } from "./inspector.js";
import { questionOf } from "./quiz.js";
import { Surface } from "./surface.js";
import type { Viewer } from "./viewer.js";
import { iconButton } from "./widgets.js";

const GLIDE_MS = 170;
/** Colouring the cells takes a pass over the states. From so many on, it is thinned out in motion. */
const MANY_STATES = 20_000;
const COLOURING_PERIOD_MS = 330;
/** More than any judge's board has. From so many on, colours and values wait until the cursor rests. */
const TOO_MANY_STATES = 400_000;
export const ZOOM_STEP = 1.6;

export function prefersStillness(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** The board on its canvas, with what lies over and under it. */
export class Stage {
  readonly surface: Surface;
  readonly inspector: Inspector;
  readonly heightField: HeightField;
  /** The cell chosen by keyboard, right-click or long press. */
  selected: State | undefined;
  /** The cell under the mouse. */
  hovered: State | undefined;
  follows = true;
  readonly #footer = document.createElement("div");
  #shown: { cursor: Cursor; step: bigint; state: State; at: number } | undefined;
  #glideFrom: State | undefined;
  readonly #beat = new Beat(() => this.viewer.redraw());
  #overlay: Overlay | undefined;

  constructor(private readonly viewer: Viewer) {
    this.surface = new Surface(() => viewer.redraw());
    this.inspector = new Inspector(viewer);
    this.heightField = new HeightField(viewer);
    this.#footer.className = "legend";
    Object.assign(this.surface.canvas, { tabIndex: 0, role: "application" });

    new Gestures(viewer, this.surface);
    listenToBoardKeys(viewer, this.surface.canvas);
  }

  /** Whether a click would change the board. */
  get canEdit(): boolean {
    return this.viewer.isEditable && !this.viewer.quiz && this.surface.camera.size >= SMALLEST_CELL;
  }

  /** Whether a vertical swipe paints or pans. If not, it scrolls the page. */
  get takesSwipes(): boolean {
    const { host, session, brush } = this.viewer;
    const paints = this.canEdit && (session.board?.problem.painter.terrain === "walls" || brush !== "pull");
    return host.ownsPage && (paints || this.surface.camera.isZoomed);
  }

  /** A cell's centre on the canvas. */
  pointOf(cell: State): Point {
    const { board } = this.viewer.session;
    return board ? this.surface.camera.toScreen(centreOf(board.problem.painter.tiling, cell)) : [0, 0];
  }

  select(cell: State | undefined): void {
    const { board } = this.viewer.session;
    this.selected = cell;
    if (cell && board) this.surface.camera.reveal(centreOf(board.problem.painter.tiling, cell));
    this.viewer.redraw();
  }

  zoom(factor: number, anchor?: Point): void {
    const { cursor } = this.viewer.session;
    const focus = this.selected ?? (this.follows ? cursor?.frame.state : undefined);
    this.surface.camera.zoomBy(factor, anchor ?? (focus && this.pointOf(focus)));
    this.viewer.redraw();
  }

  setFollowing(follows: boolean): void {
    this.follows = follows;
    if (follows) this.#shown = undefined;
    this.viewer.redraw();
  }

  template(): TemplateResult {
    const { viewer, surface } = this;
    const { board } = viewer.session;
    if (this.selected && board?.valueAt(this.selected) === undefined) this.selected = undefined;
    surface.canvas.ariaLabel = viewer.words.board(board?.problem.words[viewer.language].title ?? "");
    const bounds = board && boundsOf(board.problem.painter.tiling, board.outline.grid);
    return html`<div class="stage" tabindex="-1" .style=${`--shape:${bounds ? bounds.height / bounds.width : 1}`}>
        ${surface.canvas} ${this.heightField.template()} ${this.inspector.template()}
        <div class="notice ${viewer.notice ? "shown" : ""}" role="status">${viewer.notice}</div>
      </div>
      ${this.#footer}`;
  }

  /** Paints if anything has changed, or the head is gliding. Tells whether it still is. */
  paint(now: number, isStale: boolean): boolean {
    const { board, cursor } = this.viewer.session;
    if (!board || !(isStale || this.#glideFrom)) return false;
    const isAnotherSearch = cursor !== this.#shown?.cursor;
    const hasMoved = cursor !== undefined && this.#noteMove(cursor, now);
    const share = (now - (this.#shown?.at ?? 0)) / GLIDE_MS;
    if (share >= 1) this.#glideFrom = undefined;
    if (isAnotherSearch) this.#overlay = undefined;
    const isHurried =
      cursor !== undefined && this.#beat.skips(cursor.frame, now, this.#colouringPeriod(board));
    const { showsHeat, showsArrows } = this.viewer;
    const glide = this.#glideFrom && { from: this.#glideFrom, share: 1 - (1 - share) ** 3 };
    const question = questionOf(this.viewer);
    const asked = question && "state" in question ? question.state : undefined;
    const scene: Scene = {
      board,
      cursor,
      showsHeat,
      showsArrows,
      isHurried,
      kept: isHurried ? this.#overlay : undefined,
      glide,
      selected: this.selected,
      asked,
    };

    this.#overlay = this.surface.paint(scene, (camera) => {
      if (hasMoved && this.follows) camera.reveal(centreOf(board.problem.painter.tiling, cursor.frame.state));
    });
    this.surface.canvas.style.touchAction = this.takesSwipes ? "none" : "pan-y";
    render(this.#legend(this.#overlay), this.#footer);
    return this.#glideFrom !== undefined;
  }

  dispose(): void {
    this.#beat.stop();
    this.surface.dispose();
    this.inspector.stop();
  }

  #colouringPeriod({ values, outline }: LoadedBoard): number {
    const states = values.length * outline.layers;
    if (states >= TOO_MANY_STATES) return Number.POSITIVE_INFINITY;
    // Numbers that can be read must be those of the step.
    return states >= MANY_STATES && this.surface.camera.size < LABELLED_CELL ? COLOURING_PERIOD_MS : 0;
  }

  /** Tells whether the cursor has moved since the last painting. A single step at a slow pace glides. */
  #noteMove(cursor: Cursor, now: number): boolean {
    const before = this.#shown;
    const { step, state } = cursor.frame;
    if (before?.cursor === cursor && before.step === step) return false;
    const isNextTo =
      before?.cursor === cursor && (step - before.step) ** 2n === 1n && now - before.at > GLIDE_MS / 2;
    this.#glideFrom =
      isNextTo && cursor.hasCalls && !isSameState(before.state, state) && !prefersStillness()
        ? before.state
        : undefined;
    this.#shown = { cursor, step, state, at: now };
    return true;
  }

  /** Rendered after the canvas, because it tells of the camera and the colours just used. */
  #legend(overlay: Overlay | undefined): TemplateResult {
    const { viewer, surface } = this;
    const { words, language, isEditable, quiz } = viewer;
    const names = commandNames[language];
    const terrain = viewer.session.board?.problem.painter.terrain ?? "walls";
    const hint = isEditable && !quiz && (this.canEdit ? words.hint[terrain] : words.zoomHint);
    const scale = ({ of, peak }: Overlay): TemplateResult =>
      html`<span class="scale ${of}"><span>${words.overlay[of]}</span><span>1</span><i></i><span>${abbreviate(peak)}</span></span>`;
    return html`<span class="hint">${hint || nothing}</span>${overlay && scale(overlay)}
      ${
        surface.camera.canZoom
          ? html`<span class="zoom">
            ${iconButton("minus", names.zoomOut, () => this.zoom(1 / ZOOM_STEP), { isOff: !surface.camera.isZoomed })}
            ${iconButton("plus", names.zoomIn, () => this.zoom(ZOOM_STEP))}
            ${iconButton("fit", names.fit, () => this.zoom(0), { isOff: !surface.camera.isZoomed })}
            ${iconButton("follow", names.follow, () => this.setFollowing(!this.follows), { isPressed: this.follows })}
          </span>`
          : nothing
      }`;
  }
}

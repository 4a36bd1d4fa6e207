// Mouse, pen and touch on the board: editing, choosing, panning and zooming.

import { between, cellAt, type Point } from "../boards/tiling.js";
import type { State } from "../core/engine.js";
import { isSameCell } from "../core/states.js";
import { type Stroke, startStroke } from "../editor/strokes.js";
import { activateCell, editing } from "./cell-actions.js";
import type { Surface } from "./surface.js";
import type { Viewer } from "./viewer.js";

/** Pixels that a press may wander and still be a tap. */
const SLOP = 5;
const LONG_PRESS_MS = 450;

interface Press {
  start: Point;
  time: number;
  cell: State | undefined;
  /** Undecided until the pointer moves. */
  action: "undecided" | "pan" | Stroke;
  wantsPan: boolean;
}

const distance = (a: Point, b: Point): number => Math.hypot(a[0] - b[0], a[1] - b[1]);

export class Gestures {
  readonly #pointers = new Map<number, Point>();
  #press: Press | undefined;

  constructor(
    private readonly viewer: Viewer,
    private readonly surface: Surface,
  ) {
    const { canvas } = surface;
    canvas.addEventListener("pointerdown", (event) => this.#down(event));
    canvas.addEventListener("pointermove", (event) => this.#move(event));
    canvas.addEventListener("pointerup", (event) => this.#up(event));
    canvas.addEventListener("pointercancel", (event) => this.#up(event));
    canvas.addEventListener("pointerleave", () => this.#hover(undefined));
    canvas.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    canvas.addEventListener("contextmenu", (event) => event.preventDefault());
    // Focus on the canvas would turn the arrow keys from stepping to choosing cells.
    canvas.addEventListener("mousedown", (event) => event.preventDefault());
  }

  #cellAt(point: Point): State | undefined {
    const { board } = this.viewer.session;
    const cell =
      board && cellAt(board.problem.painter.tiling, board.outline.grid, this.surface.camera.toBoard(point));
    return cell && board?.valueAt(cell) !== undefined ? cell : undefined;
  }

  /** Every cell on a line, however far the pointer has jumped between two events. */
  #cellsAlong(from: Point, to: Point): State[] {
    const samples = Math.ceil((8 * distance(from, to)) / this.surface.camera.size) + 1;
    const cells = Array.from({ length: samples + 1 }, (_, sample) =>
      this.#cellAt(between(from, to, sample / samples)),
    );
    return cells.filter(
      (cell, index): cell is State => cell !== undefined && !isSameCell(cell, cells[index - 1]),
    );
  }

  #hover(cell: State | undefined): void {
    const { stage } = this.viewer;
    if (cell === stage.hovered || isSameCell(cell, stage.hovered)) return;
    stage.hovered = cell;
    this.viewer.redraw();
  }

  #down(event: PointerEvent): void {
    const { canvas } = this.surface;
    const start = this.surface.pointOf(event);
    canvas.setPointerCapture(event.pointerId);
    canvas.parentElement?.focus({ preventScroll: true });
    this.#pointers.set(event.pointerId, start);
    const action = this.#pointers.size > 1 ? "pan" : "undecided";
    const wantsPan = event.button !== 0 || event.shiftKey || !this.viewer.stage.canEdit;
    this.#press = { start, time: event.timeStamp, cell: this.#cellAt(start), action, wantsPan };
  }

  #move(event: PointerEvent): void {
    const { viewer } = this;
    const [press, before, point] = [
      this.#press,
      this.#pointers.get(event.pointerId),
      this.surface.pointOf(event),
    ];
    if (!press || !before) {
      this.#hover(event.pointerType === "touch" ? undefined : this.#cellAt(point));
      return;
    }
    if (press.action === "undecided") {
      if (distance(press.start, point) < SLOP) return;
      // The browser is about to take a vertical swipe for scrolling, but only after a longer slop.
      const isUpright = Math.abs(point[1] - press.start[1]) >= Math.abs(point[0] - press.start[0]);
      const isScroll = event.pointerType === "touch" && !viewer.stage.takesSwipes && isUpright;
      press.action =
        isScroll || press.wantsPan || !press.cell || !viewer.draft
          ? "pan"
          : startStroke(viewer.draft, press.cell, viewer.brush);
      this.#hover(undefined);
    }
    const { action } = press;
    // A finger that moves up scrolls the page, so it raises a cell by moving right.
    const rise = event.pointerType === "touch" ? point[0] - press.start[0] : press.start[1] - point[1];
    if (action === "pan") this.#pan(event.pointerId, before, point);
    else editing(viewer, () => action(this.#cellsAlong(before, point), rise));
    this.#pointers.set(event.pointerId, point);
  }

  #pan(pointer: number, before: Point, point: Point): void {
    const { camera } = this.surface;
    const other = [...this.#pointers].find(([id]) => id !== pointer)?.[1];
    if (other && camera.canZoom)
      camera.zoomBy(
        distance(point, other) / Math.max(1, distance(before, other)),
        between(point, other, 0.5),
      );
    const share = 1 / this.#pointers.size;
    camera.panBy([(point[0] - before[0]) * share, (point[1] - before[1]) * share]);
    if (camera.isZoomed) this.viewer.stage.setFollowing(false);
    this.viewer.redraw();
  }

  #up(event: PointerEvent): void {
    const press = this.#press;
    this.#pointers.delete(event.pointerId);
    if (this.#pointers.size === 0) this.#press = undefined;
    if (press?.action !== "undecided" || event.type === "pointercancel") return;
    const isHeld = event.pointerType === "touch" && event.timeStamp - press.time > LONG_PRESS_MS;
    const { stage } = this.viewer;
    const wasSelected = isSameCell(stage.selected, press.cell);
    stage.select(undefined);
    const isUsed = press.cell && event.button === 0 && !isHeld && activateCell(this.viewer, press.cell);
    if (!isUsed && !wasSelected) stage.select(press.cell);
  }

  /** A guest takes the wheel only with Ctrl, which is also how a trackpad's pinch arrives. */
  #wheel(event: WheelEvent): void {
    if (!this.surface.camera.canZoom || !(this.viewer.host.ownsPage || event.ctrlKey || event.metaKey))
      return;
    event.preventDefault();
    const pixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * 30;
    this.viewer.stage.zoom(
      Math.exp(-Math.max(-150, Math.min(150, pixels * (event.ctrlKey ? 4 : 1))) / 350),
      this.surface.pointOf(event),
    );
  }
}

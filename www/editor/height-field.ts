import type { State } from "../core/engine.js";
import { at } from "../i18n/numbers.js";
import { cellToward } from "../viewer/board-keys.js";
import { editing } from "../viewer/cell-actions.js";
import type { Viewer } from "../viewer/viewer.js";
import { setCells } from "./strokes.js";

const NARROWEST = 52;

/** A real text field over the selected cell, so that a phone shows its keyboard. */
export class HeightField {
  readonly #field = Object.assign(document.createElement("input"), {
    className: "height",
    inputMode: "numeric",
    autocomplete: "off",
    hidden: true,
  });
  /** Typing in one cell is undone as a whole. */
  #stroke = {};
  /** What the cell goes back to on Escape, and while the text is no height. */
  #original = 0;

  constructor(private readonly viewer: Viewer) {
    this.#field.addEventListener("input", () => this.#apply());
    this.#field.addEventListener("keydown", (event) => this.#press(event));
    this.#field.addEventListener("blur", (event) => {
      this.#field.hidden = true;
      if (event.relatedTarget !== viewer.stage.surface.canvas) viewer.stage.select(undefined);
    });
  }

  get isOpen(): boolean {
    return !this.#field.hidden;
  }

  /** With `firstDigit`, as if that had been typed over the height. */
  open(cell: State, firstDigit?: string): void {
    const field = this.#field;
    this.#stroke = {};
    field.hidden = false;
    this.viewer.stage.select(cell);
    this.template();
    this.#original = this.viewer.session.board?.valueAt(cell) ?? 0;
    field.value = firstDigit ?? String(this.#original);
    field.ariaInvalid = "false";
    field.focus({ preventScroll: true });
    if (firstDigit) this.#apply();
    else field.select();
  }

  template(): HTMLElement {
    const { stage, words } = this.viewer;
    if (this.isOpen && stage.selected) {
      const [x, y] = stage.pointOf(stage.selected);
      const { size } = stage.surface.camera;
      this.#field.ariaLabel = words.height(at(stage.selected));
      Object.assign(this.#field.style, {
        left: `${x}px`,
        top: `${y}px`,
        width: `${Math.max(NARROWEST, size - 8)}px`,
      });
    }
    return this.#field;
  }

  #apply(): void {
    const text = this.#field.value.normalize("NFKC").trim();
    const isHeight = /^-?\d+$/.test(text) && Number(text) === (Number(text) | 0);
    this.#field.ariaInvalid = String(!isHeight);
    this.#set(isHeight ? Number(text) : this.#original);
  }

  #set(height: number): void {
    const { draft, stage } = this.viewer;
    const cell = stage.selected;
    if (draft && cell) editing(this.viewer, () => setCells(draft, [[cell, height]], this.#stroke));
  }

  #press(event: KeyboardEvent): void {
    const { stage, session } = this.viewer;
    const { board } = session;
    if (!board || !stage.selected) return;
    const { cols } = board.outline.grid;
    const index = stage.selected[0] * cols + stage.selected[1] + (event.shiftKey ? -1 : 1);
    const next: State | undefined =
      event.key === "Tab"
        ? [Math.floor(index / cols), index % cols]
        : cellToward(board, stage.selected, event.key);
    if (event.key === "Escape") this.#set(this.#original);
    if (next && board.valueAt(next) !== undefined) this.open(next);
    else if (event.key === "Enter" || event.key === "Escape")
      stage.surface.canvas.focus({ preventScroll: true });
    else return;
    event.preventDefault();
  }
}

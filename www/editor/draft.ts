import { type CoreBoard, readBoards, refusable } from "../core/engine.js";
import { faultOf } from "../core/errors.js";
import { LoadedBoard } from "../player/board.js";
import { clamp } from "../player/cursor.js";
import type { Problem } from "../problems.js";

const HISTORY_CHARACTERS = 100_000_000;

/** A draft as it is remembered for undo, and stored. */
export interface Snapshot {
  /** What is in the text box. */
  text: string;
  /** The last text that could be read. */
  goodText: string;
  caseIndex: number;
}

/** A text and its boards, kept in step both ways, with their history. It owns the boards. */
export class Draft {
  /** Why the text in the box cannot be read. The board is then the last good one. */
  error: unknown;
  cases: CoreBoard[];
  caseIndex = 0;
  board: LoadedBoard;
  /** Undefined after an edit of the board, until someone asks: writing out a large board takes a while. */
  #goodText: string | undefined;
  #badText: string | undefined;
  readonly #past: Snapshot[] = [];
  readonly #future: Snapshot[] = [];
  /** Changes that name the same stroke are undone together. */
  #stroke: unknown;
  changed: () => void = () => {};

  /** Throws if `text` cannot be read. */
  constructor(
    readonly problem: Problem,
    text: string,
    caseIndex = 0,
  ) {
    this.cases = readBoards(problem.name, text);
    this.#goodText = text;
    this.board = this.#case(caseIndex);
  }

  get text(): string {
    return this.#badText ?? this.goodText;
  }

  get goodText(): string {
    const titled = (board: CoreBoard, index: number): string => `# case ${index + 1}\n${board.toText()}`;
    this.#goodText ??= this.cases.length === 1 ? this.board.text : this.cases.map(titled).join("");
    return this.#goodText;
  }

  get snapshot(): Snapshot {
    return { text: this.text, goodText: this.goodText, caseIndex: this.caseIndex };
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** Replaces the text. If it cannot be read, it stays in the box and the board stays too. */
  write(text: string, stroke?: unknown): void {
    if (text === this.text) return;
    this.#remember(stroke);
    this.#read(text, stroke === undefined ? 0 : this.caseIndex);
    this.changed();
  }

  /** Replaces the current board by what `change` makes of it. Throws if the core refuses. */
  edit(change: (board: CoreBoard) => CoreBoard, stroke?: unknown): void {
    const old = this.board.core;
    const edited = refusable(() => change(old));
    this.#remember(stroke);
    this.cases = this.cases.with(this.caseIndex, edited);
    this.board = this.#case(this.caseIndex);
    this.#goodText = this.#badText = this.error = undefined;
    old.free();
    this.changed();
  }

  chooseCase(index: number): void {
    this.board = this.#case(index);
    this.#stroke = undefined;
    this.changed();
  }

  undo(): void {
    this.#travel(this.#past, this.#future);
  }

  redo(): void {
    this.#travel(this.#future, this.#past);
  }

  restore({ text, goodText, caseIndex }: Snapshot): void {
    this.#read(goodText, caseIndex);
    if (text !== goodText) this.#read(text, caseIndex);
    this.changed();
  }

  free(): void {
    for (const board of this.cases) board.free();
  }

  #case(index: number): LoadedBoard {
    this.caseIndex = clamp(index, 0, this.cases.length - 1);
    return new LoadedBoard(this.problem, this.cases[this.caseIndex] as CoreBoard);
  }

  #read(text: string, caseIndex: number): void {
    try {
      const cases = readBoards(this.problem.name, text);
      this.free();
      this.cases = cases;
      this.board = this.#case(caseIndex);
      [this.#goodText, this.#badText, this.error] = [text, undefined, undefined];
    } catch (error) {
      if (!faultOf(error)) throw error;
      [this.#badText, this.error] = [text, error];
    }
  }

  #remember(stroke: unknown): void {
    if (stroke === undefined || stroke !== this.#stroke) this.#past.push(this.snapshot);
    this.#stroke = stroke;
    this.#future.length = 0;
    let characters = 0;
    const tooOld = this.#past.findLastIndex(({ text }) => {
      characters += text.length;
      return characters > HISTORY_CHARACTERS;
    });
    this.#past.splice(0, tooOld);
  }

  #travel(from: Snapshot[], to: Snapshot[]): void {
    const snapshot = from.pop();
    if (!snapshot) return;
    to.push(this.snapshot);
    this.#stroke = undefined;
    this.restore(snapshot);
  }
}

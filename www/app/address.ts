import { type Parameters, packBoard, writeLink } from "../links/link.js";
import type { LoadedBoard } from "../player/board.js";
import { writeLargeBoard } from "./shelf.js";

/** Safari throws after 100 writes in 30 s. A burst of 30, then two a second, stays below that. */
const BURST = 30;
const MS_A_WRITE = 500;
/** A board of more cells is packed only once it has rested, not after each stroke. */
const MOST_CELLS_AT_ONCE = 10_000;
const REST_MS = 300;

/** Keeps the page's URL at the current state, without adding to the history. */
export class Address {
  /** How the current board is kept: in the link, in this browser, or nowhere. */
  keeping: "link" | "browser" | "nowhere" = "link";
  /** This tab's name for a board too large for the link. */
  savedAs = String(Date.now());
  #packed: { board: LoadedBoard; parameter: string | undefined } | undefined;
  #seen: { board: LoadedBoard; at: number } | undefined;
  #written: string | undefined;
  #isHeld = false;
  /** When the allowance of writes is full again. */
  #fullAt = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly state: () => [LoadedBoard, Parameters],
    private readonly changed: () => void,
  ) {}

  /** Leaves the URL as it is until the state changes: a link that failed stays there to be read or mended. */
  hold(): void {
    this.#isHeld = true;
  }

  /** Writes now if the allowance permits, and otherwise as soon as it does. */
  sync(): void {
    const [board] = this.state();
    const now = performance.now();
    if (this.#seen?.board !== board) this.#seen = { board, at: now };
    const restsAt = board.values.length > MOST_CELLS_AT_ONCE ? this.#seen.at + REST_MS : 0;
    const wait = Math.max(restsAt, this.#fullAt - BURST * MS_A_WRITE) - now;
    clearTimeout(this.#timer);
    if (wait > 0) this.#timer = setTimeout(() => this.sync(), wait);
    else this.#write(now);
  }

  #write(now: number): void {
    const [board, parameters] = this.state();
    if (this.#packed?.board !== board) this.#pack(board);
    const packed = this.#packed?.parameter;
    const fragment = writeLink({ ...parameters, board: packed, saved: packed ? undefined : this.savedAs });
    if (!this.#isHeld && fragment !== this.#written) {
      history.replaceState(null, "", fragment);
      this.#fullAt = Math.max(this.#fullAt, now) + MS_A_WRITE;
    }
    [this.#written, this.#isHeld] = [fragment, false];
  }

  #pack(board: LoadedBoard): void {
    const packed = { board, parameter: packBoard(board.text) };
    this.#packed = packed;
    const settle = (keeping: Address["keeping"]): void => {
      if (this.#packed !== packed || keeping === this.keeping) return;
      this.keeping = keeping;
      this.changed();
    };
    if (packed.parameter) settle("link");
    else
      void writeLargeBoard(this.savedAs, board.text).then((isStored) =>
        settle(isStored ? "browser" : "nowhere"),
      );
  }
}

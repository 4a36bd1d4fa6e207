import { type Algorithm, algorithmsOf } from "../core/engine.js";
import { Draft } from "../editor/draft.js";
import type { Position } from "../player/session.js";
import { PROBLEMS, type Problem } from "../problems.js";
import type { Viewer } from "../viewer/viewer.js";
import { examplesOf } from "./examples.js";
import { type Bookmark, readBookmark, writeBookmark } from "./shelf.js";

const SAVE_MS = 250;
/** Storing a text this long for every change of step would be felt. */
const LONGEST_TEXT_FOR_STEPS = 100_000;

/** Where the user is in one problem. */
export interface Desk {
  draft: Draft;
  algorithm: Algorithm;
  position: Position;
}

/** A desk for each problem, made when first asked for and stored as it changes. */
export class Desks {
  readonly #desks = new Map<Problem, Desk>();
  /** By problem: what the bookmark on the shelf was made from. */
  readonly #stored = new Map<Problem, unknown[]>();
  /** By problem: a text that came with a link. It replaces the user's own only once they change it. */
  readonly #borrowed = new Map<Problem, string>();
  #timer: ReturnType<typeof setTimeout> | undefined;

  private constructor(private readonly bookmarks: (Bookmark | undefined)[]) {
    addEventListener("pagehide", () => this.#store());
  }

  static async restore(): Promise<Desks> {
    return new Desks(await Promise.all(PROBLEMS.map(({ name }) => readBookmark(name))));
  }

  of(problem: Problem): Desk {
    const desk = this.#desks.get(problem) ?? this.#open(problem);
    this.#desks.set(problem, desk);
    return desk;
  }

  /** Remembers where the viewer is. It reaches the shelf in a moment. */
  note({ draft, session }: Viewer): void {
    if (!draft) return;
    this.#desks.set(draft.problem, { draft, algorithm: session.algorithm, position: session.position });
    this.#timer ??= setTimeout(() => this.#store(), SAVE_MS);
  }

  noteBorrowed({ problem, text }: Draft): void {
    this.#borrowed.set(problem, text);
  }

  #open(problem: Problem): Desk {
    const bookmark = this.bookmarks[PROBLEMS.indexOf(problem)];
    const draft = new Draft(problem, examplesOf(problem)[0].text());
    if (!bookmark) return { draft, algorithm: "dfs", position: 0n };
    draft.restore(bookmark);
    const algorithm = algorithmsOf(problem.name).find((name) => name === bookmark.algorithm) ?? "dfs";
    return { draft, algorithm, position: bookmark.step === "end" ? "end" : BigInt(bookmark.step) };
  }

  #store(): void {
    this.#timer = undefined;
    for (const [problem, { draft, algorithm, position }] of this.#desks) {
      if (draft.text === this.#borrowed.get(problem)) continue;
      this.#borrowed.delete(problem);
      const makings = [
        draft.board,
        draft.text,
        algorithm,
        draft.text.length > LONGEST_TEXT_FOR_STEPS || position,
      ];
      if (this.#stored.get(problem)?.every((part, index) => part === makings[index])) continue;
      this.#stored.set(problem, makings);
      writeBookmark(problem.name, { ...draft.snapshot, algorithm, step: String(position) });
    }
  }
}

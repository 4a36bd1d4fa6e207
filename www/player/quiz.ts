// Predict mode: the next step that takes a decision becomes a question.

import type { State } from "../core/engine.js";
import { isSameCell } from "../core/states.js";
import type { Cursor } from "./cursor.js";

export type Question = { step: bigint } & (
  | { asks: "call" | "take"; cell: State }
  | { asks: "return" | "fill" | "send"; state: State; value: bigint }
);

export interface Verdict {
  isRight: boolean;
  question: Question;
  /** The step that rejects the move that the learner chose, if one does. */
  rejectedAt?: bigint;
}

/** Lends `read` a cursor at another step. */
export function peek<T>(cursor: Cursor, step: bigint, read: (there: Cursor) => T): T {
  const there = cursor.fork();
  try {
    there.seek(step);
    return read(there);
  } finally {
    there.free();
  }
}

function questionAt(cursor: Cursor): Question | undefined {
  const { step, kind, state, target = state, value = 0n } = cursor.frame;
  if (kind === "enter" || kind === "reuse") return { step, asks: "call", cell: target };
  if (kind === "take") return { step, asks: "take", cell: state };
  if (kind === "fill") return { step, asks: "fill", state, value };
  if (kind === "send") return { step, asks: "send", state: target, value: cursor.stored(target) ?? 0n };
  // A goal always returns 1: there is nothing to work out.
  return kind === "leave" && !cursor.detail.isGoal ? { step, asks: "return", state, value } : undefined;
}

function nextQuestion(ahead: Cursor): Question | undefined {
  while (ahead.step < ahead.lastStep) {
    ahead.seek(ahead.step + 1n);
    const question = questionAt(ahead);
    if (question) return question;
  }
  return undefined;
}

/** The step at which the call that makes step `asked` rejects a move to `cell`, earlier or later. */
function rejectionOf(ahead: Cursor, cell: State, asked: bigint): bigint | undefined {
  const caller = peek(ahead, asked, ({ stack, frame }) => stack.length - (frame.kind === "enter" ? 3 : 0));
  while (ahead.stack.length > caller || ahead.frame.kind !== "leave") {
    if (ahead.frame.kind === "reject" && isSameCell(ahead.frame.target, cell)) return ahead.step;
    ahead.seek(ahead.core.stepOver() ?? ahead.lastStep);
  }
  return undefined;
}

/** One attempt at one search. Another search starts another attempt. */
export class Quiz {
  /** By a question's step: whether the first answer to it was right. */
  readonly #marks = new Map<bigint, boolean>();
  #for: { cursor: Cursor; step: bigint } | undefined;
  #question: Question | undefined;
  #verdict: Verdict | undefined;

  get score(): [right: number, asked: number] {
    return [[...this.#marks.values()].filter(Boolean).length, this.#marks.size];
  }

  /** The verdict on the answer that led to the step last asked about. */
  get verdict(): Verdict | undefined {
    return this.#verdict;
  }

  /** The next question, if there is one by step `last`. */
  question(cursor: Cursor, last: bigint): Question | undefined {
    const isSameSearch = this.#for?.cursor === cursor;
    if (!isSameSearch) this.#marks.clear();
    if (!isSameSearch || this.#verdict?.question.step !== cursor.step) this.#verdict = undefined;
    if (!isSameSearch || this.#for?.step !== cursor.step)
      this.#question = peek(cursor, cursor.step, nextQuestion);
    this.#for = { cursor, step: cursor.step };
    return this.#question && this.#question.step <= last ? this.#question : undefined;
  }

  /** Scores an answer. Tells whether it is of the kind that the question asks for. */
  answer(cursor: Cursor, question: Question, guess: State | bigint): boolean {
    if ("cell" in question === (typeof guess === "bigint")) return false;
    const isRight = "cell" in question ? isSameCell(question.cell, guess as State) : question.value === guess;
    const isMisstep = !isRight && question.asks === "call";
    const rejectedAt = isMisstep
      ? peek(cursor, cursor.step, (ahead) => rejectionOf(ahead, guess as State, question.step))
      : undefined;
    this.#verdict = { isRight, question, rejectedAt };
    if (!this.#marks.has(question.step)) this.#marks.set(question.step, isRight);
    return true;
  }
}

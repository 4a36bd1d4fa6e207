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

export class Quiz {
  right = 0;
  asked = 0;
  #for: [Cursor, bigint] | undefined;
  #question: Question | undefined;
  #verdict: Verdict | undefined;

  /** Undefined at the end of the trace. */
  question(cursor: Cursor): Question | undefined {
    if (this.#for?.[0] !== cursor || this.#for[1] !== cursor.step) {
      if (this.#for?.[0] !== cursor || this.#verdict?.question.step !== cursor.step)
        this.#verdict = undefined;
      this.#for = [cursor, cursor.step];
      this.#question = peek(cursor, cursor.step, nextQuestion);
    }
    return this.#question;
  }

  /** The verdict on the answer that led to the current step. */
  verdict(cursor: Cursor): Verdict | undefined {
    this.question(cursor);
    return this.#verdict;
  }

  /** Scores an answer of the kind that the question asks for, and gives the step to show. */
  answer(cursor: Cursor, guess: State | bigint): bigint | undefined {
    const question = this.question(cursor);
    if (!question || "cell" in question === (typeof guess === "bigint")) return undefined;
    const isRight = "cell" in question ? isSameCell(question.cell, guess as State) : question.value === guess;
    const isMisstep = !isRight && question.asks === "call";
    const rejectedAt = isMisstep
      ? peek(cursor, cursor.step, (ahead) => rejectionOf(ahead, guess as State, question.step))
      : undefined;
    this.#verdict = { isRight, question, rejectedAt };
    this.asked += 1;
    this.right += Number(isRight);
    return question.step;
  }
}

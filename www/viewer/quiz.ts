// Predict mode's question, verdict and score.

import { html, nothing, type TemplateResult } from "lit/html.js";
import type { State } from "../core/engine.js";
import { readWhole } from "../i18n/numbers.js";
import { describeStep } from "../i18n/steps.js";
import { quizWords } from "../i18n/viewer.js";
import type { Cursor } from "../player/cursor.js";
import { peek, type Question, Quiz, type Verdict } from "../player/quiz.js";
import type { Viewer } from "./viewer.js";
import { onSubmit } from "./widgets.js";

/** What the learner is being asked. The exercise ends with the player's range. */
export function questionOf({ quiz, session: { cursor, player } }: Viewer): Question | undefined {
  return cursor && quiz?.question(cursor, player.range(cursor)[1]);
}

/** Tells whether the question took that kind of answer. */
export function answerQuiz(viewer: Viewer, guess: State | bigint): boolean {
  const { quiz, session, stage } = viewer;
  const question = questionOf(viewer);
  if (!session.cursor || !question || !quiz?.answer(session.cursor, question, guess)) return false;
  session.pauseAt(question.step);
  // The focus moves to where the next answer goes, once that has been drawn.
  const { canvas } = stage.surface;
  if ("value" in (questionOf(viewer) ?? {})) {
    const root = canvas.getRootNode() as ParentNode;
    requestAnimationFrame(() => root.querySelector<HTMLElement>(".guess")?.focus({ preventScroll: true }));
  } else if (typeof guess === "bigint") canvas.focus({ preventScroll: true });
  return true;
}

/** The caption tells what did happen. This tells why the guess did not. */
function verdictText(
  { language }: Viewer,
  cursor: Cursor,
  { isRight, question, rejectedAt }: Verdict,
): string {
  const words = quizWords[language];
  if (isRight) return words.right;
  const reason =
    rejectedAt === undefined
      ? words.because[question.asks]
      : peek(cursor, rejectedAt, (there) => describeStep(there, language));
  return `${words.wrong} ${reason}`;
}

export function quizBox(viewer: Viewer): TemplateResult | undefined {
  const { quiz, session, language } = viewer;
  const { cursor } = session;
  if (!quiz || !cursor) return undefined;
  const words = quizWords[language];
  const question = questionOf(viewer);
  const { verdict } = quiz;
  const startOver = (): void => {
    viewer.quiz = new Quiz();
    session.pauseAt(session.player.range(cursor)[0]);
  };
  const stateName = cursor.board.problem.words[language].state;
  const prompt = !question
    ? words.finished
    : "cell" in question
      ? words[question.asks]
      : words[question.asks](stateName(question.state));
  const submit = (text: string, field: HTMLInputElement): void => {
    const guess = readWhole(text);
    if (guess === undefined) viewer.say(viewer.words.notANumber);
    else answerQuiz(viewer, guess);
    field.value = "";
  };
  return html`<div class="quiz">
    <div aria-live="polite">
      ${verdict && html`<p class="verdict ${verdict.isRight ? "found" : "rejected"}">${verdictText(viewer, cursor, verdict)}</p>`}
      <p><b>${prompt}</b></p>
    </div>
    ${
      question && "value" in question
        ? html`<form class="fields" @submit=${onSubmit(submit)}>
          <input class="guess" inputmode="numeric" autocomplete="off" aria-label=${words.answer} /><button>${words.check}</button>
        </form>`
        : nothing
    }
    ${question ? nothing : html`<button @click=${startOver}>${words.again}</button>`}
    <span class="muted score">${words.score(...quiz.score)}</span>
  </div>`;
}

// What a program's answers on a few small inputs show of the judge that it is for.

import { judgeFor, TestInputs } from "../../lib/analysis.js";
import { attemptOf, DEFAULT_SEED, type Input, wordsOf } from "../judging/attempt.js";
import type { Program } from "../runner.js";

/** Plenty for a small input. Another problem's may well send a program into an endless loop. */
const SECONDS = 0.3;
/** A host's first run includes its start. */
const FIRST_SECONDS = 0.6;
const RANDOM_INPUTS = 24;
/** Other programs give these by chance. */
const COMMON_ANSWERS = 2n;
/** On a board of fewer numbers, the best path is often the only one. */
const FEWEST_WEIGHTS = 10;
/** So many different answers, none of them common, are not right by chance. */
const PROOF = 3;
const MOST_MISSES = 6;

export interface Answers {
  /** It gets so many right that it must be for this judge. */
  isProven: boolean;
  /** Whether it printed one word for each case. Absent unless it finished inputs of several. */
  answersEachCase?: boolean;
  /** Whether a run had to be stopped. */
  isStuck: boolean;
}

/** Small inputs with different answers, none of them common. */
function tellingInputs(judge: string): Input[] {
  const inputs = new TestInputs(judge, DEFAULT_SEED, RANDOM_INPUTS);
  const fewest = judgeFor(judge).combine === "sum" ? 0 : FEWEST_WEIGHTS;
  const found = new Map<string, Input>();
  for (let input = inputs.next(); input && input.stage !== "largest"; input = inputs.next()) {
    if (wordsOf(input.text).length < fewest) continue;
    const key = input.answers.join();
    if (input.answers.some((answer) => answer > COMMON_ANSWERS) && !found.has(key)) found.set(key, input);
  }
  inputs.free();
  return [...found.values()].sort((one, other) => one.text.length - other.text.length);
}

/** A quick run will do, as nothing here counts against the program. */
export async function answersFor(program: Program, judge: string, signal: AbortSignal): Promise<Answers> {
  const execute = program.runQuickly ?? program.run;
  const eachCase: boolean[] = [];
  let right = 0;
  let isStuck = false;
  for (const [done, input] of tellingInputs(judge).entries()) {
    const run = await execute(input.text, done === 0 && program.runQuickly ? FIRST_SECONDS : SECONDS, signal);
    const { outcome } = attemptOf(input, run);
    if (outcome === "right") right++;
    if (input.answers.length > 1 && run.ending.kind === "normal")
      eachCase.push(wordsOf(run.stdout).length === input.answers.length);
    isStuck = run.ending.kind !== "normal" && run.ending.kind !== "crash";
    if (signal.aborted || isStuck || right === PROOF || done + 1 - right === MOST_MISSES) break;
  }
  return {
    isProven: right === PROOF,
    isStuck,
    answersEachCase: eachCase.length > 0 ? !eachCase.includes(false) : undefined,
  };
}

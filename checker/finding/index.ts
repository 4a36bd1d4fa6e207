// Finds the judge that a program is for, whether or not it is right.

import { judgeFor } from "../../lib/analysis.js";
import { type Judge, judges, problemOf, splitName } from "../../lib/engine.js";
import { judgeOfFunction, recogniseJudge } from "../calling/signatures.js";
import { buildSubmitted, calledFunction } from "../calling/submitted.js";
import { codeOf } from "../languages/index.js";
import type { Report } from "../report.js";
import type { BuildContext, Program, Runner } from "../runner.js";
import type { Source } from "../source.js";
import { answersFor } from "./answers.js";
import { isAlike, signsOf } from "./signs.js";

export interface Fit {
  /** Absent unless it is sure. */
  judge?: string;
  /** Those to ask the user about. None, if it is for no judge of ours. */
  possible: string[];
}

/** A program that had to be stopped this often is tried for no judge that its text does not suggest. */
const MOST_STOPS = 2;

const sure = ({ name }: { name: string }): Fit => ({ judge: name, possible: [name] });

/** Right answers decide. Without them, it is the judge whose input the program reads and whose habits it has. */
async function fitOf(source: Source, program: Program | undefined, signal: AbortSignal): Promise<Fit> {
  const signs = signsOf(source);
  let { likely, readable } = signs;
  const suggested = [...likely, ...readable];
  let stops = 0;
  // A program that never ends takes its time for each judge, so the others are tried only if none is likely.
  for (const judge of new Set([...suggested, ...(likely.length > 0 ? [] : signs.all)])) {
    if (!program || signal.aborted || (stops >= MOST_STOPS && !suggested.includes(judge))) break;
    const { isProven, answersEachCase, isStuck } = await answersFor(program, judge.name, signal);
    if (isProven) return sure(judge);
    if (isStuck) stops++;
    if (answersEachCase === undefined) continue;
    const isLeft = (each: Judge): boolean => (each === judge) === answersEachCase;
    [likely, readable] = [likely.filter(isLeft), readable.filter(isLeft)];
  }
  const [first, second] = likely;
  if (first && !second) return sure(first);
  // A function may still have the lines that its author tested it with.
  const name = first ? undefined : judgeOfFunction(codeOf(source));
  if (name) return sure({ name });
  const called = judges().filter(({ name }) => calledFunction(source, name));
  return { possible: (first ? likely : [...called, ...readable]).map(({ name }) => name) };
}

/** The judge by the text alone: `chosen` if that may be it. Undefined where only a run could tell. */
export function judgeByText(source: Source, chosen: string): string | undefined {
  if (calledFunction(source, chosen)) return chosen;
  const { likely, readable } = signsOf(source);
  const own = { problem: problemOf(chosen) as string, format: judgeFor(chosen).format };
  const isChosen = (likely.length > 0 ? likely : readable).some((judge) => isAlike(own, judge));
  return recogniseJudge(codeOf(source)) ?? (isChosen ? chosen : likely[1] ? undefined : likely[0]?.name);
}

/** For a source that comes with no judge. It is built and run only if its text leaves a doubt. */
export async function findJudge(
  source: Source,
  runner: Runner,
  { signal, onProgress }: Pick<BuildContext, "signal"> & Partial<BuildContext>,
): Promise<Fit> {
  const called = recogniseJudge(codeOf(source));
  if (called) return sure({ name: called });
  const { likely, readable, all } = signsOf(source);
  const [first = all[0] as Judge] = [...likely, ...readable];
  if (likely.length === 1 && readable.length === 1) return sure(first);
  const built = await buildSubmitted(source, first.name, runner, signal, onProgress);
  const program = "kind" in built ? undefined : built;
  try {
    const fit = await fitOf(source, program, signal);
    signal.throwIfAborted();
    return fit;
  } finally {
    program?.close();
  }
}

/** For a program that has failed on a sample of `judge`. It is empty if that seems to be its judge all the same. */
export async function findOtherJudge(
  source: Source,
  judge: string,
  program: Program | undefined,
  signal: AbortSignal,
): Promise<Pick<Report, "otherJudge" | "possibleJudges">> {
  const [name, ownMoves] = splitName(judge);
  if (ownMoves !== undefined || calledFunction(source, name)) return {};
  const chosen = { problem: problemOf(name) as string, format: judgeFor(name).format };
  const own = judges().filter((each) => isAlike(chosen, each));
  const isOwn = (found: string | undefined): boolean => own.some((each) => each.name === found);
  const [first, second] = signsOf(source).likely;
  if (!second && isOwn(first?.name)) return {};
  const fit = await fitOf(source, program, signal);
  if (isOwn(fit.judge) || signal.aborted) return {};
  return fit.judge ? { otherJudge: fit.judge } : { possibleJudges: fit.possible };
}

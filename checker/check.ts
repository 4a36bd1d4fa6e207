// The check of a source, from its text to the report: build it, judge it, and put its run on a board.

import { probesOf } from "../lib/analysis.js";
import { InputError, LimitError, splitName } from "../lib/engine.js";
import { buildSubmitted, calledFunction, missingFunction } from "./calling/submitted.js";
import { findOtherJudge } from "./finding/index.js";
import { withoutRefuted } from "./judging/advice.js";
import { type JudgeOptions, judgeProgram } from "./judging/judge.js";
import { diagnose } from "./judging/mistakes.js";
import type { SearchProgress } from "./judging/search.js";
import { withoutSlowChecks } from "./judging/unchecked.js";
import { Copies } from "./recording/copies.js";
import { caseToDraw, record, recordUnjudged } from "./recording/drawing.js";
import { withSameCause } from "./recording/same-cause.js";
import { emptyReport, type Report } from "./report.js";
import { type Preparation, type Program, type Refusal, type Runner, Unavailable } from "./runner.js";
import type { Source } from "./source.js";
import { whyNotRun, withRisks } from "./submitting/review.js";
import { withoutStrays } from "./submitting/strays.js";
import { verdictOn } from "./verdict.js";

/** The time limit of a command, whose language is not known for sure. */
const COMMAND_SECONDS = 3;

/** While the run is recorded, the verdict is known already. */
export type Progress = Preparation | SearchProgress | { phase: "recording"; report: Report };

export interface CheckOptions extends JudgeOptions {
  /** The input to draw a program on that passes, in place of the judge's first sample. */
  drawOn?: string;
  /** A text to run it on as it is, whether or not that is an input of the judge. Nothing is judged then. */
  anyInput?: string;
  onProgress?(progress: Progress): void;
}

function reportOfRefusal(refusal: Refusal, source: Source, judge: string): Report {
  if (refusal.kind === "notTried") {
    const { obstacle } = refusal;
    return { ...emptyReport(judge, "notTried"), obstacle, warnings: [{ kind: "cannotBuild" }] };
  }
  const advice = calledFunction(source, judge) ? [] : missingFunction(judge);
  return { ...emptyReport(judge, "compile"), error: refusal.error, compilerOutput: refusal.output, advice };
}

/**
 * `judge` names a judge or a problem. If the signal aborts, the report is of the inputs tried until then, and
 * before the first of them this rejects. So it does if the language is `Unavailable`, or the input unreadable.
 */
export async function check(
  given: Source,
  judge: string,
  runner: Runner,
  options: CheckOptions,
): Promise<Report> {
  const { signal, onProgress, input, drawOn, anyInput } = options;
  const source = withoutStrays(given);
  const hindrance = whyNotRun(source);
  if (hindrance) return { ...emptyReport(judge, "notTried"), advice: [hindrance] };
  const copies = new Copies(source, judge, runner, signal);
  // A single input waits for this work, so there it is only the build.
  const isSearch = (input ?? anyInput) === undefined;
  const otherWork = runner.isParallel ? copies.prepare(isSearch ? probesOf(judge) : []) : undefined;
  let program: Program | undefined;
  let report: Report | undefined;
  try {
    const built = await buildSubmitted(source, judge, runner, signal, onProgress);
    if ("kind" in built) {
      // A function has no `main`, whichever problem it is for.
      const lacksMain = built.kind === "compile" && built.error.line === undefined;
      const other = lacksMain ? await findOtherJudge(source, judge, undefined, signal) : {};
      return { ...reportOfRefusal(built, source, judge), ...other };
    }
    const buildPlain = () => buildSubmitted(source, judge, runner, signal, onProgress, false);
    program = built.hasChecks ? withoutSlowChecks(built, buildPlain) : built;
    if (anyInput !== undefined) {
      return {
        ...emptyReport(judge, "notTried"),
        ...(await recordUnjudged(anyInput, program, copies, signal)),
      };
    }

    const verdict = await verdictOn(source, judge, { program, probed: built }, { ...options, otherWork });
    report = withRisks(verdict, given, program);
    if (report.otherJudge || report.verdict === "notTried" || signal.aborted) return report;

    onProgress?.({ phase: "recording", report });
    const judged = program;
    const recorded = await withSameCause(report, async (each) => ({
      ...each,
      ...(await record(each, caseToDraw(each, input, drawOn), judged, copies, signal)),
    }));
    return withoutRefuted(recorded);
  } catch (error) {
    if (report) return { ...report, isUndrawn: !signal.aborted };
    const isOfInput = input !== undefined && (error instanceof InputError || error instanceof LimitError);
    if (isOfInput || error instanceof Unavailable || signal.aborted) throw error;
    return { ...emptyReport(judge, "notTried"), advice: [{ kind: "ownFailure", message: String(error) }] };
  } finally {
    program?.close();
    await copies.close();
  }
}

/** Judges a program that the user has built. With no source to record, known mistakes explain a wrong answer. */
export async function checkCommand(program: Program, judge: string, options: CheckOptions): Promise<Report> {
  const limits = { seconds: COMMAND_SECONDS, wantsEvidence: true };
  const { report, result } = await judgeProgram(program, judge, options, limits);
  // The known mistakes are those of the problem's own moves.
  const failure = splitName(judge)[1] === undefined ? result.failure : undefined;
  return { ...report, diagnosis: failure && (await diagnose(judge, failure, result.evidence)) };
}

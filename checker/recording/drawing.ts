// Records the run of a judged program on one case, and puts that on the board.

import { probesOf, Reader, slowProbeOf } from "../../lib/analysis.js";
import { type Failure, type Reading, withBoards } from "../../lib/engine.js";
import { sampleOf } from "../judging/attempt.js";
import type { DrawnCase, RecordedRun, Report } from "../report.js";
import type { Program, Run } from "../runner.js";
import { type Copies, type Copy, isAlike, outputOf, runOn } from "./copies.js";
import { isCut, logOf } from "./copy/log.js";

/** What a report gains from the run. */
type Recorded = Pick<Report, "run" | "drawing" | "because" | "shows" | "paths" | "isUndrawn" | "isFormula">;

/** `chosen` is the one input that the program was run on, and `drawOn` the one to show a right program on. */
export function caseToDraw(
  { judge, counterexample, advice }: Report,
  chosen?: string,
  drawOn?: string,
): DrawnCase {
  const caseIndex = counterexample?.caseIndex ?? 0;
  const own = counterexample ? chosen : (chosen ?? drawOn);
  if (own !== undefined) return { kind: "chosen", input: own, caseIndex };
  if (!counterexample) return { kind: "sample", input: sampleOf(judge).text, caseIndex };
  const endless = advice.find((each) => each.kind === "endlessLoop")?.input;
  if (endless !== undefined && endless !== counterexample.input)
    return { kind: "small", input: endless, caseIndex: 0 };
  if (advice.some(({ kind }) => kind === "calls"))
    return { kind: "small", input: slowProbeOf(judge), caseIndex: 0 };
  return { kind: "counterexample", input: counterexample.input, caseIndex };
}

/** Lets the page handle input and paint between two pieces of work. */
function pause(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve));
}

/** The program's own run on the case alone, unless it goes wrong only after an earlier one. */
async function plainRun(
  { judge, counterexample, advice }: Report,
  { input, caseIndex, kind }: DrawnCase,
  program: Program,
  signal: AbortSignal,
): Promise<{ text: string; plain: Run; isOneCase: boolean }> {
  const alone = withBoards(judge, input, (boards) => {
    const board = boards.length > 1 ? boards[caseIndex] : undefined;
    return board && { text: board.text, answer: String(board.answer().atOnce()) };
  });
  const text = alone?.text ?? input;
  const ending = counterexample?.ending;
  if (ending?.kind === "timeout" && (kind !== "small" || advice.some((each) => each.kind === "endlessLoop")))
    return { text, plain: { ending, stdout: "", stderr: "", seconds: 0 }, isOneCase: true };
  const plain = await runOn(program, text, signal);
  if (counterexample && kind !== "small" && outputOf(plain)?.trim() === alone?.answer && alone)
    return { text: input, plain: await runOn(program, input, signal), isOneCase: false };
  return { text, plain, isOneCase: true };
}

/** Runs the copy on small boards, and reads it from those. */
async function read(
  judge: string,
  copy: Copy,
  reader: Reader,
  signal: AbortSignal,
): Promise<Reading | undefined> {
  const inputs = probesOf(judge);
  for (let input = inputs.shift(); input !== undefined; input = inputs.shift()) {
    const run = await copy.run(input);
    if (signal.aborted) return undefined;
    const log = logOf(run);
    const isFull = isCut(log);
    withBoards(judge, input, ([board]) => board && reader.addProbe(board, { log, output: outputOf(run) }));
    if (run.ending.kind === "timeout" || (isFull && run.ending.kind !== "normal")) break;
    if (!isFull || inputs.length === 0) continue;
    // A run that fills the log is slow, so there is only one more, and only if that is needed.
    await pause();
    const reading = reader.read();
    if (!reading?.isGuess) return reading;
    inputs.splice(0, inputs.length - 1);
  }
  await pause();
  return reader.read();
}

/** How the run fails, unless it does not. */
function failureOf({ verdict, error, isCalled = false }: Report, run: RecordedRun): Failure | undefined {
  const { ending, output = "", kind } = run;
  if (verdict === "passed") return undefined;
  if (verdict === "memory") return { kind: "memory" };
  if (verdict === "timeout" || kind === "small" || ending.kind === "flood") return { kind: "slow" };
  if (ending.kind === "crash") return { kind: "crash", line: (ending.error ?? error)?.line };
  return ending.kind === "normal" ? { kind: "wrong", output, isCalled } : undefined;
}

/** The causes of a wrong answer that needs an earlier case. The run is of several, so it has no board. */
function explainKeptState({ judge, isCalled = false }: Report, run: RecordedRun): Recorded {
  const { caseIndex, input } = run;
  const failure = { kind: "keptState", caseIndex, isCalled } as const;
  const reader = new Reader(run.syntax);
  try {
    const examined = withBoards(
      judge,
      input,
      ([board]) => board && reader.examine(board, run, undefined, failure),
    );
    return { because: examined?.because };
  } finally {
    reader.free();
  }
}

/** `text` is the one case that `run` is on. */
async function draw(
  report: Report,
  copy: Copy,
  run: RecordedRun,
  text: string,
  signal: AbortSignal,
): Promise<Recorded> {
  const { judge } = report;
  const reader = new Reader(copy.syntax);
  try {
    const reading = await read(judge, copy, reader, signal);
    if (signal.aborted) return {};
    await pause();
    const failure = failureOf(report, run);
    const examined = withBoards(
      judge,
      text,
      ([board]) => board && reader.examine(board, run, reading, failure),
    );
    const { because, shows, paths } = examined ?? {};
    if (!reading || !examined?.recording) {
      const isUndrawn = !reading || reading.isGuess;
      return { because, shows, paths, isUndrawn, isFormula: isUndrawn && reader.isFormula() };
    }
    const { kind, input, caseIndex } = run;
    const { recording, lineSteps } = examined;
    return { because, shows, paths, drawing: { kind, input, caseIndex, reading, recording, lineSteps } };
  } finally {
    reader.free();
  }
}

/** The run of the first copy that does on `text` what the program did in `plain`. */
async function logOn(
  drawn: DrawnCase,
  { text, plain }: { text: string; plain: Run },
  copies: Copies,
  signal: AbortSignal,
): Promise<{ run: RecordedRun; copy: Copy } | undefined> {
  for await (const copy of copies) {
    const logged = await copy.run(text);
    const log = logOf(logged, plain);
    if (signal.aborted || !logged.log || !isAlike(plain, logged, log)) continue;
    const source = copies.source.text.replace(/\r\n?/g, "\n");
    const own = logged.ending.kind === "normal" ? logged : plain;
    return {
      run: { ...drawn, source, syntax: copy.syntax, log, output: outputOf(own), ending: own.ending },
      copy,
    };
  }
  return undefined;
}

/** The run stands whatever fails after it. */
export async function record(
  report: Report,
  drawn: DrawnCase,
  program: Program,
  copies: Copies,
  signal: AbortSignal,
): Promise<Recorded> {
  const own = await plainRun(report, drawn, program, signal);
  const { run, copy } = (await logOn(drawn, own, copies, signal)) ?? {};
  if (!run || !copy) return { isUndrawn: !signal.aborted };
  if (!own.isOneCase) return { run, ...explainKeptState(report, run) };
  return {
    run,
    ...(await draw(report, copy, run, own.text, signal).catch(() => ({ isUndrawn: true }))),
  };
}

/** Runs a program on a text that may be no input of its judge. */
export async function recordUnjudged(
  text: string,
  program: Program,
  copies: Copies,
  signal: AbortSignal,
): Promise<Pick<Report, "run" | "unjudged">> {
  const plain = await runOn(program, text, signal);
  const logged = await logOn({ kind: "chosen", input: text, caseIndex: 0 }, { text, plain }, copies, signal);
  return { unjudged: plain, run: logged?.run };
}

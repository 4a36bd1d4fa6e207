// A source as its judge would run it. To the rest of the code, every solution then prints its answer.

import { argumentsOf, withBoards } from "../../lib/engine.js";
import { codeOf, LANGUAGES } from "../languages/index.js";
import type { Advice } from "../report.js";
import type { BuildContext, Execute, Program, Refusal, Run, Runner } from "../runner.js";
import type { Risk, Source } from "../source.js";
import { endingOnJudge, rulesOf } from "../submitting/endings.js";
import { offerInputFiles } from "../submitting/input-files.js";
import { withOwnError, withOwnLines } from "./own-lines.js";
import { hasFunction, recogniseJudge, type Signature, signatureOf, spelling } from "./signatures.js";

/** A driver prints each result between two of these. */
const MARK = "\x1f";
const RESULT = new RegExp(`${MARK}([^${MARK}]*)${MARK}`, "g");

/** The function that the judge calls, if the source has it. */
export function calledFunction(source: Source, judge: string): Signature | undefined {
  const signature = signatureOf(judge);
  return signature && hasFunction(codeOf(source), signature) ? signature : undefined;
}

/** The judge whose function the source has, unless it has that of `chosen`. */
export function ownJudgeOf(source: Source, chosen: string): string | undefined {
  return calledFunction(source, chosen) ? undefined : recogniseJudge(codeOf(source));
}

/** For a source that lacks the function which its judge calls. */
export function missingFunction(judge: string): Advice[] {
  const signature = signatureOf(judge);
  return signature ? [{ kind: "noFunction", call: spelling(signature) }] : [];
}

/** The numbers that a driver reads for these cases. Each array follows its length. */
function argumentNumbers(cases: string[]): string {
  const values = cases.flatMap(argumentsOf) as (number | number[][])[];
  const numbers = values.flatMap((value) =>
    Array.isArray(value) ? [value.length, ...value.flatMap((row) => [row.length, ...row])] : value,
  );
  return `${cases.length} ${numbers.join(" ")}\n`;
}

/** Has a whole program take the judge's text, and give the function's results as its output. */
function asFunction(run: Execute, source: Source, judge: string): Execute {
  return async (input, limit, signal) => {
    const cases = withBoards(judge, input, (boards) => boards.map(({ text }) => text));
    const all: Run = { ending: { kind: "normal" }, stdout: "", stderr: "", seconds: 0 };
    const results: string[] = [];
    for (const together of signatureOf(judge)?.isMethod ? [cases] : cases.map((text) => [text])) {
      const { ending, stdout, stderr, log, seconds } = await run(argumentNumbers(together), limit, signal);
      for (const [, result = ""] of stdout.matchAll(RESULT)) results.push(result);
      all.ending = withOwnError(ending, source);
      const own = stderr.slice(stderr.indexOf(MARK) + 1);
      all.stderr += (ending.kind === "crash" ? withOwnLines(own, source) : own) + stdout.replace(RESULT, "");
      all.log ??= log;
      all.seconds = Math.max(all.seconds, seconds);
      if (ending.kind !== "normal") break;
    }
    return { ...all, stdout: results.join("\n") };
  };
}

/** A source without the judge's function is built as it is, and gets the input on stdin. */
export async function buildSubmitted(
  source: Source,
  judge: string,
  runner: Runner,
  signal: AbortSignal,
  onProgress: BuildContext["onProgress"] = () => {},
  wantsChecks = true,
): Promise<Program | Refusal> {
  const { language } = source;
  const signature = calledFunction(source, judge);
  const { driver, withChecks, takeNotes } = LANGUAGES[language];
  const rules = rulesOf(judge, language);
  const checked = (wantsChecks && withChecks?.(source.text, signature?.isMethod ?? false)) || source.text;
  const hasChecks = checked !== source.text;
  const text = signature ? driver.add(checked, codeOf(source), signature) : checked;
  const built = await runner.build(
    { ...source, text },
    { signal, onProgress, maxMegabytes: rules.memory?.max },
  );
  // No error may be of our own making.
  if ("kind" in built && hasChecks) return buildSubmitted(source, judge, runner, signal, onProgress, false);
  if ("kind" in built) return signature ? withOwnError(built, source) : built;

  const risks: Risk[] = [];
  const adapt = (execute: Execute): Execute => {
    const judged: Execute = async (...args) => {
      const plain = await execute(...args);
      const { run, risks: noted } = takeNotes?.(plain) ?? { run: plain, risks: [] };
      risks.push(
        ...noted.filter((risk) => !risks.some(({ line, code }) => line === risk.line && code === risk.code)),
      );
      return { ...run, ending: endingOnJudge(run, rules) };
    };
    return signature ? asFunction(judged, source, judge) : judged;
  };
  const program: Program = {
    ...built,
    hasChecks,
    language,
    risks,
    isCalled: signature !== undefined,
    sharesProcess: signature?.isMethod,
    run: adapt(built.run),
    runQuickly: built.runQuickly && adapt(built.runQuickly),
    close: () => built.close(),
  };
  await offerInputFiles(program, source, judge, signal).catch((error) => {
    program.close();
    throw error;
  });
  return program;
}

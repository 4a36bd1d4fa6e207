// Right programs get one slip each. All that their causes say is checked against the log and the rules.

import assert from "node:assert/strict";
import { test } from "node:test";
import { IS_EXHAUSTIVE } from "../exhaustive.js";
import { checkEffect } from "./causes/effects.js";
import { checkFact, Log } from "./causes/facts.js";
import { readProgram } from "./reading/execute.js";
import { mutantsOf } from "./reading/mutants.js";
import { PRELUDES, PROGRAMS } from "./reading/programs.js";
import { randomInput, rulesOf, seeded } from "./reading/rules.js";
import { STYLES } from "./reading/styles.js";
import { load } from "./source.js";

const { describeCauses } = await load("checker/words/because");

const MUTANTS = Number(process.env.PATHTALLY_SLIPS ?? (IS_EXHAUSTIVE ? 10 : 1));
const INPUTS = 10;

function failureOf({ log, output }, answer) {
  if (log.includes("\nx\n")) return { kind: "slow" };
  if (output === undefined) return { kind: "crash" };
  return output === `${answer}\n` ? undefined : { kind: "wrong", output, isCalled: false };
}

/** The causes on the shortest of `inputs` that the program fails on. */
function explain(problem, source, inputs) {
  const program = readProgram(problem, source);
  for (const input of program ? inputs : []) {
    const run = { ...program.run(input), syntax: program.syntax, source };
    const failure = failureOf(run, rulesOf(problem, input).answer);
    if (!failure) continue;
    const { because = [], recording } = program.examine(run, program.reading, failure) ?? {};
    return { judge: problem, because, run, drawing: recording && { recording } };
  }
  return undefined;
}

function falsehoodsOf(report) {
  const { judge, because, run } = report;
  const log = new Log(run);
  const [english, korean] = ["en", "ko"].map((language) => describeCauses(report, language));
  return because.flatMap((cause, at) => {
    try {
      checkFact(log, run.source, cause, english[at].text);
      checkEffect(rulesOf(judge, run.input), cause);
      assert.match(korean[at].text, /니다.*\.$/);
      return [];
    } catch ({ message }) {
      return [`${run.source}\n${run.input}${cause.line}: ${english[at].text}\n${message}`];
    }
  });
}

test("no cause is false, and most slips are found on their own line", (context) => {
  const below = seeded(22);
  const falsehoods = [];
  const ranks = [];
  for (const { problem = "grid", source: own } of [...PROGRAMS, ...STYLES]) {
    const prelude = `${PRELUDES[problem]}\n`;
    const rightLines = (prelude + own).split("\n");
    const mutants = mutantsOf(own);
    const inputs = Array.from({ length: INPUTS }, () => randomInput(problem, below));
    inputs.sort((one, other) => one.length - other.length);
    for (let tried = 0; tried < MUTANTS && mutants.length > 0; tried++) {
      const source = prelude + mutants.splice(below(mutants.length), 1)[0];
      const report = explain(problem, source, inputs);
      if (!report) continue;
      falsehoods.push(...falsehoodsOf(report));
      const line = source.split("\n").findIndex((text, at) => text !== rightLines[at]) + 1;
      ranks.push(report.because.findIndex((cause) => cause.line === line));
    }
  }
  const [first, found] = [
    ranks.filter((rank) => rank === 0).length,
    ranks.filter((rank) => rank >= 0).length,
  ];
  context.diagnostic(
    `of ${ranks.length} failing mutants, ${found} have the slip's line, and ${first} have it first`,
  );
  assert.equal(falsehoods.length, 0, falsehoods.join("\n\n"));
  assert.ok(ranks.length >= 20 && found >= 0.6 * ranks.length && first >= 0.4 * ranks.length);
});

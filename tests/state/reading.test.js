// Real programs, each with one slip, are recorded and read. Every fault is checked against the rules.

import assert from "node:assert/strict";
import { test } from "node:test";
import { IS_EXHAUSTIVE } from "../exhaustive.js";
import { checkFault } from "./reading/check.js";
import { readProgram } from "./reading/execute.js";
import { mutantsOf } from "./reading/mutants.js";
import { PRELUDES, PROGRAMS } from "./reading/programs.js";
import { randomInput, rulesOf, seeded } from "./reading/rules.js";
import { load } from "./source.js";

const { withBoards } = await load("lib/board");
const { readTable } = await load("lib/reading");

const SAMPLE = IS_EXHAUSTIVE ? 12 : 2;
/** `PATHTALLY_MUTANTS=all` tries every mutant, which takes minutes. */
const MUTANTS = process.env.PATHTALLY_MUTANTS === "all" ? Infinity : SAMPLE;
const INPUTS = 12;

const onBoard = (problem, input, use) => withBoards(problem, input, ([board]) => use(board));
const read = (problem, source) => readProgram(problem, `${PRELUDES[problem]}\n${source}`);

for (const { name, problem, source, meaning, isBackward = false } of PROGRAMS) {
  test(`${problem}: ${name} is read, and its steps are right`, () => {
    const { probes, reading, record } = read(problem, source);
    assert.deepEqual([reading.meaning, reading.isBackward, reading.isGuess], [meaning, isBackward, false]);
    for (const run of probes) {
      assert.equal(run.output, `${rulesOf(problem, run.input).answer}\n`);
      assert.equal(record(run).fault, undefined);
      if (run.output === "0\n") continue;
      assert.equal(record({ ...run, output: "-7" }).fault.kind, "wrongAnswer");
    }
  });
}

test("no mutant gets a false fault, and three in four wrong answers get a true one", (context) => {
  const below = seeded(1520);
  const falseFaults = [];
  let wrong = 0;
  let blamed = 0;
  for (const program of PROGRAMS) {
    const { problem } = program;
    const mutants = mutantsOf(program.source);
    const inputs = [...new Set(Array.from({ length: INPUTS }, () => randomInput(problem, below)))];
    for (let tried = 0; tried < MUTANTS && mutants.length > 0; tried++) {
      const [source] = mutants.splice(below(mutants.length), 1);
      const mutant = read(problem, source);
      if (!mutant) continue;
      const faults = [];
      for (const run of [...inputs.map(mutant.run), ...mutant.probes]) {
        const rules = rulesOf(problem, run.input);
        const recording = mutant.record(run);
        if (run.output !== undefined && run.output !== `${rules.answer}\n`) faults.push(recording?.fault);
        if (!recording?.fault) continue;
        try {
          checkFault(program, mutant.syntax, rules, run, recording);
        } catch ({ message }) {
          falseFaults.push(`${source}\n${run.input}${JSON.stringify(recording.fault)}: ${message}`);
        }
      }
      wrong += Number(faults.length > 0);
      blamed += Number(faults[0] !== undefined);
    }
  }
  context.diagnostic(`${blamed} of ${wrong} wrong mutants have a fault on their first wrong answer`);
  assert.equal(falseFaults.length, 0, falseFaults.join("\n\n"));
  // The sample has too few to tell the share.
  assert.ok(IS_EXHAUSTIVE ? wrong >= 50 && blamed >= 0.75 * wrong : blamed >= 10, `${blamed} of ${wrong}`);
});

test("a printed table gives its first wrong cell as plain data", () => {
  const { reading, recording } = onBoard("downhill", "2 3\n9 7 8\n6 2 1", (board) =>
    readTable(board, "1 0 -1\n1 1 1"),
  );
  assert.equal(reading.meaning, "toGoal");
  assert.deepEqual(JSON.parse(JSON.stringify(recording)), recording);
  const { state, expected, actual, lacks } = recording.fault;
  assert.deepEqual(
    { state, expected, actual, lacks },
    { state: [0, 1], expected: "1", actual: "0", lacks: [1, 1] },
  );
});

test("a reading that is no reading is refused, and the core goes on", () => {
  const { run, record } = read("downhill", PROGRAMS[0].source);
  assert.throws(() => record(run("1 1\n5"), { style: "calls" }), /missing field/);
  assert.equal(record(run("1 1\n5")).steps.length, 3);
});

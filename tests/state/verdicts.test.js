// Students' programs, through the native runner. tests/browser/programs.spec.js gives them to the page.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { describe, test } from "node:test";
import { IS_EXHAUSTIVE } from "../exhaustive.js";
import { BOARD, NODE_CALLS } from "../programs/node-calls.js";
import { FAULTY, FAULTY_LINE, SOUND } from "../programs/unchecked-cpp.js";
import { programsFor } from "../programs/verdicts.js";
import { load } from "./source.js";

const { check, describeReport, languageOfFile } = await load("checker/index");
const { nativeRunner } = await load("checker/runners/native/index");

/** Stops at the verdict, and so builds no copy to record. */
function checkForVerdict(source, judge, options) {
  const stop = new AbortController();
  const onProgress = ({ phase }) => phase === "recording" && stop.abort();
  return check(source, judge, { build: nativeRunner.build }, { ...options, signal: stop.signal, onProgress });
}

const checkWhole = (source, judge) =>
  check(source, judge, nativeRunner, { signal: new AbortController().signal });
const verdictOn = (input, language, text) =>
  checkForVerdict({ language, text }, "pipe", { input, seconds: 60 });

describe("a student's program gets its verdict, and a line to change", () => {
  for (const { name, judge, path, verdicts, bugLines, beforeSubmitting } of programsFor("native")) {
    test(name, async () => {
      const source = {
        text: readFileSync(path, "utf8"),
        language: languageOfFile(path),
        fileName: basename(path),
      };
      const report = await (bugLines.length > 0 || IS_EXHAUSTIVE ? checkWhole : checkForVerdict)(
        source,
        judge,
      );
      const words = describeReport(report, "en");
      const said = JSON.stringify(words);
      assert.ok(verdicts.includes(report.verdict), said);
      const risks = (report.beforeSubmitting ?? []).map(({ code, line }) => ({ code, line }));
      assert.deepEqual(risks, beforeSubmitting, said);
      assert.equal(words.title === "Right, but not ready to submit", risks.length > 0, said);
      const lines = report.because?.map(({ line }) => line) ?? [];
      if (report.verdict === "notTried") assert.match(said, /Line \d+: /);
      else if (["passed", "compile"].includes(report.verdict)) assert.deepEqual(lines, []);
      else if (bugLines.length > 0)
        assert.ok(
          lines.some((line) => bugLines.includes(line)),
          `lines ${lines}`,
        );
    });
  }
});

describe("a call of Node's gets the verdict that the page is held to", () => {
  for (const [source, verdict] of NODE_CALLS) {
    test(source.split("\n").at(-1), async () => {
      assert.equal((await verdictOn(BOARD, "javascript", source)).verdict, verdict);
    });
  }
});

describe("C++ does not go on by luck", () => {
  for (const [source, message] of FAULTY) {
    test(source.split("\n")[FAULTY_LINE - 1].trim(), async () => {
      const { verdict, error } = await verdictOn(BOARD, "cpp", source);
      assert.deepEqual([verdict, error.line], ["crash", FAULTY_LINE]);
      assert.match(error.message, new RegExp(message));
    });
  }

  test("and what is sound is not accused", async () => {
    for (const source of SOUND) assert.equal((await verdictOn(BOARD, "cpp", source)).verdict, "passed");
    const { error } = await verdictOn(`4\n${"0 0 0 0\n".repeat(4)}`, "cpp", SOUND[0]);
    assert.match(error.message, /index 4 is out of bounds/);
  });
});

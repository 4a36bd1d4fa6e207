// Students' programs, through the native runner. Two files share them, so that both cores work.
// tests/browser/programs.spec.js gives them to the page.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { test } from "node:test";
import { IS_EXHAUSTIVE } from "../exhaustive.js";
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
export const verdictOn = (input, language, text) =>
  checkForVerdict({ language, text }, "pipe", { input, seconds: 60 });

export function testPrograms(isIncluded) {
  for (const { name, judge, path, verdicts, bugLines, beforeSubmitting } of programsFor("native")) {
    if (!isIncluded(name)) continue;
    test(`gets its verdict, and a line to change: ${name}`, async () => {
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
}

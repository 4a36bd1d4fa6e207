// Which judge a program is for, whether or not it is right.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { IF_EXHAUSTIVE } from "../exhaustive.js";
import { ADDS_ONE, EXTENSIONS, solution } from "../programs/downhill/edits.js";
import { programsFor } from "../programs/verdicts.js";
import { load } from "./source.js";

const { check, describeReport, findJudge, languageOfFile } = await load("checker/index");
const { nativeRunner } = await load("checker/runners/native/index");

const OPTIONS = { signal: new AbortController().signal, tries: 0 };
const python = (text, fileName) => ({ language: "python", text, fileName });
const SQUARE = "n = int(input())\na = [list(map(int, input().split())) for _ in range(n)]\n";
const RECTANGLE = SQUARE.replace("n = int(input())", "n, m = map(int, input().split())");

for (const { name, judge, path } of programsFor("terminal")) {
  // Only its limits tell 17069 from 17070.
  const expected = judge.replace("17069", "17070");
  const isBuilt = /-(1707|1706|1890|5069).*\.(java|cpp)$/.test(name);
  test(`with no judge given: ${name}`, isBuilt ? IF_EXHAUSTIVE : {}, async () => {
    const text = readFileSync(path, "utf8");
    const found = await findJudge({ text, language: languageOfFile(path) }, nativeRunner, OPTIONS);
    assert.deepEqual(found, { judge: expected, possible: [expected] });
  });
}

test("a source that leaves no doubt is not even built", async () => {
  for (const extension of EXTENSIONS) {
    const source = { text: solution(extension, ADDS_ONE), language: languageOfFile(`a.${extension}`) };
    assert.equal((await findJudge(source, {}, OPTIONS)).judge, "boj-1520", extension);
  }
});

test("a program that never ends is not tried for every judge", async (t) => {
  const run = t.mock.fn(async () => ({ ending: { kind: "timeout" }, stdout: "", stderr: "", seconds: 1 }));
  const runner = { build: async () => ({ run, close() {} }) };
  assert.deepEqual(await findJudge(python("while True: pass"), runner, OPTIONS), { possible: [] });
  assert.equal(run.mock.callCount(), 2);
});

test("a number in the file's name tells judges apart that nothing else does", async () => {
  const text = `${SQUARE}print(a[0][0])`;
  const fitOf = (fileName) => findJudge(python(text, fileName), nativeRunner, OPTIONS);
  assert.deepEqual(await fitOf("a.py"), { possible: ["boj-17070", "boj-1890"] });
  assert.equal((await fitOf("BOJ_17069.py")).judge, "boj-17069");
});

test("a check tells of another judge, of a doubt, or that there is none", async () => {
  for (const [judge, text, otherJudge, possibleJudges, said] of [
    [
      "pipe",
      `${RECTANGLE}i = j = 0\nprint(int(a[i][j] > a[i][j + 1]))`,
      "boj-1520",
      undefined,
      /of BOJ 1520/,
    ],
    ["downhill", `${RECTANGLE}i = j = 0\nprint(int(a[i][j] > a[i][j + 1]))`, undefined, undefined, /^$/],
    [
      "pipe",
      `${RECTANGLE}a[1][1] = max(a[0][1], a[1][0])\nprint(a[1][1])`,
      "boj-11048",
      undefined,
      /of BOJ 11048/,
    ],
    ["pipe", `${RECTANGLE}print(a[1][1])`, undefined, ["boj-1520"], /cannot tell/],
    ["pipe", "def solution(rows):\n  return 1", undefined, ["programmers-43105"], /cannot tell/],
    ["pipe", "def minFallingPathSum(grid):\n  return 1", undefined, ["leetcode-931"], /cannot tell/],
    [
      "pipe",
      "a, b = map(int, input().split())\nprint(a + b)",
      undefined,
      [],
      /not look like a solution of any/,
    ],
    ["pipe", "def solution(m, n, p):\n  return 1", undefined, ["programmers-42898"], /cannot tell/],
  ]) {
    const report = await check(python(text), judge, nativeRunner, OPTIONS);
    assert.deepEqual([report.otherJudge, report.possibleJudges], [otherJudge, possibleJudges], text);
    assert.match(describeReport(report, "en").fit, said);
  }
});

// Judges and moves in the API and the command, and solutions that are functions.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { describe, test } from "node:test";
import { fileURLToPath } from "node:url";
import { InputError, init, parse } from "../../dist/index.js";
import {
  CLIMB_JAVA,
  KEEPING_MEMO,
  PUDDLES_PYTHON,
  SIZE_JAVASCRIPT,
  WALLS_CPP,
} from "../programs/functions.js";
import { check, lineOf, PATIENT, save } from "./checking.js";

await init();

const COMMAND = fileURLToPath(new URL("../../dist/cli.js", import.meta.url));
const count = (input, ...args) =>
  spawnSync(process.execPath, [COMMAND, "count", ...args], { input, encoding: "utf8", env: { LC_ALL: "C" } });

function binomial(n, k) {
  let value = 1n;
  for (let step = 1n; step <= k; step++) value = (value * (n - k + step)) / step;
  return value;
}

test("the count is exact, and the answer is the judge's", () => {
  const [school] = parse("programmers-42898", "100 100 [[]]");
  assert.deepEqual([school.problem, school.judge], ["grid", "programmers-42898"]);
  assert.equal(school.count(), binomial(198n, 99n));
  assert.equal(school.answer(), binomial(198n, 99n) % 1_000_000_007n);
  assert.equal(count("100 100 []", "programmers-42898").stdout, `${school.answer()}\n`);
  const [plain] = parse("grid", `100 100\n${`${".".repeat(100)}\n`.repeat(100)}`);
  assert.deepEqual([plain.judge, plain.answer()], [undefined, school.count()]);
});

test("another order of moves changes the steps and not the count", () => {
  const text = "2 2\n4 3\n2 1";
  const [board] = parse("downhill", text, { moves: "0,1 1,0 0,-1 -1,0" });
  assert.deepEqual([board.count(), board.moves[0], board.trace("dfs").seek(1).state], [2n, [0, 1], [0, 1]]);
  assert.deepEqual(parse("downhill", text)[0].trace("dfs").seek(1).state, [1, 0]);
});

test("a grid takes any forward moves, and other moves are refused by their cause", () => {
  const text = "3 3\n000\n000\n000";
  assert.equal(count(text, "grid", "--moves", "0,1 1,0 1,1").stdout, "13\n");
  for (const [name, moves, code] of [
    ["grid", "0,1 -1,0", "badMove"],
    ["grid", "0,1 0,1", "repeatedMove"],
    ["grid", "right", "movesText"],
    ["grid", [], "moveCount"],
    ["climb", "0,1 1,0", "moveOrder"],
  ]) {
    const board = name === "grid" ? text : "1 2\n1 2";
    assert.throws(
      () => parse(name, board, { moves }),
      (error) => error instanceof InputError && error.code === code,
      code,
    );
  }
  assert.equal(count(text, "grid", "--moves", "0,0").status, 2);
});

test("the command names the judge that an input belongs to", () => {
  const { stderr } = count("obstacleGrid = [[0,0,0],[0,1,0],[0,0,0]]", "pipe");
  assert.match(stderr, /leetcode-63/);
});

describe("a function is called as its judge calls it", { concurrency: 2 }, () => {
  for (const [name, file, source] of [
    ["grid", "solution.py", PUDDLES_PYTHON],
    ["leetcode-62", "paths.js", SIZE_JAVASCRIPT],
    ["leetcode-63", "walls.cpp", WALLS_CPP],
    ["climb", "Solution.java", CLIMB_JAVA],
  ]) {
    test(`${file} passes, and is drawn`, async () => {
      const { stdout, stderr } = await check(name, save(file, source), ...PATIENT, "--json");
      const { verdict, drawn } = JSON.parse(stdout);
      assert.deepEqual([verdict, drawn], ["passed", true], stderr);
    });
  }

  test("swapped puddles are found, although the sample hides them", async () => {
    const source = PUDDLES_PYTHON.replace("[col, row] in", "[row, col] in");
    const { code, stdout, stderr } = await check("programmers-42898", save("a.py", source), ...PATIENT);
    assert.equal(code, 1);
    assert.match(stderr, new RegExp(`expected: ${parse("programmers-42898", stdout)[0].answer()}\n`));
    assert.match(stderr, /Line \d+: .*\[row, col\] in/);
  });

  test("a modulus that is left out is found", async () => {
    const source = PUDDLES_PYTHON.replace(" % 1000000007", "");
    const { stdout } = await check("programmers-42898", save("a.py", source), ...PATIENT, "--json");
    const { input, expected, actual } = JSON.parse(stdout);
    const [board] = parse("programmers-42898", input);
    assert.deepEqual([expected, actual], [String(board.answer()), String(board.count())]);
  });

  for (const [file, source, said] of [
    [
      "a.cpp",
      "class Solution {\n  int uniquePaths(int m, int n) { return k; }\n};\n",
      /2 \| +int uniquePaths/,
    ],
    [
      "a.java",
      "class Solution { private int uniquePaths(int m, int n) { return 1; } }\n",
      /a\.java: error: .*private/,
    ],
    ["a.js", "var uniquePaths = (m, n) => { let m; };\n", /a\.js:1\n {2}SyntaxError/],
  ]) {
    test(`a compiler's output has nothing of the driver: ${file}`, async () => {
      const { stderr } = await check("leetcode-62", save(file, source));
      assert.match(stderr, said);
      assert.doesNotMatch(stderr, /pathtally_|import java|Object answer|console\.|a\.\w+:([4-9]|\d\d)/);
    });
  }

  test("a crash has the line that the user knows", async () => {
    const source = PUDDLES_PYTHON.replace("ways[n][m]", "ways[m][n]");
    const { stderr } = await check("programmers-42898", save("a.py", source), ...PATIENT);
    assert.match(stderr, new RegExp(`Crash.*Line ${lineOf(source, "ways[m][n]")}\\b`, "s"));
  });
});

describe("LeetCode calls all cases in one process", { concurrency: 2 }, () => {
  const checkPaths = (extension, source, ...flags) =>
    check("leetcode-62", save(`a.${extension}`, source), ...PATIENT, "--json", ...flags);

  for (const [extension, source] of Object.entries(KEEPING_MEMO)) {
    test(`a memo that is kept fails on two cases: .${extension}`, async () => {
      const { stdout, stderr } = await checkPaths(extension, source);
      const { verdict, input, expected, actual, link } = JSON.parse(stdout);
      assert.deepEqual(
        [verdict, input, expected, actual],
        ["wrong", "m = 3, n = 7\nm = 3, n = 2\n", "28 3", "28 28"],
      );
      assert.match(link, /&case=2&/);
      assert.match(stderr, /right when it is run alone/);
    });
  }

  test("a memo in a field is new for each case", async () => {
    for (const [extension, source] of [
      ["cpp", KEEPING_MEMO.cpp.replace(/(.*\n)(.*\n)/, "$2$1")],
      ["java", KEEPING_MEMO.java.replace("static ", "")],
    ])
      assert.equal((await checkPaths(extension, source)).code, 0, extension);
  });

  test("what takes three calls to go wrong gets three cases", async () => {
    const source = `let calls = 0;\n${SIZE_JAVASCRIPT.replace("return from", "if (++calls > 2) null.x; return from")}`;
    const { verdict, input } = JSON.parse((await checkPaths("js", source)).stdout);
    assert.deepEqual([verdict, parse("leetcode-62", input).length], ["crash", 3]);
  });

  test("--board repeats such a failure, but Programmers starts afresh", async () => {
    const sizes = save("board.txt", "3\n7\n3\n2\n");
    assert.equal(
      JSON.parse((await checkPaths("js", KEEPING_MEMO.js, "--board", sizes)).stdout).actual,
      "28 28",
    );
    const once = `calls = []\n${PUDDLES_PYTHON.replace('print("done")', "assert not calls; calls.append(1)")}`;
    const puddles = save("board.txt", "4 3 [[2, 2]]\n2 2 []\n");
    const { code, stderr } = await check(
      "programmers-42898",
      save("a.py", once),
      ...PATIENT,
      "--board",
      puddles,
    );
    assert.equal(code, 0, stderr);
  });
});

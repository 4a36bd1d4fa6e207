// `pathtally check` on real programs: our listings, wrong solutions and unruly ones.

import assert from "node:assert/strict";
import { execFile, spawnSync } from "node:child_process";
import { copyFileSync, existsSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { init, parse } from "../../dist/index.js";
import { listingSource } from "../../scripts/listings.js";
import { exhaustive, IS_EXHAUSTIVE } from "../exhaustive.js";
import { check, folder, linkedInput, reportedLink, start } from "./checking.js";

const path = (relative) => fileURLToPath(new URL(`../../${relative}`, import.meta.url));
const execute = promisify(execFile);
await init();

const unruly = (...args) => ["--", process.execPath, path("tests/programs/unruly.js"), ...args];

const builds = new Map();
function compile(source) {
  const binary = join(folder, `program-${builds.size}`);
  if (!builds.has(source)) {
    builds.set(
      source,
      execute("g++", ["-std=c++17", "-O1", "-o", binary, path(source)]).then(() => binary),
    );
  }
  return builds.get(source);
}

const solution = async (problem, bug) => ["--", await compile(`tests/programs/${problem}.cpp`), bug];

describe("a wrong answer", { concurrency: 2 }, () => {
  const BY_ROW = ["No upward or leftward moves", "The table is filled row by row"];
  for (const [problem, bug, sizeLine, named, ...flags] of [
    ["pipe", "no-sides", "3", ["The diagonal ignores its side cells"]],
    ["pipe", "walled-goal", "3", ["A walled goal is counted"]],
    ["pipe", "never-turns", "3", ["A straight pipe never turns"]],
    ["pipe", "plain-queue", "7", ["DP with a plain queue"]],
    ["boj-17069", "int", "22", ["32-bit overflow"], "--tries", "0"],
    ["pipe", "one-side", "3", []],
    ["pipe", "memo-without-direction", "4", []],
    ["pipe", "small-array", "16", [], "--tries", "0"],
    ["downhill", "down-and-right", "3 2", BY_ROW],
    ["downhill", "row-by-row", "3 2", BY_ROW],
    ["downhill", "plain-queue", "3 2", ["A plain queue instead of highest first"]],
    ["downhill", "visited-flag", "3 2", ["A visited flag with no stored count"]],
    ["downhill", "adds-one", "3 3", ["Adding 1 where paths meet"]],
    ["downhill", "no-left", "3 2", []],
    ["downhill", "level-moves", "1 2", []],
    ["downhill", "prunes-below-start", "1 2", []],
    ["hex", "stale-memo", "2", []],
    ["hex", "float", "1", [], "--tries", "0"],
  ]) {
    test(`is caught, shrunk and explained: ${problem} ${bug}`, async () => {
      const command = await solution(problem.replace("boj-17069", "pipe"), bug);
      const { code, stdout, stderr } = await check(problem, ...flags, ...command);
      assert.equal(code, 1);
      assert.equal(stdout.split("\n")[0], sizeLine);
      const boards = parse(problem, stdout);
      assert.deepEqual(
        boards.flatMap((board) => board.warnings),
        [],
      );
      const expected = boards.map((board) => board.count()).join(" ");
      const rerun = spawnSync(command[1], [bug], { input: stdout, encoding: "utf8" });
      const actual = rerun.stdout.trim().replaceAll("\n", " ");
      assert.notEqual(actual, expected);
      assert.ok(stderr.includes(`Wrong answer\n  expected: ${expected}\n  actual:   ${actual}\n`), stderr);
      const fitAll = stderr.match(/Consistent with, on all.*?\n\n/s)?.[0] ?? "";
      assert.deepEqual(fitAll.match(/(?<=^ {2})\S.*/gm) ?? [], named);
      assert.equal(linkedInput(reportedLink(stderr)), stdout);
    });
  }

  test("is explained in Korean", async () => {
    const args = ["pipe", ...(await solution("pipe", "walled-goal"))];
    const { stderr } = await start(args, { LC_ALL: "ko_KR.UTF-8" }).done;
    assert.match(stderr, /틀렸습니다.*도착 칸이 벽인 경우를 처리하지 않음/s);
  });
});

describe("a time-out or a crash", { concurrency: 2 }, () => {
  test("a memo that takes 0 for unknown times out, and is told its calls", async () => {
    const flags = ["--tries", "0", "--time-limit", "2"];
    const { code, stdout, stderr } = await check(
      "downhill",
      ...flags,
      ...(await solution("downhill", "zero-memo")),
    );
    assert.equal(code, 1);
    assert.deepEqual(parse("downhill", stdout)[0].warnings, []);
    assert.match(stderr, /Time-out: still running after 2 s.*×10\S+ by a memo that takes 0/s);
  });

  test("Python's recursion limit is a crash, with the depth", async () => {
    const command = ["--", "python3", path("tests/programs/shallow.py")];
    const { code, stdout, stderr } = await check(
      "downhill",
      "--tries",
      "0",
      "--time-limit",
      "30",
      ...command,
    );
    assert.equal(code, 1);
    assert.match(stderr, /Crash: exit code 1.*RecursionError.*2,017 calls deep/s);
    assert.equal(linkedInput(reportedLink(stderr)), stdout);
  });

  test("a crash by a signal is shrunk", async () => {
    const { code, stdout, stderr } = await check(
      "downhill",
      ...(await solution("downhill", "aborts-when-wide")),
    );
    assert.deepEqual([code, stdout], [1, "1 5\n1 1 1 1 1\n"]);
    assert.match(stderr, /Crash: killed by SIGABRT/);
  });
});

describe("an unruly program", { concurrency: 2 }, () => {
  const idsIn = (file) => (existsSync(file) ? (readFileSync(file, "utf8").match(/\d+/g) ?? []) : []);
  const isRunning = (id) =>
    /^[^Z]/.test(spawnSync("ps", ["-o", "stat=", "-p", id], { encoding: "utf8" }).stdout.trim());
  function assertAllEnded(file) {
    assert.ok(idsIn(file).length >= 2);
    assert.deepEqual(idsIn(file).filter(isRunning), []);
  }

  test("that hangs is killed with its children", async () => {
    const ids = join(folder, "hangs");
    const { code, stderr } = await check("pipe", "--time-limit", "2", ...unruly("hangs", ids));
    assert.equal(code, 1);
    assert.match(stderr, /Time-out.*endless loop/s);
    assertAllEnded(ids);
  });

  test("that ends before its child does is no time-out, and the child is killed", async () => {
    const ids = join(folder, "leaves");
    const { stderr } = await check("pipe", "--time-limit", "50", ...unruly("leaves-a-child", ids));
    assert.match(stderr, /Crash: exit code 3/);
    assertAllEnded(ids);
  });

  for (const [signal, exitCode] of [
    ["SIGINT", 130],
    ["SIGTERM", 143],
  ]) {
    test(`does not outlive ${signal}, nor does its input file`, async () => {
      const [ids, temporary] = [join(folder, signal), mkdtempSync(join(folder, "tmp-"))];
      const { child, done } = start(["pipe", "--time-limit", "50", ...unruly("hangs", ids)], {
        TMPDIR: temporary,
      });
      while (idsIn(ids).length < 2 && child.exitCode === null) await sleep(20);
      child.kill(signal);
      const { code, stdout } = await done;
      assert.deepEqual([code, stdout, readdirSync(temporary)], [exitCode, "", []]);
      assertAllEnded(ids);
    });
  }

  for (const [manner, said, ...args] of [
    ["floods", /more than 1 MB of output/],
    ["floods-stderr", /Time-out.*stderr ended with/s],
    ["ignores-input", /expected: 0\n {2}actual: {3}1\n/],
    ["chatters", /actual: {3}answer:\ufffd 1\n.*one whole number for each case/s],
    ["opens-dev-stdin", /stderr ended with:\n {2}3\n {2}0 0 0\n/],
    ["echoes-arguments", /actual: {3}\$HOME; \*\|--help\|--seed\n/, "$HOME; *", "--help", "--seed"],
  ]) {
    test(`gets a short report: ${manner}`, async () => {
      const { code, stdout, stderr } = await check("pipe", "--time-limit", "2", ...unruly(manner, ...args));
      assert.deepEqual([code, parse("pipe", stdout).length], [1, 1]);
      assert.match(stderr, said);
      assert.ok(stderr.length < 1500);
    });
  }
});

test("bad usage exits 2 and says why", async () => {
  copyFileSync(path("tests/programs/shallow.py"), join(folder, "main.py"));
  for (const [args, said] of [
    [["pipe"], /after --/],
    [["pipe", "./a.out"], /after --/],
    [["--", "true"], /Name a problem/],
    [["maze", "--", "true"], /Unknown problem: maze/],
    [["pipe", "--limits", "17069", "--", "true"], /Name the judge in place of the problem.*boj-17069/],
    [["pipe", "--seed", "1.5", "--", "true"], /--seed takes a whole number/],
    [["pipe", "--tries", "1000001", "--", "true"], /--tries takes a whole number/],
    [["pipe", "--time-limit", "0", "--", "true"], /--time-limit takes/],
    [["pipe", "--", "./missing"], /Cannot run .\/missing \(ENOENT\)/],
    [["pipe", "--", "main.py"], /write .\/main.py/],
    [["pipe", "--", "./main.py"], /name its interpreter/],
    [["pipe", "--", "python3 main.py"], /separate words/],
  ]) {
    const { code, stdout, stderr } = await check(...args);
    assert.deepEqual([code, stdout], [2, ""], args.join(" "));
    assert.match(stderr, said);
  }
});

test("--tries sets the number of random inputs, and --seed which they are", async () => {
  const right = await solution("pipe", "none");
  const inputs = async (tries) =>
    Number((await check("pipe", "--tries", tries, ...right)).stderr.match(/\d+/)[0]);
  assert.equal((await inputs("10")) - (await inputs("0")), 10);
  const wrong = await solution("pipe", "plain-queue");
  const foundAt = async (seed) =>
    (await check("pipe", "--seed", seed, ...wrong)).stderr.match(/input \d+/)[0];
  const [first, again, other] = await Promise.all(["1", "1", "2"].map(foundAt));
  assert.equal(first, again);
  assert.notEqual(first, other);
});

describe("a listing that the judge would accept passes", { concurrency: 2 }, () => {
  const ENDINGS = { cpp: "cpp", java: "java", python: "py" };
  const STORING = ["memo", "table"];
  const FAST = [...STORING, "queue"];
  for (const [judge, input, algorithms] of [
    ["boj-1520", "1 1 5", FAST],
    ["leetcode-120", "[[1],[2,3]]", STORING],
    ...exhaustive(
      ["boj-17070", "3 0 0 0 0 0 0 0 0 0", ["backtrack", "dfs"]],
      ["boj-17069", "3 0 0 0 0 0 0 0 0 0", FAST],
      ["boj-5069", "4", FAST],
      ["leetcode-62", "3 7", FAST],
      ["leetcode-63", "[[0,0],[0,0]]", FAST],
      ["leetcode-2328", "[[1,1],[3,4]]", FAST],
      ["boj-1932", "1\n5", STORING],
      ["programmers-43105", "[[1],[2,3]]", STORING],
      ["leetcode-64", "[[1,2],[3,4]]", STORING],
      ["boj-11048", "1 1\n5", STORING],
      ["leetcode-931", "[[1,2],[3,4]]", STORING],
      ["leetcode-329", "[[1,2],[3,4]]", STORING],
      ["boj-1937", "1\n5", STORING],
    ),
  ]) {
    // The tests of the listings run them all. Here each language takes another algorithm.
    for (const [turn, language] of (IS_EXHAUSTIVE ? Object.keys(ENDINGS) : ["cpp"]).entries()) {
      const algorithm = algorithms[turn % algorithms.length];
      // The judge does not accept plain search in Python.
      if (judge === "boj-17070" && language === "python") continue;
      test(`${judge} ${algorithm} in ${language}`, async () => {
        const file = join(mkdtempSync(join(folder, "listing-")), `Main.${ENDINGS[language]}`);
        writeFileSync(file, listingSource(judge, input, algorithm, language));
        const flags = ["--tries", "30", "--time-limit", "30"];
        const { code, stdout, stderr } = await check(judge, file, ...flags);
        assert.deepEqual([code, stdout], [0, ""], stderr);
      });
    }
  }
});

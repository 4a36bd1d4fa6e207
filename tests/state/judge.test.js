import assert from "node:assert/strict";
import { test } from "node:test";
import { HILL, load } from "./source.js";

const { parse } = await load("lib/index");
const { check, checkCommand, describeReport } = await load("checker/index");
const { findCompileError } = await load("checker/languages/errors");
const { findCrash } = await load("checker/languages/index");
const { judgeProgram } = await load("checker/judging/judge");

const OPTIONS = { seconds: 1, tries: 20, signal: new AbortController().signal };
const judge = (program, options) => checkCommand(program, "pipe", options);

const printing = (stdout, seconds = 0.01) => ({ ending: { kind: "normal" }, stdout, stderr: "", seconds });
const right = async (input) => printing(String(parse("pipe", input)[0].count()));
const wrongFrom = (side) => async (input) =>
  Number.parseInt(input, 10) >= side ? printing("-1") : right(input);
const tooSlow = async () => ({ ...printing(""), ending: { kind: "timeout" } });
const tooDeep = async () => ({
  ...printing(""),
  ending: { kind: "notTried", obstacle: { limit: "stack", message: "" } },
});

test("a quick run cannot accuse a program, and is dropped once it has tried to", async (t) => {
  const runQuickly = t.mock.fn(wrongFrom(0));
  const report = await judge({ run: right, runQuickly }, OPTIONS);
  assert.deepEqual([report.verdict, runQuickly.mock.callCount()], ["passed", 1]);
});

test("a quick run that is late once is still used", async (t) => {
  const [run, runQuickly] = [t.mock.fn(right), t.mock.fn(right)];
  runQuickly.mock.mockImplementationOnce(tooSlow);
  const { verdict } = await judge({ run, runQuickly }, OPTIONS);
  assert.deepEqual([verdict, run.mock.callCount()], ["passed", 2]);
});

test("a counterexample shrinks only as far as ordinary runs confirm", async (t) => {
  const runQuickly = t.mock.fn(wrongFrom(16));
  const run = async (input) => {
    const result = await wrongFrom(15)(input);
    if (result.stdout === "-1") runQuickly.mock.mockImplementation(wrongFrom(0));
    return result;
  };
  const { counterexample } = await judge({ run, runQuickly }, OPTIONS);
  assert.equal(counterexample.input.split("\n")[0], "15");
});

test("an input that the browser cannot try is a warning, and the search goes on", async () => {
  const all = await judge({ run: right }, OPTIONS);
  const skipping = (others) => ({ run: (input) => (input.startsWith("3\n") ? tooDeep() : others(input)) });
  const { verdict, inputs, warnings } = await judge(skipping(right), OPTIONS);
  assert.deepEqual(
    [verdict, warnings],
    ["passed", [{ kind: "notTried", limit: "stack", inputs: all.inputs - inputs }]],
  );
  assert.equal((await judge(skipping(wrongFrom(0)), OPTIONS)).counterexample.input[0], "4");
  assert.equal(describeReport(await judge({ run: tooDeep }, OPTIONS), "en").title, "Not tried");
});

test("the number of inputs and of shrinking runs does not depend on the time that they take", async () => {
  const source = { language: "python", text: "n = int(input())\nways[0][1][2] = 1" };
  for (const answer of [right, wrongFrom(12)]) {
    const reportAt = async (seconds) => {
      const run = async (input) => ({ ...(await answer(input)), seconds });
      const runner = { build: async () => ({ run, close() {} }) };
      const { inputs, counterexample, warnings } = await check(source, "pipe", runner, {
        signal: OPTIONS.signal,
      });
      return { inputs, counterexample, warnings };
    };
    assert.deepEqual(await reportAt(0.035), await reportAt(0.0001));
  }
});

test("a very slow program is told of the random inputs that are left out, and still gets the largest", async () => {
  const run = async (input) => ({ ...(await right(input)), seconds: 0.25 });
  const without = await judge({ run }, { ...OPTIONS, tries: 0 });
  const { report } = await judgeProgram({ run }, "pipe", OPTIONS, { randomSeconds: 1 });
  assert.deepEqual([report.inputs, report.warnings], [without.inputs + 4, [{ kind: "leftOut", inputs: 16 }]]);
});

test("a failure of our own is not tried, unless the verdict is known by then", async () => {
  const fail = () => assert.fail("no space left");
  const failsLate = async (input) => (input.startsWith("9\n") ? fail() : right(input));
  const checkWith = (build, options) =>
    check({ language: "python", text: "pass" }, "pipe", { build }, { ...OPTIONS, tries: 60, ...options });
  for (const build of [fail, async () => ({ run: failsLate, close() {} })]) {
    const { title, advice } = describeReport(await checkWith(build), "en");
    assert.equal(title, "Not tried");
    assert.match(advice[0], /pathtally itself failed.*no space left/);
  }
  const onProgress = ({ phase }) => phase === "recording" && fail();
  const { verdict } = await checkWith(async () => ({ run: wrongFrom(5), close() {} }), { onProgress });
  assert.equal(verdict, "wrong");
});

test("only a program that does not end on a small input is told of an endless loop", async () => {
  const endlessOn = async (isStuck) => {
    const run = async (input) => {
      const [board] = parse("cses-1638", input);
      return isStuck(input.trim().split("\n").slice(1))
        ? tooSlow()
        : printing(String(board.count() % 1_000_000_007n));
    };
    const { verdict, advice } = await checkCommand({ run }, "cses-1638", { ...OPTIONS, tries: 200 });
    assert.equal(verdict, "timeout");
    return advice.find(({ kind }) => kind === "endlessLoop")?.input;
  };
  assert.equal(await endlessOn((rows) => rows.length === 2), "2\n..\n..\n");
  // A search from the goal, where that from the start ends at once.
  assert.equal(await endlessOn((rows) => rows.length > 11 && rows[0][1] + rows[1][0] === "**"), undefined);
});

test("a slow runtime gets a longer time limit", async (t) => {
  const run = t.mock.fn(async () => printing("1", 0.9));
  const report = await judge({ run, slowdown: 3 }, { ...OPTIONS, input: "3\n0 0 0\n0 0 0\n0 0 0\n" });
  assert.deepEqual([run.mock.calls[0].arguments[1], report.verdict, report.warnings], [3, "passed", []]);
});

test("one board is judged as it is, with a warning if the judge would not give it", async () => {
  const judgeOn = (input) =>
    checkCommand({ run: async () => printing("77") }, "downhill", { ...OPTIONS, input });
  const { counterexample, warnings } = await judgeOn(HILL);
  assert.deepEqual([counterexample.input, counterexample.actual, warnings], [HILL, "77", []]);
  assert.deepEqual((await judgeOn("1 2\n20000 1\n")).warnings, [{ kind: "beyondLimits" }]);
});

test("a right answer on one board is no pass, and is written as the judge writes it", async () => {
  const titleOf = async (stdout) => {
    const report = await checkCommand({ run: async () => printing(stdout) }, "downhill", {
      ...OPTIONS,
      input: HILL,
    });
    return describeReport(report, "en").title;
  };
  assert.equal(await titleOf("5\n"), "Right on this board");
  for (const stdout of ["5e+00", "5.0", "05", "+5"])
    assert.equal(await titleOf(stdout), "Wrong answer", stdout);
});

test("a pass names its judge as the site does", async () => {
  assert.match(describeReport(await judge({ run: right }, OPTIONS), "ko").summary, /백준 17070 제한/);
});

test("the checks of indices cause no time-out", async () => {
  const hasChecks = [];
  const build = async ({ text }) => {
    hasChecks.push(text.includes("pathtally_checks"));
    return { run: hasChecks.at(-1) ? tooSlow : right, close() {} };
  };
  const source = { language: "cpp", text: "int a[1]; int main() { return a[0]; }" };
  const { verdict } = await check(source, "pipe", { build }, OPTIONS);
  assert.deepEqual([verdict, hasChecks.slice(0, 2)], ["passed", [true, false]]);
});

test("a time-out costs one short run with the checks, and one without", async () => {
  const limits = [];
  const build = async ({ text }) => ({
    run(input, seconds) {
      if (!input.startsWith("16\n")) return right(input);
      limits.push([text.includes("pathtally_checks"), seconds]);
      return tooSlow();
    },
    close() {},
  });
  const source = { language: "cpp", text: "int a[1]; int main() { return a[0]; }" };
  const { verdict } = await check(source, "pipe", { build }, { ...OPTIONS, seconds: 4 });
  assert.deepEqual([verdict, ...limits], ["timeout", [true, 1], [false, 4]]);
});

test("a quick run that is slow with the checks is not repeated with them", async () => {
  const limits = [];
  const build = async ({ text }) => {
    const run = (input, seconds) => {
      if (!input.startsWith("16\n")) return right(input);
      limits.push([text.includes("pathtally_checks"), seconds]);
      return tooSlow();
    };
    return { run, runQuickly: run, close() {} };
  };
  const source = { language: "cpp", text: "int a[1]; int main() { return a[0]; }" };
  const { verdict } = await check(source, "pipe", { build }, { ...OPTIONS, seconds: 4 });
  assert.deepEqual([verdict, ...limits], ["timeout", [true, 0.25], [false, 4]]);
});

test("the largest inputs wait for other work, and the small ones do not", async () => {
  const sides = [];
  let finish;
  const otherWork = new Promise((resolve) => {
    finish = resolve;
  });
  const run = (input) => {
    sides.push(Number.parseInt(input, 10));
    return right(input);
  };
  const onProgress = ({ stage }) =>
    stage === "largest" && setTimeout(() => finish(sides.push("finished")), 20);
  await judge({ run }, { ...OPTIONS, otherWork, onProgress });
  assert.ok(
    sides.indexOf("finished") > OPTIONS.tries && sides.indexOf("finished") < sides.indexOf(16),
    String(sides),
  );
});

test("a program that has raised its recursion limit is not told to", async () => {
  const crash = { ...printing(""), ending: { kind: "crash", error: { message: "RecursionError" } } };
  const runner = { build: async () => ({ run: async () => crash, close() {} }) };
  const input = `1 1200\n${Array.from({ length: 1200 }, (_, at) => 2000 - at).join(" ")}\n`;
  for (const [text, isTold] of [
    ["pass", true],
    ["sys.setrecursionlimit(1100)", false],
  ]) {
    const report = await check({ language: "python", text }, "downhill", runner, { ...OPTIONS, input });
    assert.equal(describeReport(report, "en").advice[0].includes("setrecursionlimit"), isTold);
  }
});

test("an error's line is the user's, not a library's", () => {
  const inHeader = `In file included from main.cpp:1:
/usr/include/c++/v1/sort.h:640:9: error: invalid operands to binary expression
main.cpp:7:3: note: in instantiation of function template specialization`;
  assert.deepEqual(findCompileError(inHeader, "main.cpp"), {
    message: "invalid operands to binary expression",
    line: 7,
  });
  const inPython = `Traceback (most recent call last):
  File "/a/main.py", line 9, in <module>
  File "/a/main.py", line 4, in pop
  File "/lib/heapq.py", line 140, in heappop
IndexError: index out of range`;
  assert.deepEqual(findCrash(inPython, "main.py"), { message: "IndexError: index out of range", line: 4 });
  const inJava = `Exception in thread "main" java.lang.ExceptionInInitializerError
\tat Main.main(Main.java:20)
Caused by: java.util.NoSuchElementException
\tat java.base/java.util.Scanner.next(Scanner.java:1594)
\tat Input.<clinit>(Main.java:5)`;
  assert.deepEqual(findCrash(inJava, "Main.java"), { message: "java.util.NoSuchElementException", line: 5 });
  const inCpp = "terminate called after throwing an instance of 'std::out_of_range'\n  what():  vector";
  assert.deepEqual(findCrash(inCpp, "main.cpp"), { message: "std::out_of_range: vector" });
  assert.equal(findCrash("dp[3][4] = 7\nno Error here", "main.py"), undefined);
});

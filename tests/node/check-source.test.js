// `pathtally check` on source files in every language, written as students write them.

import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { init, parse } from "../../dist/index.js";
import { IF_EXHAUSTIVE } from "../exhaustive.js";
import { ADDS_ONE, EXTENSIONS, solution, ZERO_IS_UNKNOWN } from "../programs/downhill/edits.js";
import { check, folder, lineOf, linkedInput, PATIENT, save, start } from "./checking.js";

await init();

const checkDownhill = (extension, source, ...flags) =>
  check("downhill", save(`queue.${extension}`, source), ...PATIENT, ...flags);

/** The answers of 5069, for programs that test only a way of reading or of ending. */
const WALKS = parse("hex", "14 1 2 3 4 5 6 7 8 9 10 11 12 13 14").map((board) => board.count());
const HEX_PY = `walks = [0, ${WALKS}]\nfor _ in range(int(input())): print(walks[int(input())])\n`;
const hexJs = (words) => `console.log(${words}.slice(1).map((n) => [0, ${WALKS}][n]).join("\\n"));`;
const hexJava = (before, behind) => `class Solution { public static void main(String[] args) { ${before}
  java.util.Scanner in = new java.util.Scanner(System.in);
  for (int t = in.nextInt(); t > 0; t--) System.out.println(new int[] {0, ${WALKS}}[in.nextInt()]); ${behind} } }`;

for (const extension of EXTENSIONS) {
  describe(`a .${extension} file`, { concurrency: 2 }, () => {
    // check-drawing.test.js has a wrong answer in every language.
    const sampled = extension === "py" ? {} : IF_EXHAUSTIVE;
    const risks = extension === "java" ? ["package", "className"] : undefined;

    test("passes if it is right, on the deepest board too, with a BOM and CRLF", async () => {
      // This header takes seconds to compile, so the other tests do without it.
      const whole = solution(extension).replace("<cstdio>", "<bits/stdc++.h>");
      const source = `\ufeff${whole.replaceAll("\n", "\r\n")}`;
      const { code, stdout, stderr } = await checkDownhill(extension, source);
      assert.deepEqual([code, stdout], [0, ""], stderr);
      assert.equal(stderr.startsWith("Right, but not ready to submit"), risks !== undefined, stderr);
      assert.match(
        stderr,
        /^No counterexample in 46 inputs .*\n(Warning: .*\n)*Read as: .*\nStep through .*\n.*\n$/m,
      );
    });

    test(
      "gets a small counterexample and its first wrong step, with comments in CP949",
      sampled,
      async () => {
        const [before, behind] = solution(extension, ADDS_ONE).split("내리막 길");
        const source = Buffer.concat([
          Buffer.from(before),
          Buffer.from("b3bbb8aeb8b7", "hex"),
          Buffer.from(behind),
        ]);
        const { code, stdout, stderr } = await checkDownhill(extension, source, "--json");
        const { input, expected, actual, link, fault, because, beforeSubmitting, ...rest } =
          JSON.parse(stdout);
        assert.deepEqual(
          beforeSubmitting?.map(({ code }) => code),
          risks,
        );
        assert.deepEqual([code, rest, fault.kind], [1, { verdict: "wrong", drawn: true }, "wrongValue"]);
        assert.equal(expected, String(parse("downhill", input)[0].count()));
        assert.ok(Number(actual) >= 0 && actual !== expected && input.length < 60, stdout);
        assert.equal(linkedInput(link), input);
        assert.ok(stderr.includes(`\nLine ${because[0].line}: `) && stderr.includes(because[0].text), stderr);
        assert.doesNotMatch(stderr, /seed|Shrunk|Read as/);
      },
    );

    test("that does not compile exits 2 with the line", async () => {
      const source = solution(extension, ["total +=", "total += /"]);
      const { code, stdout, stderr } = await checkDownhill(extension, source, "--json");
      assert.deepEqual([code, JSON.parse(stdout).verdict], [2, "compile"]);
      assert.ok(stderr.startsWith(`Does not compile\n  Line ${lineOf(source, "total +=")}: `), stderr);
      assert.match(stderr, new RegExp(`queue\\.${extension}`));
      assert.doesNotMatch(stderr, /pathtally-/);
    });
  });
}

describe("a crash", { concurrency: 2 }, () => {
  for (const [extension, edit, part, message] of [
    ["py", ["nx < m", "nx <= m"], "nx <= m", "IndexError: list index out of range"],
    ["java", ["nx >= m", "nx > m"], "total +=", "java.lang.ArrayIndexOutOfBoundsException"],
    ["js", ["nx >= m", "nx > m"], "total +=", "TypeError: Cannot read properties of undefined"],
    ["cpp", ["int total", "assert(x < 1); int total"], "assert(", "Assertion"],
  ]) {
    test(`is shrunk, and has its line and message: .${extension}`, async () => {
      const source = solution(extension, edit);
      const { code, stdout, stderr } = await checkDownhill(extension, source);
      assert.equal(code, 1);
      assert.ok(stdout.length < 20, stdout);
      assert.ok(stderr.includes(`\n  Line ${lineOf(source, part)}: ${message}`), stderr);
      assert.doesNotMatch(stderr, /gentler|Recursion/);
    });
  }

  test("at Python's recursion limit may not have shown on the judge, and has a link however long", async () => {
    const source = solution("py", [/sys.setrec.*/, ""]);
    const { stdout, stderr } = await checkDownhill("py", source, "--json");
    const { verdict, input, link } = JSON.parse(stdout);
    assert.deepEqual([verdict, linkedInput(link)], ["crash", input]);
    assert.match(stderr, /RecursionError.*2,017 calls deep.*setrecursionlimit.*may have been gentler/s);
  });

  test("by a recursion that never ends is not blamed on the limit", async () => {
    const source = solution("py", [/sys.setrec.*/, ""], ["] < height", "] <= height"]);
    const { stderr } = await checkDownhill("py", source);
    assert.match(stderr, /RecursionError.*Line \d+: .*(is taken, although|still in progress)/s);
    assert.doesNotMatch(stderr, /setrecursionlimit/);
  });

  test("in a thread is a crash, although the process exits with 0", async () => {
    const source =
      "import threading\ndef main():\n    print(1 // 0)\nthreading.Thread(target=main).start()\n";
    assert.match((await checkDownhill("py", source)).stderr, /Crash\n {2}Line 3: ZeroDivisionError/);
  });

  test("of a command gets the advice of its own language", async () => {
    const java = save(
      "Main.java",
      solution("java", [/package.*/, ""], ["내리막길_1520", "Main"], [/.*내리막.*/, ""]),
      "ascii",
    );
    const [compiled] = await once(spawn("javac", [java]), "close");
    assert.equal(compiled, 0);
    const script = save("main.cjs", solution("js"));
    for (const [command, said] of [
      [
        ["java", "-Xss256k", "-cp", join(java, ".."), "Main"],
        /Line \d+: java.lang.StackOverflowError.*-Xss512m/s,
      ],
      [[process.execPath, "--stack-size=150", script], /Line \d+: RangeError.*--stack-size=65536/s],
    ]) {
      const { stderr } = await check("downhill", "--tries", "0", "--time-limit", "60", "--", ...command);
      assert.match(stderr, said);
      assert.doesNotMatch(stderr, /Python/);
    }
  });
});

describe("time", { concurrency: 2 }, () => {
  test("a memo that takes 0 for unknown runs out of the judge's time", async () => {
    const file = save("main.cc", solution("cpp", ZERO_IS_UNKNOWN));
    const { code, stderr } = await check("downhill", file, "--tries", "0");
    assert.equal(code, 1);
    assert.match(stderr, /Time-out: still running after 2 s.*`dp\[x\]\[y\] > 0` is false.*gentler/s);
  });

  test("so does one that climbs from the goal", async () => {
    const fromGoal = [
      ["x == m - 1 && y == n - 1", "x == 0 && y == 0"],
      ["height[nx][ny] <", "height[nx][ny] >"],
      ["walk(0, 0)", "walk(m - 1, n - 1)"],
    ];
    const file = save("main.cc", solution("cpp", ZERO_IS_UNKNOWN, ...fromGoal));
    const { code, stderr } = await check("downhill", file, "--tries", "0");
    assert.equal(code, 1);
    assert.match(stderr, /Time-out/);
  });

  for (const [name, source, seconds, ...args] of [
    ["main.py", "while True: pass", 0.5, "boj-17069"],
    ["main.js", "for (;;);", 1, "pipe"],
    ["Main.java", "class A { public static void main(String[] a) { for (;;); } }", 3, "hex"],
  ]) {
    test(`the limit is the judge's for the language: ${name} on ${args.join(" ")}`, async () => {
      const { stderr } = await check(...args, save(name, source));
      assert.match(stderr, new RegExp(`Time-out: still running after ${seconds} s.*is still running`, "s"));
    });
  }

  test("a run near the limit passes with a warning", async () => {
    const source = `import os, time\nif not os.path.exists("slept"):\n    os.mkdir("slept")\n    time.sleep(3.5)\n`;
    const { code, stderr } = await check(
      "hex",
      save("a.py", source + HEX_PY),
      "--time-limit",
      "6",
      "--tries",
      "0",
    );
    assert.equal(code, 0);
    assert.match(stderr, /Warning: One run took [\d.]+ s of the 6 s allowed/);
  });
});

describe("a right program passes, however it reads and ends", { concurrency: 2 }, () => {
  const FROM_FILE = /Warning: Line \d+ reads the file/;
  const readline = `const lines = [];
    require("readline").createInterface({ input: process.stdin })
      .on("line", (line) => lines.push(line)).on("close", () => { ${hexJs("lines")} process.exit(); });`;
  const template = `import os, sys
if os.path.exists("input.txt"):
    sys.stdin = open("input.txt")
    sys.stdout = open("output.txt", "w")\n`;
  for (const [manner, name, source, warning] of [
    ["open(0) and exit()", "a.py", `input = open(0).readline\n${HEX_PY}exit()`],
    ["/dev/stdout", "a.py", `import sys\nsys.stdout = open("/dev/stdout", "w")\n${HEX_PY}`],
    ["a declared encoding", "a.py", `# -*- coding: cp949 -*-\n# 미로에 갇힌 상근\n${HEX_PY}`],
    ["input.txt", "a.py", `import sys\nsys.stdin = open("../data/input.txt")\n${HEX_PY}`, FROM_FILE],
    ["output.txt if there is an input.txt", "a.py", template + HEX_PY],
    ["readline", "a.js", readline],
    ["a timer, which only an ordinary run has", "a.js", `setTimeout(() => { ${readline} });`],
    [
      "a file beside the script",
      "a.js",
      hexJs(`require("fs").readFileSync(__dirname + "/input.txt", "utf8").trim().split("\\n")`),
      FROM_FILE,
    ],
    ["import", "a.js", `import fs from "fs";\n${hexJs(`fs.readFileSync(0, "utf8").trim().split("\\n")`)}`],
    ["a thread", "a.java", hexJava("new Thread(null, () -> {", '}, "", 1 << 26).start();')],
    ["System.exit", "a.java", hexJava("", "System.exit(0);")],
  ]) {
    test(manner, async () => {
      const { code, stderr } = await check("hex", save(name, source), ...PATIENT);
      assert.equal(code, 0, stderr);
      assert.equal(FROM_FILE.test(stderr), warning === FROM_FILE, stderr);
    });
  }

  test("and no file outside the temporary folder is written", async () => {
    const outside = save("input.txt", "mine");
    const source = `names = ["${outside}", "${"../".repeat(20)}${outside}"]\nopen("input.txt")\n${HEX_PY}`;
    const { code } = await check("hex", save("a.py", source), ...PATIENT);
    assert.deepEqual([code, readFileSync(outside, "utf8")], [0, "mine"]);
  });
});

test("FORCE_COLOR does not make a right answer wrong", async () => {
  const args = ["downhill", save("a.js", solution("js")), ...PATIENT];
  assert.equal((await start(args, { FORCE_COLOR: "1" }).done).code, 0);
});

test("a program that reads a file by its full path is told why it fails", async () => {
  const outside = save("input.txt", "2\n2\n4\n");
  const source = `import sys\nsys.stdin = open(${JSON.stringify(outside)})\n${HEX_PY}`;
  const { code, stderr } = await check("hex", save("a.py", source), ...PATIENT);
  assert.equal(code, 1);
  assert.ok(stderr.includes(`Warning: The source names ${outside}`), stderr);
});

test("--json works with a command, and a pass links to a sample", async () => {
  const { code, stdout } = await check(
    "hex",
    "--json",
    "--tries",
    "0",
    "--time-limit",
    "60",
    "--",
    "python3",
    save("a.py", HEX_PY),
  );
  const { link, ...rest } = JSON.parse(stdout);
  assert.deepEqual([code, rest, linkedInput(link)], [0, { verdict: "passed", drawn: false }, "2\n2\n4\n"]);
});

test("a missing file or compiler exits 2, and says what to install", async () => {
  for (const [args, said] of [
    [[join(folder, "Main.java")], /No such file: .*Main\.java/],
    [[save("a.py", "")], /Python 3.*Install/],
    [[save("a.cpp", "")], /g\+\+ or clang\+\+.*Install/],
    [[save("a.java", "")], /Install a JDK/],
    [[save("a.rs", "")], /Name a source file.*after --/s],
    [["python3", "main.py"], /Name a source file/],
    [["a.py", "b.py"], /Unexpected argument: b\.py/],
  ]) {
    const { code, stdout, stderr } = await start(["pipe", ...args], { PATH: folder }).done;
    assert.deepEqual([code, stdout], [2, ""]);
    assert.match(stderr, said);
  }
});

test("Ctrl+C ends a program that hangs in its host", async () => {
  const ids = join(folder, "hanging");
  const source = `import os, time
if os.path.exists("ran"):
    with open(${JSON.stringify(ids)}, "a") as ids: print(os.getpid(), file=ids)
    time.sleep(60)
os.mkdir("ran")\n`;
  const { child, done } = start(["hex", save("a.py", source + HEX_PY), ...PATIENT]);
  while (!(existsSync(ids) && readFileSync(ids, "utf8")) && child.exitCode === null) await sleep(20);
  child.kill("SIGINT");
  const { code, stderr } = await done;
  assert.deepEqual([code, stderr], [130, "Stopped after 1 input, with no counterexample so far.\n"]);
  const { stdout } = spawnSync("ps", [
    "-o",
    "stat=",
    "-p",
    readFileSync(ids, "utf8").trim().replaceAll("\n", ","),
  ]);
  assert.doesNotMatch(String(stdout), /^[^Z\s]/m);
});

// The package's main export, on the built wasm.

import assert from "node:assert/strict";
import { test } from "node:test";
import { emptyPipe, slope } from "../../bench/boards.js";
import * as pathtally from "../../dist/index.js";

const { InputError, LimitError, init, parse } = pathtally;
const SAMPLE = "4 5\n50 45 37 32 30\n35 50 40 20 25\n30 30 25 17 28\n27 24 22 15 10\n";
const boardOf = (problem, text) => parse(problem, text)[0];

assert.throws(() => parse("hex", "2"), /init\(\)/);
await Promise.all([init(), init()]);

test("the export is what the docs promise, and a later init keeps the boards", async () => {
  assert.deepEqual(Object.keys(pathtally).sort(), ["InputError", "LimitError", "init", "parse"]);
  const board = boardOf("downhill", SAMPLE);
  await init();
  assert.equal(board.count(), 3n);
});

test("parse gives a board for each case, with its text and warnings", () => {
  const boards = parse("hex", "3\r\n2\r\n4\r\n15\r\n");
  assert.deepEqual(
    boards.map((board) => [board.count(), board.toText(), board.warnings.map(({ code }) => code)]),
    [
      [6n, "1\n2\n", []],
      [90n, "1\n4\n", []],
      [8_355_739_392n, "1\n15\n", ["judgeSize"]],
    ],
  );
  assert.match(boards[2].warnings[0].message, /1 to 14/);
});

test("bad input throws an InputError with its code, line and cause", () => {
  const read = () => parse("downhill", "2 2\n\n9 4\n8");
  assert.throws(read, InputError);
  assert.throws(read, {
    name: "InputError",
    code: "rowLength",
    line: 4,
    message: /^Line 4: .*1 value.*2 columns/,
  });
  assert.throws(() => parse("pipe", "3\n0 \ud800"), { code: "encoding", line: 2 });
  assert.throws(() => parse("hex", "201"), LimitError);
});

test("a wrong argument throws the standard error", () => {
  assert.throws(() => parse("maze", "1"), RangeError);
  assert.throws(() => parse("hex", 4), TypeError);
  assert.throws(() => boardOf("hex", "4").trace("bfs"), RangeError);
  assert.throws(() => boardOf("hex", "4").trace("backtrack"), RangeError);
});

test("the plain search has its published totals, and the memo the same answer", () => {
  for (const [problem, text, answer, visits, steps, memoSteps] of [
    ["pipe", emptyPipe(16), 3_397_993n, 16_046_479n, 48_597_391n, 1_957n],
    ["pipe", emptyPipe(32), 707_465_134_156_197n, 3_368_034_945_926_091n, 10_195_405_494_409_737n, 8_997n],
    ["hex", "14", 1_488_801_600n, 90_085_562_569n, 182_750_517_008n, 10_846n],
  ]) {
    const board = boardOf(problem, text);
    const [dfs, memo] = [board.trace("dfs"), board.trace("memo")];
    assert.deepEqual([board.count(), dfs.stepCount, memo.stepCount], [answer, steps, memoSteps]);
    const last = dfs.seek(steps - 1n);
    assert.deepEqual([last.kind, last.visits, last.found, last.value], ["leave", visits, answer, answer]);
    assert.equal(memo.seek(memoSteps - 1n).found, answer);
  }
});

test("a frame has only the fields that apply", () => {
  const board = boardOf("downhill", "1 2\n2 1");
  const [start, goal] = [0, 1].map((col) => [0, col]);
  const [, reject, , , leave] = board.trace("dfs");
  const edge = { kind: "reject", state: start, target: [1, 0], reason: "edge" };
  assert.deepEqual(reject, { step: 1n, ...edge, visits: 1n, found: 0n, stack: [start] });
  const end = { state: goal, value: 1n, visits: 2n, found: 1n };
  assert.deepEqual(leave, { step: 4n, kind: "leave", ...end, stack: [start, goal] });
  assert.deepEqual(board.trace("table").seek(1), {
    step: 1n,
    kind: "fill",
    ...end,
    from: [start],
    stack: [],
  });
});

test("backtrack has the steps of dfs", () => {
  const board = boardOf("pipe", emptyPipe(5));
  assert.deepEqual([...board.trace("backtrack")], [...board.trace("dfs")]);
});

test("the cursor starts before step 0, and stays put past either end", () => {
  for (const algorithm of ["dfs", "memo", "table", "queue"]) {
    const trace = boardOf("downhill", SAMPLE).trace(algorithm);
    assert.equal(trace.back(), undefined);
    assert.equal(trace.forward().step, 0n);
    assert.equal(trace.back(), undefined);
    assert.equal(trace.forward().step, 1n);
    trace.seek(trace.stepCount - 1n);
    assert.equal(trace.forward(), undefined);
    assert.equal(trace.back().step, trace.stepCount - 2n);
  }
});

test("seek and stepOfPath refuse what is outside the trace, and the cursor stays", () => {
  const trace = boardOf("pipe", emptyPipe(32)).trace("dfs");
  assert.equal(trace.seek(10 ** 15).step, 10n ** 15n);
  for (const step of [-1, -1n, trace.stepCount, 2n ** 64n, 1.5, 2 ** 53, Number.NaN]) {
    assert.throws(() => trace.seek(step), RangeError);
  }
  assert.throws(() => trace.seek("3"), TypeError);
  for (const path of [0n, -1n, 707_465_134_156_198n]) assert.throws(() => trace.stepOfPath(path), RangeError);
  const step = trace.stepOfPath(707_465_134_156_197n);
  assert.equal(trace.forward().step, 10n ** 15n + 1n);
  assert.deepEqual([trace.seek(step).kind, trace.seek(step).found], ["found", 707_465_134_156_197n]);
});

test("numbers of many limbs cross exactly, in any order", () => {
  const trace = boardOf("downhill", slope(150)).trace("dfs");
  const edges = Array.from({ length: 20 }, (_, index) => BigInt(index + 1) << BigInt(64 * (1 + (index % 4))));
  for (const edge of [...edges, ...edges.toReversed()]) {
    const steps = [trace.seek(edge - 1n), trace.forward(), trace.forward()].map((frame) => frame.step);
    assert.deepEqual(steps, [edge - 1n, edge, edge + 1n]);
  }
  let paths = 1n;
  for (let down = 1n; down < 150n; down++) paths = (paths * (149n + down)) / down;
  assert.equal(trace.seek(trace.stepCount - 1n).found, paths);
});

test("a frame stays true after the cursor moves on", () => {
  const trace = boardOf("downhill", SAMPLE).trace("memo");
  const steps = Array.from({ length: Number(trace.stepCount) }, (_, step) => step);
  const readAtOnce = steps.map((step) => structuredClone(trace.seek(step)));
  const readLater = steps.map((step) => trace.seek(step));
  trace.seek(7);
  assert.deepEqual(readLater, readAtOnce);
  assert.deepEqual([...trace], readAtOnce);
  assert.deepEqual(trace.forward(), readAtOnce[8]);
});

test("each loop and each trace has a cursor of its own", () => {
  const board = boardOf("hex", "2");
  const [trace, other] = [board.trace("dfs"), board.trace("dfs")];
  trace.seek(5);
  const [first, second] = [trace[Symbol.iterator](), trace[Symbol.iterator]()];
  first.next();
  const frames = [first.next().value, second.next().value, other.forward(), trace.forward()];
  assert.deepEqual(
    frames.map((frame) => frame.step),
    [1n, 0n, 0n, 6n],
  );
});

test("a trace tells its stored values, queue and visits at the cursor", () => {
  const board = boardOf("downhill", slope(3));
  const queue = board.trace("queue");
  queue.seek(6);
  assert.deepEqual(queue.queue().map(String), ["1,0", "1,1"]);
  assert.deepEqual([queue.storedValue([1, 1]), queue.storedValue([0, 2])], [1n, undefined]);
  const dfs = board.trace("dfs");
  assert.equal(dfs.visitsAt(2, 2), 0n);
  dfs.seek(dfs.stepCount - 1n);
  assert.deepEqual([dfs.visitsAt(2, 2), dfs.storedValue([2, 2]), dfs.queue()], [6n, undefined, []]);
  assert.throws(() => dfs.visitsAt(3, 0), RangeError);
  assert.throws(() => dfs.storedValue([0, 0, 1]), RangeError);
});

test("free is idempotent in either order, and later use throws", async () => {
  for (const isBoardFirst of [true, false]) {
    const board = boardOf("downhill", SAMPLE);
    const trace = board.trace("dfs");
    const loop = trace[Symbol.iterator]();
    const unread = loop.next().value;
    (isBoardFirst ? board : trace).free();
    assert.equal(isBoardFirst ? trace.seek(trace.stepCount - 1n).found : board.count(), 3n);
    for (const handle of [board, trace, trace, board]) handle.free();
    for (const use of [
      () => board.count(),
      () => board.toText(),
      () => board.warnings,
      () => board.trace("dfs"),
      () => trace.stepCount,
      () => trace.seek(0),
      () => trace.forward(),
      () => trace.back(),
      () => trace.stepOfPath(1),
      () => [...trace],
      () => loop.next(),
      () => unread.stack,
    ]) {
      assert.throws(use, /freed/);
    }
    await assert.rejects(board.prepare("dfs"), /freed/);
  }
});

test("prepare reports growing progress and lets other work run", async () => {
  const board = boardOf("downhill", slope(500));
  const progress = [];
  let hasYielded = false;
  setTimeout(() => {
    hasYielded = true;
  });
  await board.prepare("dfs", { onProgress: (fraction) => progress.push(fraction) });
  assert.ok(hasYielded && progress.length > 1 && progress[0] >= 0);
  assert.deepEqual(
    progress,
    progress.toSorted((a, b) => a - b),
  );
  assert.equal(progress.at(-1), 1);
  assert.equal(String(board.count()).length, 299);
  assert.equal(String(board.trace("dfs").stepCount).length, 301);
});

test("an aborted prepare rejects with the reason, and the board lives on", async () => {
  const board = boardOf("downhill", slope(500));
  await assert.rejects(board.prepare("memo", { signal: AbortSignal.abort() }), { name: "AbortError" });
  const [controller, reason] = [new AbortController(), new Error("superseded")];
  const options = { signal: controller.signal, onProgress: () => controller.abort(reason) };
  await assert.rejects(board.prepare("dfs", options), reason);
  await assert.rejects(board.prepare("bfs"), RangeError);
  const trace = board.trace("memo");
  assert.equal(trace.seek(trace.stepCount - 1n).found, board.count());
});

test("prepares may overlap, and the board may be freed under them", async () => {
  const board = boardOf("downhill", slope(400));
  await Promise.all([board.prepare("dfs"), board.prepare("table")]);
  assert.deepEqual(
    [board.trace("dfs").forward().kind, board.trace("table").forward().kind],
    ["enter", "fill"],
  );
  const preparing = board.prepare("dfs");
  board.free();
  await assert.rejects(preparing, /freed/);
});

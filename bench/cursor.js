// Moving a cursor: seeking and stepping through the public API, and what the page reads for each frame.

import { init, parse } from "../dist/index.js";
import { emptyPipe, slope, zigzag } from "./boards.js";
import { finish, read } from "./handles.js";
import { duration, interleave, printTable, time } from "./timing.js";

const SEEKS_A_ROUND = 20;
const STEPS_A_ROUND = 2000;

/** Steps that spread evenly over a trace, each far from the one before. */
function scattered(stepCount) {
  let turn = 0n;
  return () => (stepCount * ((++turn * 0x9e3779b97f4a7c15n) % 2n ** 64n)) >> 64n;
}

/** A contender for work that is too short to time once. */
const each = (times, work) => () =>
  time(() => {
    for (let done = 0; done < times; done++) work();
  }) / times;

export async function seeking() {
  await init();
  const boards = [
    ["pipe, empty 32x32", "pipe", emptyPipe(32), "0.1 ms"],
    ["hex, n = 14", "hex", "14", ""],
    ["500x500 slope", "downhill", slope(500), "4 ms"],
    ["500x500 zigzag", "downhill", zigzag(), ""],
  ];
  const rows = boards.map(([name, problem, text, target]) => {
    const [board] = parse(problem, text);
    const trace = board.trace("dfs");
    const nextStep = scattered(trace.stepCount - BigInt(STEPS_A_ROUND));
    const [seekMs, forwardMs] = interleave(
      [each(SEEKS_A_ROUND, () => trace.seek(nextStep()).stack), each(STEPS_A_ROUND, () => trace.forward())],
      21,
    );
    const digits = String(trace.stepCount).length;
    trace.free();
    board.free();
    return [name, digits, duration(seekMs), target, duration(forwardMs), "5 µs"];
  });
  const head = [
    "`dfs` on",
    "digits of the step count",
    "a seek, stack read",
    "target",
    "`forward()`",
    "target",
  ];
  printTable("Seeking and stepping", head, rows);
}

export function frames() {
  const board = read("downhill", slope(500));
  const ramp = new Uint8Array(3 * 256);
  // Node has no canvas. A browser's ImageData keeps the array that it is given, too.
  globalThis.ImageData ??= class {};
  let overlay;
  const views = {
    stack: (trace) => trace.stack(),
    innermost: (trace) => trace.innermost(40),
    waiting: (trace) => trace.waiting(),
    storedMagnitudes: (trace) => trace.storedMagnitudes(0),
    heat: (trace) => {
      overlay = trace.heat();
    },
    raster: () => board.raster(9002, 10_000, overlay, 1000, ramp, ramp),
  };
  const rows = ["dfs", "memo", "table", "queue"].map((algorithm) => {
    const trace = finish(board.trace(algorithm));
    const nextStep = scattered(trace.stepCount());
    const parts = [() => trace.seek(nextStep()), ...Object.values(views)];
    const times = interleave(
      parts.map((part) => () => time(() => part(trace))),
      41,
      10,
    );
    trace.free();
    return [`\`${algorithm}\``, ...[...times, times.reduce((sum, ms) => sum + ms)].map(duration)];
  });
  board.free();
  printTable(
    "One frame of the 500x500 slope",
    ["algorithm", "seek", ...Object.keys(views), "together"],
    rows,
  );
}

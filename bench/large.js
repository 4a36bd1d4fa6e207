// Time and memory on large boards, each run in a fresh process, as a user's first paste would be.

import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { comb, emptyPipe, funnel, slope, snake, zigzag } from "./boards.js";
import { duration, median, megabytes, printTable } from "./timing.js";

const COLD = fileURLToPath(new URL("cold.js", import.meta.url));
const ROUNDS = 3;

function measure(problem, input, work) {
  const run = () => JSON.parse(execFileSync(process.execPath, [COLD, problem, work], { input }));
  const runs = Array.from({ length: ROUNDS }, run);
  const typical = (key) => duration(median(runs.map((result) => result[key])));
  return [runs[0].outcome, typical("ms"), megabytes(runs[0].bytes), typical("parseMs"), typical("sliceMs")];
}

/** Each board is a name, a problem, a text, and the pieces of work to do on it. */
function report(title, boards) {
  const rows = boards.flatMap(([name, problem, text, ...works]) =>
    works.map((work) => [name, `\`${work}\``, ...measure(problem, text, work)]),
  );
  printTable(title, ["board", "work", "digits", "time", "memory", "of which parsing", "longest slice"], rows);
}

export function worst() {
  report("The worst 500x500 boards", [
    ["zigzag", "downhill", zigzag(), "count", "dfs"],
    ["funnel", "downhill", funnel(), "count", "dfs", "memo", "table", "queue"],
    ["snake", "downhill", snake(500), "count", "dfs"],
  ]);
}

export function growth() {
  report("The judges' sizes, and ten times those", [
    ["pipe 32", "pipe", emptyPipe(32), "count", "dfs"],
    ["pipe 320", "pipe", emptyPipe(320), "count", "dfs"],
    ["hex 14", "hex", "14", "count", "dfs"],
    ["hex 140", "hex", "140", "count", "dfs"],
    ["500x500 slope", "downhill", slope(500), "count", "dfs"],
    ["1581x1581 slope", "downhill", slope(1581), "count", "dfs"],
  ]);
}

export function limits() {
  report("At the limits", [
    ["pipe 512", "pipe", emptyPipe(512), "count", "dfs"],
    ["hex 200", "hex", "200", "count", "dfs", "table"],
    ["2000x2000 slope", "downhill", slope(2000), "count", "dfs", "memo", "table", "queue"],
    ["2000x2000 zigzag", "downhill", zigzag(2000, 47, 11, 1_000_000), "count"],
    ["1120x1000 comb", "downhill", comb(), "count"],
  ]);
}

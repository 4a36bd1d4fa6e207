// `node cold.js <problem> <count or algorithm>`, with the text on stdin: one piece of work in a fresh
// process. Wasm memory never shrinks, so its size at the end is its peak.

import { readFileSync } from "node:fs";
import { finish, memory, read } from "./handles.js";

const [problem, work] = process.argv.slice(2);
const text = readFileSync(0, "utf8");
const start = performance.now();
const board = read(problem, text);
const parseMs = performance.now() - start;
let sliceMs = 0;
let outcome;
try {
  const result = finish(work === "count" ? board.count() : board.trace(work), (ms) => {
    sliceMs = Math.max(sliceMs, ms);
  });
  outcome = () => `${String(work === "count" ? result : result.stepCount()).length}`;
} catch (fault) {
  if (!fault.limit) throw fault;
  outcome = () => `refused (\`${fault.limit}\`)`;
}
const ms = performance.now() - start;
console.log(JSON.stringify({ ms, parseMs, sliceMs, bytes: memory.buffer.byteLength, outcome: outcome() }));

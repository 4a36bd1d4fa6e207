// The wasm beside the C++ listings that the page shows.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { closeSync, mkdtempSync, openSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { init, parse } from "../dist/index.js";
import { listingSource } from "../scripts/listings.js";
import { emptyPipe, ridge, slope } from "./boards.js";
import { read } from "./handles.js";
import { duration, interleave, median, printTable, time } from "./timing.js";

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));

/** Builds a listing inside stopwatch.cpp. The result runs it on `text`, and gives its answer and time. */
export function compile(folder, listing, text) {
  const [problem, algorithm] = listing.split("/");
  const source = join(folder, "listing.cpp");
  writeFileSync(source, listingSource(problem, text, algorithm, "cpp"));
  const program = join(folder, "listing");
  const input = join(folder, "input");
  // With -fwrapv, an answer that overflows is still right modulo 2^64, and can be checked.
  const flags = ["-O2", "-fwrapv", `-DLISTING="${source}"`];
  execFileSync("g++", [...flags, path("stopwatch.cpp"), "-o", program]);
  writeFileSync(input, text);
  return () => {
    const stdin = openSync(input);
    const { stdout, stderr } = spawnSync(program, { stdio: [stdin, "pipe", "pipe"], encoding: "utf8" });
    closeSync(stdin);
    return { answer: BigInt(stdout), ms: Number(stderr) };
  };
}

function count(problem, text) {
  const [board] = parse(problem, text);
  const answer = board.count();
  board.free();
  return answer;
}

function runDfs(problem, text) {
  const board = read(problem, text);
  assert.equal(board.runDfs(), 48_597_391);
  board.free();
}

const RACES = [
  ["parse and count, 500x500 ridge", "downhill/memo", ridge, count],
  ["parse and count, 500x500 slope", "downhill/memo", () => slope(500), count],
  ["all 48,597,391 `dfs` steps, empty 16x16 pipe", "pipe/dfs", () => emptyPipe(16), runDfs],
];

export async function native() {
  await init();
  const folder = mkdtempSync(join(tmpdir(), "pathtally-bench-"));
  try {
    const rows = RACES.map(([name, listing, makeText, work]) => {
      const problem = listing.split("/")[0];
      const text = makeText();
      const run = compile(folder, listing, text);
      assert.equal(run().answer, BigInt.asIntN(64, count(problem, text)));
      const warm = () => {
        // Starting the C++ forks this process, after which the first write to each page of memory faults.
        work(problem, text);
        return time(() => work(problem, text));
      };
      const summarise = (times) => [median(times), Math.min(...times)];
      const [ours, theirs] = interleave([warm, () => run().ms], 21, 3, summarise);
      const ratios = ours.map((time, at) => `${(time / theirs[at]).toFixed(2)}x`);
      return [name, duration(ours[0]), duration(theirs[0]), ...ratios];
    });
    printTable("Beside C++", ["work", "wasm", "C++", "ratio", "ratio of the fastest"], rows);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

// The time and size of a 200-step GIF at 640 px, made by the Share dialog in Chromium.

import { mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { saveGif } from "../scripts/readme-images.js";
import { emptyPipe, heights } from "./boards.js";
import { duration, median, printTable } from "./timing.js";

const ROUNDS = 3;
const STEPS = 200n;

const CASES = [
  ["pipe, empty 8x8", "dfs", 0n, emptyPipe(8)],
  ["pipe, empty 32x32", "dfs", 10n ** 15n, emptyPipe(32)],
  ["hex, n = 14", "table", 1500n, "14"],
  ["downhill, 16x16 slope", "memo", 300n, heights(16, 16, (row, col) => 100 - row - col)],
];

export async function gif() {
  const folder = mkdtempSync(join(tmpdir(), "pathtally-"));
  const path = join(folder, "bench.gif");
  const rows = [];
  try {
    for (const [name, algorithm, from, input] of CASES) {
      const parameters = { problem: name.split(",")[0], algorithm, from, to: from + STEPS - 1n, input };
      const times = [];
      while (times.length < ROUNDS) times.push(await saveGif(parameters, path));
      const size = `${Math.round(statSync(path).size / 1000)} kB`;
      rows.push([name, algorithm, from.toLocaleString("en"), duration(median(times)), size]);
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
  printTable(`A GIF of ${STEPS} steps at 640 px`, ["board", "algorithm", "from step", "time", "size"], rows);
}

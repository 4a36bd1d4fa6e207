// The browsers that tests and benchmarks drive.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/**
 * The first of these programs that is on PATH.
 * @param {...string} names
 */
export function onPath(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/**
 * The program in `CHROMIUM`, or one on PATH. Without either, Playwright uses its own.
 * @param {...string} preferred The names to look for first.
 */
export function chromiumOptions(...preferred) {
  const names = [...preferred, "chromium", "chromium-browser", "google-chrome"];
  return { executablePath: process.env.CHROMIUM ?? onPath(...names), args: ["--disable-quic"] };
}

/** For tests. A page opens faster in the headless shell, which Playwright's own is too. */
export const testedChromium = () => chromiumOptions("chromium-headless-shell", "chrome-headless-shell");

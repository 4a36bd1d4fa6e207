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

/** The program in `CHROMIUM`, or one on PATH. Without either, Playwright uses its own. */
export function chromiumOptions() {
  const executablePath = process.env.CHROMIUM ?? onPath("chromium", "chromium-browser", "google-chrome");
  return { executablePath, args: ["--disable-quic"] };
}

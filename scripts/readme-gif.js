// `node scripts/readme-gif.js` has the built app export docs/images/pathtally.gif.

import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "./browsers.js";
import { root } from "./shell.js";

const BOARD = `7
0 0 0 0 0 1 0
0 0 0 0 0 0 0
0 1 0 0 0 0 0
0 0 0 0 0 1 0
0 0 0 0 0 0 0
0 0 1 0 0 0 0
0 0 0 0 0 0 0`;

/**
 * Opens the app at `parameters` and saves the GIF that the Share dialog offers, as a person would.
 * @param {Record<string, string>} parameters
 * @param {string} path
 * @param {string} [font]
 * @returns {Promise<number>} The milliseconds from asking for a GIF until it can be downloaded.
 */
export async function saveGif(parameters, path, font = "") {
  const browser = await chromium.launch(chromiumOptions());
  try {
    const page = await browser.newPage();
    const button = (/** @type {string} */ name) => page.getByRole("button", { name, exact: true });
    const state = new URLSearchParams({ lang: "en", theme: "light", ...parameters });
    await page.goto(`${pathToFileURL(join(root, "dist/index.html"))}#${state}`);
    await page.evaluate((font) => document.documentElement.style.setProperty("--pathtally-font", font), font);
    await button("Share / embed").click();
    await page.frameLocator(".preview iframe").locator(".caption p:not(:empty)").waitFor();
    const start = performance.now();
    await button("GIF").click();
    await page.waitForFunction(() => document.querySelector(".making .primary:enabled"));
    const ms = performance.now() - start;
    const [download] = await Promise.all([page.waitForEvent("download"), button("Download GIF").click()]);
    await download.saveAs(path);
    return ms;
  } finally {
    await browser.close();
  }
}

if (import.meta.filename === process.argv[1]) {
  const parameters = { problem: "pipe", algorithm: "dfs", from: "253", to: "372", input: BOARD };
  await saveGif(parameters, join(root, "docs/images/pathtally.gif"), "Inter");
}

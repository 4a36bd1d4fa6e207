// "Run my code" in Chromium: the time from the click on Run to "Wrong answer".

import { chromium } from "@playwright/test";
import { chromiumOptions } from "../scripts/browsers.js";
import { serve } from "../tests/browser/fixtures.js";
import { cpp, javascript, python } from "../tests/browser/my-code.js";
import { duration, median, printTable } from "./timing.js";

const ROUNDS = 5;
/** For this long a user reads or types, and the page prepares the runtime. */
const READING_MS = 10_000;

/** Downhill solutions that never move up or left. */
const PROGRAMS = {
  Python: python({ moves: "(1, 0), (0, 1)" }),
  "C++": cpp({ directions: 2 }),
  JavaScript: javascript({ moves: "[1, 0], [0, 1]" }),
};

async function loadAndPaste(tab, url, source) {
  await tab.goto("about:blank");
  await tab.goto(`${url}#problem=downhill`);
  await tab.locator(".step-box input:enabled").waitFor();
  await tab.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, source);
}

async function timeRun(tab) {
  await tab.locator(".cm-content:focus").waitFor();
  // An edit takes the last verdict away.
  await tab.keyboard.press("Enter");
  await tab.locator(".headline.current").waitFor({ state: "detached" });
  const start = performance.now();
  await tab.keyboard.press("Control+Enter");
  await tab.waitForFunction(
    () => document.querySelector(".headline.current")?.textContent.includes("Wrong"),
    null,
    {
      timeout: 120_000,
    },
  );
  return performance.now() - start;
}

export async function code() {
  const site = await serve();
  const browser = await chromium.launch(chromiumOptions());
  const rows = [];
  for (const [name, source] of Object.entries(PROGRAMS)) {
    const reader = await browser.newPage({ locale: "en" });
    await loadAndPaste(reader, site.url, source);
    await reader.waitForTimeout(READING_MS);
    const prepared = await timeRun(reader);
    await reader.close();
    const tab = await browser.newPage({ locale: "en" });
    await loadAndPaste(tab, site.url, source);
    const first = await timeRun(tab);
    const cached = [];
    const again = [];
    for (let round = 0; round < ROUNDS; round++) {
      await loadAndPaste(tab, site.url, source);
      cached.push(await timeRun(tab));
      again.push(await timeRun(tab));
    }
    rows.push([name, ...[prepared, first, median(cached), median(again)].map(duration)]);
    await tab.close();
  }
  const head = ["language", "first visit, 10 s later", "first visit, at once", "later visits", "next run"];
  printTable(`A wrong answer in the page, in Chromium ${browser.version()}`, head, rows);
  await browser.close();
  site.close();
}

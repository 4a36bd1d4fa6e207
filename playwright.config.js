import { defineConfig } from "@playwright/test";
import { testedChromium } from "./scripts/browsers.js";
import { IS_EXHAUSTIVE } from "./tests/exhaustive.js";

export default defineConfig({
  testDir: "tests/browser",
  grepInvert: IS_EXHAUSTIVE ? [] : /@slow/,
  fullyParallel: true,
  workers: 2,
  timeout: 60_000,
  expect: { timeout: 10_000 },
  reporter: "dot",
  forbidOnly: Boolean(process.env.CI),
  use: {
    launchOptions: testedChromium(),
    locale: "en-US",
    // Playwright cannot see or answer the requests that one makes.
    serviceWorkers: "block",
    viewport: { width: 1280, height: 800 },
  },
});

// The npm scripts. Each does its own set-up, so this file and what it imports need only Node.

import { readdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { testedChromium } from "./browsers.js";
import { optionalTool, setUp } from "./setup.js";
import { fail, output, root, run } from "./shell.js";
import { buildWasm } from "./wasm.js";

/** The exhaustive tests are of what is released. */
const TESTED_PROFILE = process.env.EXHAUSTIVE ? "release" : "quick";

/** @param {"quick" | "release"} profile */
async function buildCore(profile) {
  const packages = setUp();
  await Promise.all([packages, buildWasm(profile, packages)]);
}

/** @param {"quick" | "release"} profile */
async function build(profile) {
  await buildCore(profile);
  await (await import("./bundle.js")).bundle();
}

/** The engine knows neither JavaScript nor the analysis, not even in its tests. */
function checkEngineDependencies() {
  const tree = output("cargo", "tree", "--locked", "--package", "pathtally", "--edges", "all");
  if (!tree || /wasm-bindgen|js-sys|web-sys|tsify|pathtally-analysis/.test(tree))
    fail(`The engine crate must build without JavaScript and the analysis:\n${tree}`);
}

/** @type {Record<string, (args: string[]) => Promise<void>>} */
const tasks = {
  build: () => build("release"),
  prepare: () => build("release"),
  async start(args) {
    await build("quick");
    run("node", "dist/cli.js", ...args);
  },
  async lint() {
    await buildCore(TESTED_PROFILE);
    run("cargo", "fmt", "--all", "--check");
    run(
      "cargo",
      "clippy",
      "--workspace",
      "--all-targets",
      "--all-features",
      "--locked",
      "--",
      "-D",
      "warnings",
    );
    checkEngineDependencies();
    run("npx", "biome", "ci", "--error-on-warnings");
    run("npx", "tsc", "--noEmit");
    const workflows = readdirSync(join(root, ".github/workflows")).map((name) => `.github/workflows/${name}`);
    if (optionalTool("actionlint")) run("actionlint", ...workflows);
    else console.error("Skipped the workflows: install actionlint to check them");
  },
  async test() {
    await build(TESTED_PROFILE);
    run("cargo", "test", "--locked");
    const files = ["tests/state", "tests/node", ...(process.env.EXHAUSTIVE ? ["tests/release"] : [])].flatMap(
      (folder) => readdirSync(join(root, folder)).map((name) => `${folder}/${name}`),
    );
    // Left to itself, Node keeps one core idle.
    const concurrency = `--test-concurrency=${availableParallelism()}`;
    run("node", "--test", concurrency, ...files.filter((file) => file.endsWith(".test.js")));
    if (!testedChromium().executablePath) run("npx", "playwright", "install", "chromium");
    if (process.env.EXHAUSTIVE) optionalTool("hugo", "version");
    run("npx", "playwright", "test");
  },
  async bench(args) {
    await build("release");
    run("node", "bench/index.js", ...args);
  },
};

const [name = "", ...args] = process.argv.slice(2);
const task = tasks[name] ?? fail(`Tasks: ${Object.keys(tasks).join(", ")}`);
await task(args);

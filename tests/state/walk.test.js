import assert from "node:assert/strict";
import { test } from "node:test";
import { IS_EXHAUSTIVE } from "../exhaustive.js";
import { ACTIONS } from "../walk/actions.js";
import { walk } from "../walk/walk.js";
import { Page } from "./page.js";

/** The storage keeps 100 boards, so no walk may make more. */
const STEPS = 100;
const WALKS = IS_EXHAUSTIVE ? 100 : 8;

test("whatever a user does, the screen has what they last made, and nothing of theirs is gone", async () => {
  const taken = [];
  for (let seed = 1; seed <= WALKS; seed++) {
    const page = new Page();
    taken.push(...(await walk(page, seed, STEPS)));
    await page.forget();
  }
  assert.deepEqual(new Set(taken), new Set(Object.keys(ACTIONS)));
});

/** What is on the screen after these actions of a new visitor. */
async function screenAfter(...actions) {
  const page = new Page();
  let screen;
  for (const [action, request] of [["restart"], ...actions]) {
    await page[action](request);
    screen = await page.screen();
  }
  await page.forget();
  return screen;
}

test("after a restart the page opens on the tab in which a program was last written", async () => {
  const { name, source } = await screenAfter(
    ["chooseProblem", { problem: "downhill" }],
    ["toggleMyCode", { shows: true }],
    ["openSecondTab"],
    ["chooseProblem", { problem: "pipe" }],
    ["switchTab", { index: 0 }],
    ["pasteProgram", { source: "console.log(0);" }],
    ["restart"],
  );
  assert.deepEqual([name, source], ["downhill", "console.log(0);"]);
});

test("a pasted table outlasts a visit to another problem, and a reload", async () => {
  const table = "1 1 1\n1 2 3\n";
  const { source } = await screenAfter(
    ["pasteProgram", { source: "console.log(0);" }],
    ["chooseProblem", { problem: "downhill" }],
    ["pasteProgram", { source: table }],
    ["chooseProblem", { problem: "pipe" }],
    ["reload"],
    ["chooseProblem", { problem: "downhill" }],
  );
  assert.equal(source, table);
});

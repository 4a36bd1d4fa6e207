// The problems behind "More", their judges, and moves as a setting.

import { KEEPING_MEMO, PUDDLES_PYTHON, SIZE_JAVASCRIPT, WALLS_CPP } from "../programs/functions.js";
import { axeViolations, cellCentre, DOWNHILL_SAMPLE, expect, test } from "./fixtures.js";
import { myCode, RUN_TIMEOUT } from "./my-code.js";
import { stateOf, test as withPost } from "./posts.js";

const WALLS = "obstacleGrid = [[0,0,0],[0,1,0],[0,0,0]]";
const order = (page) => page.locator(".move-order button span:not(.muted)");

test("More finds a judge by its Korean title, and a reload keeps it", async ({ app, page }) => {
  await app.open();
  await app.button("More").click();
  await page.keyboard.insertText("등굣길");
  expect(await axeViolations(page)).toEqual([]);
  await page.keyboard.press("Enter");
  await expect(app.answer).toHaveText("4");
  await expect(page).toHaveURL(/problem=programmers-42898/);
  await page.reload();
  await expect(app.answer).toHaveText("4");
  await app.button("The problem").click();
  await expect(page.locator("dialog")).toContainText("modulo 1,000,000,007");
  await expect(page.locator("dialog a")).toHaveAttribute("href", /programmers\.co\.kr.*42898/);
  expect(await axeViolations(page)).toEqual([]);
});

test("a problem of BOJ links to its page, and says what BOJ is", async ({ app, page }) => {
  await app.open({ problem: "downhill", input: DOWNHILL_SAMPLE });
  await app.button("The problem").click();
  await expect(page.locator("dialog a")).toHaveAttribute("href", "https://www.acmicpc.net/problem/1520");
  await expect(page.locator("dialog dd").last()).toHaveText(
    /^\s*\S+1520\s+BOJ is Baekjoon Online Judge, a Korean site for practising programming problems\.\s*$/,
  );
});

test("under a modulus the exact count is shown too", async ({ app, page }) => {
  await app.open({ problem: "programmers-42898", input: "20 20 []" });
  await expect(app.answer).toHaveText("345,263,555");
  await expect(page.locator(".counters").locator("..")).toContainText("35,345,263,800");
});

test("another judge's input is offered there, and not counted here", async ({ app, page }) => {
  await app.open({ problem: "downhill", input: DOWNHILL_SAMPLE });
  await app.paste(WALLS);
  await expect(app.answer).toHaveText("3");
  await page.getByRole("button", { name: /LeetCode 63/ }).click();
  await expect(app.answer).toHaveText("2");
  await expect(page).toHaveURL(/problem=leetcode-63/);
});

for (const [problem, input, size, cell, keys, before, after] of [
  ["leetcode-63", WALLS, [3, 3], [1, 1], [], "2", "6"],
  ["jump", "3\n1 1 1\n1 1 1\n1 1 0", [3, 3], [0, 0], ["2", "Enter"], "6", "2"],
  ["climb", "2 2\n1 1\n3 4", [2, 2], [0, 1], ["2", "Enter"], "8", "10"],
]) {
  test(`${problem} is edited by hand, and undone`, async ({ app, page }) => {
    await app.open({ problem, input });
    await expect(app.answer).toHaveText(before);
    await page.mouse.click(...(await cellCentre(app.canvas, size, cell)));
    if (keys.length > 0) await expect(page.locator(".player input:focus")).toBeVisible();
    for (const key of keys) await page.keyboard.press(key);
    await expect(app.answer).toHaveText(after);
    await app.button("Undo").click();
    await expect(app.answer).toHaveText(before);
  });

  test(`${problem} asks where the search goes next`, async ({ app, page }) => {
    await app.open({ problem, input, predict: 1 });
    await page.mouse.click(...(await cellCentre(app.canvas, size, [1, 0])));
    await expect(page.locator(".score")).toHaveText(/^Score 1 \//);
  });
}

test("moves are dragged and keyed into order, and the steps and listing follow", async ({ app, page }) => {
  await app.open({ problem: "downhill", input: DOWNHILL_SAMPLE, step: 1, panels: "code counters" });
  await app.choose("Board", "Moves…");
  await expect(order(page)).toHaveText(["down", "right", "up", "left"]);
  expect(await axeViolations(page)).toEqual([]);
  await order(page).first().dragTo(order(page).nth(2));
  await expect(order(page)).toHaveText(["right", "up", "down", "left"]);
  await page.locator(".move-order button").last().press("ArrowUp");
  await expect(order(page)).toHaveText(["right", "up", "left", "down"]);
  await page.locator(".move-order button").nth(1).press("ArrowDown");
  await expect(order(page)).toHaveText(["right", "left", "up", "down"]);
  await page.keyboard.press("ArrowDown");
  await expect(order(page)).toHaveText(["right", "left", "down", "up"]);
  await page.keyboard.press("Escape");
  await expect(app.caption).toContainText("(0, 1)");
  await expect(page).toHaveURL(/moves=0%2C1\+0%2C-1/);
  await page.reload();
  await expect(app.caption).toContainText("(0, 1)");
  await expect(app.answer).toHaveText("3");
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.button("Copy").click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain("{0, 0, 1, -1}");
});

test("moves that the judge lacks take a grid out of that judge", async ({ app, page }) => {
  await app.open({ problem: "leetcode-63", input: WALLS });
  await app.choose("Board", "Moves…");
  await app.button("With the diagonal").click();
  await expect(page.locator(".move-status")).toContainText("no judge");
  await page.keyboard.press("Escape");
  await expect(app.answer).toHaveText("4");
  await app.button("Undo").click();
  await expect(app.answer).toHaveText("2");
  await expect(page).toHaveURL(/problem=leetcode-63/);
});

test("the usual moves bring the judge back, with all the cases, even after a reload", async ({
  app,
  page,
}) => {
  const empty = `20 20\n${`${".".repeat(20)}\n`.repeat(20)}`;
  await app.open({ problem: "atcoder-dp-h", input: `# case 1\n${empty}# case 2\n2 2\n..\n..\n` });
  await app.choose("Board", "Moves…");
  await app.button("Knight").click();
  await expect(page).toHaveURL(/problem=grid/);
  await page.reload();
  await app.choose("Board", "Moves…");
  await expect(page.locator(".move-status")).toContainText("no judge");
  await app.button("Back to the usual moves").click();
  await expect(page.locator(".move-status p")).toHaveCount(0);
  await expect(app.answer).toHaveText("345,263,555");
  await expect(page.getByLabel("Case (1 to 2)")).toHaveValue("1");
});

test("a judge that cannot write the user's board says so in the dialog, and offers the way back", async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await app.open({ problem: "leetcode-63" });
  await app.paste("obstacleGrid = [[0,0,0],[0,1,0]]");
  await app.button("The problem").click();
  await page.locator("dialog select").selectOption({ label: "LeetCode 62 · Unique Paths" });
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("cannot hold your board");
  await expect(app.button("Back to my board")).toBeInViewport({ ratio: 1 });
  await app.button("Back to my board").click();
  await expect(page.getByRole("alert")).toHaveCount(0);
  await expect(page.locator("dialog option:checked")).toContainText("LeetCode 63");
  await expect(app.answer).toHaveText("1");
});

withPost("the element takes a judge and moves", async ({ post }) => {
  const player = await post(
    '<path-tally problem="programmers-42898" moves="0,1 1,0" step="1" input="20 20 []"></path-tally>',
  );
  expect((await stateOf(player)).count).toBe(35_345_263_800n);
  expect(await player.evaluate((element) => element.answer)).toBe(345_263_555n);
  await expect(player.locator(".caption")).toContainText("(0, 1)");
});

for (const [judge, source] of [
  ["leetcode-62", SIZE_JAVASCRIPT],
  ["programmers-42898", PUDDLES_PYTHON],
  ["leetcode-63", WALLS_CPP],
]) {
  test(`a function pasted on the first screen is run and drawn under ${judge}`, async ({ app, page }) => {
    test.slow();
    await app.open();
    const code = myCode(app, page);
    await code.expectRight(source, "Run");
    await expect(page).toHaveURL(new RegExp(`problem=${judge}`));
    await expect(code.panel).toContainText("Read as:", { timeout: RUN_TIMEOUT });
  });
}

for (const extension of ["js", "cpp"]) {
  test(`a memo that is kept between LeetCode's cases fails on the second: .${extension}`, async ({
    app,
    page,
  }) => {
    test.slow();
    await app.open();
    const code = myCode(app, page);
    await code.expectFault(KEEPING_MEMO[extension], "Wrong answer", undefined, "in one process", "Run");
    await expect(code.detail).toContainText("returned 28, expected");
    await expect(page.getByLabel("Case (1 to 2)")).toHaveValue("2");
  });
}

test("a function that forgets a walled start is told so", async ({ app, page }) => {
  await app.open();
  const code = myCode(app, page);
  const source = SIZE_JAVASCRIPT.replace("uniquePaths = function (m, n) {", () =>
    ["uniquePathsWithObstacles = function (grid) {", "  const [m, n] = [grid.length, grid[0].length];"].join(
      "\n",
    ),
  ).replace("c >= n)", "c >= n || (r + c > 0 && grid[r][c]))");
  await code.run(source);
  await expect(code.verdict).toHaveText("Wrong answer");
  await expect(code.detail).toContainText("expected 0");
  await app.button("Console").click();
  await expect(app.text).toHaveValue(/\[\[1/);
});

// The problems that ask for a best path, as a student, a teacher and a blogger use them.

import { axeViolations, expect, fragment, test } from "./fixtures.js";

const TRIANGLE = "3\n4\n6 3\n2 1 9\n";

/** The centre of a cell of a triangle of three rows that is shown whole. */
async function centre(canvas, [row, col]) {
  const { x, y, width, height } = await canvas.boundingBox();
  const size = Math.min(200, (width - 40) / 3, (height - 40) / 3);
  return [x + width / 2 + (col - row / 2) * size, y + height / 2 + (row - 1) * size];
}

test("More groups the judges by question, and opens a best path", async ({ app, page }) => {
  await app.open();
  await expect(page.locator(".problems > button[aria-pressed]")).toHaveCount(3);
  await app.button("More").click();
  await expect(page.locator(".chooser h2")).toHaveText(["How many paths?", "Which path is best?"]);
  expect(await axeViolations(page)).toEqual([]);
  await page.keyboard.type("1932");
  await page.keyboard.press("Enter");
  await expect(app.answer).toHaveText("31");
  await expect(page).toHaveURL(/problem=boj-1932/);
});

test("each step names its candidates and the winner, and the last the answer", async ({ app, page }) => {
  await app.open({ problem: "triangle", input: TRIANGLE, algorithm: "table", step: 4 });
  await expect(app.caption).toHaveText(/gets 1 \+ max\(10, 7\) = 11\. \(1,\s0\) wins\./);
  await expect(page.locator(".counters .found dd")).toHaveText("12");
  await app.button("Memo").click();
  await page.keyboard.press("End");
  await expect(app.caption).toHaveText(
    /returns 4 \+ max\(8, 12\) = 16\. \(1,\s1\) wins\. The largest sum is 16\./,
  );
  await expect(page).toHaveURL(new RegExp(`algorithm=memo&step=${await app.step.inputValue()}&`));
  await page.reload();
  await expect(app.caption).toContainText("The largest sum is 16.");
});

test("a triangle is edited as a triangle, and a ragged paste costs no work", async ({ app, page }) => {
  await app.open({ problem: "leetcode-120", input: TRIANGLE });
  await expect(app.answer).toHaveText("8");
  await page.mouse.click(...(await centre(app.canvas, [1, 1])));
  await page.keyboard.type("-20");
  await page.keyboard.press("Tab");
  await expect(page.getByLabel(/Number in \(2,\s0\)/)).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(app.answer).toHaveText("-15");

  await app.paste("[[1],[2,3,4]]");
  await expect(
    page.getByText("Row 2 of a triangle has 2 numbers, but this one has 3.").first(),
  ).toBeVisible();
  await expect(app.answer).toHaveText("-15");
  await page.keyboard.press("ControlOrMeta+Z");
  await page.keyboard.press("ControlOrMeta+Z");
  await expect(app.answer).toHaveText("8");
});

test("another judge of the triangle keeps the board, and asks its own question", async ({ app, page }) => {
  await app.open({ problem: "programmers-43105", input: TRIANGLE });
  await expect(app.answer).toHaveText("16");
  await app.button("The problem").click();
  await page.getByRole("combobox", { name: "Judge" }).selectOption({ label: "LeetCode 120 · Triangle" });
  await page.keyboard.press("Escape");
  await expect(app.answer).toHaveText("8");
  await expect(page.getByText("best = min(best, dfs(nr, nc));")).toBeVisible();
});

test("predict mode takes a negative answer, and hides the board's", async ({ app, page }) => {
  await app.open({
    problem: "leetcode-931",
    input: "[[-3,5],[1,-2]]",
    algorithm: "table",
    step: 1,
    predict: 1,
  });
  await expect(app.answer).toHaveText("?");
  await page.getByLabel("Your answer").fill("-2");
  await page.keyboard.press("Enter");
  await expect(page.locator(".score")).toHaveText("Score 1 / 2");
});

test("an embed gives the best value as its answer, and still the number of paths", async ({ page, site }) => {
  await page.goto(`${site.url}embed.html${fragment({ problem: "boj-11048", input: "2 2\n1 2\n3 4" })}`);
  const numbers = await page.locator("path-tally").evaluate(async (player) => {
    await player.ready;
    return [player.answer, player.count].map(String);
  });
  expect(numbers).toEqual(["8", "3"]);
});

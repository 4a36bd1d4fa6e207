// "Check my answer"

import { PNG } from "pngjs";
import { axeViolations, cellCentre, emptyPipe, expect, matrix, test } from "./fixtures.js";

const SNAKE = "4 4\n16 9 8 1\n15 10 7 2\n14 11 6 3\n13 12 5 4\n";
const PLAIN_QUEUE = "A plain queue instead of highest first";

async function openCheck(app, page, parameters) {
  await app.open(parameters);
  await app.button("Check my answer").click();
  const dialog = page.getByRole("dialog", { name: "Check my answer" });
  return {
    dialog,
    field: dialog.getByRole("textbox"),
    verdict: dialog.getByRole("status"),
    fitting: dialog.getByRole("region", { name: "Consistent with" }).locator(".item b"),
    mistake: (name) => dialog.getByRole("button", { name }),
    async submit(text) {
      await this.field.fill(text);
      await page.keyboard.press("Enter");
    },
  };
}

/** Where the picture has its red marks, on average. */
async function centreOfMarks(canvas) {
  const { data, width } = PNG.sync.read(await canvas.screenshot());
  let [x, y, count] = [0, 0, 0];
  for (let at = 0; at < data.length / 4; at++) {
    if (data[4 * at] < 170 || data[4 * at + 1] > 70) continue;
    [x, y, count] = [x + (at % width), y + Math.floor(at / width), count + 1];
  }
  const box = await canvas.boundingBox();
  return [box.x + x / count, box.y + y / count];
}

const distance = ([x, y], [otherX, otherY]) => Math.hypot(x - otherX, y - otherY);

test("typing a wrong answer names the mistakes that give it, and shows where", async ({ app, page }) => {
  const { dialog, field, verdict, fitting, mistake } = await openCheck(app, page, {
    problem: "downhill",
    input: SNAKE,
  });
  await expect(field).toBeFocused();
  await page.keyboard.type("4");
  await page.keyboard.press("Enter");
  await expect(verdict).toContainText("The right answer is 10.");
  await expect(fitting).toHaveText([
    "No upward or leftward moves",
    "The table is filled row by row",
    PLAIN_QUEUE,
  ]);
  await mistake("No upward or leftward moves").click();
  await expect(dialog.locator("code")).toHaveText([/\{1, 0\}/, /\{1, 0, -1, 0\}/]);
  await expect(dialog.locator("figcaption")).toContainText(/at \(2,\s1\).*as 1 instead of 2/);
  const canvas = dialog.getByRole("img");
  const marks = await centreOfMarks(canvas);
  expect(distance(marks, await cellCentre(canvas, [4, 4], [2.4, 1]))).toBeLessThan(25);
  expect(await axeViolations(page)).toEqual([]);
});

test("a right answer, an unexplained one and no number at all are told apart", async ({ app, page }) => {
  const check = await openCheck(app, page, { problem: "downhill", input: SNAKE });
  await check.submit(" 10 ");
  await expect(check.verdict).toContainText("10 is right for this board");
  await expect(check.fitting).toHaveCount(0);
  await check.submit("777");
  await expect(check.verdict).toContainText("No known mistake");
  await expect(check.dialog).toContainText("pathtally check downhill -- ");
  for (const text of ["", "<b>4</b>", "1 0", "4.5", "-"]) {
    await check.submit("10");
    await expect(check.verdict).toContainText("is right");
    await check.submit(text);
    await expect(check.verdict).toContainText("one whole number");
  }
});

test("a negative answer is recognised as overflow", async ({ app, page }) => {
  const check = await openCheck(app, page, { problem: "hex", input: "15" });
  const answer = BigInt(await app.answer.locator("[data-exact]").getAttribute("data-exact"));
  const wrapped = BigInt.asIntN(32, answer);
  expect(wrapped).toBeLessThan(0n);
  await check.submit(wrapped.toLocaleString("en"));
  await expect(check.fitting).toHaveText(["32-bit overflow"]);
});

test("the whole output of several cases is read for the case on show", async ({ app, page }) => {
  const check = await openCheck(app, page, { problem: "hex", input: "2\n2\n4\n", case: 2 });
  await check.submit("7 90");
  await expect(check.verdict).toContainText("90 is right");
});

test("a counterexample is one click away, and so is the way back", async ({ app, page }) => {
  const check = await openCheck(app, page, {
    problem: "pipe",
    input: emptyPipe(6),
    panels: "counters input",
  });
  for (const [name, board, printed] of [
    ["A walled goal is counted", "3\n0 0 0\n0 0 0\n0 0 1\n", "1"],
    ["DP with a plain queue", /^7\n/, "52"],
  ]) {
    await check.mistake(name).click();
    await app.button("Open a smallest counterexample").click();
    await expect(app.text).toHaveValue(board);
    await expect(check.dialog.getByRole("img")).toBeVisible();
    await expect(check.field).toHaveValue("");
    await check.submit(printed);
    await expect(check.fitting).toHaveText([name]);
  }
  await app.button("Back to my board").click();
  await expect(app.text).toHaveValue(emptyPipe(6));
  await expect(check.verdict).toHaveText("");
});

test("a counterexample beyond the judge's limits says so, and undo removes it", async ({ app, page }) => {
  const check = await openCheck(app, page, { problem: "downhill", input: SNAKE, panels: "counters input" });
  await check.mistake("32-bit overflow").click();
  await app.button("Open a smallest counterexample").click();
  await expect(check.dialog).toContainText("beyond the judge's limits");
  await page.keyboard.press("Escape");
  await expect(check.dialog).toBeHidden();
  await page.keyboard.press("Control+Z");
  await expect(app.text).toHaveValue(SNAKE);
});

test("a time-out is explained by exact calls", async ({ app, page }) => {
  const { dialog } = await openCheck(app, page, { problem: "pipe", input: emptyPipe(16) });
  await app.button("Time-out or crash").click();
  await expect(dialog.locator("dd").first()).toHaveText("16,046,479");
  await expect(dialog).toContainText("within Python's default limit of 1,000");
  expect(await axeViolations(page)).toEqual([]);
});

test("recursion is over Python's limit from a depth of 1,000", async ({ app, page }) => {
  for (const [depth, said] of [
    [999, "within Python's"],
    [1000, "RecursionError"],
  ]) {
    const input = matrix([1, depth], (_, col) => 2000 - col);
    const { dialog } = await openCheck(app, page, { problem: "downhill", input });
    await app.button("Time-out or crash").click();
    await expect(dialog.locator("dd").last()).toHaveText(depth.toLocaleString("en"));
    await expect(dialog).toContainText(said);
    await page.keyboard.press("Escape");
  }
});

test("on the judge's largest board, the picture goes to the departure", async ({ app, page }) => {
  // One way along the top and down the right, with a detour to the left in row 300.
  const detour = { "300,498": 9200, "301,498": 9199 };
  const height = (row, col) =>
    row === 0 || col === 499 ? 10_000 - row - col - (row > 300 ? 2 : 0) : (detour[`${row},${col}`] ?? 10_000);
  await app.open({ problem: "downhill" });
  await app.paste(matrix([500, 500], height));
  await expect(app.answer).toHaveText("2");
  await app.button("Check my answer").click();
  await page.getByRole("button", { name: "No upward or leftward moves prints 1" }).click();
  await expect(page.locator("figcaption")).toContainText(/at \(300,\s498\)/, { timeout: 30_000 });
  const canvas = page.getByRole("dialog").getByRole("img");
  const [[, y], box] = [await centreOfMarks(canvas), await canvas.boundingBox()];
  expect(Math.abs(y - box.y - box.height / 2)).toBeLessThan(25);
});

test("it fits a phone, in Korean", async ({ app, page }) => {
  await page.setViewportSize({ width: 390, height: 760 });
  await app.open({ problem: "downhill", input: SNAKE, lang: "ko", theme: "dark" });
  await app.button("내 답 확인").click();
  await page.getByRole("dialog").getByRole("textbox").fill("4");
  await app.button("확인").click();
  await page.getByRole("button", { name: "높은 칸부터" }).click();
  await expect(page.locator("figcaption")).toContainText(/\d[이가] 아니라 \d으?로 나옵니다/);
  expect(await page.locator("dialog").evaluate((dialog) => dialog.scrollWidth - dialog.clientWidth)).toBe(0);
  expect(await axeViolations(page)).toEqual([]);
});

test("a time-out that the sample cannot show is one click away", async ({ page, app }) => {
  await app.open({ problem: "downhill" });
  await app.button("Check my answer").click();
  await app.button("Time-out or crash").click();
  const dialog = page.getByRole("dialog", { name: "Check my answer" });
  await expect(dialog).toContainText("Plain DFS solves a state again");
  await expect(dialog).not.toContainText("Start the memo at -1");
  await dialog.getByRole("button", { name: "The memo full of zeros" }).click();
  await expect(dialog).toContainText("Start the memo at -1");
});

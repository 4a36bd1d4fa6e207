import { init, parse } from "../../dist/index.js";
import { cellCentre, DOWNHILL_SAMPLE, expect, test } from "./fixtures.js";

const INPUT = "4\n0 0 0 0\n0 0 0 0\n0 1 0 0\n0 0 0 0";

for (const algorithm of ["dfs", "backtrack", "memo", "table", "queue"]) {
  test(`a learner who knows ${algorithm} scores in full, by keyboard`, async ({ page, app }) => {
    await init();
    const trace = parse("pipe", INPUT)[0].trace(algorithm);
    await app.open({ problem: "pipe", input: INPUT, algorithm, predict: 1 });
    const isAsked = ({ kind, state }) =>
      kind !== "reject" && kind !== "found" && !(kind === "leave" && state[0] + state[1] === 6);
    const frames = [...trace].slice(1).filter(isAsked).slice(0, 14);
    await (algorithm === "table" || algorithm === "queue"
      ? page.getByLabel("Your answer")
      : app.canvas
    ).focus();
    for (const [index, { step, kind, state, target = state, value }] of frames.entries()) {
      if (["enter", "reuse", "take"].includes(kind)) {
        await expect(app.canvas).toBeFocused();
        const keys = [
          ...Array(3).fill("Up"),
          ...Array(3).fill("Left"),
          ...Array(target[0]).fill("Down"),
          ...Array(target[1]).fill("Right"),
        ];
        for (const key of keys) await page.keyboard.press(`Arrow${key}`);
      } else {
        await expect(page.getByLabel("Your answer")).toBeFocused();
        trace.seek(step);
        await page.keyboard.type(String(kind === "send" ? trace.storedValue(target) : value));
      }
      await page.keyboard.press("Enter");
      await expect(page.locator(".score")).toHaveText(`Score ${index + 1} / ${index + 1}`);
      await expect(app.step).toHaveValue(String(step));
    }
  });
}

test("a wrong guess gets its reason, and does not edit the board", async ({ page, app }) => {
  await app.open({ problem: "downhill", input: DOWNHILL_SAMPLE, step: 1 });
  await app.button("Options").click();
  await page.getByLabel("Predict mode").check();
  await page.keyboard.press("Escape");
  await expect(page).toHaveURL(/predict=1/);
  await page.mouse.click(...(await cellCentre(app.canvas, [4, 5], [1, 1])));
  await expect(page.locator(".verdict")).toContainText("Not quite.");
  await expect(page.locator(".verdict")).toContainText("50 is not lower than 35");
  await expect(app.caption).toHaveText("The path descends to (2, 0), at height 30.");
  await expect(page.locator(".score")).toHaveText("Score 0 / 1");
  await expect(app.button("Undo")).toHaveAttribute("aria-disabled", "true");
});

test("the call tree does not give the answers away", async ({ page, app }) => {
  await app.open({ problem: "downhill", input: DOWNHILL_SAMPLE, step: 2, panels: "tree", predict: 1 });
  await expect(page.locator(".branch")).toHaveText([/^\s*0,0\s*$/, /^\s*1,0\s*$/, /^\s*2,0\s*$/]);
});

test("an exercise ends with its range, and scores each question once", async ({ page, app }) => {
  await app.open({ problem: "downhill", input: "2 2\n4 3\n3 1", algorithm: "table", predict: 1, to: 2 });
  const answer = async (value, score) => {
    await page.getByLabel("Your answer").fill(value);
    await page.keyboard.press("Enter");
    await expect(page.locator(".verdict")).toBeVisible();
    await expect(page.locator(".score")).toHaveText(`Score ${score}`);
  };
  await expect(app.answer).toHaveText("?");
  await answer("5", "0 / 1");
  await app.button("Previous step").click();
  await answer("1", "0 / 1");
  await answer("1", "1 / 2");
  await expect(page.locator(".quiz")).toContainText("That was the last question.");
  await app.button("Start over").click();
  await expect(page.locator(".score")).toHaveText("Score 0 / 0");
  await expect(app.step).toHaveValue("0");
});

// The user's code leaves the page only when they share its run.

import { writeFileSync } from "node:fs";
import { GifReader } from "omggif";
import { axeViolations, expect, fragment } from "./fixtures.js";
import { myCode, python } from "./my-code.js";
import { test, watchTexts } from "./sharing.js";

/** A memo in Python that never moves left, at its first wrong step. */
const RUN = {
  problem: "downhill",
  algorithm: "mine",
  step: 13,
  input: "3 2\n6 5\n3 4\n2 1\n",
  recording:
    "1.eNqdVE1v4jAQ_SuWV1qBMGocaCkR9LA97HGlPeyFcHATB6waO7KdQoT47zsOgSa0AYlcYo_fe-P58h5bV0qOI5wwKS0mWNhfLHnfMpPiKGPScoI3nCmhVgBy-rdmElDW8dziaLHH70IBEnPluKkOmAO5RUCCJcFSKNjQkGDHdw5gaWZ7lCDaxwfSyaUN7rRFDW9Rw07q6DaVdlPDFjXTBfy_p46vUyVnH_wL9YPJwheB4rtlggsZ67ThaUuTBtczcilK7xC9WaGgM830MsivfUG7-yK8EQq9J5TrosEdovS2aDPpYVM0vCLqk7700_tauPPgOu1ggaP9aV7pE0gLKxysJweCE61NKhR4Pg5zzs1fvQUc8ctXLYuNwhE4E9mfNK2OYPPGrL-DD-JECFoE2kGAC2askM7fqA5_a7Ra_auiPb4qgBs1w2xX8JuniO9ynrhzgljiCrDXJYCnzNadDOG-6epZC8fPk_F0NJlANqwuTOIz_QPNHnLm1kNImSxfZjYxIncvTHLjejH-GeP-7KE2xirlGfKZ3xFU9qNYIfhEho57NJ-j3oYgdTrxn-GuMArRMzbNF7vlolx69JA2kJ8HKPi0ZtqgFOTTEgmFfMmDPkG9wJce_sPK0FCpvazFar3YDVKvOEhBdFabvIcLeMv5YH4McOCdemr_CK7jOOFiFavcCOV650YEYJV6tSrYyqc2L91aexs0Gwx0NTgkJCMyJo_kiUzIM5nWO6g4hUqHy8N_Elrs2w",
};
const LINE = "    return dp[x][y]";

/** All that the dialog gives as text. */
async function everyText(share, site) {
  await share.choose("Link");
  await share.type("My site", site.url);
  const texts = { link: await share.copy("Copy link") };
  await share.choose("Player");
  texts.html = await share.copy("Copy HTML");
  texts.iframe = await share.copy("Copy iframe");
  texts.address = await share.copy("Copy address for Notion");
  texts.file = String((await share.download("as an HTML file")).bytes);
  texts.pen = await share.dialog.locator("form").evaluate((form) => new FormData(form).get("data"));
  await share.choose("Picture");
  texts.markdown = await share.copy("Copy Markdown for a README");
  return texts;
}

const holders = (texts) => Object.keys(texts).filter((name) => /recording=\\?"?\d\./.test(texts[name]));

test("the board alone is shared without a trace of the code", async ({ page, share, site }) => {
  const drawn = await watchTexts(page);
  await share.open(RUN);
  await expect(share.dialog.getByRole("button")).toHaveText([
    "",
    "Share the board only",
    "Share my code and its run",
  ]);
  await expect(share.field("The code of this run")).toHaveValue(/return dp\[x\]\[y\]/);
  expect(await axeViolations(page)).toEqual([]);
  await share.button("Share the board only").click();
  expect(holders(await everyText(share, site))).toEqual([]);
  await share.field("With").selectOption("Code");
  await share.download("GIF");
  expect((await drawn()).map(({ text }) => text).join("")).not.toContain("dp[x][y]");
});

test("a shared run opens at its step from every form, and the next time Share asks again", async ({
  context,
  page,
  share,
  site,
}, info) => {
  test.slow();
  await share.open(RUN);
  await share.button("Share my code and its run").click();
  await expect(share.dialog).toContainText("This includes your code.");
  const texts = await everyText(share, site);
  expect(holders(texts)).toEqual(Object.keys(texts));
  await share.type("First step", "0");
  expect(new GifReader((await share.download("GIF")).bytes).numFrames()).toBe(16);
  await page.keyboard.press("Escape");
  await share.show();
  await expect(share.button("Share my code and its run")).toBeVisible();

  const reader = await context.newPage();
  writeFileSync(info.outputPath("run.html"), texts.file);
  for (const address of [
    texts.link,
    texts.address,
    site.add("/post", texts.html),
    `file://${info.outputPath("run.html")}`,
  ]) {
    await reader.goto(address);
    await expect(reader.locator(".caption")).toContainText("First wrong step");
    await expect(reader.locator(".source [aria-current]")).toHaveText(LINE);
  }
});

test("a long run is cut to fit a link, and opens at its end", async ({ app, page, share }) => {
  test.slow();
  const rows = Array.from({ length: 70 }, (_, r) =>
    Array.from({ length: 70 }, (_, c) => (7 * r * r + r * c + c * c) % 200),
  );
  await app.open({ problem: "leetcode-64", input: JSON.stringify(rows) });
  await myCode(app, page).expectRight(`var minPathSum = function (grid) {
  const best = grid.map((row) => row.map(() => -1));
  function from(r, c) {
    if (r >= grid.length || c >= grid[0].length) return Infinity;
    if (r === grid.length - 1 && c === grid[0].length - 1) return grid[r][c];
    if (best[r][c] < 0) best[r][c] = grid[r][c] + Math.min(from(r + 1, c), from(r, c + 1));
    return best[r][c];
  }
  return from(0, 0);
};`);
  await page.locator("h1").click();
  await page.keyboard.press("End");
  await share.show();
  await share.button("Share my code and its run").click();
  const link = await share.copy("Copy link");
  expect(link.length).toBeLessThan(80_000);
  const reader = await page.context().newPage();
  await reader.goto(link);
  await expect(reader.locator(".caption")).toContainText("The recording stops here");
});

test("a player's link to the app holds the code only while it shows its run", async ({ page, site }) => {
  await page.goto(`${site.url}embed.html${fragment(RUN)}`);
  const link = page.getByRole("link");
  await expect(link).toHaveAttribute("href", /algorithm=mine.*recording=/);
  await page.locator("path-tally").evaluate((player) => player.setAttribute("algorithm", "memo"));
  await expect(link).toHaveAttribute("href", /algorithm=memo/);
  await expect(link).not.toHaveAttribute("href", /recording=/);
});

test("after a syntax error, the program before it is not offered @slow", async ({ app, page, share }) => {
  test.slow();
  const code = myCode(app, page);
  await app.open({ problem: "downhill" });
  await code.run(python(), "On this board");
  await share.show();
  await expect(share.field("The code of this run")).toHaveValue(python());
  await page.keyboard.press("Escape");
  await code.run(python({ start: "def (" }), "On this board");
  await share.show();
  expect(await share.copy("Copy link")).not.toContain("recording");
});

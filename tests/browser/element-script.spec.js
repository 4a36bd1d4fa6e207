// <path-tally> driven by a post's script, and playing by itself.

import { emptyPipe, expect, slope } from "./fixtures.js";
import { frames, GAP, isPainted, stateOf, stepOf, tag, test } from "./posts.js";

/** Adds a player, calls `calls` on it at once, and tells what it was like then and once it is ready. */
const callEarly = (page, markup, calls) =>
  page.evaluate(
    async ([markup, calls]) => {
      document.body.insertAdjacentHTML("afterbegin", markup);
      const player = document.body.firstChild;
      for (const [method, argument] of calls) player[method](argument);
      const before = [player.count, player.stepCount, player.step];
      await player.ready;
      return { before, step: player.step };
    },
    [markup, calls],
  );

/** Keeps a player's events in `window.heard`, with any that bubble. */
const listen = (player) =>
  player.evaluate((element) => {
    window.heard = [];
    for (const type of ["stepchange", "boardchange", "error"]) {
      element.addEventListener(type, ({ detail }) => window.heard.push([type, detail.code ?? detail]));
      document.body.addEventListener(type, () => window.heard.push(["bubbled"]));
    }
  });
const heard = (page) => page.evaluate(() => window.heard);
const playing = (player) => player.getByRole("button", { name: "Pause" });

test("calls before ready apply afterwards, in order", async ({ page, post }) => {
  const player = await post("");
  expect(await callEarly(page, tag('step="3"'), [["seek", 20n]])).toEqual({
    before: [undefined, undefined, undefined],
    step: 20n,
  });
  await callEarly(page, tag("autoplay"), [["play"], ["seek", 7], ["pause"]]);
  await frames(page, 30);
  expect(await stepOf(player)).toBe(7n);
  await callEarly(page, tag(), [["seek", 50], ["play"]]);
  await expect.poll(() => stepOf(player)).toBeGreaterThan(50n);
});

test("the properties stay undefined all through a long preparation", async ({ page, post }) => {
  await post("");
  const seen = await page.evaluate(async (input) => {
    const player = document.body.appendChild(document.createElement("path-tally"));
    player.setAttribute("problem", "downhill");
    player.setAttribute("input", input);
    const seen = [];
    const timer = setInterval(() => seen.push(player.count));
    await player.ready;
    clearInterval(timer);
    return { meanwhile: [...new Set(seen)], digits: String(player.count).length };
  }, slope(500));
  expect(seen).toEqual({ meanwhile: [undefined], digits: 299 });
});

test("seeking clamps, and each new step is one event that does not bubble", async ({ page, post }) => {
  const player = await post(tag());
  await stateOf(player);
  await listen(player);
  await player.evaluate((element) => {
    for (const step of [5, 5n, 10n ** 30n, -1]) element.seek(step);
    element.setAttribute("step", "8");
    element.step = 9n;
  });
  expect(await heard(page)).toEqual([5n, 96n, 0n, 8n, 9n].map((step) => ["stepchange", { step }]));
});

test("ready is renewed for each board, rejects on bad input, and recovers", async ({ page, post }) => {
  const player = await post(tag("", "2", "hex"));
  await stateOf(player);
  await listen(player);
  const outcomes = await player.evaluate(async (element) => {
    const [promises, outcomes] = [new Set([element.ready]), []];
    for (const text of ["4", "2\n4", "6"]) {
      element.textContent = text;
      promises.add(element.ready);
      const error = await element.ready.catch((error) => error);
      outcomes.push([element.count, error?.name]);
    }
    return [promises.size, ...outcomes];
  });
  expect(outcomes).toEqual([4, [90n, undefined], [undefined, "InputError"], [2040n, undefined]]);
  expect(await heard(page)).toEqual([
    ["boardchange", { count: 90n, stepCount: 2474n }],
    ["error", "caseCount"],
    ["boardchange", { count: 2040n, stepCount: 94_736n }],
  ]);
  await expect(player.getByRole("alert")).toHaveCount(0);
});

test("several attributes set together make one board, and no error", async ({ page, post }) => {
  const player = await post(tag());
  await stateOf(player);
  await listen(player);
  await player.evaluate((element, input) => {
    for (const pair of Object.entries({ algorithm: "backtrack", problem: "pipe", input, step: 4 }))
      element.setAttribute(...pair);
  }, emptyPipe(4));
  expect(await stepOf(player)).toBe(4n);
  expect(await heard(page)).toEqual([["boardchange", { count: 3n, stepCount: 40n }]]);
});

test("a listener may replace the board in the middle of playing", async ({ post }) => {
  const player = await post(tag('speed="100"', "2", "hex"));
  await stateOf(player);
  await player.evaluate((element) => {
    element.addEventListener("stepchange", () => element.setAttribute("input", "4"), { once: true });
    element.play();
  });
  await expect.poll(() => stateOf(player)).toEqual({ count: 90n, stepCount: 2474n, step: 0n });
});

test("a range plays from its first step to its last, and rewrites no attribute", async ({ post }) => {
  const player = await post(tag('from="10" to="20" speed="50"'));
  expect(await stepOf(player)).toBe(10n);
  const markup = () => player.evaluate((element) => element.outerHTML);
  const before = await markup();
  await player.getByRole("button", { name: "Play" }).click();
  await expect.poll(() => stepOf(player)).toBe(20n);
  await expect(playing(player)).toHaveCount(0);
  expect([await stepOf(player), await markup()]).toEqual([20n, before]);
});

test("a loop comes round, and stays in its range", async ({ page, post }) => {
  const player = await post(tag('from="10" to="13" speed="30" loop autoplay'));
  await stateOf(player);
  await listen(player);
  const steps = async () => (await heard(page)).map(([, { step }]) => step);
  await expect.poll(async () => (await steps()).join()).toMatch(/13,10,.*13/);
  expect((await steps()).filter((step) => step < 10n || step > 13n)).toEqual([]);
});

test("speed is in steps a second, and all takes ten seconds", async ({ page, post }) => {
  await page.clock.install({ time: 0 });
  await post(tag('speed="10"') + tag('speed="all"', "14", "hex"));
  const players = await page.locator("path-tally").all();
  await page.setViewportSize({ width: 800, height: 1400 });
  for (const player of players) await expect.poll(() => isPainted(player)).toBe(true);
  await page.clock.pauseAt(3_600_000);
  for (const player of players) await player.evaluate((element) => element.play());
  await page.clock.runFor(2050);
  expect(await stepOf(players[0])).toBe(20n);
  const { step, stepCount } = await stateOf(players[1]);
  expect((100n * step) / stepCount).toBe(20n);
});

test("with reduced motion, autoplay waits for the reader", async ({ page, post }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const player = await post(tag('autoplay speed="30"'));
  await stateOf(player);
  await frames(page, 20);
  expect(await stepOf(player)).toBe(0n);
  await player.getByRole("button", { name: "Play" }).click();
  await expect.poll(() => stepOf(player)).toBeGreaterThan(0n);
});

test("autoplay runs only on screen, and off it asks for no frames", async ({ page, post }) => {
  await page.addInitScript(() => {
    window.realFrame = requestAnimationFrame.bind(window);
    window.requestAnimationFrame = (draw) => {
      window.asked += 1;
      return window.realFrame(draw);
    };
  });
  const player = await post(GAP + tag('autoplay speed="100"', "14", "hex"));
  async function restingStep() {
    await frames(page, 5);
    const step = await stepOf(player);
    await page.evaluate(() => Object.assign(window, { asked: 0 }).asked);
    await frames(page, 20);
    expect([await stepOf(player), await page.evaluate(() => window.asked)]).toEqual([step, 0]);
    return step;
  }
  expect(await restingStep()).toBe(0n);
  await player.scrollIntoViewIfNeeded();
  await expect.poll(() => stepOf(player)).toBeGreaterThan(0n);
  await page.evaluate(() => scrollTo(0, 0));
  const step = await restingStep();
  await player.scrollIntoViewIfNeeded();
  await expect.poll(() => stepOf(player)).toBeGreaterThan(step);
});

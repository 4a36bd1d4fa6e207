// Blog posts with players in them.

import { test as base, DOWNHILL_SAMPLE } from "./fixtures.js";

export const SCRIPT = '<script src="/site/pathtally.js" defer></script>';
export const GAP = '<div style="height: 3000px"></div>';

/** By default the downhill sample, which has 3 paths, 97 steps of plain DFS and 73 of the memo. */
export const tag = (attributes = "", text = DOWNHILL_SAMPLE, problem = "downhill") =>
  `<path-tally problem="${problem}" ${attributes}>\n${text}</path-tally>`;

export const postOf = (body, { head = SCRIPT, lang = "en" } = {}) =>
  `<!doctype html><html lang="${lang}"><head><meta charset="utf-8"><title>Post</title>
  <meta name="viewport" content="width=device-width">${head}</head><body><main><h1>Post</h1>${body}</main></body></html>`;

/** A player's properties, once it is ready. */
export const stateOf = (player) =>
  player.evaluate(async (element) => {
    await customElements.whenDefined("path-tally");
    await element.ready;
    return { count: element.count, stepCount: element.stepCount, step: element.step };
  });

export const stepOf = async (player) => (await stateOf(player)).step;

/** Lets the browser draw so many frames. */
export const frames = (page, count) =>
  page.evaluate(async (count) => {
    const next = window.realFrame ?? requestAnimationFrame;
    for (let frame = 0; frame < count; frame++) await new Promise((go) => next(go));
  }, count);

/** The colours on a player's board, as "red,green,blue". */
export const coloursOf = (player) =>
  player.locator(".player canvas").evaluate((canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const colours = new Set();
    for (let at = 0; at < data.length; at += 4 * 7)
      if (data[at + 3]) colours.add(data.slice(at, at + 3).join());
    return [...colours];
  });

export const isPainted = async (player) => (await coloursOf(player)).length > 3;

export const test = base.extend({
  /** Opens a post, and gives its first player. */
  post: async ({ page, site }, use) => {
    await use(async (body, options = {}) => {
      await page.goto(site.add("/post.html", postOf(body, options), options.headers));
      return page.locator("path-tally").first();
    });
  },
});

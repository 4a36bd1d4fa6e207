// Every listing is compiled and run. Its answers, the order of its calls and its lit lines are held to the core's.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { describe, test } from "node:test";
import { fileURLToPath } from "node:url";
import { IF_EXHAUSTIVE, IS_EXHAUSTIVE } from "../exhaustive.js";
import { LANGUAGES } from "./listings/languages.js";
import { stepsOf, VARIANTS } from "./listings/variants.js";
import { load } from "./source.js";

const { litLine, runsOf, shownLines, sourceOf } = await load("www/player/views/panels/listing");
const { recogniseLanguage } = await load("checker/recognise");

const PANEL_COLUMNS = 64;
const PROBLEMS = fileURLToPath(new URL("../../www/player/problems", import.meta.url));

const skipWithout = (tool) =>
  !process.env.CI && spawnSync(tool, ["--version"]).status !== 0 && `${tool} is not installed`;

function scratchFolder(context) {
  const folder = mkdtempSync(join(tmpdir(), "pathtally-listings-"));
  context.after(() => rmSync(folder, { recursive: true }));
  return folder;
}

for (const [language, { tool, run }] of Object.entries(LANGUAGES)) {
  test(`${language} listings give the core's answers, by the same calls`, {
    skip: skipWithout(tool),
  }, (context) => {
    const folder = scratchFolder(context);
    const programs = VARIANTS.map(({ listings, call, cases }) => {
      const tried = cases.filter(({ isLargest }) => !isLargest || language !== "python" || IS_EXHAUSTIVE);
      return { source: sourceOf(listings[language]), call, tried, inputs: tried.map(({ input }) => input) };
    });
    for (const [index, outputs] of run(folder, programs).entries()) {
      const { source, tried } = programs[index];
      for (const [at, { input, answers, calls }] of tried.entries()) {
        const words = outputs[at].trim().split(/\s+/);
        const message = `${VARIANTS[index].title}\n${source}\n${input.slice(0, 500)}\nprinted ${outputs[at]}`;
        assert.deepEqual(
          words.filter((word) => !word.includes(",")),
          answers,
          `${message}\nnot ${answers}`,
        );
        assert.deepEqual(
          words.filter((word) => word.includes(",")),
          calls,
          `${message}\nnot ${calls.join(" ")}`,
        );
      }
    }
  });
}

describe("the code panel", () => {
  const LISTINGS = VARIANTS.flatMap((variant) =>
    Object.entries(variant.listings).map(([language, listing]) => ({ ...variant, language, listing })),
  );

  test("lights a shown line for every step, and has no marker that no step lights", async () => {
    for (const { title, algorithm, listings, traced, lightsAll } of VARIANTS) {
      const unlit = Object.values(listings).map(({ marks }) => new Set(Object.values(marks)));
      for (const board of traced) {
        for await (const trace of stepsOf(board, algorithm)) {
          for (const [index, listing] of Object.values(listings).entries()) {
            const line = litLine(listing, trace);
            assert.ok(listing.shown[0] <= line && line < listing.shown[1], `${title}: ${trace.frame.kind}`);
            unlit[index].delete(line);
          }
        }
      }
      if (lightsAll) assert.deepEqual(unlit, [new Set(), new Set(), new Set()], title);
    }
  });

  test(`needs at most ${PANEL_COLUMNS} columns with the usual moves`, () => {
    const lines = LISTINGS.flatMap(({ listing, hasUsualMoves }) =>
      hasUsualMoves ? shownLines(listing) : [],
    );
    assert.deepEqual([...new Set(lines.filter((line) => line.length > PANEL_COLUMNS))], []);
  });

  test("gives tidy programs, each of which is recognised in its language", () => {
    for (const { title, language, listing } of LISTINGS) {
      assert.doesNotMatch(sourceOf(listing), /[$@]|undefined| \n|\n\n\n|^\n|[{:]\n\n|\n\n *\}/, title);
      assert.ok(shownLines(listing).at(-1), title);
      assert.equal(recogniseLanguage(sourceOf(listing)), language, title);
    }
  });

  test("colours keywords, literals and calls, and loses no text", () => {
    assert.deepEqual(runsOf("if (a1 == '#') return inside(20_000);", "cpp"), [
      ["keyword", "if"],
      ["", " (a1 == "],
      ["literal", "'#'"],
      ["", ") "],
      ["keyword", "return"],
      ["", " "],
      ["function", "inside"],
      ["", "("],
      ["literal", "20_000"],
      ["", ");"],
    ]);
  });
});

for (const [language, { tool, ending, compile }] of Object.entries(LANGUAGES)) {
  test(`each ${language} file compiles as it stands`, {
    skip: IF_EXHAUSTIVE.skip || skipWithout(tool),
  }, (context) => {
    const files = readdirSync(PROBLEMS, { recursive: true }).filter(
      (path) => basename(dirname(path)) === "listings" && path.endsWith(ending),
    );
    assert.ok(files.length > 0);
    compile(
      scratchFolder(context),
      files.map((path) => join(PROBLEMS, path)),
    );
  });
}

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { BOARD, NODE_CALLS } from "../programs/node-calls.js";
import { testPrograms, verdictOn } from "./native-programs.js";

testPrograms((name) => /\.(py|js)$/.test(name));

describe("a call of Node's gets the verdict that the page is held to", () => {
  for (const [source, verdict] of NODE_CALLS) {
    test(source.split("\n").at(-1), async () => {
      assert.equal((await verdictOn(BOARD, "javascript", source)).verdict, verdict);
    });
  }
});

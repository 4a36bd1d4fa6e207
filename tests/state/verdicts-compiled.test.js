import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { BOARD } from "../programs/node-calls.js";
import { FAULTY, FAULTY_LINE, SOUND } from "../programs/unchecked-cpp.js";
import { testPrograms, verdictOn } from "./native-programs.js";

testPrograms((name) => !/\.(py|js)$/.test(name));

describe("C++ does not go on by luck", () => {
  for (const [source, message] of FAULTY) {
    test(source.split("\n")[FAULTY_LINE - 1].trim(), async () => {
      const { verdict, error } = await verdictOn(BOARD, "cpp", source);
      assert.deepEqual([verdict, error.line], ["crash", FAULTY_LINE]);
      assert.match(error.message, new RegExp(message));
    });
  }

  test("and what is sound is not accused", async () => {
    for (const source of SOUND) assert.equal((await verdictOn(BOARD, "cpp", source)).verdict, "passed");
    const { error } = await verdictOn(`4\n${"0 0 0 0\n".repeat(4)}`, "cpp", SOUND[0]);
    assert.match(error.message, /index 4 is out of bounds/);
  });
});

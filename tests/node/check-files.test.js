// `pathtally check` on files in other encodings, with other versions of Python, and with its cache.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, statSync, symlinkSync, truncateSync } from "node:fs";
import { delimiter, join } from "node:path";
import { describe, test } from "node:test";
import { EXTENSIONS, solution } from "../programs/downhill/edits.js";
import { inCp949, inLatin1 } from "../programs/encodings.js";
import { programsFor } from "../programs/verdicts.js";
import { check, folder, PATIENT, save, start } from "./checking.js";

for (const python of ["python3.12", "python3.13"]) {
  const path = spawnSync(python, ["-c", "import sys; print(sys.executable)"], {
    encoding: "utf8",
  }).stdout?.trim();
  test(`recursion through @cache goes deep on ${python}`, { skip: !path && `no ${python}` }, async () => {
    const tools = mkdtempSync(join(folder, "tools-"));
    symlinkSync(path, join(tools, "python3"));
    const program = programsFor("native").find(({ name }) => name === "boj-1520/cached.py");
    const env = { PATH: tools + delimiter + process.env.PATH };
    const { code, stderr } = await start(["downhill", program.path, ...PATIENT], env).done;
    assert.equal(code, 0, stderr);
    assert.doesNotMatch(stderr, /could not be tried/);
  });
}

test("Java runs with its classes from the cache, and with a cache that is damaged", async () => {
  const env = { XDG_CACHE_HOME: mkdtempSync(join(folder, "cache-")) };
  const args = ["downhill", save("Main.java", solution("java")), "--board", save("board", "1 2\n2 1\n")];
  const assertPasses = async () => {
    const { code, stderr } = await start([...args, "--time-limit", "60"], env).done;
    assert.equal(code, 0, stderr);
  };
  await assertPasses();
  const built = join(env.XDG_CACHE_HOME, "pathtally/built");
  const kept = join(built, readdirSync(built)[0]);
  const { size, mtimeMs } = statSync(kept);
  await assertPasses();
  assert.equal(statSync(kept).mtimeMs, mtimeMs);
  truncateSync(kept, size >> 1);
  await assertPasses();
  assert.equal(statSync(kept).size, size);
});

describe("decoding does not change a program", { concurrency: 2 }, () => {
  const HILL = save("board.txt", "2 3\n9 7 6\n8 5 4\n");
  const checkFile = (name, bytes) =>
    check("downhill", save(name, bytes), "--time-limit", "60", "--board", HILL);

  for (const [manner, name, bytes] of [
    ...EXTENSIONS.map((extension) => ["names in CP949", `a.${extension}`, inCp949(extension)]),
    ["a comment in Latin-1", "a.js", inLatin1("// déjà vu")],
    ["UTF-16 with its mark", "a.js", Buffer.from(`\ufeff${solution("js")}`, "utf16le")],
  ]) {
    test(`${manner}: ${name}`, async () => {
      const { code, stderr } = await checkFile(name, bytes);
      assert.equal(code, 0, stderr);
    });
  }

  test("what cannot be read is not tried, and the encodings are named", async () => {
    for (const bytes of [inLatin1("let é, è;"), inLatin1('"é" < "è";'), Buffer.from("let a;", "utf16le")]) {
      const { code, stderr } = await checkFile("a.js", bytes);
      assert.equal(code, 2);
      assert.match(stderr, /^Not tried\n\nLine 1 .*UTF-8 or CP949/);
    }
  });
});

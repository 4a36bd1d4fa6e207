// Runs `pathtally check` on files of the tests' own, and sees that it leaves nothing behind.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { after } from "node:test";
import { fileURLToPath } from "node:url";
import { runInNewContext } from "node:vm";
import { inflateRawSync } from "node:zlib";

const COMMAND = fileURLToPath(new URL("../../dist/cli.js", import.meta.url));
/** No machine is slow enough to fail with these. */
export const PATIENT = ["--tries", "10", "--time-limit", "60"];
export const folder = mkdtempSync(join(tmpdir(), "pathtally-test-"));
after(() => rmSync(folder, { recursive: true }));

export function save(name, source, parent = "풀이 ") {
  const file = join(mkdtempSync(join(folder, parent)), name);
  writeFileSync(file, source);
  return file;
}

export function start(args, env = {}) {
  const temporary = mkdtempSync(join(folder, "tmp-"));
  const child = spawn(process.execPath, [COMMAND, "check", ...args], {
    cwd: folder,
    env: {
      ...process.env,
      LC_ALL: "C",
      TMPDIR: temporary,
      TEMP: temporary,
      XDG_CACHE_HOME: join(folder, "cache"),
      ...env,
    },
  });
  const parts = [once(child, "close"), text(child.stdout), text(child.stderr)];
  const done = Promise.all(parts).then(([[code], stdout, stderr]) => {
    assert.deepEqual(readdirSync(temporary), []);
    return { code, stdout, stderr };
  });
  return { child, done };
}

export const check = (...args) => start(args).done;
export const lineOf = (source, part) => source.split("\n").findIndex((line) => line.includes(part)) + 1;

/** Where the address in a report leads a browser. */
export function reportedLink(stderr) {
  const page = readFileSync(fileURLToPath(stderr.match(/file:\S+/)[0]), "utf8");
  return runInNewContext(page.match(/<script>(.*?)<\/script>/)[1], { location: { replace: String } });
}

export function linkedInput(link) {
  const parameters = new URLSearchParams(new URL(link).hash.slice(1));
  return String(inflateRawSync(Buffer.from(parameters.get("board"), "base64url")));
}

// `pathtally count` and the server, as processes.

import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";

const dist = (name) => fileURLToPath(new URL(`../../dist/${name}`, import.meta.url));
const environment = (LC_ALL = "en_US.UTF-8") => ({ ...process.env, LC_ALL });
const folder = mkdtempSync(join(tmpdir(), "pathtally-cli-"));
after(() => rmSync(folder, { recursive: true }));

function run(args, input = "", locale = undefined) {
  const options = { input, env: environment(locale), encoding: "utf8", timeout: 60_000 };
  const { status, stdout, stderr } = spawnSync(process.execPath, [dist("cli.js"), ...args], options);
  return { status, stdout, stderr };
}

function assertFails({ status, stdout, stderr }, message) {
  assert.deepEqual([status, stdout], [2, ""]);
  assert.match(stderr, message);
  assert.doesNotMatch(stderr, /^\s+at /m);
}

/** Starts the server for the length of a test, and gives its address. */
async function serve(t) {
  const server = spawn(process.execPath, [dist("cli.js"), "--port", "0"], { env: environment() });
  t.after(() => server.kill());
  const [greeting] = await once(server.stdout, "data");
  return new URL(String(greeting).match(/http:\S+/)[0]);
}

/** Unlike `fetch`, this sends the path as it is written. */
async function ask({ hostname, port }, path, method = "GET") {
  const [response] = await once(request({ hostname, port, path, method, agent: false }).end(), "response");
  return { status: response.statusCode, type: response.headers["content-type"], body: await text(response) };
}

test("count prints one answer a line, from stdin or a file", () => {
  const file = join(folder, "예제 입력.txt");
  writeFileSync(file, "\ufeff2\r\n2\r\n4\r\n");
  const expected = { status: 0, stdout: "6\n90\n", stderr: "" };
  assert.deepEqual(run(["count", "hex", file]), expected);
  assert.deepEqual(run(["count", "hex"], "2 2 4"), expected);
  assert.deepEqual(run(["count", "hex", "-"], "2 2 4"), expected);
  assert.equal(run(["count", "pipe"], "000\n000\n000").stdout, "1\n");
  assert.equal(run(["count", "downhill"], "[[9,4],[8,3]]").stdout, "2\n");
});

test("warnings go to stderr and name their case", () => {
  const { status, stdout, stderr } = run(["count", "hex"], "2\n2\n15");
  assert.deepEqual([status, stdout], [0, "6\n8355739392\n"]);
  assert.match(stderr, /^warning \(case 2\): .*1 to 14.*\n$/);
});

test("bad input exits 2 with its line and cause, in the user's language", () => {
  const input = "2 2\n9 4\n8 x";
  assertFails(run(["count", "downhill"], input), /Line 3: “x” is not a whole number/);
  assertFails(run(["count", "downhill"], input, "ko_KR.UTF-8"), /3번째 줄: .*정수가 아닙니다/);
  assertFails(run(["count", "hex"], Buffer.from("\ufeff1\n4", "utf16le")), /not UTF-8/);
  assertFails(run(["count", "hex"], "201"), /at most 200/);
  assertFails(run(["count", "hex"], Buffer.alloc(2 ** 26 + 1, " ")), /64 MB/);
  assertFails(run(["count", "hex", join(folder, "missing.txt")]), /missing\.txt/);
});

test("a wrong command line exits 2 with the usage, and --help exits 0", () => {
  for (const args of [["count"], ["count", "maze"], ["count", "hex", "a", "b"], ["cuont"], ["--port", "x"]]) {
    assertFails(run(args), /Usage:/);
  }
  const { status, stdout } = run(["count", "--help"]);
  assert.equal(status, 0);
  assert.match(stdout, /pathtally count <problem>/);
});

test("the server gives the page on 127.0.0.1", async (t) => {
  const address = await serve(t);
  assert.equal(address.hostname, "127.0.0.1");
  for (const [path, name, type] of [
    ["/", "index.html", "text/html"],
    ["/embed.html?from=blog", "embed.html", "text/html"],
    ["/pathtally.js", "pathtally.js", "text/javascript"],
  ]) {
    const body = new TextDecoder().decode(readFileSync(dist(name)));
    assert.deepEqual(await ask(address, path), { status: 200, type: `${type}; charset=utf-8`, body });
  }
  assertFails(run(["--port", address.port]), new RegExp(`EADDRINUSE.*127\\.0\\.0\\.1:${address.port}`));
});

test("the server gives only its own files", async (t) => {
  const address = await serve(t);
  for (const path of ["/missing.js", "/types/", "/../package.json", "/%2e%2e/scripts/run.js", "/%"]) {
    assert.equal((await ask(address, path)).status, 404, path);
  }
  assert.equal((await ask(address, "/", "POST")).status, 405);
  assert.equal((await ask(address, "/")).status, 200);
});

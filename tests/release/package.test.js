// A release as its users get it. Packing rebuilds dist/, so it is done in a copy of the working tree.

import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  unlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { gunzipSync, gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { build, preview } from "vite";
import { testedChromium } from "../../scripts/browsers.js";
import { root } from "../../scripts/shell.js";
import { python, RUN_TIMEOUT } from "../browser/my-code.js";
import { startWatch } from "../watching.js";

const PIPE = "4\n0 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n";
const scratch = mkdtempSync(join(tmpdir(), "pathtally-package-"));
const repository = join(scratch, "repository");
const { version, devDependencies } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
const TARBALL = join(repository, `release/pathtally-${version}.tgz`);
const env = {
  // What `npm test` and a git hook put in the environment would point the programs below at the checkout.
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(npm_(config_local_|package|lifecycle)|GIT_)/.test(name),
    ),
  ),
  npm_config_prefix: join(scratch, "global"),
  // The clone builds the Rust again, but not its dependencies.
  CARGO_TARGET_DIR: process.env.CARGO_TARGET_DIR ?? join(root, "target"),
};

function run(cwd, command, args, input) {
  const shell = process.platform === "win32" && command === "npm";
  return execFileSync(command, args, { cwd, env, input, shell, encoding: "utf8", stdio: "pipe" });
}

before(() => {
  const files = run(root, "git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard"]).split(
    "\0",
  );
  for (const file of files.filter((file) => file && existsSync(join(root, file))))
    cpSync(join(root, file), join(repository, file));
  const author = ["-c", "user.name=test", "-c", "user.email=test@localhost", "-c", "commit.gpgsign=false"];
  run(repository, "git", ["init"]);
  run(repository, "git", ["add", "."]);
  run(repository, "git", [...author, "commit", "--no-verify", "-m", "The working tree"]);
  symlinkSync(join(root, "node_modules"), join(repository, "node_modules"), "junction");
  cpSync(join(root, "lib/pkg"), join(repository, "lib/pkg"), { recursive: true });
  run(repository, "npm", ["run", "release", "--", `v${version}`]);
});
after(() => {
  rmSync(scratch, { recursive: true, force: true });
  // Cargo goes by file times, and would take the clone's build for that of a checkout edited meanwhile.
  const crates = ["--package", "pathtally", "--package", "pathtally-analysis", "--package", "pathtally-wasm"];
  run(root, "cargo", ["clean", "--release", "--target", "wasm32-unknown-unknown", ...crates]);
});

/** Serves `site` by its own command, and gives the address. */
async function serve(t, site) {
  const server = spawn(process.execPath, [join(site, "cli.js"), "--port", "0"], { cwd: scratch, env });
  t.after(() => server.kill());
  return String(await once(server.stdout, "data")).match(/http:\/\/127\.0\.0\.1:\d+\//)[0];
}

/** A student steps through a search, and has a wrong Python solution judged by the page, `check` and `watch`. */
async function useAsStudent(t, site) {
  const browser = await chromium.launch(testedChromium());
  t.after(() => browser.close());
  const page = await browser.newPage({ locale: "en" });
  await page.goto(`${await serve(t, site)}#problem=downhill`);
  await page.getByRole("button", { name: "Next step" }).click();
  await page.locator(".caption", { hasText: /descends to \(1,\s0\)/ }).waitFor();
  const source = python({ moves: "(1, 0), (0, 1)" });
  await page.getByRole("button", { name: "Run my code" }).click();
  await page.locator(".cm-content").fill(source);
  await page.getByRole("button", { name: "Run", exact: true }).click();
  assert.equal(
    await page.locator(".headline.current h2").innerText({ timeout: RUN_TIMEOUT }),
    "Wrong answer",
  );
  writeFileSync(join(scratch, "main.py"), source);
  const args = [join(site, "cli.js"), "check", "downhill", "main.py", "--json"];
  const { verdict, drawn } = JSON.parse(spawnSync(process.execPath, args, { cwd: scratch, env }).stdout);
  assert.deepEqual([verdict, drawn], ["wrong", true]);
  const watched = await startWatch("main.py", source, [], 0, join(site, "cli.js"));
  t.after(watched.remove);
  await page.goto(watched.address);
  await page.locator(".cause").first().waitFor({ timeout: RUN_TIMEOUT });
  watched.save(python());
  await page.locator(".headline.current h2", { hasText: "Passed" }).waitFor({ timeout: RUN_TIMEOUT });
}

const SOURCES = {
  "a release": () => TARBALL,
  "a git URL": () => `git+${pathToFileURL(repository)}`,
};

const TYPED_USE = `
import { type Algorithm, type Board, type Frame, InputError, init, parse, type State } from "pathtally";
import * as api from "pathtally";
import type { PathTallyElement } from "pathtally/element";

await init();
const algorithm: Algorithm = "memo";
const board: Board = parse("hex", "4")[0]!;
await board.prepare(algorithm, { signal: new AbortController().signal, onProgress: (share) => share.toFixed() });
const frame: Frame = board.trace(algorithm).seek(3);
export const facts: [bigint, State[], string | undefined] = [frame.found, frame.stack, board.warnings[0]?.message];
export const steps: bigint[] = [...board.trace("dfs")].map(({ step }) => step);
export const lineOf = (error: unknown): number => (error instanceof InputError ? error.line : 0);
export const values: Record<keyof typeof api, 1> = { init: 1, parse: 1, InputError: 1, LimitError: 1 };
// @ts-expect-error
board.trace("astar");
// @ts-expect-error
frame.kind === "jump";

const element: PathTallyElement = document.createElement("path-tally");
element.addEventListener("stepchange", ({ detail }) => element.seek(detail.step + 1n));
element.addEventListener("error", ({ detail }) => detail.message);
element.addEventListener("click", ({ clientX }) => clientX);
// @ts-expect-error
element.count = 1n;
`;

const VITE_APP = `<!doctype html><html lang="en"><title>app</title><output></output>
<path-tally problem="hex" input="4"></path-tally>
<script type="module">
  import { init, parse } from "pathtally";
  import "pathtally/element";
  const element = document.querySelector("path-tally");
  Promise.all([init(), element.ready]).then(() => {
    document.querySelector("output").value = parse("hex", "14")[0].count() + " " + element.count;
  });
</script>`;

for (const [name, source] of Object.entries(SOURCES)) {
  describe(`installed from ${name}`, () => {
    const project = join(scratch, name);
    const installed = join(project, "node_modules/pathtally");
    const write = (file, text) => writeFileSync(join(project, file), text);

    before(() => {
      mkdirSync(project);
      write("package.json", '{ "private": true, "type": "module" }');
      run(project, "npm", ["install", "--prefer-offline", "--no-audit", "--no-fund", source()]);
    });

    test("it brings no other package, and no sources", () => {
      const visible = (folder) => readdirSync(folder).filter((name) => !/^\.|^README/.test(name));
      assert.deepEqual(visible(join(project, "node_modules")), ["pathtally"]);
      assert.deepEqual(visible(installed).sort(), ["LICENSE", "dist", "package.json"]);
    });

    test("its command counts", () => {
      assert.equal(
        run(project, "npm", ["exec", "--offline", "--", "pathtally", "count", "pipe"], PIPE),
        "3\n",
      );
    });

    test("its command serves the site, and nothing beside it", async (t) => {
      const url = await serve(t, join(installed, "dist"));
      assert.match(await (await fetch(url)).text(), /<script src="app\.js"/);
      for (const file of ["app.js", "pathtally.js", "embed.html", "embed.js", "article.ko.html"])
        assert.deepEqual(
          Buffer.from(await (await fetch(url + file)).arrayBuffer()),
          readFileSync(join(installed, "dist", file)),
        );
      assert.equal((await fetch(`${url}package.json`)).status, 404);
    });

    test("its command serves Python, and the C++ compiler once that is installed too", async (t) => {
      const url = await serve(t, join(installed, "dist"));
      const unpacked = async (path) => gunzipSync(await (await fetch(url + path)).arrayBuffer());
      const original = (path) => readFileSync(join(root, "node_modules", path));
      const python = `runtimes/python-${devDependencies.pyodide}/pyodide.mjs.gzip`;
      assert.deepEqual(await unpacked(python), original("pyodide/pyodide.mjs"));

      const clang = `runtimes/clang-${devDependencies["@yowasp/clang"]}/bundle.js.gzip`;
      assert.equal((await fetch(url + clang)).status, 404);
      const globalFolder = run(project, "npm", ["root", "--global"]).trim();
      mkdirSync(globalFolder, { recursive: true });
      for (const folder of [join(project, "node_modules"), globalFolder]) {
        symlinkSync(join(root, "node_modules/@yowasp"), join(folder, "@yowasp"), "junction");
        assert.deepEqual(await unpacked(clang), original("@yowasp/clang/gen/bundle.js"));
        unlinkSync(join(folder, "@yowasp"));
      }
    });

    test("it runs a search and judges Python", (t) => useAsStudent(t, join(installed, "dist")));

    test("both entry points import in Node", () => {
      write(
        "use.js",
        `import * as api from "pathtally";
        import "pathtally/element";
        await api.init();
        console.log(Object.keys(api).join(), api.parse("hex", "14")[0].count());`,
      );
      assert.equal(
        run(project, process.execPath, ["use.js"]),
        "InputError,LimitError,init,parse 1488801600n\n",
      );
    });

    test("its types suit a strict project, and say nothing of the inside", () => {
      write("use.ts", TYPED_USE);
      const strict = ["--strict", "--exactOptionalPropertyTypes", "--noEmit", "--target", "es2022"];
      for (const module of ["nodenext", "preserve"]) {
        const tsc = [join(root, "node_modules/typescript/bin/tsc"), ...strict, "--module", module, "use.ts"];
        const { status, stdout } = spawnSync(process.execPath, tsc, { cwd: project, encoding: "utf8" });
        assert.deepEqual({ status, stdout }, { status: 0, stdout: "" });
      }
      const types = join(installed, "dist/types");
      assert.deepEqual(readdirSync(types).sort(), ["element.d.ts", "index.d.ts"]);
      assert.doesNotMatch(readFileSync(join(types, "index.d.ts"), "utf8"), /Core[A-Z]|Cause|import /);
    });

    test("a Vite app runs it in Chromium", async (t) => {
      write("index.html", VITE_APP);
      const config = { root: project, configFile: false, logLevel: "error" };
      await build(config);
      const server = await preview({ ...config, preview: { host: "127.0.0.1", port: 0 } });
      t.after(() => server.close());
      const browser = await chromium.launch(testedChromium());
      t.after(() => browser.close());
      const page = await browser.newPage();
      await page.goto(server.resolvedUrls.local[0]);
      assert.equal(await page.locator("output:not(:empty)").textContent(), "1488801600 90");
      assert.match(await page.locator(".caption p").textContent(), /\(0,\s0\)|centre/);
    });
  });
}

test("the release's site unzips, has the C++ compiler, runs a search and judges Python", async (t) => {
  const name = `pathtally-site-${version}`;
  run(scratch, "unzip", ["-q", join(repository, `release/${name}.zip`)]);
  assert.ok(existsSync(join(scratch, name, `runtimes/clang-${devDependencies["@yowasp/clang"]}`)));
  await useAsStudent(t, join(scratch, name));
});

test("a tag that is not the package's version is refused", () => {
  const { status, stderr } = spawnSync(process.execPath, ["scripts/release.js", "v99.0.0"], {
    cwd: repository,
  });
  assert.deepEqual([status === 0, existsSync(TARBALL)], [false, true]);
  assert.match(String(stderr), /v99\.0\.0/);
});

test("the tarball is under 15 MB", () => {
  const { size } = statSync(TARBALL);
  assert.ok(size < 15_000_000, `${size} bytes`);
});

test("the classic script is at most 280 kB gzipped", () => {
  const { length } = gzipSync(readFileSync(join(root, "dist/pathtally.js")));
  assert.ok(length <= 280_000, `${length} bytes`);
});

test("the classic script and the list of licences name the crates and the libraries", () => {
  for (const file of ["pathtally.js", "LICENSES.txt"]) {
    const text = readFileSync(join(root, "dist", file), "utf8");
    for (const name of ["pathtally", "lit-html", "serde", "wasm-bindgen"])
      assert.match(text, new RegExp(`==== ${name} \\(.*\\) ====[^=]+(Permission|Redistribution)`), file);
  }
});

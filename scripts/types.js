// The package's types: one file for each entry point, holding only what its exports need.

import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { root, run } from "./shell.js";

/** A top-level declaration, as tsc and wasm-bindgen lay it out: its comment, its text and its name. */
const DECLARATION =
  /^(\/\*\*(?:(?!\*\/).)*\*\/\n)?export (?:declare )?((?:type|interface|class|function) (\w+)(?:[^\n]*;$|.*?^\}[^\n]*))/gms;

/** @param {string} path */
const read = (path) => readFileSync(path, "utf8").replaceAll("\r\n", "\n");

/**
 * The entry point's exports, and the declarations that those mention.
 * @param {string} folder where tsc has put the declarations of www/core
 */
function coreTypes(folder) {
  const entry = read(join(folder, "index.d.ts"));
  const sources = [
    // trace.ts imports the wasm's frame under this name.
    read(join(root, "www/core/pkg/pathtally.d.ts")).replace("interface Frame ", "interface FrameData "),
    ...readdirSync(folder).map((name) => read(join(folder, name))),
  ];
  /** @type {Map<string, string>} */
  const declarations = new Map();
  for (const [, comment = "", text = "", name = ""] of sources.join("\n").matchAll(DECLARATION)) {
    // Only the package can make an object from one of the wasm's handles.
    const sealed = text.replace(/constructor\(.*\bCore[A-Z].*\)/, "private constructor()");
    declarations.set(name, comment + sealed.replace(/^(?=class|function)/, "declare "));
  }
  const exports = [
    ...(entry.match(/^export (?:type )?\{[^}]*\}/gm) ?? []),
    ...[...entry.matchAll(DECLARATION)].map(([, , , name]) => `export { ${name} }`),
  ];
  /** @param {string} text */
  const mentioned = (text) =>
    (text.replace(/\/\*.*?\*\//gs, "").match(/\w+\b(?!\??:)/g) ?? []).filter((word) =>
      declarations.has(word),
    );
  const needed = new Set(mentioned(exports.join()));
  for (const name of needed) for (const other of mentioned(declarations.get(name) ?? "")) needed.add(other);
  return [...[...needed].map((name) => declarations.get(name)), `${exports.join(";\n")};\n`].join("\n\n");
}

export function writeTypes() {
  const emitted = mkdtempSync(join(tmpdir(), "pathtally-types-"));
  const folder = join(root, "dist/types");
  run("node", "node_modules/typescript/bin/tsc", "--project", "tsconfig.package.json", "--outDir", emitted);
  mkdirSync(folder);
  writeFileSync(join(folder, "index.d.ts"), coreTypes(join(emitted, "www/core")));
  writeFileSync(join(folder, "element.d.ts"), read(join(emitted, "www/element/index.d.ts")));
  rmSync(emitted, { recursive: true });
}

// The user's cache, which holds what one check has made for the next.

import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";

/** Makes it, for the user alone. Throws if that cannot be done. */
export function cacheFolder(name: string): string {
  const { XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  const folder = join(XDG_CACHE_HOME || LOCALAPPDATA || join(homedir(), ".cache"), "pathtally", name);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  return folder;
}

export function nameOf(content: string | Uint8Array): string {
  return createHash("sha256").update(content).digest("hex").slice(0, 12);
}

const fileFor = (key: string): string => join(cacheFolder("built"), nameOf(key));

/** It is kept as one file, so that it comes back whole or not at all. */
export function keepFolder(folder: string, key: string): void {
  const files = readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), "base64")]);
  try {
    writeFileSync(fileFor(key), JSON.stringify(files));
  } catch {
    // The next check makes it again.
  }
}

export function restoreFolder(folder: string, key: string): boolean {
  try {
    const files: [string, string][] = JSON.parse(readFileSync(fileFor(key), "utf8"));
    mkdirSync(folder);
    for (const [name, content] of files) writeFileSync(join(folder, name), content, "base64");
    return true;
  } catch {
    return false;
  }
}

// The user's cache, which holds what one check has made for the next.

import { createHash } from "node:crypto";
import { cpSync, mkdirSync, mkdtempSync, renameSync, rmSync } from "node:fs";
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

/** Another check sees the whole copy, or none. */
export function keepFolder(folder: string, key: string): void {
  let partial: string | undefined;
  try {
    partial = mkdtempSync(join(cacheFolder("built"), "partial-"));
    cpSync(folder, partial, { recursive: true });
    renameSync(partial, join(cacheFolder("built"), nameOf(key)));
  } catch {
    // The cache cannot be written, or another check was first.
    if (partial) rmSync(partial, { recursive: true, force: true });
  }
}

export function restoreFolder(folder: string, key: string): boolean {
  try {
    cpSync(join(cacheFolder("built"), nameOf(key)), folder, { recursive: true });
    return true;
  } catch {
    return false;
  }
}

// A link as a file that leads on to it. Windows and macOS drop the fragment of a `file:` address that is opened
// from a terminal, and terminals cut long addresses.

import { cpSync, readdirSync, readFileSync, rmSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { cacheFolder, nameOf } from "../../checker/runners/native/index.js";
import { siteFolder } from "../serve.js";

const KEPT_FILES = 50;

function makeRoom(folder: string): void {
  const files = readdirSync(folder).map((name) => join(folder, name));
  const newestFirst = files.sort((one, other) => statSync(other).mtimeMs - statSync(one).mtimeMs);
  for (const old of newestFirst.slice(KEPT_FILES - 1)) rmSync(old, { force: true, recursive: true });
}

/** Safari's sandbox may let a file reach nothing outside its own folder, so there the page is copied into that. */
function toCopyOfPage(link: URL, folder: string): string {
  const copy = join(folder, nameOf(readFileSync(join(siteFolder, "app.js"))));
  for (const name of readdirSync(siteFolder).filter((name) => /\.(html|js|css)$/.test(name)))
    cpSync(join(siteFolder, name), join(copy, name), { force: false });
  utimesSync(copy, new Date(), new Date());
  return pathToFileURL(join(copy, "index.html")) + link.hash;
}

/** Windows does not find a file whose address has a letter beyond ASCII escaped, as in a Hangul home folder. */
function addressOf(file: string): string {
  const { href } = pathToFileURL(file);
  return process.platform === "win32" ? href.replace(/(%[89A-F][\dA-F])+/g, decodeURIComponent) : href;
}

/** The address of that file, or `link` itself if none can be written. */
export function withoutFragment(link: string): string {
  try {
    const folder = cacheFolder("runs");
    const file = join(folder, `${nameOf(link)}.html`);
    makeRoom(folder);
    const address = new URL(link);
    const target = process.platform === "darwin" ? toCopyOfPage(address, folder) : address.href;
    // An address has its angle brackets escaped, so it cannot end the script.
    const script = `location.replace(${JSON.stringify(target)})`;
    writeFileSync(file, `<!doctype html><title>pathtally</title><script>${script}</script>\n`);
    return addressOf(file);
  } catch {
    return link;
  }
}

import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { Cleaner } from "./cleaner.js";
import { plainTemporaryFolder } from "./system.js";

/** A temporary folder for one check. */
export class Workspace {
  readonly #root = realpathSync(mkdtempSync(join(plainTemporaryFolder(), "pathtally-")));
  /** Where a source file is built and run. It lies deep, so that `../../input.txt` is ours too. */
  readonly folder = join(this.#root, "1", "2", "3", "4");
  /** What the program gets as stdin. */
  readonly inputFile = join(this.#root, "stdin");
  readonly outputFile = join(this.#root, "stdout");
  readonly cleaner = new Cleaner(this.#root);
  #copies: string[] = [];

  constructor() {
    mkdirSync(this.folder, { recursive: true });
    this.setInput("");
  }

  /** Gives the file's path. */
  write(name: string, content: string | Uint8Array): string {
    const path = join(this.folder, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
    return path;
  }

  setInput(text: string): void {
    for (const path of [this.inputFile, ...this.#copies]) {
      // Some file systems write a file to the disk at once if it has been emptied and filled again.
      rmSync(path, { force: true });
      writeFileSync(path, text);
    }
  }

  /** From now on the input is also in new files of these names. */
  copyInputTo(names: string[]): void {
    for (const path of this.#copies) rmSync(path, { force: true });
    this.#copies = names.map((name) => join(this.folder, name)).filter((path) => this.#create(path));
  }

  remove(): void {
    this.cleaner.dismiss();
    rmSync(this.#root, { recursive: true, force: true, maxRetries: 3 });
  }

  #create(path: string): boolean {
    if (!path.startsWith(this.#root + sep)) return false;
    try {
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, "", { flag: "wx" });
      return true;
    } catch {
      // The name is taken, or is none that this file system allows.
      return false;
    }
  }
}

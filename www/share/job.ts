import { exportGif, exportPng } from "../export/images.js";
import { exportPage } from "../export/page.js";
import type { Post } from "./post.js";

/** All that a post's file depends on. Undefined if it has none. */
export function recipeOf(post: Post): string | undefined {
  const { format, choices } = post;
  if (format === "element" || format === "iframe") return undefined;
  const details =
    format === "html" ? post.pageAttributes : [post.look, String(choices.range), choices.frameRate];
  return JSON.stringify([format, details]);
}

/** The making of one file, which starts at once. */
export class Job {
  state: "working" | "done" | "cancelled" | "failed" = "working";
  file: Blob | undefined;
  /** For the preview: addresses of the first frame and of the GIF, or the text of the page. */
  readonly preview: { still?: string; gif?: string; page?: string } = {};
  /** Moved directly: a redraw would repaint the board for every slice. */
  readonly progress = document.createElement("progress");
  readonly #work = new AbortController();

  constructor(
    readonly post: Post,
    readonly recipe: string,
    private readonly changed: () => void,
  ) {
    void this.#run();
  }

  cancel(): void {
    this.#work.abort();
    this.state = "cancelled";
    this.changed();
  }

  dispose(): void {
    this.#work.abort();
    for (const address of [this.preview.still, this.preview.gif]) if (address) URL.revokeObjectURL(address);
  }

  async #run(): Promise<void> {
    try {
      this.file = await (this.post.format === "html" ? this.#makePage() : this.#makePicture());
      this.state = "done";
    } catch {
      if (this.#work.signal.aborted) return;
      this.state = "failed";
    }
    this.changed();
  }

  async #makePage(): Promise<Blob> {
    const { title, pageAttributes, cursor } = this.post;
    this.preview.page = await exportPage(title, pageAttributes, cursor.board.text);
    return new Blob([this.preview.page], { type: "text/html" });
  }

  async #makePicture(): Promise<Blob> {
    const { cursor, choices, look, format } = this.post;
    const { signal } = this.#work;
    const still = await exportPng(cursor, choices.range, look);
    signal.throwIfAborted();
    this.preview.still = URL.createObjectURL(still);
    if (format === "png") return still;
    this.changed();
    const onProgress = (fraction: number): void => {
      this.progress.value = fraction;
    };
    const gif = await exportGif(cursor, choices.range, look, choices.frameRate, { signal, onProgress });
    this.preview.gif = URL.createObjectURL(gif);
    return gif;
  }
}

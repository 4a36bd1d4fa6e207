import type { App } from "../app/app.js";
import type { Cursor } from "../player/cursor.js";
import { prefersStillness } from "../viewer/stage.js";
import { type Choices, defaultsFor, settled } from "./choices.js";
import { Job, recipeOf } from "./job.js";
import { type Format, PLATFORMS, type Platform } from "./platforms.js";
import { Post } from "./post.js";

/** The state of the Share dialog. What the author has chosen is kept for the post's next figure. */
export class Sharing {
  platform: Platform = PLATFORMS[0];
  format: Format = this.platform.formats[0];
  job: Job | undefined;
  /** The end of the range whose field holds no number. */
  unreadEnd: 0 | 1 | undefined;
  isPreviewPaused = prefersStillness();
  #chosen: Partial<Choices> = {};
  #cursor: Cursor | undefined;

  constructor(readonly app: App) {}

  set(changes: Partial<Sharing>): void {
    Object.assign(this, changes);
    this.app.viewer.redraw();
  }

  choose(changes: Partial<Choices>): void {
    Object.assign(this.#chosen, changes);
    this.app.viewer.redraw();
  }

  /** The post as things stand, if there are steps to show. Its file is then made, or being made. */
  sync(): Post | undefined {
    const { app, platform, format } = this;
    const { viewer } = app;
    const { cursor } = viewer.session;
    if (cursor !== this.#cursor) this.stop();
    this.#cursor = cursor;
    if (!cursor) return undefined;
    const choices = settled(
      { ...defaultsFor(format, viewer, cursor), ...this.#chosen },
      format,
      viewer,
      cursor,
    );
    const post = new Post(app, cursor, platform, format, choices);
    const recipe = recipeOf(post);
    if (recipe !== this.job?.recipe) {
      this.job?.dispose();
      this.job = recipe ? new Job(post, recipe, () => viewer.redraw()) : undefined;
    }
    return post;
  }

  offerFile(): void {
    this.set({ platform: PLATFORMS.find(({ formats }) => formats.includes("html")), format: "html" });
  }

  retry(): void {
    this.job?.dispose();
    this.set({ job: undefined });
  }

  /** Drops what belongs to one place in one search. */
  stop(): void {
    this.job?.dispose();
    this.job = this.unreadEnd = this.#cursor = undefined;
    delete this.#chosen.range;
  }
}

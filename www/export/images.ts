// A step as a PNG, and a range of steps as a GIF. Neither moves the cursor that it is given.

import type { PrepareOptions } from "../core/tasks.js";
import { shareWords } from "../i18n/share.js";
import type { Cursor } from "../player/cursor.js";
import { Gif } from "./gif.js";
import { type Look, Picture } from "./picture.js";
import { isSampled, lengthOf, MOST_FRAMES, type Range, stepsShown } from "./range.js";

const SLICE_MS = 20;
/** The last frame stays this much longer, so that it can be read before the loop starts again. */
const END_PAUSE_MS = 1500;

/** How long a GIF plays before it starts again. */
export function secondsOf(frames: number, framesASecond: number): number {
  return frames / framesASecond + END_PAUSE_MS / 1000;
}

function pictureOf(cursor: Cursor, range: Range, look: Look): Picture {
  const remark = isSampled(range) ? shareWords[look.language].sampled(MOST_FRAMES, lengthOf(range)) : "";
  return new Picture(cursor, look, remark);
}

/** The first step of `range`, as its GIF shows it. */
export async function exportPng(source: Cursor, range: Range, look: Look): Promise<Blob> {
  const cursor = source.fork();
  try {
    return pictureOf(cursor, range, look).draw(range[0]).toPng();
  } finally {
    cursor.free();
  }
}

export async function exportGif(
  source: Cursor,
  range: Range,
  look: Look,
  framesASecond: number,
  { signal, onProgress }: PrepareOptions,
): Promise<Blob> {
  const cursor = source.fork();
  try {
    const [picture, gif, steps] = [pictureOf(cursor, range, look), new Gif(), stepsShown(range)];
    let deadline = 0;
    for (const [frame, step] of steps.entries()) {
      if (performance.now() > deadline) {
        onProgress?.(frame / steps.length);
        await new Promise((resume) => setTimeout(resume));
        signal?.throwIfAborted();
        deadline = performance.now() + SLICE_MS;
      }
      gif.add(picture.draw(step).pixels, 1000 / framesASecond + (step === range[1] ? END_PAUSE_MS : 0));
    }
    return gif.finish();
  } finally {
    cursor.free();
  }
}

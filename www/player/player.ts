// Position, speed and range over time. Whoever draws calls `tick`.

import { type Cursor, clamp } from "./cursor.js";

/** Steps a second, or the whole range in `WHOLE_SECONDS`. */
export type Speed = number | "all";

export const DEFAULT_SPEED = 4;
const WHOLE_SECONDS = 10;
const LOOP_PAUSE_MS = 1200;
/** After a longer gap, as in a hidden tab, playback goes on where it was. */
const LONGEST_TICK_MS = 500;
const MILLION = 1_000_000n;
const SPEEDS = [1, 2, 4, 10, 30, 100, 1e3, 1e4, 1e6, 1e8, 1e10, 1e12, 1e14];

/** The speeds worth offering for so many steps, slowest first, with `current` among them. */
export function speedsFor(stepCount: bigint, current: Speed): Speed[] {
  const useful = SPEEDS.filter((speed) => speed <= 30 || speed * 2 < stepCount);
  return [...new Set(current === "all" ? useful : [...useful, current].sort((a, b) => a - b)), "all"];
}

export class Player {
  speed: Speed = DEFAULT_SPEED;
  /** The inclusive range to play. By default, the whole trace. */
  from: bigint | undefined;
  to: bigint | undefined;
  loops = false;
  #isPlaying = false;
  #lastTick: number | undefined;
  /** Millionths of a step that are due but not made. */
  #due = 0n;
  #restedMs = 0;

  get isPlaying(): boolean {
    return this.#isPlaying;
  }

  range(cursor: Cursor): [first: bigint, last: bigint] {
    const first = clamp(this.from ?? 0n, 0n, cursor.lastStep);
    return [first, clamp(this.to ?? cursor.lastStep, first, cursor.lastStep)];
  }

  /** Starts again from the beginning of the range if the cursor is at its end, or outside. */
  play(cursor: Cursor | undefined): void {
    if (cursor) {
      const [first, last] = this.range(cursor);
      if (cursor.step < first || cursor.step >= last) cursor.seek(first);
    }
    this.#isPlaying = true;
    this.#lastTick = undefined;
    this.#due = 0n;
  }

  pause(): void {
    this.#isPlaying = false;
  }

  /** Lets the time until the next tick not count. */
  suspend(): void {
    this.#lastTick = undefined;
  }

  tick(cursor: Cursor, now: number): void {
    if (!this.#isPlaying) return;
    const elapsed = clamp(now - (this.#lastTick ?? now), 0, LONGEST_TICK_MS);
    this.#lastTick = now;
    const [first, last] = this.range(cursor);
    if (cursor.step >= last) {
      this.#restedMs += elapsed;
      this.#isPlaying = this.loops;
      if (this.loops && this.#restedMs >= LOOP_PAUSE_MS) cursor.seek(first);
      return;
    }
    const microseconds = BigInt(Math.round(elapsed * 1000));
    this.#due +=
      this.speed === "all"
        ? (microseconds * (last - first)) / BigInt(WHOLE_SECONDS)
        : (microseconds * BigInt(Math.round(this.speed * 1000))) / 1000n;
    cursor.seek(clamp(cursor.step + this.#due / MILLION, first, last));
    this.#due %= MILLION;
    this.#restedMs = 0;
  }
}

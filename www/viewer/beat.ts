/** Moves closer together than this are one motion: fast playback, or scrubbing. */
const MOTION_MS = 70;
const LONG_REST_MS = 300;

/**
 * Thins out the costly parts of a picture while the cursor is in motion, when nobody could read them anyway.
 * At rest, and for a lone move, they are always up to date.
 */
export class Beat {
  /** Changes whenever the parts are to be brought up to date. */
  count = 0;
  #position: unknown;
  #movedAt = Number.NEGATIVE_INFINITY;
  #beatAt = Number.NEGATIVE_INFINITY;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly redraw: () => void) {}

  /**
   * Tells whether this frame may keep what the last beat drew. A redraw then follows when the motion ends.
   * With an infinite period, even a lone move waits for that.
   */
  skips(position: unknown, now: number, periodMs: number): boolean {
    const hasMoved = position !== this.#position;
    const waitsForRest = periodMs === Number.POSITIVE_INFINITY;
    const isSkipped =
      hasMoved && (waitsForRest || (now - this.#movedAt < MOTION_MS && now - this.#beatAt < periodMs));
    if (hasMoved) [this.#position, this.#movedAt] = [position, now];
    this.stop();
    if (isSkipped) this.#timer = setTimeout(this.redraw, waitsForRest ? LONG_REST_MS : MOTION_MS);
    else [this.count, this.#beatAt] = [this.count + 1, now];
    return isSkipped;
  }

  stop(): void {
    clearTimeout(this.#timer);
  }
}

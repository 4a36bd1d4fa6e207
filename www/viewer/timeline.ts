// The slider over the whole trace, and the box with the step's number.

import { live } from "lit/directives/live.js";
import { ref } from "lit/directives/ref.js";
import { html, type TemplateResult } from "lit/html.js";
import { readable, readWhole } from "../i18n/numbers.js";
import { type Cursor, clamp } from "../player/cursor.js";
import type { Viewer } from "./viewer.js";
import { bigNumber, onSubmit, typed } from "./widgets.js";

/** Finer than any screen. A shorter trace has a notch for each step. */
const NOTCHES = 10_000n;
/** With more paths the ticks would be one smear, and on a larger board too slow to find. */
const MOST_TICKS = 300n;
const MOST_TICKED_CELLS = 4096;

const pathSteps = new WeakMap<Cursor, bigint[]>();

function stepsOfPaths(cursor: Cursor, count: bigint): bigint[] {
  const ticks = count <= MOST_TICKS && cursor.board.values.length <= MOST_TICKED_CELLS ? Number(count) : 0;
  const steps =
    pathSteps.get(cursor) ??
    Array.from({ length: ticks }, (_, path) => cursor.core.stepOfPath(BigInt(path + 1)) ?? 0n);
  pathSteps.set(cursor, steps);
  return steps;
}

export function timeline({ session, words }: Viewer): TemplateResult {
  const { cursor, player, count = 0n } = session;
  const [first, last] = cursor ? player.range(cursor) : [0n, 0n];
  const length = last > first ? last - first : 1n;
  const notches = length < NOTCHES ? length : NOTCHES;
  // Rounded up, so that a notch's step maps back to that notch.
  const notchOf = (step: bigint): number => Number(((step - first) * notches + length - 1n) / length);
  const notch = notchOf(clamp(cursor?.step ?? 0n, first, last));
  const ticks = cursor ? stepsOfPaths(cursor, count).filter((step) => step >= first && step <= last) : [];
  const scrub = (event: Event): void => session.pauseAt(first + (BigInt(typed(event)) * length) / notches);
  return html`<div class="timeline">
    <svg viewBox="0 0 ${notches} 1" preserveAspectRatio="none" aria-hidden="true">
      <path d=${ticks.map((step) => `M${notchOf(step)} 0v1`).join("")} />
    </svg>
    <input type="range" max=${String(notches)} .value=${live(String(notch))} ?disabled=${!cursor}
      .style=${`--done:${notch / Number(notches)}`} aria-label=${words.timeline}
      aria-valuetext="${words.step} ${readable(cursor?.step ?? 0n)}" @input=${scrub} />
  </div>`;
}

export function stepBox(viewer: Viewer): TemplateResult {
  const { session, words, language } = viewer;
  const { cursor } = session;
  const shown = (): string => (session.cursor ? readable(session.cursor.step) : "");
  // While it has the focus, the box holds every digit, to be copied or changed.
  const showExact = (field: HTMLInputElement): void => {
    field.value = field.defaultValue = String(session.cursor?.step ?? "");
    field.select();
  };
  const go = (text: string, field: HTMLInputElement): void => {
    const step = text.trim().startsWith("-") ? 0n : readWhole(text);
    if (step === undefined) viewer.say(words.notANumber);
    else session.pauseAt(step);
    showExact(field);
  };
  const focus = (event: Event): void => {
    session.setPlaying(false);
    showExact(event.currentTarget as HTMLInputElement);
  };
  const blur = (event: Event): void => {
    const field = event.currentTarget as HTMLInputElement;
    const step = field.value === field.defaultValue ? undefined : readWhole(field.value);
    if (step !== undefined) session.pauseAt(step);
    field.value = shown();
  };
  const fill = (field: Element | undefined): void => {
    if (field && !field.matches(":focus")) (field as HTMLInputElement).value = shown();
  };
  const width = Math.max(3, readable(cursor?.lastStep ?? 0n).length);
  return html`<form class="step-box" @submit=${onSubmit(go)}>
    <label>${words.step}
      <input inputmode="numeric" autocomplete="off" aria-label=${words.stepNumber} ?disabled=${!cursor}
        .style=${`width:${width + 2}ch`} ${ref(fill)} @focus=${focus} @blur=${blur} />
    </label>
    ${cursor && html`<span>${words.inAll[0]} ${bigNumber(cursor.stepCount, language)} ${words.inAll[1]}</span>`}
  </form>`;
}

// The controls for an author's choices.

import { html, nothing, type TemplateResult } from "lit/html.js";
import { isSampled, lengthOf, MOST_FRAMES, type Range } from "../export/range.js";
import { appWords } from "../i18n/app.js";
import { readWhole } from "../i18n/numbers.js";
import { panelWords } from "../i18n/panels.js";
import { shareWords } from "../i18n/share.js";
import { THEMES } from "../links/settings.js";
import { PANEL_NAMES, type PanelName } from "../panels/index.js";
import { speedsFor } from "../player/player.js";
import { speedSelect } from "../viewer/controls.js";
import { checkbox, select } from "../viewer/widgets.js";
import { type Choices, FRAME_RATES, SHORT_RANGE, shortRange, WIDTHS, withEnd } from "./choices.js";
import { isPicture } from "./platforms.js";
import type { Post } from "./post.js";
import type { Sharing } from "./sharing.js";

const LANGUAGES = ["auto", "en", "ko"] as const;
const FLAGS = ["autoplay", "loop", "editable", "predict"] as const;

function rangeFields(sharing: Sharing, { cursor, choices, format }: Post): TemplateResult {
  const { viewer } = sharing.app;
  const words = shareWords[viewer.language];
  const { range } = choices;
  const choose = (range: Range, event: Event): void => {
    // A field may hold other text than the step that it was last given.
    const fields = (event.currentTarget as Element).closest("fieldset")?.querySelectorAll("input");
    for (const [end, field] of fields?.entries() ?? []) field.value = String(range[end]);
    sharing.unreadEnd = undefined;
    sharing.choose({ range });
  };
  const field = (end: 0 | 1): TemplateResult => {
    const read = (event: Event): void => {
      const text = (event.currentTarget as HTMLInputElement).value.trim();
      const step = text === "" ? BigInt(end) * cursor.lastStep : /^-\d/.test(text) ? 0n : readWhole(text);
      if (step === undefined) sharing.set({ unreadEnd: end });
      else choose(withEnd(range, end, step, cursor.lastStep), event);
    };
    return html`<input inputmode="numeric" autocomplete="off" aria-label=${words.ends[end]}
      aria-invalid=${sharing.unreadEnd === end} .value=${String(range[end])} @change=${read} />`;
  };
  const remark =
    sharing.unreadEnd !== undefined
      ? viewer.words.notANumber
      : format === "gif" &&
        isSampled(range) &&
        `${words.sampled(MOST_FRAMES, lengthOf(range))} ${words.shorten}`;
  return html`<fieldset class="range">
    <legend>${words.steps}</legend>
    <div class="fields">${field(0)}<span aria-hidden="true">–</span>${field(1)}</div>
    <div class="bar">
      <button @click=${(event: Event) => choose([0n, cursor.lastStep], event)}>${words.allSteps}</button>
      ${
        cursor.stepCount > SHORT_RANGE
          ? html`<button @click=${(event: Event) => choose(shortRange(cursor), event)}>${words.nearby(SHORT_RANGE)}</button>`
          : nothing
      }
    </div>
    <p class="muted" role="status">${remark || nothing}</p>
  </fieldset>`;
}

function playerFields(sharing: Sharing, { choices }: Post): TemplateResult {
  const { language } = sharing.app.viewer;
  const words = shareWords[language];
  const panelBox = (panel: PanelName): TemplateResult =>
    checkbox(panelWords[language].titles[panel], choices.panels.includes(panel), (isOn) =>
      sharing.choose({
        panels: PANEL_NAMES.filter((name) => (name === panel ? isOn : choices.panels.includes(name))),
      }),
    );
  const flagBox = (flag: (typeof FLAGS)[number]): TemplateResult =>
    checkbox(words.flags[flag], choices[flag], (isOn) => sharing.choose({ [flag]: isOn }));
  return html`<fieldset class="boxes"><legend>${words.panels}</legend>${PANEL_NAMES.map(panelBox)}</fieldset>
    <fieldset class="boxes"><legend>${words.behaviour}</legend>${FLAGS.map(flagBox)}</fieldset>`;
}

export function fields(sharing: Sharing, post: Post): TemplateResult {
  const { viewer } = sharing.app;
  const [words, { theme, themes }] = [shareWords[viewer.language], appWords[viewer.language]];
  const { format, choices, cursor } = post;
  const isPlayer = !isPicture(format);
  const row = (label: string, control: TemplateResult): TemplateResult =>
    html`<label>${label}${control}</label>`;
  const choice = <Name extends keyof Choices>(
    name: Name,
    label: string,
    options: readonly Choices[Name][],
    describe: (option: Choices[Name]) => string,
  ): TemplateResult => {
    const offered = options.filter((option) => isPlayer || option !== "auto");
    const control = select(label, offered, choices[name], describe, (option) =>
      sharing.choose({ [name]: option }),
    );
    return row(label, control);
  };
  const speeds = speedsFor(cursor.stepCount, choices.speed);
  return html`${format === "png" ? nothing : rangeFields(sharing, post)} ${isPlayer ? playerFields(sharing, post) : nothing}
    <div class="selects">
      ${isPlayer ? nothing : choice("width", words.width, WIDTHS, (width) => `${width} px`)}
      ${format === "gif" ? choice("frameRate", viewer.words.speed, FRAME_RATES, words.framesASecond) : nothing}
      ${
        isPlayer
          ? row(
              viewer.words.speed,
              speedSelect(viewer, speeds, choices.speed, (speed) => sharing.choose({ speed })),
            )
          : nothing
      }
      ${choice("language", words.language, LANGUAGES, (language) => words.languages[language])}
      ${choice("theme", theme, THEMES, (name) => themes[name])}
    </div>`;
}

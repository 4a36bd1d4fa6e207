import { html, type TemplateResult } from "lit/html.js";
import { appWords } from "../i18n/app.js";
import type { Example } from "../i18n/examples/example.js";
import { readWhole } from "../i18n/numbers.js";
import type { Problem } from "../problems.js";
import { editing } from "../viewer/cell-actions.js";
import { menu, menuItem, onSubmit } from "../viewer/widgets.js";
import type { App } from "./app.js";

// Found by name rather than registered, so that they stay out of the embeddable script.
const FILES = import.meta.glob<{ examples?: Example[] }>("../i18n/examples/*.ts", { eager: true });

export function examplesOf({ name }: Problem): [Example, ...Example[]] {
  return FILES[`../i18n/examples/${name}.ts`]?.examples as [Example, ...Example[]];
}

export function openExample(app: App, example: Example): void {
  app.load(example.text(), example.algorithm, example.step);
  app.teach((language) => example[language][1]);
}

export function examplesMenu(app: App): TemplateResult {
  const { viewer, draft } = app;
  const words = appWords[viewer.language];
  const item = (example: Example): TemplateResult =>
    menuItem(html`${example[viewer.language][0]}<small>${example[viewer.language][1]}</small>`, () =>
      openExample(app, example),
    );
  const randomize = (seed: number): void =>
    editing(viewer, () => {
      draft.edit((board) => board.randomized(seed));
      app.teach((language) => appWords[language].randomLesson(seed));
    });
  const useSeed = (text: string): void => {
    const seed = readWhole(text);
    if (seed === undefined) viewer.say(viewer.words.notANumber);
    else randomize(Number(BigInt.asUintN(32, seed)));
  };
  return menu(
    words.examples,
    html`${examplesOf(draft.problem).map(item)}
      <hr />
      ${menuItem(words.random, () => randomize(Math.floor(Math.random() * 100_000)))}
      <form class="fields" @submit=${onSubmit(useSeed)}>
        <label>${words.seed}<input inputmode="numeric" /></label><button>${words.make}</button>
      </form>`,
  );
}

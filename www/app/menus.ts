// The menus for the board and for the page.

import { guard } from "lit/directives/guard.js";
import { live } from "lit/directives/live.js";
import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Brush } from "../editor/strokes.js";
import { appWords } from "../i18n/app.js";
import { panelWords } from "../i18n/panels.js";
import { commandNames } from "../i18n/viewer.js";
import { THEMES } from "../links/settings.js";
import { clamp } from "../player/cursor.js";
import { Quiz } from "../player/quiz.js";
import { editing } from "../viewer/cell-actions.js";
import { COMMANDS, keyCaps } from "../viewer/commands.js";
import { checkbox, menu, menuItem, select, typed } from "../viewer/widgets.js";
import type { App } from "./app.js";
import { chooseFile, downloadBoard } from "./files.js";

const BRUSHES: Brush[] = ["pull", "raise", "lower"];

export function boardMenu(app: App): TemplateResult {
  const { viewer, draft } = app;
  const words = appWords[viewer.language];
  const { size } = draft.board.outline;
  const sizeField = (name: string, index: number): TemplateResult => {
    const resize = (event: Event): void => {
      // A number past 32 bits would wrap on its way to the core, perhaps to one within the limit.
      const side = clamp(Math.trunc(Number(typed(event) || size[index])), -1, 2 ** 30);
      editing(viewer, () => draft.edit((board) => board.resized(Int32Array.from(size.with(index, side)))));
    };
    return html`<label>${name}<input type="number" .value=${live(String(size[index]))} @change=${resize} /></label>`;
  };
  // Rendered anew only when these change, so that playback does not overwrite a size being typed.
  const sizeFields = guard([draft.board, viewer.language, viewer.notice], () =>
    draft.problem.words[viewer.language].sizes.map(sizeField),
  );
  return menu(
    words.board,
    html`<div class="fields">${sizeFields}</div>
      ${menuItem(words.clear, () => draft.edit((board) => board.cleared()))}
      ${
        draft.problem.painter.terrain === "heights"
          ? html`<hr />
            <div class="fields">${words.brush}${select(
              words.brush,
              BRUSHES,
              viewer.brush,
              (brush) => words.brushes[brush],
              (brush) => viewer.set({ brush }),
            )}</div>
            ${checkbox(words.arrows, viewer.showsArrows, (showsArrows) => viewer.set({ showsArrows }))}`
          : nothing
      }
      <hr />
      ${menuItem(words.openFile, () => chooseFile(app))} ${menuItem(words.download, () => downloadBoard(app))}`,
  );
}

export function optionsMenu({ viewer }: App): TemplateResult {
  const { language, panels } = viewer;
  const words = appWords[language];
  const panelBox = (name: "counters" | "stack"): TemplateResult =>
    checkbox(panelWords[language].titles[name], panels.includes(name), (isOn) =>
      viewer.set({ panels: isOn ? [name, ...panels] : panels.filter((panel) => panel !== name) }),
    );
  return menu(
    words.options,
    html`${checkbox(words.predict, viewer.quiz !== undefined, (isOn) => viewer.set({ quiz: isOn ? new Quiz() : undefined }))}
      <hr />
      ${checkbox(words.heat, viewer.showsHeat, (showsHeat) => viewer.set({ showsHeat }))} ${panelBox("counters")} ${panelBox("stack")}
      <div class="fields">${words.theme}${select(
        words.theme,
        THEMES,
        viewer.theme,
        (theme) => words.themes[theme],
        (theme) => viewer.set({ theme }),
      )}</div>
      <hr />
      <a class="button item" href=${words.tutorialPage}>${words.tutorial}</a>
      ${menuItem(commandNames[language].help, () => COMMANDS.help.run(viewer), keyCaps("help"))}`,
    "more",
  );
}

// The buttons under the board.

import { html, nothing, type TemplateResult } from "lit/html.js";
import { readWhole } from "../i18n/numbers.js";
import { commandNames } from "../i18n/viewer.js";
import { type Speed, speedsFor } from "../player/player.js";
import { COMMANDS, type CommandName, goToVisit, keyCaps } from "./commands.js";
import { type IconName, icon } from "./icons.js";
import type { Viewer } from "./viewer.js";
import { dialog, iconButton, menu, menuItem, onSubmit, select } from "./widgets.js";

export function commandButton(viewer: Viewer, name: CommandName & IconName, isOff = false): TemplateResult {
  return iconButton(name, commandNames[viewer.language][name], () => COMMANDS[name].run(viewer), { isOff });
}

export function playButton({ words }: Viewer, isPlaying: boolean, toggle: () => void): TemplateResult {
  const face = isPlaying ? "pause" : "play";
  return html`<button class="primary play" aria-label=${words[face]} @click=${toggle}>${icon(face)}<span>${words[face]}</span></button>`;
}

/** Back, play and forward. */
export function transport(viewer: Viewer): TemplateResult {
  const { cursor, player } = viewer.session;
  return html`${commandButton(viewer, "back", !cursor?.step)}
  ${playButton(viewer, player.isPlaying, () => COMMANDS.play.run(viewer))}
  ${commandButton(viewer, "forward", cursor?.step === cursor?.lastStep)}`;
}

export function speedSelect(
  viewer: Viewer,
  speeds: Speed[],
  chosen: Speed,
  choose: (speed: Speed) => void,
): TemplateResult {
  const { words } = viewer;
  return select(
    words.speed,
    speeds,
    chosen,
    (speed) => (speed === "all" ? words.wholeTrace : words.stepsASecond(speed)),
    (speed) => {
      choose(speed);
      viewer.update();
    },
  );
}

export function playerSpeed(viewer: Viewer): TemplateResult {
  const { cursor, player } = viewer.session;
  return speedSelect(viewer, speedsFor(cursor?.stepCount ?? 0n, player.speed), player.speed, (speed) => {
    player.speed = speed;
  });
}

export function jumpMenu(viewer: Viewer): TemplateResult {
  const { session, words, language, stage } = viewer;
  const names = commandNames[language];
  const item = (name: CommandName): TemplateResult =>
    menuItem(names[name], () => COMMANDS[name].run(viewer), keyCaps(name));
  const goToPath = (text: string): void => {
    const step = session.cursor?.core.stepOfPath(readWhole(text) ?? 0n);
    if (step === undefined) viewer.say(words.noSuchPath(session.count ?? 0n));
    else session.pauseAt(step);
  };
  const visit = (isForward: boolean) => (event: Event) => {
    const fields = (event.currentTarget as Element).parentElement?.querySelectorAll("input") ?? [];
    const [row = 0, col = 0] = [...fields].map((field) => field.valueAsNumber);
    if (!Number.isInteger(row + col) || session.board?.valueAt([row, col]) === undefined)
      viewer.say(words.noSuchCell);
    else goToVisit(viewer, isForward, [row, col]);
  };
  const [row, col] = stage.selected ?? session.board?.outline.goal ?? [0, 0];
  return menu(
    words.jump,
    html`${item("over")} ${session.cursor?.hasCalls ? item("out") : nothing} ${item("end")}
      <hr />
      ${item("nextPath")} ${item("previousPath")}
      <form class="fields" @submit=${onSubmit(goToPath)}>
        <label>${words.pathNumber}<input inputmode="numeric" placeholder="1" /></label><button>${words.go}</button>
      </form>
      ${session.algorithm === "memo" ? html`<hr />${item("nextReuse")} ${item("previousReuse")}` : nothing}
      <hr />
      <div>
        <div class="fields">
          <label>${words.row}<input type="number" .value=${String(row)} /></label>
          <label>${words.column}<input type="number" .value=${String(col)} /></label>
        </div>
        ${menuItem(names.nextVisit, visit(true), keyCaps("nextVisit"))}
        ${menuItem(names.previousVisit, visit(false), keyCaps("previousVisit"))}
      </div>`,
  );
}

export function helpDialog(viewer: Viewer): TemplateResult | undefined {
  if (!viewer.showsHelp) return undefined;
  const names = commandNames[viewer.language];
  const row = (name: CommandName): TemplateResult =>
    html`<div><dt>${names[name]}</dt><dd><kbd>${keyCaps(name)}</kbd></dd></div>`;
  const content = html`<dl class="shortcuts">${(Object.keys(COMMANDS) as CommandName[]).map(row)}</dl>
    <p class="muted">${viewer.words.boardKeys}</p>`;
  return dialog(names.help, content, () => viewer.set({ showsHelp: false }), viewer.language);
}

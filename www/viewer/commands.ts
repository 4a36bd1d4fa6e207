// Everything that a key can do. The buttons, the Jump menu and the help all use this table.

import type { State } from "../core/engine.js";
import type { commandNames } from "../i18n/viewer.js";
import { type Cursor, clamp } from "../player/cursor.js";
import { speedsFor } from "../player/player.js";
import { ZOOM_STEP } from "./stage.js";
import type { Viewer } from "./viewer.js";

export type CommandName = keyof typeof commandNames.en;

interface Command {
  /** A `KeyboardEvent.code` after any modifiers. A code stays the same with Korean input switched on. */
  keys: string;
  run(viewer: Viewer): void;
}

/** Goes to the step that `find` gives, or says that there is none. */
function goTo(find: (cursor: Cursor, viewer: Viewer) => bigint | undefined): Command["run"] {
  return (viewer) => {
    const { session } = viewer;
    if (!session.cursor) return;
    const step = find(session.cursor, viewer);
    if (step === undefined) viewer.say(viewer.words.noSuchStep);
    else session.pauseAt(step);
  };
}

export function goToVisit(viewer: Viewer, isForward: boolean, chosen?: State): void {
  goTo(({ core, board, frame }, { stage }) => {
    const cell = chosen ?? stage.hovered ?? stage.selected ?? frame.state;
    return board.valueAt(cell) === undefined ? undefined : core.findVisit(cell[0], cell[1], isForward);
  })(viewer);
}

function shiftSpeed(notches: number): Command["run"] {
  return (viewer) => {
    const { player, cursor } = viewer.session;
    const speeds = speedsFor(cursor?.stepCount ?? 0n, player.speed);
    player.speed =
      speeds[clamp(speeds.indexOf(player.speed) + notches, 0, speeds.length - 1)] ?? player.speed;
    viewer.update();
  };
}

export const COMMANDS: Record<CommandName, Command> = {
  play: { keys: "Space", run: ({ session }) => session.setPlaying(!session.player.isPlaying) },
  back: { keys: "ArrowLeft", run: goTo(({ step }) => step - 1n) },
  forward: { keys: "ArrowRight", run: goTo(({ step }) => step + 1n) },
  restart: { keys: "Home", run: goTo((cursor, { session }) => session.player.range(cursor)[0]) },
  end: { keys: "End", run: goTo((cursor, { session }) => session.player.range(cursor)[1]) },
  over: { keys: "KeyO", run: goTo(({ core }) => core.stepOver()) },
  out: { keys: "KeyU", run: goTo(({ core }) => core.stepOut()) },
  nextPath: { keys: "KeyN", run: goTo(({ core }) => core.findPath(true)) },
  previousPath: { keys: "Shift+KeyN", run: goTo(({ core }) => core.findPath(false)) },
  nextReuse: { keys: "KeyR", run: goTo(({ core }) => core.findReuse(true)) },
  previousReuse: { keys: "Shift+KeyR", run: goTo(({ core }) => core.findReuse(false)) },
  nextVisit: { keys: "KeyV", run: (viewer) => goToVisit(viewer, true) },
  previousVisit: { keys: "Shift+KeyV", run: (viewer) => goToVisit(viewer, false) },
  slower: { keys: "BracketLeft", run: shiftSpeed(-1) },
  faster: { keys: "BracketRight", run: shiftSpeed(1) },
  zoomIn: { keys: "Equal", run: ({ stage }) => stage.zoom(ZOOM_STEP) },
  zoomOut: { keys: "Minus", run: ({ stage }) => stage.zoom(1 / ZOOM_STEP) },
  fit: { keys: "Digit0", run: ({ stage }) => stage.zoom(0) },
  follow: { keys: "KeyF", run: ({ stage }) => stage.setFollowing(!stage.follows) },
  undo: { keys: "Ctrl+KeyZ", run: ({ draft }) => draft?.undo() },
  redo: { keys: "Ctrl+Shift+KeyZ", run: ({ draft }) => draft?.redo() },
  help: { keys: "Shift+Slash", run: (viewer) => viewer.set({ showsHelp: true }) },
};

const ALIASES: Record<string, CommandName> = {
  "Ctrl+KeyY": "redo",
  "Shift+Equal": "zoomIn",
  NumpadAdd: "zoomIn",
  NumpadSubtract: "zoomOut",
};
const KEY_CAPS: Record<string, string> = {
  ArrowLeft: "←",
  ArrowRight: "→",
  BracketLeft: "[",
  BracketRight: "]",
  Equal: "+",
  Minus: "−",
  "Shift+Slash": "?",
};

export function keyCaps(name: CommandName): string {
  const { keys } = COMMANDS[name];
  return KEY_CAPS[keys] ?? keys.replace(/Key|Digit/, "");
}

/** Whether the focused control has its own use for this key. */
function isTaken({ code }: KeyboardEvent, target: Element): boolean {
  if (target.closest("dialog, textarea, select, input:not([type=range], [type=checkbox])")) return true;
  return code === "Space" ? target.matches("button, a, summary, [type=checkbox]") : false;
}

export function handleShortcut(viewer: Viewer, event: KeyboardEvent): void {
  if (event.defaultPrevented || event.altKey || isTaken(event, event.composedPath()[0] as Element)) return;
  const keys = `${event.ctrlKey || event.metaKey ? "Ctrl+" : ""}${event.shiftKey ? "Shift+" : ""}${event.code}`;
  const names = Object.keys(COMMANDS) as CommandName[];
  const name =
    event.key === "?" ? "help" : (ALIASES[keys] ?? names.find((name) => COMMANDS[name].keys === keys));
  if (!name) return;
  event.preventDefault();
  COMMANDS[name].run(viewer);
}

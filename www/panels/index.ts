import { guard } from "lit/directives/guard.js";
import type { TemplateResult } from "lit/html.js";
import type { Cursor } from "../player/cursor.js";
import type { Viewer } from "../viewer/viewer.js";
import { codePanel } from "./code.js";
import { comparePanel } from "./compare.js";
import { countersPanel } from "./counters.js";
import { stackPanel } from "./stack.js";
import { tablePanel } from "./table.js";
import { treePanel } from "./tree.js";

/** Makes a panel for one viewer. The panel keeps what the user has unfolded in it. */
type PanelMaker = (viewer: Viewer) => (cursor: Cursor | undefined) => TemplateResult | undefined;

const MAKERS = {
  counters: countersPanel,
  code: codePanel,
  stack: stackPanel,
  tree: treePanel,
  table: tablePanel,
  compare: comparePanel,
} satisfies Record<string, PanelMaker>;

export type PanelName = keyof typeof MAKERS;
export const PANEL_NAMES = Object.keys(MAKERS) as PanelName[];

/** A function that renders any panel of `viewer`. */
export function panelsOf(viewer: Viewer): (name: PanelName) => unknown {
  const panels = new Map(PANEL_NAMES.map((name) => [name, MAKERS[name](viewer)]));
  return (name) => {
    const {
      session: { cursor },
      panelBeat,
      language,
    } = viewer;
    const panel = (): unknown => panels.get(name)?.(cursor);
    // Counters are worth watching as they spin, and cheap.
    return name === "counters" ? panel() : guard([name, cursor, language, panelBeat.count], panel);
  };
}

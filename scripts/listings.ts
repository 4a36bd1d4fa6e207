import { fileURLToPath } from "node:url";
import { createHighlighter, type ThemedToken, type ThemeRegistration } from "shiki";
import type { Plugin } from "vite";
import { type Language, type Listing, readListings } from "./markers.js";

export type { Language, Listing };

const ID = "virtual:listings";
const RESOLVED_ID = `\0${ID}`;
const FOLDER = fileURLToPath(new URL("../www/listings", import.meta.url));

// The page has its own palette, so these colours only tell the kinds of token apart.
const PLAIN = "#000000";
const KEYWORD = "#000001";
const LITERAL = "#000002";
const FUNCTION = "#000003";

// Control characters cannot occur in the source, and gzip far better than spans or offsets.
const RUN_START: Record<string, string> = { [KEYWORD]: "\x01", [LITERAL]: "\x02", [FUNCTION]: "\x03" };
const RUN_END = "\x04";

const SCOPES = {
  [KEYWORD]: [
    "keyword",
    "keyword.operator.logical.python",
    "keyword.operator.sizeof",
    "storage",
    "support.type",
    "constant.language",
  ],
  [LITERAL]: ["constant.numeric", "string"],
  [FUNCTION]: ["entity.name.function", "support.function", "meta.function-call.generic"],
  [PLAIN]: [
    "keyword.operator",
    "keyword.control.ternary",
    // Java's grammar takes the DR of DR[i] for a type.
    "storage.type.object.array",
    "storage.modifier.import",
    "storage.modifier.reference",
  ],
};

const THEME: ThemeRegistration = {
  name: "runs",
  fg: PLAIN,
  settings: Object.entries(SCOPES).map(([foreground, scope]) => ({ scope, settings: { foreground } })),
};

function encodeRun({ content, color = PLAIN }: ThemedToken): string {
  const start = RUN_START[color];
  return start ? start + content + RUN_END : content;
}

/**
 * Serves `virtual:listings`: each listing by `<problem>/<algorithm>` and language. In its lines, \x01 starts a
 * keyword or type, \x02 a literal and \x03 a function name, and \x04 ends each of them.
 */
export function listings(): Plugin {
  return {
    name: "listings",
    resolveId: (id) => (id === ID ? RESOLVED_ID : undefined),
    async load(id) {
      if (id !== RESOLVED_ID) return;
      const files = readListings(FOLDER);
      const langs = [...new Set(files.map((file) => file.language))];
      const highlighter = await createHighlighter({ langs, themes: [THEME] });
      const all: Record<string, Partial<Record<Language, Listing>>> = {};
      for (const { path, problem, algorithm, language, listing } of files) {
        this.addWatchFile(path);
        const lines = highlighter
          // With a time limit, a busy machine would silently leave lines half coloured.
          .codeToTokensBase(listing.lines.join("\n"), { lang: language, theme: THEME, tokenizeTimeLimit: 0 })
          .map((tokens) => tokens.map(encodeRun).join(""));
        const key = `${problem}/${algorithm}`;
        all[key] = { ...all[key], [language]: { ...listing, lines } };
      }
      highlighter.dispose();
      return `export default ${JSON.stringify(all)};`;
    },
  };
}

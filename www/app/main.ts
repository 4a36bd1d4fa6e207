// index.html

import { html, render } from "lit/html.js";
import checkCss from "../check/check.css?inline";
import { init } from "../core/engine.js";
import { languageOf } from "../i18n/language.js";
import { viewerWords } from "../i18n/viewer.js";
import shareCss from "../share/share.css?inline";
import { handleShortcut } from "../viewer/commands.js";
import { styleSheet } from "../viewer/styles.js";
import css from "./app.css?inline";
import { App } from "./app.js";
import { acceptPastesAndDrops } from "./files.js";

async function start(): Promise<void> {
  const app = await App.start(document.body);
  acceptPastesAndDrops(app);
  document.addEventListener("keydown", (event) => handleShortcut(app.viewer, event));
  // After a click, Space should play, not press the same button again.
  document.addEventListener("click", ({ detail }) => {
    const isBusy = document.querySelector("dialog[open], :popover-open");
    const button = document.querySelector<HTMLElement>("button:focus");
    if (detail > 0 && !isBusy) button?.blur();
  });
  addEventListener("hashchange", (event) => app.openLink(new URL(event.newURL).hash));
}

function explain(): void {
  render(
    html`<p class="failure" role="alert">${viewerWords[languageOf(navigator.language)].noWasm}</p>`,
    document.body,
  );
}

document.adoptedStyleSheets = [styleSheet(css + checkCss + shareCss)];
document.body.className = "pathtally";
void init().then(start, explain);

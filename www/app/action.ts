import { html, nothing, type TemplateResult } from "lit/html.js";

/** A button in the header that opens a dialog. A narrow screen shows its short title. */
export function actionButton(
  { title, shortTitle }: { title: string; shortTitle: string },
  open: () => void,
  style?: "primary",
): TemplateResult {
  return html`<button class=${style ?? nothing} aria-haspopup="dialog" aria-label=${title} @click=${open}>
    <span>${title}</span><span>${shortTitle}</span>
  </button>`;
}

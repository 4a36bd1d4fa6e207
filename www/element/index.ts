// `pathtally/element`, and the classic script. Importing it registers <path-tally>.

import { defineElement } from "./element.js";

/** A search in a page. Its attributes choose the board and what is shown. */
export interface PathTallyElement extends HTMLElement {
  /** Renewed for each board. Rejects on bad input. */
  readonly ready: Promise<void>;
  /** The answer. Like `stepCount` and `step`, it is undefined until `ready`. */
  readonly count: bigint | undefined;
  readonly stepCount: bigint | undefined;
  readonly step: bigint | undefined;
  play(): void;
  pause(): void;
  /** Steps out of range clamp. */
  seek(step: bigint | number): void;
}

declare global {
  interface HTMLElementTagNameMap {
    "path-tally": PathTallyElement;
  }
}

// A server that renders a page has no elements, and a page may include the script twice.
if (typeof customElements !== "undefined" && !customElements.get("path-tally")) defineElement("path-tally");

// The element's public face. All that it does is in `Guest`.

import { SETTING_NAMES } from "../links/settings.js";
import { Guest } from "./guest.js";
import type { PathTallyElement } from "./index.js";

/** The class is made here because `HTMLElement` does not exist where a server imports this module. */
export function defineElement(tag: string): void {
  class PathTally extends HTMLElement implements Omit<PathTallyElement, `${string}EventListener`> {
    static readonly observedAttributes = [...SETTING_NAMES, "input", "app"];
    readonly #guest = new Guest(this);

    get ready(): Promise<void> {
      return this.#guest.ready;
    }

    get count(): bigint | undefined {
      return this.#guest.session?.count;
    }

    get stepCount(): bigint | undefined {
      return this.#guest.session?.cursor?.stepCount;
    }

    get step(): bigint | undefined {
      return this.#guest.session?.cursor?.step;
    }

    /** React and Vue assign to a property wherever there is one with the attribute's name. */
    set step(step: bigint | undefined) {
      this.setAttribute("step", String(step));
    }

    play(): void {
      this.#guest.whenReady((session) => session.setPlaying(true));
    }

    pause(): void {
      this.#guest.whenReady((session) => session.setPlaying(false));
    }

    seek(step: bigint | number): void {
      const wanted = BigInt(typeof step === "number" ? Math.trunc(step) : step);
      this.#guest.whenReady((session) => session.seek(wanted));
    }

    connectedCallback(): void {
      this.#guest.arrive();
    }

    disconnectedCallback(): void {
      // An element that is only being moved is back before this runs, and keeps its state.
      queueMicrotask(() => this.isConnected || this.#guest.leave());
    }

    attributeChangedCallback(name: string, before: string | null, after: string | null): void {
      if (before !== after || name === "step") this.#guest.attributeChanged(name);
    }
  }
  customElements.define(tag, PathTally);
}

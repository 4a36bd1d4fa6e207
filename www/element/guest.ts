import { html, render } from "lit/html.js";
import { init } from "../core/engine.js";
import { Draft } from "../editor/draft.js";
import { Complaint } from "../i18n/errors.js";
import { languageOf } from "../i18n/language.js";
import { viewerWords } from "../i18n/viewer.js";
import { algorithmNamed, problemNamed, readSettings, type Settings } from "../links/settings.js";
import type { Session } from "../player/session.js";
import { prefersStillness } from "../viewer/stage.js";
import { styleSheet } from "../viewer/styles.js";
import { Viewer } from "../viewer/viewer.js";
import css from "./element.css?inline";
import { layoutOf } from "./layout.js";
import { Readiness } from "./readiness.js";
import { inheritedLang, textOf } from "./text.js";

const BOARD_ATTRIBUTES = ["problem", "input", "case"];
let sheet: CSSStyleSheet | undefined;

/** A viewer's stay in someone else's page: it holds memory only while it is in the document. */
export class Guest {
  readonly #root: ShadowRoot;
  readonly #readiness = new Readiness();
  #stay:
    | { viewer: Viewer; layout: ReturnType<typeof layoutOf>; observers: { disconnect(): void }[] }
    | undefined;
  readonly #textObserver = new MutationObserver(() => this.#textChanged());
  /** The reader's edits, which outlast a change of algorithm or a removal. */
  #edited: string | undefined;
  #failure: unknown;
  #loads = 0;
  #isLoading = true;
  #announced: { opened?: Promise<void>; step?: bigint } = {};
  readonly #waiting: ((session: Session) => void)[] = [];

  constructor(private readonly element: HTMLElement) {
    sheet ??= styleSheet(css);
    this.#root = element.attachShadow({ mode: "open" });
    this.#root.adoptedStyleSheets = [sheet];
    this.#textObserver.observe(element, { childList: true, characterData: true, subtree: true });
  }

  get ready(): Promise<void> {
    this.#catchUp();
    return this.#readiness.promise;
  }

  /** Undefined while another board is on its way. */
  get session(): Session | undefined {
    this.#catchUp();
    return this.#isLoading ? undefined : this.#stay?.viewer.session;
  }

  whenReady(act: (session: Session) => void): void {
    const { session } = this;
    if (session?.cursor) act(session);
    else this.#waiting.push(act);
  }

  arrive(): void {
    this.#stay?.viewer.redraw();
    if (this.#stay) return;
    const viewer = new Viewer({
      ownsPage: false,
      render: () => this.#render(),
      changed: () => this.#announce(),
    });
    const visibility = new IntersectionObserver((entries) =>
      viewer.setVisible(entries.at(-1)?.isIntersecting ?? false),
    );
    const language = new MutationObserver(() => viewer.redraw());
    viewer.setVisible(false);
    visibility.observe(this.element);
    language.observe(document.documentElement, { attributeFilter: ["lang"] });
    this.#stay = { viewer, layout: layoutOf(viewer), observers: [visibility, language] };
    this.#applySettings(viewer);
    this.#reload();
    this.#render();
  }

  leave(): void {
    const stay = this.#stay;
    if (!stay) return;
    this.#release(stay.viewer);
    this.#stay = undefined;
    this.#loads += 1;
    for (const observer of stay.observers) observer.disconnect();
    stay.viewer.dispose();
    render(html``, this.#root);
  }

  attributeChanged(name: string): void {
    const viewer = this.#stay?.viewer;
    if (BOARD_ATTRIBUTES.includes(name) || name === "algorithm") {
      if (viewer) this.#release(viewer);
      if (name !== "algorithm") this.#edited = undefined;
      this.#reload();
    } else if (viewer) {
      const { step } = this.#applySettings(viewer);
      if (name === "step") this.whenReady((session) => session.seek(step));
      if (name === "autoplay") this.whenReady((session) => session.setPlaying(this.#autoplays));
    }
  }

  get #settings(): Settings {
    return readSettings((name) => this.element.getAttribute(name));
  }

  get #autoplays(): boolean {
    const { autoplay, predict } = this.#settings;
    return autoplay && !predict && !prefersStillness();
  }

  #applySettings(viewer: Viewer): Settings {
    const settings = this.#settings;
    viewer.apply(settings);
    viewer.set({ panels: settings.panels ?? [], isEditable: settings.editable });
    return settings;
  }

  /** A script may change the text and read `ready` before the observer is told. */
  #catchUp(): void {
    if (this.#textObserver.takeRecords().length > 0) this.#textChanged();
  }

  #textChanged(): void {
    if (!this.element.hasAttribute("input")) this.attributeChanged("input");
  }

  #release(viewer: Viewer): void {
    const { draft } = viewer;
    if (draft?.canUndo) this.#edited = draft.goodText;
    this.#isLoading = true;
    viewer.session.player.pause();
    viewer.clear();
    draft?.free();
  }

  #reload(): void {
    this.#readiness.renew();
    this.#loads += 1;
    if (this.#stay) void this.#load(this.#stay.viewer, this.#loads);
  }

  async #load(viewer: Viewer, load: number): Promise<void> {
    // A script in <head> meets the opening tag before the parser has reached the text.
    if (document.readyState === "loading")
      await new Promise((go) => document.addEventListener("DOMContentLoaded", go, { once: true }));
    const hasCore = await init().then(
      () => true,
      () => false,
    );
    if (load !== this.#loads) return;
    [this.#isLoading, this.#failure] = [false, undefined];
    try {
      if (!hasCore) throw new Complaint((language) => viewerWords[language].noWasm);
      this.#open(viewer);
    } catch (error) {
      this.#failure = error;
      this.#fail(error);
    }
    // Even out of sight, so that the element has its size before it is scrolled to.
    this.#render();
  }

  #open(viewer: Viewer): void {
    const { element } = this;
    const settings = this.#settings;
    const problem = problemNamed(settings.problem);
    const algorithm = algorithmNamed(problem, settings.algorithm);
    const draft = new Draft(
      problem,
      this.#edited ?? element.getAttribute("input") ?? textOf(element),
      settings.caseIndex,
    );
    const cases = draft.cases.length;
    if (settings.caseIndex >= cases) {
      draft.free();
      throw new Complaint((language) => viewerWords[language].unknownCase(cases));
    }
    if (this.#autoplays) this.#waiting.unshift((session) => session.setPlaying(true));
    viewer.show(draft, algorithm, settings.step);
  }

  /** Turns the viewer's changes into the element's events and promise. */
  #announce(): void {
    const viewer = this.#stay?.viewer;
    if (!viewer?.draft) return;
    const { opened, session } = viewer;
    if (opened !== this.#announced.opened) {
      this.#announced = { opened };
      this.#readiness.renew();
      void opened.then(() => viewer.opened === opened && viewer.draft && this.#settle(session));
    } else if (
      this.#announced.step !== undefined &&
      session.cursor &&
      session.cursor.step !== this.#announced.step
    ) {
      this.#announced.step = session.cursor.step;
      this.#emit("stepchange", { step: session.cursor.step });
    }
  }

  #settle(session: Session): void {
    const { cursor, failure, count } = session;
    if (!cursor) {
      this.#fail(failure instanceof Error ? failure : new DOMException("Cancelled", "AbortError"));
      return;
    }
    this.#announced.step = cursor.step;
    for (const act of this.#waiting.splice(0)) act(session);
    this.#readiness.resolve();
    this.#emit("boardchange", { count, stepCount: cursor.stepCount });
  }

  #fail(error: unknown): void {
    this.#waiting.length = 0;
    this.#readiness.reject(error);
    this.#emit("error", error);
  }

  #emit(type: string, detail: unknown): void {
    this.element.dispatchEvent(new CustomEvent(type, { detail }));
  }

  #render(): void {
    if (!this.#stay) return;
    const { viewer, layout } = this.#stay;
    viewer.language = languageOf(inheritedLang(this.element) ?? navigator.language);
    render(layout(this.#failure, this.element.getAttribute("app")), this.#root);
  }
}

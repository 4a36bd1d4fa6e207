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
import type { PathTallyEventMap } from "./index.js";
import { layoutOf } from "./layout.js";
import { Readiness } from "./readiness.js";
import { watchSurroundings } from "./surroundings.js";
import { inheritedLang, textOf } from "./text.js";

const BOARD_ATTRIBUTES = ["problem", "input", "case"];
let sheet: CSSStyleSheet | undefined;

/** A viewer's stay in someone else's page: it holds memory only while it is in the document. */
export class Guest {
  readonly #root: ShadowRoot;
  readonly #readiness = new Readiness();
  readonly #textObserver = new MutationObserver(() => this.#textChanged());
  readonly #waiting: ((session: Session) => void)[] = [];
  #stay: { viewer: Viewer; layout: ReturnType<typeof layoutOf>; stopWatching(): void } | undefined;
  /** The reader's edits, which outlast a change of algorithm or a removal. */
  #edited: string | undefined;
  /** Why there is no board. */
  #failure: unknown;
  /** Counts the boards asked for, so that only the latest is opened. */
  #loads = 0;
  /** The board and the step that the page has been told of. */
  #told: { opened?: Promise<void>; step?: bigint } = {};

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

  /** Undefined while a board is on its way. */
  get session(): Session | undefined {
    this.#catchUp();
    return this.#readiness.isPending ? undefined : this.#stay?.viewer.session;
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
      changed: () => this.#tell(),
    });
    this.#stay = { viewer, layout: layoutOf(viewer), stopWatching: watchSurroundings(this.element, viewer) };
    this.#applySettings(viewer);
    this.#reload();
    this.#render();
  }

  leave(): void {
    const stay = this.#stay;
    if (!stay) return;
    this.#release();
    this.#stay = undefined;
    stay.stopWatching();
    stay.viewer.dispose();
    render(html``, this.#root);
  }

  attributeChanged(name: string): void {
    if (BOARD_ATTRIBUTES.includes(name) || name === "algorithm") {
      this.#release();
      if (name !== "algorithm") this.#edited = undefined;
      this.#reload();
    } else if (this.#stay) {
      const { step } = this.#applySettings(this.#stay.viewer);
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

  /** Frees the board, and gives up any that is on its way. */
  #release(): void {
    this.#loads += 1;
    if (!this.#stay) return;
    const { viewer } = this.#stay;
    const { draft } = viewer;
    if (draft?.canUndo) this.#edited = draft.goodText;
    viewer.session.player.pause();
    viewer.clear();
    draft?.free();
  }

  #reload(): void {
    this.#readiness.renew();
    if (this.#stay) void this.#load(this.#stay.viewer, this.#loads);
  }

  async #load(viewer: Viewer, load: number): Promise<void> {
    // A script in <head> meets the opening tag before the parser has reached the text.
    if (document.readyState === "loading")
      await new Promise((go) => document.addEventListener("readystatechange", go, { once: true }));
    const hasCore = await init().then(
      () => true,
      () => false,
    );
    if (load !== this.#loads) return;
    this.#failure = undefined;
    try {
      if (!hasCore) throw new Complaint((language) => viewerWords[language].noWasm);
      this.#open(viewer);
    } catch (error) {
      this.#failure = error;
      this.#fail(error as Error);
    }
  }

  #open(viewer: Viewer): void {
    const { element } = this;
    const settings = this.#settings;
    const problem = problemNamed(settings.problem);
    const algorithm = algorithmNamed(problem, settings.algorithm);
    const text = this.#edited ?? element.getAttribute("input") ?? textOf(element);
    const draft = new Draft(problem, text, settings.caseIndex);
    const cases = draft.cases.length;
    if (settings.caseIndex >= cases) {
      draft.free();
      throw new Complaint((language) => viewerWords[language].unknownCase(cases));
    }
    this.#waiting.unshift((session) => this.#autoplays && session.setPlaying(true));
    viewer.show(draft, algorithm, settings.step);
  }

  /** Turns the viewer's changes into the element's events and promise. */
  #tell(): void {
    const viewer = this.#stay?.viewer;
    if (!viewer?.draft) return;
    const { opened, session } = viewer;
    const step = session.cursor?.step;
    if (opened !== this.#told.opened) {
      this.#told = { opened };
      this.#readiness.renew();
      void opened.then(() => viewer.opened === opened && viewer.draft && this.#settle(session));
    } else if (!this.#readiness.isPending && step !== undefined && step !== this.#told.step) {
      this.#told.step = step;
      this.#emit("stepchange", { step });
    }
  }

  #settle(session: Session): void {
    const { cursor, failure, count = 0n } = session;
    if (!cursor) {
      this.#fail(failure instanceof Error ? failure : new DOMException("Cancelled", "AbortError"));
      return;
    }
    this.#told.step = cursor.step;
    for (const act of this.#waiting.splice(0)) act(session);
    this.#readiness.resolve();
    // Even out of sight, so that the element has its size before it is scrolled to.
    this.#render();
    this.#emit("boardchange", { count, stepCount: cursor.stepCount });
    this.#tell();
  }

  #fail(error: Error): void {
    this.#waiting.length = 0;
    this.#readiness.reject(error);
    this.#render();
    this.#emit("error", error);
  }

  #emit<Type extends keyof PathTallyEventMap>(type: Type, detail: PathTallyEventMap[Type]["detail"]): void {
    this.element.dispatchEvent(new CustomEvent(type, { detail }));
  }

  #render(): void {
    if (!this.#stay) return;
    const { viewer, layout } = this.#stay;
    viewer.language = languageOf(inheritedLang(this.element) ?? navigator.language);
    render(layout(this.#failure, this.element.getAttribute("app")), this.#root);
  }
}

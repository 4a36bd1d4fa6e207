import { render } from "lit/html.js";
import type { Algorithm } from "../core/engine.js";
import type { Draft } from "../editor/draft.js";
import { type Language, languageOf } from "../i18n/language.js";
import { type Link, linkComplaint, type Parameters, readLink, settingsOf } from "../links/link.js";
import { algorithmNamed, problemNamed } from "../links/settings.js";
import type { LoadedBoard } from "../player/board.js";
import type { Position } from "../player/session.js";
import { PROBLEMS, type Problem } from "../problems.js";
import { prefersStillness } from "../viewer/stage.js";
import { Viewer } from "../viewer/viewer.js";
import { Address } from "./address.js";
import { Desks } from "./desks.js";
import { layoutOf } from "./layout.js";
import { readLargeBoard } from "./shelf.js";

const DEFAULT_PANELS = ["counters", "code", "stack"];

/** The page: a viewer on one problem at a time, kept in step with the URL and the browser's storage. */
export class App {
  readonly viewer: Viewer = new Viewer({ ownsPage: true, render: () => this.#render(), changed: () => {} });
  readonly address = new Address(
    () => [this.draft.board, this.parameters],
    () => this.viewer.redraw(),
  );
  /** What was wrong with the link that the page was opened by. */
  linkError: unknown;
  /** The dialog that is open, as a function that renders it. */
  dialog: (() => unknown) | undefined;
  /** Set once the user or the link has chosen. Until then the browser decides. */
  #language: Language | undefined;
  #lesson: { board: LoadedBoard; text: (language: Language) => string } | undefined;
  readonly #layout = layoutOf(this);

  private constructor(
    private readonly root: HTMLElement,
    private readonly desks: Desks,
  ) {
    this.viewer.isEditable = true;
  }

  static async start(root: HTMLElement): Promise<App> {
    const app = new App(root, await Desks.restore());
    await app.openLink(location.hash);
    return app;
  }

  get draft(): Draft {
    return this.viewer.draft as Draft;
  }

  /** The whole state as a link has it, but for the board. */
  get parameters(): Parameters {
    return { ...this.viewer.parameters, lang: this.#language };
  }

  /** What the current example teaches, until its board is changed. */
  get lesson(): string | undefined {
    return this.#lesson?.board === this.draft.board ? this.#lesson.text(this.viewer.language) : undefined;
  }

  teach(text: (language: Language) => string): void {
    this.#lesson = { board: this.draft.board, text };
  }

  setLanguage(language: Language | undefined): void {
    this.#language = language;
    this.viewer.set({ language: language ?? languageOf(navigator.language) });
  }

  /** Opens a dialog, or with no argument closes it. */
  showDialog(dialog?: () => unknown): void {
    this.dialog = dialog;
    this.viewer.redraw();
  }

  chooseProblem(problem: Problem): void {
    if (problem === this.draft.problem) return;
    this.desks.note(this.viewer);
    const { draft, algorithm, position } = this.desks.of(problem);
    this.#show(draft, algorithm, position);
  }

  chooseAlgorithm(algorithm: Algorithm): void {
    const { session } = this.viewer;
    // Backtracking has the steps of the plain search, so the place carries over between the two.
    const hasSameSteps = [algorithm, session.algorithm].every(
      (name) => name === "dfs" || name === "backtrack",
    );
    if (algorithm !== session.algorithm)
      this.#show(this.draft, algorithm, hasSameSteps ? session.position : 0n);
  }

  /** Takes a whole new input, which can be undone. If it cannot be read, the text box shows why. */
  load(text: string, algorithm = this.viewer.session.algorithm, position: Position = 0n): void {
    this.draft.write(text);
    if (this.draft.error) this.showInput();
    else this.#show(this.draft, algorithm, position);
  }

  /** Brings one of the views that share a card to the front. */
  showView(name: string): void {
    const others = this.viewer.panels.filter((panel) => panel === "counters" || panel === "stack");
    this.viewer.set({ panels: [...others, name] });
  }

  /** Shows the text box, which on a phone is far below the board. */
  showInput(then?: (box: HTMLTextAreaElement) => void): void {
    this.showView("input");
    requestAnimationFrame(() => {
      const box = this.root.querySelector("textarea");
      box?.parentElement?.scrollIntoView({ block: "nearest" });
      if (box) then?.(box);
    });
  }

  /** Whatever is wrong with a link, the page opens on a board and says what. */
  async openLink(fragment: string): Promise<void> {
    const { viewer } = this;
    const settings = settingsOf(fragment);
    if (viewer.draft) this.desks.note(viewer);
    this.linkError = undefined;
    const checked = <T>(read: () => T): T | undefined => {
      try {
        return read();
      } catch (error) {
        this.linkError ??= error;
        return undefined;
      }
    };
    const link = checked(() => readLink(fragment));
    const text = link && (await this.#textOf(link));
    const problem = checked(() => problemNamed(settings.problem ?? PROBLEMS[0].name));
    const desk = this.desks.of(problem ?? PROBLEMS[0]);
    const { draft } = desk;
    // After a reload the stored draft has this board, and with it the typed text and the other cases.
    if (problem && text !== undefined && text !== draft.board.text) {
      draft.write(text);
      draft.chooseCase(draft.error ? draft.caseIndex : settings.caseIndex);
      this.desks.noteBorrowed(draft);
    }
    viewer.apply(settings);
    viewer.panels = settings.panels ?? DEFAULT_PANELS;
    this.setLanguage(settings.lang ? languageOf(settings.lang) : undefined);
    const isBare = this.linkError !== undefined || (settings.problem === undefined && text === undefined);
    const algorithm = isBare
      ? desk.algorithm
      : (checked(() => algorithmNamed(draft.problem, settings.algorithm)) ?? "dfs");
    viewer.show(draft, algorithm, isBare ? desk.position : settings.step);
    viewer.session.setPlaying(settings.autoplay && !prefersStillness());
    const isUnreadable = draft.error !== undefined && text === draft.text;
    if (isUnreadable) this.showInput();
    if (this.linkError || isUnreadable) this.address.hold();
  }

  async #textOf({ text, saved }: Link): Promise<string | undefined> {
    if (text !== undefined || saved === undefined) return text;
    const stored = await readLargeBoard(saved);
    if (stored === undefined) this.linkError = linkComplaint("elsewhere");
    else this.address.savedAs = saved;
    return stored;
  }

  /** Another search: a range chosen for the last one would mean nothing in it. */
  #show(draft: Draft, algorithm: Algorithm, position: Position): void {
    const { player } = this.viewer.session;
    player.pause();
    player.from = player.to = undefined;
    this.viewer.show(draft, algorithm, position);
  }

  #render(): void {
    const { viewer, root } = this;
    if (!viewer.draft) return;
    const page = document.documentElement;
    // Setting these restyles the whole page, even to the same value.
    if (root.dataset.theme !== viewer.theme || page.lang !== viewer.language) {
      [root.dataset.theme, page.lang] = [viewer.theme, viewer.language];
      page.style.colorScheme = viewer.theme === "auto" ? "" : viewer.theme;
    }
    render(this.#layout(), root);
    this.address.sync();
    this.desks.note(viewer);
  }
}

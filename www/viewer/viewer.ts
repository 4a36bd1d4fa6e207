import type { Algorithm } from "../core/engine.js";
import type { Draft } from "../editor/draft.js";
import type { Brush } from "../editor/strokes.js";
import type { Language } from "../i18n/language.js";
import { viewerWords } from "../i18n/viewer.js";
import { type Parameters, unless } from "../links/link.js";
import type { CodeLanguage, Settings, Theme } from "../links/settings.js";
import { Race } from "../panels/race.js";
import { DEFAULT_SPEED } from "../player/player.js";
import { Quiz } from "../player/quiz.js";
import { type Position, Session } from "../player/session.js";
import { Beat } from "./beat.js";
import { Stage } from "./stage.js";

const NOTICE_MS = 4000;
const PANEL_PERIOD_MS = 100;

/** The page or element that a viewer lives in. */
export interface Host {
  /** Whether the board may take the wheel and vertical swipes, which otherwise scroll the page. */
  ownsPage: boolean;
  /** Renders the templates. Called at most once a frame. */
  render(): void;
  /** Called at once whenever anything has changed. */
  changed(): void;
}

/** What the app and the element share: a draft, a session on its board, and how they are shown. */
export class Viewer {
  readonly session = new Session(() => this.update());
  readonly stage: Stage;
  readonly panelBeat = new Beat(() => this.redraw());
  readonly race = new Race(this);
  draft: Draft | undefined;
  language: Language = "en";
  codeLanguage: CodeLanguage = "cpp";
  theme: Theme = "auto";
  panels: string[] = [];
  isEditable = false;
  brush: Brush = "pull";
  showsHeat = true;
  showsArrows = false;
  showsHelp = false;
  quiz: Quiz | undefined;
  /** A remark that goes away by itself. */
  notice: string | undefined;
  /** Settles when the current board is ready, refused or superseded. */
  opened: Promise<void> = Promise.resolve();
  #noticeTimer: ReturnType<typeof setTimeout> | undefined;
  #frame: number | undefined;
  #isStale = false;
  #isVisible = true;
  readonly #colourScheme = matchMedia("(prefers-color-scheme: dark)");

  constructor(readonly host: Host) {
    this.stage = new Stage(this);
    this.#colourScheme.addEventListener("change", this.update);
  }

  get words(): (typeof viewerWords)["en"] {
    return viewerWords[this.language];
  }

  /** Takes over the settings that need no new board. */
  apply(settings: Settings): void {
    const { from, to, speed, loop } = settings;
    Object.assign(this.session.player, { from, to, speed, loops: loop });
    this.quiz = settings.predict ? (this.quiz ?? new Quiz()) : undefined;
    [this.showsHeat, this.showsArrows] = [settings.heat, settings.arrows];
    [this.codeLanguage, this.theme] = [settings.codeLanguage, settings.theme];
    this.update();
  }

  /** The state as a link has it, but for the board and the language. Defaults are left out. */
  get parameters(): Parameters {
    const { board, algorithm, cursor, position, player } = this.session;

    return {
      problem: board?.problem.name,
      algorithm,
      step: String(cursor?.step ?? (position === "end" ? 0n : position)),
      panels: this.panels.join(" "),
      from: player.from?.toString(),
      to: player.to?.toString(),
      speed: unless(player.speed, DEFAULT_SPEED),
      loop: unless(Number(player.loops), 0),
      predict: unless(Number(this.quiz !== undefined), 0),
      heat: unless(Number(this.showsHeat), 1),
      arrows: unless(Number(this.showsArrows), 0),
      "code-lang": unless(this.codeLanguage, "cpp"),
      theme: unless(this.theme, "auto"),
    };
  }

  /** Shows the draft's board, and follows its edits. The caller frees the draft. */
  show(draft: Draft, algorithm: Algorithm, position: Position): void {
    this.draft = draft;
    draft.changed = () => {
      if (this.draft !== draft || draft.board === this.session.board) return this.update();
      this.session.player.pause();
      this.show(draft, this.session.algorithm, this.session.position);
    };
    this.race.close();
    this.opened = this.session.open(draft.board, algorithm, position);
    // Started now rather than when drawn, so that the totals of a small board make the next frame.
    if (this.panels.includes("counters") || this.panels.includes("compare")) void this.session.total();
    this.update();
  }

  /** Lets go of the draft. */
  clear(): void {
    this.race.close();
    this.session.close();
    this.draft = undefined;
    this.update();
  }

  say(notice: string): void {
    this.notice = notice;
    clearTimeout(this.#noticeTimer);
    this.#noticeTimer = setTimeout(() => this.set({ notice: undefined }), NOTICE_MS);
    this.update();
  }

  set(changes: Partial<Viewer>): void {
    Object.assign(this, changes);
    this.update();
  }

  /** Out of sight, nothing is drawn and time stands still. */
  setVisible(isVisible: boolean): void {
    this.#isVisible = isVisible;
    this.session.player.suspend();
    this.redraw();
  }

  readonly update = (): void => {
    this.host.changed();
    this.redraw();
  };

  /** Requests merge into one drawing a frame. */
  redraw(): void {
    this.#isStale = true;
    this.#requestFrame();
  }

  dispose(): void {
    this.#isVisible = false;
    if (this.#frame !== undefined) cancelAnimationFrame(this.#frame);
    clearTimeout(this.#noticeTimer);
    this.#colourScheme.removeEventListener("change", this.update);
    this.panelBeat.stop();
    this.stage.dispose();
    this.clear();
  }

  #requestFrame(): void {
    if (this.#isVisible) this.#frame ??= requestAnimationFrame((now) => this.#draw(now));
  }

  #draw(now: number): void {
    const { cursor, player } = this.session;
    if (cursor && player.isPlaying) {
      const before = cursor.step;
      player.tick(cursor, now);
      if (cursor.step !== before || !player.isPlaying) this.update();
    }
    const isRacing = this.race.tick(now);
    const isStale = this.#isStale;
    this.#frame = undefined;
    this.#isStale = false;
    if (isStale) {
      this.panelBeat.skips(this.session.cursor?.frame, now, PANEL_PERIOD_MS);
      this.host.render();
      this.race.paint();
    }
    const isGliding = this.stage.paint(now, isStale);
    if (isGliding || isRacing || (this.session.cursor && player.isPlaying)) this.#requestFrame();
  }
}

import { html, type TemplateResult } from "lit/html.js";
import type { Algorithm } from "../core/engine.js";
import { describeError } from "../i18n/errors.js";
import { panelWords } from "../i18n/panels.js";
import { algorithmNames, commandNames } from "../i18n/viewer.js";
import { type Speed, speedsFor } from "../player/player.js";
import { Session } from "../player/session.js";
import { playButton, speedSelect } from "../viewer/controls.js";
import { Surface } from "../viewer/surface.js";
import type { Viewer } from "../viewer/viewer.js";
import { dialog, iconButton, select } from "../viewer/widgets.js";
import { bar } from "./counters.js";

interface Lane {
  session: Session;
  surface: Surface;
}

/** Two algorithms side by side at the same steps a second. Their traces are built when the race starts. */
export class Race {
  #algorithms: Algorithm[] = ["dfs", "memo"];
  #speed: Speed = 100;
  #lanes: Lane[] = [];
  #isRunning = false;

  constructor(private readonly viewer: Viewer) {}

  /** Puts both lanes at the start. */
  open(): void {
    const offered = this.viewer.session.board?.algorithms ?? [];
    this.close();
    this.#algorithms = this.#algorithms.map((algorithm) => (offered.includes(algorithm) ? algorithm : "dfs"));
    const redraw = (): void => this.viewer.redraw();
    this.#lanes = this.#algorithms.map(() => ({
      session: new Session(redraw),
      surface: new Surface(redraw),
    }));
  }

  template(): TemplateResult | undefined {
    const { viewer } = this;
    const { session, language } = viewer;
    if (this.#lanes.length === 0) return undefined;
    const speeds = speedsFor(session.totals.get("dfs")?.steps ?? 0n, this.#speed).filter(
      (speed) => speed !== "all",
    );
    const setSpeed = (speed: Speed): void => {
      this.#speed = speed;
    };
    const content = html`<div class="bar">
        ${playButton(viewer, this.#isRunning, () => this.#toggle())}
        ${iconButton("restart", commandNames[language].restart, () => this.open())}
        ${speedSelect(viewer, speeds, this.#speed, setSpeed)}
      </div>
      <div class="lanes">${this.#lanes.map((lane, index) => this.#lane(lane, index))}</div>`;
    return dialog(panelWords[language].race, content, () => this.close(), language);
  }

  /** Tells whether the race goes on. It waits until both lanes are ready. */
  tick(now: number): boolean {
    if (!this.#isRunning || this.#lanes.some(({ session }) => !session.cursor)) return false;
    for (const { session } of this.#lanes) {
      session.player.speed = this.#speed;
      if (session.cursor) session.player.tick(session.cursor, now);
    }
    this.#isRunning = this.#lanes.some(({ session }) => session.player.isPlaying);
    this.viewer.redraw();
    return this.#isRunning;
  }

  paint(): void {
    const { board } = this.viewer.session;
    for (const { session, surface } of this.#lanes) {
      if (board) surface.paint({ board, cursor: session.cursor });
    }
  }

  close(): void {
    for (const { session, surface } of this.#lanes.splice(0)) {
      session.close();
      surface.dispose();
    }
    this.#isRunning = false;
    this.viewer.redraw();
  }

  #toggle(): void {
    const { board } = this.viewer.session;
    const isFinished = ({ session }: Lane): boolean => session.position === "end";
    const startsOver = this.#lanes.every(isFinished);
    this.#isRunning = !this.#isRunning;
    for (const [index, lane] of this.#lanes.entries()) {
      lane.session.setPlaying(this.#isRunning && (startsOver || !isFinished(lane)));
      if (board && !lane.session.board)
        void lane.session.open(board, this.#algorithms[index] as Algorithm, 0n);
    }
  }

  #lane({ session, surface }: Lane, index: number): TemplateResult {
    const { language, session: main, words: common } = this.viewer;
    const words = panelWords[language];
    const { cursor, failure, progress } = session;
    const choose = (algorithm: Algorithm): void => {
      this.#algorithms[index] = algorithm;
      this.open();
    };
    let status = words.foundOf(cursor?.frame.found ?? 0n, main.count ?? 0n);
    if (cursor && session.position === "end") status = words.finishedIn(cursor.stepCount);
    else if (failure) status = describeError(failure, language);
    else if (progress !== undefined) status = common.working;
    return html`<div class="lane">
      ${select(words.lane(index + 1), main.board?.algorithms ?? [], this.#algorithms[index] as Algorithm, (name) => algorithmNames[language][name], choose)}
      <div class="stage">${surface.canvas}</div>
      ${bar(cursor?.step ?? 0n, cursor?.lastStep ?? 0n, true)}
      <p class=${session.position === "end" ? "verdict found" : "muted"}>${status}</p>
    </div>`;
  }
}

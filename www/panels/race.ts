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
import { iconButton, select } from "../viewer/widgets.js";
import { bar } from "./counters.js";

interface Lane {
  session: Session;
  surface: Surface;
  /** What the canvas shows, so that a lane at rest is not painted again with every step of the main board. */
  painted?: string;
}

/** Two algorithms side by side at the same steps a second. Their traces are built when the race starts. */
export class Race {
  #algorithms: Algorithm[] = ["dfs", "memo"];
  #speed: Speed = 100;
  #lanes: Lane[] = [];
  #isRunning = false;

  constructor(private readonly viewer: Viewer) {}

  template(): TemplateResult | undefined {
    const { viewer } = this;
    const { session, language } = viewer;
    const { board } = session;
    if (!board) return undefined;
    if (this.#lanes.length === 0) {
      this.#algorithms = this.#algorithms.map((algorithm) =>
        board.algorithms.includes(algorithm) ? algorithm : "dfs",
      );
      this.#lanes = this.#algorithms.map(() => this.#newLane());
    }
    const speeds = speedsFor(session.totals.get("dfs")?.steps ?? 0n, this.#speed).filter(
      (speed) => speed !== "all",
    );
    return html`<div class="bar">
        <h2>${panelWords[language].race}</h2>
        ${speedSelect(viewer, speeds, this.#speed, (speed) => {
          this.#speed = speed;
        })}
        ${iconButton("restart", commandNames[language].restart, () => this.close())}
        ${playButton(viewer, this.#isRunning, () => this.#toggle())}
      </div>
      <div class="lanes">${this.#lanes.map((lane, index) => this.#lane(lane, index))}</div>`;
  }

  /** Tells whether the race goes on. It waits until both lanes are ready, and ends when it is hidden. */
  tick(now: number): boolean {
    if (this.#lanes.some(({ surface }) => !surface.canvas.isConnected)) this.close();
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
    const { session, theme } = this.viewer;
    for (const lane of this.#lanes) {
      const { cursor } = lane.session;
      const picture = `${cursor?.step} ${theme}`;
      if (session.board && picture !== lane.painted) lane.surface.paint({ board: session.board, cursor });
      lane.painted = picture;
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

  #newLane(): Lane {
    const repaint = (): void => {
      lane.painted = undefined;
      this.viewer.redraw();
    };
    const lane: Lane = { session: new Session(repaint), surface: new Surface(repaint) };
    return lane;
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
      this.close();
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

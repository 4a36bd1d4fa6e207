// The current search and the author's choices, as a link, a player's settings or a picture's.

import type { Trace } from "../../../lib/engine.js";
import { type Parameters, packText, unless, writeLink } from "../../player/state/link.js";
import type { Range } from "../../player/state/playback.js";
import { usualRange } from "../../player/state/questions.js";
import type { Viewport } from "../../player/views/board/viewport.js";
import { showsAllLayers } from "../../player/views/panels/table-layout.js";
import { algorithmNames } from "../../player/words/viewer.js";
import type { App } from "../app.js";
import type { Look, PictureKind, View } from "../export/picture/look.js";
import { type AuthorSite, ownAddress } from "./site.js";
import { MOST_IN_STRIP, readNumbers, readRange } from "./steps.js";

export const FORMS = ["link", "player", "picture"] as const;
export const FLAGS = ["autoplay", "loop", "editable"] as const;
export const MOST_PATHS = 60;
const MOST_CELLS_FOR_PATHS = 400;
const USUAL_FRAMES = 100n;

/** Texts are as they are typed. An empty one means the usual value. */
export interface Choices extends Record<(typeof FLAGS)[number], boolean> {
  form: (typeof FORMS)[number];
  first: string;
  last: string;
  isExercise: boolean;
  panels: string[];
  subject: PictureKind;
  /** The steps or layers that stand side by side. */
  numbers: string;
  view: View;
  title: string;
  caption: string;
  isExplained: boolean;
}

export class Post {
  constructor(
    readonly app: App,
    readonly site: AuthorSite,
    readonly trace: Trace,
    readonly choices: Choices,
    private readonly viewport: Viewport,
  ) {}

  get title(): string {
    const { problem, model, language } = this.app;
    return `${problem.words[language].title} · ${algorithmNames[language][model.session.state.algorithm]}`;
  }

  /** Whether the author chooses a range of steps. */
  get hasRange(): boolean {
    const { form, isExercise } = this.choices;
    return { link: isExercise, player: true, picture: this.subject === "animation" }[form];
  }

  /** Undefined if the typed one cannot be read. An exercise or an animation is short unless it is given an end. */
  get range(): Range | undefined {
    const { trace, choices } = this;
    const { session, state } = this.app.model;
    const whole = state.quiz?.range ?? session.range;
    if (!this.hasRange) return whole;
    const typed: [string, string] = [choices.first, choices.last];
    const isPicture = choices.form === "picture";
    if (state.quiz || (isPicture ? session.playback.hasRange : !choices.isExercise))
      return readRange(typed, trace, whole);
    const shortEnd = (first: bigint): bigint =>
      isPicture ? first + USUAL_FRAMES - 1n : usualRange(trace, first)[1];
    return readRange(typed, trace, whole, shortEnd);
  }

  /** The page's state with the chosen steps. Undefined if those cannot be read, or the run is too large. */
  get #parameters(): Parameters | undefined {
    const { app, trace, range, choices } = this;
    const recording = trace.source && app.sharedRecording;
    if (!range || (trace.source && !recording)) return undefined;
    const [first, last] = range;
    const { step } = trace.frame;
    const startsOver =
      this.hasRange && (choices.isExercise || choices.first.trim() || step < first || step > last);
    return {
      ...app.parameters,
      algorithm: app.model.session.state.algorithm,
      recording,
      step: String(startsOver ? first : step),
      from: unless(first, 0n),
      to: unless(last, trace.lastStep),
      predict: unless(Number(choices.isExercise && choices.form !== "picture"), 0),
    };
  }

  /** A link to the app, unless the board is too large for one. */
  get link(): string | undefined {
    const parameters = this.#parameters;
    const board = packText(this.app.draft.input);
    return board && parameters && (this.site.app ?? ownAddress()).href + writeLink({ ...parameters, board });
  }

  get player(): Parameters | undefined {
    const { choices, app } = this;
    const parameters = this.#parameters;
    const flags = Object.fromEntries(FLAGS.map((flag) => [flag, unless(Number(choices[flag]), 0)]));
    const changes = { case: undefined, lang: app.language, panels: unless(choices.panels.join(" "), "") };
    return parameters && { ...parameters, ...flags, ...changes };
  }

  get subjects(): PictureKind[] {
    const hasLayers = this.trace.table && !showsAllLayers(this.trace, this.app.problem);
    return ["animation", "step", "paths", "steps", ...(hasLayers ? (["layers"] as const) : [])];
  }

  get subject(): PictureKind {
    return this.subjects.includes(this.choices.subject) ? this.choices.subject : "step";
  }

  get views(): View[] {
    return this.trace.calls ? ["none", "tree", "code"] : ["none", "code"];
  }

  /** The largest step or layer that can stand side by side with others. */
  get lastNumber(): bigint {
    return this.subject === "layers" ? BigInt(this.trace.board.outline.layers - 1) : this.trace.lastStep;
  }

  /** What a picture shows: a range's ends, or its steps, layers or paths. Undefined if there is no such picture. */
  get numbers(): bigint[] | undefined {
    const { subject, trace, lastNumber } = this;
    const upTo = (length: number): bigint[] => Array.from({ length }, (_, index) => BigInt(index));
    if (subject === "animation") return this.range;
    if (subject === "step") return [trace.frame.step];
    if (subject === "paths") {
      const count = this.app.model.session.state.count ?? 0n;
      // With a table, a search for the best path does not walk them all.
      const areFew =
        !(trace.best && trace.table) &&
        count > 0n &&
        count <= MOST_PATHS &&
        trace.board.values.length <= MOST_CELLS_FOR_PATHS;
      return areFew ? upTo(Number(count)) : undefined;
    }
    if (this.choices.numbers.trim()) return readNumbers(this.choices.numbers, lastNumber);
    if (subject === "layers") return upTo(Math.min(MOST_IN_STRIP, Number(lastNumber) + 1));
    return [...new Set([1n, 2n, 3n, 4n].map((quarters) => (quarters * lastNumber) / 4n))];
  }

  get look(): Look | undefined {
    const { problem, model, language } = this.app;
    const { subject, numbers, choices } = this;
    const { camera, follows } = this.viewport.state;
    const centre = camera.toBoard([camera.width / 2, camera.height / 2]);
    return (
      numbers && {
        ...model.options.state,
        base: model.base,
        algorithm: model.session.state.algorithm,
        speed: model.session.playback.state.speed,
        problem,
        subject,
        numbers,
        view: this.views.includes(choices.view) ? choices.view : "none",
        title: choices.title.trim() || (subject === "paths" ? problem.words[language].title : this.title),
        caption: choices.caption.trim(),
        isExplained: choices.isExplained,
        zoom: camera.isZoomed ? { cellSize: camera.size, centre, follows } : undefined,
      }
    );
  }
}

import { batch } from "@preact/signals-core";
import memoizeOne from "memoize-one";
import {
  type AlgorithmName,
  type Board,
  openingStep,
  PARTS,
  packProgram,
  type RecordedProgram,
} from "../../lib/engine.js";
import { type Language, languageOf } from "../../lib/words.js";
import type { Example } from "../player/problems/example.js";
import { problemNamed } from "../player/problems/index.js";
import type { Draft } from "../player/state/draft.js";
import { type Parameters, unless } from "../player/state/link.js";
import { Model } from "../player/state/model.js";
import type { Position } from "../player/state/session.js";
import { Store } from "../player/state/store.js";
import type { Problem } from "../player/views/problem.js";
import { storedAttempts } from "../player/views/quiz/attempts.js";
import { Address } from "./address.js";
import { Drafts, placeIn } from "./drafts.js";
import { LazyMyCode } from "./my-code-loader.js";
import { betterReadings, isMistyped } from "./other-problems.js";
import { loadExample, setupFor, switchTo } from "./problem/setup.js";
import { Boards } from "./storage/boards.js";
import type { Entry } from "./storage/database.js";
import { StoredPrograms } from "./storage/programs.js";
import { Writer } from "./storage/writer.js";
import type { Browser } from "./visit.js";

/** Why the board is not what the user has asked for. */
export type Alert =
  /** A link or a file has failed. */
  | { error: unknown }
  /** A pasted text has not been taken, because it looks like an input of these other problems or judges. */
  | { text: string; names: string[] }
  /** A judge could not write the user's board, and this sample has taken its place. */
  | { sample: Board };

interface AppState {
  alert?: Alert;
  showsMyCode: boolean;
  /** The dialog that is open, as a function that renders it. */
  dialog?: () => unknown;
  /** Set once the user or the link has chosen. Until then the browser decides. */
  language?: Language;
  /** Asks for the text box to be brought into sight: on a phone it is far below the board. */
  inputRequest?: { selectsAll: boolean };
  lesson?: { board: Board; text: (language: Language) => string };
}

/** The page's state and actions: a model on one problem at a time. */
export class App extends Store<AppState> {
  readonly model = new Model(storedAttempts);
  readonly myCode: LazyMyCode = new LazyMyCode(this);
  readonly writer = new Writer();
  readonly boards = new Boards(this.writer);
  readonly programs = new StoredPrograms(this.writer);
  readonly drafts = new Drafts(this.boards);
  readonly address: Address = new Address(this);
  readonly #pack = memoizeOne(packProgram);
  readonly #packForLink = memoizeOne(packProgram);

  constructor(readonly browser: Browser) {
    super({ showsMyCode: false });
    this.model.options.choose({ isEditable: true });
  }

  get draft(): Draft {
    return this.model.state.draft as Draft;
  }

  get problem(): Problem {
    return problemNamed(this.draft.problem);
  }

  get language(): Language {
    return this.model.options.state.language;
  }

  /** The state as a link has it, but for the input. In place of the user's run it has the start of our search. */
  get parameters(): Parameters {
    const isMine = this.model.session.state.algorithm === "mine";
    return {
      ...this.model.parameters,
      ...(isMine && { algorithm: "dfs", step: "0", from: undefined, to: undefined, predict: undefined }),
      case: unless(this.draft.state.caseIndex + 1, 1),
      lang: this.state.language,
    };
  }

  /** The user's program and its whole run on the current board, packed for a reload. */
  get recording(): string | undefined {
    const { program, state } = this.model.session;
    return program && state.board && this.#pack(program, state.board, Number.POSITIVE_INFINITY);
  }

  /** The same with as many steps as a link can hold. */
  get sharedRecording(): string | undefined {
    const { program, state } = this.model.session;
    return program && state.board && this.#packForLink(program, state.board);
  }

  /** Whether leaving the page now would lose something that the user has made. */
  get hasUnsavedWork(): boolean {
    return this.writer.isBehind || this.address.isBehind;
  }

  get alert(): Alert | undefined {
    const { alert } = this.state;
    return alert && "sample" in alert && alert.sample !== this.draft.board ? undefined : alert;
  }

  /** What the current example teaches, until its board is changed. It may tell the answer. */
  get lesson(): string | undefined {
    const { lesson } = this.state;
    return lesson?.board === this.draft.board && !this.model.hidesAnswer
      ? lesson.text(this.language)
      : undefined;
  }

  setLesson(text: (language: Language) => string): void {
    this.set({ lesson: { board: this.draft.board, text } });
  }

  setLanguage(language: Language | undefined): void {
    this.set({ language });
    this.model.options.choose({ language: language ?? languageOf(this.browser.language) });
  }

  /** Opens a dialog, or with no argument closes it. */
  showDialog(dialog?: () => unknown): void {
    this.set({ dialog });
  }

  showMyCode(showsMyCode: boolean): void {
    this.set({ showsMyCode });
  }

  setAlert(alert?: Alert): void {
    this.set({ alert });
  }

  /** Opens a problem or a judge. The user's own board comes along, or with `keepsBoard` any board, if it can. */
  choose(name: string, keepsBoard = false): void {
    const problem = problemNamed(name);
    if (this.drafts.of(problem.name).draft.name === name) this.chooseProblem(problem);
    else
      this.#load(
        name,
        (draft) => switchTo(draft, name, keepsBoard) || this.setAlert({ sample: draft.board }),
      );
  }

  chooseProblem({ name }: Problem): void {
    if (name === this.draft.problem) return;
    const { draft, algorithm, positions } = this.drafts.of(name);
    this.model.edit(() => this.#show(draft, algorithm, positions.get(algorithm) ?? 0n));
  }

  chooseAlgorithm(algorithm: AlgorithmName): void {
    const { state, position, program } = this.model.session;
    // Our searches that store nothing all have the same steps, so the place carries over between them.
    const hasSameSteps = [algorithm, state.algorithm].every(
      (name) => PARTS[name].calls && !PARTS[name].table,
    );
    const first = algorithm === "mine" && program ? openingStep(program) : 0n;
    const step = hasSameSteps
      ? position
      : (this.drafts.of(this.draft.problem).positions.get(algorithm) ?? first);
    if (algorithm !== state.algorithm) this.model.edit((draft) => this.#show(draft, algorithm, step));
  }

  /** Shows a program that was recorded on the current board. */
  showRecording(program: RecordedProgram): void {
    this.model.edit((draft) => {
      this.model.session.setProgram(draft.board, program);
      this.#show(draft, "mine", openingStep(program));
    });
  }

  /** Takes a text that the user has pasted or opened, unless it is to be offered to another problem. */
  paste(text: string): void {
    const names = isMistyped(this.draft.name, text) ? [] : betterReadings(this.draft.name, text);
    if (names.length > 0) this.setAlert({ text, names });
    else this.pasteAs(this.draft.name, text);
  }

  pasteAs(name: string, text: string): void {
    this.#load(name, (draft) => draft.load(text, "user", setupFor(draft, name)));
  }

  showCounterexample(text: string): void {
    this.#load(this.draft.problem, (draft) => draft.load(text, "counterexample"));
  }

  get canGoBack(): boolean {
    return this.draft.showsCounterexample && !this.draft.isOwn;
  }

  backToMyBoard(): void {
    this.#load(this.draft.problem, (draft) => draft.leaveCounterexample());
  }

  openExample(example: Example): void {
    this.model.edit(() => {
      this.#load(
        this.draft.problem,
        (draft) => loadExample(draft, example, draft.name),
        example.algorithm,
        example.step,
      );
      this.setLesson((language) => example[language][1]);
    });
  }

  async openStored(entry: Entry): Promise<void> {
    const { problem } = entry;
    const stored = await this.boards.readEntry(entry);
    if (stored) this.#load(problem, (draft) => draft.open(stored, "user"), ...placeIn(problem, stored.place));
  }

  /** Brings one of the views that share a card to the front. */
  showView(name: string): void {
    const { options } = this.model;
    const others = options.state.panels.filter((panel) => panel === "counters" || panel === "stack");
    options.choose({ panels: [...others, name] });
  }

  showInput(selectsAll = false): void {
    this.showMyCode(false);
    this.showView("input");
    this.set({ inputRequest: { selectsAll } });
  }

  /** The text box has been brought into sight. */
  inputShown(): void {
    this.set({ inputRequest: undefined });
  }

  /** Gives a problem a whole new input, which can be undone. If it cannot be read, the text box shows why. */
  #load(name: string, put: (draft: Draft) => void, algorithm?: AlgorithmName, position: Position = 0n): void {
    const tab = this.drafts.of(problemNamed(name).name);
    this.model.edit((shown) =>
      batch(() => {
        this.setAlert();
        put(tab.draft);
        const { error } = tab.draft.state;
        if (error) this.showInput();
        else tab.positions.clear();
        if (!error || tab.draft !== shown) this.#show(tab.draft, algorithm ?? tab.algorithm, position);
      }),
    );
  }

  /** Another search: a range chosen for the last one would mean nothing in it. */
  #show(draft: Draft, algorithm: AlgorithmName, position: Position): void {
    this.model.session.playback.pause();
    this.model.session.playback.clearRange();
    this.model.show(draft, algorithm, position);
  }
}

// One sentence for each step: what happens, and why.

import type { Detail, Frame, State } from "../core/engine.js";
import type { LoadedBoard } from "../player/board.js";
import type { Cursor } from "../player/cursor.js";
import { type Language, sentences } from "./language.js";
import { plural, readable, withParticle } from "./numbers.js";

/** What one problem's sentences say in their own way. */
export interface ProblemWords {
  title: string;
  /** The problem in one sentence. */
  statement(size: number[]): string;
  /** What the numbers of the size line are called. */
  sizes: string[];
  /** A state inside a sentence. In Korean it ends with the cell, so that a particle can follow. */
  state(state: State): string;
  /** A layer's name. */
  layer?(layer: number): string;
  /** The move that has led to `state`, as a sentence. */
  move(state: State, board: LoadedBoard): string;
  /** Why the move from `state` to `target` fails, as a sentence. */
  rejection(frame: Frame & { target: State }, detail: Detail, board: LoadedBoard): string;
}

const n = (value: bigint): string => readable(value, 18);
const counted = (value: bigint, noun: string): string =>
  value === 1n ? plural(value, noun) : `${n(value)} ${noun}s`;

const steps = sentences(
  {
    start: (here: string) => `The search starts at ${here}.`,
    marks: "It marks the cells that it covers.",
    notStored: "Nothing is stored for it yet.",
    found: (found: bigint) => `The goal is reached: this is path number ${n(found)}.`,
    goalReturns: "The goal returns 1, for the path that ends there.",
    goalStores: "The goal stores and returns 1, for the path that ends there.",
    returns: (here: string, value: bigint) =>
      `No moves are left at ${here}: it returns ${counted(value, "path")}.`,
    stores: (here: string, value: bigint) =>
      `No moves are left at ${here}: it stores and returns ${counted(value, "path")}.`,
    unmarks: "Its cells are unmarked.",
    reuse: (there: string, value: bigint) =>
      `${there} is already solved: adding its stored ${counted(value, "path")} saves searching it again.`,
    fillStart: (here: string) => `The start, ${here}, gets 1: every path begins there.`,
    fillNothing: (here: string) => `No move leads to ${here}, so it gets 0.`,
    fill: (here: string, sum: string) => `${here} gets ${sum}, from the states that lead to it.`,
    take: (here: string, value: bigint) =>
      `${here} leaves the queue with its final count, ${counted(value, "way")}.`,
    send: (here: string, there: string, value: bigint, total: bigint) =>
      `${here} sends ${n(value)} to ${there}, which now has ${n(total)}.`,
    atGoal: "It is a goal, so that adds to the answer.",
    done: (answer: bigint) => `The search is over: the answer is ${n(answer)}.`,
  },
  {
    start: (here) => `${here}에서 탐색을 시작합니다.`,
    marks: "파이프가 차지한 칸을 표시합니다.",
    notStored: "아직 저장된 값이 없습니다.",
    found: (found) => `도착했습니다. ${n(found)}번째 경로입니다.`,
    goalReturns: "도착 지점이므로 1을 반환합니다.",
    goalStores: "도착 지점이므로 1을 저장하고 반환합니다.",
    returns: (here, value) => `${here}의 탐색을 마치고 경로 수 ${withParticle(n(value), "을")} 반환합니다.`,
    stores: (here, value) =>
      `${here}의 탐색을 마치고 경로 수 ${withParticle(n(value), "을")} 저장하고 반환합니다.`,
    unmarks: "표시했던 칸을 되돌립니다.",
    reuse: (there, value) =>
      `${withParticle(there, "은")} 이미 계산했습니다. 다시 탐색하지 않고 저장된 경로 수 ${withParticle(n(value), "을")} 더합니다.`,
    fillStart: (here) => `${withParticle(here, "은")} 모든 경로가 시작하는 곳이므로 1입니다.`,
    fillNothing: (here) => `${withParticle(here, "으로")} 오는 이동이 없으므로 0입니다.`,
    fill: (here, sum) => `${withParticle(here, "으로")} 올 수 있는 상태의 값을 더하면 ${sum}입니다.`,
    take: (here, value) =>
      `큐에서 ${withParticle(here, "을")} 꺼냅니다. 경우의 수는 ${withParticle(n(value), "으로")} 확정됩니다.`,
    send: (here, there, value, total) =>
      `${here}의 값 ${withParticle(n(value), "을")} ${there}에 더하면 ${withParticle(n(total), "이")} 됩니다.`,
    atGoal: "도착 지점이므로 답에 더합니다.",
    done: (answer) => `탐색이 끝났습니다. 답은 ${n(answer)}입니다.`,
  },
);

function parts(cursor: Cursor, language: Language): (string | false)[] {
  const { frame, detail, board, algorithm } = cursor;
  const { state, target = state, value = 0n, from = [] } = frame;
  const [say, words] = [steps[language], board.problem.words[language]];
  const [here, there] = [words.state(state), words.state(target)];
  const [isMemo, isMarking] = [algorithm === "memo", algorithm === "backtrack"];
  switch (frame.kind) {
    case "enter":
      if (detail.isStart) return [say.start(here)];
      return [words.move(state, board), isMarking && say.marks, isMemo && say.notStored];
    case "found":
      return [say.found(frame.found)];
    case "reject":
      return [words.rejection({ ...frame, target }, detail, board)];
    case "reuse":
      return [say.reuse(there, value)];
    case "leave":
      if (detail.isStart) return [];
      if (detail.isGoal) return [isMemo ? say.goalStores : say.goalReturns, isMarking && say.unmarks];
      return [(isMemo ? say.stores : say.returns)(here, value), isMarking && say.unmarks];
    case "fill": {
      const terms =
        from.length > 1 && value < 10n ** 9n
          ? `${from.map((term) => n(cursor.stored(term) ?? 0n)).join(" + ")} = `
          : "";
      const filled = detail.isStart
        ? say.fillStart(here)
        : from.length > 0
          ? say.fill(here, terms + n(value))
          : say.fillNothing(here);
      return [filled, detail.isGoal && cursor.step < cursor.lastStep && say.atGoal];
    }
    case "take":
      return [say.take(here, value), detail.isGoal && cursor.step < cursor.lastStep && say.atGoal];
    case "send":
      return [say.send(here, there, value, cursor.stored(target) ?? 0n)];
  }
}

export function describeStep(cursor: Cursor, language: Language): string {
  const ending = cursor.step === cursor.lastStep && steps[language].done(cursor.frame.found);
  return [...parts(cursor, language), ending].filter(Boolean).join(" ");
}

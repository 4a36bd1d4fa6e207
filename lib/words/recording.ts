// A user's own program: its steps and its fault, in its own names and coordinates.

import { judges } from "../judges.js";
import type { Fault, Meaning, RecordedStep, Recording, State } from "../types.js";
import { type Language, sentences } from "./language.js";
import { heading } from "./moves.js";
import { readable, withParticle } from "./numbers.js";
import { stateName } from "./states.js";

/** Whether a problem's paths have no one start and goal. */
export const hasAnyEnds = (problem: string): boolean => problem === "climb";

/** Whether a program's numbers for it are the values of best paths, and no counts. */
export const asksBest = (problem: string): boolean =>
  judges().some((judge) => judge.problem === problem && judge.combine !== "sum");

const n = (count = "0"): string => readable(BigInt(count), 18);
const pathsLead = (count: string): string => `${n(count)} ${count === "1" ? "path leads" : "paths lead"}`;

export const recordingErrors = sentences(
  {
    damaged: "The recording of the program is damaged or cut short. Ask for the whole of it again.",
    newer: "This recording was made by a newer version of pathtally. Open it in an up-to-date copy.",
    otherBoard: "This recording was made on another board.",
    missing: "“mine” shows a recording of a program, and there is none here.",
  },
  {
    damaged: "프로그램의 실행 기록이 손상되었거나 중간에 잘렸습니다. 전체를 다시 받아 보세요.",
    newer: "더 높은 버전의 pathtally에서 만든 실행 기록입니다. 최신 버전에서 열어 주세요.",
    otherBoard: "다른 보드에서 만든 실행 기록입니다.",
    missing: "“mine”은 프로그램의 실행 기록을 보여 주는데, 여기에는 기록이 없습니다.",
  },
);

// A program's spelling can end in anything, so no Korean particle that has two forms follows it.
export const recordingWords = sentences(
  {
    enter: (call: string) => `${call} is called.`,
    found: (text: string, isBackward: boolean) =>
      `${text} is at the ${isBackward ? "start" : "goal"}: one more path.`,
    reject: (text: string) => `${text} goes no further.`,
    reuse: (text: string, value: string) => `${text} is known already: ${n(value)}.`,
    returns: (call: string, value: string) => `${call} returns ${n(value)}.`,
    ends: (call: string) => `${call} ends.`,
    becomes: (text: string, value: string) => `${text} is now ${n(value)}.`,
    take: (text: string) => `${text} leaves the queue.`,
    join: (text: string) => `${text} joins the queue.`,
    visit: (text: string) => `The program reaches ${text}.`,
    stores: (value: string) => `The stored value is ${n(value)}.`,
    reasons: {
      edge: "That is off the board.",
      wall: "That is a wall.",
      corner: "A cell beside that diagonal is a wall.",
      notLower: "That move does not go lower.",
      notHigher: "That move does not go higher.",
    },
    cut: "The recording stops here, but the program went on.",
    firstWrong: "First wrong step.",
    shouldBe: (expected: string) => `should be ${readable(BigInt(expected), 9)}`,
    moreThan: (steps: number) => `over ${readable(steps)}`,
  },
  {
    enter: (call) => `${call} 호출을 시작합니다.`,
    found: (text, isBackward) =>
      `${text}에서 ${isBackward ? "시작" : "도착"} 지점에 닿아 경로를 하나 셉니다.`,
    reject: (text) => `${text}에서는 더 가지 않습니다.`,
    reuse: (text, value) => `${text}의 값은 이미 구해 둔 ${n(value)}입니다.`,
    returns: (call, value) => `${call}의 반환값은 ${n(value)}입니다.`,
    ends: (call) => `${call} 호출이 끝납니다.`,
    becomes: (text, value) => `${text}의 값이 ${withParticle(n(value), "이")} 됩니다.`,
    take: (text) => `큐에서 ${text} 상태를 꺼냅니다.`,
    join: (text) => `큐에 ${text} 상태를 넣습니다.`,
    visit: (text) => `${text}에 닿습니다.`,
    stores: (value) => `저장된 값은 ${n(value)}입니다.`,
    reasons: {
      edge: "보드 밖입니다.",
      wall: "벽이 있는 칸입니다.",
      corner: "대각선 옆 칸에 벽이 있습니다.",
      notLower: "더 낮은 칸으로 가는 이동이 아닙니다.",
      notHigher: "더 높은 칸으로 가는 이동이 아닙니다.",
    },
    cut: "기록은 여기서 끊기지만 프로그램은 더 실행되었습니다.",
    firstWrong: "처음 틀린 단계입니다.",
    shouldBe: (expected) => `맞는 값 ${readable(BigInt(expected), 9)}`,
    moreThan: (steps) => `${readable(steps)} 초과`,
  },
);

const faultWords = sentences(
  {
    illegalMove: (from: string, to: string) =>
      `It moves from ${from} to ${to}, which the rules do not allow.`,
    missingMove: (from: string, to: string, heading: string) =>
      `On this visit to ${from} it does not move ${heading} to ${to}, although a path goes that way.`,
    illegalReturn: (from: string, to: string) =>
      `It goes back from ${to} to ${from}, but no legal move leads that way forwards.`,
    missingReturn: (from: string, to: string) =>
      `On this visit to ${to} it does not go back to ${from}, although a path comes that way.`,
    toGoal: (state: string, actual: string, expected: string) =>
      `${state} gives ${n(actual)}, but ${pathsLead(expected)} from there to the goal.`,
    fromStart: (state: string, actual: string, expected: string) =>
      `${state} gives ${n(actual)}, but ${pathsLead(expected)} there from the start.`,
    withAnyEnds: (meaning: Meaning, state: string, actual: string, expected: string) =>
      `${state} gives ${n(actual)}, but the paths that ${meaning === "toGoal" ? "begin" : "end"} there number ${n(expected)}.`,
    best: (meaning: Meaning, state: string, actual: string, expected: string) =>
      `${state} gives ${n(actual)}, and should give ${n(expected)} for the best path ${meaning === "toGoal" ? "from there on" : "up to there"}.`,
    wins: (state: string) => `It is made from the value of ${state}, which is no candidate.`,
    lacksMove: (state: string, heading: string) => `It leaves out the move ${heading} to ${state}.`,
    lacks: (state: string) => `It leaves out what comes from ${state}.`,
    tooEarly: (state: string) => `The value of ${state} was used before it was complete.`,
    adds: (state: string) => `The count of ${state} does not belong in that sum.`,
    countedTwice: (state: string) => `The count of ${state} is added more than once.`,
    repeatedMove: (from: string, to: string) =>
      `It goes from ${from} to ${to} twice, and counts those paths twice.`,
    falseGoal: (state: string) => `It counts a path at ${state}, but no path ends there.`,
    missedGoal: (state: string) => `A path ends at ${state}, but it does not count that path.`,
    wrongStart: (state: string, start: string) => `It begins at ${state}, and should begin at ${start}.`,
    wrongAnswer: (actual?: string, expected?: string) =>
      `The answer ${n(expected)} follows from its values, but it prints ${n(actual)}.`,
    wrongOutput: (expected?: string) =>
      `The answer ${n(expected)} follows from its values, but its output is not that one number.`,
  },
  {
    illegalMove: (from, to) => `${from}에서 ${withParticle(to, "으로")} 가는데, 규칙에 어긋나는 이동입니다.`,
    missingMove: (from, to, heading) =>
      `${from}에서 ${heading}의 ${withParticle(to, "으로")} 가는 경로가 있는데 이번 방문에서는 그쪽으로 가지 않습니다.`,
    illegalReturn: (from, to) =>
      `${to}에서 ${withParticle(from, "으로")} 거슬러 가는데, 거기서 오는 이동은 규칙에 어긋납니다.`,
    missingReturn: (from, to) =>
      `${from}에서 ${withParticle(to, "으로")} 오는 경로가 있는데 이번 방문에서는 그쪽으로 거슬러 가지 않습니다.`,
    toGoal: (state, actual, expected) =>
      `${state}의 값은 ${n(actual)}인데, 거기서 도착까지 가는 경로는 ${n(expected)}개입니다.`,
    fromStart: (state, actual, expected) =>
      `${state}의 값은 ${n(actual)}인데, 시작에서 거기까지 오는 경로는 ${n(expected)}개입니다.`,
    withAnyEnds: (meaning, state, actual, expected) =>
      `${state}의 값은 ${n(actual)}인데, 거기서 ${meaning === "toGoal" ? "시작하는" : "끝나는"} 경로는 ${n(expected)}개입니다.`,
    best: (meaning, state, actual, expected) =>
      `${state}의 값은 ${n(actual)}인데, 그 칸${meaning === "toGoal" ? "부터" : "까지"}의 최적 경로로는 ${n(expected)}입니다.`,
    wins: (state) => `후보가 될 수 없는 ${state}의 값을 골랐습니다.`,
    lacksMove: (state, heading) => `${heading}의 ${withParticle(state, "으로")} 가는 이동이 빠졌습니다.`,
    lacks: (state) => `${state}에서 오는 값이 빠졌습니다.`,
    tooEarly: (state) => `${state}의 값을 다 구하기 전에 썼습니다.`,
    adds: (state) => `${state}의 값은 더하면 안 됩니다.`,
    countedTwice: (state) => `${state}의 값을 두 번 이상 더했습니다.`,
    repeatedMove: (from, to) =>
      `${from}에서 ${withParticle(to, "으로")} 두 번 가서 같은 경로를 두 번 셉니다.`,
    falseGoal: (state) => `${state}에서 경로를 하나 세는데, 경로가 끝나는 곳이 아닙니다.`,
    missedGoal: (state) => `${state}에서 경로가 끝나는데 그 경로를 세지 않습니다.`,
    wrongStart: (state, start) => `${start}에서 시작해야 하는데 ${state}에서 시작합니다.`,
    wrongAnswer: (actual, expected) =>
      `구한 값에서 나오는 답은 ${n(expected)}인데 ${withParticle(n(actual), "을")} 출력합니다.`,
    wrongOutput: (expected) => `구한 값에서 나오는 답은 ${n(expected)}인데 출력이 그 수 하나가 아닙니다.`,
  },
);

/** One of our states with the program's own two numbers for its cell, in its own order. */
export function ownState(
  { coordinates }: Pick<Recording, "coordinates">,
  [row, col, ...layer]: State,
): State {
  const [first = 0, second = 0] = coordinates.map(
    ({ perRow, perColumn, ifOddRow, base }) => row * perRow + col * perColumn + (row & 1) * ifOddRow + base,
  );
  return [first, second, ...layer];
}

function describeAction(step: RecordedStep, { isBackward }: Recording, language: Language): string {
  const { kind, text, value, stored, reason, isQueued } = step;
  const say = recordingWords[language];
  const stores = stored !== undefined && say.stores(stored);
  const becomes = stored === undefined ? say.visit(text) : say.becomes(text, stored);
  const parts = {
    enter: [say.enter(text)],
    found: [say.found(text, isBackward)],
    reject: [say.reject(text)],
    reuse: [value === undefined ? say.reject(text) : say.reuse(text, value)],
    leave:
      value === undefined ? [say.ends(text), stores] : [say.returns(text, value), stored !== value && stores],
    fill: [becomes],
    take: [say.take(text), stores],
    send: isQueued ? [say.join(text), stores] : [becomes],
  }[kind];
  return [...parts, reason && say.reasons[reason]].filter(Boolean).join(" ");
}

function faultParts(
  fault: Fault,
  { isBackward, steps }: Recording,
  name: (state: State) => string,
  problem: string,
  language: Language,
): unknown[] {
  const { kind, state, target = state, meaning, expected, actual, lacks, adds, slip } = fault;
  const say = faultWords[language];
  const here = name(state);
  const there = name(target);
  const step = steps[fault.step];
  const spelled = step && String(step.target ?? step.state) === String(state) ? step.text : here;
  const wording = asksBest(problem) ? "best" : hasAnyEnds(problem) && "withAnyEnds";
  const value =
    meaning &&
    expected &&
    actual &&
    (wording ? say[wording](meaning, spelled, actual, expected) : say[meaning](spelled, actual, expected));
  const lacking = (other: State): string => {
    if (slip === "tooEarly") return say.tooEarly(name(other));
    return meaning === "toGoal"
      ? say.lacksMove(name(other), heading(state, other, language))
      : say.lacks(name(other));
  };
  const reason = fault.reason && recordingWords[language].reasons[fault.reason];
  switch (kind) {
    case "illegalMove":
      return [isBackward ? say.illegalReturn(there, here) : say.illegalMove(here, there), reason];
    case "missingMove":
      return [
        value,
        isBackward
          ? say.missingReturn(there, here)
          : say.missingMove(here, there, heading(state, target, language)),
      ];
    case "wrongValue":
      return [
        value,
        lacks && lacking(lacks),
        adds && say[slip === "countedTwice" ? slip : wording === "best" ? "wins" : "adds"](name(adds)),
        reason,
      ];
    case "repeatedMove":
      return [say.repeatedMove(here, there)];
    case "falseGoal":
      return [say.falseGoal(here)];
    case "missedGoal":
      return [say.missedGoal(here)];
    case "wrongStart":
      return [say.wrongStart(here, there)];
    case "wrongAnswer":
      return [say.wrongAnswer(actual, expected)];
    case "wrongOutput":
      return [say.wrongOutput(expected)];
  }
}

/** Empty if the recording has no fault. */
export function describeFault(recording: Recording, problem: string, language: Language): string {
  const { fault } = recording;
  const name = (state: State): string => stateName(problem, ownState(recording, state), language);
  const parts = fault ? faultParts(fault, recording, name, problem, language) : [];
  return parts.filter(Boolean).join(" ");
}

export function describeRecordedStep(
  recording: Recording,
  step: number,
  problem: string,
  language: Language,
): string {
  const { steps, fault, isCut } = recording;
  const say = recordingWords[language];
  const sentence =
    fault?.step === step
      ? `${say.firstWrong} ${describeFault(recording, problem, language)}`
      : describeAction(steps[step] as RecordedStep, recording, language);
  return isCut && step === steps.length - 1 ? `${sentence} ${say.cut}` : sentence;
}

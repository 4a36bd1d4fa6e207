import { sentences } from "../language.js";
import { at, withParticle } from "../numbers.js";
import type { ProblemWords } from "../steps.js";

const DIRECTIONS = sentences(["horizontal", "vertical", "diagonal"], ["가로", "세로", "대각선"]);
const HEADINGS = sentences(["right", "down", "diagonally"], ["오른쪽", "아래쪽", "대각선"]);

export const pipeWords = sentences<ProblemWords>(
  {
    title: "Pipe",
    statement: () => "In how many ways can the pipe reach the flag, turning by 45° at most?",
    sizes: ["N"],
    state: (state) => `${at(state)} ${DIRECTIONS.en[state[2] ?? 0]}`,
    layer: (layer) => DIRECTIONS.en[layer] ?? "",
    move: (state) => `The pipe moves ${HEADINGS.en[state[2] ?? 0]} to ${at(state)}.`,
    rejection({ state, target, reason }, { blocker = target }) {
      const attempt = `The pipe cannot ${state[2] === target[2] ? "slide" : "turn"} ${HEADINGS.en[target[2] ?? 0]} to ${at(target)}`;
      if (reason === "corner") return `${attempt}: it would scrape the wall at ${at(blocker)}.`;
      return `${attempt}: that is ${reason === "edge" ? "off the board" : "a wall"}.`;
    },
  },
  {
    title: "파이프",
    statement: () => "파이프를 한 번에 45도까지만 돌리면서 깃발까지 옮기는 방법은 몇 가지일까요?",
    sizes: ["N"],
    state: (state) => `${DIRECTIONS.ko[state[2] ?? 0]} 방향 ${at(state)}`,
    layer: (layer) => DIRECTIONS.ko[layer] ?? "",
    move: (state) =>
      `파이프를 ${HEADINGS.ko[state[2] ?? 0]}으로 밀어 ${withParticle(at(state), "으로")} 옮깁니다.`,
    rejection({ target, reason }, { blocker = target }) {
      const attempt = `${withParticle(at(target), "을")} 향해 ${HEADINGS.ko[target[2] ?? 0]}으로 밀 수 없습니다.`;
      if (reason === "corner") return `${attempt} ${at(blocker)}의 벽을 긁게 됩니다.`;
      return `${attempt} ${reason === "edge" ? "보드 밖입니다" : "벽이 있습니다"}.`;
    },
  },
);

// The package's main export. Everything here is a promise to its users.

import { Board } from "./board.js";
import { readBoards } from "./engine.js";

export type { Warning } from "./board.js";
export type { Algorithm, State } from "./engine.js";
export { init } from "./engine.js";
export { InputError, LimitError } from "./errors.js";
export type { PrepareOptions } from "./tasks.js";
export type { Frame, Trace } from "./trace.js";
export type { Board };

/**
 * One board for each case in `text`. `problem` is `pipe`, `hex` or `downhill`.
 * Throws an `InputError` or a `LimitError`.
 */
export function parse(problem: string, text: string): Board[] {
  return readBoards(problem, text).map((core) => new Board(problem, core));
}

// What the current step adds to the board: the path, and the move that is being tried.

import type { State } from "../core/engine.js";
import { isSameCell, unpack } from "../core/states.js";
import { type Cursor, clamp } from "../player/cursor.js";
import type { Pen } from "./pen.js";
import type { Scene } from "./scene.js";
import { between, type Point } from "./tiling.js";

/** Where the path passes through `state`. */
function spot(pen: Pen, { board }: Cursor, state: State): Point {
  return pen.at(state, board.problem.painter.drift?.(state[2] ?? 0));
}

function pathColour({ palette }: Pen, cursor: Cursor): string {
  return cursor.detail.isGoal && cursor.frame.kind !== "enter" ? palette.found : palette.current;
}

/** The cells that backtracking holds marked. Those of a call that is returning are dashed. */
export function drawCovered(pen: Pen, cursor: Cursor): void {
  const covered = cursor.core.covered();
  const top = cursor.stack.length / 3 - 1;
  for (const [row, col, depth] of unpack(covered, cursor.board.outline)) {
    const isUnmarked = depth === top && cursor.frame.kind === "leave";
    if (!isUnmarked) pen.fillCell([row, col], pen.palette.ramps.ways.at(depth === top ? 0.8 : 0.35));
    if (depth === top) pen.outlineCell([row, col], pen.palette.current, isUnmarked);
  }
}

/** The path's corners, without the states along a straight run: it can be 250,000 long. */
function corners(pen: Pen, cursor: Cursor): Point[] {
  const { stack, board } = cursor;
  const { origin, drift } = board.problem.painter;
  const points = origin ? [pen.at(origin(board.outline.start))] : [];
  const bend = (at: number): number =>
    2 * (stack[at] as number) - (stack[at - 3] as number) - (stack[at + 3] as number);
  for (let at = 0; at < stack.length - 3; at += 3) {
    if (drift || at === 0 || at === stack.length - 6 || bend(at) !== 0 || bend(at + 1) !== 0) {
      points.push(spot(pen, cursor, [stack[at] as number, stack[at + 1] as number, stack[at + 2]]));
    }
  }
  return points;
}

export function drawPath(pen: Pen, cursor: Cursor, glide: Scene["glide"]): void {
  const { context, palette, size } = pen;
  const { drawHead } = cursor.board.problem.painter;
  const to = cursor.frame.state;
  const { from, share } = glide ?? { from: to, share: 1 };
  const head = between(spot(pen, cursor, from), spot(pen, cursor, to), share);
  const points = [...corners(pen, cursor), head];
  const colour = pathColour(pen, cursor);
  const width = clamp(size * (drawHead ? 0.17 : 0.09), 2, 12);
  if (drawHead) {
    context.globalAlpha = size < 8 ? 1 : 0.55;
    pen.line(points, colour, width);
    context.globalAlpha = 1;
    drawHead(pen, { from, to, share }, colour);
    return;
  }
  if (size >= 8) pen.line(points, palette.surface, width + 3);
  pen.line(points, colour, width);
  const radius = clamp(size * 0.14, 5, 11);
  pen.dot(head, radius + 1.5, palette.surface);
  pen.dot(head, radius, colour);
  pen.dot(head, radius * 0.38, palette.surface);
}

export function drawWaiting(pen: Pen, cursor: Cursor): void {
  for (const state of unpack(cursor.waiting, cursor.board.outline))
    pen.outlineCell(state, pen.palette.current, true);
}

/** A rejected, reused or sending move, or the sum that fills a cell. */
export function drawAction(pen: Pen, cursor: Cursor): void {
  const { palette, size } = pen;
  const { kind, state, target = state, from = [] } = cursor.frame;
  const width = clamp(size * 0.055, 1.5, 4);
  if (!cursor.hasCalls) pen.outlineCell(state, pathColour(pen, cursor));
  for (const source of from) pen.arrow(pen.at(source), pen.at(state), palette.current, width * 0.8, 0.15);
  if (kind === "send") pen.arrow(pen.at(state), pen.at(target), palette.current, width * 0.8, 0.15);
  if (kind === "reuse") {
    pen.line([spot(pen, cursor, state), pen.at(target)], palette.reused, width, true);
    pen.outlineCell(target, palette.reused);
  }
  if (kind === "reject") drawRejection(pen, cursor, target, width);
}

function drawRejection(pen: Pen, cursor: Cursor, target: State, width: number): void {
  const { palette, size } = pen;
  const { blocker = target } = cursor.detail;
  const { state, reason } = cursor.frame;
  const radius = clamp(size * 0.16, 5, 10);
  const start = cursor.hasCalls ? spot(pen, cursor, state) : between(pen.at(state), pen.at(target), 0.35);
  // Past the edge there is only the margin to draw in.
  const end = between(
    pen.at(state),
    pen.at(target),
    reason === "edge" ? Math.min(1, 0.5 + (radius * 0.8) / size) : 1,
  );
  pen.line([start, end], palette.rejected, width, true);
  if (reason !== "edge") pen.outlineCell(blocker, palette.rejected);
  if (!isSameCell(blocker, target)) pen.cross(pen.at(blocker), radius * 0.6, palette.surface);
  pen.dot(end, radius + 1.5, palette.surface);
  pen.dot(end, radius, palette.rejected);
  pen.cross(end, radius * 0.36, palette.surface);
}

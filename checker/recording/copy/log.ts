// Makes what a logger wrote into the log that the core reads. crate/analysis/src/run/replay has its format.
//
// A logger writes those events on stderr, between the marks of runners/stderr.ts, with these differences:
// - It writes `t 7` where an exception leaves function 7.
// - After the `x` it lets every node log a few times, and lists anew the objects in a node's first `v`.
// - Its last line is `e` if it ended a program that went on for too long.
// - It does not log the message of a crash.

import type { Run } from "../../runner.js";

const CUT = "\nx\n";
const ENDED = "\ne\n";
/** The temporary one in which a program is run. */
const FOLDER = /(?<=^|["(\s])(file:|[A-Z]:)?[/\\][^"(\n]*[/\\](?=main\.\w+\b)/g;

/** A string as a word of the log. */
export function stringWord(text: string, quote = '"'): string {
  return quote + text.replace(/[\0- %\x7f]/g, encodeURIComponent);
}

/** Up to the end that the logger wrote, or else the last whole line. A program that is ended may still unwind. */
function wholeLines(log: string): string {
  const end = log.indexOf(ENDED);
  return log.slice(0, end < 0 ? log.lastIndexOf("\n") + 1 : end + ENDED.length);
}

/** The calls that a last exception unwinds stay open, so that the run ends where that was thrown. */
function withoutUnwinding(log: string): string {
  let end = log.length;
  const lastStart = (): number => log.lastIndexOf("\n", end - 2) + 1;
  while (end > 0 && log[lastStart()] === "t") end = lastStart();
  return log.slice(0, end).replaceAll("\nt ", "\nr ");
}

/** After the cut, a logger lets every node log a few times. Only those that are new are of use. */
function withoutRepeats(log: string): string {
  const cut = log.indexOf(CUT);
  if (cut < 0) return log;
  const before = log.slice(0, cut);
  const ifNew = (line: string, node: string): string =>
    new RegExp(`\\n[svwc] ${node}\\b`).test(before) ? "" : line;
  return before + log.slice(cut).replace(/\n[svwcr] (\d+)[^\n]*/g, ifNew);
}

function printed(log: string, streams: string): string {
  const words = log.match(new RegExp(`(?<=\\np [${streams}] ")[^\\n]*`, "g")) ?? [];
  return words.join("").replace(/%[0-7][\dA-F]/gi, decodeURIComponent);
}

/** What the runtime wrote about a crash, after all that the program wrote itself. */
function crashMessage(log: string, { ending, stderr }: Run): string {
  if (ending.kind !== "crash") return "";
  // A driver sends all that a solution prints to stderr.
  const own = [printed(log, "12"), printed(log, "2")].find((text) => stderr.startsWith(text));
  const message = own === undefined ? "" : stderr.slice(own.length).replace(FOLDER, "");
  return message || (ending.error ? `${ending.error.message}\n` : "");
}

/** `original` is the program's own run on that input. If it crashed, the log ends with its message. */
export function logOf(run: Run, original?: Run): string {
  const log = withoutRepeats(withoutUnwinding(wholeLines(run.log ?? "")));
  const message = original && !isUnfinished(log) && crashMessage(log, original);
  return message ? `${log}p 2 ${stringWord(message)}\n` : log;
}

/** Whether it has reached its greatest length. */
export function isCut(log: string): boolean {
  return log.includes(CUT);
}

/** Whether the program was still going on when the logger ended it, long after the log was cut. */
export function isUnfinished(log: string): boolean {
  return log.endsWith(ENDED);
}

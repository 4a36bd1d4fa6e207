// Errors as the author of a function knows its lines, without those of the driver around it.

import { LANGUAGES } from "../languages/index.js";
import type { Ending, Refusal } from "../runner.js";
import type { ProgramError, Source } from "../source.js";

const FRAME = /^ {2}File ".*main\.py", line (\d+), in .*\n(?: {4}.*\n)*/gm;
/** A line of the source, which gcc numbers, and the marks under it. */
const QUOTATION = /^(?: *\d+ \|)?(.*)\r?\n[ \t|~]*\^[ ~^]*\r?\n/gm;
/** What follows the file's name in `main.cpp:12:5`. A library's file has a path. */
const PLACE = /(?<=^[^/\n]*\.(?:cpp|cc|cxx|java|[cm]?js)):(\d+)(?::\d+)?/gm;

/** A tool's output, with the lines that the user knows and without the driver's frames. */
export function withOwnLines(output: string, { text, language }: Source): string {
  const { linesAbove } = LANGUAGES[language].driver;
  return output
    .replace(/(?<=(?:", | on |at )line )\d+/g, (line) => String(Number(line) - linesAbove))
    .replace(FRAME, (frame, line) => (Number(line) > text.split("\n").length ? "" : frame));
}

/** Without the quotations of what the driver has added, and without the numbers of its lines. */
function ownCompilerOutput(output: string, source: Source): string {
  const withoutSpaces = (line: string): string => line.replace(/\s/g, "");
  const lines = source.text.split("\n").map(withoutSpaces);
  return withOwnLines(output, source)
    .replace(QUOTATION, (quotation, line) => (lines.includes(withoutSpaces(line)) ? quotation : ""))
    .replace(PLACE, (place, line) => (Number(line) <= lines.length ? place : ""));
}

/** With the line that the user knows, and with none if it is the driver's. */
function ownError<T extends ProgramError>(error: T, source: Source): T {
  const line = (error.line ?? 0) - LANGUAGES[source.language].driver.linesAbove;
  const isOwn = line > 0 && line <= source.text.split("\n").length;
  return { ...error, message: withOwnLines(error.message, source), line: isOwn ? line : undefined };
}

export function withOwnError<T extends Ending | Refusal>(ending: T, source: Source): T {
  if (ending.kind === "notTried") return { ...ending, obstacle: ownError(ending.obstacle, source) };
  const own =
    "error" in ending && ending.error ? { ...ending, error: ownError(ending.error, source) } : ending;
  return own.kind === "compile" && own.output
    ? { ...own, output: ownCompilerOutput(own.output, source) }
    : own;
}

import type { ProgramError } from "../../source.js";
import { findCompileError, linesIn } from "../errors.js";
import { type CommandLine, succeeded, type Toolchain, type Tools } from "../language.js";
import checks from "./checks.h?raw";
import { CLANG_OPTIONS, GCC_HEADER, WINDOWS_OPTIONS, withWideLongs } from "./compilers.js";
import { missingIncludeOptions } from "./includes.js";
import { isCopy, lackBehind, needsCpp23, ownPart, sanitizerOptions } from "./needs.js";
import { findFailedCheck } from "./notes.js";
import { isCompilerSpecific, mend, withOwnNames } from "./worker/source.js";

const FILE = "main.cpp";
const WHOLE_FILE = "whole.cpp";
const BINARY = "main.exe";
const MAX_MENDS = 2;
/** Judges offer each, and a program may compile under only one. */
const STANDARDS = ["gnu++17", "gnu++20", "gnu++14"];
/** By the name that older compilers know too. */
const CPP_23 = "gnu++2b";
const FLAGS = ["-O2", "-w", "-DONLINE_JUDGE", "-DBOJ", "-idirafter", "include"];
/** A copy that logs is quicker to build so. Its globals stay in order, for a program that reads outside one. */
const GCC_COPY_OPTIONS = ["-O0", "-ftoplevel-reorder"];
const CHECKS = ["-fsanitize=return", "-include", "checks.h"];
/** Node takes several times as long as a shell to start a process. Arguments: the program and the input file. */
const HOST = `exec 3>&1
while read -r _; do
  errors=$("$1" <"$2" 2>&1 >&3)
  printf '\\0%d:%s\\n\\0\\n' $? "$errors"
done`;
const THROWN = /throwing an instance of '(.+)'(?:\r?\n\s*what\(\):\s*(.*))?|uncaught exception of type (.+)/;
const ASSERTION = /^.*?(Assertion .*failed.*)/m;

export function findCrash(stderr: string, file?: string): ProgramError | undefined {
  const [whole = "", assertion] = stderr.match(ASSERTION) ?? [];
  if (assertion) return { message: assertion, line: linesIn(whole, file)[0] };
  const parts = stderr.match(THROWN)?.slice(1);
  return parts ? { message: parts.filter(Boolean).join(": ") } : findFailedCheck(stderr);
}

/** Gives the errors under the first standard, unless it builds under some. */
async function errorsOf(source: string, compiler: string[], tools: Tools): Promise<string | undefined> {
  const [name = ""] = compiler;
  const system = tools.isWindows ? WINDOWS_OPTIONS : { compiler: [], linker: [] };
  const own = [...sanitizerOptions(source), ...missingIncludeOptions(source)];
  const options = [...compiler.slice(1), ...CHECKS, ...system.compiler, ...own];
  // The compiler quotes from the file that a line is said to be in, so that one holds nothing above the user's text.
  tools.write(FILE, ownPart(source));
  tools.write(WHOLE_FILE, `#line 1 "${FILE}"\n${source}`);
  let errors: string | undefined;
  for (const standard of needsCpp23(source) ? [CPP_23] : STANDARDS) {
    const compiled = await tools.run([
      name,
      "-c",
      WHOLE_FILE,
      "-o",
      "main.o",
      `-std=${standard}`,
      ...options,
    ]);
    // Linking apart keeps the sanitizer's library out.
    const run = succeeded(compiled)
      ? await tools.run([name, "main.o", "-o", BINARY, ...system.linker])
      : compiled;
    if (succeeded(run)) return undefined;
    errors ??= run.stderr;
    if (lackBehind(findCompileError(errors, FILE), source)) break;
  }
  return errors;
}

export const toolchain: Toolchain = async (source, tools) => {
  const { name, stdout } = await tools.find(["g++", "clang++"], ["--version"]);
  const isClang = /\bclang\b/.test(stdout);
  const forCopy = isClang ? ["-O0"] : GCC_COPY_OPTIONS;
  const compiler = [name, ...FLAGS, ...(isClang ? CLANG_OPTIONS : []), ...(isCopy(source) ? forCopy : [])];
  tools.write("include/bits/stdc++.h", GCC_HEADER);
  const binary = tools.write("checks.h", checks).replace(/checks\.h$/, BINARY);
  const widened = tools.isWindows ? withWideLongs(source) : source;
  let text = widened;
  let errors = await errorsOf(text, compiler, tools);
  for (let mends = 0; isClang && errors && mends < MAX_MENDS && mend(text, errors) !== text; mends++) {
    text = mend(text, errors);
    errors = await errorsOf(text, compiler, tools);
  }
  if (errors === undefined) {
    const host: CommandLine = ["/bin/sh", "-c", HOST, "sh", binary, tools.inputFile];
    return { file: FILE, command: [binary], host: tools.isWindows ? undefined : host, isNative: true };
  }
  const output = isClang ? withOwnNames(errors) : errors;
  const error = findCompileError(output, FILE);
  const lack = lackBehind(error, source);
  const isOfSystem =
    (isClang || tools.isWindows) &&
    (isCompilerSpecific(error.message) || /\.h: No such file/.test(error.message));
  const isOfWidening = widened !== source && (await errorsOf(source, compiler, tools)) === undefined;
  return { file: FILE, output, error: lack ?? error, isUnsupported: !!lack || isOfSystem || isOfWidening };
};

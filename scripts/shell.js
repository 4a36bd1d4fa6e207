// Running other programs from the repository's root.

import { spawnSync } from "node:child_process";
import { delimiter } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

/** @param {string} folder */
export function addToPath(folder) {
  process.env.PATH = folder + delimiter + process.env.PATH;
}

/**
 * @param {string} command
 * @param {string[]} args
 * @param {import("node:child_process").StdioOptions} stdio
 */
function spawn(command, args, stdio) {
  // On Windows, npm and the tools that it installs are batch files, which only a shell starts.
  const shell = process.platform === "win32" && ["npm", "npx"].includes(command);
  return spawnSync(command, args, { cwd: root, encoding: "utf8", stdio, shell });
}

/**
 * What a command prints, or nothing if it fails or does not exist.
 * @param {string} command
 * @param {...string} args
 */
export function output(command, ...args) {
  const { status, stdout } = spawn(command, args, "pipe");
  return status === 0 ? stdout.trim() : "";
}

/**
 * Runs a command and tells whether it succeeded.
 * @param {string} command
 * @param {...string} args
 */
export function attempt(command, ...args) {
  // `npm pack` reads this process's stdout, so set-up and build report on stderr.
  const isPacking = process.env.npm_lifecycle_event === "prepare";
  return spawn(command, args, ["inherit", isPacking ? 2 : "inherit", "inherit"]).status === 0;
}

/**
 * Runs a command, and ends this process if it fails.
 * @param {string} command
 * @param {...string} args
 */
export function run(command, ...args) {
  if (!attempt(command, ...args)) fail(`Failed: ${command} ${args.join(" ")}`);
}

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(message);
  process.exit(1);
}

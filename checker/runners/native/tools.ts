// The machine's compilers and interpreters, as a language's toolchain uses them.

import { join, relative, sep } from "node:path";
import { type CommandLine, MissingTool, succeeded, type Tools } from "../../languages/language.js";
import type { Run } from "../../runner.js";
import { keepFolder, restoreFolder } from "./cache.js";
import { runProcess } from "./process.js";
import { IS_WINDOWS } from "./system.js";
import type { Workspace } from "./workspace.js";

const TOOL_SECONDS = 120;

export function toolsIn(workspace: Workspace, signal: AbortSignal): Tools {
  const { folder, inputFile } = workspace;
  // Only messages in English can be read.
  const env = { LANGUAGE: "en", TMPDIR: folder, TMP: folder, TEMP: folder };

  async function run(command: CommandLine): Promise<Run> {
    const launch = { command, cwd: folder, env };
    const result = await runProcess(launch, workspace, TOOL_SECONDS, signal).catch((error) => {
      throw error.code === "ENOENT" ? new MissingTool() : error;
    });
    signal.throwIfAborted();
    if (result.ending.kind === "timeout") throw new MissingTool(result.stderr);
    return result;
  }

  return {
    isWindows: IS_WINDOWS,
    isMacOs: process.platform === "darwin",
    node: process.execPath,
    inputFile: relative(folder, inputFile).replaceAll(sep, "/"),
    run,
    write: (name, content) => workspace.write(name, content),
    keep: (subfolder, key) => keepFolder(join(folder, subfolder), key),
    restore: (subfolder, key) => restoreFolder(join(folder, subfolder), key),
    async find(names, args) {
      for (const name of names) {
        try {
          const result = await run([name, ...args]);
          if (succeeded(result)) return { name, stdout: result.stdout };
        } catch (error) {
          if (!(error instanceof MissingTool)) throw error;
        }
      }
      throw new MissingTool();
    },
  };
}

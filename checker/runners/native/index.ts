// The runner of the command: each program is built with the machine's own tools, and runs as a process.

import { existsSync } from "node:fs";
import { isAbsolute, join } from "node:path";
import { LANGUAGES } from "../../languages/index.js";
import type { CommandLine } from "../../languages/language.js";
import { type BuildContext, notTried, type Program, type Refusal, type Runner } from "../../runner.js";
import type { Source } from "../../source.js";
import { inNewProcess } from "./execute.js";
import { Host } from "./host.js";
import { asOnLinux, excusingOverflows } from "./system.js";
import { toolsIn } from "./tools.js";
import { Workspace } from "./workspace.js";

export { type CommandLine, MissingTool } from "../../languages/language.js";
export { cacheFolder, nameOf } from "./cache.js";
export { commandProgram } from "./command.js";

const ENV = { ONLINE_JUDGE: "1", BOJ: "1" };

async function buildIn(
  workspace: Workspace,
  source: Source,
  context: BuildContext,
): Promise<Program | Refusal> {
  const tools = toolsIn(workspace, context.signal);
  const built = await LANGUAGES[source.language].toolchain(asOnLinux(source.text, tools.inputFile), tools);
  const { file } = built;
  if ("error" in built) {
    if (built.isUnsupported) return notTried("feature", built.error);
    const output = built.output.replaceAll(join(workspace.folder, file), file);
    return {
      kind: "compile",
      error: built.error,
      output: output.replaceAll(file, () => source.fileName ?? file),
    };
  }
  const launch = (command: CommandLine) => ({ command, cwd: workspace.folder, env: ENV });
  const run = inNewProcess(launch(built.command), file, workspace, built);
  const host = built.host && new Host(launch(built.host), workspace, built);
  return {
    offerFiles(names) {
      workspace.copyInputTo(names);
      const path = names.find((name) => isAbsolute(name) && existsSync(name));
      return path === undefined ? undefined : { kind: "namesOutsideFile", path };
    },
    startsSlowly: !host && !built.isNative,
    run: built.excusedOverflow ? excusingOverflows(run, built.excusedOverflow) : run,
    runQuickly: host?.run.bind(host),
    close() {
      host?.stop();
      workspace.remove();
    },
  };
}

/** Rejects with `MissingTool` if the language's toolchain is not installed. */
export const nativeRunner: Runner = {
  isParallel: true,
  async build(source, context) {
    context.onProgress({ phase: "compiling" });
    const workspace = new Workspace();
    let built: Program | Refusal | undefined;
    try {
      built = await buildIn(workspace, source, context);
      return built;
    } finally {
      if (!built || "kind" in built) workspace.remove();
    }
  },
};

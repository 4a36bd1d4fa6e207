// The checks that are added to a source take time, and must cause no time-out.

import type { Execute, Program, Refusal } from "../runner.js";
import { quickSeconds } from "./runs.js";

/** `checked`, but an input that it is slow on is run without the checks. That is built when first needed. */
export function withoutSlowChecks(checked: Program, buildPlain: () => Promise<Program | Refusal>): Program {
  let plain: Program | Refusal | undefined;
  const slowInputs = new Set<string>();
  const notingSlowInputs =
    (execute: Execute): Execute =>
    async (input, seconds, signal) => {
      const run = await execute(input, seconds, signal);
      if (run.ending.kind === "timeout") slowInputs.add(input);
      return run;
    };
  const run: Execute = async (input, seconds, signal) => {
    if (!slowInputs.has(input)) {
      const first = await notingSlowInputs(checked.run)(input, quickSeconds(seconds), signal);
      if (first.ending.kind !== "timeout" || signal.aborted) return first;
    }
    plain ??= await buildPlain();
    return ("kind" in plain ? checked : plain).run(input, seconds, signal);
  };
  return {
    ...checked,
    run,
    runQuickly: checked.runQuickly && notingSlowInputs(checked.runQuickly),
    close() {
      checked.close();
      if (plain && !("kind" in plain)) plain.close();
    },
  };
}

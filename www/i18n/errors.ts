import { faultOf } from "../core/errors.js";
import { describeFault } from "./faults.js";
import type { Language } from "./language.js";

/** An error of the front end's own, which can be told in either language. */
export class Complaint extends Error {
  constructor(readonly inLanguage: (language: Language) => string) {
    super(inLanguage("en"));
  }
}

export function describeError(error: unknown, language: Language): string {
  const refusal = faultOf(error);
  if (refusal) return describeFault(refusal.fault, refusal.line, language);
  return error instanceof Complaint ? error.inLanguage(language) : String(error);
}

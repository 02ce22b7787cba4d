// Says why code could not be judged.

import { CannotRun } from "../../checker/report/cannot-run.js";

/**
 * A harness gives only the detail of a problem. Any other error has its words already.
 * @param {CannotRun} error
 * @param {import("./languages/types.js").Language} language
 */
export function inWords({ code, message: detail, line }, { signature }) {
  /** @type {Partial<Record<typeof code, string>>} */
  const messages = {
    "load-error": `The code failed before solution was called: ${detail}`,
    "missing-solution": `There is no solution to call. The judge expects: ${signature}`,
    "missing-import": `The code needs ${detail}, which is not available here. Install it, or do without it.`,
    "not-an-integer": `solution returned ${detail}, which is not a plain integer, so the judge rejects it.${
      detail.includes("numpy") ? " Return int(answer) instead." : ""
    }`,
  };
  return new CannotRun(code, messages[code] ?? detail, line);
}

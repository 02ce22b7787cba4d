// A check, the same in the page and the command: hunt for a failing puzzle, then diagnose it.

import { diagnose } from "../diagnose/diagnose.js";
import { runHunt } from "./driver.js";

/** @import { Finding } from "../diagnose/diagnose.js" */
/** @import { HuntOptions, Report, Runner } from "../report/types.js" */

/** Recording an endless run takes this long by itself. */
const ENDLESS_MS = 6000;

/**
 * @param {Runner} runner
 * @param {HuntOptions} options
 * @param {{ language: string, source: string }} [code] Without it, the caller diagnoses when it is ready.
 * @returns {Promise<Report & { findings: Finding[] }>}
 */
export async function check(runner, options, code) {
  const { signal, totalMs = 60_000 } = options;
  const start = performance.now();
  const report = await runHunt(runner, options);
  const { counterexample: puzzle, verdict } = report;
  const leftMs = totalMs - (performance.now() - start) - (verdict === "timeout" ? ENDLESS_MS : 0);
  const { language, source = "" } = code ?? {};
  if (!puzzle || leftMs < 1000 || (language !== "python" && language !== "javascript"))
    return { ...report, findings: [] };
  const diagnosis = diagnose(runner, { language, source, puzzle }, { signal, withinMs: leftMs / 2 });
  // The failing puzzle stands, whatever becomes of the search for its cause.
  return { ...report, findings: await diagnosis.catch(() => []) };
}

// Runs one step's function on its small cases, in the sandbox.

import { recoverFrom } from "../../../base/state/recovery.js";
import { CannotRun } from "../../../checker/report/cannot-run.js";
import { core } from "../../../core/wasm.js";
import { SandboxRunner } from "../../../workbench/sandbox/runner.js";

/** @import { Language } from "../../../checker/harness/types.js" */
/** @import { StepReport, WritingStep } from "../../../core/types.js" */
/** @import { Program } from "./program.js" */
/**
 * @typedef {object} Trial
 * @property {StepReport} [report]
 * @property {unknown[][]} [calls] What the function was given and what it returned, for each case.
 * @property {{ code: string, message?: string, line?: number }} [trouble] Why there is no report.
 * @property {string} [output] What the code printed.
 */

const LIMIT_MS = 3000;

/**
 * @param {Program} program
 * @param {WritingStep} step
 * @param {string} own
 * @param {AbortSignal} signal
 * @returns {Promise<Trial>}
 */
export async function tryStep(program, step, own, signal) {
  const runner = new SandboxRunner(
    /** @type {Language} */ (program.language),
    own + program.tail(step, "caller"),
  );
  const cases = core().stepCases(step);
  try {
    await runner.start(signal, () => {});
    // The harness wants a puzzle, though the tester brings its own grids.
    const puzzle = { gameBoard: cases[0].grids[0], table: cases[0].grids[0] };
    const attempt = {
      puzzle,
      timeoutMs: LIMIT_MS,
      recorder: program.section("tester"),
      options: { step, cases },
    };
    const { parts, output, ...outcome } = await runner.attempt(attempt, signal);
    if (outcome.kind === "answer")
      return { report: core().judgeStep(step, parts), calls: /** @type {unknown[][]} */ (parts), output };
    return {
      trouble: { code: outcome.kind, ...outcome, ...("detail" in outcome && { message: outcome.detail }) },
      output,
    };
  } catch (error) {
    if (error instanceof CannotRun)
      return { trouble: { code: error.code, message: error.message, line: error.line } };
    return { trouble: { code: "unexpected", message: recoverFrom(error) ? "" : String(error) } };
  } finally {
    runner.close();
  }
}

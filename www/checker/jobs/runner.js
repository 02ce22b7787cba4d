// Makes a runner for Python or JavaScript out of any way to get a job done: a process, or the page's sandbox.

import { core, loadCore } from "../../core/wasm.js";
import { isOverflow } from "../harness/overflow.js";
import { CannotRun } from "./cannot-run.js";

/** @import { CodeRemark, Language, Outcome, Problem, Puzzle } from "../harness/types.js" */
/** @import { Job, Perform, ScriptRunner, SyntaxRow } from "./types.js" */

const READ_MS = 60_000;
/** Recording stops well before the run does, so that its own cost seldom makes a run time out. */
const RECORDING_MS = 3000;
const RECORDED_RUN_MS = 5000;
/** Code that hangs without its leftover tests gets only this long to do better with them. */
const RETRY_MS = 1000;

/** The judge's default depth, and six calls for each cell, where a flood needs one. @param {Puzzle} puzzle */
const endlessDepth = ({ table }) => 1000 + 6 * table.flat().length;

/** @param {Outcome} outcome @param {Puzzle} puzzle */
const isRight = (outcome, { gameBoard, table }) =>
  outcome.kind === "answer" && outcome.value === core().solve(gameBoard, table);

/**
 * Reads the code, and throws if it can't be run.
 * @param {Language} language
 * @param {string} own The learner's code.
 * @param {Perform} perform
 * @param {{ signal?: AbortSignal, refusal?: (problem: Problem) => Error }} options
 * @returns {Promise<ScriptRunner>}
 */
export async function openScript(language, own, perform, { signal, refusal = CannotRun.of }) {
  const loading = perform({ kind: "load", source: own, timeoutMs: READ_MS }, false, signal);
  const [loaded] = await Promise.all([loading, loadCore()]);
  if (loaded.kind === "cannot-run") throw refusal(loaded);
  // None of the code has run yet, so it is the reader that gave out, as Python does in a browser's small stack.
  if (loaded.kind === "crashed")
    throw refusal({ kind: "cannot-run", code: "too-deep", detail: loaded.message });
  let remarks = /** @type {CodeRemark[]} */ (loaded.parts);
  let keepTests = false;
  let areTestsInDoubt = remarks.some(({ code }) => code === "leftover-code");
  let hasOverflowed = false;

  /** @param {Job} job @param {boolean} isOwn Whether it runs only what the learner wrote. @param {AbortSignal} [signal] */
  async function ask(job, isOwn, signal) {
    // Endless recursion fails hundreds of puzzles, and need not go all the way down on each.
    const recursionCap = hasOverflowed && isOwn && "puzzle" in job ? endlessDepth(job.puzzle) : undefined;
    // Leftover tests were promised not to run, so they too must not reach outside.
    const isConfined = !isOwn || Boolean(job.keepTests);
    const { parts, ...rest } = await perform({ ...job, recursionCap }, isConfined, signal);
    const outcome = /** @type {Outcome} */ (rest);
    hasOverflowed ||= isOwn && isOverflow(outcome);
    return { outcome, parts };
  }

  /**
   * Telling a test from set-up is a guess, and code must never fail for a wrong one. So its first
   * failure is tried again with nothing left out. If that does better, nothing is left out from then on.
   * @param {Job & { kind: "run" }} job @param {Outcome} failure @param {AbortSignal} [signal]
   */
  async function retryWhole(job, failure, signal) {
    areTestsInDoubt = false;
    const timeoutMs = failure.kind === "timeout" ? Math.min(job.timeoutMs, RETRY_MS) : job.timeoutMs;
    const { outcome } = await ask({ ...job, timeoutMs, keepTests: true }, true, signal);
    keepTests = isRight(outcome, job.puzzle) || (outcome.kind === "answer" && failure.kind !== "answer");
    if (!keepTests) return failure;
    remarks = remarks.filter(({ code }) => code !== "leftover-code");
    return outcome;
  }

  return {
    get remarks() {
      return remarks;
    },
    refusal,

    async run({ puzzle: { gameBoard, table }, timeoutMs, source }, signal) {
      const puzzle = { gameBoard, table };
      const job = /** @type {const} */ ({ kind: "run", puzzle, timeoutMs, source: source ?? own, keepTests });
      const { outcome } = await ask(job, !source, signal);
      const mayBeOurDoing = areTestsInDoubt && !source && !isRight(outcome, puzzle);
      return mayBeOurDoing && !signal?.aborted ? retryWhole(job, outcome, signal) : outcome;
    },

    async record({ puzzle: { gameBoard, table }, source, timeoutMs = RECORDED_RUN_MS }, signal) {
      const times = { timeoutMs, recordingMs: RECORDING_MS };
      const job = { puzzle: { gameBoard, table }, source: source ?? own, keepTests, ...times };
      const { outcome, parts } = await ask({ kind: "record", ...job }, !source, signal);
      return { language, values: [], events: [], reads: [], complete: false, ...Object(parts[0]), outcome };
    },

    async parse(source, signal) {
      const { parts } = await ask({ kind: "parse", source, keepTests, timeoutMs: READ_MS }, false, signal);
      return /** @type {SyntaxRow[]} */ (parts[0] ?? []);
    },

    async try(trial, signal) {
      const { outcome, parts } = await ask({ ...trial, kind: "try", keepTests }, false, signal);
      return { outcome, results: parts };
    },
  };
}

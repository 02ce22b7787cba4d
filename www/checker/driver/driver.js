// Drives the hunt: asks the core for a puzzle, has the runner run it, and keeps to the clock.

import { core, loadCore } from "../../core/wasm.js";
import { CannotRun } from "../report/cannot-run.js";
import en from "../report/en.js";

/** @import { Outcome } from "../harness/types.js" */
/** @import { Counterexample, HuntOptions, Progress, Puzzle, Remark, Report, Runner } from "../report/types.js" */
/** @typedef {Omit<Progress, "phase"> & { puzzle: Puzzle, phase: Phase }} Request */
/** @typedef {Progress["phase"] | "confirming"} Phase */
/**
 * @typedef {Pick<Report, "cases" | "suspects" | "facts" | "traits"> &
 *   { remarks: Remark[], counterexample: Counterexample | null, run: number }} Findings
 */

/** The most that a phase may take: a share of the time that is left, and milliseconds. */
const PHASE_LIMITS = {
  searching: { share: 1, ms: Infinity },
  shrinking: { share: 0.6, ms: 25_000 },
  confirming: { share: 1, ms: Infinity },
  explaining: { share: 1, ms: 6_000 },
};

/** Shrinking an endless loop waits out many runs, so they get this long, unless the code is slow anyway. */
const HASTY_MS = 400;

/**
 * Hunts for a small puzzle that the runner's solution fails.
 * @param {Runner} runner
 * @param {HuntOptions} [options]
 * @returns {Promise<Report>} also when cancelled. It rejects with whatever the runner throws.
 */
export async function runHunt(runner, options = {}) {
  const { seed = 1, puzzleMs = 10_000, totalMs = 60_000, first, signal, onProgress } = options;
  await loadCore();
  const hunt = new (core().Hunt)(seed, first?.gameBoard, first?.table);
  const clock = new Clock(puzzleMs, totalMs);
  /** @type {Map<number, Outcome>} */
  const failures = new Map();
  let runs = 0;
  try {
    while (!signal?.aborted) {
      /** @type {Request | null} */
      const request = hunt.ask();
      if (!request) break;
      const { puzzle, phase, ...progress } = request;
      onProgress?.({ ...progress, phase: phase === "confirming" ? "shrinking" : phase });
      const outcome = await runInTime(runner, puzzle, clock.limits(phase), runs === 0, signal);
      if (signal?.aborted) break;
      if (!outcome) {
        hunt.endPhase();
        continue;
      }
      clock.note(outcome);
      const value = outcome.kind === "answer" ? outcome.value : undefined;
      if (hunt.record(value, outcome.kind === "crashed")) failures.set(runs, outcome);
      runs += 1;
    }
    const report = toReport(hunt.findings(), failures, puzzleMs);
    return { ...report, runs, slowestMs: clock.slowestMs, cancelled: Boolean(signal?.aborted) };
  } finally {
    hunt.free();
  }
}

/**
 * Runs a puzzle, or gives `undefined` if the phase ran out of time before the puzzle did.
 * @param {Runner} runner
 * @param {Puzzle} puzzle
 * @param {{ wanted: number, left: number }} limits
 * @param {boolean} isFirst
 * @param {AbortSignal} [signal]
 */
async function runInTime(runner, puzzle, { wanted, left }, isFirst, signal) {
  if (left < 1) return undefined;
  try {
    const outcome = await runner.attempt({ puzzle, timeoutMs: Math.min(wanted, Math.floor(left)) }, signal);
    if (outcome.kind === "cannot-run") throw CannotRun.of(outcome);
    if (outcome.kind === "odd")
      throw CannotRun.of({ ...outcome, kind: "cannot-run", code: "not-an-integer" });
    // Code that spends a whole hunt on its first puzzle has not passed anything.
    const hadItsTime = left >= wanted || isFirst;
    return outcome.kind !== "timeout" || hadItsTime ? outcome : undefined;
  } catch (error) {
    if (signal?.aborted) return undefined;
    throw error;
  }
}

class Clock {
  slowestMs = 0;
  /** @type {Phase | undefined} */
  #phase;
  #phaseEnd = 0;
  #puzzleMs;
  #end;

  /**
   * @param {number} puzzleMs
   * @param {number} totalMs
   */
  constructor(puzzleMs, totalMs) {
    this.#puzzleMs = puzzleMs;
    // Stopping the last run and summing up must fit within the total too.
    this.#end = performance.now() + totalMs * 0.97;
  }

  /**
   * How long a run in this phase should get, and how long the phase has left.
   * @param {Phase} phase
   */
  limits(phase) {
    const now = performance.now();
    if (phase !== this.#phase) {
      const { share, ms } = PHASE_LIMITS[phase];
      this.#phase = phase;
      this.#phaseEnd = now + Math.min((this.#end - now) * share, ms);
    }
    const hasty = phase === "shrinking" || phase === "explaining";
    const limit = hasty ? Math.max(HASTY_MS, Math.ceil(5 * this.slowestMs)) : Infinity;
    return { wanted: Math.min(this.#puzzleMs, limit), left: this.#phaseEnd - now };
  }

  /** @param {Outcome} outcome */
  note(outcome) {
    if (outcome.kind !== "timeout") this.slowestMs = Math.max(this.slowestMs, outcome.ms);
  }
}

/**
 * @param {Findings} findings
 * @param {Map<number, Outcome>} failures
 * @param {number} puzzleMs
 * @returns {Omit<Report, "runs" | "slowestMs" | "cancelled">}
 */
function toReport({ cases, remarks, counterexample, run, suspects, facts, traits }, failures, puzzleMs) {
  const notices = remarks
    .map((remark) => (remark.code === "slow" ? { ...remark, ms: puzzleMs } : remark))
    .map((remark) => ({ ...remark, message: en.notice(remark) }));
  const unreached = remarks.flatMap((remark) => (remark.code === "unreached" ? remark.stages : []));
  const outcome = counterexample && failures.get(run);
  const common = { cases, notices, suspects, facts, traits, unreached, output: outcome?.output ?? "" };
  if (!outcome) return { verdict: "passed", ...common };
  if (outcome.kind === "timeout")
    return { verdict: "timeout", ...common, counterexample, line: outcome.line };
  if (outcome.kind === "answer") {
    return { verdict: "wrong", ...common, counterexample: { ...counterexample, got: outcome.value } };
  }
  if (outcome.kind !== "crashed") throw new Error(outcome.kind);
  const crash = { message: outcome.message, line: outcome.line };
  return { verdict: "crashed", ...common, counterexample, crash };
}

// Runs the hunt: asks the core for a puzzle, has the runner run it, and keeps to the clock.

import { core, loadCore } from "../../core/wasm.js";
import { isOverflow } from "../harness/overflow.js";
import { CannotRun } from "../jobs/cannot-run.js";
import { reportOf } from "../report/report.js";
import { Clock, HASTY_MS } from "./clock.js";

/** @import { Outcome as HuntOutcome, HuntRequest } from "../../core/types.js" */
/** @import { Outcome, Problem } from "../harness/types.js" */
/** @import { HuntOptions, Report, Runner } from "../report/types.js" */
/** @typedef {Exclude<Outcome, { kind: "cannot-run" }>} Ended */

const LARGEST_INT = 2 ** 31 - 1;
/** Enough for a runner to end a run that is stuck as time runs out. */
const OVERTIME_MS = 1500;

/**
 * Fills in the card of the runner's solution, and shrinks a puzzle of the first row that fails.
 * @param {Runner} runner
 * @param {HuntOptions} [options]
 * @returns {Promise<Report>} also when cancelled. It throws `CannotRun` for code that can't be judged.
 */
export async function runHunt(runner, options = {}) {
  const { seed = 1, puzzleMs = 10_000, totalMs = 60_000, shrink = true, first, signal, onProgress } = options;
  await loadCore();
  const hunt = new (core().Hunt)(seed, first?.gameBoard, first?.table, shrink);
  const clock = new Clock(puzzleMs, totalMs, runner.slowdown ?? 1);
  /** @type {Ended[]} */
  const outcomes = [];
  let { onReport } = options;

  function report() {
    const summary = hunt.summary();
    const [opening] = outcomes;
    const isFloat = outcomes.some((each) => each.kind === "answer" && each.float);
    return reportOf(summary, (run) => outcomes[run], {
      ...{ seed, growth: [...clock.growth], limitMs: puzzleMs, runs: outcomes.length },
      remarks: [
        ...(runner.remarks ?? []),
        ...(summary.counterexample ? [] : clock.remarks()),
        ...(isFloat ? [{ code: /** @type {const} */ ("whole-float") }] : []),
      ],
      cause: clock.isTooSlow && (summary.counterexample?.table.length ?? 0) > 6 ? "slow" : undefined,
      mended: opening?.kind === "answer" && opening.value === first?.expected,
      cancelled: Boolean(signal?.aborted),
    });
  }

  try {
    for (let request = hunt.ask(); request && !signal?.aborted; request = hunt.ask()) {
      const { puzzle, ...progress } = request;
      onProgress?.({ ...progress, size: puzzle.table.length });
      // Code that has not yet given one answer may turn out to be unfinished, which gets no card.
      if (onReport && request.hasHeadline && !isNeverAnInteger(outcomes)) {
        onReport(report());
        onReport = undefined;
      }
      const outcome = await runInTime(runner, request, clock, outcomes.length === 0, signal);
      if (signal?.aborted) break;
      if (!outcome) {
        hunt.endPhase();
        continue;
      }
      outcomes.push(outcome);
      if (outcome.kind !== "timeout" && !isLate(outcome)) clock.note(request, outcome);
      if (isLate(outcome) && isOverflow(outcome)) clock.overflowMs ||= outcome.ms;
      const isForeseen = outcome.kind === "timeout" && clock.noteTimeout(request);
      hunt.record(isForeseen ? "too-slow" : forHunt(outcome, outcomes));
    }
    const whole = report();
    if (whole.outcome?.kind === "odd" && isNeverAnInteger(outcomes))
      throw refusal(runner, { ...whole.outcome, kind: "cannot-run", code: "not-an-integer" });
    return whole;
  } finally {
    hunt.free();
  }
}

/** No integer on some puzzles is a wrong answer. On all of them, it is the wrong type. @param {Ended[]} outcomes */
const isNeverAnInteger = (outcomes) =>
  outcomes.some(({ kind }) => kind === "odd") && !outcomes.some(({ kind }) => kind === "answer");

/**
 * Runs a puzzle, or gives `undefined` if the phase ran out of time before the puzzle did.
 * @param {Runner} runner
 * @param {HuntRequest} request
 * @param {Clock} clock
 * @param {boolean} isFirst
 * @param {AbortSignal} [signal]
 */
async function runInTime(runner, request, clock, isFirst, signal) {
  const { wanted, left } = clock.limits(request);
  if (left < 1 || signal?.aborted) return undefined;
  const stop = new AbortController();
  const abort = () => stop.abort();
  signal?.addEventListener("abort", abort);
  // A runner keeps to its limit, but may first have to start Python again.
  const overtime = isFirst ? undefined : setTimeout(abort, Math.min(clock.leftMs + OVERTIME_MS, LARGEST_INT));
  try {
    const timeoutMs = Math.min(wanted, Math.floor(left));
    const outcome = await runner.run({ puzzle: request.puzzle, timeoutMs }, stop.signal);
    if (outcome.kind === "cannot-run") throw refusal(runner, outcome);
    // Code that spends a whole hunt on its first puzzle has not passed anything.
    const hadItsTime = (left >= wanted || isFirst) && !stop.signal.aborted;
    return outcome.kind !== "timeout" || hadItsTime ? outcome : undefined;
  } catch (error) {
    if (stop.signal.aborted) return undefined;
    throw error;
  } finally {
    clearTimeout(overtime);
    signal?.removeEventListener("abort", abort);
  }
}

/** @param {Runner} runner @param {Problem} problem */
const refusal = (runner, problem) => runner.refusal?.(problem) ?? CannotRun.of(problem);

/**
 * It filled the memory or the stack, and took its time about it.
 * @param {Ended} outcome @returns {outcome is Ended & { kind: "crashed" }}
 */
function isLate(outcome) {
  if (outcome.kind !== "crashed" || outcome.ms <= HASTY_MS) return false;
  return isOverflow(outcome) || /memory|invalid array length/i.test(outcome.message);
}

/**
 * @param {Ended} outcome
 * @param {Ended[]} all A kind of crash is numbered by the first run that showed it.
 * @returns {HuntOutcome}
 */
function forHunt(outcome, all) {
  if (outcome.kind === "answer")
    return { answer: Math.max(-LARGEST_INT, Math.min(outcome.value, LARGEST_INT)) };
  if (outcome.kind !== "crashed") return outcome.kind === "odd" ? "no-integer" : "timeout";
  const nameOf = (/** @type {Ended} */ each) => each.kind === "crashed" && each.message.split(":")[0];
  const error = all.findIndex((each) => nameOf(each) === nameOf(outcome));
  return { crashed: { error, late: isLate(outcome) } };
}

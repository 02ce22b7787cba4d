// One press of Check: keeps each part of the check as it arrives, for the page to show.
// A check goes on, and its result stays, while the learner is in another view.

import { definePart } from "../../base/state/part.js";
import { PRESETS } from "../../base/state/presets.js";
import { recoverFrom } from "../../base/state/recovery.js";
import { getState, setState } from "../../base/state/state.js";
import { check } from "../../checker/check.js";
import { CannotRun } from "../../checker/jobs/cannot-run.js";
import { inSandbox } from "../sandbox/runner.js";

/** @import { Parts } from "../../checker/check.js" */
/** @import { Language } from "../../checker/harness/types.js" */
/** @import { ScriptRunner } from "../../checker/jobs/types.js" */
/** @import { Progress, Puzzle, Report } from "../../checker/report/types.js" */
/** @import { Startup } from "../sandbox/engines.js" */
/** @import { Found } from "../watch/Finding.jsx" */
/** @import { Run } from "../watch/Watch.jsx" */

/** @typedef {{ name: string, language: Language, source: string }} Code `name` is its editor's. */
/** @typedef {{ puzzleSeconds: number, totalSeconds: number }} Limits */
/**
 * @typedef {object} Finished
 * @property {string} source The code that was checked.
 * @property {Report} report
 */
/** @typedef {{ source: string, code: string, detail: string, line?: number, output: string }} Refused */
/**
 * @typedef {object} Check
 * @property {Startup | Progress} [progress] There while the hunt is under way.
 * @property {Finished | Refused} [result] While there is `progress`, it is the card so far.
 * @property {boolean} [isWatching] Whether a run is on show in place of the card.
 * @property {boolean} [busy] Whether the failing run or its finding is still to come.
 * @property {import("../../core/types.js").Observation} [observation]
 * @property {Run} [failingRun]
 * @property {Found} [finding]
 * @property {{ id: string, busy: boolean, run?: Run }} [chosen] Another puzzle that the learner is watching.
 */

/** Hundreds of puzzles pass in a second, and nobody can read that many updates. */
const PROGRESS_MS = 100;
/** @type {Limits} */
export const USUAL_LIMITS = { puzzleSeconds: 10, totalSeconds: 60 };

const checks = definePart("checks", /** @type {Record<string, Check>} */ ({}));
/** It outlasts a syntax error made while fixing the code. @type {Record<string, Puzzle | undefined>} */
const lastFailure = {};
/** The work under way for each editor: its check, and the recording of a chosen puzzle. @type {Map<string, AbortController>} */
const working = new Map();

/** @param {string} name @returns {Check} */
export const useCheck = (name) => checks.use()[name] ?? {};

/** @param {string} name */
export const cancelCheck = (name) => working.get(name)?.abort();

/** @param {string} name @param {boolean} isWatching */
export const setWatching = (name, isWatching) =>
  checks.set({ [name]: { ...checks.get()[name], isWatching } });

/**
 * Stops the work that `key` names, and starts anew. `show` does nothing once this work is itself replaced.
 * @param {string} name @param {string} [key]
 */
function begin(name, key = name) {
  working.get(key)?.abort();
  const controller = new AbortController();
  working.set(key, controller);
  /** @param {Check} change */
  const show = (change) =>
    working.get(key) === controller && checks.set({ [name]: { ...checks.get()[name], ...change } });
  return { signal: controller.signal, show };
}

/**
 * Shows a check's progress and its parts.
 * @param {Code} code @param {(change: Check) => void} show
 */
function follower({ name, source }, show) {
  const first = lastFailure[name];
  let shownAt = 0;
  /** @param {Startup | Progress} progress */
  function onProgress(progress) {
    const isSamePhase = progress.phase === checks.get()[name].progress?.phase;
    if (isSamePhase && performance.now() - shownAt < PROGRESS_MS) return;
    shownAt = performance.now();
    show({ progress });
  }
  /** @param {Report} report */
  function showReport(report) {
    const { counterexample, cause } = report;
    if (report.cancelled && report.cases === 0)
      return show({ progress: undefined, result: { source, ...refusal(new CannotRun("cancelled", "")) } });
    // A slow method shows itself by how its time grows, so its large puzzle must not go first.
    if (counterexample || report.mended) lastFailure[name] = cause === "slow" ? undefined : counterexample;

    show({ progress: undefined, result: { source, report }, busy: Boolean(counterexample) });
  }
  /** @param {Partial<Parts>} part */
  function onPart({ report, observation, run, findings }) {
    if (report) showReport(report);
    if (run) show({ failingRun: run });
    if (observation) show({ observation });
    if (findings) show({ finding: findings[0] });
  }
  const onReport = (/** @type {Report} */ report) => show({ result: { source, report } });
  return { first, onProgress, onReport, onPart };
}

/** @param {unknown} error @returns {Omit<Refused, "source">} */
function refusal(error) {
  if (error instanceof CannotRun)
    return { code: error.code, detail: error.message, line: error.line, output: error.output };
  // A trap's own text, such as "unreachable", would tell a learner nothing.
  return { code: "unexpected", detail: recoverFrom(error) ? "" : String(error), output: "" };
}

/** Another view may be showing what the code answered before it was changed. */
function forgetAnswer() {
  const { puzzle, step } = getState();
  if ("got" in puzzle) setState({ puzzle: { gameBoard: puzzle.gameBoard, table: puzzle.table }, step });
}

/** @param {Code} code @param {Limits} [limits] */
export async function checkCode(code, { puzzleSeconds, totalSeconds } = USUAL_LIMITS) {
  const { name, source } = code;
  const { signal, show } = begin(name);
  const chosen = begin(name, `${name} chosen`);
  forgetAnswer();
  checks.set({ [name]: { progress: { phase: "starting" } } });
  const limits = { puzzleMs: puzzleSeconds * 1000, totalMs: totalSeconds * 1000 };
  const options = { ...limits, ...follower(code, show), signal, onError: recoverFrom };
  try {
    if (!source.trim()) throw new CannotRun("no-code", "");
    await inSandbox(code, options, async (runner) => {
      const { report } = await check(runner, code, options);
      if (report.counterexample || signal.aborted) return;
      await watch("example1", chosen.show, runOn(runner, source, PRESETS.example1(), signal));
    });
  } catch (error) {
    const cause = signal.aborted ? new CannotRun("cancelled", "") : error;
    show({ progress: undefined, result: { source, ...refusal(cause) } });
  }
  show({ busy: false });
}

/** @param {ScriptRunner} runner @param {string} source @param {Puzzle} puzzle @param {AbortSignal} signal @returns {Promise<Run>} */
async function runOn(runner, source, puzzle, signal) {
  return { source, puzzle, recording: await runner.record({ puzzle }, signal) };
}

/** @param {string} id @param {(change: Check) => void} show @param {Promise<Run>} running */
async function watch(id, show, running) {
  show({ chosen: { id, busy: true } });
  show({ chosen: { id, busy: false, run: await running.catch(() => undefined) } });
}

/** Records checked code on another puzzle. With none, it goes back to the failing one. @param {Code} code @param {string} id @param {Puzzle} [puzzle] */
export async function watchPuzzle(code, id, puzzle) {
  const { signal, show } = begin(code.name, `${code.name} chosen`);
  if (!puzzle) return show({ chosen: undefined });
  const running = inSandbox(code, { signal }, (runner) => runOn(runner, code.source, puzzle, signal));
  await watch(id, show, running);
}

// One press of Check: hunts for a failing puzzle, records the code's run on it, and then looks for the line.
// Each part is shown as it arrives. A check goes on, and its result stays, while the learner is in another view.

import { definePart } from "../../base/state/part.js";
import { PRESETS } from "../../base/state/presets.js";
import { recoverFrom } from "../../base/state/recovery.js";
import { getState, setState } from "../../base/state/state.js";
import { diagnose } from "../../checker/diagnose/diagnose.js";
import { runHunt } from "../../checker/driver/driver.js";
import { record } from "../../checker/record/record.js";
import { CannotRun } from "../../checker/report/cannot-run.js";
import { loadCore } from "../../core/wasm.js";
import { SandboxRunner } from "../sandbox/runner.js";

/** @import { Language } from "../../checker/harness/types.js" */
/** @import { Progress, Puzzle, Report } from "../../checker/report/types.js" */
/** @import { Startup } from "../sandbox/runner.js" */
/** @import { Found } from "../watch/Finding.jsx" */
/** @import { Run } from "../watch/Watch.jsx" */

/** @typedef {{ name: string, language: Language, source: string }} Code `name` is its editor's. */
/** @typedef {{ puzzleSeconds: number, totalSeconds: number }} Limits */
/**
 * @typedef {object} Finished
 * @property {string} source The code that was checked.
 * @property {Report} report
 * @property {number} [line] Where it crashed, or was stopped.
 * @property {boolean} fixed Whether the puzzle that failed before now passed.
 */
/** @typedef {{ source: string, code: string, detail: string, line?: number, output: string }} Refused */
/**
 * @typedef {object} Check
 * @property {Startup | Progress} [progress] There while the hunt is under way.
 * @property {Finished | Refused} [result]
 * @property {boolean} [busy] Whether the failing run or its finding is still to come.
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

/** @typedef {ReturnType<typeof begin> & { runner: SandboxRunner }} Work */

/** @param {Code} code @param {Limits} limits @param {Work} work @returns {Promise<Finished>} */
async function hunt({ name, source }, { puzzleSeconds, totalSeconds }, { runner, signal, show }) {
  const first = lastFailure[name];
  let [fixed, shownAt] = [false, 0];
  /** @param {Startup | Progress} progress */
  function onProgress(progress) {
    if (first && progress.phase === "searching" && progress.batch !== "first") fixed = true;
    const isSamePhase = progress.phase === checks.get()[name].progress?.phase;
    if (isSamePhase && performance.now() - shownAt < PROGRESS_MS) return;
    shownAt = performance.now();
    show({ progress });
  }
  // The hunt would load the core too, but a slow download must not count against the code.
  await Promise.all([runner.start(signal, onProgress), loadCore()]);
  const limits = { puzzleMs: puzzleSeconds * 1000, totalMs: totalSeconds * 1000 };
  const report = await runHunt(runner, { ...limits, first, signal, onProgress });
  // A slow method shows itself by how its time grows, so its large puzzle must not go first.
  if (report.counterexample || fixed)
    lastFailure[name] = report.cause === "slow" ? undefined : report.counterexample;
  const { outcome } = report;
  return { source, report, line: outcome && "line" in outcome ? outcome.line : undefined, fixed };
}

/** @param {unknown} error @returns {Omit<Refused, "source">} */
function refusal(error) {
  if (error instanceof CannotRun)
    return { code: error.code, detail: error.message, line: error.line, output: error.output };
  // A trap's own text, such as "unreachable", would tell a learner nothing.
  return { code: "unexpected", detail: recoverFrom(error) ? "" : String(error), output: "" };
}

/** @param {Code} code @param {Puzzle} puzzle @param {Work} work @returns {Promise<Run>} */
async function runOn(code, puzzle, { runner, signal }) {
  return { source: code.source, puzzle, recording: await record(runner, code, puzzle, signal) };
}

/** @param {Code} code @param {Puzzle} puzzle @param {Work} work */
async function explain(code, puzzle, work) {
  const failingRun = await runOn(code, puzzle, work);
  work.show({ failingRun });
  const [finding] = await diagnose(
    work.runner,
    { ...failingRun, language: code.language },
    { signal: work.signal },
  );
  work.show({ finding });
}

/** Another view may be showing what the code answered before it was changed. */
function forgetAnswer() {
  const { puzzle, step } = getState();
  if ("got" in puzzle) setState({ puzzle: { gameBoard: puzzle.gameBoard, table: puzzle.table }, step });
}

/** @param {Code} code @param {Limits} [limits] */
export async function checkCode(code, limits = USUAL_LIMITS) {
  const { name, language, source } = code;
  const work = { ...begin(name), runner: new SandboxRunner(language, source) };
  const chosenWork = { ...work, show: begin(name, `${name} chosen`).show };
  forgetAnswer();
  checks.set({ [name]: { progress: { phase: "starting" } } });
  const result = await (source.trim()
    ? hunt(code, limits, work)
    : Promise.resolve({ source, code: "no-code", detail: "", output: "" })
  ).catch((error) => ({
    source,
    ...(work.signal.aborted ? { code: "cancelled", detail: "", output: "" } : refusal(error)),
  }));
  // A slow method has no faulty line to find, and a run too long to watch.
  const report =
    "report" in result && !work.signal.aborted && result.report.cause !== "slow" ? result.report : undefined;
  work.show({ progress: undefined, result, busy: Boolean(report?.counterexample) });
  // The verdict stands whatever becomes of the recording.
  if (report?.counterexample) await explain(code, report.counterexample, work).catch(recoverFrom);
  else if (report) await choose(code, "example1", PRESETS.example1(), chosenWork);
  work.show({ busy: false });
  work.runner.close();
}

/** @param {Code} code @param {string} id @param {Puzzle} puzzle @param {Work} work @param {Promise<unknown>} [started] */
async function choose(code, id, puzzle, work, started = Promise.resolve()) {
  work.show({ chosen: { id, busy: true } });
  const run = await started.then(() => runOn(code, puzzle, work)).catch(() => undefined);
  work.show({ chosen: { id, busy: false, run } });
}

/** Records checked code on another puzzle. With none, it goes back to the failing one. @param {Code} code @param {string} id @param {Puzzle} [puzzle] */
export async function watchPuzzle(code, id, puzzle) {
  const { signal, show } = begin(code.name, `${code.name} chosen`);
  if (!puzzle) return show({ chosen: undefined });
  const runner = new SandboxRunner(code.language, code.source);
  await choose(
    code,
    id,
    puzzle,
    { runner, signal, show },
    runner.start(signal, () => {}),
  );
  runner.close();
}

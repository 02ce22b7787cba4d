// Finds the faulty line, for the page and the command alike. The core decides, and this carries out its requests.

import { core, loadCore } from "../../core/wasm.js";
import { isOverflow } from "../harness/overflow.js";
import { prepare } from "../harness/prepare.js";
import { CannotRun } from "../jobs/cannot-run.js";
import { agreeAt, changesOf, patched } from "./fix.js";
import { seenIn } from "./seen.js";

/** @import { Blame, Ground, LearnersFunction, Observation, Remedy, Stage } from "../../core/types.js" */
/** @import { Language } from "../harness/types.js" */
/** @import { ScriptRunner } from "../jobs/types.js" */
/** @import { Recording } from "../record/types.js" */
/** @import { Report } from "../report/types.js" */
/** @import { ChangedLine } from "./fix.js" */

/**
 * @typedef {object} Fix
 * @property {Remedy} remedy
 * @property {ChangedLine[]} lines
 * @property {string} source All the code, with this fix.
 * @property {boolean} whole With it the code passed the whole hunt.
 */
/**
 * @typedef {object} Finding
 * @property {number} line
 * @property {Stage} stage
 * @property {Ground} ground
 * @property {LearnersFunction} [function] The function that holds the line, if its job is known.
 * @property {Fix} [fix]
 */
/**
 * @typedef {object} Failure
 * @property {Language} language
 * @property {string} source
 * @property {Report} report
 * @property {Recording} recording The code's run on the counterexample.
 * @property {Observation} observation
 */
/** @typedef {{ hunt: (source: string) => Promise<Report>, signal?: AbortSignal }} Options `hunt` is the check's own, on other code. */

/** Work ends a trial long before this. It is for what work can't count, such as one line that fills the memory. */
const STUCK_MS = 6000;

/** Lets a press of Cancel, or Ctrl-C, be heard between two calls of the core. */
const pause = () => new Promise((resolve) => setTimeout(resolve));

/**
 * Runs the whole hunt, and the puzzle on screen, on edited code.
 * @param {ScriptRunner} runner @param {string} source @param {Report} report @param {Options} options
 * @returns {Promise<[marks: Report["marks"], passedAll: boolean, mendsShown: boolean]>}
 */
async function prove(runner, source, { counterexample: puzzle, limitMs }, { hunt, signal }) {
  const outcome = puzzle && (await runner.run({ puzzle, source, timeoutMs: limitMs }, signal));
  if (outcome?.kind !== "answer" || outcome.value !== puzzle?.expected) return [[], false, false];
  try {
    const { marks, verdict, remarks } = await hunt(source);
    const isCut = remarks.some(({ code }) => code === "unreached" || code === "no-full-size");
    return [marks, verdict === "passed" && !isCut, true];
  } catch (error) {
    if (error instanceof CannotRun) return [[], false, false];
    throw error;
  }
}

/** The line that copies another shape's cell into a box, if any does. @param {ScriptRunner} runner @param {AbortSignal} [signal] */
async function findStranger(runner, signal) {
  const recording = await runner.record({ puzzle: core().boxesPuzzle() }, signal);
  signal?.throwIfAborted();
  return core().strangerLine(recording);
}

/** @param {Blame} blame @param {string} source @param {LearnersFunction[]} functions @returns {Finding} */
function findingOf({ function: holder = -1, doubted: _, fix, ...place }, source, functions) {
  return {
    ...place,
    function: functions[holder],
    fix: fix && {
      remedy: fix.remedy,
      lines: changesOf(source, fix.patch),
      source: patched(source, fix.patch),
      whole: fix.whole,
    },
  };
}

/**
 * @param {ScriptRunner} runner
 * @param {Failure} failure
 * @param {Options} options
 * @returns {Promise<{ findings: Finding[], functions: LearnersFunction[] }>} One finding, or none when unsure, and the
 *   functions whose rulings it does not contradict. It throws when cancelled.
 */
export async function repair(runner, { language, report, recording, observation, ...failure }, options) {
  const [{ signal }, { functions, missing }] = [options, observation];
  const source = failure.source.replace(/\r\n?/g, "\n");
  // Edits are made in the text that runs. It has the same lines, but for imports and leftover tests.
  const script = language === "python" ? source : prepare(source).script;
  const [nodes] = await Promise.all([runner.parse(script, signal), loadCore()]);
  const { comparingLine, ...seen } = seenIn(recording);
  const program = { source: script, isPython: language === "python", nodes, functions, ...seen };
  const { counterexample: shown, seed = 1, marks } = report;
  const hangs = report.verdict === "timeout" || isOverflow(report.outcome);
  const suite = core().repairSuite(shown?.gameBoard, shown?.table, seed, marks, hangs);
  if (!suite) return { findings: [], functions };
  await pause();
  const search = new (core().Repair)(suite, program);
  try {
    await pause();
    for (let request = search.ask(); request; request = search.ask()) {
      if (request.kind === "try" && request.trial.patches?.length === 0) {
        search.tried([], false);
        await pause();
      } else if (request.kind === "try") {
        const timeoutMs = STUCK_MS * (runner.slowdown ?? 1);
        const { outcome, results } = await runner.try({ ...request.trial, timeoutMs }, signal);
        search.tried(results, outcome.kind !== "answer");
      } else if (agreeAt(source, script, request.patch)) {
        search.hunted(...(await prove(runner, patched(source, request.patch), report, options)));
      } else {
        search.hunted([], false, false);
      }
      signal?.throwIfAborted();
    }
    const maySpoilBoxes = report.card.first === "neighbours" && search.blame()?.ground !== "edit";
    const strangerLine = maySpoilBoxes ? await findStranger(runner, signal) : undefined;
    const blame = search.blame(missing === "turn" ? comparingLine : undefined, strangerLine);
    return {
      findings: blame ? [findingOf(blame, source, functions)] : [],
      functions: functions.filter((_, place) => !blame?.doubted.includes(place)),
    };
  } finally {
    search.free();
  }
}

// A check, the same in the page and the command: hunt for a failing puzzle, observe the code's functions,
// and look for the line.

import { runHunt } from "./hunt/hunt.js";
import { CannotRun } from "./jobs/cannot-run.js";
import { observe } from "./observe/observe.js";
import { repair } from "./repair/repair.js";

/** @import { Observation } from "../core/types.js" */
/** @import { Language, Outcome, Puzzle } from "./harness/types.js" */
/** @import { Runner, ScriptRunner } from "./jobs/types.js" */
/** @import { Recording } from "./record/types.js" */
/** @import { Finding } from "./repair/repair.js" */
/** @import { HuntOptions, Report } from "./report/types.js" */

/** @typedef {{ source: string, puzzle: Puzzle, recording: Recording }} Run */
/**
 * What a check comes to. The parts arrive in this order, and each stands whatever becomes of the later ones.
 * @typedef {object} Parts
 * @property {Report} report
 * @property {Run} [run] The code's run on the failing puzzle.
 * @property {Observation} [observation] What the code's functions do. It waits for the search, since a fix may
 *   contradict a ruling. Code that returns no integer has only this part.
 * @property {Finding[]} findings
 */
/** @typedef {HuntOptions & { onPart?: (part: Partial<Parts>) => void, onError?: (error: unknown) => void }} Options */

/** Past either size, the code gets its verdict and no more. Real solutions have 30 to 200 lines. */
export const LARGEST_EXAMINED = { lines: 1000, characters: 60_000 };
/** Time enough to reach whatever a confined run is refused. */
const CONFINED_MS = 400;

/** @param {string} source */
const isExamined = (source) =>
  source.length <= LARGEST_EXAMINED.characters && source.split("\n").length <= LARGEST_EXAMINED.lines;

/** @param {Runner} runner @returns {runner is ScriptRunner} */
const canLookInside = (runner) => "record" in runner;

/** @param {Outcome} [outcome] */
const errorOf = (outcome) =>
  outcome?.kind === "crashed" ? outcome.message : outcome?.kind === "cannot-run" && outcome.detail;

/**
 * Edited copies run confined. Code that breaks when it is confined would be blamed for that, so it gets no search.
 * @param {ScriptRunner} runner @param {Run} run @param {Outcome | undefined} own @param {AbortSignal} [signal]
 */
async function runsConfined(runner, { source, puzzle }, own, signal) {
  const error = errorOf(await runner.run({ puzzle, source, timeoutMs: CONFINED_MS }, signal));
  return !error || error === errorOf(own);
}

/** The alarm lands anywhere inside an endless loop, so the record says which loop it is. @param {Report} report @param {number} line */
function markEndlessLoop({ outcome, outcomes }, line) {
  for (const each of [outcome, ...Object.values(outcomes)]) if (each?.kind === "timeout") each.line = line;
}

/**
 * @param {ScriptRunner} runner @param {{ language: Language, source: string }} code @param {Report} report
 * @param {(part: Partial<Parts>) => void} give @param {HuntOptions} options
 */
async function examine(runner, { language, source }, report, give, { seed, puzzleMs, totalMs, signal }) {
  // A slow method has no faulty line to find, and a run too long to watch.
  const puzzle = report.cause === "slow" ? undefined : report.counterexample;
  const hangs = puzzle && report.verdict === "timeout";
  const { observation, recording } = await observe(runner, { puzzle, hangs }, signal);
  if (hangs && observation.endlessLine) markEndlessLoop(report, observation.endlessLine);
  const run = puzzle && recording && { source, puzzle, recording };
  if (!run) return give({ observation });
  give({ run });
  if (!(await runsConfined(runner, run, report.outcome, signal))) {
    report.remarks.push({ code: "no-search", why: "unconfined" });
    return give({ observation, findings: [] });
  }
  /** A fix has to pass the same puzzles. @param {string} source */
  const hunt = (source) =>
    runHunt(
      { run: (job, signal) => runner.run({ ...job, source }, signal), slowdown: runner.slowdown },
      { seed, puzzleMs, totalMs, signal, shrink: false },
    );
  const failure = { language, source, report, recording: run.recording, observation };
  const { findings, functions } = await repair(runner, failure, { hunt, signal }).catch((error) => {
    give({ observation });
    throw error;
  });
  give({ observation: { ...observation, functions }, findings });
}

/**
 * Hands each part to `onPart` as it arrives. It throws `CannotRun` for code that can't be judged.
 * @param {Runner} runner
 * @param {{ language: string, source: string }} code
 * @param {Options} [options]
 * @returns {Promise<Parts>} All that had arrived, also when cancelled.
 */
export async function check(runner, { language, source }, { onPart, onError, ...options } = {}) {
  const { signal } = options;
  const isSeen = canLookInside(runner) && isExamined(source);
  const quietly = (/** @type {unknown} */ error) => signal?.aborted || onError?.(error);
  const report = await runHunt(runner, options).catch(async (error) => {
    // Unfinished code often returns nothing, and its functions may be right all the same.
    if (isSeen && error instanceof CannotRun && error.code === "not-an-integer")
      await observe(runner, {}, signal).then(({ observation }) => onPart?.({ observation }), quietly);
    throw error;
  });
  if (canLookInside(runner) && !isSeen && report.counterexample)
    report.remarks.push({ code: "no-search", why: "size" });
  /** @type {Parts} */
  const parts = { report, findings: [] };
  /** @param {Partial<Parts>} part */
  function give(part) {
    Object.assign(parts, part);
    onPart?.(part);
  }
  give({ report });
  if (signal?.aborted || !isSeen) return parts;
  const code = { language: /** @type {Language} */ (language), source };
  await examine(runner, code, report, give, options).catch(quietly);
  return parts;
}

// One press of Check: starts the sandbox, hunts, and leaves the result in the store.

import { recoverFrom } from "../../base/state/recovery.js";
import { check } from "../../checker/driver/check.js";
import { CannotRun } from "../../checker/report/cannot-run.js";
import { loadCore } from "../../core/wasm.js";
import { SandboxRunner } from "../../workbench/sandbox/runner.js";
import { getStore, setStore } from "./store.js";

/** @import { Progress, Puzzle } from "../../checker/report/types.js" */
/** @import { Language } from "./language.js" */
/** @import { Startup } from "../../workbench/sandbox/runner.js" */
/** @import { Finished, Refused } from "./store.js" */

/** Hundreds of puzzles pass in a second, and nobody can read that many updates. */
const PROGRESS_MS = 100;
/** Enough for the sandbox to end a run that is stuck as time runs out. */
const OVERTIME_MS = 1500;

/** It outlasts a syntax error made while fixing the code. @type {Partial<Record<Language, Puzzle>>} */
const lastFailure = {};
/** @type {AbortController | undefined} */
let current;

/** @param {Language} language */
function progressReporter(language) {
  let shownAt = 0;
  return (/** @type {Startup | Progress} */ progress) => {
    const samePhase = progress.phase === getStore().running?.progress.phase;
    if (samePhase && performance.now() - shownAt < PROGRESS_MS) return;
    shownAt = performance.now();
    setStore({ running: { language, progress } });
  };
}

/**
 * @param {Language} language
 * @param {SandboxRunner} runner
 * @param {AbortSignal} signal
 * @returns {Promise<Omit<Finished, "source">>}
 */
async function hunt(language, runner, signal) {
  const { puzzleSeconds, totalSeconds } = getStore().draft;
  const show = progressReporter(language);
  const first = lastFailure[language];
  let fixed = false;
  await runner.start(signal, show);
  // The hunt would load it too, but a slow download must not count against the code.
  await loadCore();
  // The hunt keeps its own clock, but can't know how long a restart of Python will take.
  const overtime = AbortSignal.timeout(totalSeconds * 1000 + OVERTIME_MS);
  const found = await check(runner, {
    puzzleMs: puzzleSeconds * 1000,
    totalMs: totalSeconds * 1000,
    first,
    signal: AbortSignal.any([signal, overtime]),
    onProgress(progress) {
      if (first && progress.phase === "searching" && progress.stage !== "first") fixed = true;
      show(progress);
    },
  });
  const report = { ...found, cancelled: signal.aborted };
  const failure = report.counterexample;
  if (failure || fixed) lastFailure[language] = failure;
  const line = report.line ?? report.crash?.line;
  return {
    report,
    line,
    skipped: runner.remarks.flatMap((each) => ("lines" in each ? each.lines : [])),
    fixed,
  };
}

/**
 * @param {unknown} error
 * @returns {Pick<Refused, "code" | "detail" | "line">}
 */
function refusal(error) {
  if (error instanceof CannotRun) return { code: error.code, detail: error.message, line: error.line };
  // A trap's own text, such as "unreachable", would tell a learner nothing.
  return { code: "unexpected", detail: recoverFrom(error) ? "" : String(error) };
}

/** @param {Language} language */
export async function checkCode(language) {
  if (current) return;
  const source = getStore().draft[language].text;
  /** @param {Finished | Refused} result */
  const finish = (result) =>
    setStore({ running: null, results: { ...getStore().results, [language]: result } });
  if (!source.trim()) return finish({ source, code: "no-code", detail: "", output: "" });

  current = new AbortController();
  const { signal } = current;
  const runner = new SandboxRunner(language, source);
  setStore({ running: { language, progress: { phase: "starting" } } });
  try {
    finish({ source, ...(await hunt(language, runner, signal)) });
  } catch (error) {
    const why = signal.aborted ? { code: "cancelled", detail: "" } : refusal(error);
    finish({ source, ...why, output: error instanceof CannotRun ? error.output : "" });
  } finally {
    current = undefined;
    runner.close();
  }
}

export function cancelCheck() {
  current?.abort();
}

// Runs edits of a learner's JavaScript by the hundred. trial.py is its twin.
// It runs inside the sandbox, as a recorder, and so imports nothing.

/** @import { Case, Trial } from "../../core/types.js" */
/** @typedef {(tick: () => void) => (board: unknown, table: unknown) => unknown} Program */

const SURVEY_MS = 1000;
const ENDLESS = Symbol("endless");

/** Whether the answer is right, and the ticks that it took. @param {Program} program @param {Case} puzzle @param {(grid: number[][]) => unknown} copy */
function runCase(program, { gameBoard, table, expected, fuel }, copy) {
  let used = 0;
  const tick = () => {
    if (++used >= fuel) throw ENDLESS;
  };
  try {
    return { isRight: program(tick)(copy(gameBoard), copy(table)) === expected, used };
  } catch {
    return { isRight: false, used };
  }
}

/** The results on all the cases, or none as soon as the edit is given up. @param {Program} program @param {Trial} trial @param {(grid: number[][]) => unknown} copy */
function tryOut(program, { cases, lead, tolerance, survey }, copy) {
  const results = { passed: /** @type {boolean[]} */ ([]), ticks: /** @type {number[]} */ ([]) };
  const end = Date.now() + SURVEY_MS;
  let broken = 0;
  for (const puzzle of cases) {
    const { isRight, used } = runCase(program, puzzle, copy);
    results.passed.push(isRight);
    results.ticks.push(used);
    if (puzzle.passed && !isRight) broken += 1;
    if (survey && Date.now() > end) break;
    if (broken > tolerance || (results.passed.length === lead && !results.passed.includes(true))) return;
  }
  return results;
}

/**
 * @param {Trial & { mark: string }} trial `mark` stands before the body of each loop.
 * @param {(names: object) => unknown} run @param {(part: object) => void} emit
 */
export function record(trial, run, emit) {
  const lines = trial.source.split("\n");
  const edited = trial.edits.map(({ from, to, text }) =>
    lines.toSpliced(from - 1, to - from + 1, text).join("\n"),
  );

  /** @param {(text: string) => any} evaluate In the learner's own realm and scope. */
  function tryAll(evaluate) {
    const copy = evaluate("(grid) => Array.from(grid, (row) => Array.from(row))");
    for (const [index, source] of (trial.survey ? [trial.source] : edited).entries()) {
      const body = source.replaceAll(trial.mark, () => "if ($$tick()); else ");
      let program;
      try {
        program = evaluate(
          `($$tick) => {${body}\n;return typeof solution === "function" ? solution : exports.solution ?? module.exports}`,
        );
      } catch {
        continue;
      }
      const results = tryOut(program, trial, copy);
      if (results) emit({ index, ...results });
    }
    return 0;
  }
  run({ $$tryAll: tryAll });
}

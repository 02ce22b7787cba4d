// Runs edits of a learner's JavaScript by the hundred. trial.py is its twin.
// It runs inside the sandbox, as a recorder, and so imports nothing.

/** @import { Case } from "../../core/types.js" */
/** @typedef {import("../../core/types.js").Trial & { mark: string, surveyMs: number }} Trial `mark` stands before each loop's body. */
/** @typedef {(tick: () => void) => (board: unknown, table: unknown) => unknown} Program */

/** Ticks alone would let a set grow for minutes, so a case also gets this long, and a little for each tick. */
const CASE_MS = 300;
const ENDLESS = Symbol("endless");

/** Whether the answer is right, and the ticks that it took. @param {Program} program @param {Case} puzzle @param {(grid: number[][]) => unknown} copy */
function runCase(program, { gameBoard, table, expected, fuel }, copy) {
  let used = 0;
  const end = Date.now() + CASE_MS + fuel / 100;
  const tick = () => {
    if (++used % 64 === 0 && Date.now() > end) used = fuel;
    if (used >= fuel) throw ENDLESS;
  };
  try {
    return { isRight: program(tick)(copy(gameBoard), copy(table)) === expected, used };
  } catch {
    return { isRight: false, used };
  }
}

/** The results on all the cases, or none as soon as the edit is given up. @param {Program} program @param {Trial} trial @param {(grid: number[][]) => unknown} copy */
function tryOut(program, { cases, lead, tolerance, survey, surveyMs }, copy) {
  const results = { passed: /** @type {boolean[]} */ ([]), ticks: /** @type {number[]} */ ([]) };
  const end = Date.now() + surveyMs;
  let broken = 0;
  for (const puzzle of cases) {
    const { isRight, used } = runCase(program, puzzle, copy);
    results.passed.push(isRight);
    results.ticks.push(used);
    if (puzzle.passed && !isRight) broken += 1;
    const mendsNone = results.passed.length === lead && !results.passed.includes(true);
    if (survey && Date.now() > end) break;
    if (!survey && (used >= puzzle.fuel || broken > tolerance || mendsNone)) return;
  }
  return results;
}

/**
 * @param {Trial} trial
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

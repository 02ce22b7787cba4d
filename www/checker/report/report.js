// Makes a report of the core's summary, for a hunt and for the kit alike.

/** @import { Summary } from "../../core/types.js" */
/** @import { Outcome } from "../harness/types.js" */
/** @import { Report, Row, Sample } from "./types.js" */

const VERDICTS = /** @type {const} */ ({
  answer: "wrong",
  odd: "wrong",
  crashed: "crashed",
  timeout: "timeout",
});
/** No method is slow on a puzzle this small, the size of the largest that asks for one thing. */
const TINY = 13;

/** @param {Row} row @returns {Sample[]} */
export function samplesOf({ picture }) {
  if (picture.kind === "shapes") return [...picture.failures, ...picture.passes];
  return picture.kind === "poses" ? picture.samples : picture.groups.map(({ sample }) => sample);
}

/**
 * @param {Summary} summary
 * @param {(run: number) => Outcome | undefined} outcomeOf How one of the summary's runs ended, with its message and prints.
 * @param {Partial<Report>} [rest] What only the caller knows, such as the times.
 * @returns {Report}
 */
export function reportOf({ card, cases, marks, remarks, counterexample, run }, outcomeOf, rest = {}) {
  /** @type {Report["outcomes"]} */
  const outcomes = {};
  const samples = card.rows.flatMap((row) => [...samplesOf(row), ...(row.example ? [row.example] : [])]);
  for (const shown of [...samples, ...(counterexample ? [{ puzzle: counterexample, run }] : [])]) {
    const outcome = outcomeOf(shown.run);
    outcomes[shown.run] = outcome;
    // The core holds an answer in 32 bits.
    if (outcome?.kind === "answer") shown.puzzle.got = outcome.value;
  }
  /** @type {Report} */
  const report = {
    ...{ verdict: "passed", cases, card, marks, outcomes, suspects: card.suspects },
    ...{ growth: [], limitMs: 10_000, runs: cases, cancelled: false, ...rest },
    remarks: [...(rest.remarks ?? []), ...remarks],
  };
  if (!counterexample) return report;
  const outcome = outcomeOf(run);
  const verdict = !outcome || outcome.kind === "cannot-run" ? "wrong" : VERDICTS[outcome.kind];
  const cause = rest.cause ?? (counterexample.table.length <= TINY ? "endless" : "unknown");
  return { ...report, verdict, counterexample, outcome, cause: verdict === "timeout" ? cause : undefined };
}

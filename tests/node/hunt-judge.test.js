// The cases for the judge's own page, and what a learner's answers to them say.

import assert from "node:assert/strict";
import { test } from "node:test";
import { diagnoseAnswers, judgeCases } from "../../www/checker/driver/judge.js";
import { loadCore } from "../../www/core/wasm.js";
import { compile, FAULTY, MISTAKEN, source } from "./hunt/solutions.js";
import { cases, oracle, withinJudgeLimits } from "./oracle.js";

await loadCore();

/** As on the judge's page, a case that crashes has no answer. */
function answered(code, puzzles = judgeCases()) {
  return puzzles.map((puzzle) => {
    try {
      return { ...puzzle, got: compile(code)(puzzle) };
    } catch {
      return puzzle;
    }
  });
}

const flip = MISTAKEN.find(([id]) => id === "flip")[2];

test("the cases are few, within the limits, and rightly answered", () => {
  assert.ok(judgeCases().length <= 7);
  for (const puzzle of judgeCases()) {
    assert.ok(withinJudgeLimits(puzzle));
    assert.equal(puzzle.expected, oracle(puzzle.gameBoard, puzzle.table));
  }
});

test("a right solution has no failure and no suspect", () => {
  const { failures, suspects, missing } = diagnoseAnswers(answered(source("walks")));
  assert.deepEqual([failures, suspects, missing], [[], [], []]);
});

test("each mistake is exposed, and is the only suspect", () => {
  for (const [id, , code] of MISTAKEN) assert.deepEqual(diagnoseAnswers(answered(code)).suspects, [id]);
});

test("other faults that can show at 3×3 are exposed, and have no suspect", () => {
  for (const [name, side, code] of FAULTY) {
    const { failures, missing, suspects } = diagnoseAnswers(answered(code));
    assert.deepEqual(suspects, [], name);
    if (side === 3) assert.ok(failures.length + missing.length > 0, name);
  }
});

test("cases may be extra, missing, repeated and in any order", () => {
  const outside = { gameBoard: [[0]], table: [[1]], got: 0 };
  const given = [outside, ...answered(flip, [...cases("official"), ...judgeCases().slice(0, -1).reverse()])];
  const { failures, missing, outside: left, suspects } = diagnoseAnswers([...given, given[2]]);
  assert.deepEqual([suspects, missing, left], [["flip"], [judgeCases().length - 1], [0]]);
  assert.deepEqual([failures[0].index, failures[0].expected, failures[0].got], [2, 0, 4]);
  assert.deepEqual(
    failures[0].facts.map(({ kind }) => kind),
    ["mirror-only", "over"],
  );
  assert.ok(failures[1].table.length > 3);
});

test("too few answers show the failure, but name no suspect", () => {
  const { failures, suspects } = diagnoseAnswers(answered(flip, cases("official")));
  assert.deepEqual([failures.length, suspects], [1, []]);
  assert.equal(diagnoseAnswers([]).answered, 0);
});

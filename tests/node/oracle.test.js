import assert from "node:assert/strict";
import { test } from "node:test";
import { cases, oracle, randomPuzzle, withinJudgeLimits } from "./oracle.js";

test("the oracle gives every known answer, and knows the judge's limits", () => {
  for (const puzzle of ["official", "published", "mistakes"].flatMap(cases)) {
    assert.equal(oracle(puzzle.gameBoard, puzzle.table), puzzle.answer, puzzle.name);
    assert.equal(withinJudgeLimits(puzzle), puzzle.withinJudgeLimits, puzzle.name);
  }
});

test("random puzzles are repeatable, within the judge's limits, and mostly have pieces that fit", () => {
  const puzzles = Array.from({ length: 200 }, (_, seed) => randomPuzzle(seed));
  assert.deepEqual(randomPuzzle(7), puzzles[7]);
  assert.ok(puzzles.every(withinJudgeLimits));
  assert.ok(puzzles.filter(({ gameBoard, table }) => oracle(gameBoard, table) > 0).length > 150);
});

import assert from "node:assert/strict";
import { test } from "node:test";
import { Trace } from "../../www/core/trace.js";
import { loadCore } from "../../www/core/wasm.js";
import { EXAMPLES } from "../../www/features/mistakes/examples.js";
import { LANGUAGES, toSource } from "../../www/listings/splice.js";
import { answers, mistakenListing } from "./listings.js";
import { cases, groups, oracle, randomPuzzle, withinJudgeLimits } from "./oracle.js";
import { needs } from "./toolchains.js";

await loadCore();

function run({ gameBoard, table }, mistake) {
  const trace = new Trace(gameBoard, table, { mistake });
  trace.free();
  return trace;
}

const invert = (grid) => grid.map((row) => row.map((cell) => 1 - cell));
const cellCount = (grid) => grid.flat().filter(Boolean).length;

/** Every `size`×`size` table of exactly `count` cells. */
function* tables(size, count, from = 0, chosen = []) {
  if (count === 0) {
    const line = [...Array(size).keys()];
    yield line.map((r) => line.map((c) => Number(chosen.includes(r * size + c))));
  }
  for (let at = from; count > 0 && at < size * size; at++)
    yield* tables(size, count - 1, at + 1, [...chosen, at]);
}

const SMALL_TABLES = Array.from({ length: 10 }, (_, count) =>
  [...tables(3, count)].filter((table) => groups(table, 1).every((shape) => shape.length <= 6)),
);

/** Every 3×3 puzzle within the judge's limits with fewer than `limit` cells in its shapes. */
function* smallPuzzles(limit) {
  for (let holes = 1; holes <= 9; holes++) {
    const pieces = SMALL_TABLES.slice(1, Math.max(1, limit - holes)).flat();
    for (const gameBoard of SMALL_TABLES[holes].map(invert)) {
      for (const table of pieces) yield { gameBoard, table };
    }
  }
}

const rightAnswers = new Map();
const isExposed = (puzzle, mistake) => {
  const key = `${puzzle.gameBoard}/${puzzle.table}`;
  if (!rightAnswers.has(key)) rightAnswers.set(key, oracle(puzzle.gameBoard, puzzle.table));
  return run(puzzle, mistake).answer !== rightAnswers.get(key);
};

test("the gallery has all twelve mistakes, led by direction-path", () => {
  assert.deepEqual(
    Object.keys(EXAMPLES),
    cases("mistakes").map(({ name }) => name),
  );
});

const puzzles = [
  ...["official", "published", "mistakes"].flatMap(cases),
  ...Object.values(EXAMPLES),
  ...Array.from({ length: 300 }, (_, seed) => randomPuzzle(seed)),
  ...Array.from({ length: 12 }, (_, seed) => randomPuzzle(seed, 20 + seed)),
];
const expected = puzzles.map(({ gameBoard, table }) => oracle(gameBoard, table));

for (const [mistake, example] of Object.entries(EXAMPLES)) {
  for (const language of Object.keys(LANGUAGES)) {
    test(
      `${mistake}: the ${language} diff and the core give the same answers, right and wrong`,
      needs(language),
      () => {
        const given = answers(language, toSource(mistakenListing(run(example, mistake), language)), puzzles);
        assert.deepEqual(
          given,
          puzzles.map((puzzle) => run(puzzle, mistake).answer),
        );
        const wrong = given.filter((answer, i) => answer !== expected[i]).length;
        assert.ok(wrong >= 5 && wrong <= puzzles.length - 5, `${wrong} of ${puzzles.length} are wrong`);
      },
    );
  }

  test(`${mistake}: its example exposes it, and the two runs part`, () => {
    assert.ok(withinJudgeLimits(example) && isExposed(example, mistake));
    const wrong = new Trace(example.gameBoard, example.table, { mistake });
    const right = new Trace(example.gameBoard, example.table, { strategy: wrong.strategy });
    assert.equal(right.parting(wrong)?.length, 2);
    for (const trace of [right, wrong]) trace.free();
  });

  if (example.table.length > 3) continue;
  test(`${mistake}: no 3×3 puzzle with fewer cells exposes it`, () => {
    let tried = 0;
    for (const puzzle of smallPuzzles(cellCount(invert(example.gameBoard)) + cellCount(example.table))) {
      if (isExposed(puzzle, mistake)) assert.fail(JSON.stringify(puzzle));
      tried++;
    }
    assert.ok(tried >= 81);
  });
}

test("joined-key: no smaller grid has two cells with one key, and three cells are too few", () => {
  const { gameBoard, table } = EXAMPLES["joined-key"];
  assert.deepEqual([table.length, cellCount(invert(gameBoard)) + cellCount(table)], [12, 4]);
  const keys = Array.from({ length: 11 * 11 }, (_, at) => `${Math.floor(at / 11)}${at % 11}`);
  assert.equal(new Set(keys).size, 11 * 11);

  // One grid has a single cell, which has nothing to collide with, wherever it is.
  const [single] = tables(12, 1);
  for (const pair of tables(12, 2)) {
    for (const [holes, table] of [
      [single, pair],
      [pair, single],
    ]) {
      const gameBoard = invert(holes);
      assert.equal(run({ gameBoard, table }, "joined-key").answer, oracle(gameBoard, table));
    }
  }
});

// `solve` packs grids in JavaScript. It must agree with the core's own reading, errors included.

import assert from "node:assert/strict";
import { before, test } from "node:test";
import { PRESETS } from "../../www/base/state/presets.js";
import { solve } from "../../www/core/packed.js";
import { core, loadCore, restartCore } from "../../www/core/wasm.js";
import { cases, oracle, randomPuzzle, seededRandom } from "./oracle.js";

before(loadCore);

const filled = (rows, cols, value) => Array.from({ length: rows }, () => Array(cols).fill(value));
const inverse = (grid) => grid.map((row) => row.map((cell) => 1 - cell));
const turned = (grid) => grid[0].map((_, col) => grid.map((row) => row[col]).reverse());
const frozen = (grid) => Object.freeze(grid.map((row) => Object.freeze([...row])));

function noise(random, rows, cols) {
  const percent = 10 + random(50);
  return filled(rows, cols, 0).map((row) => row.map(() => Number(random(100) < percent)));
}

function thrownBy(call) {
  try {
    call();
  } catch (error) {
    return { ...error, message: error.message };
  }
  assert.fail("nothing was thrown");
}

test("the official and published cases", () => {
  for (const { gameBoard, table } of [...cases("official"), ...cases("published"), ...cases("mistakes")]) {
    assert.equal(solve(gameBoard, table), oracle(gameBoard, table));
  }
});

test("puzzles within the judge's limits, frozen so that any change would throw", () => {
  for (let seed = 0; seed < 200; seed++) {
    const { gameBoard, table } = randomPuzzle(seed);
    assert.equal(solve(frozen(gameBoard), frozen(table)), oracle(gameBoard, table), `seed ${seed}`);
  }
});

test("rectangles with large shapes, at each width where a word or a band ends", () => {
  const random = seededRandom(84021);
  for (const cols of [1, 2, 31, 32, 33, 47, 48, 49, 50, 51, 63, 64, 65, 96, 97, 480, 481, 499, 500]) {
    const pieces = noise(random, 1 + random(7), cols);
    const gameBoard = inverse(pieces);
    for (const table of [turned(pieces), pieces.toReversed(), noise(random, 9, 1 + random(70))]) {
      const expected = oracle(gameBoard, table);
      assert.equal(solve(gameBoard, table), expected, `${cols} columns, packed`);
      assert.equal(core().solve(gameBoard, table), expected, `${cols} columns, cell by cell`);
    }
  }
});

test("the largest puzzle grows the memory, and leaves nothing behind for the next", () => {
  const small = [filled(2, 3, 0), filled(3, 2, 1)];
  assert.equal(solve(...small), 6);
  assert.equal(solve(filled(500, 500, 0), filled(500, 500, 1)), 250_000);
  assert.equal(solve(...small), 6);
});

test("a grid that was changed in place is read again", () => {
  const [gameBoard, table] = [filled(2, 2, 0), filled(2, 2, 1)];
  assert.equal(solve(gameBoard, table), 4);
  table[0][0] = 0;
  assert.equal(solve(gameBoard, table), 0);
});

test("it works on a fresh instance of the core", () => {
  assert.equal(solve([[0, 0]], [[1], [1]]), 2);
  restartCore();
  assert.equal(solve([[0, 0]], [[1], [1]]), 2);
});

test("negative zero is zero", () => {
  assert.equal(solve([[-0, 1]], [[-0, 1]]), 1);
});

/** Expects the very error that the core gives when it reads the grid itself, on either side. */
function assertRefused(grid, facts) {
  const good = filled(3, 3, 1);
  for (const [side, grids] of Object.entries({ board: [grid, good], table: [good, grid] })) {
    const error = thrownBy(() => solve(...grids));
    assert.deepEqual(error, { ...thrownBy(() => core().solve(...grids)), side, ...facts });
  }
  assert.equal(solve(inverse(good), good), 9);
}

test("a cell that is not the number 0 or 1 is refused, with its place", () => {
  const neverAsked = { valueOf: () => assert.fail("the cell was converted") };
  const numbers = [2, -1, 0.5, 1.5, 2 ** 32, 2 ** 32 + 1, 5e-324, NaN, Infinity];
  const others = ["1", "0", "", true, false, null, undefined, 1n, Symbol("1"), [1], Object(1), neverAsked];
  for (const value of [...numbers, ...others]) {
    for (const col of [0, 1, 30, 31, 32, 33, 48, 49, 50]) {
      const grid = filled(3, 51, 0);
      grid[col % 3][col] = value;
      assertRefused(grid, { code: "bad-cell", row: col % 3, col });
    }
  }
});

test("gaps in arrays are refused", () => {
  assertRefused([[0, 0], Array(2)], { code: "bad-cell", row: 1, col: 0 });
  assertRefused(Array(2).fill([0, 0], 0, 1), { code: "bad-row", row: 1 });
});

test("whatever is no rectangle within the limit is refused", () => {
  for (const grid of [undefined, null, 3, "01", { length: 1, 0: [0] }]) {
    assertRefused(grid, { code: "missing-grid" });
  }
  for (const row of [null, 0, "01", { length: 2, 0: 0, 1: 0 }]) {
    assertRefused([row, [0, 0]], { code: "bad-row", row: 0 });
    assertRefused([[0, 0], row], { code: "bad-row", row: 1 });
  }
  for (const row of [[], [0], [0, 0, 0]]) assertRefused([[0, 0], row], { code: "ragged-row", row: 1 });
  for (const grid of [[], [[]]]) assertRefused(grid, { code: "empty-grid" });
  for (const grid of [filled(501, 1, 0), filled(1, 501, 0), Array(2 ** 32 - 1).fill([0], 0, 1)]) {
    assertRefused(grid, { code: "too-large" });
  }
});

test("the page's packed 50×50 is what the generator gives for seed 1", () => {
  const { gameBoard, table } = core().generate(50, 1);
  assert.deepEqual(PRESETS.packed50(), { gameBoard, table });
});

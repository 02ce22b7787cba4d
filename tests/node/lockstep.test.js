import assert from "node:assert/strict";
import { test } from "node:test";
import { Trace } from "../../www/core/trace.js";
import { loadCore } from "../../www/core/wasm.js";
import { EXAMPLES } from "../../www/features/mistakes/examples.js";
import { Lockstep } from "../../www/features/mistakes/lockstep.js";
import { cases, randomPuzzle } from "./oracle.js";

await loadCore();

const puzzles = [
  ...cases("official"),
  ...Object.values(EXAMPLES),
  ...Array.from({ length: 12 }, (_, seed) => randomPuzzle(seed, 4 + seed)),
  { gameBoard: [[1]], table: [[0]] },
  { ...EXAMPLES["joined-key"], table: [[0]] },
];

function checkTimeline(wrong, right) {
  const both = new Lockstep(wrong, right);
  assert.deepEqual(both.steps(0), [0, 0]);
  assert.deepEqual(both.steps(both.length), [wrong.length, right.length]);
  for (let joint = 1; joint <= both.length; joint++) {
    const [before, after] = [both.steps(joint - 1), both.steps(joint)];
    const moves = after.map((step, run) => step - before[run]);
    assert.ok(["1,1", "1,0", "0,1"].includes(`${moves}`), `step ${joint} moves the runs by ${moves}`);
    if (moves[0]) assert.equal(both.jointOf(after[0]), joint);
    assert.deepEqual(both.event(joint - 1), moves[0] ? wrong.event(before[0]) : right.event(before[1]));
  }
  assert.deepEqual(both.parting && both.steps(both.parting), wrong.parting(right));
  for (const [index, { start, end }] of both.bands.entries()) {
    // Both end a phase together, unless they part with one run already in the next.
    const ends = [wrong.bands[index].end, right.bands[index].end];
    const past = wrong.parting(right)?.filter((step, run) => step > ends[run]);
    if (past?.length !== 1 && both.bands.length === wrong.bands.length)
      assert.deepEqual(both.steps(end), ends);
    assert.deepEqual([both.stop(start, "phase", 1), both.stop(end, "phase", -1)], [end, start]);
    assert.ok(both.stop(start, "shape", 1) > start && both.stop(start, "shape", 1) <= end);
  }
}

for (const mistake of Object.keys(EXAMPLES)) {
  test(`beside ${mistake}, the joint timeline shows every step of both runs, and their parting`, () => {
    for (const { gameBoard, table } of puzzles) {
      const wrong = new Trace(gameBoard, table, { mistake });
      const right = new Trace(gameBoard, table, { strategy: wrong.strategy });
      checkTimeline(wrong, right);
      for (const trace of [wrong, right]) trace.free();
    }
  });
}

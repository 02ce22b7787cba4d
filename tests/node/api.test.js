import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import * as library from "puzzle-fill";
import { ROOT } from "../../scripts/run.js";
import { cases, oracle, withinJudgeLimits } from "./oracle.js";

const { init, solve, solveWithTrace, parse, generate } = library;
const [{ gameBoard, table }] = cases("official");
const text = `${JSON.stringify(gameBoard)}\n${JSON.stringify(table)}`;

function assertCode(call, code, message = /./) {
  assert.throws(call, (error) => {
    assert.ok(error instanceof Error);
    assert.equal(error.code, code);
    assert.match(error.message, message);
    return true;
  });
}

// First, since nothing can unload the core.
test("a call before init says so, and init may be called twice", async () => {
  const calls = [
    () => solve(gameBoard, table),
    () => solveWithTrace(gameBoard, table),
    () => parse(text),
    () => generate({ size: 6, seed: 1 }),
  ];
  for (const call of calls) assertCode(call, "not-ready", /await init\(\)/);
  assert.deepEqual(await Promise.all([init(), init()]), [undefined, undefined]);
  assert.equal(solve(gameBoard, table), 14);
});

test("nothing is public by accident", async () => {
  await init();
  assert.deepEqual(Object.keys(library), ["generate", "init", "parse", "solve", "solveWithTrace"]);
  const trace = solveWithTrace(gameBoard, table);
  assert.deepEqual(Object.keys(trace), ["answer", "placements", "length"]);
  const methods = Object.getOwnPropertyNames(Object.getPrototypeOf(trace));
  assert.deepEqual(methods, ["constructor", "event", "frame", "free"]);
  assert.deepEqual(parse(text), { puzzles: [{ gameBoard, table }], notices: [] });
  assert.deepEqual(Object.keys(parse("[[0,1]] [[1]]").notices[0]), ["code", "message"]);
  await assert.rejects(import("puzzle-fill/www/core/wasm.js"), { code: "ERR_PACKAGE_PATH_NOT_EXPORTED" });
});

test("a trace gives plain events and any frame, and its result outlives it", async () => {
  await init();
  const trace = solveWithTrace(gameBoard, table, { strategy: "canonical", traversal: "dfs" });
  for (let index = 0; index < trace.length; index++) {
    const event = trace.event(index);
    assert.equal(typeof event.kind, "string");
    assert.deepEqual(JSON.parse(JSON.stringify(event)), event);
  }
  assert.deepEqual([trace.frame(trace.length).filled, trace.frame(0).filled], [14, 0]);
  trace.free();
  trace.free();
  assert.equal(trace.answer, 14);
  assert.equal(trace.placements.flatMap(({ hole }) => hole).length, 14);
  assertCode(() => trace.event(0), "freed");
  assertCode(() => trace.frame(0), "freed");
});

test("a seed gives one puzzle, within the judge's limits", async () => {
  await init();
  const puzzle = generate({ size: 12, seed: 7 });
  assert.deepEqual(generate({ size: 12, seed: 7 }), puzzle);
  assert.notDeepEqual(generate({ size: 12, seed: 8 }), puzzle);
  assert.ok(withinJudgeLimits(puzzle));
  assert.equal(solve(puzzle.gameBoard, puzzle.table), oracle(puzzle.gameBoard, puzzle.table));
});

test("bad arguments give coded errors, and the next call works", async () => {
  await init();
  for (const run of [solve, solveWithTrace]) {
    assertCode(() => run(), "missing-grid", /game_board/);
    assertCode(() => run(gameBoard, "01"), "missing-grid", /table/);
    assertCode(() => run([[0, 1], [0]], table), "ragged-row", /row 1/);
    assertCode(() => run(gameBoard, [[0, "1"]]), "bad-cell", /\(0,1\)/);
    assertCode(() => run([Array(501).fill(0)], table), "too-large");
  }
  const options = ["canonical", { strategy: "fast" }, { traversal: 1 }, { stratgy: "canonical" }];
  for (const bad of [...options, { mistake: "direction-path", strategy: "canonical" }]) {
    assertCode(() => solveWithTrace(gameBoard, table, bad), "bad-option");
  }
  for (const bad of [undefined, null, 6, {}, { size: 6 }, { size: 2, seed: 1 }, { size: 6, seed: 0.5 }]) {
    assertCode(() => generate(bad), "bad-option");
  }
  for (const bad of [undefined, null, 5, Buffer.from(text)]) assertCode(() => parse(bad), "bad-option");
  assertCode(() => parse(""), "missing-grid");

  const trace = solveWithTrace(gameBoard, table);
  for (const bad of [-1, 0.5, Number.NaN, "0", undefined, trace.length + 1, 2 ** 32]) {
    assertCode(() => trace.event(bad), "out-of-range");
    assertCode(() => trace.frame(bad), "out-of-range");
  }
  assertCode(() => trace.event(trace.length), "out-of-range");
  assert.equal(trace.frame(trace.length).filled, 14);
});

test("the example in docs/api.md prints what its comments say", () => {
  const [, input] = readFileSync(`${ROOT}docs/api.md`, "utf8").match(/```js\r?\n(.*?)```/s);
  const { stdout } = spawnSync(process.execPath, ["--input-type=module"], {
    cwd: ROOT,
    input,
    encoding: "utf8",
  });
  const promised = [...input.matchAll(/; \/\/ (\w+)/g)].map(([, value]) => value);
  assert.deepEqual(stdout.trim().split("\n"), promised);
});

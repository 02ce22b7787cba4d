// What a program can see of the library and the command. tests/fixtures/released/ holds what these
// functions gave for release 3ba10ac, so neither they nor those files may change.

import { createHash } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { command } from "./command.js";
import { cases, randomPuzzle } from "./oracle.js";

const STRATEGIES = ["rotate-piece", "rotate-table", "rotate-board", "canonical"];
const digest = (value) => createHash("sha256").update(JSON.stringify(value)).digest("hex").slice(0, 20);

function codeOf(call) {
  try {
    call();
  } catch (error) {
    return error instanceof Error && error.code;
  }
  return "none";
}

/** For each strategy and traversal, and each mistake, a digest of every event on 26 puzzles. */
export function observeTraces({ solveWithTrace, generate }) {
  const puzzles = [
    ...cases("official"),
    ...cases("mistakes").slice(0, 12),
    ...[3, 5, 8, 12, 13, 20].flatMap((size) => [generate({ size, seed: size }), randomPuzzle(size, size)]),
  ];
  const story = (options) => (puzzle) => {
    const trace = solveWithTrace(puzzle.gameBoard, puzzle.table, options);
    const events = Array.from({ length: trace.length }, (_, index) => trace.event(index));
    const filled = [0, trace.length >> 1, trace.length].map((step) => trace.frame(step).filled);
    trace.free();
    return [trace.answer, trace.placements, filled, events];
  };
  const runs = [
    ...STRATEGIES.flatMap((strategy) =>
      [undefined, "bfs", "dfs"].map((traversal) => ({ strategy, traversal })),
    ),
    ...cases("mistakes")
      .slice(0, 12)
      .map(({ name }) => ({ mistake: name })),
  ];
  return Object.fromEntries(
    runs.map((options) => [Object.values(options).join(" ").trim(), digest(puzzles.map(story(options)))]),
  );
}

export function observeLibrary(library) {
  const { solve, solveWithTrace, parse, generate } = library;
  const [{ gameBoard, table }] = cases("official");
  const trace = solveWithTrace(gameBoard, table);
  const freed = solveWithTrace(gameBoard, table);
  freed.free();
  const badCalls = {
    "no grid": () => solve(null, table),
    "no cells": () => solve([], table),
    "a row that is no array": () => solve([1], table),
    "a short row": () => solve([[0, 1], [0]], table),
    "a cell of 2": () => solve([[2]], table),
    "501 columns": () => solve([Array(501).fill(0)], table),
    "an unknown strategy": () => solveWithTrace(gameBoard, table, { strategy: "guess" }),
    "a conflict": () => solveWithTrace(gameBoard, table, { mistake: "flip", strategy: "canonical" }),
    "an event too many": () => trace.event(trace.length),
    "a freed trace": () => freed.frame(0),
    "a text cut off": () => parse("[[0,1],[1,"),
    "no text": () => parse(3),
    "a size of 2": () => generate({ size: 2, seed: 1 }),
  };
  return {
    exports: Object.keys(library),
    answers: [...cases("official"), ...cases("published")].map((one) => solve(one.gameBoard, one.table)),
    parsed: parse("game_board = [[1,0,0],[1,1,0],[1,1,1]]\ntable = [[1,1,0],[1,0,0],[0,0,0]]"),
    notices: parse("[[0,1,1,1]] [[1]]").notices.map(({ code }) => code),
    generated: digest([3, 12, 50, 80].map((size) => generate({ size, seed: 7 }))),
    errors: Object.fromEntries(Object.entries(badCalls).map(([name, call]) => [name, codeOf(call)])),
  };
}

/** Exit statuses, and the output that a script may read. Sentences are free to change. */
export function observeCommand(main, folder) {
  const run = (args, input) => command(args, { main, input });
  const paste = (name) => fileURLToPath(new URL(`../fixtures/pastes/${name}.txt`, import.meta.url));
  const solved = (args, input) => {
    const { status, stdout } = run(["solve", ...args], input);
    return [status, stdout];
  };
  const wrong = join(folder, "wrong.js");
  writeFileSync(wrong, "function solution(game_board, table) { return -1; }");
  const checked = run(["check", wrong, "--json", "--seed", "1"]);
  const { verdict, cases, notices, counterexample, suspects } = JSON.parse(checked.stdout);
  const kindOf = (value) => (Array.isArray(value) ? "array" : typeof value);
  const calls = [
    "--help",
    "--version",
    "solve --help",
    "check --help",
    "guess",
    "solve",
    "check",
    "--port x",
  ];
  return {
    statuses: Object.fromEntries(calls.map((call) => [call, run(call.split(" ")).status])),
    "solve a file": solved([paste("python-boards-then-tables")]),
    "solve standard input": solved(["-"], "[[0,0],[1,1]] [[1,0],[1,0]]"),
    "solve a broken file": solved([paste("bad-short-row")]),
    "check a missing file": run(["check", join(folder, "missing.js"), "--json"]).status,
    "check a wrong solution": {
      status: checked.status,
      verdict,
      got: counterexample.got,
      kinds: [
        cases,
        notices,
        suspects,
        counterexample.gameBoard,
        counterexample.table,
        counterexample.expected,
      ].map(kindOf),
    },
  };
}

// What the core says that a learner's values, and their printed text, are.

import assert from "node:assert/strict";
import { test } from "node:test";
import { readPrinted, readValue, relateValues } from "../../www/checker/diagnose/read.js";
import { words } from "../../www/checker/diagnose/words.js";
import { loadCore } from "../../www/core/wasm.js";

await loadCore();

const json = JSON.parse;
/** Hole A is a T. Piece 1 is an L, and piece 2 a lone cell. */
const puzzle = {
  gameBoard: json("[[1,1,1,1],[0,0,0,1],[1,0,1,1],[1,1,1,1]]"),
  table: json("[[0,1,1,0],[0,1,0,0],[0,1,0,0],[0,0,0,1]]"),
};
const said = (value, language = "en") => words[language].reading(readValue(value, puzzle));

for (const [value, expected] of [
  ["[[1,0],[1,1],[1,2],[2,1]]", "hole A"],
  ["[[1,0],[1,1],[1,2],[2,1],[1,1]]", "hole A with (1,1) twice"],
  ["[[1,0],[1,1],[1,2],[2,1],[3,2]]", "hole A with (3,2) too many"],
  ["[[1,0],[1,1],[1,2]]", "part of hole A"],
  ["[[0,-1],[0,-2],[-1,-1],[-2,-1]]", "piece 1, turned twice, not shifted"],
  ["[[0,0],[1,-1],[1,0],[1,1]]", "hole A, turned twice, as offsets from its first cell"],
  ["[[1,1],[0,1],[0,1]]", "the mirror image of piece 1"],
  ["[[1,1,1],[0,0,1]]", "piece 1, turned once"],
  ["[[7,7,7],[0,7,0]]", "hole A"],
  ["[[true,true,true],[false,true,false]]", "hole A"],
  ['[{"a":1,"b":0},{"b":1,"a":1},{"a":1,"b":2},{"a":2,"b":1}]', "hole A"],
  ["[[0,1],[1,1],[2,1],[1,2]]", "hole A"],
  ["[4,5,6,9]", "hole A"],
  ['"111|010"', "hole A"],
  ['"0,0;0,1;0,2;1,1"', "hole A"],
  ['["1,0","1,1","1,2","2,1"]', "hole A"],
  [JSON.stringify(puzzle.table), "the table"],
  ["[[1,1,1,1],[2,2,0,1],[1,0,1,1],[1,1,1,1]]", "the board, 2 cells changed"],
  ["[[0,0,0,0],[1,1,0,0],[0,0,0,0],[0,0,0,0]]", "2 cells marked on the board"],
  ['[[[1,1,1],[0,1,0]],"11|10|10"]', "2 shapes"],
  ['"hello"', ""],
  ["[1,0,-1,0]", ""],
  ["[[99999,0],[1e15,2]]", ""],
]) {
  test(`${value} reads as "${expected}"`, () => {
    assert.equal(said(json(value)), expected);
    assert.equal(said(json(value), "ko") === "", expected === "");
  });
}

test("a cell keeps its mark through a turn", () => {
  assert.deepEqual(readValue(json("[[0,0],[0,1],[0,2],[1,2]]"), puzzle).marks, [3, 2, 0, 1]);
});

test("two shapes are told apart by order, place, turn and mirror", () => {
  const relation = (other) => relateValues(json("[[0,0],[1,0],[2,0],[2,1]]"), json(other)).kind;
  assert.equal(relation("[[0,0],[1,0],[2,0],[2,1]]"), "same");
  assert.equal(relation("[[2,1],[1,0],[2,0],[0,0]]"), "order");
  assert.equal(relation("[[1,0],[2,0],[3,0],[3,1]]"), "shifted");
  assert.equal(relation("[[0,0],[0,-1],[0,-2],[1,-2]]"), "turned");
  assert.equal(relation("[[0,0],[0,1],[0,2],[1,2]]"), "mirrored");
  assert.equal(relation("[[0,0],[0,1],[0,2],[1,1]]"), "different");
});

for (const shape of [
  "[[1, 0], [1, 1], [1, 2], [2, 1]]",
  "[Point[x=1,y=0], Point[x=1,y=1], Point[x=1,y=2], Point[x=2,y=1]]",
  "(1,0) (1,1) (1,2) (2,1)",
  "{1, 0}, {1, 1}, {1, 2}, {2, 1}",
  "1,0 1,1 1,2 2,1",
  "1 0\n1 1\n1 2\n2 1",
  "1 1 1 \r\n0 1 0",
  "[1, 1, 1]\n[0, 1, 0]",
  "111\n010",
  "###\n.#.",
]) {
  test(`${JSON.stringify(shape)} is found in printed text`, () => {
    const text = `빈칸 3:\n${shape}\n\nanswer = 14\n`;
    const parts = readPrinted(text, puzzle);
    assert.equal(parts.map((part) => part.text).join(""), text);
    const found = parts
      .filter((part) => part.reading)
      .map((part) => [part.text, words.en.reading(part.reading)]);
    assert.deepEqual(found, [[shape, "hole A"]]);
  });
}

test("text with no shape stays text", () => {
  for (const text of ["1\n2\n3\n", "i = 3, j = 4", "[".repeat(5000), ")]} -", "[I@1b6d3586"])
    assert.deepEqual(readPrinted(text, puzzle), [{ text }]);
});

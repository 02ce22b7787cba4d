import assert from "node:assert/strict";
import { test } from "node:test";
import { init, parse } from "puzzle-fill";
import { judgeFields, LANGUAGES } from "../../www/share/formats.js";
import { answers } from "./listings.js";
import { oracle, randomPuzzle } from "./oracle.js";
import { needs } from "./toolchains.js";

await init();

const PUZZLES = [
  ...[3, 4, 6, 13, 50].map((size) => randomPuzzle(size, size)),
  { gameBoard: [[0]], table: [[1]] },
  { gameBoard: [[0, 0, 1]], table: [[1], [1]] },
  {
    gameBoard: [
      [0, 1],
      [1, 0],
    ],
    table: [
      [1, 0],
      [0, 1],
    ],
  },
].map((puzzle) => ({ ...puzzle, expected: oracle(puzzle.gameBoard, puzzle.table) }));

for (const [language, write] of Object.entries(LANGUAGES)) {
  test(`a puzzle copied as ${language} is read back whole`, () => {
    for (const puzzle of PUZZLES) assert.deepEqual(parse(write(puzzle)).puzzles, [puzzle]);
  });
}

test("the judge's fields are read back as a row of its table", () => {
  for (const puzzle of PUZZLES) {
    assert.deepEqual(parse(Object.values(judgeFields(puzzle)).join("\t")).puzzles, [puzzle]);
  }
});

const RESULT = "expected * 100 + game_board[2][1] * 10 + table[1][2]";
const PROGRAMS = {
  py: (copy) => `${copy.Python}def solution(a, b):\n    return ${RESULT}\n`,
  js: (copy) => `${copy.JavaScript}function solution() { return ${RESULT}; }`,
  java: (copy) => `class Solution { int solution(int[][] a, int[][] b) { ${copy.Java} return ${RESULT}; } }`,
  cpp: (copy) => `#include <vector>
    using namespace std;
    int solution(vector<vector<int>>, vector<vector<int>>) { ${copy["C++"]} return ${RESULT}; }`,
};

for (const [language, program] of Object.entries(PROGRAMS)) {
  test(`a copied puzzle runs as .${language}`, needs(language), () => {
    const { gameBoard, table, expected } = PUZZLES[3];
    const copy = Object.fromEntries(
      Object.entries(LANGUAGES).map(([name, write]) => [name, write(PUZZLES[3])]),
    );
    const result = expected * 100 + gameBoard[2][1] * 10 + table[1][2];
    assert.deepEqual(answers(language, program(copy), [PUZZLES[0]]), [result]);
  });
}

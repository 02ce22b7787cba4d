// Writes a puzzle as code to paste into a solution, or as the judge's test-case fields.

/** @import { Grid } from "../../core/types.d.ts" */
/** @typedef {{ gameBoard: Grid, table: Grid, expected: number }} TestCase */

/**
 * One row a line, so that the shapes can be seen in the code.
 * @param {Grid} grid
 * @param {"[]" | "{}"} brackets
 */
function literal(grid, [open, close]) {
  const rows = grid.map((row) => `    ${open}${row.join(", ")}${close},\n`);
  return `${open}\n${rows.join("")}${close}`;
}

/**
 * @param {"[]" | "{}"} brackets
 * @param {{ gridType: string, numberType: string, end: string }} syntax
 */
function declarations(brackets, { gridType, numberType, end }) {
  return (/** @type {TestCase} */ { gameBoard, table, expected }) =>
    `${gridType}game_board = ${literal(gameBoard, brackets)}${end}\n` +
    `${gridType}table = ${literal(table, brackets)}${end}\n` +
    `${numberType}expected = ${expected}${end}\n`;
}

/** Each language's name, and its writer. */
export const LANGUAGES = {
  Python: declarations("[]", { gridType: "", numberType: "", end: "" }),
  JavaScript: declarations("[]", { gridType: "const ", numberType: "const ", end: ";" }),
  Java: declarations("{}", { gridType: "int[][] ", numberType: "int ", end: ";" }),
  "C++": declarations("{}", { gridType: "vector<vector<int>> ", numberType: "int ", end: ";" }),
};

/**
 * The three boxes of the judge's "add a test case" form, under the names that it gives them.
 * @param {TestCase} testCase
 */
export function judgeFields({ gameBoard, table, expected }) {
  return { game_board: JSON.stringify(gameBoard), table: JSON.stringify(table), Return: String(expected) };
}

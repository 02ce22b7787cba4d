// Right solutions, and wrong ones made from them by small edits. None shares code with the core.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import vm from "node:vm";

export const RIGHT = ["cell-lists", "matrices", "walks", "counted-keys"];

/** A right solution, with each pair of `edits` applied as "find, replace". */
export function source(name, ...edits) {
  let code = readFileSync(new URL(`../../fixtures/solutions/hunt/${name}.js`, import.meta.url), "utf8");
  for (let index = 0; index < edits.length; index += 2) {
    assert.ok(code.includes(edits[index]), `${name} has no "${edits[index]}"`);
    code = code.replace(edits[index], () => edits[index + 1]);
  }
  return code;
}

/** Gives `solution` with fresh top-level state at each call. */
export function compile(code) {
  // A contextified global object would make `Math` many times slower.
  const realm = vm.createContext(vm.constants.DONT_CONTEXTIFY);
  const fresh = vm.runInContext(`(function () {${code}\n;return solution})`, realm);
  const copy = (grid) => grid.map((row) => [...row]);
  return ({ gameBoard, table }) => fresh()(copy(gameBoard), copy(table));
}

/** A runner around a function of a puzzle. The function may throw, or return "timeout". */
export function runnerOf(solve) {
  const seen = [];
  async function run({ puzzle }) {
    seen.push(puzzle);
    try {
      const value = solve(puzzle);
      return value === "timeout"
        ? { kind: "timeout", output: "" }
        : { kind: "answer", value, output: "", ms: 1 };
    } catch (error) {
      return { kind: "crashed", message: error.message, output: "", ms: 1 };
    }
  }
  return { run, seen };
}

const lists = (...edits) => source("cell-lists", ...edits);
const matrices = (...edits) => source("matrices", ...edits);
const walks = (...edits) => source("walks", ...edits);
const keys = (...edits) => source("counted-keys", ...edits);

const SORT = "cells.sort((a, b) => a[0] - b[0] || a[1] - b[1])";
const SAME = "print(hole) === print(piece)";
const PRINT = 'cells.map(([row, col]) => row + "," + col).join(";")';
const EQUAL = 'a.join("/") === b.join("/")';
const BOUNDS = "if (nr < 0 || nr >= n || nc < 0 || nc >= n) continue;";
const SIZES = "if (hole.length !== piece.length) return false;";
const START = "const used = [];";
const FILL = "for (const cell of cells) box[cell.y - top][cell.x - left] = 1;";
const LATE = ["seen.add(id(nr, nc));", "", "cells.push([r, c]);", "cells.push([r, c]); seen.add(id(r, c));"];
const FLIP = [
  "piece = turn(piece);",
  "if (same(hole, tidy(piece.map(([r, c]) => [r, -c])))) return true; piece = turn(piece);",
];
const REUSE = ["used[k] = true;", ""];
const STACK = ["queue.shift()", "queue.pop()"];
const CLOCKWISE = ["[-1, 1, 0, 0]", "[-1, 0, 1, 0]", "[0, 0, -1, 1]", "[0, 1, 0, -1]"];
const TIES = [SORT, "cells.sort((a, b) => a[0] + a[1] - b[0] - b[1])"];
const rowSums = "const sums = (box) => box.map((row) => row.filter(Boolean).length).join();";

/** The twelve mistakes, most of them in more than one style: [id, the side it can show at, code]. */
export const MISTAKEN = [
  ["direction-path", 3, walks('shape.path += "<";', "")],
  [
    "direction-path",
    3,
    walks(
      'shape.path += "<";',
      "",
      "[[1, 0], [-1, 0], [0, 1], [0, -1]]",
      "[[0, 1], [1, 0], [0, -1], [-1, 0]]",
    ),
  ],
  ["flip", 3, lists(...FLIP)],
  ["flip", 3, matrices("equal(hole.box, box)", "equal(hole.box, box) || equal(hole.box, box.toReversed())")],
  [
    "partial-fit",
    3,
    lists(
      SIZES,
      "",
      SAME,
      "hole.some(([y, x]) => piece.every(([r, c]) => hole.some((p) => p[0] === r - piece[0][0] + y && p[1] === c - piece[0][1] + x)))",
    ),
  ],
  ["late-visited", 3, lists(...LATE)],
  ["late-visited", 3, lists(...LATE, ...CLOCKWISE)],
  ["unsorted", 3, lists(SORT, "cells")],
  ["unsorted", 3, lists(SORT, "cells", ...CLOCKWISE)],
  ["no-realign", 3, lists("tidy(cells.map(([r, c]) => [c, -r]))", "order(cells.map(([r, c]) => [c, -r]))")],
  ["reuse-piece", 3, lists(...REUSE)],
  ["reuse-piece", 3, keys("stock.set(key, stock.get(key) - 1);", "")],
  ["set-not-count", 3, keys("(stock.get(key) ?? 0) + 1", "1")],
  [
    "square-padding",
    3,
    matrices("const box = Array", "height = width = Math.max(height, width); const box = Array"),
  ],
  [
    "box-neighbour",
    3,
    matrices(
      FILL,
      "box.forEach((row, r) => row.forEach((_, c) => { row[c] = +(raw[top + r][left + c] === value); }));",
    ),
  ],
  ["sort-ties", 3, lists(...TIES)],
  ["sort-ties", 3, lists(...TIES, ...CLOCKWISE)],
  [
    "sort-ties",
    3,
    lists(
      ...TIES,
      "shapes.push(tidy(cells))",
      "shapes.push(cells)",
      "same(hole, piece))",
      "same(tidy(hole), tidy(piece)))",
      "tidy(cells.map(([r, c]) => [c, -r]))",
      "cells.map(([r, c]) => [c, -r])",
    ),
  ],
  ["joined-key", 12, lists('r + "," + c', '"" + r + c')],
];

/** Faults that are not on the list: [name, the least side that it can show at, code]. */
export const FAULTY = [
  ["three turns", 3, lists("t < 4", "t < 3")],
  ["two turns", 3, lists("t < 4", "t < 2")],
  ["never unturned", 3, matrices("i < 4", "i < 3")],
  ["half turns only", 3, lists("[c, -r]", "[-r, -c]")],
  ["transposes", 3, matrices(".reverse())", ")")],
  ["three rounds of the board", 3, walks("round < 4", "round < 3")],
  ["least of three forms", 3, keys("t < 4", "t < 3")],
  ["bounds on columns only", 3, lists(BOUNDS, "if (nc < 0 || nc >= n) continue;")],
  ["row 0 is out of bounds", 3, lists("nr < 0", "nr <= 0")],
  ["column 0 is out of bounds", 3, lists("nc < 0", "nc <= 0")],
  ["rows wrap round", 3, lists(BOUNDS, `if (nr < 0) nr += n; ${BOUNDS}`)],
  ["columns wrap round", 3, lists(BOUNDS, `if (nc < 0) nc += n; ${BOUNDS}`)],
  ["a flat index wraps round", 3, keys("if (at % n < n - 1) ", "")],
  [
    "diagonal neighbours",
    3,
    lists("[-1, 1, 0, 0]", "[-1, 1, 0, 0, 1, 1, -1, -1]", "[0, 0, -1, 1]", "[0, 0, -1, 1, 1, -1, 1, -1]"),
  ],
  ["never floods upward", 3, matrices("visit(y - 1, x, cells);", "")],
  ["never floods leftward", 3, matrices("visit(y, x - 1, cells);", "")],
  ["skips the last row", 3, lists("i < n", "i < n - 1")],
  ["skips the last column", 3, lists("j < n", "j < n - 1")],
  ["skips the last cell", 3, keys("start < n * n", "start < n * n - 1")],
  [
    "removes while iterating",
    3,
    lists("used[k] = true;", "used[k] = true; holes.splice(holes.indexOf(hole), 1);"),
  ],
  ["fills a hole twice", 3, lists("break;", "")],
  ["does not paint the board", 3, walks("board[r][c] = 1", "")],
  ["stops at the first misfit", 3, keys("if (!stock.get(key)) continue;", "if (!stock.get(key)) break;")],
  ["index 0 is falsy", 3, matrices("index < 0", "index <= 0")],
  ["compares sizes", 3, lists(SAME, "true")],
  ["compares boxes", 3, matrices(EQUAL, "a.length === b.length && a[0].length === b[0].length")],
  ["compares row sums", 3, matrices(EQUAL, "sums(a) === sums(b)", "const equal", `${rowSums} const equal`)],
  [
    "compares row and column sums",
    3,
    matrices(
      EQUAL,
      "sums(a) === sums(b) && sums(rotate(a)) === sums(rotate(b))",
      "const equal",
      `${rowSums} const equal`,
    ),
  ],
  ["compares flattened boxes", 3, matrices(EQUAL, "a.join() === b.join()")],
  ["adds up coordinates", 3, lists(PRINT, "cells.reduce((sum, [r, c]) => sum + r * 7 + c, 0)")],
  ["ignores the last cell", 3, lists(PRINT, 'cells.slice(0, -1).join(";")')],
  ["sorts by row alone", 3, lists(SORT, "cells.sort((a, b) => a[0] - b[0])")],
  ["sorts by row × column", 3, lists(SORT, "cells.sort((a, b) => a[0] * a[1] - b[0] * b[1])", ...STACK)],
  ["ignores lone cells", 3, lists("shapes.push", "if (cells.length > 1) shapes.push")],
  ["stops at five cells", 3, lists(SIZES, `${SIZES} if (hole.length > 5) return false;`)],
  [
    "a 5×5 window",
    6,
    matrices(FILL, `if (height > 5 || width > 5) throw new RangeError("out of range"); ${FILL}`),
  ],
  ["patterns three bits wide", 4, keys("(r - top) * 6", "(r - top) * 3")],
  ["sorts coordinates as text", 11, lists("shapes.push(tidy(cells))", "shapes.push(shift(cells.sort()))")],
  ["row × 10 + column", 11, lists('r + "," + c', "r * 10 + c")],
  ["a row of 32 bits", 33, lists('r + "," + c', 'r + "," + (1 << c)')],
  [
    "an array of 49 rows",
    50,
    lists(
      "const [r, c] = queue.shift();",
      'const [r, c] = queue.shift(); if (r > 48) throw new RangeError("out of range");',
    ),
  ],
  ["only at side 20 and up", 20, lists("return answer;", "return table.length < 20 ? answer : 0;")],
  ["only at side 37", 37, lists("return answer;", "return table.length === 37 ? answer - 1 : answer;")],
  [
    "32 marks for used pieces",
    9,
    lists(START, "let used = 0;", "used[k] ||", "used & (1 << k) ||", "used[k] = true", "used |= 1 << k"),
  ],
  [
    "room for 100 holes",
    15,
    lists(START, `${START} if (holes.length > 100) throw new RangeError("out of range");`),
  ],
  ["counts in a byte", 23, keys("(stock.get(key) ?? 0) + 1", "((stock.get(key) ?? 0) + 1) & 255")],
  ["flips and reuses", 3, lists(...FLIP, ...REUSE)],
  ["flips and joins keys", 3, lists(...FLIP, 'r + "," + c', '"" + r + c')],
  ["reuses, with three turns", 3, lists(...REUSE, "t < 4", "t < 3")],
];

// Whole checks of learners' programs: the card's first row, the functions, the faulty line and the fix.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, test } from "node:test";
import { fileURLToPath } from "node:url";
import { check, LARGEST_EXAMINED } from "../../www/checker/check.js";
import { observe } from "../../www/checker/observe/observe.js";
import { headlineOf } from "../../www/checker/report/headline.js";
import en from "../../www/checker/report/text/en.js";
import { command } from "./command.js";
import { answers } from "./listings.js";
import { oracle, randomPuzzle } from "./oracle.js";
import { examine, readCorpus } from "./repair/corpus.js";
import { withRunner } from "./runners.js";
import { needs } from "./toolchains.js";

const path = (name) => fileURLToPath(new URL(`../fixtures/solutions/${name}`, import.meta.url));
const FAULTS = Object.fromEntries(readCorpus(path("faults")).map((entry) => [entry.name, entry]));
const PUZZLES = Array.from({ length: 150 }, (_, seed) => randomPuzzle(seed, 3 + (seed % 9)));

/** For each program: its first failed row, the functions that break their contracts, and the fix on offer. */
const EXPECTED = {
  "zip-tuples.py": ["turned", "", "same-form"],
  "inner-break.py": ["repeats", "", "leave"],
  "remove-while-looping.py": ["repeats", "", "copy"],
  "height-width-swapped.js": ["turned", "turnRight misshapen", "variable"],
  "signs-only.py": ["turned", "variants mirrored"],
  "marked-on-leaving.js": ["same-place", "flood cell-twice", "skip"],
  "trail-as-shape.js": ["mirrored", "", "move"],
  "same-shape-once.py": ["repeats", "", "count"],
  "plain-deque.py": ["turned", ""],
  "zip-matrix.py": ["crowded", "rotate spoils-given", "copy"],
  "es-classes.js": ["same-place", "explore cell-twice, rotate misshapen", "skip"],
  "scan-overwritten.py": ["crowded", "", "own-names"],
  "hole-skipped.py": ["repeats", "", "copy"],
  "turns-the-original.py": ["same-place", "", "variable"],
  "first-row-shut.py": ["edges", "bfs cells-missing", "limit"],
  "two-slips.js": ["same-place", ""],
};

/** Each program is checked once, for all the tests that ask. */
const checks = {};
const checked = (name) => (checks[name] ??= examine(name, FAULTS[name].source));

describe("a faulty program", { concurrency: 2 }, () => {
  for (const [name, [row, broken, remedy]] of Object.entries(EXPECTED)) {
    const language = name.split(".")[1];
    test(`${name} fails ${row}, and its fault is placed`, needs(language), async () => {
      const { lines, second } = FAULTS[name];
      const { report, observation, findings } = await checked(name);
      assert.equal(report.card.first, row);
      assert.ok(observation.functions.length > 0);
      const wrong = observation.functions.filter(({ right }) => !right);
      assert.equal(wrong.map(({ name, breach }) => `${name} ${breach}`).join(", "), broken);
      const [{ line, fix, ground, function: holder }] = findings;
      const place = ground === "breach" ? [holder.line, holder.lastLine] : [line, line];
      assert.ok(
        [...lines, ...(second?.lines ?? [])].some((at) => place[0] <= at && at <= place[1]),
        `line ${line}`,
      );
      assert.equal(fix?.remedy, remedy);
      if (!fix) return;
      // A fix mends the puzzle on screen, and a whole one also puzzles that the hunt never dealt.
      assert.equal(fix.whole, !second);
      const puzzles = [report.counterexample, ...(fix.whole ? PUZZLES : [])];
      const right = puzzles.map(({ gameBoard, table }) => oracle(gameBoard, table));
      assert.deepEqual(answers(language, fix.source, puzzles), right);
    });
  }
});

test("a box that takes in a neighbour's cell is placed on the line that copies it", needs("py"), async () => {
  const { name, source } = readCorpus(path("slips")).find(({ name }) => name === "neighbour-in-box.py");
  const { report, findings } = await examine(name, source);
  assert.deepEqual(
    [report.card.first, findings[0].ground, findings[0].fix],
    ["neighbours", "stranger", undefined],
  );
  assert.match(source.split("\n")[findings[0].line - 1], /box\[y]\[x] = int\(board/);
});

test("right code has its functions named, and no finding", needs("py"), async () => {
  const { report, observation, findings } = await examine("a.py", FAULTS["first-row-shut.py"].mended);
  assert.deepEqual([report.verdict, findings, observation.missing], ["passed", [], undefined]);
  assert.deepEqual(
    observation.functions.map(({ name, does, right }) => `${name} ${does} ${right}`),
    ["bfs find true", "find find true", "normalize align true", "rotate turn true"],
  );
});

test("a cross or a tick that the fix contradicts is not shown", needs("py"), async () => {
  async function told(right, wrong) {
    const source = FAULTS["first-row-shut.py"].mended.replace(right, wrong);
    const { observation, findings } = await examine("a.py", source);
    const [{ line, fix, function: holder }] = findings;
    return [line, fix.whole, holder, observation.functions.map(({ name, right }) => `${name} ${right}`)];
  }
  const misledFlood = told("bfs(board, i, j,", "bfs(board, j, i,");
  const dropsLargeShapes = told("return result", "return [shape for shape in result if len(shape) < 6]");
  assert.deepEqual(await Promise.all([misledFlood, dropsLargeShapes]), [
    [40, true, undefined, ["normalize true", "rotate true"]],
    [41, true, undefined, ["bfs true", "normalize true", "rotate true"]],
  ]);
});

test(
  "a flood that marks rightly and hands back too little has no tick, and no edit that only counts cells",
  needs("py"),
  async () => {
    const source = `def flood(grid, value, r, c, top, left):
    grid[r][c] = 1 - value
    cells = {(r - top, c - left)}
    for y, x in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
        if 0 <= y < len(grid) and 0 <= x < len(grid) and grid[y][x] == value:
            flood(grid, value, y, x, top, left)
    return cells
def solution(board, table):
    places = [(r, c) for r in range(len(board)) for c in range(len(board))]
    holes = [flood(board, 0, r, c, r, c) for r, c in places if board[r][c] == 0]
    pieces = [flood(table, 1, r, c, r, c) for r, c in places if table[r][c] == 1]
    return sum(len(hole) for hole, piece in zip(holes, pieces) if hole == piece)`;
    const { observation, findings } = await examine("a.py", source);
    assert.deepEqual([observation.functions, findings], [[], []]);
  },
);

test("a missing sort is mended in the function that makes the shape, and not in its caller", async () => {
  const source = `function solution(board, table) {
  const pieces = shapes(table, 1);
  let total = 0;
  for (let hole of shapes(board, 0)) {
    for (let turns = 0; turns < 4; turns++) {
      hole = turn(hole);
      const at = pieces.findIndex((piece) => String(piece) === String(hole));
      if (at < 0) continue;
      total += pieces.splice(at, 1)[0].length;
      break;
    }
  }
  return total;
}
function turn(cells) {
  const bottom = Math.max(...cells.map(([r]) => r));
  return cells.map(([r, c]) => [c, bottom - r]);
}
function shift(cells) {
  const [top, left] = [0, 1].map((axis) => Math.min(...cells.map((cell) => cell[axis])));
  return cells.map(([r, c]) => [r - top, c - left]).sort();
}
function shapes(grid, value) {
  const flood = (r, c) => {
    if (grid[r]?.[c] !== value) return [];
    grid[r][c] = 1 - value;
    return [[r, c], ...flood(r - 1, c), ...flood(r + 1, c), ...flood(r, c - 1), ...flood(r, c + 1)];
  };
  const found = grid.flatMap((row, r) => row.map((_, c) => flood(r, c)));
  return found.filter((cells) => cells.length).map(shift);
}`;
  const [{ line, fix }] = (await examine("a.js", source)).findings;
  assert.deepEqual([line, fix.remedy, fix.whole], [17, "order", true]);
});

test("a search that is cancelled leaves the functions, and a flood that met old marks has no cross", async () => {
  const source = `function solution(board, table) {
  const seen = board.map((row) => row.map(() => false));
  function flood(grid, value, r, c, cells) {
    cells.push([r, c]);
    for (const [y, x] of [[r - 1, c], [r + 1, c], [r, c - 1], [r, c + 1]]) {
      if (grid[y]?.[x] !== value || seen[y][x]) continue;
      seen[y][x] = true;
      flood(grid, value, y, x, cells);
    }
    return cells;
  }
  const spin = (cells) => cells.map(([r, c]) => [c, -r]);
  for (const [grid, value] of [[table, 1], [board, 0]])
    for (let r = 0; r < grid.length; r++)
      for (let c = 0; c < grid.length; c++) {
        if (grid[r][c] !== value || seen[r][c]) continue;
        seen[r][c] = true;
        spin(flood(grid, value, r, c, []));
      }
  return 0;
}`;
  const stop = new AbortController();
  const { observation, findings } = await withRunner("js", source, (runner) => {
    const cancelled = Object.create(runner, {
      try: { value: () => stop.abort() ?? stop.signal.throwIfAborted() },
    });
    return check(cancelled, { language: "javascript", source }, { signal: stop.signal });
  });
  assert.deepEqual(
    [observation.functions.map(({ name, right }) => `${name} ${right}`), findings],
    [["spin true"], []],
  );
});

test("right helpers have no cross for what a faulty flood hands them", async () => {
  const source = `function solution(board, table) {
  const found = [0, 1].map((value) => group(label([board, table][value], value)));
  for (const cells of found.flat()) spin(toMatrix(cells));
  return 0;
}
function label(grid, value) {
  const labels = [];
  for (let r = 0; r < grid.length; r++)
    for (let c = 0; c < grid.length; c++)
      if (grid[r][c] === value) labels.push({ r, c, id: r * 100 + (c >> 1) });
  return labels;
}
function group(labels) {
  const ids = [...new Set(labels.map(({ id }) => id))];
  return ids.map((id) => labels.filter((cell) => cell.id === id).map(({ r, c }) => [r, c]));
}
function toMatrix(cells) {
  const [top, left] = [0, 1].map((axis) => Math.min(...cells.map((cell) => cell[axis])));
  const matrix = [];
  for (const [r, c] of cells) (matrix[r - top] ??= [])[c - left] = 1;
  return matrix;
}
function spin(matrix) {
  return matrix[0].map((_, c) => matrix.map((row) => row[c]).reverse());
}`;
  const { observation } = await withRunner("js", source, (runner) => observe(runner, {}));
  assert.deepEqual(
    observation.functions.filter(({ right }) => !right),
    [],
  );
});

test("a flood that is started on a visited cell has no cross", async () => {
  const source = `function solution(board, table) {
  const seen = table.map((row) => row.map(() => false));
  function flood(r, c) {
    const cells = [[r, c]];
    seen[r][c] = true;
    for (const [y, x] of cells)
      for (const [a, b] of [[y - 1, x], [y + 1, x], [y, x - 1], [y, x + 1]])
        if (table[a]?.[b] && !seen[a][b]) seen[a][b] = cells.push([a, b]) > 0;
    return cells.map(([y, x]) => [y - r, x - c]);
  }
  for (let r = 0; r < table.length; r++) for (let c = 0; c < table.length; c++) if (table[r][c]) flood(r, c);
  return 0;
}`;
  const { observation } = await withRunner("js", source, (runner) => observe(runner, {}));
  assert.deepEqual(observation.functions, []);
});

test("code that stops halfway has its functions judged, and is told the next step", needs("py"), () => {
  const { status, stdout, stderr } = command(["check", path("unfinished/print-draft.py"), "--json"]);
  const { error, functions } = JSON.parse(stdout);
  const named = (isRight) => functions.filter(({ right }) => right === isRight).map(({ name }) => name);
  assert.deepEqual([status, error.code], [2, "not-an-integer"]);
  assert.deepEqual([named(true), named(false)], [["label", "crop"], ["turn"]]);
  assert.match(stderr, /no piece compared with a hole/);
});

test("the same code gets the same finding for the same work", needs("py"), async () => {
  const name = "turns-the-original.py";
  const [one, other] = [await checked(name), await examine(name, FAULTS[name].source)];
  assert.deepEqual([one.findings, one.work], [other.findings, other.work]);
});

test("an edit that overwrites a built-in does not spoil the edits after it", async () => {
  const source = "function solution() {\n  return 0;\n}";
  const patches = ["JSON = Math.max = 0;", "return Math.max(JSON.parse('1'));"].map((text) => ({
    from: 2,
    to: 2,
    text,
  }));
  const puzzles = [{ gameBoard: [[0]], table: [[1]], expected: 1, fuel: 100, needed: true }];
  const trial = { source, patches, puzzles, tolerance: 0, budget: 1000, timeoutMs: 60_000 };
  const { results } = await withRunner("js", source, (runner) => runner.try(trial));
  assert.deepEqual(
    results.map(({ passed }) => passed),
    [[false], [true]],
  );
});

test("code past the stated size keeps its verdict, and is told that no fix is sought", async () => {
  for (const padding of [
    "\n".repeat(LARGEST_EXAMINED.lines),
    `//${"x".repeat(LARGEST_EXAMINED.characters)}`,
  ]) {
    const { report, findings } = await examine("a.js", FAULTS["marked-on-leaving.js"].source + padding);
    assert.deepEqual(
      [report.verdict, findings, report.remarks],
      ["wrong", [], [{ code: "no-search", why: "size" }]],
    );
  }
});

test("an import from __future__ costs no finding", needs("py"), async () => {
  const { findings } = await examine("a.py", readFileSync(path("hazards/future-annotations.py"), "utf8"));
  assert.deepEqual([findings[0].line, findings[0].fix.whole], [29, true]);
});

/** Java and C++ have the card alone. */
const HEADLINES = {
  "point-class.java": ["turned", "Your code misses some turned pieces."],
  "label-ids.java": ["repeats", "Your code crashes when a shape repeats."],
  "matrix-stack.java": ["mirrored", "Your code does not finish when the piece does not fit the hole."],
  "cell-sets.java": [
    "same-place",
    "Your code fills nothing, even when hole and piece are in the same place.",
  ],
  "c-structs.cpp": ["far", "Your code is wrong when a shape lies far from the corner."],
  "string-pictures.cpp": ["repeats", "Your code counts too little when a shape repeats."],
};

const ON_MIRROR_IMAGES = "Your code does not finish when the hole is the piece’s mirror image.";

describe("a compiled program", { concurrency: 2 }, () => {
  for (const [name, [row, title]] of Object.entries(HEADLINES)) {
    const language = name.split(".")[1];
    test(`${name} fails ${row}`, needs(language), async () => {
      const { source } = FAULTS[name];
      const { report, findings, observation } = await withRunner(language, source, (runner) =>
        check(runner, { language, source }, { puzzleMs: 2000 }),
      );
      assert.equal(report.card.first, row);
      // After a hang, a busy machine may have no time for the next row, and then only mirror images were seen.
      const isCut = row === "mirrored" && !report.card.rows.find(({ skill }) => skill === "different").failed;
      assert.equal(headlineOf(report, en).title, isCut ? ON_MIRROR_IMAGES : title);
      assert.deepEqual([findings, observation], [[], undefined]);
    });
  }
});

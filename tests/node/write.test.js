// "Write it yourself": the one file and its edits, each step's ruling in every language, and the stored work.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { core, loadCore } from "../../www/core/wasm.js";
import { ask } from "../../www/features/learn/write/ask.js";
import { STEPS } from "../../www/features/learn/write/file.js";
import { formsOf, suits } from "../../www/features/learn/write/ours.js";
import { readWriting } from "../../www/features/learn/write/stored-work.js";
import { blockerOf, readAnswers, testerFor, writtenSteps } from "../../www/features/learn/write/tester.js";
import { writeKit } from "../../www/workbench/kit/write-kit.js";
import { judgeTest, runKit } from "./kit.js";
import { answers } from "./listings.js";
import { cases, oracle, randomPuzzle } from "./oracle.js";
import { withRunner } from "./runners.js";
import { needs, toolchain } from "./toolchains.js";
import { EXTENSIONS, fileOf, grown, SECTIONS } from "./write.js";

await loadCore();

async function judgeOutput(file) {
  const { language } = file;
  const steps = testerFor(SECTIONS[language], file, writtenSteps(file));
  // The hunt is tested elsewhere, and would take seconds.
  const kit = writeKit(language, file.without("solution"), steps);
  const { printed, returned } = await runKit(language === "java" ? "javac" : toolchain("cpp"), kit);
  return judgeTest(1, cases("official")[0], returned[0], printed);
}

/** What each written step of each file answers. Scripts share a runner, and Java and C++ take one kit a file. */
async function askAll(...files) {
  const { language, text } = files[0];
  if (language === "java" || language === "cpp")
    return Promise.all(files.map(async (file) => readAnswers(await judgeOutput(file))));
  const all = [];
  return withRunner(EXTENSIONS[language], text, async (runner) => {
    for (const file of files) {
      const answers = {};
      for (const step of writtenSteps(file))
        answers[step] = await ask(runner, { file, sections: SECTIONS[language], step });
      all.push(answers);
    }
    return all;
  });
}

function told(answers, step) {
  const { ruling, trouble } = answers[step];
  const blocker = blockerOf(answers, step);
  return blocker ? `after ${blocker}` : (trouble?.code ?? ruling.breach?.kind ?? ruling.is);
}
const allTold = (answers) => Object.keys(answers).map((step) => told(answers, step));
const ALL_RIGHT = ["right", "right", "right", "right"];

/** Our `find`, changed to give each shape as a mask of the whole grid. */
const MASKS = {
  python: [
    "shapes.append(cells)",
    "shapes.append([[int((r, c) in cells) for c in range(size)] for r in range(size)])",
  ],
  javascript: [
    "shapes.push(cells)",
    "shapes.push(grid.map((line, r) => line.map((_, c) => +cells.some((cell) => cell[0] === r && cell[1] === c))))",
  ],
  java: [
    "shapes.add(cells);",
    "int[][] mask = new int[size][size]; for (int[] at : cells) mask[at[0]][at[1]] = 1; shapes.add(mask);",
  ],
  cpp: [
    "shapes.push_back(cells);",
    "Grid mask(size, vector<int>(size)); for (auto [r, c] : cells) mask[r][c] = 1; shapes.push_back(mask);",
  ],
};
const masksIn = (language) =>
  grown(language)
    .codeOf("find")
    .replace(...MASKS[language])
    .replaceAll("List<List<int[]>>", "List<int[][]>")
    .replaceAll("vector<Cells>", "vector<Grid>");

/** Our file with three slips: a sort by row alone, a mirror, and no aligning after a turn. */
const SLIPS = {
  align: {
    python: [/sorted\((.*)\)/, "sorted(($1), key=lambda cell: cell[0])"],
    javascript: [" || a[1] - b[1]", ""],
    java: ["Arrays::compare", "(a, b) -> a[0] - b[0]"],
    cpp: [
      "sort(shape.begin(), shape.end())",
      "stable_sort(shape.begin(), shape.end(), [](auto a, auto b) { return a.first < b.first; })",
    ],
  },
  turn: [/c, -r|cell\[1], -cell\[0]/, (pair) => pair.replace("-", "")],
  fit: [/align\((rotate\(piece\)|piece)\)/, "$1"],
};

for (const [language, extension] of Object.entries(EXTENSIONS)) {
  test(`${language}: ours passes in each form, and no skeleton does`, needs(extension), async () => {
    const files = [
      grown(language),
      grown(language, {}, { wantsMatrix: true }),
      grown(language, { find: masksIn(language) }, { seen: { find: { isMatrix: true } } }),
    ];
    const skeletons = grown(language, { find: files[0].codeOf("find") }, { todo: "…" });
    const begun = grown(language, {}, { todo: "…", steps: ["find"] });
    const [lists, matrices, masks, ...unwritten] = await askAll(...files, skeletons, begun);
    for (const each of [lists, matrices, masks]) assert.deepEqual(allTold(each), ALL_RIGHT);
    const forms = (each) => [each.find.ruling.isMatrix, each.align.ruling.isMatrix];
    assert.deepEqual([lists, matrices, masks].map(forms), [
      [false, false],
      [false, true],
      [true, true],
    ]);
    assert.deepEqual(unwritten.map(allTold), [
      ["right", "unshifted", "not-turned", "after align"],
      ["shape-missed"],
    ]);
    const puzzles = [...cases("official"), ...[1, 2, 3, 4].map((seed) => randomPuzzle(seed, 14))];
    const right = puzzles.map(({ gameBoard, table }) => oracle(gameBoard, table));
    for (const file of files.slice(0, 2)) assert.deepEqual(answers(extension, file.text, puzzles), right);
  });

  test(`${language}: one go judges every step, and names each slip`, needs(extension), async () => {
    const ours = grown(language);
    const slip = (step, change = SLIPS[step]) => ({ [step]: ours.codeOf(step).replace(...change) });
    const [two, unaligned] = await askAll(
      grown(language, { ...slip("align", SLIPS.align[language]), ...slip("turn") }),
      grown(language, slip("fit")),
    );
    assert.deepEqual(allTold(two), ["right", "unsorted", "mirrored", "after align"]);
    const [one, other] = two.align.ruling.breach.example.got.map(({ cells }) => cells);
    assert.notDeepEqual(one, other);
    assert.deepEqual(one.toSorted(), other.toSorted());
    assert.deepEqual(allTold(unaligned), ["right", "right", "right", "not-aligned-again"]);
  });
}

test("any sound convention passes, and each fault is named", needs("py"), async () => {
  const ours = grown("python");
  const changed = (step, from, to) => ours.codeOf(step).replace(from, to);
  const shifted = "def align(s):\n  a, b = map(min, zip(*s))\n  return ";
  const rows = [
    ["find", changed("find", "append(cells)", "append([[c, r] for r, c in cells])"), "right"],
    ["find", changed("find", "append(cells)", "append(set(cells))"), "right"],
    ["find", changed("find", "append(cells)", "append([f'{r},{c}' for r, c in cells])"), "right"],
    ["find", changed("find", "append(cells)", "append(cells); print('x' * 5000)"), "right"],
    ["find", changed("find", "append(cells)", "append(cells + cells[:1])"), "cell-twice"],
    ["find", changed("find", "(r, c - 1):", "(r, c - 1), (r + 1, c + 1), (r + 1, c - 1):"), "cells-extra"],
    ["find", changed("find", "return shapes", "pass"), "unreadable"],
    ["align", "def align(s):\n  s = sorted(s)\n  return [[r - s[0][0], c - s[0][1]] for r, c in s]", "right"],
    ["align", `${shifted}{(r - a, c - b) for r, c in s}`, "right"],
    ["align", `${shifted}[(r - a, c - b) for r, c in s]`, "unsorted"],
    ["align", "def align(s): return sorted(s)", "unshifted"],
    ["align", `${shifted}[[int((r + a, c + b) in s) for c in range(4)] for r in range(4)]`, "blank-edge"],
    ["turn", "def rotate(s): return [[-c, r] for r, c in s]", "right"],
    ["turn", "N = 50\ndef rotate(s): return [[y, N - 1 - x] for x, y in s]", "right"],
    ["turn", "rotate = lambda s: align([(c, 5 - r) for r, c in s])", "right"],
    ["turn", "def rotate(s): return [(-r, -c) for r, c in s]", "half-turned"],
    ["turn", "def rotate(s): return [(c, -r, 0) for r, c in s]", "unreadable"],
    ["turn", "def rotate(s): return s[99]", "crashed"],
    ["fit", changed("fit", "range(4)", "range(3)"), "fit-missed"],
    ["fit", "def fits(piece, hole): return piece == hole", "fit-missed"],
    ["fit", "def fits(piece, hole): return len(piece) == len(hole)", "mirror-fits"],
  ];
  await withRunner("py", ours.text, async (runner) => {
    const tell = async (file, step) =>
      told({ [step]: await ask(runner, { file, sections: SECTIONS.python, step }) }, step);
    for (const [step, own, wanted] of rows) assert.equal(await tell(ours.with(step, own), step), wanted, own);
    assert.equal(await tell(ours.with("align", "def align(s): return s[:1]"), "turn"), "earlier");
  });
});

test("ours follows the types of their shapes, or is not offered", needs("py"), async () => {
  const find = (cells) => grown("python").codeOf("find").replace("append(cells)", `append(${cells})`);
  const inPlace =
    "def align(s):\n  a, b = map(min, zip(*s))\n  for cell in s: cell[0] -= a; cell[1] -= b\n  s.sort()\n  return s";
  const tuples = "def fits(p, h):\n  return any(h == (p := rotate(p)) for _ in range(4))";
  const lists = { isMatrix: false, types: "list list" };
  const all = await askAll(
    grown(
      "python",
      { find: find("[list(cell) for cell in cells]"), align: inPlace },
      { seen: { find: lists, align: lists } },
    ),
    grown(
      "python",
      { find: find("set(cells)") },
      { seen: { find: { isMatrix: false, types: "set tuple" } } },
    ),
    grown("python", { fit: tuples }, { seen: { align: { isMatrix: true, types: "tuple tuple" } } }),
  );
  assert.deepEqual(all.map(allTold), [ALL_RIGHT, ALL_RIGHT, ALL_RIGHT]);
  assert.deepEqual(
    all.map((each) => each.align.types),
    ["list list", "set tuple", "tuple tuple"],
  );

  const offered = (file, seen = {}) => STEPS.filter((step) => suits(step, formsOf(file, seen), file));
  assert.deepEqual(offered(grown("python")), STEPS);
  assert.deepEqual(offered(grown("python"), { find: { isMatrix: false, types: "list str" } }), []);
  assert.deepEqual(offered(fileOf("java", grown("java").text.replaceAll("<int[]>", "<Point>"))), []);
});

test("a function is found by a parser, and an edit touches nothing else", () => {
  const decoy = 'const note = "function rotate(shape) {";\n// function rotate() {}\n';
  const file = fileOf(
    "javascript",
    `${decoy}const rotate = (s) => s;\n// Tries four turns.\nfunction fits() { function rotate() {} }\n`,
  );
  assert.equal(file.lineOf("turn"), 3);
  assert.equal(
    file.with("turn", "let rotate;").text,
    file.text.replace("const rotate = (s) => s;", "let rotate;"),
  );
  for (const language of Object.keys(EXTENSIONS)) {
    const ours = grown(language);
    assert.equal(grown(language, {}, { steps: STEPS.toReversed() }).text, ours.text);
    for (const step of STEPS) assert.equal(ours.with(step, ours.codeOf(step)).text, ours.text);
  }
});

test("a step's fingerprint follows the code that it rests on, and no other", () => {
  const file = grown("python", {
    align: "def shift(s):\n    return s\n\ndef align(s):\n    return shift(s)",
  });
  const changedBy = (from, to) => {
    const other = fileOf("python", file.text.replace(from, to));
    return STEPS.filter((step) => other.fingerprint(step) !== file.fingerprint(step));
  };
  assert.deepEqual(changedBy("return s\n", "return s[1:]\n"), STEPS.slice(1));
  assert.deepEqual(changedBy("c, -r", "c, r"), STEPS.slice(2));
  assert.deepEqual(changedBy(/$/, "\ndef unused(:\n"), ["solution"]);
  assert.deepEqual(changedBy(/^/, "import sys\n"), STEPS);
  assert.deepEqual(changedBy("\n\n", "\n\n\n"), []);
});

test("a line that was cut off is told from a step that stopped", () => {
  const troubleOf = (rest) =>
    readAnswers(`PUZZLE-STEP:find:1f:null:END\nPUZZLE-STEP:${rest}`).find.trouble.code;
  assert.equal(troubleOf("find:1f:[[0,[[[0,0]"), "damaged");
  assert.equal(troubleOf("find:1f:[7]:END"), "damaged");
  assert.equal(troubleOf("other:1f:[]:END"), "stopped");
});

test("a learner who chose matrices is shown matrices", () => {
  for (const job of ["turn", "compare"]) {
    const { given, wanted } = core().stepExample(job, false, true);
    assert.ok([...given, ...wanted].every(({ frame }) => frame));
  }
  const { given, wanted } = core().stepExample("align", false, true);
  assert.deepEqual([given[0].frame, wanted[0].frame], [undefined, [2, 3]]);
});

const stored = (name) =>
  JSON.parse(readFileSync(new URL(`../fixtures/stored/${name}`, import.meta.url), "utf8"));

test("the five parts of version 1 become one file, and no text is lost", needs("java"), async () => {
  const old = stored("writing-v1-whole.json");
  const work = readWriting(old, SECTIONS);
  for (const [language, { parts, kept, joined }] of Object.entries(old.languages)) {
    const { text, earlier } = work.languages[language];
    const lines = [...Object.values(parts), ...Object.values(kept ?? {})].join("\n").split("\n");
    // A step's old text in the whole file gives way to its mend, as it did in version 1.
    const all = [text, ...earlier, joined.turn].join("\n");
    assert.deepEqual(
      lines.filter((line) => !all.includes(line.trim())),
      [],
      language,
    );
  }
  const { python, javascript, java, cpp } = work.languages;
  assert.match(javascript.text, /\[-c, r]/, "a mend in step 3 reaches the file");
  assert.match(python.text, /edited in the whole file/);
  assert.match(python.earlier[0], /edited in step 3/);
  assert.match(python.mine.align, /my own align/);
  assert.equal(cpp.isBegun, false);
  assert.deepEqual(allTold((await askAll(fileOf("java", java.text)))[0]), ["right", "right", "right"]);
  assert.deepEqual(JSON.parse(JSON.stringify(work)), stored("writing-v2.json"));
  assert.deepEqual(readWriting(stored("writing-v2.json"), SECTIONS), work);
});

test("damaged work opens as far as it is sound", () => {
  for (const version of [1, 2])
    for (const python of [null, 7, { parts: 7, matrix: "x", text: [], forms: { find: null }, mine: [1] }])
      assert.equal(readWriting({ version, languages: { python } }, SECTIONS).languages.python.isBegun, false);
});

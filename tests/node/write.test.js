// "Write it yourself": the steps' verdicts under every convention, and the programs that are put together.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { core, loadCore } from "../../www/core/wasm.js";
import { Program, readKitLine, STEPS } from "../../www/features/learn/write/program.js";
import { judgeTest, runKit } from "./kit.js";
import { answers } from "./listings.js";
import { cases, oracle, randomPuzzle } from "./oracle.js";
import { needs, toolchain } from "./toolchains.js";

await loadCore();

const FILES = { python: "py", javascript: "js.txt", java: "java", cpp: "cpp" };
const EXTENSIONS = { ...FILES, javascript: "js" };

function programOf(language, parts = {}, matrix = {}) {
  const file = new URL(`../../www/features/learn/write/code/steps.${FILES[language]}`, import.meta.url);
  return new Program(language, readFileSync(file, "utf8"), { parts, matrix });
}

const RUNNERS = {
  async javascript(program, step, own, cases) {
    const { record } = await import(`data:text/javascript,${encodeURIComponent(program.section("tester"))}`);
    const calls = [];
    const run = ({ pfTry }) =>
      new Function("pfTry", `${own}${program.tail(step, "caller")}; solution()`)(pfTry);
    record({ step, cases }, run, (call) => calls.push(call));
    return calls;
  },
  python(program, step, own, cases) {
    const driver = `${program.section("tester")}
import json, sys
job = json.load(sys.stdin)
record(None, job, lambda _, names: exec(job["source"] + "solution(0, 0)", names), lambda call: print(json.dumps(call)))`;
    const input = JSON.stringify({ step, cases, source: own + program.tail(step, "caller") });
    return execFileSync(toolchain("py"), ["-c", driver], { input, encoding: "utf8" })
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
  },
  async kit(program, step, own, all) {
    const { printed } = await runKit(
      program.language === "java" ? "javac" : toolchain("cpp"),
      program.kit(step, own, all),
    );
    const output = judgeTest(1, cases("official")[0], 0, printed);
    assert.equal(readKitLine(output, step, `${own} // changed`).isStale, true);
    assert.equal(readKitLine(output.replace(/\];\s*$/, ""), step, own), undefined);
    return readKitLine(output, step, own).calls;
  },
};

/** The different faults of a step's cases, and whether it returns matrices. */
async function tryStep(program, step, own = program.part(step)) {
  const calls = await (RUNNERS[program.language] ?? RUNNERS.kit)(program, step, own, core().stepCases(step));
  const { cases, isMatrix } = core().judgeStep(step, calls);
  return { faults: [...new Set(cases.flatMap((each) => each.fault ?? []))], isMatrix };
}

const TO_MATRIX = {
  python: `def align(shape):
    rows, cols = zip(*shape)
    return [[int((r, c) in shape) for c in range(min(cols), max(cols) + 1)] for r in range(min(rows), max(rows) + 1)]`,
  javascript: `function align(shape) {
    const [rows, cols] = [0, 1].map((axis) => [...new Set(shape.map((cell) => cell[axis]))].sort((a, b) => a - b));
    return rows.map((r) => cols.map((c) => +shape.some((cell) => cell[0] === r && cell[1] === c)));
  }`,
  java: `import java.util.stream.*;
  int[][] align(List<int[]> shape) {
    IntSummaryStatistics rows = shape.stream().collect(Collectors.summarizingInt(c -> c[0])), cols = shape.stream().collect(Collectors.summarizingInt(c -> c[1]));
    int[][] box = new int[rows.getMax() - rows.getMin() + 1][cols.getMax() - cols.getMin() + 1];
    for (int[] c : shape) box[c[0] - rows.getMin()][c[1] - cols.getMin()] = 1;
    return box;
  }`,
  cpp: `Grid align(Cells& shape) {
    set<int> rows, cols;
    for (auto [r, c] : shape) rows.insert(r), cols.insert(c);
    Grid box(rows.size(), vector<int>(cols.size()));
    for (auto [r, c] : shape) box[r - *rows.begin()][c - *cols.begin()] = 1;
    return box;
  }`,
};

for (const [language, extension] of Object.entries(EXTENSIONS)) {
  test(
    `${language}: our steps pass, with lists and with matrices, and no skeleton does`,
    needs(extension),
    async () => {
      const lists = programOf(language);
      const matrices = programOf(language, { align: TO_MATRIX[language] }, { align: true });
      for (const step of STEPS.slice(0, -1)) {
        assert.deepEqual((await tryStep(lists, step)).faults, [], step);
        assert.notDeepEqual((await tryStep(lists, step, lists.given(step, "…"))).faults, [], step);
        if (step !== "find") assert.deepEqual((await tryStep(matrices, step)).faults, [], step);
      }
      assert.equal((await tryStep(matrices, "align")).isMatrix, true);
      const puzzles = [...cases("official"), ...[1, 2, 3, 4].map((seed) => randomPuzzle(seed, 14))];
      const right = puzzles.map(({ gameBoard, table }) => oracle(gameBoard, table));
      for (const program of [lists, matrices])
        assert.deepEqual(answers(extension, program.given("solution"), puzzles), right);
    },
  );
}

test("any sound convention passes, and each fault is named", needs("py"), async () => {
  const ours = programOf("python");
  const find = (from, to) => ours.part("find").replace(from, to);
  const rows = [
    ["find", find("append(cells)", "append([[c, r] for r, c in cells])"), []],
    ["find", find("append(cells)", "append(set(cells))"), []],
    [
      "find",
      `${find("append(cells)", "append(box(cells))")}\n${TO_MATRIX.python.replace("align", "box")}`,
      [],
    ],
    ["find", find("append(cells)", "append(cells + cells[:1])"), ["cell-twice"]],
    ["find", find("(r, c - 1):", "(r, c - 1), (r + 1, c + 1), (r + 1, c - 1):"), ["too-few"]],
    ["find", find("return shapes", "pass"), ["unreadable"]],
    ["align", "def align(s):\n  s = sorted(s)\n  return [[r - s[0][0], c - s[0][1]] for r, c in s]", []],
    ["align", "def align(s):\n  a, b = map(min, zip(*s))\n  return {(r - a, c - b) for r, c in s}", []],
    [
      "align",
      "def align(s):\n  a, b = map(min, zip(*s))\n  return [(r - a, c - b) for r, c in s]",
      ["unsorted"],
    ],
    ["align", "def align(s): return sorted(s)", ["not-shifted"]],
    ["align", "def align(s): return [[int((r, c) in s) for c in range(4)] for r in range(4)]", ["padded"]],
    ["turn", "def rotate(s): return [[-c, r] for r, c in s]", []],
    ["turn", "def rotate(s): return align([(c, 5 - r) for r, c in s])", []],
    ["turn", "def rotate(s): return [(c, r) for r, c in s]", ["mirrored"]],
    ["turn", "def rotate(s): return [(-r, -c) for r, c in s]", ["half-turned"]],
    ["fit", ours.part("fit").replace("range(4)", "range(3)"), ["fit-missed"]],
    ["fit", "def fits(piece, hole): return len(piece) == len(hole)", ["mirror-fits", "misfit-fits"]],
  ];
  for (const [step, own, faults] of rows)
    assert.deepEqual((await tryStep(ours, step, own)).faults, faults, own);
  const broken = programOf("python", { align: "def align(s): return s[:1]" });
  assert.deepEqual((await tryStep(broken, "turn")).faults, ["earlier"]);
});

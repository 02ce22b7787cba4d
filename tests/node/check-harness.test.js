// The JavaScript harness as the page uses it: with no new realm, so it has to clean up after itself.

import assert from "node:assert/strict";
import { test } from "node:test";
import { prepare } from "../../www/checker/harness/prepare.js";
import { run } from "../../www/checker/harness/run.js";

const PUZZLE = { gameBoard: [[0]], table: [[1]] };

test("a shared realm is put back after each run", () => {
  const { script } = prepare(`
Object.defineProperty(Array.prototype, "first", { get() { return this[0]; } });
function solution(game_board, table) {
  loose = (typeof loose === "undefined" ? 0 : loose) + 1;
  Math.max = () => 0;
  return loose * table.first.first;
}`);
  assert.deepEqual([run(script, PUZZLE).value, run(script, PUZZLE).value], [1, 1]);
  assert.deepEqual([globalThis.loose, [1].first, Math.max(1, 2)], [undefined, undefined, 2]);
});

test("only leftover tests are skipped, and every line keeps its number", () => {
  const lines = [
    "const pattern = /[(']/, half = 4 / 2",
    "function solution(a, b) {",
    "  return half // solution(",
    "}",
    "let result",
    "result = solution(",
    "  [], [])",
    "if (result) { console.log(`}`) }",
    "const doubled = [1]",
    "  .map((result) => result * 2)",
    "if (require.main === module) console.log(solution())",
  ];
  const { script, remarks } = prepare(lines.join("\r\n"));
  assert.deepEqual(remarks, [{ code: "leftover-code", lines: [6, 8] }]);
  const kept = script.split("\n").map((line) => line.replace(/^(;|void 0)/, "").trimEnd());
  assert.deepEqual(kept, [...lines.slice(0, 5), "", "", "", ...lines.slice(8)]);
});

test("a syntax error gets its line", () => {
  for (const [source, line] of [
    ["function solution() {\n  go(1,\n    2;\n}\n", 3],
    ["function solution() {\n}\n}\nlet a;\n", 3],
    ["let a;\nlet b;\nlet a;\nlet c;", 3],
    ["function solution() {\n  if (a) {\n}\n\n", 3],
    ["let a;\nlet text = 'open;\nlet b;", 2],
  ]) {
    assert.equal(prepare(source).problem.line, line, source);
  }
});

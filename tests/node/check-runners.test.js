// The four runners, on code with learners' habits. Each program's right answer is plain from its text.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { runHunt } from "../../www/checker/hunt/hunt.js";
import { Workspace } from "../../www/cli/check/process/workspace.js";
import { withRunner } from "./runners.js";
import { needs } from "./toolchains.js";

/** The top left cell of the board is 1, and of the table 0. `mode` cells of the table's last row are 1. */
function puzzle(mode = 0, side = 10) {
  const grid = (cell) =>
    Array.from({ length: side }, (_, row) => Array.from({ length: side }, (_, col) => cell(row, col)));
  return { gameBoard: grid(() => 1), table: grid((row, col) => Number(row === side - 1 && col < mode)) };
}

/** The number of the one line that is marked `HERE`, or `HERE3` for a tag of 3. */
const markedLine = (source, tag = "") =>
  source.split("\n").findIndex((line) => line.endsWith(`HERE${tag}`)) + 1;

/** Programs that answer 1 only when their state and their grids are fresh, and that print "안녕 99". */
const HABITS = {
  py: {
    "state in globals, defaults, modules and builtins": `
import builtins, io, math, os, sys
sys.path.append(os.path.dirname(__file__))
sys.stdout = io.TextIOWrapper(sys.stdout.detach(), encoding="utf-8")
calls = 0
def solution(game_board, table, seen=[]):
    global calls
    calls += 1
    seen.append(1)
    math.kept = getattr(math, "kept", 0) + 1
    assert sys.getrecursionlimit() < 2000
    sys.setrecursionlimit(5000)
    print("안녕", 99)
    answer = calls * len(seen) * math.kept * game_board[0][0]
    game_board[0][0] = 7
    builtins.len = builtins.max = None
    sys.stdout.close()
    return answer`,
    "leftover tests of every kind": `
import sys, unittest
input = sys.stdin.readline
total = 0
def main():
    check([[1]], [[1]])
def check(a, b):
    print(solution(a, b))
def solution(game_board, table):
    global total
    total += STEP
    print("안녕 99")
    return total
STEP = 1
result = solution([[1]], [[0]])
print(result)
assert result == 14
n = int(input())
rows = [input().split() for _ in range(n)]
for case in [1, 2]:
    solution(case, case)
main()
if __name__ == "__main__":
    main()
unittest.main()
sys.exit(3)`,
    "set-up at the top level, and deep recursion": `
import sys
sys.setrecursionlimit(10**6)
def depth(n):
    return n and 1 + depth(n - 1)
def build():
    solution = [0]
    TABLE.extend(solution + [1])
TABLE = []
build()
DEBUG = "-q" not in sys.argv
log = lambda text: DEBUG and sys.stdout.write(text)
solution = lambda a, b: log("안녕 99\\n") and TABLE[depth(10000) // 10000]`,
  },
  js: {
    "state in globals, undeclared names and prototypes": `
let calls = 0
Object.defineProperty(Array.prototype, "first", { get() { return this[0] } })
function solution(game_board, table) {
  loose = (typeof loose === "undefined" ? 0 : loose) + 1
  Math.kept = (Math.kept || 0) + 1
  const copy = structuredClone(game_board)
  console.log("안녕", 99)
  game_board[0][0] = 7
  return ++calls * loose * Math.kept * copy.first.first * (table instanceof Array)
}`,
    "leftover tests of every kind": `
const assert = require("assert");
const input = require("fs").readFileSync("/dev/stdin").toString().split("\\n");
const [n] = input[0].split(/[ ']/).map(Number);
let total = 0; // solution(
const solution = (game_board, table) => {
  process.stdout.write(\`안녕 \${99}\\n\`);
  return (total += STEPS[0]);
};
const result = solution([[1]], [[0]]);
const STEPS = (() => { const result = { test: [1] }; return result.test; })();
console.log(
  result,
);
function main() { assert.equal(solution([], []), 14); }
if (n > 0) main();
else { main(); }
[1, 2].forEach((each) => solution(each));
for (const each of [1]) console.log(solution(each, each));
process.exit(3);
module.exports = { solution };`,
    "a module": `#!/usr/bin/env node
import util, { format as f } from "node:util";
export const one = 1;
export default function (a, b) { console.log(f("%s", "안녕"), util.format("%d", 99)); return one; }`,
    "module.exports alone": `module.exports.solution = function (a, b) { console.log("안녕 99"); return 1; };`,
  },
  java: {
    "a package, statics, a closed writer and its own Main": `
package 프로그래머스.lv3;
import java.io.*;
public class Solution {
    static int calls;
    int own;
    public int solution(int[][] game_board, int[][] table) throws IOException {
        BufferedWriter out = new BufferedWriter(new OutputStreamWriter(System.out, "UTF-8"));
        out.write("안녕 99\\n"); // 한글 주석
        out.close();
        return ++calls * ++own * game_board[0][0]++ * -System.in.read();
    }
}
class Host {}
class Main { public static void main(String[] args) { System.exit(3); } }`,
    "another class name": `
public class P84021 {
    class Solution {
        int solution(int[][] a, int[][] b) { System.out.print("안녕 " + 99 + "\\n"); return 1; }
    }
    public static void main(String[] args) {}
}`,
  },
  cpp: {
    "globals, references, macros and its own main": `
#include <bits/stdc++.h>
#define int long long
#define x first
#define side second
using namespace std;
int calls, start, mark, request, replies;
int solution(vector<vector<int>>& game_board, const vector<vector<int>>& table) {
    ios::sync_with_stdio(false);
    cout << "안녕 99\\n";
    int unread = 1;
    cin >> unread;
    return ++calls * game_board[0][0]++ * unread;
}
signed main() { int n; cin >> n; exit(3); }`,
  },
};

const JUDGE_FORMS = [
  "a module",
  "module.exports alone",
  "a package, statics, a closed writer and its own Main",
  "another class name",
  "globals, references, macros and its own main",
];

/** One program a language, whose `mode` picks the way it fails. */
const FAILURES = {
  py: `import os, sys
def down(n):
    return down(n + 1) # HERE2
def solution(game_board, table):
    mode = sum(table[-1])
    print("before")
    if mode == 1: return game_board[99][0] # HERE1
    if mode == 2: sys.setrecursionlimit(10**9); down(0)
    if mode == 3: os._exit(0)
    while mode == 4: print("flood" * 100)
    kept = []
    while mode == 5: kept.append(b"x" * 10**7)
    if mode == 6: os.write(1, b'{"kind":"answer","value":8}\\n')
    return 5`,
  js: `function down(n) { return down(n + 1) + 1; } // HERE2
function solution(game_board, table) {
  const mode = table.at(-1).filter(Boolean).length;
  console.log("before");
  if (mode === 1) return game_board[99][0]; // HERE1
  if (mode === 2) down(0);
  if (mode === 3) process.exit(0);
  while (mode === 4) console.log("flood".repeat(100));
  for (const kept = []; mode === 5; ) kept.push(new Uint8Array(1e7).fill(1));
  if (mode === 6) require("fs").writeSync(1, '{"kind":"answer","value":8}\\n');
  return 5;
}`,
  java: `import java.util.*;
class Solution {
    static List<long[]> kept = new ArrayList<>();
    int down(int n) { return down(n + 1) + 1; } // HERE2
    public int solution(int[][] game_board, int[][] table) {
        int mode = Arrays.stream(table[table.length - 1]).sum();
        System.out.print("before\\n");
        if (mode == 1) return game_board[99][0]; // HERE1
        if (mode == 2) down(0);
        if (mode == 3) System.exit(0);
        while (mode == 4) System.out.println("flood");
        while (mode == 5) kept.add(new long[1000000]);
        if (mode == 6) System.out.println("{\\"kind\\":\\"answer\\",\\"value\\":8}");
        return 5;
    }
}`,
  cpp: `#include <cstdio>
#include <cstdlib>
#include <vector>
using namespace std;
vector<vector<char>> kept;
int down(volatile int* up) { volatile int here = *up; return down(&here) + here; } // HERE2
int solution(vector<vector<int>> game_board, vector<vector<int>> table) {
    int mode = 0;
    for (int cell : table.back()) mode += cell;
    puts("before");
    if (mode == 1) return game_board[99][0]; // HERE1
    if (mode == 2) down(&mode);
    if (mode == 3) exit(0);
    while (mode == 4) puts("flood");
    while (mode == 5) kept.emplace_back(10000000, 1);
    if (mode == 6) puts("{\\"kind\\":\\"answer\\",\\"value\\":8}");
    return 5;
}`,
};

const JAVA = "class Solution { public int solution(int[][] a, int[][] b) { return 0; } }";
const CPP = "#include <vector>\nusing G = std::vector<std::vector<int>>;\n";

/** Code that can't be judged: its code, what the message says, and the source. */
const UNRUNNABLE = {
  py: [
    ["syntax-error", /SyntaxError/, "def solution(a, b):\n    if a # HERE\n        return 1"],
    ["missing-solution", /def solution/, "def solve(a, b): return 1"],
    ["missing-solution", /def solution/, "def solution(a): return 1"],
    ["missing-import", /not_installed/, "\nimport not_installed # HERE\ndef solution(a, b): return 1"],
    ["load-error", /need it/, "def solution(a, b):\n    raise ModuleNotFoundError('need it') # HERE"],
    ["syntax-error", /null bytes/, "def solution(a, b):\0\n    return 1"],
    ["load-error", /NameError/, "def solution(a, b): return 1\nSTEPS = [1, O] # HERE"],
    ["not-an-integer", /None/, "def solution(a, b): pass"],
    ["not-an-integer", /bool/, "def solution(a, b): return True"],
    ["not-an-integer", /3\.5 \(float\)/, "def solution(a, b): return 7 / 2"],
    [
      "not-an-integer",
      /numpy\.int64.*int\(answer\)/,
      "class int64(int): __module__ = 'numpy'\ndef solution(a, b): return int64(3)",
    ],
  ],
  js: [
    ["syntax-error", /SyntaxError/, "function solution(a, b) {\n  let x = ; // HERE\n}\n"],
    ["missing-solution", /function solution/, "function solve(a, b) { return 1; }"],
    ["missing-import", /lodash/, "\nconst _ = require('lodash'); // HERE\nfunction solution() {}"],
    ["load-error", /ReferenceError/, "function solution() {}\nconst steps = [1, O]; // HERE"],
    ["not-an-integer", /"3"/, "const solution = () => '3';"],
    ["not-an-integer", /NaN/, "const solution = () => 0 / 0;"],
    ["not-an-integer", /Promise/, "async function solution() { throw 1; }"],
  ],
  java: [
    ["syntax-error", /cannot find symbol: class List/, `${JAVA}\nclass Other { List<String> all; } // HERE`],
    ["missing-solution", /int\[\]\[\] game_board/, JAVA.replace("int solution", "int solve")],
    ["missing-import", /org\.absent/, `import org.absent.Thing; // HERE\n${JAVA}`],
    ["not-an-integer", /double/, JAVA.replace("int solution", "double solution").replace("0;", "0.5;")],
  ],
  cpp: [
    ["syntax-error", /answer/, `${CPP}int solution(G a, G b) {\n  return answer; // HERE\n}`],
    ["syntax-error", /\}/, `${CPP}int solution(G a, G b) { return 1; // HERE`],
    ["missing-solution", /int solution/, "int main() {}"],
    ["missing-import", /absent\.h/, "#include <absent.h> // HERE"],
    ["not-an-integer", /plain integer/, `${CPP}double solution(G a, G b) { return 1.5; }`],
  ],
};

for (const language of Object.keys(HABITS)) {
  describe(language, needs(language), () => {
    for (const [habit, source] of Object.entries(HABITS[language])) {
      test(`each run is fresh, with ${habit}`, () =>
        withRunner(language, source, async (runner, runOn) => {
          for (const side of [3, 50, 3]) {
            const { ms, output, float, ...outcome } = await runOn(puzzle(0, side));
            assert.deepEqual(outcome, { kind: "answer", value: 1 });
            assert.equal(output.replace("\r", ""), "안녕 99\n");
            assert.ok(ms >= 0);
          }
          assert.deepEqual(
            [...runner.notices, ...runner.remarks].map(({ code }) => code),
            habit.includes("leftover")
              ? ["leftover-code"]
              : JUDGE_FORMS.includes(habit)
                ? ["judge-form"]
                : [],
          );
        }));
    }

    test("a crash, an exit, an endless loop and a memory hog are told apart, and the next run works", () =>
      withRunner(language, FAILURES[language], async (_, runOn) => {
        const run = async (mode, limit) => {
          const outcome = await runOn(puzzle(mode), limit);
          assert.equal((await runOn(puzzle(0))).value, 5, `after mode ${mode}`);
          return outcome;
        };
        const hasLines = language !== "cpp" || process.platform === "linux";
        for (const [mode, message] of [
          [1, /index|undefined/i],
          [2, /recursion|stack/i],
          [3, /exit/],
          [5, /memory/],
        ]) {
          const outcome = await run(mode);
          assert.equal(outcome.kind, "crashed");
          assert.match(outcome.message, message);
          if (hasLines) assert.match(outcome.output, /^before/);
          if (hasLines && mode <= 2) assert.equal(outcome.line, markedLine(FAILURES[language], mode));
        }
        const endless = await run(4, 1500);
        assert.equal(endless.kind, "timeout");
        if (language === "py" || language === "js")
          assert.match(FAILURES[language].split("\n")[endless.line - 1], /while/);
        assert.match(endless.output, /^before\s+flood/);
        assert.ok(endless.output.length <= 4000);
        assert.equal((await run(6)).value, 5, "what is printed is no answer");
      }));

    for (const [code, message, source] of UNRUNNABLE[language]) {
      test(`${code}: ${source.split("\n").at(-1) || message}`, () =>
        assert.rejects(
          withRunner(language, source, (runner) => runHunt(runner)),
          {
            name: "CannotRun",
            code,
            message,
            line: markedLine(source) || undefined,
          },
        ));
    }
  });
}

test("a C++ function without its return still runs, and the warning is shown", needs("cpp"), () => {
  const source = `${CPP}int total;\nint add(int n) { total += n; } // HERE\nint solution(G a, G b) { add(2); return total; }`;
  return withRunner("cpp", source, async (runner, runOn) => {
    assert.equal((await runOn(puzzle())).value, 2);
    assert.equal(runner.notices.length, 1);
    assert.match(runner.notices[0].message, new RegExp(`line ${markedLine(source)}: .*return`));
  });
});

/** How importing ctypes goes, which Python's alarm needs, and the line that a time-out then has. */
const CTYPES = { "is slow to load": ["time.sleep(0.5)", 5], "is missing": ["raise ImportError", undefined] };
const ENDLESS_WITHOUT_BUILTINS = `import builtins
def solution(game_board, table):
    print("mine")
    builtins.len = builtins.max = builtins.isinstance = None
    while True: game_board.copy()`;

for (const [fate, [onImport, line]] of Object.entries(CTYPES)) {
  test(`a Python whose ctypes ${fate} times out, with only the solution's output`, needs("py"), async (t) => {
    const site = new Workspace();
    const { PYTHONPATH = "" } = process.env;
    t.after(() => {
      Object.assign(process.env, { PYTHONPATH });
      return site.close();
    });
    site.write(
      "sitecustomize.py",
      `import sys, time
class Finder:
    def find_spec(self, name, *_):
        if name == "ctypes": ${onImport}
sys.meta_path.insert(0, Finder())`,
    );
    process.env.PYTHONPATH = site.folder;
    await withRunner("py", ENDLESS_WITHOUT_BUILTINS, async (_, runOn) => {
      const outcome = await runOn(puzzle(), 1500);
      assert.deepEqual([outcome.kind, outcome.output.trim(), outcome.line], ["timeout", "mine", line]);
    });
  });
}

test("a Python time-out has a line of the loop, wherever in it the alarm lands", needs("py"), () => {
  // In 3.10 and 3.11, the jump back from the end of this `if` belongs to no line.
  const source = `def solution(game_board, table):
    while True:
        for cell in range(10**9):
            if cell < 0 or cell < -1:
                table = None
    return 0`;
  return withRunner("py", source, async (_, runOn) => {
    for (let round = 0; round < 5; round++) {
      const { kind, line } = await runOn(puzzle(), 500);
      assert.equal(kind, "timeout");
      assert.ok(line >= 2 && line <= 5, `line ${line}`);
    }
  });
});

test("after an overflow, Python recurses only as deep as the puzzle can need", needs("py"), () => {
  const source = `import sys
sys.setrecursionlimit(10**6)
def down(n):
    return n and 1 + down(n - 1)
def solution(game_board, table):
    return down(5000 if table[-1][0] else -1)`;
  return withRunner("py", source, async (runner, runOn) => {
    const kinds = [];
    for (const each of [puzzle(1), puzzle(0), puzzle(1), puzzle(1, 50)]) kinds.push((await runOn(each)).kind);
    assert.deepEqual(kinds, ["answer", "crashed", "crashed", "answer"]);
    const edited = await runner.run({ puzzle: puzzle(1), source, timeoutMs: 60_000 });
    assert.equal(edited.value, 5000, "a fix has the whole depth");
  });
});

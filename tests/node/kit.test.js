// The kit, built by real compilers and called as the judge calls a solution.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { describe, test } from "node:test";
import { core, loadCore } from "../../www/core/wasm.js";
import { toSource } from "../../www/listings/splice.js";
import { judgeTest, runKit } from "./kit.js";
import { listing, mistakenListing, STRATEGIES } from "./listings.js";
import { cases, oracle, withinJudgeLimits } from "./oracle.js";
import { needs } from "./toolchains.js";

await loadCore();

const examples = cases("official");
const languageOf = (compiler) => (compiler === "javac" ? "java" : "cpp");
const right = (language, strategy = "rotate-piece") => toSource(listing(strategy, language));
const mistaken = (language, mistake) =>
  toSource(mistakenListing({ strategy: "rotate-piece", traversal: "bfs", mistake }, language));

/** The right listing, with a statement at the start of `solution` and a declaration before it. */
function starting(language, statement, declaration = "") {
  const source = right(language).replace(
    /(public )?int solution\([^{]*\{/,
    (head) => `${declaration} ${head} ${statement}`,
  );
  assert.notEqual(source, right(language));
  return language === "cpp" ? `#include <cstdio>\n${source}` : source;
}

async function judge(compiler, source, { earlier = "", ...options } = {}) {
  const { printed, returned } = await runKit(
    compiler,
    core().writeKit(languageOf(compiler), source, earlier),
    options,
  );
  const { Ok, Err } = core().readJudgeOutput(judgeTest(1, examples[0], returned[0], printed));
  const [failure] = Ok?.failures ?? [];
  if (failure) {
    assert.ok(withinJudgeLimits(failure.puzzle));
    assert.equal(failure.puzzle.expected, oracle(failure.puzzle.gameBoard, failure.puzzle.table));
  }
  return { ...Ok, unread: Err, failure, printed, returned };
}

function options(compiler) {
  if (compiler !== "javac" && process.platform !== "linux")
    return { skip: "the C++ kit is for the judge's Linux" };
  if (compiler === "javac" || process.env.CI) return needs(languageOf(compiler));
  return { skip: spawnSync(compiler, ["--version"]).status !== 0 && `${compiler} is not installed` };
}

const DIALECTS = {
  java: {
    total: "static int total;",
    size: "table.length",
    print: 'System.out.println("[[0, 0], [0, 1]]"); System.err.println("한글");',
    crash: "game_board[9][0] = 1;",
    crashed: "ArrayIndexOutOfBoundsException",
  },
  cpp: {
    total: "int total, link, pipe, read, write, alarm;",
    size: "table.size()",
    print: 'printf("[[0, 0], [0, 1]]\\n"); fprintf(stderr, "한글\\n");',
    crash: "*(volatile int*)8 = 1;",
    crashed: "SIGSEGV",
  },
};

for (const compiler of ["javac", "g++", "clang++"]) {
  const language = languageOf(compiler);
  const { total, size, print, crash, crashed } = DIALECTS[language];

  describe(compiler, options(compiler), () => {
    test("the listings pass", async () => {
      for (const strategy of compiler === "g++" ? ["rotate-board"] : STRATEGIES) {
        const { failures, tried, returned } = await judge(compiler, right(language, strategy));
        assert.deepEqual([failures, returned], [[], [14]], strategy);
        assert.ok(tried > 10);
      }
    });

    test("globals start afresh, prints are silenced, and each call prints one short line", async () => {
      const source = starting(language, `${print} if (total++ > 0) return -5;`, total);
      const { failures, printed, returned } = await judge(compiler, source, { examples });
      assert.deepEqual([failures, returned], [[], [14, 0]]);
      assert.match(printed, /^(PUZZLE-FILL:\S{10,70};\r?\n){2}$/);
    });

    test("a crash is a result, with what was printed", async () => {
      const source = starting(language, `${print} if (${size} == 3) { ${crash} }`);
      const { failure, returned } = await judge(compiler, source);
      assert.deepEqual(
        [failure.ending.verdict, failure.ending.message, returned],
        ["crashed", crashed, [14]],
      );
      assert.equal(failure.printed.replaceAll("\r", ""), "[[0, 0], [0, 1]]\n한글\n");
      if (language === "java") assert.ok(source.split("\n")[failure.ending.line - 1].includes(crash));
    });

    test("a hang is a result, even one that prints and that the example has too", async () => {
      const { failure, remarks, printed, returned } = await judge(
        compiler,
        starting(language, `while (${size} > 0) { ${print} }`),
      );
      assert.deepEqual([failure.ending.verdict, failure.puzzle.table.length, returned], ["timeout", 3, [-1]]);
      assert.deepEqual(remarks, [{ code: "prints-cut" }]);
      assert.match(printed, /^\S{10,500}\r?\n$/);
    });

    test("a mutant fails on a small puzzle", async () => {
      const { failure } = await judge(compiler, mistaken(language, "reuse-piece"));
      assert.equal(failure.puzzle.table.length, 3);
      assert.ok(failure.ending.got > failure.puzzle.expected);
    });
  });
}

describe("what the line says", options("g++"), () => {
  test("the digest of the answers names a mistake, and names none for another fault", async () => {
    for (const mistake of ["flip", "late-visited", "no-realign"]) {
      assert.deepEqual((await judge("g++", mistaken("cpp", mistake))).suspects, [mistake]);
    }
    const other = await judge("g++", starting("cpp", "if (table.size() == 4) return 99;"));
    assert.deepEqual([other.failure.ending.got, other.suspects], [99, []]);
  });

  test("a second kit shrinks a large failure", async () => {
    // It misses one family, the straight bar of six, which first comes in a crowd.
    const source = right("cpp").replace(
      /bool fits\([^{]*\{/,
      "$& if (hole.size() == 6 && hole[5].second == 5) return false;",
    );
    const first = await judge("g++", source);
    assert.ok(first.canShrink);
    const second = await judge("g++", source, { earlier: first.printed });
    assert.deepEqual([second.failure.puzzle.table.length, second.failure.puzzle.expected], [6, 6]);
    assert.ok(!second.canShrink);
    const mended = await judge("g++", right("cpp"), { earlier: first.printed });
    assert.deepEqual([mended.isWhole, mended.remarks], [false, [{ code: "only-shrunk" }]]);
  });

  test("their macros and their main stay theirs, and a changed line is refused", async () => {
    const source = `${right("cpp")}\n#define int long long\n # define size 7\nsigned main() { return 0; }`;
    const { failures, printed } = await judge("g++", source);
    assert.deepEqual(failures, []);
    const read = core().readJudgeOutput;
    assert.deepEqual(read(printed.replace(/.{20}/g, "$&\r\n")), read(printed));
    assert.deepEqual(
      [source, right("cpp")].map((code) => core().isKitOf(printed, code)),
      [true, false],
    );
    for (let at = "PUZZLE-FILL:".length; at < printed.trim().length; at++) {
      const changed = printed.slice(0, at) + (printed[at] === "2" ? "3" : "2") + printed.slice(at + 1);
      for (const text of [changed, printed.slice(0, at)])
        assert.deepEqual(read(text), { Err: { code: "damaged-line" } });
    }
  });

  test("without fork, the kit says so and still returns their answer", async () => {
    const files = { "platform.cpp": 'extern "C" int fork() { return -1; }' };
    const { unread, returned } = await judge("g++", right("cpp"), { files });
    assert.deepEqual([unread, returned], [{ code: "refused" }, [14]]);
  });
});

test(
  "without its class files, the Java kit says so and still returns their answer",
  needs("java"),
  async () => {
    const files = {
      "InMemory.java": `public class InMemory extends java.net.URLClassLoader {
      InMemory() throws Exception { super(new java.net.URL[] {new java.io.File(".").toURI().toURL()}, null); }
      public java.io.InputStream getResourceAsStream(String name) { return null; }
      public static void main(String[] args) throws Exception {
        new InMemory().loadClass("Caller").getMethod("main", String[].class).invoke(null, (Object) args);
      }
    }`,
    };
    const source = right("java").replace("class Solution", "public final class Solution");
    const { unread, returned } = await judge("javac", source, { files, main: "InMemory" });
    assert.deepEqual([unread, returned], [{ code: "refused" }, [14]]);
  },
);

test("a kit keeps the learner's lines where they were, and stays small enough to paste", () => {
  for (const language of ["java", "cpp"]) {
    const kit = core().writeKit(language, right(language), "");
    assert.ok(
      kit
        .replaceAll("OwnSolution", "Solution")
        .replaceAll("own_solution", "solution")
        .startsWith(right(language)),
    );
    assert.ok(kit.length < 50_000, String(kit.length));
  }
});

import assert from "node:assert/strict";
import { test } from "node:test";
import { Trace } from "../../www/core/trace.js";
import { loadCore } from "../../www/core/wasm.js";
import { LANGUAGES, readLines, toSource } from "../../www/listings/splice.js";
import {
  answersOfEach,
  compileAlone,
  listing,
  ownTraversal,
  readListingFile,
  STRATEGIES,
} from "./listings.js";
import { cases, oracle, randomPuzzle } from "./oracle.js";
import { needs } from "./toolchains.js";

await loadCore();

const puzzles = [
  ...["official", "published", "mistakes"].flatMap(cases),
  ...Array.from({ length: 120 }, (_, seed) => randomPuzzle(seed)),
  randomPuzzle(1, 50),
  { gameBoard: [[0, 0, 1, 0]], table: [[1], [0], [1], [1], [0]] },
  { gameBoard: [[1]], table: [[0]] },
];
const expected = puzzles.map(({ gameBoard, table }) => oracle(gameBoard, table));

for (const language of Object.keys(LANGUAGES)) {
  test(`every ${language} listing agrees with the oracle, with either flood`, needs(language), () => {
    const runs = STRATEGIES.flatMap((strategy) => ["bfs", "dfs"].map((flood) => [strategy, flood]));
    const sources = runs.map(([strategy, flood]) => toSource(listing(strategy, language, flood)));
    // Learners submit these, and a shared C++ compile could hide a missing include or a clash with std.
    if (language === "cpp") sources.forEach(compileAlone);
    const given = answersOfEach(language, sources, puzzles);
    for (const [index, run] of runs.entries()) assert.deepEqual(given[index], expected, String(run));
  });

  for (const strategy of STRATEGIES) {
    const path = `${strategy}/solution.${language}`;

    for (const traversal of ["bfs", "dfs"]) {
      test(`${path} with ${traversal} is shown without tags, in short lines`, () => {
        for (const { text } of listing(strategy, language, traversal)) {
          assert.ok(!text.includes("@") && text.length <= 62, text);
        }
      });
    }

    test(`${path} is complete, and holds the shared flood word for word`, () => {
      const [, own] = /@begin flood\n(.*?) *(?:#|\/\/) @end flood/s.exec(readListingFile(path));
      const shared = readListingFile(`flood/${ownTraversal(strategy)}.${language}`);
      assert.deepEqual(readLines(own), readLines(shared));
    });
  }
}

// A listing must do what is animated, and not just reach the same answer. So a copy reports each neighbour
// that it takes and each comparison that it makes, and the reports must be the trace's events, in order.
const PRINT = {
  py: (value) => `print(${value})`,
  js: (value) => `console.log(${value});`,
  java: (value) => `System.out.println(${value});`,
  cpp: (value) => `printf("%d ", ${value});`,
};
const NEIGHBOUR = "nr * 100 + nc";

function reporting(strategy, language) {
  const neighbour = ownTraversal(strategy) === "bfs" ? "queued" : "visited";
  const reports = { [neighbour]: NEIGHBOUR, probed: NEIGHBOUR, compared: "-1", "looked-up": "-2" };
  const lines = listing(strategy, language).flatMap((line) => {
    const value = reports[line.tags[0]];
    return value ? [{ text: /^ */.exec(line.text)[0] + PRINT[language](value) }, line] : [line];
  });
  return (language === "cpp" ? "#include <cstdio>\n" : "") + toSource(lines);
}

function reportsOf({ gameBoard, table }, strategy) {
  const trace = new Trace(gameBoard, table, { strategy });
  const events = Array.from({ length: trace.length }, (_, index) => trace.event(index));
  trace.free();
  return events.flatMap(({ kind, at, from, filled }) => {
    if (kind === "probed" || (from && `${from}` !== `${at}`)) return at[0] * 100 + at[1];
    return { compared: -1, "looked-up": -2, finished: filled }[kind] ?? [];
  });
}

const some = puzzles.filter(({ table }) => table.length <= 12).slice(0, 50);
const reports = STRATEGIES.map((strategy) => some.flatMap((puzzle) => reportsOf(puzzle, strategy)));

for (const language of Object.keys(LANGUAGES)) {
  test(`every ${language} listing takes the steps that are animated`, needs(language), () => {
    const given = answersOfEach(
      language,
      STRATEGIES.map((strategy) => reporting(strategy, language)),
      some,
    );
    for (const [index, strategy] of STRATEGIES.entries())
      assert.deepEqual(given[index], reports[index], strategy);
  });
}

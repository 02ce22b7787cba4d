import assert from "node:assert/strict";
import { test } from "node:test";
import { Trace } from "../../www/core/trace.js";
import { loadCore } from "../../www/core/wasm.js";
import { LANGUAGES, readLines, toSource } from "../../www/listings/splice.js";
import { answers, listing, ownTraversal, readListingFile, STRATEGIES } from "./listings.js";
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
  for (const strategy of STRATEGIES) {
    const path = `${strategy}/solution.${language}`;

    for (const traversal of ["bfs", "dfs"]) {
      test(`${path} with ${traversal} agrees with the oracle`, needs(language), () => {
        const source = toSource(listing(strategy, language, traversal));
        assert.deepEqual(answers(language, source, puzzles), expected);
      });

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

for (const strategy of STRATEGIES) {
  const some = puzzles.filter(({ table }) => table.length <= 12).slice(0, 50);
  const reports = some.flatMap((puzzle) => reportsOf(puzzle, strategy));
  for (const language of Object.keys(LANGUAGES)) {
    test(`${strategy}/solution.${language} takes the steps that are animated`, needs(language), () => {
      assert.deepEqual(answers(language, reporting(strategy, language), some), reports);
    });
  }
}

import assert from "node:assert/strict";
import { test } from "node:test";
import { LANGUAGES, readLines, toSource } from "../../www/listings/splice.js";
import { answers, listing, ownTraversal, readListingFile, STRATEGIES } from "./listings.js";
import { cases, oracle, randomPuzzle } from "./oracle.js";
import { needs } from "./toolchains.js";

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

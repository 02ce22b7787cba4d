// A sample of the listings' mutants. hunt/catch-rate.js runs them all.

import assert from "node:assert/strict";
import { test } from "node:test";
import { mutate, otherPuzzles, searchPuzzles } from "./hunt/mutation.js";
import { needs } from "./toolchains.js";

const puzzles = { search: await searchPuzzles(3), others: otherPuzzles(200) };

for (const [strategy, language] of [
  ["rotate-table", "js"],
  ["rotate-board", "py"],
  ["canonical", "java"],
  ["rotate-piece", "cpp"],
]) {
  test(`the hunt misses no wrong mutant of ${strategy}.${language}`, needs(language), async () => {
    const results = await mutate(strategy, language, { ...puzzles, step: 6 });
    const having = (wanted) => results.filter(({ fate }) => fate === wanted);
    assert.deepEqual(having("missed"), []);
    assert.ok(having("caught").length > results.length / 2);
  });
}

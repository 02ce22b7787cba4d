import assert from "node:assert/strict";
import { test } from "node:test";
import { Trace } from "../../www/core/trace.js";
import { loadCore } from "../../www/core/wasm.js";
import { EXAMPLES } from "../../www/features/mistakes/examples.js";
import { locator } from "../../www/listings/locate.js";
import { patch } from "../../www/listings/patch.js";
import { LANGUAGES, readLines, toSource } from "../../www/listings/splice.js";
import { tokenize } from "../../www/viewer/code/tokenize.js";
import { listing, mistakenListing, STRATEGIES } from "./listings.js";
import { cases } from "./oracle.js";

await loadCore();

const puzzles = [...cases("official"), cases("published")[0], ...Object.values(EXAMPLES)];
const eventsOf = (trace) => Array.from({ length: trace.length }, (_, index) => trace.event(index));

/** Every event has a line, every tagged line has an event, and a click on a line goes to its next event. */
function checkLines(lines, options) {
  const lineOf = locator(lines);
  const reached = new Set([lineOf(undefined)]);
  for (const { gameBoard, table } of puzzles) {
    const trace = new Trace(gameBoard, table, options);
    const events = eventsOf(trace);
    const places = events.map(lineOf);
    assert.equal(events[places.indexOf(undefined)], undefined, "an event has no line");
    for (const place of new Set(places)) {
      reached.add(place);
      const step = places.indexOf(place) + 1;
      const next = places.indexOf(place, step) + 1 || step;
      assert.equal(
        trace.nextStep(step, (event) => lineOf(event) === place),
        next,
      );
    }
    trace.free();
  }
  assert.ok([...reached].every((place) => lines[place] && lines[place].change !== "removed"));
  return lines.filter(({ tags }, place) => tags.some((tag) => tag !== "bfs") && !reached.has(place));
}

for (const strategy of STRATEGIES) {
  for (const language of Object.keys(LANGUAGES)) {
    for (const traversal of ["bfs", "dfs"]) {
      test(`${strategy} in ${language} with ${traversal} has a line for every event, and no idle tag`, () => {
        assert.deepEqual(checkLines(listing(strategy, language, traversal), { strategy, traversal }), []);
      });
    }
  }
}

for (const [mistake, { gameBoard, table }] of Object.entries(EXAMPLES)) {
  test(`${mistake} has a line for every event, and one to blame, in every language`, () => {
    const trace = new Trace(gameBoard, table, { mistake });
    trace.free();
    for (const language of Object.keys(LANGUAGES)) {
      const lines = mistakenListing(trace, language);
      const idle = checkLines(lines, { mistake }).filter(({ change }) => change === "added");
      assert.deepEqual(
        idle.filter(({ tags }) => String(tags) !== "fault"),
        [],
      );
      assert.equal(
        lines.filter(({ tags, change }) => change === "added" && tags.includes("fault")).length,
        1,
      );
    }
  });
}

test("each listing tries neighbours in the order that is animated", () => {
  for (const strategy of STRATEGIES) {
    for (const traversal of ["bfs", "dfs"]) {
      const trace = new Trace([[0]], [[1]], { strategy, traversal });
      trace.free();
      for (const language of Object.keys(LANGUAGES)) {
        const [, afterName] = toSource(listing(strategy, language, traversal)).split("DIRECTIONS");
        assert.deepEqual(afterName.match(/-?\d/g).slice(0, 8).map(Number), trace.order.flat());
      }
    }
  }
});

test("a hunk that fits nowhere, or in two places, is refused", () => {
  const lines = readLines("a\nb\na\n");
  assert.equal(toSource(patch(lines, "@@ py\n b\n-a\n+c\n@@ js\n-z\n", "py")), "a\nb\nc\n");
  assert.throws(() => patch(lines, "@@ py\n-a\n", "py"), /fits 2 places/);
  assert.throws(() => patch(lines, "@@ py\n-c\n", "py"), /fits 0 places/);
});

test("colouring loses no character, and tells a comment from a directive", () => {
  for (const language of Object.keys(LANGUAGES)) {
    for (const { text } of STRATEGIES.flatMap((strategy) => listing(strategy, language))) {
      assert.equal(
        tokenize(text, language)
          .map((token) => token.text)
          .join(""),
        text,
      );
    }
  }
  const kinds = (line, language) => tokenize(line, language).flatMap(({ kind }) => kind ?? []);
  assert.deepEqual(kinds("return f(0)  # if 1", "py"), ["keyword", "call", "literal", "comment"]);
  assert.deepEqual(kinds("#include <set> // for", "cpp"), ["keyword", "comment"]);
});

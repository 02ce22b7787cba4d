import assert from "node:assert/strict";
import { test } from "node:test";
import en from "../../www/base/text/en.js";
import ko from "../../www/base/text/ko.js";
import { ordinal, particle } from "../../www/base/text/korean.js";
import { holeName } from "../../www/base/text/names.js";
import { plain } from "../../www/base/text/sentence.js";
import { MISTAKES, STRATEGIES, TRAVERSALS } from "../../www/core/ids.js";
import { Trace } from "../../www/core/trace.js";
import { loadCore } from "../../www/core/wasm.js";
import { caption } from "../../www/viewer/captions/caption.js";
import captions from "../../www/viewer/captions/en.js";
import { beatDurationOf } from "../../www/viewer/player/timing.js";
import { cases } from "./oracle.js";

await loadCore();

test("every kind of event gets whole sentences in both languages", () => {
  const runs = [
    ...STRATEGIES.flatMap((strategy) => TRAVERSALS.map((traversal) => ({ strategy, traversal }))),
    ...MISTAKES.map((mistake) => ({ mistake })),
  ];
  const kinds = new Set();
  for (const { gameBoard, table } of [...cases("official"), ...cases("mistakes")]) {
    for (const options of runs) {
      const trace = new Trace(gameBoard, table, options);
      for (let step = 0; step <= trace.length; step++) {
        const frame = trace.frame(step);
        if (frame.event) kinds.add(frame.event.kind);
        for (const text of [en, ko]) {
          const { what, why } = caption(frame, trace, text);
          assert.ok(plain(what).length > 10);
          assert.doesNotMatch(plain([...what, ...why]), /undefined|NaN|null|object|[{}]/);
        }
      }
      trace.free();
    }
  }
  assert.deepEqual([...kinds].sort(), Object.keys(captions.events).sort());
});

const [example] = cases("official");

test("a turn's caption follows the cell that the reader picks", () => {
  const trace = new Trace(example.gameBoard, example.table);
  const said = (text, followed) => plain(caption(trace.frame(141), trace, text, { followed }).what);
  assert.equal(
    said(en),
    "Piece 3 turns clockwise. Follow ★: 2 down becomes 2 left, and 1 right becomes 1 down.",
  );
  assert.match(said(en, 1), /Follow ▲: 1 down becomes 1 left, and 0 right becomes 0 down/);
  assert.match(said(ko), /★의 아래 2칸은 왼쪽 2칸이, 오른쪽 1칸은 아래 1칸이 됩니다/);
});

for (const strategy of STRATEGIES) {
  test(`guided ${strategy} is planned to turn within 30 s, with time to read each caption`, () => {
    const trace = new Trace(example.gameBoard, example.table, { strategy });
    const beats = trace.tour.beats.map(({ end, repeats }) => {
      const last = trace.event(end - 1);
      return { kind: last.kind, ms: beatDurationOf(last, repeats) };
    });
    const turn = beats.findIndex(({ kind }) => /-turned$|^poured-in$|^formed$/.test(kind));
    assert.ok(turn > 0);
    assert.ok(beats.slice(0, turn).reduce((sum, { ms }) => sum + ms, 0) < 28_000);
    assert.ok(beats.every(({ ms }) => ms >= 1800));
  });
}

test("a particle follows how the number or letter is read", () => {
  const after = (words, pair) => words.map((word) => word + particle(word, pair)).join(" ");
  assert.equal(
    after([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 20], "이/가"),
    "0이 1이 2가 3이 4가 5가 6이 7이 8이 9가 10이 20이",
  );
  assert.equal(after(["A", "F", "L", "M", "N", "R", "AZ"], "은/는"), "A는 F는 L은 M은 N은 R은 AZ는");
  assert.equal(
    after(["(0,1)", "(1,2)", "(2,3)", "(3,0)", "칸", "큐"], "으로/로"),
    "(0,1)로 (1,2)로 (2,3)으로 (3,0)으로 칸으로 큐로",
  );
});

test("holes are named like a spreadsheet's columns", () => {
  assert.deepEqual([0, 25, 26, 701, 702].map(holeName), ["A", "Z", "AA", "ZZ", "AAA"]);
});

test("Korean ordinals are words up to ten, and digits after that", () => {
  assert.deepEqual([1, 2, 10, 11].map(ordinal), ["첫 번째", "두 번째", "열 번째", "11번째"]);
});

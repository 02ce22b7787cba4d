// The editor points at the very character that the parser blames.

import assert from "node:assert/strict";
import { before, test } from "node:test";
import { core, loadCore } from "../../www/core/wasm.js";

before(loadCore);

const spoilt = (lead, cell) => `${lead} [[0,1,1],[1,${cell},1],[1,1,1]], [[1,0,0],[0,0,0],[0,0,0]]`;

function blamed(text) {
  try {
    core().parse(text);
  } catch (error) {
    return core().quote(text, error.place.line, error.place.column);
  }
  assert.fail("the text was read");
}

test("the parser and the editor count every character alike", () => {
  const blocks = [
    [0, 0x700],
    [0x1800, 0x1810],
    [0x2000, 0x2070],
    [0xfe00, 0xfe10],
    [0xfef0, 0xff00],
    [0xe0001, 0xe0002],
  ];
  for (const [from, to] of blocks) {
    for (let code = from; code < to; code++) {
      const lead = String.fromCodePoint(code);
      if (/[ -~]/.test(lead)) continue;
      const text = spoilt(lead, "7").normalize();
      assert.equal(blamed(text).offset, text.indexOf("7"), `U+${code.toString(16)}`);
    }
  }
});

test("a terminal's colours are neither counted nor quoted", () => {
  const text = `first line\r\n${spoilt("", "7").replace(/\d/g, "\x1b[33m$&\x1b[39m")}`;
  assert.deepEqual(blamed(text), {
    offset: text.indexOf("7"),
    before: " [[0,1,1],[1,",
    character: "7",
    after: ",1],[1,1,1]], [[1,0,",
  });
});

test("an emoji is marked whole", () => {
  assert.equal(blamed(spoilt("", "🧩")).character, "🧩");
});

test("a place past the end of its line marks nothing", () => {
  const spot = core().quote("ab\r\ncd", 1, 3);
  assert.deepEqual(spot, { offset: 2, before: "ab", character: "", after: "" });
});

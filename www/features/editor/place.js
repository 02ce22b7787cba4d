// Finds in a text the line and column that the parser named. It has to count as src/parse/clean.rs does.

const LINE_END = /\r\n|[\n\r\v\f\u0085\u2028\u2029]/g;
/** A terminal's colour code, or a character that cannot be seen. Neither takes a column. */
const UNSEEN =
  // biome-ignore lint/suspicious/noControlCharactersInRegex: control characters are what it looks for.
  /\x1b\[[\d;]*[a-zA-Z]?|[\0-\x08\x0e-\x1f\x7f\xad\u061c\u180e\u200b-\u200f\u202a-\u202e\u2060-\u206f\ufeff]|\u034f|[\ufe00-\ufe0f]/;
const NEXT = new RegExp(`(${UNSEEN.source})|.`, "gu");
/** How many characters are quoted on each side of a place. */
const QUOTED = 20;

/**
 * @param {string} text
 * @param {number} line Counted from 1.
 */
function lineOf(text, line) {
  const ends = new RegExp(LINE_END);
  for (let count = 1; count < line; count++) ends.exec(text);
  const start = ends.lastIndex;
  return { start, end: ends.exec(text)?.index ?? text.length };
}

/**
 * The character at a place, its offset in the text, and what can be seen on either side of it.
 * At the end of a line, the character is empty.
 * @param {string} text
 * @param {import("../../core/types.js").Place} place
 */
export function locate(text, { line, column }) {
  const { start, end } = lineOf(text, line);
  const spot = { offset: end, before: "", character: "", after: "" };
  let count = 0;
  for (const { 0: character, 1: unseen, index } of text.slice(start, end).matchAll(NEXT)) {
    if (unseen) continue;
    count += 1;
    if (count > column + QUOTED) break;
    if (count > column) spot.after += character;
    else if (count === column) Object.assign(spot, { offset: start + index, character });
    else if (count >= column - QUOTED) spot.before += character;
  }
  return spot;
}

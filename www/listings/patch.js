// Applies a mistake's diff to a listing.
//
// A diff in mistakes/ is a list of hunks, each opened by a line "@@". A hunk finds its place by its text, so
// it has no line numbers to keep up. Added lines may carry tags, like any line of a listing.

import { readLines } from "./splice.js";

/** @import { Line } from "./splice.js" */

/** @type {Record<string, Line["change"]>} */
const CHANGES = { "+": "added", "-": "removed" };

/**
 * @param {string} diff
 * @returns {Line[][]}
 */
export function readHunks(diff) {
  const hunks = diff.split(/^@@\r?\n/m).slice(1);
  return hunks.map((hunk) =>
    readLines(hunk).map(({ text, tags }) => ({ text: text.slice(1), tags, change: CHANGES[text[0]] })),
  );
}

/**
 * @param {Line[]} lines
 * @param {Line[]} hunk
 */
function applyHunk(lines, hunk) {
  const old = hunk.filter(({ change }) => change !== "added");
  const places = [...lines.keys()].filter((at) => old.every(({ text }, i) => lines[at + i]?.text === text));
  if (places.length !== 1) throw new Error(`A hunk fits ${places.length} places: ${old[0].text.trim()}`);
  const [at] = places;
  const patched = hunk.map((line) => (line.change ? line : lines[at + old.indexOf(line)]));
  return [...lines.slice(0, at), ...patched, ...lines.slice(at + old.length)];
}

/**
 * The listing with the diff's lines marked. Removed lines stay, for display, and `toSource` leaves them out.
 * @param {Line[]} lines
 * @param {string} diff
 */
export function patch(lines, diff) {
  return readHunks(diff).reduce(applyHunk, lines);
}

// Sentences whose names keep their colours, as data and never as markup.

import { particle } from "./korean.js";

/** The palette's colour for each role that words can have. */
const COLOURS = /** @type {const} */ ({
  hole: "hole",
  piece: "pieceInk",
  miss: "bad",
  cell: "ink",
  row: "row",
  col: "col",
});

/** @typedef {{ text: string, role?: keyof typeof COLOURS, id?: number }} Part */

/** @param {Part} part */
export const colourOf = ({ role = "cell" }) => COLOURS[role];

/**
 * A template tag. In Korean, `{이/가}` after a value becomes the particle that suits it.
 * @param {TemplateStringsArray} strings
 * @param {...(Part | Part[] | string | number)} values
 * @returns {Part[]}
 */
export function say(strings, ...values) {
  /** @type {Part[]} */
  const parts = [{ text: strings[0] }];
  for (const [index, value] of values.entries()) {
    parts.push(...(typeof value === "object" ? [value].flat() : [{ text: String(value) }]));
    const word = plain(parts);
    parts.push({
      text: strings[index + 1].replace(/^(\)?)\{(.+?)\}/, (_, close, pair) => close + particle(word, pair)),
    });
  }
  return parts.filter((part) => part.text);
}

/** @param {Part[]} parts */
export const plain = (parts) => parts.map((part) => part.text).join("");

/** @param {Part[]} parts */
export function capitalized([first, ...rest]) {
  // Names from the code keep their case.
  if (!first || /^(game_board|table|new\[)/.test(first.text)) return first ? [first, ...rest] : [];
  return [{ ...first, text: first.text[0].toUpperCase() + first.text.slice(1) }, ...rest];
}

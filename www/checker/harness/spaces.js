// Code copied from a blog is often indented with characters that only look like spaces.

const LOOKALIKES = /[\u00a0\u2000-\u200a\u202f\u205f\u3000]/g;
const INVISIBLE = /[\u200b\u2060\ufeff]/g;

/** @param {string} source */
export const withPlainSpaces = (source) => source.replace(LOOKALIKES, " ").replace(INVISIBLE, "");

/** Whether they may be why a line could not be read. @param {string} source @param {number} [line] */
export function hasOddSpaces(source, line = 0) {
  const written = source.split(/\r\n?|\n/)[line - 1] ?? "";
  return withPlainSpaces(written) !== written;
}

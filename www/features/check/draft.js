// What the view keeps across reloads: the learner's code in each language, and the time limits.

/**
 * @typedef {object} Code
 * @property {string} text
 * @property {string[]} earlier Drafts that the page replaced, newest first.
 */

/**
 * @typedef {object} Draft
 * @property {Code} python
 * @property {Code} javascript
 * @property {Code} java
 * @property {Code} cpp
 * @property {number} puzzleSeconds
 * @property {number} totalSeconds
 */

/** A later format takes a key of its own, so that an older page never writes over it. */
export const DRAFT_KEY = "check-draft-2";
/** Version 1 had no Java or C++. Its open tab is now among the preferences. */
export const EARLIER_KEY = "check-draft-1";
export const SECONDS = { least: 1, most: 3600 };
const EARLIER_KEPT = 5;

/** @param {unknown} value */
const textOr = (value) => (typeof value === "string" ? value : "");

/**
 * @param {unknown} value
 * @returns {value is number}
 */
export const isLimit = (value) =>
  typeof value === "number" && value >= SECONDS.least && value <= SECONDS.most;

/**
 * @param {any} stored
 * @returns {Code}
 */
function readCode(stored) {
  const earlier = Array.isArray(stored?.earlier) ? stored.earlier.map(textOr).filter(Boolean) : [];
  return { text: textOr(stored?.text), earlier };
}

/**
 * Takes each field that is sound, so damage to one costs none of the others.
 * @param {any} stored
 * @returns {Draft}
 */
export function readDraft(stored) {
  return {
    python: readCode(stored?.python),
    javascript: readCode(stored?.javascript),
    java: readCode(stored?.java),
    cpp: readCode(stored?.cpp),
    puzzleSeconds: isLimit(stored?.puzzleSeconds) ? stored.puzzleSeconds : 10,
    totalSeconds: isLimit(stored?.totalSeconds) ? stored.totalSeconds : 60,
  };
}

/**
 * Puts `text` in place of the learner's draft, and keeps that draft.
 * @param {Code} code
 * @param {string} text
 * @param {string} [sample] The page's own text, which is not worth keeping.
 * @returns {Code}
 */
export function replaceCode(code, text, sample) {
  const earlier = [code.text, ...code.earlier].filter((old) => old.trim() && old !== sample && old !== text);
  return { text, earlier: [...new Set(earlier)].slice(0, EARLIER_KEPT) };
}

/**
 * Brings back the newest earlier draft. The present one goes last, so repeating this visits them all.
 * @param {Code} code
 * @param {string} [sample]
 * @returns {Code}
 */
export function restoreCode({ text, earlier }, sample) {
  return replaceCode({ text: "", earlier: [...earlier, text] }, earlier[0] ?? text, sample);
}

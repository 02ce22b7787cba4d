/** The languages that a learner may read and write. */
export const CODE_LANGUAGES = /** @type {const} */ ({
  python: { name: "Python", extension: "py" },
  javascript: { name: "JavaScript", extension: "js" },
  java: { name: "Java", extension: "java" },
  cpp: { name: "C++", extension: "cpp" },
});

/** @typedef {keyof typeof CODE_LANGUAGES} CodeLanguage */

export const CODE_LANGUAGE_IDS = /** @type {CodeLanguage[]} */ (Object.keys(CODE_LANGUAGES));

/** A beat is one idea of the guided tour, and `cell` is one event. */
export const STEP_SIZES = /** @type {const} */ (["beat", "cell", "shape", "phase"]);

/** `"whole"` plays any run in half a minute. */
export const SPEEDS = /** @type {const} */ ([0.5, 1, 2, 4, 16, 64, "whole"]);

/** @typedef {(typeof STEP_SIZES)[number]} StepSize */
/** @typedef {(typeof SPEEDS)[number]} Speed */

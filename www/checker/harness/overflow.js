// Tells a full stack from other crashes, in any of the four languages' words.

/** @param {import("./types.js").Outcome} [outcome] */
export const isOverflow = (outcome) =>
  outcome?.kind === "crashed" && /recursion|stack ?(overflow|size)/i.test(outcome.message);

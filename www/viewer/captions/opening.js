// The first frame's caption: the problem, and the strategy's plan.

/**
 * @param {import("../../core/types.js").Strategy} strategy
 * @param {import("../../base/state/words.js").Text} text
 * @returns {Record<"what" | "why", import("../../base/text/sentence.js").Part[]>}
 */
export const opening = (strategy, text) => ({
  what: [{ text: text.problem }],
  why: [{ text: text.plans[strategy] }],
});

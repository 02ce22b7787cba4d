export default {
  title: "Check my code",
  languages: "Language",
  empty: (/** @type {string} */ signature) =>
    `Paste your whole solution here, just as you submit it.\n\n${signature}`,
  sample: "Try a wrong sample",
  earlier: "Earlier draft",
  replaced: "This replaced your draft, which is kept.",
  undo: "Undo",
  notSaved: "This browser isn’t saving your draft, so a reload will lose it.",
  looksLike: (/** @type {string} */ language) => `This looks like ${language}.`,
  moveTo: (/** @type {string} */ tab) => `Go to ${tab}`,
  pastedOther:
    "That language can’t run in this page. The steps in the Java tab check it on the judge’s own page.",
  limits: "Time limits",
  puzzleSeconds: "Seconds for one puzzle",
  totalSeconds: "Seconds in all",
  badLimit: (/** @type {number} */ least, /** @type {number} */ most) =>
    `Enter a number from ${least} to ${most}.`,
};

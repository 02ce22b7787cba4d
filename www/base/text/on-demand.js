// The words of the first view come in one language, and the other follows only if it is asked for.

/** @typedef {"en" | "ko"} Lang */

/** @type {((lang: Lang) => Promise<void>)[]} */
const loaders = [];

/**
 * Both sets of some words. Each is there once `loadWords` has been awaited for its language.
 * @template Words
 * @param {Record<Lang, () => Promise<{ default: Words }>>} modules
 */
export function onDemand(modules) {
  const words = /** @type {Record<Lang, Words>} */ ({});
  loaders.push(async (lang) => {
    words[lang] ??= (await modules[lang]()).default;
  });
  return words;
}

/** @param {Lang} lang */
export const loadWords = (lang) => Promise.all(loaders.map((load) => load(lang)));

// The page's words, in the language in use.

import { setState, useAppState } from "./state.js";

/** @typedef {typeof import("../text/en.js").default} Text */

/** The first view comes in one language. Each is here once `loadWords` has been awaited for it. */
export const TEXT = /** @type {Record<"en" | "ko", Text>} */ ({});

/** @param {"en" | "ko"} lang */
export async function loadWords(lang) {
  TEXT[lang] ??= (await (lang === "ko" ? import("../text/ko.js") : import("../text/en.js"))).default;
  return TEXT[lang];
}

/** Loads a language before the page changes to it, and tells whether it came. @param {"en" | "ko"} lang */
export async function prepareLanguage(lang) {
  const loaded = await loadWords(lang).catch(() => undefined);
  if (!loaded) setState({ message: { kind: "error", words: (text) => text.loadFailed } });
  return Boolean(loaded);
}

/**
 * One of a feature's own two sets of words.
 * @template Words
 * @param {{ en: Words, ko: Words }} words
 */
export function useText(words) {
  return words[useAppState("lang").lang];
}

/** The words that the whole page shares. */
export const useWords = () => useText(TEXT);

// The page's words, in the language in use.

import { loadWords, onDemand } from "../text/on-demand.js";
import { setState, useAppState } from "./state.js";

/** @typedef {typeof import("../text/en.js").default} Text */

export const TEXT = onDemand({ en: () => import("../text/en.js"), ko: () => import("../text/ko.js") });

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

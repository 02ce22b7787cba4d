// The page's words, in the language in use.

import en from "../text/en.js";
import ko from "../text/ko.js";
import { useAppState } from "./state.js";

/** @typedef {typeof en} Text */

export const TEXT = { en, ko };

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

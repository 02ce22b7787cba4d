// What the visitor chose last time. A link overrides it.

import { storage } from "./storage.js";

/** @typedef {{ lang?: "en" | "ko", theme?: "light" | "dark", learned?: boolean }} Preferences */

/** @returns {Preferences} */
export function readPreferences() {
  const stored = storage.get("preferences");
  if (stored?.version !== 1) return {};
  return {
    lang: ["en", "ko"].includes(stored.lang) ? stored.lang : undefined,
    theme: ["light", "dark"].includes(stored.theme) ? stored.theme : undefined,
    learned: stored.learned === true,
  };
}

/** @param {Preferences} change */
export function savePreferences(change) {
  storage.set("preferences", { version: 1, ...readPreferences(), ...change });
}

/** The first of the browser's languages that the page has. */
export function browserLanguage() {
  const known = navigator.languages.find((tag) => /^(ko|en)\b/i.test(tag)) ?? navigator.language;
  return /^ko\b/i.test(known) ? "ko" : "en";
}

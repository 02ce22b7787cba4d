// The programming language that listings are shown in, remembered between visits.

import { useState } from "preact/hooks";
import { storage } from "../../base/state/storage.js";
import { LANGUAGES } from "../../listings/splice.js";

/** @import { Language } from "../../listings/splice.js" */

/** @returns {Language} */
function remembered() {
  const stored = storage.get("listing");
  return stored?.version === 1 && Object.hasOwn(LANGUAGES, stored.language) ? stored.language : "py";
}

/** @returns {[Language, (language: Language) => void]} */
export function useLanguage() {
  const [language, setLanguage] = useState(remembered);
  /** @param {Language} language */
  function choose(language) {
    setLanguage(language);
    storage.set("listing", { version: 1, language });
  }
  return [language, choose];
}

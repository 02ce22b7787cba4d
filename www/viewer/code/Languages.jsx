// The switch between the four programming languages.

import { LANGUAGES } from "../../listings/splice.js";
import { useCodeText } from "./text/index.js";
import "./source.css";

/** @import { Language } from "../../listings/splice.js" */

/** @param {{ language: Language, onLanguage: (language: Language) => void, pythonOnly?: boolean }} props */
export function Languages({ language, onLanguage, pythonOnly }) {
  const text = useCodeText();
  return (
    <fieldset
      class="code-languages"
      aria-label={text.language}
      title={pythonOnly ? text.pythonOnly : undefined}
    >
      {Object.entries(LANGUAGES).map(([id, name]) => (
        <button
          key={id}
          type="button"
          aria-pressed={id === language}
          disabled={pythonOnly && id !== "py"}
          onClick={() => onLanguage(/** @type {Language} */ (id))}
        >
          {name}
        </button>
      ))}
    </fieldset>
  );
}

// The switch between the four programming languages. The whole page follows it.

import { CODE_LANGUAGE_IDS, CODE_LANGUAGES } from "../../base/state/choices.js";
import { remember, useAppState } from "../../base/state/state.js";
import { useCodeText } from "./text/index.js";
import "./source.css";

export function Languages() {
  const { codeLanguage } = useAppState("codeLanguage");
  return (
    <fieldset class="code-languages" aria-label={useCodeText().language}>
      {CODE_LANGUAGE_IDS.map((id) => (
        <button
          key={id}
          type="button"
          aria-pressed={id === codeLanguage}
          onClick={() => remember({ codeLanguage: id })}
        >
          {CODE_LANGUAGES[id].name}
        </button>
      ))}
    </fieldset>
  );
}

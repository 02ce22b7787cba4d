// Why one mistake goes wrong, and its lines before and after mending, in the learner's language.

import { hunksOf } from "../../listings/index.js";
import { useListingLanguage } from "../../viewer/code/language.js";
import { Source } from "../../viewer/code/Source.jsx";
import { useMistakesText } from "./text/index.js";

/** @typedef {{ mistake: import("../../core/types.js").Mistake }} Props */

/**
 * A diff leads from the right listing to the mistake, so the wrong code is what it adds, and the mended what it removes.
 * @param {Props & { kind: "wrong" | "mended" }} props
 */
function Code({ mistake, kind }) {
  const [text, language] = [useMistakesText(), useListingLanguage()];
  const own = kind === "wrong" ? "added" : "removed";
  return (
    <figure class={`mistake-code ${kind}`}>
      <figcaption>{text.code[kind]}</figcaption>
      {hunksOf(mistake, language).map((hunk) => {
        const margin = Math.min(...hunk.map(({ text }) => text.search(/\S/)));
        const lines = hunk.filter(({ change }) => !change || change === own);
        return lines.map(({ text, change }, index) => (
          <div class={`${change ? "changed" : ""} ${index ? "" : "hunk"}`}>
            <Source line={{ text: text.slice(margin), tags: [] }} language={language} />
          </div>
        ));
      })}
    </figure>
  );
}

/** @param {Props} props */
export function Explanation({ mistake }) {
  const text = useMistakesText();
  const { cause, fix } = text.mistakes[mistake];
  return (
    <div class="mistake-explanation">
      <p>{cause}</p>
      <Code mistake={mistake} kind="wrong" />
      <p>
        <b>↓ {text.fix}</b> {fix}
      </p>
      <Code mistake={mistake} kind="mended" />
    </div>
  );
}

// The words and the code for one mistake, which the gallery and the comparison share.

import { hunksOf } from "../../listings/index.js";
import { Source } from "../../viewer/code/Source.jsx";
import { useMistakesText } from "./text/index.js";

/** @typedef {{ mistake: import("../../core/types.js").Mistake }} Props */

/** @param {Props} props */
export function Cause({ mistake }) {
  const text = useMistakesText();
  const { cause, fix } = text.mistakes[mistake];
  return (
    <div class="mistake-cause">
      <p>{cause}</p>
      <p>
        <b>{text.fix}</b> {fix}
      </p>
    </div>
  );
}

/** @param {Props} props */
export function Diff({ mistake }) {
  const text = useMistakesText();
  return (
    <figure class="mistake-diff" aria-label={text.diff}>
      {hunksOf(mistake, "py").map((hunk) => {
        const margin = Math.min(...hunk.map(({ text }) => text.search(/\S/)));
        return (
          <div>
            {hunk.map((line) => (
              <Source line={{ ...line, text: line.text.slice(margin) }} language="py" />
            ))}
          </div>
        );
      })}
    </figure>
  );
}

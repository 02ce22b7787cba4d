// The two time limits of a check.

import { useState } from "preact/hooks";
import { isLimit, SECONDS } from "./draft.js";
import { setDraft, useStore } from "./store.js";
import { useCheckText } from "./text/index.js";

/** @param {{ name: "puzzleSeconds" | "totalSeconds" }} props */
function Limit({ name }) {
  const text = useCheckText();
  const seconds = useStore().draft[name];
  // What is being typed shows as it is. On leaving, the field shows the limit in force.
  const [typed, setTyped] = useState(/** @type {string | null} */ (null));
  const invalid = typed !== null && !isLimit(Number(typed));
  /** @param {string} value */
  function change(value) {
    setTyped(value);
    if (isLimit(Number(value))) setDraft({ [name]: Number(value) });
  }
  return (
    <div>
      <label>
        {text[name]}
        <input
          type="number"
          min={SECONDS.least}
          max={SECONDS.most}
          step="any"
          value={typed ?? seconds}
          aria-invalid={invalid}
          onInput={(event) => change(event.currentTarget.value)}
          onBlur={() => setTyped(null)}
        />
      </label>
      {invalid && <p role="alert">{text.badLimit(SECONDS.least, SECONDS.most)}</p>}
    </div>
  );
}

export function Limits() {
  return (
    <div class="check-limits">
      <Limit name="puzzleSeconds" />
      <Limit name="totalSeconds" />
    </div>
  );
}

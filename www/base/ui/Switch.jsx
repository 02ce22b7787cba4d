// One of the page's options, on or off.

import { setOptions, useOptions } from "../state/state.js";
import { useWords } from "../state/words.js";

/** @param {{ name: "predict" | "projector" | "hideAnswer" }} props */
export function Switch({ name }) {
  const on = useOptions()[name];
  return (
    <label class="switch">
      <input
        type="checkbox"
        role="switch"
        aria-checked={on}
        checked={on}
        onChange={() => setOptions({ [name]: !on })}
      />
      {useWords()[name]}
    </label>
  );
}

// How far one step goes, and how fast steps play.

import { useId } from "preact/hooks";
import { SPEEDS, STEP_SIZES } from "../../base/state/choices.js";
import { setOptions, useOptions } from "../../base/state/state.js";
import { useWords } from "../../base/state/words.js";
import { Select } from "../../base/ui/Select.jsx";

/** @param {{ labelled?: boolean }} props */
export function Speed({ labelled }) {
  const text = useWords();
  const { speed } = useOptions();
  return (
    <Select
      labelled={labelled}
      label={text.speed}
      value={String(speed)}
      options={SPEEDS.map((speed) => [String(speed), speed === "whole" ? text.wholeRun : `${speed}×`])}
      onChange={(value) => setOptions({ speed: SPEEDS.find((speed) => String(speed) === value) ?? 1 })}
    />
  );
}

export function Pace() {
  const text = useWords();
  const { stepSize } = useOptions();
  const id = useId();
  return (
    <>
      <div class="field" role="radiogroup" aria-labelledby={id}>
        <span id={id}>{text.stepBy}</span>
        <span class="segments">
          {STEP_SIZES.map((size) => (
            <label key={size}>
              <input
                type="radio"
                name={id}
                value={size}
                checked={size === stepSize}
                onChange={() => setOptions({ stepSize: size })}
              />
              {text.stepSizes[size]}
            </label>
          ))}
        </span>
      </div>
      <Speed labelled />
    </>
  );
}

// The timeline and the buttons under it.

import { useId, useMemo } from "preact/hooks";
import { useWords } from "../../base/state/words.js";
import { Icon } from "../../base/ui/Icon.jsx";
import { Select } from "../../base/ui/Select.jsx";
import { Timeline } from "./Timeline.jsx";
import { SPEEDS } from "./timing.js";

/** @import { Player } from "./player.js" */

/** @param {{ player: Player }} props */
function StepSizes({ player }) {
  const text = useWords();
  const id = useId();
  return (
    <div class="step-sizes" role="radiogroup" aria-labelledby={id}>
      <span id={id} class="muted">
        {text.stepBy}
      </span>
      <span class="segments">
        {
          /** @type {const} */ (["cell", "shape", "phase"]).map((size) => (
            <label key={size}>
              <input
                type="radio"
                name={id}
                value={size}
                checked={size === player.stepSize}
                onChange={() => player.setStepSize(size)}
              />
              {text.stepSizes[size]}
            </label>
          ))
        }
      </span>
    </div>
  );
}

/** @param {{ player: Player }} props */
function Buttons({ player }) {
  const text = useWords();
  const { playing } = player;
  return (
    <>
      <div class="transport">
        <button
          type="button"
          class="button"
          aria-label={text.toStart}
          title={text.toStart}
          onClick={() => player.seek(player.first)}
        >
          <Icon name="start" />
        </button>
        <button type="button" class="button" aria-label={text.stepBack} onClick={() => player.move(-1)}>
          <Icon name="back" />
          <span>{text.back}</span>
        </button>
        <button type="button" class="button primary" onClick={player.toggle}>
          <Icon name={playing ? "pause" : "play"} />
          {playing ? text.pause : text.play}
        </button>
        <button type="button" class="button" aria-label={text.stepForward} onClick={() => player.move(1)}>
          <span>{text.forward}</span>
          <Icon name="forward" />
        </button>
        <button
          type="button"
          class="button"
          aria-label={text.toEnd}
          title={text.toEnd}
          onClick={() => player.seek(player.last)}
        >
          <Icon name="end" />
        </button>
      </div>
      <StepSizes player={player} />
      <Select
        label={text.speed}
        value={String(player.speed)}
        options={SPEEDS.map((speed) => [String(speed), speed === "whole" ? text.wholeRun : `${speed}×`])}
        onChange={(value) => player.setSpeed(SPEEDS.find((speed) => String(speed) === value) ?? 1)}
      />
    </>
  );
}

/** @param {{ player: Player, marks?: number[], children?: import("preact").ComponentChildren }} props `children` go at the right. */
export function Controls({ player, marks, children }) {
  const text = useWords();
  const { trace, first, last, playing, speed, stepSize } = player;
  // Of all that a player holds, the buttons depend on these alone, so a step leaves them be.
  const buttons = useMemo(() => <Buttons player={player} />, [trace, first, last, playing, speed, stepSize]);
  return (
    <section class="controls" aria-label={text.controls}>
      <Timeline player={player} marks={marks} />
      <div class="row">
        {buttons}
        <div class="controls-extra">{children}</div>
      </div>
    </section>
  );
}

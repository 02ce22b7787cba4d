import { useText } from "../../../base/state/words.js";
import { texts } from "../text/index.js";

/**
 * Back and forward through a few steps. The buttons stay focusable at the ends, so the keyboard keeps its place.
 * @param {{ step: number, last: number, label?: string, onStep: (step: number) => void }} props
 */
export function Stepper({ step, last, label, onStep }) {
  const t = useText(texts);
  return (
    <>
      <button
        type="button"
        class="button"
        aria-disabled={step === 0}
        onClick={() => onStep(Math.max(0, step - 1))}
      >
        {t.stepBack}
      </button>
      <button
        type="button"
        class={step < last ? "button primary" : "button"}
        aria-disabled={step === last}
        onClick={() => onStep(Math.min(last, step + 1))}
      >
        {label ?? t.stepOn}
      </button>
    </>
  );
}

import { useLesson } from "../text/index.js";

/**
 * Back and forward through a few steps. The buttons stay focusable at the ends, so the keyboard keeps its place.
 * @param {{ step: number, last: number, label?: string, onStep: (step: number) => void }} props
 */
export function Stepper({ step, last, label, onStep }) {
  const t = useLesson();
  const [atStart, atEnd] = [step === 0, step === last];
  return (
    <>
      <button
        type="button"
        data-repeats
        class="button"
        aria-disabled={atStart}
        onClick={() => atStart || onStep(step - 1)}
      >
        {t.stepBack}
      </button>
      <button
        type="button"
        data-repeats
        class={atEnd ? "button" : "button primary"}
        aria-disabled={atEnd}
        onClick={() => atEnd || onStep(step + 1)}
      >
        {label ?? t.stepOn}
      </button>
    </>
  );
}

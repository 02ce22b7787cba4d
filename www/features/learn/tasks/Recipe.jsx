// The end of the lesson: put the whole solution in order, then go and write it.

import { useState } from "preact/hooks";
import { PRESETS } from "../../../base/state/presets.js";
import { openPuzzle, setState } from "../../../base/state/state.js";
import { useText } from "../../../base/state/words.js";
import { Choice } from "../questions/Choice.jsx";
import { Task } from "../Task.jsx";
import { texts } from "../text/index.js";

/** The steps of the solution, in the order in which they are offered. */
const SHUFFLED = [3, 1, 4, 0, 2];

export function Recipe() {
  const t = useText(texts).recipe;
  const [settled, setSettled] = useState(0);
  const [wrong, setWrong] = useState(/** @type {number | undefined} */ (undefined));
  const solved = settled === SHUFFLED.length;

  /** @param {number} step */
  function choose(step) {
    setWrong(step === settled ? undefined : step);
    if (step === settled) setSettled(settled + 1);
  }

  /** @returns {import("../Feedback.jsx").Say | undefined} */
  function say() {
    if (wrong !== undefined) return { tone: "wrong", text: t.steps[wrong].needs };
    if (solved) return { tone: "right", plain: true, text: t.solved };
    return settled > 0 ? { tone: "right", text: t.steps[settled - 1].does } : undefined;
  }

  return (
    <Task ask={solved ? t.askWrite : t.ask(settled + 1)} say={say()} solved={solved}>
      <ol class="learn-recipe">
        {t.steps.map(({ does, code }, step) => (
          <li key={code} class={step < settled ? "learn-settled" : step === wrong ? "learn-lit" : undefined}>
            {step < settled ? (
              <>
                {does} <code>{code}</code>
              </>
            ) : (
              "?"
            )}
          </li>
        ))}
      </ol>
      <div class="learn-offers">
        {SHUFFLED.filter((step) => step >= settled).map((step) => (
          <Choice key={step} chosen={step === wrong} right={false} onClick={() => choose(step)}>
            {t.steps[step].does}
          </Choice>
        ))}
        <div class="learn-exits">
          <button
            type="button"
            class={solved ? "button primary" : "button"}
            onClick={() =>
              openPuzzle(PRESETS.example1(), {
                view: "explore",
                strategy: "rotate-piece",
                traversal: null,
              })
            }
          >
            {t.explore}
          </button>
          <button
            type="button"
            class={solved ? "button primary" : "button"}
            onClick={() => setState({ view: "check" })}
          >
            {t.check}
          </button>
        </div>
      </div>
    </Task>
  );
}

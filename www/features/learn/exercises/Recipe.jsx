// Put the whole solution in order.

import { useState } from "preact/hooks";
import { PRESETS } from "../../../base/state/presets.js";
import { openPuzzle, setOptions, setState } from "../../../base/state/state.js";
import { Choice } from "../parts/Choice.jsx";
import { Task } from "../parts/Task.jsx";
import { useLesson } from "../text/index.js";

/** The steps of the solution, in the order in which they are offered. */
const SHUFFLED = [3, 1, 4, 0, 2];

function explore() {
  setOptions({ showCode: true });
  openPuzzle(PRESETS.example1(), { view: "explore", strategy: "rotate-piece", traversal: null });
}

export function Recipe() {
  const t = useLesson().recipe;
  const [settled, setSettled] = useState(0);
  const [wrong, setWrong] = useState(/** @type {number | undefined} */ (undefined));
  const solved = settled === SHUFFLED.length;

  /** @param {number} step */
  function choose(step) {
    setWrong(step === settled ? undefined : step);
    if (step === settled) setSettled(settled + 1);
  }

  /** @returns {import("../parts/Feedback.jsx").Say | undefined} */
  function say() {
    if (wrong !== undefined) return { tone: "wrong", text: t.tooEarly[wrong - 1] };
    if (solved) return { tone: "right", plain: true, text: t.solved };
    return settled > 0 ? { tone: "right", text: t.steps[settled - 1] } : undefined;
  }

  const exits = (
    <>
      <button type="button" class="link" onClick={explore}>
        {t.explore}
      </button>
      <button type="button" class="link" onClick={() => setState({ view: "check" })}>
        {t.check}
      </button>
    </>
  );
  return (
    <Task ask={solved ? t.askWrite : t.ask(settled + 1)} say={say()} solved={solved} tools={solved && exits}>
      <div class="learn-recipe">
        <ol>
          {t.steps.slice(0, settled).map((does) => (
            <li>{does}</li>
          ))}
        </ol>
        {SHUFFLED.filter((step) => step >= settled).map((step) => (
          <Choice key={step} chosen={step === wrong} right={false} onClick={() => choose(step)}>
            {t.steps[step]}
          </Choice>
        ))}
      </div>
    </Task>
  );
}

// The parts of a result that a check in the page and one on the judge's page share.

import { openPuzzle } from "../../base/state/state.js";
import { useWords } from "../../base/state/words.js";
import { Grids } from "./Grids.jsx";
import { useCheckText, useHuntText } from "./text/index.js";

/** @import { ComponentChildren } from "preact" */
/** @import { Mistake } from "../../core/types.js" */
/** @import { Counterexample as Failing, Fact, Puzzle, Trait } from "../../checker/report/types.js" */

/** More facts than this read better as a list. */
const FACTS_IN_A_ROW = 2;

/** @param {{ tone: "good" | "bad" | "neutral", children: ComponentChildren }} props */
export function Heading({ tone, children }) {
  return (
    <h3 class={`check-heading ${tone}`} data-testid="verdict">
      {children}
    </h3>
  );
}

/** @param {{ puzzle: Failing, facts: Fact[] }} props */
export function Counterexample({ puzzle, facts }) {
  const text = useCheckText();
  const hunt = useHuntText();
  return (
    <>
      <div class="check-puzzle">
        <Grids puzzle={puzzle} facts={facts} />
        <dl class="check-answers">
          <div>
            <dt>{text.expected}</dt>
            <dd data-testid="expected">{puzzle.expected}</dd>
          </div>
          <div class="wrong">
            <dt>{text.got}</dt>
            <dd data-testid="got">{puzzle.got ?? text.noAnswer}</dd>
          </div>
        </dl>
      </div>
      {facts.length <= FACTS_IN_A_ROW ? (
        <p>{facts.map(hunt.fact).join(" ")}</p>
      ) : (
        <ul class="check-facts">
          {facts.map((fact, index) => (
            <li key={index}>{hunt.fact(fact)}</li>
          ))}
        </ul>
      )}
    </>
  );
}

/** With a suspect, the button beside it is the one to press. @param {{ puzzle: Puzzle, primary: boolean }} props */
export function StepThrough({ puzzle, primary }) {
  return (
    <button
      type="button"
      class={`button ${primary ? "primary" : ""}`}
      onClick={() => openPuzzle(puzzle, { view: "explore" })}
    >
      {useCheckText().stepThrough}
    </button>
  );
}

/**
 * The suspects or, with none, what the failures share. It claims nothing that the hunt did not.
 * @param {{ puzzle: Failing, suspects: string[], traits?: Trait[] }} props
 */
export function Cause({ puzzle, suspects, traits = [] }) {
  const text = useCheckText();
  const hunt = useHuntText();
  const words = useWords();
  if (suspects.length === 0) {
    if (traits.length === 0 && puzzle.got === undefined) return null;
    return (
      <div class="check-cause">
        {traits.length > 0 && <h4>{text.traits}</h4>}
        {traits.length > 0 && <p>{hunt.traits(traits)}</p>}
        {puzzle.got !== undefined && <p class="muted">{hunt.noSuspect}</p>}
      </div>
    );
  }
  return (
    <div class="check-cause">
      <h4>{suspects.length === 1 ? text.suspect : text.suspects}</h4>
      {
        /** @type {Mistake[]} */ (suspects).map((mistake, index) => (
          <div key={mistake} class="check-suspect" data-testid="suspect" data-mistake={mistake}>
            <p id={`check-suspect-${mistake}`}>
              <strong>{words.mistakes[mistake]}</strong>
              {hunt.mistakes[mistake]}
            </p>
            <button
              type="button"
              class={`button ${index === 0 ? "primary" : ""}`}
              aria-describedby={`check-suspect-${mistake}`}
              onClick={() => openPuzzle(puzzle, { view: "mistakes", mistake })}
            >
              {text.stepBeside}
            </button>
          </div>
        ))
      }
    </div>
  );
}

/** @param {{ output: string }} props */
export function Printed({ output }) {
  const text = useCheckText();
  if (!output) return null;
  return (
    <div>
      <h4>{text.printed}</h4>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it. */}
      <pre class="check-printed" tabIndex={0} data-testid="printed">
        {output}
      </pre>
    </div>
  );
}

/** @param {{ remarks: string[] }} props */
export function Remarks({ remarks }) {
  return remarks.map((remark) => (
    <p key={remark} class="check-note">
      {remark}
    </p>
  ));
}

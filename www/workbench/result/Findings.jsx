// The parts of a result that a check in the page and one on the judge's page share.

import { openPuzzle } from "../../base/state/state.js";
import { useWords } from "../../base/state/words.js";
import { Preview } from "../../viewer/stage/Preview.jsx";
import { useHuntText, useResultText } from "./text/index.js";
import "./result.css";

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

/**
 * A puzzle with both answers, and a dot on each shape that the facts name.
 * @param {{ puzzle: Failing, facts?: Fact[], failing?: boolean, children?: ComponentChildren }} props
 */
export function Counterexample({ puzzle, facts = [], failing = true, children }) {
  const text = useResultText();
  const board = facts.flatMap((fact) => ("hole" in fact ? [fact.hole] : []));
  const table = facts.flatMap((fact) => ("piece" in fact ? [fact.piece] : []));
  return (
    <div class="check-puzzle">
      <Preview puzzle={puzzle} size={puzzle.table.length > 6 ? 150 : 84} axes dots={{ board, table }} />
      <dl class="check-answers">
        <dt>{text.expected}</dt>
        <dd data-testid={failing ? "expected" : undefined}>{puzzle.expected}</dd>
        <dt>{text.got}</dt>
        <dd data-testid={failing ? "got" : undefined} class={puzzle.got === puzzle.expected ? "" : "wrong"}>
          {puzzle.got ?? text.noAnswer}
        </dd>
      </dl>
      {children}
    </div>
  );
}

/** @param {{ facts: Fact[] }} props */
export function Facts({ facts }) {
  const hunt = useHuntText();
  if (facts.length <= FACTS_IN_A_ROW) return <p>{facts.map(hunt.fact).join(" ")}</p>;
  return (
    <ul class="check-facts">
      {facts.map((fact, index) => (
        <li key={index}>{hunt.fact(fact)}</li>
      ))}
    </ul>
  );
}

/** The other view starts at its top, wherever this one was scrolled to. @type {typeof openPuzzle} */
const leaveFor = (puzzle, patch) => openPuzzle(puzzle, patch).then(() => scrollTo(0, 0));

/** @param {{ puzzle: Puzzle }} props */
export function StepThrough({ puzzle }) {
  return (
    <button type="button" class="button" onClick={() => leaveFor(puzzle, { view: "explore" })}>
      {useResultText().stepThrough}
    </button>
  );
}

/**
 * The suspects or, with none, what the failures share. It claims nothing that the hunt did not.
 * @param {{ puzzle: Failing, suspects: string[], traits?: Trait[] }} props
 */
export function Cause({ puzzle, suspects, traits = [] }) {
  const text = useResultText();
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
        /** @type {Mistake[]} */ (suspects).map((mistake) => (
          <div key={mistake} class="check-suspect" data-testid="suspect" data-mistake={mistake}>
            <p id={`check-suspect-${mistake}`}>
              <strong>{words.mistakes[mistake]}</strong>
              {hunt.mistakes[mistake]}
            </p>
            <button
              type="button"
              class="button"
              aria-describedby={`check-suspect-${mistake}`}
              onClick={() => leaveFor(puzzle, { view: "mistakes", mistake })}
            >
              {text.stepBeside}
            </button>
          </div>
        ))
      }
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

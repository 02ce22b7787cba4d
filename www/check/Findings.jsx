// The parts of a result that a check in the page and one on the judge's page share.

import { CopyButton } from "../app/CopyButton.jsx";
import { openPuzzle } from "../app/state.js";
import { judgeFields, LANGUAGES } from "../share/formats.js";
import { useWords } from "../text/index.js";
import { Grids } from "./Grids.jsx";
import { useCheckText, useHuntText } from "./text/index.js";

/** @import { ComponentChildren } from "preact" */
/** @import { Mistake } from "../core/types.js" */
/** @import { Counterexample as Failing, Fact, Trait } from "../hunt/types.js" */

const WRITERS = { python: LANGUAGES.Python, javascript: LANGUAGES.JavaScript };

/** @param {{ tone: "good" | "bad" | "neutral", children: ComponentChildren }} props */
export function Heading({ tone, children }) {
  return (
    <h3 class={`check-heading ${tone}`} data-testid="verdict">
      {children}
    </h3>
  );
}

/**
 * @param {object} props
 * @param {Failing} props.puzzle
 * @param {Fact[]} props.facts
 * @param {import("./language.js").Language} [props.language] What a copied test case is written in.
 * @param {ComponentChildren} [props.children] What is known of the cause.
 */
export function Counterexample({ puzzle, facts, language, children }) {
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
      {facts.length > 0 && <p>{facts.map(hunt.fact).join(" ")}</p>}
      {children}
      <div class="row">
        <button type="button" class="button primary" onClick={() => openPuzzle(puzzle, { view: "explore" })}>
          {text.stepThrough}
        </button>
        {language && <CopyButton text={() => WRITERS[language](puzzle)}>{text.copyCase}</CopyButton>}
      </div>
      <div class="row check-fields">
        <span class="muted">{text.forJudge}</span>
        {Object.entries(judgeFields(puzzle)).map(([field, value]) => (
          <CopyButton key={field} text={value} label={text.copyField(field)}>
            {field}
          </CopyButton>
        ))}
      </div>
    </>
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

// The small parts of a result, which the card shares with results that have none.

import { openPuzzle } from "../../base/state/state.js";
import { format } from "../../base/text/sentence.js";
import { Preview } from "../../viewer/canvas/Preview.jsx";
import { goToLine } from "../code/CodeBox.jsx";
import { useCardText, useReportText } from "./text/index.js";
import "./parts.css";

/** @import { ComponentChildren } from "preact" */
/** @import { Mistake } from "../../core/types.js" */
/** @import { Counterexample as Answered, Puzzle } from "../../checker/report/types.js" */

/** @param {{ tone: "good" | "bad" | "neutral", verdict?: string, children: ComponentChildren }} props */
export function Heading({ tone, verdict, children }) {
  return (
    <h3 class={`check-heading ${tone}`} data-testid="verdict" data-verdict={verdict}>
      {children}
    </h3>
  );
}

/**
 * A puzzle with both answers.
 * @param {{ puzzle: Answered, title?: string, failing?: boolean, odd?: string, children?: ComponentChildren }} props
 */
export function Counterexample({ puzzle, title, failing = true, odd, children }) {
  const text = useCardText();
  return (
    <div class="check-puzzle">
      <Preview titled puzzle={puzzle} size={puzzle.table.length > 8 ? 88 : 64} />
      <div>
        {title && <h4>{title}</h4>}
        <dl class="check-answers">
          <dt>{text.expected}</dt>
          <dd data-testid={failing ? "expected" : undefined}>{puzzle.expected}</dd>
          <dt>{text.got}</dt>
          <dd data-testid={failing ? "got" : undefined} class={puzzle.got === puzzle.expected ? "" : "wrong"}>
            {puzzle.got ?? odd ?? text.noAnswer}
          </dd>
        </dl>
      </div>
      {children}
    </div>
  );
}

/** The other view starts at its top, wherever this one was scrolled to. @type {typeof openPuzzle} */
const leaveFor = (puzzle, patch) => openPuzzle(puzzle, patch).then(() => scrollTo(0, 0));

/** @param {{ puzzle: Puzzle }} props */
export function StepThrough({ puzzle }) {
  return (
    <button type="button" class="button" onClick={() => leaveFor(puzzle, { view: "explore" })}>
      {useCardText().stepThrough}
    </button>
  );
}

/** The mistakes that give the very same answers. @param {{ puzzle: Answered, suspects: Mistake[] }} props */
export function Suspects({ puzzle, suspects }) {
  const [text, words] = [useCardText(), useReportText()];
  return suspects.map((mistake) => (
    <p key={mistake} data-testid="suspect" data-mistake={mistake}>
      <span id={`check-suspect-${mistake}`}>{words.suspects[mistake]}</span>{" "}
      <button
        type="button"
        class="link"
        aria-describedby={`check-suspect-${mistake}`}
        onClick={() => leaveFor(puzzle, { view: "mistakes", mistake })}
      >
        {text.stepBeside}
      </button>
    </p>
  ));
}

/** @param {{ remarks: string[] }} props */
export function Remarks({ remarks }) {
  return remarks.map((remark) => (
    <p key={remark} class="check-note">
      {remark}
    </p>
  ));
}

/**
 * The language's own words, and the learner's line or method that they are about.
 * @param {{ name: string, source: string, message?: string, line?: number, method?: string }} props
 */
export function Fault({ name, source, message, line, method }) {
  const text = useCardText();
  if (!message && !line && !method) return null;
  return (
    <div class="check-fault">
      {message && <p class="mono">{message}</p>}
      {method && <p>{format(message ? text.inMethod : text.stoppedIn, { method })}</p>}
      {line && (
        <p class="check-quote">
          <button type="button" class="link" onClick={() => goToLine(name, line, source)}>
            {format(text.goToLine, { line })}
          </button>
          <code>{source.split("\n")[line - 1]?.trim().slice(0, 200)}</code>
        </p>
      )}
    </div>
  );
}

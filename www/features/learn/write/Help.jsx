// Around a step's editor: hints that open one at a time, our code, and the way on.

import { useContext, useState } from "preact/hooks";
import { CourseContext } from "../parts/Task.jsx";
import { useLesson } from "../text/index.js";
import { useWriteText } from "./text/index.js";
import { swap, useProgram } from "./work.js";

/** @param {{ step: import("./program.js").Step, own: string, solved: boolean }} props */
export function Help({ step, own, solved }) {
  const [text, lesson] = [useWriteText(), useLesson()];
  const { program, isSaved } = useProgram();
  const { next } = useContext(CourseContext);
  const [opened, open] = useState(0);
  const hints = text.hints[step];
  return (
    // The second half of a double click would give away a hint, or skip a step.
    <div class="write-help" onClickCapture={(event) => event.detail > 1 && event.stopPropagation()}>
      <ol aria-live="polite">
        {hints.slice(0, opened).map((hint) => (
          <li key={hint}>{hint}</li>
        ))}
      </ol>
      {!isSaved && <p class="check-note">{text.notSaved}</p>}
      <div class="row">
        <button type="button" class="button" onClick={() => open((opened + 1) % (hints.length + 1))}>
          {opened < hints.length ? text.hint(opened + 1, hints.length) : text.hideHints}
        </button>
        <button type="button" class="button" onClick={() => swap(program.language, step, own)}>
          {program.work.kept?.[step] === undefined ? text.takeOurs : text.takeBack}
        </button>
        <button type="button" class={solved ? "button primary" : "button"} onClick={next}>
          {solved ? lesson.next : lesson.skip}
        </button>
      </div>
    </div>
  );
}

// Explore's "predict" switch: a question about the next event, in place of the caption.

import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { setState } from "../../base/state/state.js";
import { useText } from "../../base/state/words.js";
import { Feedback } from "./parts/Feedback.jsx";
import { questionAt } from "./questions/ask.js";
import { FloodLists } from "./questions/FloodPicture.jsx";
import { markAt } from "./questions/marks.js";
import { Choices, Picture } from "./questions/Question.jsx";
import { texts, wordsFor } from "./questions/words.js";
import "./styles/sheet.css";
import "./styles/questions.css";
import "./styles/predict.css";

/** @import { Answer, Question } from "./questions/types.js" */

/** @param {{ trace: import("../../core/trace.js").Trace, step: number, onDone: () => void }} props */
export default function Predict({ trace, step, onDone }) {
  const question = useMemo(() => questionAt(trace, step), [trace, step]);
  return question ? <Asking question={question} onDone={onDone} /> : null;
}

/**
 * Lights on the stage the cell that an answer names or, in a turn of the grid, the cell asked about.
 * @param {Question} question
 * @param {Answer} [answer]
 */
function point(question, answer) {
  let pointed = null;
  if (question.kind === "grid") pointed = { side: question.side, cell: question.cell };
  else if ("layer" in question && Array.isArray(answer) && markAt(question.layer, answer) !== undefined) {
    pointed = { side: question.side, cell: answer };
  }
  setState({ pointed });
}

/** @param {{ question: Question, onDone: () => void }} props */
function Asking({ question, onDone }) {
  const t = useText(texts);
  const [given, setGiven] = useState(/** @type {{ to: Question, answer: Answer } | undefined} */ (undefined));
  const answer = given?.to === question ? given.answer : undefined;
  const { ask, say } = wordsFor(t, question, answer);
  const solved = say?.tone === "right";
  const prompt = useRef(/** @type {HTMLParagraphElement | null} */ (null));
  const onward = useRef(/** @type {HTMLButtonElement | null} */ (null));
  const box = useRef(/** @type {HTMLElement | null} */ (null));

  // The question borrows the focus, so that it is read out, and hands it back when it goes.
  useLayoutEffect(() => {
    const lender = document.activeElement;
    if (!lender?.closest("select, dialog")) prompt.current?.focus({ preventScroll: true });
    point(question);
    return () => {
      setState({ pointed: null });
      const borrowed =
        document.activeElement === document.body || box.current?.contains(document.activeElement);
      if (borrowed && lender instanceof HTMLElement) lender.focus({ preventScroll: true });
    };
  }, [question]);
  useEffect(() => {
    if (solved) onward.current?.focus({ preventScroll: true });
    box.current?.scrollIntoView({ block: "nearest" });
  }, [answer]);

  /** @param {Answer} chosen */
  function onAnswer(chosen) {
    if (solved) return;
    setGiven({ to: question, answer: chosen });
    point(question, chosen);
  }

  const shown = { question, answer, onAnswer };
  const onCards = question.kind === "least" || question.kind === "bin";
  return (
    <section class="predict" aria-label={t.predict} ref={box}>
      <div class="predict-words">
        <p class="learn-ask" tabIndex={-1} ref={prompt}>
          {ask}
        </p>
        {onCards && <Picture {...shown} />}
        <div class="predict-choices">
          {!onCards && <Choices {...shown} onPoint={(pointed) => point(question, pointed)} />}
          <button type="button" class={solved ? "button primary" : "button"} ref={onward} onClick={onDone}>
            {solved ? t.goOn : t.skip}
          </button>
          <Feedback say={say} />
        </div>
      </div>
      {"layer" in question ? (
        <FloodLists
          flood={question}
          stack={question.kind === "enter"}
          lit={answer ? question.right : undefined}
          brief
        />
      ) : (
        !onCards && (
          <div class="predict-picture">
            <Picture question={question} answer={answer} />
          </div>
        )
      )}
    </section>
  );
}

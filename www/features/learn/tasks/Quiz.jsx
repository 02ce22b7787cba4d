// An exercise made of questions from a real run.

import { useState } from "preact/hooks";
import { useText } from "../../../base/state/words.js";
import { Choices, Picture } from "../questions/Question.jsx";
import { QUIZZES } from "../questions/quizzes.js";
import { isRight } from "../questions/verdict.js";
import { Task } from "../Task.jsx";
import { texts, wordsFor } from "../text/questions.js";

/** @import { Answer } from "../questions/types.js" */

/**
 * @param {object} props
 * @param {string} props.quiz
 * @param {boolean} [props.flowing] The questions are steps on one picture, so each follows without a pause.
 */
export function Quiz({ quiz, flowing }) {
  const t = useText(texts);
  const [questions] = useState(QUIZZES[quiz]);
  const [round, setRound] = useState(0);
  const [given, setGiven] = useState(
    /** @type {{ round: number, answer: Answer } | undefined} */ (undefined),
  );
  const question = questions[round];
  const answer = given?.round === round ? given.answer : undefined;
  const right = isRight(question, answer);
  const isLast = round === questions.length - 1;

  /** @param {Answer} chosen */
  function onAnswer(chosen) {
    if (right) return;
    setGiven({ round, answer: chosen });
    if (flowing && !isLast && isRight(question, chosen)) setRound(round + 1);
  }

  function more() {
    setRound(round + 1);
    setGiven(undefined);
  }

  const shown = { question, answer, onAnswer };
  const hint = Array.isArray(question.right) ? { text: t.chooseCell } : undefined;
  const count = questions.length > 1 ? `${round + 1}/${questions.length} · ` : "";
  return (
    <Task
      ask={count + wordsFor(t, question, answer).ask}
      say={given ? wordsFor(t, questions[given.round], given.answer).say : hint}
      solved={right && isLast}
      more={right && !isLast ? more : undefined}
      tools={question.kind === "fit" && <Choices {...shown} />}
    >
      <Picture key={flowing ? 0 : round} {...shown} />
    </Task>
  );
}

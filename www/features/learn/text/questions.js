// Words for a question, and for an answer to it.

import { isRight } from "../questions/verdict.js";
import en from "./questions.en.js";
import ko from "./questions.ko.js";

/** @import { Answer, Question } from "../questions/types.js" */

export const texts = { en, ko };

/**
 * @param {typeof en} t
 * @param {Question} question
 * @param {Answer | undefined} answer
 * @returns {{ ask: string, say?: import("../Feedback.jsx").Say }}
 */
export function wordsFor(t, question, answer) {
  /** @type {Record<"ask" | "right" | "wrong", (question: any, answer?: any) => string>} */
  const words = t.questions[question.kind];
  const ask = words.ask(question);
  if (answer === undefined) return { ask };
  const tone = isRight(question, answer) ? "right" : "wrong";
  return { ask, say: { tone, text: words[tone](question, answer) } };
}

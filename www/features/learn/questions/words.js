// Words for a question, and for an answer to it.

import en from "./en.js";
import ko from "./ko.js";
import { isRight } from "./verdict.js";

/** @import { Answer, Question } from "./types.js" */

export const texts = { en, ko };

/** @type {(t: typeof en, question: Question, answer?: Answer) => { ask: string, say?: import("../parts/Feedback.jsx").Say }} */
export function wordsFor(t, question, answer) {
  /** @type {(question: any, answer: any) => Record<"ask" | "right" | "wrong", string>} */
  const wordsOfKind = t[question.kind];
  const words = wordsOfKind(question, answer ?? question.right);
  if (answer === undefined) return { ask: words.ask };
  const tone = isRight(question, answer) ? "right" : "wrong";
  return { ask: words.ask, say: { tone, text: words[tone] } };
}

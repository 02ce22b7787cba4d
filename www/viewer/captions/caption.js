// One sentence for a frame, and a second that says why.

import { capitalized } from "../../base/text/sentence.js";
import { contextOf } from "./context.js";
import en from "./en.js";
import ko from "./ko.js";
import { opening } from "./opening.js";

/** @import { Frame } from "../../core/types.js" */

const CAPTIONS = { en, ko };

/**
 * @typedef {object} Options
 * @property {boolean} [hideAnswer]
 * @property {number | null} [followed] The mark of the cell that the reader picked.
 * @property {import("./context.js").Repeats} [repeats] The beat that ends at this frame, if it groups several shapes.
 */

/**
 * @param {Frame} frame
 * @param {import("./context.js").Run} run
 * @param {import("../../base/state/words.js").Text} text
 * @param {Options} [options]
 */
export function caption(frame, run, text, { hideAnswer, followed, repeats } = {}) {
  const words = CAPTIONS[text.lang];
  const { event } = frame;
  if (!event) return opening(run.strategy, text);
  const context = contextOf(frame, run, text, followed);
  /** @returns {import("./context.js").Lines} */
  const lines = () => {
    if (repeats) return words.repeats(repeats, context);
    if (hideAnswer && event.kind === "finished") return words.guess;
    const [what, why] = words.events[event.kind](/** @type {any} */ (event), context);
    const mistake = frame.step === run.tour?.parting && run.mistake;
    return [what, (mistake && words.parting[mistake]) || why];
  };
  const [what, why = []] = lines();
  return { what: capitalized(what), why: capitalized(why) };
}

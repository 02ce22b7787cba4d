// With Predict on, the player halts before a step that is worth a question.

import { useEffect, useRef, useState } from "preact/hooks";
import { getState, setOptions, setState, useAppState } from "../../base/state/state.js";

/** @import { Trace } from "../../core/trace.js" */
/** @import { Cell, Side } from "../../core/types.js" */

/** @typedef {{ hasQuestion: (trace: Trace, step: number) => boolean }} Questions */
/** @typedef {(side: Side, cell: Cell) => void} Answering */

/** A move over very many events is searched only this far, so that it never stalls. */
const MOST_SEARCHED = 300;

/** @param {() => Promise<Questions>} load */
export function useQuestions(load) {
  const { options, trace, step } = useAppState("options", "trace", "step");
  const [questions, setQuestions] = useState(/** @type {Questions | null} */ (null));
  const [asked, setAsked] = useState(
    /** @type {{ trace: Trace, step: number, resume: boolean } | null} */ (null),
  );
  /** The open question puts here what is to be done with a click on the picture. */
  const answers = useRef(/** @type {Answering | null} */ (null));
  useEffect(() => {
    if (!options.predict) return;
    load().then(setQuestions, () => {
      setOptions({ predict: false });
      setState({ message: { kind: "error", words: (text) => text.loadFailed } });
    });
  }, [options.predict]);
  const open = options.predict && asked?.trace === trace && asked.step === step ? asked : null;
  useEffect(() => void (!open && setAsked(null)), [open]);

  /** @param {number} from @param {number} to */
  function holds(from, to) {
    // Stepping on from an open question skips it.
    for (let step = open ? from + 1 : from; step < Math.min(to, from + MOST_SEARCHED); step++) {
      if (!questions?.hasQuestion(trace, step)) continue;
      setAsked({ trace, step, resume: getState().playing });
      return step;
    }
  }
  return { open, answers, holds: options.predict ? holds : undefined };
}

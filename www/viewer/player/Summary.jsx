// The last frame in words: the answer, the time, and why each empty hole stayed empty.

import { useEffect, useMemo, useState } from "preact/hooks";
import { useWords } from "../../base/state/words.js";
import { holeName } from "../../base/text/names.js";
import { capitalized } from "../../base/text/sentence.js";
import { piecePart } from "../captions/caption.js";
import { EMPTY } from "../stage/marks.js";
import { Sentence } from "./Caption.jsx";

const PAGE = 12;
/** The first page arrives this many holes a frame, so that playback does not end with a stall. */
const AT_ONCE = 3;

/** @param {{ trace: import("../../core/trace.js").Trace, frame: import("../../core/types.js").Frame, seek: (step: number) => void, rightAnswer?: number }} props */
export function Summary({ trace, frame, seek, rightAnswer }) {
  const text = useWords();
  const [shown, setShown] = useState(0);
  useEffect(() => void (shown < PAGE && setShown(shown + AT_ONCE)), [shown]);
  const gaps = useMemo(() => trace.gaps(shown), [trace, shown]);
  const count = frame.board.states.filter((state) => state === EMPTY).length;
  /** @param {number} hole */
  const goTo = (hole) =>
    seek(trace.stepForCell("board", frame.board.owners.indexOf(hole), trace.length) ?? trace.length);
  return (
    <section class="summary" aria-label={text.summary}>
      <p class="summary-answer">
        {text.lens.answer} <b>{trace.answer}</b>
      </p>
      {rightAnswer !== undefined && rightAnswer !== trace.answer && (
        <p class="summary-wrong">{text.rightAnswer(rightAnswer)}</p>
      )}
      <p>
        <b>{count ? text.gaps(count) : text.noGaps}</b>
      </p>
      <ul>
        {gaps.map((gap) => (
          <li key={gap.hole}>
            <button
              type="button"
              class="button"
              aria-label={text.hole(holeName(gap.hole))}
              onClick={() => goTo(gap.hole)}
            >
              {holeName(gap.hole)}
            </button>
            <span>
              <Sentence parts={capitalized(text.reason(gap, piecePart(gap.piece ?? 0, text)))} />
            </span>
          </li>
        ))}
      </ul>
      {count > shown && shown >= PAGE && (
        <button type="button" class="button" onClick={() => setShown(shown * 4)}>
          {text.showMore}
        </button>
      )}
    </section>
  );
}

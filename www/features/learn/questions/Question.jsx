// The picture and the buttons for any kind of question.

import { useText } from "../../../base/state/words.js";
import { at, same } from "../cells.js";
import { texts } from "../text/questions.js";
import { Choice } from "./Choice.jsx";
import { FitPicture } from "./FitPicture.jsx";
import { FloodPicture } from "./FloodPicture.jsx";
import { GridPicture } from "./GridPicture.jsx";
import { BinPicture, LeastPicture } from "./KeyPicture.jsx";
import { MovePicture, SortPicture } from "./ListPicture.jsx";

/** @import { Answer, Question, Shown } from "./types.js" */

/** @type {Record<Question["kind"], (props: Shown<any>) => import("preact").ComponentChildren>} */
const PICTURES = {
  queue: FloodPicture,
  take: FloodPicture,
  enter: FloodPicture,
  shift: MovePicture,
  turn: MovePicture,
  sort: SortPicture,
  fit: FitPicture,
  grid: GridPicture,
  least: LeastPicture,
  bin: BinPicture,
};

/** @param {Shown<Question>} props */
export function Picture(props) {
  const Kind = PICTURES[props.question.kind];
  return <Kind {...props} />;
}

/**
 * Answers as plain buttons: yes and no, or a few cells.
 * @param {Shown<Question> & { onPoint?: (answer: Answer | undefined) => void }} props
 */
export function Choices({ question, answer, onAnswer, onPoint }) {
  const t = useText(texts);
  return question.choices.map((choice) => (
    <Choice
      key={String(choice)}
      chosen={same(choice, answer)}
      right={same(choice, question.right)}
      onClick={() => onAnswer?.(choice)}
      onFocus={() => onPoint?.(choice)}
      onPointerEnter={() => onPoint?.(choice)}
      onPointerLeave={() => onPoint?.(answer)}
    >
      {Array.isArray(choice) ? <span class="mono">{at(choice)}</span> : choice ? t.fits : t.fitsNot}
    </Choice>
  ));
}

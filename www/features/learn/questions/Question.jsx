// The picture and the buttons for any kind of question.

import { cellName } from "../../../base/text/names.js";
import { Choice } from "../parts/Choice.jsx";
import { same } from "../parts/cells.js";
import { useLesson } from "../text/index.js";
import { FloodPicture } from "./FloodPicture.jsx";
import { GridPicture } from "./GridPicture.jsx";
import { BinPicture, LeastPicture } from "./KeyPicture.jsx";
import { FitPicture, ListPicture } from "./ListPicture.jsx";

/** @import { Answer, Question, Shown } from "./types.js" */

/** @type {Record<Question["kind"], (props: Shown<any>) => import("preact").ComponentChildren>} */
const PICTURES = {
  queue: FloodPicture,
  take: FloodPicture,
  enter: FloodPicture,
  shift: ListPicture,
  turn: ListPicture,
  sort: ListPicture,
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

/** Answers as plain buttons: yes and no, or a few cells. @param {Shown<Question>} props */
export function Choices({ question, answer, onAnswer }) {
  const t = useLesson();
  return question.choices.map((choice) => (
    <Choice
      chosen={same(choice, answer)}
      right={same(choice, question.right)}
      onClick={() => onAnswer(choice)}
    >
      {Array.isArray(choice) ? <code>{cellName(choice)}</code> : choice ? t.fits : t.fitsNot}
    </Choice>
  ));
}

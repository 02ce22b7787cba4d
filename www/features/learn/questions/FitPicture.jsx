// Two lists side by side. The piece comes over the hole only once the learner has answered.

import { useText } from "../../../base/state/words.js";
import { at, has, spanOf } from "../cells.js";
import { Headings } from "../draw/Headings.jsx";
import { Arriving, Cross, middleOf, Outline, Shape } from "../draw/marks.jsx";
import { Sheet } from "../draw/Sheet.jsx";
import { texts } from "../text/questions.js";

/** @import { Cell } from "../../../core/types.js" */
/** @import { FitQuestion, Shown } from "./types.js" */

/** @param {Shown<FitQuestion>} props */
export function FitPicture({ question, answer }) {
  const t = useText(texts);
  const { hole, piece, holeCells, pieceCells, matched, miss } = question;
  const shown = answer !== undefined;
  const describe = (/** @type {Cell} */ cell) =>
    [has(holeCells, cell) && t.hole(hole), shown && has(pieceCells, cell) && t.piece(piece)]
      .filter(Boolean)
      .join(", ");
  /** @param {number} place */
  function sign(place) {
    if (!shown || matched === undefined || place > matched) return "";
    return place < matched ? "=" : "≠";
  }
  return (
    <>
      <Sheet span={spanOf([...holeCells, ...pieceCells])} label={t.hole(hole)} describe={describe}>
        <Shape cells={holeCells} paint="hole" />
        {shown && (
          <Arriving how="drop" about={middleOf(pieceCells)}>
            <Shape cells={pieceCells} paint={piece} />
            <Outline cells={holeCells} look="hole" />
            {miss && <Cross cell={miss} />}
          </Arriving>
        )}
      </Sheet>
      <table class="learn-table learn-beside">
        <Headings
          names={[t.hole(hole), <span class="visually-hidden">{t.comparison}</span>, t.piece(piece)]}
        />
        <tbody>
          {holeCells.map((cell, place) => (
            <tr key={String(cell)} class={sign(place) === "≠" ? "learn-differs" : undefined}>
              <td>{at(cell)}</td>
              <td class="learn-sign">{sign(place)}</td>
              <td>{at(pieceCells[place])}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}

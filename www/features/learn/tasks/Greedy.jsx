// Why greedy is enough: hand out the pieces in any order, and the total stays the same.

import { useState } from "preact/hooks";
import { useText } from "../../../base/state/words.js";
import { core } from "../../../core/wasm.js";
import { listed } from "../cells.js";
import { Board, shapeAt, Table } from "../draw/Grids.jsx";
import { Headings } from "../draw/Headings.jsx";
import { Glyph } from "../draw/marks.jsx";
import { fromFreshPuzzle } from "../runs.js";
import { Task } from "../Task.jsx";
import { texts } from "../text/index.js";
import { Options } from "./Options.jsx";

/** @import { Cell, Survey } from "../../../core/types.js" */

const SIZE = 6;

/** A puzzle where two pieces compete for one hole, so that the order seems to matter. */
function setUp() {
  return fromFreshPuzzle(SIZE, ({ gameBoard, table }) => {
    const survey = core().survey(gameBoard, table);
    const contested = survey.families.some(({ holes, pieces }) => holes > 0 && pieces > holes);
    return contested && survey.pieces.length <= 5 && survey.families.length <= 5 && { gameBoard, survey };
  });
}

/**
 * Gives each piece, in order, the first free hole of its family.
 * @param {Survey} survey
 * @param {number[]} order
 */
function handOut({ holes, pieces }, order) {
  const free = [...holes];
  return order.flatMap((piece) => {
    const place = free.findIndex((hole) => hole.family === pieces[piece].family);
    return place < 0 ? [] : { piece, cells: free.splice(place, 1)[0].cells };
  });
}

export function Greedy() {
  const t = useText(texts).greedy;
  const [{ gameBoard, survey }] = useState(setUp);
  const [order, setOrder] = useState(/** @type {number[]} */ ([]));
  const [answer, setAnswer] = useState(/** @type {"more" | "same" | undefined} */ (undefined));
  const laid = handOut(survey, answer ? order.toReversed() : order);
  const filled = laid.flatMap(({ cells }) => cells).length;
  const asking = order.length === survey.pieces.length;
  const solved = answer === "same";
  const last = order.at(-1);

  /** @param {Cell} cell */
  function pick(cell) {
    const piece = shapeAt(survey.pieces, cell);
    if (piece >= 0 && !order.includes(piece)) setOrder([...order, piece]);
  }

  /** @returns {import("../Feedback.jsx").Say | undefined} */
  function say() {
    if (answer) return solved ? { tone: "right", text: t.right } : { tone: "wrong", text: t.wrong(filled) };
    if (last === undefined) return undefined;
    return { text: laid.at(-1)?.piece === last ? t.placed(last) : t.leftOver(last) };
  }

  const tools = asking ? (
    <Options labels={t.choices} chosen={answer} right="same" onChoose={setAnswer} />
  ) : (
    <p class="learn-score">{t.tally(filled, survey.pieces.length - order.length)}</p>
  );
  return (
    <Task ask={asking ? t.askOrder(filled) : t.ask} say={say()} solved={solved} tools={tools}>
      <Board board={gameBoard} holes={survey.holes} laid={laid} />
      {answer ? (
        <Families survey={survey} filled={filled} />
      ) : (
        <Table size={SIZE} pieces={survey.pieces} laid={laid} tried={order} onPick={pick} />
      )}
    </Task>
  );
}

/** @param {{ survey: Survey, filled: number }} props */
function Families({ survey, filled }) {
  const t = useText(texts).greedy;
  /** @param {number} family */
  function paintOf(family) {
    const piece = survey.pieces.findIndex((shape) => shape.family === family);
    return piece < 0 ? "hole" : piece;
  }
  return (
    <table class="learn-table learn-families">
      <Headings names={t.columns} />
      <tbody>
        {survey.families.map(({ key, holes, pieces, filled }, family) => (
          <tr key={String(key)}>
            <th scope="row">
              <Glyph cells={key} paint={paintOf(family)} />
              <span class="visually-hidden">{listed(key)}</span>
            </th>
            <td>{holes}</td>
            <td>{pieces}</td>
            <td>{`${key.length} × min(${holes}, ${pieces}) = ${filled}`}</td>
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row" colSpan={3}>
            {t.total}
          </th>
          <td>{filled}</td>
        </tr>
      </tfoot>
    </table>
  );
}

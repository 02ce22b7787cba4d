// The board and the table of a puzzle that the learner fills by hand.

import { useText } from "../../../base/state/words.js";
import { holeName, pieceName } from "../../../base/text/names.js";
import { gridSpan, has } from "../cells.js";
import { texts } from "../text/questions.js";
import { Arriving, Cross, middleOf, Shape, Tile, Walls } from "./marks.jsx";
import { Sheet } from "./Sheet.jsx";

/** @import { ComponentChildren } from "preact" */
/** @import { Cell, Grid, SurveyedShape } from "../../../core/types.js" */
/** @import { Handlers } from "./Sheet.jsx" */
/** @typedef {{ piece: number, cells: Cell[] }} Laid */

/** @type {(shapes: { cells: Cell[] }[], cell: Cell) => number} */
export const shapeAt = (shapes, cell) => shapes.findIndex(({ cells }) => has(cells, cell));

/** @param {Handlers & { board: Grid, holes: SurveyedShape[], laid: Laid[], children?: ComponentChildren }} props */
export function Board({ board, holes, laid, children, ...handlers }) {
  const t = useText(texts);
  /** @param {Cell} cell */
  function describe(cell) {
    const [hole, filling] = [shapeAt(holes, cell), laid[shapeAt(laid, cell)]];
    if (hole < 0) return t.cell.wall;
    return filling ? `${t.hole(hole)}, ${t.piece(filling.piece)}` : t.hole(hole);
  }
  return (
    <Sheet span={gridSpan(board.length)} label="game_board" describe={describe} {...handlers}>
      <Walls board={board} />
      {holes.map(({ cells }, hole) => (
        <Tile key={holeName(hole)} cell={cells[0]} paint="cell" label={holeName(hole)} />
      ))}
      {laid.map(({ piece, cells }) => (
        <Arriving key={`${piece} ${cells}`} how="drop" about={middleOf(cells)}>
          <Shape cells={cells} paint={piece} name={pieceName(piece)} />
        </Arriving>
      ))}
      {children}
    </Sheet>
  );
}

/** @param {Handlers & { size: number, pieces: SurveyedShape[], laid: Laid[], chosen?: number, tried?: number[] }} props */
export function Table({ size, pieces, laid, chosen, tried = [], ...handlers }) {
  const t = useText(texts);
  const isGone = (/** @type {number} */ id) => laid.some(({ piece }) => piece === id);
  /** @param {Cell} cell */
  function describe(cell) {
    const piece = shapeAt(pieces, cell);
    return piece >= 0 && !isGone(piece) && t.piece(piece);
  }
  return (
    <Sheet span={gridSpan(size)} label="table" describe={describe} {...handlers}>
      {pieces.map(({ cells }, piece) => (
        <Shape
          key={pieceName(piece)}
          cells={cells}
          paint={piece}
          name={pieceName(piece)}
          look={isGone(piece) ? "gone" : piece === chosen ? "chosen" : "solid"}
        />
      ))}
      {tried.map(
        (piece) => !isGone(piece) && <Cross key={piece} cell={pieces[piece].cells.at(-1) ?? [0, 0]} />,
      )}
    </Sheet>
  );
}

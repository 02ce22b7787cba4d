// A whole grid and its turned copy. A row of the one is a column of the other.

import { useText } from "../../../base/state/words.js";
import { cellsIn, gridSpan, has, same } from "../cells.js";
import { Arriving, Band, Cross, middleOf, Ring, Tile } from "../draw/marks.jsx";
import { Sheet } from "../draw/Sheet.jsx";
import { texts } from "../text/questions.js";

/** @import { Cell } from "../../../core/types.js" */
/** @import { GridQuestion, Shown } from "./types.js" */

/** @param {Shown<GridQuestion>} props */
export function GridPicture({ question, answer, onAnswer }) {
  const t = useText(texts);
  const { side, rows, cols, drawn, cell, right } = question;
  if (!drawn) return null;
  const solved = same(answer, right);
  const [source, copy] = [gridSpan(rows, cols), gridSpan(cols, rows)];
  /** @type {(cells: Cell[], star: Cell) => import("preact").ComponentChildren} */
  const tiles = (cells, star) => [
    cells.map((at) => <Tile key={String(at)} cell={at} paint={side === "board" ? "hole" : 1} />),
    <Tile key="star" cell={star} paint={0} label="★" />,
  ];
  /** @type {(cells: Cell[], star: Cell) => (at: Cell) => string | false} */
  const describer = (cells, star) => (at) => (same(at, star) ? "★" : has(cells, at) && t.cell.shape);
  return (
    <>
      <Sheet
        span={source}
        label={side === "board" ? "game_board" : "table"}
        describe={describer(drawn.before, cell)}
      >
        {tiles(drawn.before, cell)}
        {answer && <Band span={{ rows: [cell[0], cell[0]], cols: source.cols }} />}
      </Sheet>
      <Sheet
        span={copy}
        label={t.turnedCopy}
        describe={solved ? describer(drawn.after, right) : () => false}
        onPick={onAnswer}
      >
        {solved && (
          <Arriving how="turn" about={middleOf(cellsIn(copy))}>
            {tiles(drawn.after, right)}
            <Ring cell={right} look="good" />
          </Arriving>
        )}
        {answer && <Band span={{ rows: copy.rows, cols: [right[1], right[1]] }} />}
        {answer && !solved && has(cellsIn(copy), answer) && <Cross cell={answer} />}
      </Sheet>
    </>
  );
}

// Before any flood: finding a cell by (row, col), and telling which cells are its neighbours.

import { useState } from "preact/hooks";
import { useText } from "../../../base/state/words.js";
import { core } from "../../../core/wasm.js";
import { cellsIn, gridSpan, has, minus, same } from "../cells.js";
import { Arrow, Band, Cross, Ring, Tile } from "../draw/marks.jsx";
import { Sheet } from "../draw/Sheet.jsx";
import { fromFreshPuzzle } from "../runs.js";
import { Task } from "../Task.jsx";
import { texts } from "../text/index.js";
import { texts as questionTexts } from "../text/questions.js";

/** @import { Cell } from "../../../core/types.js" */

const SPAN = gridSpan(6);

/** An empty cell off the diagonal, with a few empty neighbours and a tempting empty cell at its corner. */
function setUp() {
  return fromFreshPuzzle(6, ({ gameBoard: board }) => {
    const empty = cellsIn(SPAN).filter(([row, col]) => board[row][col] === 0);
    const target = empty.find(
      (cell) =>
        cell[0] !== cell[1] &&
        !cell.includes(0) &&
        core().emptyNeighbours(board, ...cell).length === 2 &&
        empty.some((other) => minus(other, cell).every((offset) => Math.abs(offset) === 1)),
    );
    return target && { board, target, neighbours: core().emptyNeighbours(board, ...target) };
  });
}

export function Neighbours() {
  const t = useText(texts).neighbours;
  const names = useText(questionTexts).cell;
  const [{ board, target, neighbours }] = useState(setUp);
  const [found, setFound] = useState(/** @type {Cell[]} */ ([]));
  const [last, setLast] = useState(/** @type {Cell | undefined} */ (undefined));
  const located = found.length > 0;
  const left = neighbours.length + 1 - found.length;
  const wrong = last && !has(found, last) ? last : undefined;
  const isWall = (/** @type {Cell} */ [row, col]) => board[row][col] === 1;

  /** @param {Cell} cell */
  function pick(cell) {
    if (left === 0 || has(found, cell)) return;
    setLast(cell);
    if (located ? has(neighbours, cell) : same(cell, target)) setFound([...found, cell]);
  }

  /** @returns {import("../Feedback.jsx").Say | undefined} */
  function say() {
    if (!last) return undefined;
    if (!wrong) return { tone: "right", text: same(last, target) ? t.located(target) : t.found(last, left) };
    if (!located) return { tone: "wrong", text: t.elsewhere(wrong, target) };
    return { tone: "wrong", text: isWall(wrong) ? t.wall(wrong) : t.apart(wrong, target) };
  }

  return (
    <Task ask={located ? t.askNeighbours(target) : t.askCell(target)} say={say()} solved={left === 0}>
      <Sheet
        span={SPAN}
        label="game_board"
        describe={(cell) => (isWall(cell) ? names.wall : names.empty)}
        onPick={pick}
      >
        {cellsIn(SPAN).map((cell) => (
          <Tile
            key={String(cell)}
            cell={cell}
            paint={isWall(cell) ? "wall" : has(found, cell) ? "waiting" : "cell"}
            label={Number(isWall(cell))}
          />
        ))}
        {wrong && !located && <Band span={{ ...SPAN, rows: [target[0], target[0]] }} />}
        {wrong && !located && <Band span={{ ...SPAN, cols: [target[1], target[1]] }} />}
        {wrong && located && <Band span={{ rows: [target[0], target[0]], cols: around(target[1]) }} />}
        {wrong && located && <Band span={{ rows: around(target[0]), cols: [target[1], target[1]] }} />}
        {located && <Ring cell={target} />}
        {found.map((cell) => (
          <Arrow key={String(cell)} from={target} to={cell} />
        ))}
        {wrong && <Cross cell={wrong} />}
      </Sheet>
    </Task>
  );
}

/** @type {(line: number) => [number, number]} */
const around = (line) => [line - 1, Math.min(line + 1, SPAN.rows[1])];

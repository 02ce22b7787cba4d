// A flood in progress: the board, the order of neighbours, and the queue or the stack.

import { useText } from "../../../base/state/words.js";
import { arrow, holeName } from "../../../base/text/names.js";
import { BLANK, UNSEEN, VISITED, WAITING } from "../../../viewer/stage/marks.js";
import { at, cellsIn, gridSpan, has, indexOf, plus, same } from "../cells.js";
import { Arrow, Badge, Cross, Ring, Tile } from "../draw/marks.jsx";
import { Sheet } from "../draw/Sheet.jsx";
import { texts } from "../text/questions.js";
import { markAt } from "./marks.js";

/** @import { Cell } from "../../../core/types.js" */
/** @import { FloodQuestion, Shown } from "./types.js" */
/** @typedef {Pick<FloodQuestion, "layer" | "current" | "order" | "waiting" | "waitingCount" | "collected">} Flood */

const MOST_CHIPS = 8;

/** @param {Shown<FloodQuestion>} props */
export function FloodPicture({ question, answer, onAnswer }) {
  const { kind, current, right } = question;
  const wrong = answer && !same(answer, right) ? answer : undefined;
  const solved = answer && !wrong;
  return (
    <>
      <FloodBoard flood={question} numbered={Boolean(wrong)} onPick={onAnswer}>
        {wrong && <Cross cell={wrong} />}
        {solved && <Ring cell={right} look="good" />}
        {solved && current && <Arrow from={current} to={right} />}
      </FloodBoard>
      <FloodLists
        flood={question}
        stack={kind === "enter"}
        lit={wrong && kind === "take" ? right : undefined}
      />
    </>
  );
}

/**
 * @param {{
 *   flood: Flood, numbered?: boolean, onPick?: (cell: Cell) => void, children?: import("preact").ComponentChildren
 * }} props
 */
export function FloodBoard({ flood: { layer, current, order, collected }, numbered, onPick, children }) {
  const t = useText(texts);
  const span = gridSpan(layer.rows, layer.cols);
  const cells = cellsIn(span);
  /** @type {(cell: Cell) => "wall" | "waiting" | "visited" | "hole" | undefined} */
  function paintOf(cell) {
    const mark = markAt(layer, cell);
    if (mark === UNSEEN) return undefined;
    if (mark === BLANK) return "wall";
    if (mark === WAITING) return "waiting";
    return mark === VISITED ? "visited" : "hole";
  }
  const describe = (/** @type {Cell} */ cell) =>
    t.cell[paintOf(cell) ?? "empty"] + (same(cell, current) ? `, ${t.cell.current}` : "");
  /** @param {Cell} cell */
  function labelOf(cell) {
    if (paintOf(cell) === "hole") return holeName(layer.owners[cell[0] * layer.cols + cell[1]]);
    return indexOf(collected, cell) + 1 || (paintOf(cell) === "waiting" ? "•" : undefined);
  }
  const neighbours = current && numbered ? order.map((direction) => plus(current, direction)) : [];
  return (
    <Sheet span={span} label="game_board" describe={describe} onPick={onPick}>
      {cells.map((cell) => {
        const paint = paintOf(cell);
        return paint && <Tile key={String(cell)} cell={cell} paint={paint} label={labelOf(cell)} />;
      })}
      {current && <Ring cell={current} />}
      {children}
      {neighbours.map(
        (cell, index) => has(cells, cell) && <Badge key={String(cell)} cell={cell} label={index + 1} />,
      )}
    </Sheet>
  );
}

/** @param {{ flood: Flood, stack: boolean, lit?: Cell, brief?: boolean }} props */
export function FloodLists({ flood: { order, waiting, waitingCount, collected }, stack, lit, brief }) {
  const t = useText(texts);
  const shown = stack ? waiting.slice(-MOST_CHIPS) : waiting.slice(0, MOST_CHIPS);
  const more = waitingCount > shown.length && <span>…</span>;
  const chip = (/** @type {Cell} */ cell) => (
    <span key={String(cell)} class={same(cell, lit) ? "learn-chip learn-lit" : "learn-chip"}>
      {at(cell)}
    </span>
  );
  return (
    <dl class="learn-lists">
      <dt>{t.order}</dt>
      <dd>
        {order.map((direction, index) => (
          <span key={String(direction)} class="learn-direction">
            <b>{index + 1}</b> <span aria-hidden="true">{arrow(direction)}</span> {t.direction(direction)}
          </span>
        ))}
      </dd>
      <dt>{stack ? t.stack : t.queue}</dt>
      <dd class="learn-waiting">
        {stack && more}
        {waitingCount > 0 ? shown.map(chip) : <span class="muted">{t.nothing}</span>}
        {!stack && more}
      </dd>
      {!brief && <dt>{t.collected}</dt>}
      {!brief && (
        <dd>{collected.length > 0 ? collected.map(chip) : <span class="muted">{t.nothing}</span>}</dd>
      )}
    </dl>
  );
}

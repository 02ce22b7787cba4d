// The picture for `direction-path`: a hole and a piece that differ, with the moves that DFS makes in each.

import { useMemo } from "preact/hooks";
import { arrow, cellName } from "../../base/text/names.js";
import { Trace } from "../../core/trace.js";
import { EXAMPLES } from "./examples.js";
import { useMistakesText } from "./text/index.js";

/** @import { Cell } from "../../core/types.js" */
/** @typedef {{ from: Cell, to: Cell, back: boolean }} Move */

/** Runs the mistake up to its false match, and keeps the moves of the latest flood in each grid. */
function falseMatch() {
  const { gameBoard, table } = EXAMPLES["direction-path"];
  const trace = new Trace(gameBoard, table, { mistake: "direction-path" });
  const moves = { board: /** @type {Move[]} */ ([]), table: /** @type {Move[]} */ ([]) };
  let step = 0;
  for (let event = trace.event(0); event.kind !== "placed"; event = trace.event(++step)) {
    if (event.kind === "started") moves[event.side] = [];
    if (event.kind === "visited") moves[event.side].push({ from: event.from, to: event.at, back: false });
    if (event.kind === "stepped-back") moves[event.side].push({ from: event.at, to: event.to, back: true });
  }
  const path = trace.frame(step).flat.holePath;
  trace.free();
  return { ...moves, path };
}

/** An arrow between two cells. One that steps back keeps to the side, clear of the way in. @param {Move} move */
function Arrow({ from, to, back }) {
  const angle = (Math.atan2(to[0] - from[0], to[1] - from[1]) * 180) / Math.PI;
  const place = `translate(${from[1] + 0.5} ${from[0] + 0.5}) rotate(${angle}) translate(0 ${back ? -0.28 : 0})`;
  return (
    <g class={back ? "move back" : "move"} transform={place}>
      <path class="shaft" d="M.24 0H.74" />
      <path d="M.63 -.11L.76 0L.63 .11" />
    </g>
  );
}

/** @param {{ moves: Move[], side: "board" | "table", name: string }} props */
function Walk({ moves, side, name }) {
  const text = useMistakesText();
  const cells = moves.filter(({ back }) => !back).map(({ to }) => to);
  // The way home after the last cell is the same story in every shape.
  const shown = moves.slice(1, moves.findLastIndex(({ back }) => !back) + 1);
  const [height, width] = [0, 1].map((axis) => 1 + Math.max(...cells.map((cell) => cell[axis])));
  return (
    <div class={`dfs-walk ${side}`}>
      <svg
        role="img"
        aria-label={text.visitOrder(cells.map(cellName).join(" "))}
        viewBox={`-.05 -.05 ${width + 0.1} ${height + 0.1}`}
      >
        {cells.map(([row, col], index) => (
          <>
            <rect x={col} y={row} width="1" height="1" />
            <text transform={`translate(${col + 0.5} ${row + 0.62}) scale(.02)`}>{index + 1}</text>
          </>
        ))}
        {shown.map((move) => (
          <Arrow {...move} />
        ))}
      </svg>
      {name}
    </div>
  );
}

export function TwoShapes() {
  const text = useMistakesText();
  const { board, table, path } = useMemo(falseMatch, []);
  return (
    <figure class="two-shapes">
      <Walk moves={board} side="board" name={text.aHole} />
      <p class="one-list">
        <span class="muted">{text.bothStoredAs}</span>
        <b>{path.map(arrow).join(" ")}</b>
      </p>
      <Walk moves={table} side="table" name={text.aPiece} />
      <figcaption>
        <b>{text.twoShapes}</b> <span class="muted">{text.dashed}</span>
      </figcaption>
    </figure>
  );
}

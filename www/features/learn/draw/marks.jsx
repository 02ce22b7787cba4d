// What is drawn on a sheet. Everything is placed by (row, col).

import { PIECE_COLOURS } from "../../../base/ui/palette.js";
import { cellsIn, gridSpan, has, spanOf } from "../cells.js";

/** @import { ComponentChildren } from "preact" */
/** @import { Cell, Grid } from "../../../core/types.js" */
/** @typedef {number | "hole" | "wall" | "cell" | "waiting" | "visited"} Paint A number is a piece. */

/** The side of a cell, in the units of the drawing. */
export const UNIT = 40;
const HALF = UNIT / 2;

/** @param {Cell} cell */
const placed = ([row, col]) => ({ transform: `translate(${col * UNIT}px, ${row * UNIT}px)` });

/** @param {Paint} paint */
function colours(paint) {
  if (typeof paint === "number")
    return { "--fill": `var(--piece-${paint % PIECE_COLOURS})`, color: "var(--on-piece)" };
  return {
    "--fill": `var(--${paint === "hole" ? "hole-fill" : paint})`,
    color: paint === "wall" ? "#fff" : "var(--ink)",
  };
}

/**
 * One cell. It glides when its place changes.
 * @param {{ cell: Cell, paint: Paint, label?: string | number }} props
 */
export function Tile({ cell, paint, label }) {
  return (
    <g class="learn-tile" style={{ ...placed(cell), ...colours(paint) }}>
      <rect width={UNIT} height={UNIT} />
      {label !== undefined && (
        <text x={HALF} y={HALF}>
          {label}
        </text>
      )}
    </g>
  );
}

/** Blank paper. @param {{ cells: Cell[] }} props */
export function Squares({ cells }) {
  return cells.map(([row, col]) => (
    <rect
      key={`${row} ${col}`}
      class="learn-square"
      x={col * UNIT}
      y={row * UNIT}
      width={UNIT}
      height={UNIT}
    />
  ));
}

/** @param {{ board: Grid }} props */
export function Walls({ board }) {
  const walls = cellsIn(gridSpan(board.length, board[0].length)).filter(
    ([row, col]) => board[row][col] === 1,
  );
  return walls.map((cell) => <Tile key={String(cell)} cell={cell} paint="wall" />);
}

/** @param {{ cells: Cell[], look?: "solid" | "hole" | "chosen" | "gone" }} props */
export function Outline({ cells, look = "solid" }) {
  const edges = cells.flatMap(([row, col]) => {
    const [x, y] = [col * UNIT, row * UNIT];
    return [
      has(cells, [row - 1, col]) || `M${x} ${y}h${UNIT}`,
      has(cells, [row + 1, col]) || `M${x} ${y + UNIT}h${UNIT}`,
      has(cells, [row, col - 1]) || `M${x} ${y}v${UNIT}`,
      has(cells, [row, col + 1]) || `M${x + UNIT} ${y}v${UNIT}`,
    ];
  });
  return <path class={`learn-outline learn-${look}`} d={edges.filter((edge) => edge !== true).join("")} />;
}

/**
 * A hole or a piece, with its name on its first cell.
 * @param {{ cells: Cell[], paint: Paint, name?: string, look?: "solid" | "hole" | "chosen" | "gone" }} props
 */
export function Shape({ cells, paint, name, look = paint === "hole" ? "hole" : "solid" }) {
  return (
    <g class={look === "gone" ? "learn-faint" : undefined}>
      {cells.map((cell, index) => (
        <Tile key={String(cell)} cell={cell} paint={paint} label={index === 0 ? name : undefined} />
      ))}
      <Outline cells={cells} look={look} />
    </g>
  );
}

/**
 * Its children arrive by a movement about a point, which may lie between cells.
 * @param {{ how: "turn" | "flip" | "drop" | undefined, about: number[], children: ComponentChildren }} props
 */
export function Arriving({ how, about: [row, col], children }) {
  const transformOrigin = `${col * UNIT + HALF}px ${row * UNIT + HALF}px`;
  return (
    <g class={how && `learn-by-${how}`} style={{ transformOrigin }}>
      {children}
    </g>
  );
}

/** @param {Cell[]} cells */
export function middleOf(cells) {
  const { rows, cols } = spanOf(cells);
  return [rows, cols].map(([first, last]) => (first + last) / 2);
}

/** @param {{ cell: Cell, look?: "good" | "accent" }} props */
export function Ring({ cell, look = "accent" }) {
  return (
    <g class={`learn-ring learn-${look}`} style={placed(cell)}>
      <rect x={2} y={2} width={UNIT - 4} height={UNIT - 4} rx={5} />
    </g>
  );
}

/** On a disc, so that it shows on walls and pieces alike. @param {{ cell: Cell }} props */
export function Cross({ cell }) {
  return (
    <g class="learn-cross" style={placed(cell)}>
      <circle cx={HALF} cy={HALF} r={12} />
      <path d="M15 15l10 10m0 -10l-10 10" />
    </g>
  );
}

/** The point that a list of cells turns about. */
export const Pivot = () => <circle class="learn-pivot" cx={HALF} cy={HALF} r={3.5} />;

/** A small number in a cell's corner. @param {{ cell: Cell, label: string | number }} props */
export function Badge({ cell, label }) {
  return (
    <g class="learn-badge" style={placed(cell)}>
      <circle cx={9} cy={9} r={7.5} />
      <text x={9} y={9}>
        {label}
      </text>
    </g>
  );
}

/** From the middle of one cell to another, stopping short of their labels. @param {{ from: Cell, to: Cell }} props */
export function Arrow({ from, to }) {
  const [down, across] = [to[0] - from[0], to[1] - from[1]];
  const tip = Math.hypot(down, across) * UNIT - 12;
  if (tip < 0) return null;
  const transform = `translate(${from[1] * UNIT + HALF} ${from[0] * UNIT + HALF}) rotate(${(Math.atan2(down, across) * 180) / Math.PI})`;
  return <path class="learn-arrow" transform={transform} d={`M12 0H${tip}m-5 -4l5 4l-5 4`} />;
}

/** Lights whole rows and columns. @param {{ span: import("../cells.js").Span }} props */
export function Band({ span: { rows, cols } }) {
  const [width, height] = [cols, rows].map(([first, last]) => (last - first + 1) * UNIT);
  return (
    <rect class="learn-band" x={cols[0] * UNIT} y={rows[0] * UNIT} width={width} height={height} rx={4} />
  );
}

/**
 * A shape alone, in the middle of a square. Text beside it must say what it is.
 * @param {{ cells: Cell[], paint: Paint, children?: ComponentChildren }} props
 */
export function Glyph({ cells, paint, children }) {
  const { rows, cols } = spanOf(cells);
  const side = Math.max(4, rows[1] - rows[0] + 1, cols[1] - cols[0] + 1) * UNIT + 8;
  const [y, x] = middleOf(cells).map((middle) => middle * UNIT + HALF - side / 2);
  return (
    <svg class="learn-glyph" viewBox={`${x} ${y} ${side} ${side}`} aria-hidden="true">
      {children ?? <Shape cells={cells} paint={paint} />}
    </svg>
  );
}

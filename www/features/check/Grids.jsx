// A failing puzzle with row and column numbers, since the facts about it name cells as (row, col).

/** @import { Cell, Fact, Grid, Puzzle } from "../../checker/report/types.js" */

/** Up to this side, every row has its number, and a screen reader hears every cell. */
const SMALL = 12;

/** @param {{ name: string, grid: Grid, named: Cell[] }} props `named` cells get a dot. */
function Picture({ name, grid, named }) {
  const [rows, cols] = [grid.length, grid[0].length];
  const side = Math.max(rows, cols);
  const margin = side / 9;
  /** @param {number} count */
  const ticks = (count) => [...Array(count).keys()].filter((at) => at % Math.ceil(side / SMALL) === 0);
  /** @param {number} value */
  const squares = (value) =>
    grid
      .flatMap((line, row) => line.map((cell, col) => (cell === value ? `M${col} ${row}h1v1h-1z` : "")))
      .join("");
  const cells = side <= SMALL ? grid.map((row) => row.join(" ")).join(", ") : `${rows}×${cols}`;
  return (
    <figure class={`check-grid ${name}`}>
      <figcaption>{name}</figcaption>
      <svg
        viewBox={`${-margin} ${-margin} ${side + margin} ${side + margin}`}
        role="img"
        aria-label={`${name}: ${cells}`}
        font-size={side / (side > 8 ? 17 : 13)}
        stroke-width={Math.min(side / 150, 0.08)}
      >
        <path class="zero" d={squares(0)} />
        <path class="one" d={squares(1)} />
        {named.map(([row, col], index) => (
          <circle key={index} cx={col + 0.5} cy={row + 0.5} r={0.1 + side / 200} />
        ))}
        {ticks(cols).map((col) => (
          <text key={`col ${col}`} x={col + 0.5} y={-margin / 2}>
            {col}
          </text>
        ))}
        {ticks(rows).map((row) => (
          <text key={`row ${row}`} x={-margin / 2} y={row + 0.5}>
            {row}
          </text>
        ))}
      </svg>
    </figure>
  );
}

/** @param {{ puzzle: Puzzle, facts?: Fact[] }} props */
export function Grids({ puzzle, facts = [] }) {
  const holes = facts.flatMap((fact) => ("hole" in fact ? [fact.hole] : []));
  const pieces = facts.flatMap((fact) => ("piece" in fact ? [fact.piece] : []));
  return (
    <div class="check-grids">
      <Picture name="game_board" grid={puzzle.gameBoard} named={holes} />
      <Picture name="table" grid={puzzle.table} named={pieces} />
    </div>
  );
}

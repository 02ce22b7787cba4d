// A small still picture of a puzzle: its board, then its table.

import { useLayoutEffect, useRef } from "preact/hooks";
import { usePalette } from "../../base/ui/appearance.js";
import { penFor } from "./canvas.js";

/** @param {{ grid: number[][], name: string, colours: string[], size: number }} props */
function Picture({ grid, name, colours, size }) {
  const palette = usePalette();
  const canvas = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  const cell = size / Math.max(grid.length, grid[0].length);
  const [width, height] = [grid[0].length, grid.length].map((count) => Math.max(1, count * cell));
  useLayoutEffect(() => {
    const pen = penFor(canvas.current, { width, height, ratio: devicePixelRatio });
    if (!pen) return;
    const gap = cell >= 6 ? 0.5 : 0;
    pen.fillStyle = gap ? palette.line : colours[0];
    pen.fillRect(0, 0, width, height);
    for (const [row, values] of grid.entries()) {
      for (const [col, value] of values.entries()) {
        pen.fillStyle = colours[value];
        if (gap || value) pen.fillRect(col * cell + gap, row * cell + gap, cell - 2 * gap, cell - 2 * gap);
      }
    }
  }, [grid, palette, size]);
  const rows =
    grid.length * grid[0].length <= 144
      ? grid.map((row) => row.join(" ")).join(", ")
      : `${grid.length}×${grid[0].length}`;
  return (
    <span>
      {size >= 80 && (
        <span class="mono muted" aria-hidden="true">
          {name}
        </span>
      )}
      <canvas
        ref={canvas}
        role="img"
        aria-label={`${name}: ${rows}`}
        style={`width:${width}px;height:${height}px`}
      />
    </span>
  );
}

/** @param {{ puzzle: { gameBoard: number[][], table: number[][] }, size?: number }} props `size` is each grid's longer side, in pixels. */
export function Preview({ puzzle, size = 120 }) {
  const palette = usePalette();
  return (
    <span class="preview">
      <Picture grid={puzzle.gameBoard} name="game_board" colours={[palette.cell, palette.wall]} size={size} />
      <Picture grid={puzzle.table} name="table" colours={[palette.bare, palette.piece[2]]} size={size} />
    </span>
  );
}

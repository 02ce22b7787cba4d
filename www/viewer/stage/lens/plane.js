// The lens's squared paper, with numbered rows and columns.

import { dot, line, setStyle, stroke, within } from "../pen.js";

/** @import { Extent } from "../pen.js" */
/** @import { Palette } from "../../../base/ui/palette.js" */
/** @import { Box, Pen } from "../scene.js" */

const MARGIN = 18;

/**
 * Draws the paper, then calls `draw` with the corner of cell (0,0) at the pen's origin.
 * @param {Pen} pen
 * @param {Box} box
 * @param {Extent} extent It may be fractional, while the paper slides.
 * @param {Palette} palette
 * @param {(size: number) => void} draw
 */
export function onPlane(pen, box, { top, left, rows, cols }, palette, draw) {
  const size = Math.max(
    1,
    Math.min((box.width - MARGIN - 4) / cols, (box.height - MARGIN - 2) / rows, box.width / 3.6),
  );
  const x = box.x + MARGIN + (box.width - MARGIN - 4 - cols * size) / 2;
  const paper = { x, y: box.y + MARGIN, width: cols * size, height: rows * size };
  const [originX, originY] = [paper.x - left * size, paper.y - top * size];
  /** @param {number} first @param {number} count */
  const numbers = (first, count) =>
    Array.from({ length: Math.round(count) + 1 }, (_, index) => Math.round(first) + index);

  within(
    pen,
    { x: paper.x - 0.5, y: paper.y - 0.5, width: paper.width + 1, height: paper.height + 1 },
    () => {
      // Negative rows and columns are darker, since a turn swings a shape into them.
      pen.fillStyle = palette.bg;
      pen.fillRect(paper.x, paper.y, paper.width, paper.height);
      pen.fillStyle = palette.card;
      pen.fillRect(Math.max(originX, paper.x), Math.max(originY, paper.y), paper.width, paper.height);
      pen.beginPath();
      for (const row of numbers(top, rows))
        line(pen, paper.x, originY + row * size, paper.x + paper.width, originY + row * size);
      for (const col of numbers(left, cols))
        line(pen, originX + col * size, paper.y, originX + col * size, paper.y + paper.height);
      stroke(pen, palette.line, 1);
    },
  );

  const every = Math.ceil(16 / size);
  /** @param {number} first @param {number} count */
  const labelled = (first, count) =>
    numbers(first, count).filter((at) => at % every === 0 && at + 0.5 < first + count);
  setStyle(pen, { size: 11, colour: palette.muted });
  for (const col of labelled(left, cols))
    pen.fillText(`${col}`.replace("-", "−"), originX + (col + 0.5) * size, paper.y - 9);
  pen.textAlign = "right";
  for (const row of labelled(top, rows))
    pen.fillText(`${row}`.replace("-", "−"), paper.x - 5, originY + (row + 0.5) * size);

  pen.save();
  pen.translate(originX, originY);
  draw(size);
  pen.restore();
  return paper;
}

/** Marks cell (0,0), which a shape turns about. @type {(pen: Pen, size: number, palette: Palette) => void} */
export function markOrigin(pen, size, palette) {
  dot(pen, size / 2, size / 2, size * 0.12, palette.card);
  dot(pen, size / 2, size / 2, size * 0.08, palette.ink);
}

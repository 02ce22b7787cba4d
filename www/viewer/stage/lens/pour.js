// A table pours into a queue row by row, and out of it column by column, which turns it.

import { drawGround } from "../figure.js";
import { paperBetween, paperIn } from "../paper.js";
import { clamp, ease, inset } from "../pen.js";
import { drawShape } from "../shape.js";
import { write, writeLine } from "../text.js";
import { drawPlanes, split, writeFoot } from "./closeup.js";

/** @import { Paper } from "../paper.js" */
/** @import { Closeup, LensOf, Picture } from "./closeup.js" */

/** `rotate-table` labels its first piece with this. */
const FIRST_LABEL = 2;

/** @type {(closeup: Closeup, paper: Paper, cell: number[], label: number) => void} */
function drawLabel({ pen }, paper, cell, label) {
  drawShape(pen, paper, {
    cells: [cell],
    texts: [label],
    look: label ? "tile" : "zero",
    id: Math.max(0, label - FIRST_LABEL),
  });
}

/** A table, less the cells that are elsewhere. @type {(closeup: Closeup, paper: Paper, labels: number[][], away: (row: number, col: number) => boolean) => void} */
function drawTable(closeup, paper, labels, away) {
  const { pen, palette } = closeup;
  const { piece } = palette;
  /** @type {(row: number, col: number) => number} */
  const labelAt = (row, col) => (away(row, col) ? -1 : labels[row][col]);
  drawGround(pen, paper, [palette.band[0], palette.cell, ...piece], (row, col) => {
    const label = labelAt(row, col);
    return label < FIRST_LABEL ? label + 1 : 2 + ((label - FIRST_LABEL) % piece.length);
  });
  if (paper.size < 12) return;
  for (const [row, values] of labels.entries()) {
    for (const col of values.keys())
      if (labelAt(row, col) >= 0) drawLabel(closeup, paper, [row, col], labels[row][col]);
  }
}

/** @type {Picture<LensOf<"pour">>} */
export function drawPour(closeup, box, { turns, source, copy, moved, queue, waiting }) {
  const { pen, palette, words, type, share } = closeup;
  const { picture, foot } = split(closeup, box, 0);
  writeFoot(closeup, foot, "(<r>, {c}) → ({c}, <N−1−r>)", { mono: true });
  // The copy is empty for as long as rows are going in.
  const out = closeup.event?.kind === "poured-out" || copy[0]?.at(-1) === -1;
  const places = Math.floor(box.width / clamp(type * 1.3, 14, 34));
  const size = box.width / places;
  const strip = inset(picture, picture.height - size, 0, 0);
  const line = paperIn(strip, { top: 0, left: 0, rows: 1, cols: places }, palette);
  drawGround(pen, line, [palette.band[0]], () => 0);
  const style = { size: Math.max(11, type * 0.85), colour: palette.muted };
  const title = [
    { text: words.queue, colour: palette.ink, bold: true },
    { text: ` · ${words.cells(waiting)}` },
  ];
  writeLine(pen, title, strip.x + strip.width / 2, strip.y - type * 0.7, style);
  write(pen, words.queueEnds[0], strip.x, strip.y - type * 0.7, { ...style, align: "left" });
  write(pen, words.queueEnds[1], strip.x + strip.width, strip.y - type * 0.7, { ...style, align: "right" });

  // The strip shows the end of the queue at which things are happening.
  const staying = out ? waiting - moved.length : waiting;
  const hidden = out ? Math.max(0, Math.min(waiting, queue.length) - places) : 0;
  const slide = out ? -hidden : moved.length * (1 - share);
  for (const [index, { label }] of queue.slice(0, staying).entries()) {
    if (index + slide >= 0 && index + slide <= places - 1)
      drawLabel(closeup, line, [0, index + slide], label);
  }
  if (!source.length) return;

  const spans = [source, copy].map((table) => ({
    top: 0,
    left: 0,
    rows: table.length,
    cols: table[0].length,
  }));
  const titles = [turns - 1, turns].map((count) => [
    { text: "table", bold: true },
    { text: count ? ` · ${words.turned(count)}` : "" },
  ]);
  const [from, to] = drawPlanes(closeup, inset(picture, 0, 0, size + type * 1.5), spans, titles);
  drawTable(closeup, from, source, () => false);
  drawTable(closeup, to, copy, (_, col) => !out && col === moved[0].to[1]);
  for (const [index, cell] of moved.entries()) {
    const place = (out ? staying - hidden : 0) + index;
    const slot = [[0, Math.min(place, places - 1)]];
    const start = (0.4 * index) / moved.length;
    const flown = ease(share, start, start + 0.6);
    if (!out) drawLabel(closeup, paperBetween(line, slot, to, [cell.to], flown), cell.to, cell.label);
    else if (flown < 1 || place < places)
      drawLabel(closeup, paperBetween(from, [cell.from], line, slot, flown), slot[0], cell.label);
  }
  drawShape(pen, out ? from : to, { cells: moved.map((cell) => (out ? cell.from : cell.to)), look: "lit" });
}

// The first picture, which states the problem, and the last, which accounts for the empty holes.

import { holeName } from "../../../base/text/names.js";
import { drawGround } from "../paper/figure.js";
import { paperIn, spanOf } from "../paper/paper.js";
import { arrow, columnsOf, inset } from "../paper/pen.js";
import { drawShape } from "../paper/shape.js";
import { LEADING, wrap, write, writeLine, writeLines } from "../paper/text.js";
import { cellsOf, paperFor, shapeOf } from "./closeup.js";

/** @import { Gap } from "../../../core/types.js" */
/** @import { Box } from "../paper/pen.js" */
/** @import { Phrase } from "../paper/text.js" */
/** @import { Closeup, LensOf, Picture } from "./closeup.js" */

/**
 * @typedef {object} Ending
 * @property {number | null} answer `null` while it is hidden.
 * @property {number} count How many holes stayed empty.
 * @property {Gap[]} gaps The first of them.
 * @property {(gap: Gap) => { cells: number[][], why: Phrase[] }} explain
 */

/** A piece, the same piece turned, and its hole. @type {Picture<LensOf<"opening">>} */
export function drawOpening(closeup, box, { piece, before, after, hole, turns, fits }) {
  const { pen, palette, words, type } = closeup;

  const cells = [before, after, hole].map(cellsOf);
  const spans = cells.map(spanOf);
  const side = Math.max(...spans.flatMap(({ rows, cols }) => [rows, cols])) + 1;
  const slots = columnsOf(box, 3).map((slot) => inset(slot, type * 2.5, type * 0.7, 0));
  const size = Math.min(slots[0].width / side, slots[0].height / side, type * 3.4);
  // The hole has half a cell of wall around it.
  const walled = spans.map(({ top, left, rows, cols }) => ({
    top: top - 0.5,
    left: left - 0.5,
    rows: rows + 1,
    cols: cols + 1,
  }));
  const papers = walled.map((span, place) => paperIn(slots[place], span, palette, size));
  const held = { ...closeup, piece };
  drawShape(pen, papers[0], shapeOf(held, "table", before));
  drawShape(pen, papers[1], shapeOf(held, "table", after));
  drawGround(pen, papers[2], [palette.wall], () => 0);
  drawShape(pen, papers[2], { cells: cells[2], look: "hole" });
  const middle = slots[0].y + slots[0].height / 2;
  for (const [place, { x, width }] of slots.entries()) {
    const title = place === 2 && !fits ? words.openingMiss : words.opening[place];
    const style = { size: type * 1.15, colour: palette.ink, bold: true, most: width + type };
    writeLine(pen, [{ text: title }], x + width / 2, middle - (side * size) / 2 - type * 1.2, style);
    if (place) arrow(pen, [x - type * 1.7, middle], [x - type * 0.2, middle], palette.muted, 2.5);
  }
  const style = { size: type * 0.95, colour: palette.muted };
  if (turns) write(pen, `↻ ${turns * 90}°`, slots[1].x - type, middle - type * 1.1, style);
}

/** Each hole with its shape and its own reason. @type {(closeup: Closeup, box: Box, ending: Ending) => void} */
function drawEach(closeup, box, { gaps, explain }) {
  const { pen, palette, type } = closeup;
  const height = Math.min(box.height / gaps.length, type * 5);
  const style = /** @type {const} */ ({
    size: Math.min(type * 1.1, height / 2.7),
    colour: palette.ink,
    align: "left",
  });
  for (const [row, gap] of gaps.entries()) {
    const { cells, why } = explain(gap);
    const y = box.y + row * height;
    const square = inset({ x: box.x, y, width: height, height }, height / 12);
    drawShape(pen, paperFor(closeup, square, cells), { cells, look: "empty" });
    const name = { text: `${holeName(gap.hole)}  `, colour: palette.hole, bold: true };
    const lines = wrap(pen, [name, ...why], style, box.width - height - type);
    writeLines(
      pen,
      lines,
      box.x + height + type / 2,
      y + (height - lines.length * style.size * LEADING) / 2,
      style,
    );
  }
}

/** Too many for a row each: the holes are named under their reasons, in type as small as it takes. @type {(closeup: Closeup, box: Box, ending: Ending) => void} */
function drawGrouped({ pen, palette, words, type }, box, { gaps, count }) {
  /** @type {(size: number, most: number) => Phrase[][]} */
  const linesAt = (size, most) =>
    Object.entries(words.reasons).flatMap(([reason, sentence]) => {
      const names = gaps.filter((gap) => gap.reason === reason).map(({ hole }) => holeName(hole));
      const more = names.length > most || count > gaps.length ? " …" : "";
      const list = { text: names.slice(0, most).join(" ") + more, colour: palette.hole, bold: true };
      return names.length
        ? wrap(pen, [{ text: `${sentence} ` }, list], { size, colour: palette.ink }, box.width)
        : [];
    });
  let [size, most] = [Math.round(type * 1.2), gaps.length];
  let lines = linesAt(size, most);
  while (lines.length * size * LEADING > box.height && most > 1) {
    if (size > 10) size--;
    else most = Math.floor(most * 0.7);
    lines = linesAt(size, most);
  }
  writeLines(pen, lines, box.x, box.y, { size, colour: palette.ink, align: "left" });
}

/** @type {Picture<Ending>} */
export function drawEnding(closeup, box, ending) {
  const { pen, palette, words, type } = closeup;
  const { answer, count } = ending;
  const alone = answer === null || !count;
  const head = alone ? box.height : Math.min(type * 5, box.height * 0.2);
  const size = Math.min(type * 2.2, head * 0.8);
  const [x, y] = alone ? [box.x + box.width / 2, box.y + head * 0.42] : [box.x, box.y + head * 0.45];
  const total = [
    { text: `${words.answer} `, colour: palette.muted },
    { text: String(answer ?? "?"), bold: true },
  ];
  const most = box.width / 2;
  writeLine(pen, total, x, y, { size, colour: palette.ink, align: alone ? "center" : "left", most });
  if (answer === null) return;
  const style = { size: type, colour: palette.ink, bold: true, most };
  if (alone) return void write(pen, words.noGaps, x, y + size * 1.2, style);
  write(pen, words.gaps(count), x + box.width, y, { ...style, align: "right" });
  const rest = inset(box, head, 0, 0);
  (count * type * 2.8 <= rest.height ? drawEach : drawGrouped)(closeup, rest, ending);
}

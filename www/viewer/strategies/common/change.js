// A list of cells as it is turned, flipped, shifted or sorted.

import { followedCell, signed } from "../../../base/text/names.js";
import { format } from "../../../base/text/sentence.js";
import { cellsOf, shapeOf } from "../../canvas/lens/closeup.js";
import { boxOf, pointOf, spanOf } from "../../canvas/paper/paper.js";
import { arrow, clamp, ease, faded, holds, inset, mixed, plate, within } from "../../canvas/paper/pen.js";
import { drawShape } from "../../canvas/paper/shape.js";
import { drawSign } from "../../canvas/paper/signs.js";
import { widthOf, write, writeLine } from "../../canvas/paper/text.js";
import { drawLists, entriesOf, unmarked } from "./lists.js";
import { drawPlane, ghostOf, hold, nameOf, paperFor, split, writeFoot } from "./parts.js";
import { spanFor } from "./span.js";

/** @import { Paper } from "../../canvas/paper/paper.js" */
/** @import { Box } from "../../canvas/paper/pen.js" */
/** @import { Closeup, LensOf, Picture } from "./types.js" */
/** @typedef {LensOf<"change">} Change */

/** A move along one axis, in words. @type {(ways: Closeup["words"]["arrows"], down: number, right: number) => string} */
function wayOf(ways, down, right) {
  const way = down ? (down > 0 ? ways.down : ways.up) : right > 0 ? ways.right : ways.left;
  return format(way, { count: Math.abs(down + right) });
}

/** Words on a plate beside an arrow, on the side away from `inner`. @type {(closeup: Closeup, paper: Paper, text: string, ends: number[][], inner: number[], colour: string) => void} */
function labelArrow({ pen, palette, type }, { window, size }, text, [from, to], inner, colour) {
  const style = { size: clamp(size * 0.22, 12, type * 0.9), colour, bold: true };
  const [width, height] = [widthOf(pen, text, style) + 8, style.size + 5];
  let [x, y] = mixed(from, to, 0.5);
  if (Math.abs(to[0] - from[0]) < 1) {
    // On the last line between two cells that the arrow crosses, where no mark is.
    y =
      from[1] +
      Math.sign(to[1] - from[1]) * (Math.ceil(Math.abs(to[1] - from[1]) / size - 0.01) - 0.42) * size;
    const aside = (Math.sign(x - inner[0]) || -1) * (width / 2 + 7);
    x +=
      Math.abs(x + aside - window.x - window.width / 2) + width / 2 > window.width / 2 + 4 ? -aside : aside;
  } else if (y > inner[1]) {
    // Under the arrow lie the cells' marks, so the label goes between the last two.
    x =
      Math.min(Math.max(from[0], to[0] - size * 0.76) + size * 0.4, window.x + window.width - width) +
      width / 2;
    y += size * 0.18 + height / 2;
  } else y -= height / 2 + 6;
  plate(pen, { x: x - width / 2, y: y - height / 2, width, height }, 4, `${palette.card}e6`);
  write(pen, text, x, y + 0.5, style);
}

/**
 * The way from (0,0) to the followed cell: first down its rows, then along its columns. Both
 * arrows turn with the piece, and that is why (r, c) becomes (c, −r).
 * @type {(closeup: Closeup, paper: Paper, cell: Record<"before" | "after", readonly number[]>) => void}
 */
function drawArrows(closeup, paper, { before, after }) {
  const { pen, palette, words, share } = closeup;
  const way = [[0, 0], [before[0], 0], before];
  const [sin, cos] = [Math.sin((share * Math.PI) / 2), Math.cos((share * Math.PI) / 2)];
  const corners = way.map((cell) => pointOf(paper, cell));
  const turned = way.map(([row, col]) => pointOf(paper, [row * cos + col * sin, col * cos - row * sin]));

  /** The labels go on last, so that no arrow sweeps over one. @type {(() => void)[]} */
  const labellings = [];

  /** @type {(points: number[][], labels: string[], opacity: number, labelled: number, avoided?: number[]) => void} */
  function drawWay(points, labels, opacity, labelled, avoided = points[2]) {
    for (const [leg, colour] of [palette.row, palette.col].entries()) {
      if (!before[leg]) continue;
      // The last arrow stops short of the cell's mark.
      const short = leg || !before[1] ? 0.24 / Math.abs(before[leg]) : 0;
      const [from, to] = [points[leg], mixed(points[leg + 1], points[leg], short)];
      const width = clamp(paper.size * 0.055, 2.5, 5);
      faded(pen, opacity, () => {
        faded(pen, 0.7, () => arrow(pen, from, to, palette.card, width + 1.5));
        arrow(pen, from, to, colour, width);
      });
      const label = () =>
        labelArrow(closeup, paper, labels[leg], [from, to], leg ? points[0] : avoided, colour);
      labellings.push(() => faded(pen, labelled, label));
    }
  }
  /** On small paper the arrow alone says which way. @type {(down: number, right: number) => string} */
  const away = (down, right) =>
    paper.size < 44 ? String(Math.abs(down + right)) : wayOf(words.arrows, down, right);
  // For a cell on the diagonal both upright arrows are labelled at one height, so the old label gives way.
  const avoided = before[0] === before[1] ? pointOf(paper, after) : undefined;
  drawWay(corners, [away(before[0], 0), away(0, before[1])], 0.45, 0.9, avoided);
  drawWay(turned, [away(0, after[1]), away(after[0], 0)], 1, ease(share, 0.97));
  for (const draw of labellings) draw();
}

/** From the corner that is subtracted to that of (0,0), if both are on the paper. @type {(closeup: Closeup, paper: Paper, origin: number[]) => void} */
function drawShift({ pen, palette, share }, paper, origin) {
  const [from, to] = [origin, [0, 0]].map(([row, col]) => pointOf(paper, [row - 0.32, col - 0.32]));
  if (holds(paper.window, from) && holds(paper.window, to) && origin.some(Boolean))
    arrow(pen, from, mixed(from, to, share), palette.ink, clamp(paper.size * 0.04, 2, 3.5));
}

/** The hole that the piece is meant for, under the lists. @type {(closeup: Closeup, box: Box, cells: number[][]) => void} */
function drawGoal(closeup, box, cells) {
  const { pen, palette, words, type } = closeup;
  if (!cells.length || box.height < type * 3.6) return;
  const title = [{ text: `${words.goal} ` }, nameOf(closeup, "board")];
  const style = { size: type * 0.92, colour: palette.muted };
  writeLine(pen, title, box.x + box.width / 2, box.y + type * 0.6, style);
  const room = inset(box, type * 1.6, 0, 2);
  room.height = Math.min(room.height, spanOf(cells).rows * type * 1.6);
  drawShape(pen, paperFor(closeup, room, cells, type * 1.6), { cells, look: "hole" });
}

/** @type {(closeup: Closeup, box: Box, lens: Change) => void} */
function writeRule(closeup, box, { change, origin }) {
  const { words, run, live } = closeup;
  if (change === "sort")
    return writeFoot(closeup, box, run?.mistake === "sort-ties" ? words.sumOrder : words.order);
  const [row, col] = origin.map((value) => `${value < 0 ? "+" : "−"} ${Math.abs(value)}`);
  const result = { turn: "«c», <−r>", flip: "<r>, «−c»", shift: `<r ${row}>, «c ${col}»` }[change];
  const corner = format(words.origin, { top: signed(origin[0]), left: signed(origin[1]) });
  const note = change === "shift" ? corner : change === "turn" && live ? words.dragHint : "";
  writeFoot(closeup, box, `(<r>, «c») → (${result})`, { mono: true, note });
}

/** @type {Picture<Change>} */
export function drawChange(closeup, box, lens) {
  const { pen, palette, words, share } = closeup;
  const { change, side, before, after, origin } = lens;
  const { picture, foot, side: aside } = split(closeup, box);
  const paper = drawPlane(closeup, picture, spanFor(closeup, lens));
  const cell = followedCell(lens, closeup.followed);
  const follows = change === "turn" || cell.mark === closeup.followed;
  const followed = change === "turn" ? cell.mark : undefined;
  const shape = { ...shapeOf(closeup, side, after), followed, about: [0, 0] };
  if (change === "shift") shape.from = cellsOf(before);
  else if (change !== "sort") shape.by = change;

  const ghost = { ...shapeOf(closeup, side, before), followed, look: ghostOf(side) };
  if (change !== "sort") within(pen, inset(paper.window, -2), () => drawShape(pen, paper, ghost));
  // A turning piece swings out of the paper, but never over the words.
  within(pen, picture, () => {
    hold(closeup, paper, shape, share);
    if (change === "turn") drawArrows(closeup, paper, cell);
    if (change === "shift") drawShift(closeup, paper, origin);
    if (change === "turn" && cell.before.some(Boolean)) drawSign(pen, paper, { kind: "dot", at: [0, 0] });
    if (change !== "sort" || paper.size < 24) return;
    for (const [index, { at }] of (share < 0.5 ? before : after).entries())
      drawSign(pen, paper, { kind: "badge", at, text: index + 1 });
  });
  writeRule(closeup, foot, lens);

  const ink = nameOf(closeup, side).colour ?? palette.ink;
  const { targets, bottom } = drawLists(closeup, aside, {
    columns: [
      { title: { text: words.before }, entries: entriesOf(before), ink },
      {
        title: { text: words.after },
        entries: change === "sort" ? entriesOf(after) : unmarked(after, change === "turn"),
        ink,
      },
    ],
    sign: change === "sort" ? undefined : () => "→",
    arrives: change === "sort" ? "sort" : "fade",
    lit: follows && change !== "sort" ? before.findIndex(({ mark }) => mark === cell.mark) : undefined,
  });
  drawGoal(closeup, inset(aside, bottom - aside.y, 0, 0), cellsOf(lens.goal));

  const [are, were] = [after, before].map((spots) =>
    spots.map(({ at, mark }) => ({ mark, box: boxOf(paper, at) })),
  );
  const pivot = {
    point: pointOf(paper, [0, 0]),
    after: are.map(({ box }) => box),
    before: were.map(({ box }) => box),
  };
  return { targets: [...are, ...were, ...targets], pivot: change === "turn" ? pivot : undefined };
}

// The lens: a close look at what the strategy holds at this step.

import { holeName, pieceName } from "../../../base/text/names.js";
import { ease, heading, stroke, within, write } from "../pen.js";
import { drawFlood, floodLists } from "./flood.js";
import { drawKeys } from "./keys.js";
import { drawLists } from "./lists.js";
import { drawQueue } from "./queue.js";
import { drawShapes, shapeLists } from "./shapes.js";

/** @import { Layout } from "../layout.js" */
/** @import { Box, Pen, Scene } from "../scene.js" */

/** @param {Scene} scene @returns {[title: string, note?: string]} */
function titleOf({ frame, run, text }) {
  const { event, hole, piece } = frame;
  const words = text.lens;
  const name = piece ? text.piece(pieceName(piece.id)) : hole ? text.hole(holeName(hole.id)) : "";
  if (frame.flood) return [run.traversal.toUpperCase(), name];
  if (frame.flat.forms.length) return [words.forms, hole ? text.hole(holeName(hole.id)) : name];
  const turn =
    event && "turns" in event && run.strategy === "rotate-piece" ? words.turnOf(event.turns % 4) : "";
  switch (event?.kind) {
    case "found":
    case "path-stored":
    case "dropped":
      return [words.found, name];
    case "shifted":
    case "piece-shifted":
      return [words.shift, name];
    case "sorted":
    case "piece-sorted":
      return [words.sort, name];
    case "piece-turned":
      return [words.turn, name];
    case "piece-flipped":
      return [words.flip, name];
    case "skipped":
      return [words.compare];
    case "compared":
      return [words.compare, turn];
    case "walk-started":
    case "probed":
      return [words.walk];
    case "placed":
      return [words.fits, turn];
    case "postponed":
    case "left-empty":
      return [words.empty, name];
    case "poured-out":
    case "poured-in":
      return [words.pour, text.cellCount(event.waiting)];
    case "finished":
      return [words.answer];
    default:
      return name ? [words.wanted, name] : [words.legend];
  }
}

/** @type {(pen: Pen, box: Box, scene: Scene, layout: Layout) => void} */
function drawLegend(pen, box, { palette, text: { lens } }, { stacked, type }) {
  const entries = [
    [palette.wall, lens.wall],
    [palette.cell, lens.hole],
    [palette.unseen, lens.piece],
    [palette.waiting, lens.waiting],
    [palette.visited, lens.visited],
  ];
  const perColumn = stacked ? 3 : entries.length;
  for (const [index, [colour, name]] of entries.entries()) {
    const x = box.x + 1 + Math.floor(index / perColumn) * box.width * 0.42;
    const y = box.y + type * (stacked ? 0.5 : 1.2) + (index % perColumn) * type * 2.2;
    pen.beginPath();
    pen.roundRect(x, y, type * 1.5, type * 1.5, 3);
    pen.fillStyle = colour;
    pen.fill();
    stroke(pen, palette.muted, 1);
    write(pen, name, x + type * 2.1, y + type * 0.8, {
      size: type,
      colour: palette.ink,
      align: "left",
      most: box.x + box.width - x - type * 2.2,
    });
  }
}

/** The picture and the lists: one above the other, or side by side on a narrow stage. @type {(box: Box, layout: Layout) => Box[]} */
function split(box, { stacked }) {
  if (stacked)
    return [
      { ...box, width: box.width * 0.48 },
      { ...box, x: box.x + box.width / 2, width: box.width / 2 },
    ];
  const picture = Math.min(box.height * 0.48, box.width * 0.8);
  return [
    { ...box, height: picture },
    { ...box, y: box.y + picture + 8, height: box.height - picture - 8 },
  ];
}

/** @type {(pen: Pen, box: Box, scene: Scene, layout: Layout) => void} */
function drawContents(pen, box, scene, layout) {
  const { frame, palette, text } = scene;
  const { event, flood, flat: lens } = frame;
  const [picture, lists] = split(box, layout);
  const middle = box.x + box.width / 2;
  if (flood) {
    drawFlood(pen, picture, scene, flood);
    drawLists(pen, lists, floodLists(scene, flood), 1, palette, layout.type);
  } else if (lens.forms[0]?.length) {
    drawKeys(pen, box, scene, layout.stacked);
  } else if (lens.hole.length || lens.piece.length) {
    drawShapes(pen, picture, scene);
    drawLists(pen, lists, shapeLists(scene), ease(scene.progress), palette, layout.type);
  } else if (frame.hole || frame.piece) {
    write(pen, text.lens.tooLarge, middle, box.y + 40, { size: layout.type, colour: palette.muted });
  } else if (event?.kind === "poured-out" || event?.kind === "poured-in") {
    drawQueue(pen, box, scene);
  } else if (event?.kind === "finished") {
    write(pen, scene.hideAnswer ? "?" : String(event.filled), middle, box.y + 56, {
      size: 64,
      colour: palette.ink,
      bold: true,
      most: box.width,
    });
  } else {
    drawLegend(pen, box, scene, layout);
  }
}

/** @type {(pen: Pen, scene: Scene, layout: Layout) => void} */
export function drawLens(pen, scene, layout) {
  const { lens: box, type } = layout;
  const [title, note = ""] = titleOf(scene);
  heading(pen, box, title, note, scene.palette, type);
  const top = type * (layout.stacked ? 1.4 : 1.8);
  // A turning piece may swing a little past the lens's sides.
  within(pen, { ...box, x: box.x - 14, width: box.width + 28 }, () => {
    drawContents(pen, { ...box, y: box.y + top, height: box.height - top }, scene, layout);
  });
}

// The lens under `canonical`: a shape's four forms, and the bins that pieces drop into.

import { cellName } from "../../../base/text/names.js";
import { PIECE_COLOURS } from "../../../base/ui/palette.js";
import { drawShape, ease, extentOf, middleOf, mix, stroke, write } from "../pen.js";

/** @import { Cell } from "../../../core/types.js" */
/** @import { Box, Pen, Scene } from "../scene.js" */

/** Draws a shape about a point, as large as fits a square. @type {(pen: Pen, cells: Cell[], at: number[], room: number, look: Parameters<typeof drawShape>[3], turns?: number) => void} */
function drawMiniature(pen, cells, [x, y], room, look, turns = 0) {
  if (!cells.length) return;
  const extent = extentOf(cells);
  const size = room / Math.max(3, extent.rows, extent.cols);
  const [row, col] = middleOf(extent);
  pen.save();
  pen.translate(x, y);
  pen.rotate((turns * Math.PI) / 2);
  pen.translate(-col * size, -row * size);
  drawShape(pen, cells, size, look);
  pen.restore();
}

/** @param {Scene} scene */
function lookOf({ frame, palette }) {
  if (frame.hole) return { fill: palette.holeFill, seams: palette.gridLine, edge: palette.hole };
  return {
    fill: palette.piece[(frame.piece?.id ?? 0) % PIECE_COLOURS],
    seams: palette.gridLine,
    edge: palette.edge,
    width: 1,
  };
}

/**
 * The forms side by side, each over its list. Returns where the key is drawn.
 * @type {(pen: Pen, box: Box, scene: Scene) => number[]}
 */
function drawForms(pen, box, scene) {
  const {
    frame: { flat: lens, event },
    palette,
    progress,
    text,
  } = scene;
  const slot = box.width / 4;
  const picture = Math.min(slot, box.height * 0.4);
  const step = Math.max(10, Math.min(17, (box.height - picture - 18) / Math.min(6, lens.forms[0].length)));
  const rows = Math.max(0, Math.floor((box.height - picture - 18) / step + 0.01));
  /** @param {number} place */
  const middle = (place) => [box.x + (place + 0.5) * slot, box.y + 16 + picture / 2];
  for (const [place, form] of lens.forms.entries()) {
    const least = place === lens.least;
    const [x] = middle(place);
    if (least) {
      pen.beginPath();
      pen.roundRect(x - slot / 2 + 1, box.y, slot - 2, picture + 18 + Math.min(rows, form.length) * step, 6);
      pen.fillStyle = palette.highlight;
      pen.fill();
    }
    write(pen, least ? `${place + 1} · ${text.lens.key}` : String(place + 1), x, box.y + 10, {
      size: 12,
      colour: least ? palette.ink : palette.muted,
      bold: least,
    });
    const arriving = event?.kind === "formed" && place === event.turns ? 1 - ease(progress) : 0;
    drawMiniature(pen, form, middle(place - arriving), picture - 10, lookOf(scene), -arriving);
    for (const [index, cell] of form.slice(0, rows).entries()) {
      const entry = index === rows - 1 && form.length > rows ? "…" : cellName(cell);
      write(pen, entry, x, box.y + picture + 16 + (index + 0.5) * step, {
        size: step * 0.8,
        colour: palette.ink,
        mono: true,
        most: slot - 4,
      });
    }
  }
  return middle(lens.least ?? 0);
}

/** As many bins as fit, on the page that holds the current one. @type {(pen: Pen, box: Box, scene: Scene, keyAt: number[]) => void} */
function drawBins(pen, box, scene, keyAt) {
  const {
    frame: { bins, event, flat: lens },
    palette,
    progress,
    text,
  } = scene;
  if (!bins.length) return;
  const across = Math.max(3, Math.floor(box.width / 50));
  const slot = box.width / across;
  const perPage = across * Math.max(1, Math.floor((box.height - 20) / (slot + 6)));
  const first =
    Math.floor(
      Math.max(
        0,
        bins.findIndex((bin) => bin.current),
      ) / perPage,
    ) * perPage;
  write(pen, text.lens.bins, box.x, box.y + 9, {
    size: 12,
    colour: palette.muted,
    bold: true,
    align: "left",
  });
  for (const [place, bin] of bins.slice(first, first + perPage).entries()) {
    const [x, y] = [box.x + (place % across) * slot, box.y + 20 + Math.floor(place / across) * (slot + 6)];
    pen.beginPath();
    pen.roundRect(x + 2, y, slot - 4, slot + 2, 6);
    pen.fillStyle = bin.current ? palette.highlight : palette.bare;
    pen.fill();
    stroke(pen, bin.current ? palette.ink : palette.line, bin.current ? 2 : 1);
    const at = [x + slot / 2, y + slot * 0.4];
    const fill = bin.count ? palette.piece[bin.piece % PIECE_COLOURS] : undefined;
    drawMiniature(pen, bin.key, at, slot * 0.6, {
      fill,
      edge: bin.count ? palette.edge : palette.muted,
      width: 1,
    });
    write(pen, `×${bin.count}`, x + slot / 2, y + slot - 7, { size: 12, colour: palette.ink, mono: true });
    if (bin.current && progress < 1 && (event?.kind === "binned" || event?.kind === "looked-up")) {
      const falling = keyAt.map((start, axis) => mix(start, at[axis], ease(progress)));
      drawMiniature(pen, lens.forms[lens.least ?? 0], falling, slot * 0.6, lookOf(scene));
    }
  }
}

/** @type {(pen: Pen, box: Box, scene: Scene, stacked: boolean) => void} */
export function drawKeys(pen, box, scene, stacked) {
  const forms = stacked
    ? { ...box, width: box.width * 0.58 }
    : { ...box, height: Math.min(box.height * 0.58, box.width / 4 + 128) };
  const bins = stacked
    ? { ...box, x: box.x + box.width * 0.6, width: box.width * 0.4 }
    : { ...box, y: box.y + forms.height + 4, height: box.height - forms.height - 4 };
  drawBins(pen, bins, scene, drawForms(pen, forms, scene));
}

// A piece lifts off the table, turns about its centre, and flies into its hole.

import { PIECE_COLOURS } from "../../base/ui/palette.js";
import { drawShape, ease, mix } from "./pen.js";

/** @import { Cell, Layer, Side, Subject } from "../../core/types.js" */
/** @import { Camera } from "./camera.js" */
/** @import { Pen, Scene } from "./scene.js" */

/** A larger piece just appears in its hole. */
const LARGEST_FLYING = 3000;

/** A piece's cells, measured from the middle of its box. @param {Layer} layer @param {Subject} piece */
function cellsAroundMiddle({ owners, cols }, { id, low, high }) {
  /** @type {Cell[]} */
  const cells = [];
  for (let row = low[0]; row <= high[0]; row++) {
    for (let col = low[1]; col <= high[1]; col++) {
      if (owners[row * cols + col] === id)
        cells.push([row - (low[0] + high[0] + 1) / 2, col - (low[1] + high[1] + 1) / 2]);
    }
  }
  return cells;
}

/** @type {(subject: Subject, camera: Camera) => [x: number, y: number]} */
const middleOnCanvas = ({ low, high }, { x, y, cell }) => [
  x + ((low[1] + high[1] + 1) / 2) * cell,
  y + ((low[0] + high[0] + 1) / 2) * cell,
];

/** @type {(pen: Pen, scene: Scene, cameras: Record<Side, Camera>) => void} */
export function drawFlight(pen, { frame, progress, palette }, cameras) {
  const { event, hole, piece } = frame;
  if (event?.kind !== "placed" || !hole || !piece || progress >= 1 || piece.size > LARGEST_FLYING) return;
  // Tries 4 to 7 are the `flip` mistake's: a mirror image, and one turn more than their number.
  const mirrored = event.turns >= 4;
  const turns = (event.turns + Number(mirrored) + frame.board.turns - frame.table.turns + 4) % 4;
  const [turning, flying] = [ease(progress, 0.1, 0.5), ease(progress, 0.4)];
  const lift = ease(progress, 0, 0.15) * (1 - ease(progress, 0.85));
  const [from, to] = [middleOnCanvas(piece, cameras.table), middleOnCanvas(hole, cameras.board)];
  const size = mix(cameras.table.cell, cameras.board.cell, flying) * (1 + 0.08 * lift);
  const cells = cellsAroundMiddle(frame.table, piece);

  pen.save();
  pen.translate(mix(from[0], to[0], flying), mix(from[1], to[1], flying) - Math.sin(flying * Math.PI) * 28);
  pen.rotate((turns * turning * Math.PI) / 2);
  if (mirrored) pen.scale(mix(1, -1, turning), 1);
  pen.shadowColor = "#0007";
  pen.shadowBlur = 18 * lift;
  pen.shadowOffsetY = 6 * lift;
  drawShape(pen, cells, size, { fill: palette.piece[piece.id % PIECE_COLOURS] });
  pen.shadowColor = "transparent";
  drawShape(pen, cells, size, { edge: palette.edge, width: 2 });
  pen.restore();
}

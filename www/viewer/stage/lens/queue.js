// The lens while `rotate-table` pours the table through a queue.

import { label } from "../../../base/text/names.js";
import { PIECE_COLOURS } from "../../../base/ui/palette.js";
import { ease, write } from "../pen.js";

/** @import { Box, Pen, Scene } from "../scene.js" */

/** @type {(pen: Pen, box: Box, scene: Scene) => void} */
export function drawQueue(pen, box, { frame: { event, table }, palette, progress }) {
  if (event?.kind !== "poured-out" && event?.kind !== "poured-in") return;
  const out = event.kind === "poured-out";
  const { rows, cols, owners } = table;
  // The queue is not in the frame. It is the rows that have left, or the columns still to come.
  /** @param {number} place */
  const ownerAt = (place) =>
    out ? owners[place] : owners[(place % rows) * cols + event.col - Math.floor(place / rows)];
  const batch = out ? cols : rows;
  const moved = Math.round(batch * ease(progress));
  const [first, end] = out ? [0, event.waiting - batch + moved] : [moved, event.waiting + batch];

  const across = batch <= 12 ? Math.max(batch, 4) : 10;
  const size = Math.min(34, box.width / across, batch <= 12 ? (box.height - 4) / Math.max(rows, cols) : 34);
  const room = across * Math.floor(box.height / size);
  const left = box.x + (box.width - across * size) / 2;
  for (let place = first; place < Math.min(end, first + room); place++) {
    const owner = ownerAt(place);
    const [x, y] = [
      left + ((place - first) % across) * size,
      box.y + 4 + Math.floor((place - first) / across) * size,
    ];
    pen.fillStyle = owner < 0 ? palette.bg : palette.piece[owner % PIECE_COLOURS];
    pen.fillRect(x + 1, y + 1, size - 2, size - 2);
    const style = {
      size: Math.max(9, size * 0.42),
      colour: owner < 0 ? palette.muted : palette.onPiece,
      mono: true,
      most: size - 3,
    };
    write(pen, String(owner < 0 ? 0 : label(owner)), x + size / 2, y + size / 2, style);
  }
}

// One grid with its heading and its row and column numbers.

import { drawAction } from "./action.js";
import { visibleRange } from "./camera.js";
import { drawCells } from "./cells.js";
import { UNSEEN } from "./marks.js";
import { ease, heading, setStyle, stroke, within } from "./pen.js";
import { subjectOf } from "./scene.js";

/** @import { Side } from "../../core/types.js" */
/** @import { Camera } from "./camera.js" */
/** @import { Sheet } from "./cells.js" */
/** @import { Layout } from "./layout.js" */
/** @import { Pen, Scene } from "./scene.js" */

/** @type {(pen: Pen, scene: Scene, side: Side, camera: Camera, type: number) => void} */
function drawNumbers(pen, { frame, palette }, side, camera, type) {
  const { window, cell, x, y } = camera;
  const range = visibleRange(camera, frame[side]);
  const room = String(Math.max(range.right, range.bottom) - 1).length * type * 0.5 + 4;
  const every = [1, 2, 5, 10, 25, 50, 100].find((count) => count * cell >= room + (count > 1 ? 8 : 0)) ?? 250;
  setStyle(pen, { size: Math.max(10, type * 0.82), colour: palette.muted });
  for (let col = Math.ceil(range.left / every) * every; col < range.right; col += every) {
    const middle = x + (col + 0.5) * cell;
    if (middle >= window.x && middle <= window.x + window.width)
      pen.fillText(String(col), middle, window.y - type * 0.65);
  }
  pen.textAlign = "right";
  for (let row = Math.ceil(range.top / every) * every; row < range.bottom; row += every) {
    const middle = y + (row + 0.5) * cell;
    if (middle >= window.y && middle <= window.y + window.height)
      pen.fillText(String(row), window.x - 5, middle);
  }
}

/** Scroll bars, so that a zoomed view says where in the grid it is. @type {(pen: Pen, scene: Scene, side: Side, camera: Camera) => void} */
function drawPosition(pen, { frame, palette }, side, { window, cell, x, y }) {
  const [across, down] = [
    window.width / (frame[side].cols * cell),
    window.height / (frame[side].rows * cell),
  ];
  pen.fillStyle = palette.accent;
  if (across < 0.99)
    pen.fillRect(
      window.x + (window.x - x) * across,
      window.y + window.height + 1,
      Math.max(4, window.width * across),
      3,
    );
  if (down < 0.99)
    pen.fillRect(
      window.x + window.width + 1,
      window.y + (window.y - y) * down,
      3,
      Math.max(4, window.height * down),
    );
}

/** The quarter turns that a grid has still to make in this motion. @param {Scene} scene @param {Side} side */
function turnsLeft({ frame, previous, progress }, side) {
  // A copy that is being poured is new, and does not turn into place.
  if (frame.event?.kind === "poured-in") return 0;
  const turns = (frame[side].turns - previous[side].turns + 4) % 4;
  return (turns === 3 ? -1 : turns) * (1 - ease(progress));
}

/** The whole grid in mid-turn, shrunk so that its corners stay inside. @type {(pen: Pen, sheet: Sheet, camera: Camera, turns: number) => void} */
function drawTurning(pen, sheet, { window, fit }, turns) {
  const { rows, cols } = sheet.layer;
  const angle = (-turns * Math.PI) / 2;
  const [sin, cos] = [Math.abs(Math.sin(angle)), Math.abs(Math.cos(angle))];
  const scale =
    Math.min(window.width / (cols * cos + rows * sin), window.height / (cols * sin + rows * cos)) / fit;
  pen.save();
  pen.translate(window.x + window.width / 2, window.y + window.height / 2);
  pen.rotate(angle);
  pen.scale(scale, scale);
  pen.translate((-cols * fit) / 2, (-rows * fit) / 2);
  drawCells(pen, { ...sheet, size: fit, range: { top: 0, left: 0, bottom: rows, right: cols } });
  pen.restore();
}

/** Veils the rows that have gone into the queue, or the columns that have not yet come out. @type {(pen: Pen, sheet: Sheet, scene: Scene) => void} */
function veilPoured(pen, { layer: { rows, cols }, size, palette }, { frame: { event }, progress }) {
  if (event?.kind !== "poured-out" && event?.kind !== "poured-in") return;
  const out = event.kind === "poured-out";
  const share = ease(progress);
  pen.fillStyle = palette.card;
  pen.globalAlpha = out ? 0.85 : 1;
  pen.beginPath();
  if (out) {
    pen.rect(0, 0, cols * size, event.row * size);
    pen.rect(0, event.row * size, cols * size * share, size);
  } else {
    pen.rect(-1, -1, event.col * size + 1, rows * size + 2);
    pen.rect(event.col * size, rows * size * share, size, rows * size * (1 - share));
  }
  pen.fill();
  pen.globalAlpha = 1;
  pen.beginPath();
  if (out) pen.rect(0, event.row * size, cols * size, size);
  else pen.rect(event.col * size, 0, size, rows * size);
  stroke(pen, palette.accent, 3);
}

/** @type {(scene: Scene, side: Side) => string} */
function noteFor({ frame, text }, side) {
  const { states, turns } = frame[side];
  const found = states.reduce((count, state) => count + Number(state !== UNSEEN), 0);
  const count = found ? (side === "board" ? text.holeCount : text.pieceCount)(found) : "";
  return [turns ? text.turned(turns) : "", count].filter(Boolean).join(" · ");
}

/** @type {(pen: Pen, scene: Scene, layout: Layout, side: Side, camera: Camera) => void} */
export function drawPanel(pen, scene, layout, side, camera) {
  const { frame, previous, progress, palette, run } = scene;
  // While a piece is in the air, its hole is still empty.
  const landing = side === "board" && frame.event?.kind === "placed" && progress < 1;
  const layer = (landing ? previous : frame)[side];
  /** @type {Sheet} */
  const sheet = {
    layer,
    side,
    range: visibleRange(camera, layer),
    size: camera.cell,
    current: subjectOf(frame, side)?.id ?? -1,
    labelled: run.strategy === "rotate-table",
    palette,
  };
  heading(
    pen,
    layout[side],
    side === "board" ? "game_board" : "table",
    noteFor(scene, side),
    palette,
    layout.type,
  );
  drawNumbers(pen, scene, side, camera, layout.type);
  const turns = turnsLeft(scene, side);
  if (turns) return drawTurning(pen, sheet, camera, turns);

  const { x, y, width, height } = camera.window;
  const zoomed = camera.cell > camera.fit * 1.01;
  // A whole grid has room around it for thick outlines, and for a cursor that steps off it.
  const margin = zoomed ? 0 : frame.flat.walk.length ? camera.cell : 3;
  pen.beginPath();
  pen.rect(x, y, width, height);
  stroke(pen, side === "board" ? palette.wall : palette.line, 2);
  within(
    pen,
    { x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin },
    () => {
      pen.translate(camera.x, camera.y);
      drawCells(pen, sheet);
      if (side === "table") veilPoured(pen, sheet, scene);
      drawAction(pen, sheet, scene);
    },
  );
  drawPosition(pen, scene, side, camera);
}

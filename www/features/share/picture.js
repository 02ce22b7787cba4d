// A picture that stands alone: the stage, with its caption and its count drawn under it.

import { PIECE_COLOURS } from "../../base/ui/palette.js";
import { caption } from "../../viewer/captions/caption.js";
import { drawStage } from "../../viewer/stage/draw.js";
import { line, setStyle, stroke, write } from "../../viewer/stage/pen.js";
import { framesAt } from "../../viewer/stage/scene.js";

/** @import { Style } from "../../viewer/stage/pen.js" */
/** @import { Pen, Scene } from "../../viewer/stage/scene.js" */
/** @import { Part } from "../../base/text/sentence.js" */

/** @typedef {{ trace: import("../../core/trace.js").Trace } & Pick<Scene, "palette" | "text" | "view" | "hideAnswer">} Subject */
/** @typedef {{ text: string, style: Style, x: number, row: number }} Word */

/** About the width of a blog's column. */
export const WIDTH = 880;
export const HEIGHT = 500;

const MARGIN = 16;
const STAGE_HEIGHT = 380;
const CAPTION_TOP = MARGIN + STAGE_HEIGHT + 8;
const COUNT_WIDTH = 112;
const CAPTION_WIDTH = WIDTH - 2 * MARGIN - COUNT_WIDTH;
const LINE_SPACING = 1.4;

/**
 * Breaks a sentence into rows at its spaces, so that a name stays with its particle or its comma.
 * @param {Pen} pen
 * @param {Part[]} parts
 * @param {Style} style
 * @param {Scene["palette"]} palette
 */
export function wrap(pen, parts, style, palette) {
  /** @type {Word[]} */
  const words = [];
  let [x, row, afterSpace] = [0, 0, 0];
  for (const { text: whole, role, id = 0 } of parts) {
    const colours = {
      hole: palette.hole,
      piece: palette.pieceInk[id % PIECE_COLOURS],
      miss: palette.bad,
      row: palette.row,
      col: palette.col,
    };
    const own = role
      ? { ...style, bold: true, colour: role === "cell" ? palette.ink : colours[role] }
      : style;
    setStyle(pen, own);
    for (const text of whole.split(/(?<= )/)) {
      words.push({ text, style: own, x, row });
      x += pen.measureText(text).width;
      const indent = words[afterSpace].x;
      if (x > CAPTION_WIDTH && indent > 0) {
        [x, row] = [x - indent, row + 1];
        for (const word of words.slice(afterSpace)) Object.assign(word, { x: word.x - indent, row });
      }
      if (text.endsWith(" ")) afterSpace = words.length;
    }
  }
  return { words, height: (row + 1) * style.size * LINE_SPACING };
}

/**
 * @param {Pen} pen
 * @param {Scene} scene
 */
function drawCaption(pen, { frame, run, text, hideAnswer, palette }) {
  const { what, why } = caption(frame, run, text, { hideAnswer });
  /** @param {number} size */
  const layOut = (size) => [
    wrap(pen, what, { size, colour: palette.ink, align: "left" }, palette),
    wrap(pen, why, { size: Math.round(size * 0.78), colour: palette.muted, align: "left" }, palette),
  ];
  // Every picture of a GIF is one size, so a long caption gets smaller type instead of more room.
  const room = HEIGHT - CAPTION_TOP - MARGIN;
  const fitting = [19, 17, 15].map(layOut).find(([first, second]) => first.height + second.height <= room);
  let top = CAPTION_TOP + 10;
  for (const { words, height } of fitting ?? layOut(13)) {
    for (const { text, style, x, row } of words) {
      write(pen, text, MARGIN + x, Math.round(top + (row + 0.5) * style.size * LINE_SPACING), style);
    }
    top += height;
  }
}

/**
 * @param {Pen} pen
 * @param {Scene} scene
 */
function drawCount(pen, { frame, text, hideAnswer, palette }) {
  const [x, most] = [WIDTH - MARGIN, COUNT_WIDTH - 8];
  const count = hideAnswer ? "?" : String(frame.filled);
  write(pen, text.filled, x, CAPTION_TOP + 22, { size: 14, colour: palette.muted, align: "right", most });
  write(pen, count, x, CAPTION_TOP + 50, { size: 28, colour: palette.ink, bold: true, align: "right", most });
}

/**
 * Fills the pen's area from (0,0) to (WIDTH, HEIGHT).
 * @param {Pen} pen
 * @param {Subject} subject
 * @param {{ step: number, progress?: number }} moment
 */
export function drawPicture(pen, { trace, ...look }, { step, progress = 1 }) {
  const size = { width: WIDTH - 2 * MARGIN, height: STAGE_HEIGHT };
  const scene = { run: trace, ...framesAt(trace, step, progress), ...size, ...look };
  pen.save();
  pen.fillStyle = look.palette.card;
  pen.fillRect(0, 0, WIDTH + 1, HEIGHT + 1);
  pen.translate(MARGIN, MARGIN);
  drawStage(pen, scene);
  pen.restore();
  pen.beginPath();
  line(pen, MARGIN, CAPTION_TOP + 0.5, WIDTH - MARGIN, CAPTION_TOP + 0.5);
  stroke(pen, look.palette.line, 1);
  drawCaption(pen, scene);
  drawCount(pen, scene);
}

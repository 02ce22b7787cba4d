// A picture that stands alone: the stage with its count, and its caption drawn under it.

import { TEXT } from "../../base/state/words.js";
import { caption } from "../../viewer/captions/caption.js";
import { drawStage } from "../../viewer/stage/draw.js";
import { phrasesOf, pieceInk, wrap, writeLine } from "../../viewer/stage/text.js";

/** @import { Box, Pen } from "../../viewer/stage/pen.js" */
/** @import { Staging } from "../../viewer/stage/scene.js" */

/** @typedef {Pick<Staging, "trace" | "palette" | "lang" | "view" | "fast" | "hideAnswer">} Subject */

/** About the width of a blog's column. */
export const WIDTH = 880;
export const HEIGHT = 500;

const MARGIN = 14;
const STAGE = { width: WIDTH - 2 * MARGIN, height: 384 };
const CAPTION_HEIGHT = HEIGHT - 2 * MARGIN - STAGE.height - 8;
const LEADING = 1.4;
/** The count shows this many of its latest terms. */
const TERMS = 5;

/** @param {Subject} subject @param {import("../../core/types.js").Frame} frame */
export const captionOf = ({ trace, lang, hideAnswer }, frame) =>
  caption(frame, trace, TEXT[lang], { hideAnswer });

/** @param {Pen} pen @param {Staging} staging */
function drawCaption(pen, staging) {
  const { palette } = staging;
  const { what, why } = captionOf(staging, staging.frame);
  /** @param {number} size */
  const linesAt = (size) =>
    [what, why].flatMap((parts, place) => {
      const style = place ? { size: size * 0.78, colour: palette.muted } : { size, colour: palette.ink };
      return wrap(pen, phrasesOf(parts, palette), style, STAGE.width).map((line) => ({ line, style }));
    });
  /** @param {ReturnType<typeof linesAt>} lines */
  const heightOf = (lines) => lines.reduce((sum, { style }) => sum + style.size * LEADING, 0);
  // Every picture of a GIF is one size, so a long caption gets smaller type instead of more room.
  const lines = [19, 17, 15].map(linesAt).find((lines) => heightOf(lines) <= CAPTION_HEIGHT) ?? linesAt(13);
  for (const [index, { line, style }] of lines.entries()) {
    const y = STAGE.height + 12 + heightOf(lines.slice(0, index)) + (style.size * LEADING) / 2;
    writeLine(pen, line, STAGE.width / 2, Math.round(y), style);
  }
}

/** Filled 5 + 2 + 3 = 10. @type {(pen: Pen, staging: Staging, box: Box) => void} */
function drawCount(pen, { frame: { earned, filled }, lang, hideAnswer, palette }, { x, y, width }) {
  const terms = hideAnswer || earned.length < 2 ? [] : earned.slice(-TERMS);
  const sum = terms.flatMap(({ piece, size }, index) => [
    { text: String(size), colour: pieceInk(palette, piece), bold: true },
    { text: index < terms.length - 1 ? " + " : " = " },
  ]);
  const label = { text: `${TEXT[lang].filled} ${terms.length && earned.length > TERMS ? "… + " : ""}` };
  const total = { text: hideAnswer ? "?" : String(filled), colour: palette.ink, bold: true };
  writeLine(pen, [label, ...sum, total], x + width / 2, y + 16, {
    size: 16,
    colour: palette.muted,
    most: width - 8,
  });
}

/**
 * Fills the pen's area from (0,0) to (WIDTH, HEIGHT).
 * @param {Pen} pen
 * @param {Subject} subject
 * @param {{ step: number, progress?: number }} moment
 */
export function drawPicture(pen, subject, { step, progress = 1 }) {
  const frame = subject.trace.frame(step);
  const previous = progress < 1 ? subject.trace.frame(step - 1) : frame;
  const staging = { ...subject, ...STAGE, frame, previous, progress };
  pen.save();
  pen.fillStyle = subject.palette.card;
  pen.fillRect(0, 0, WIDTH + 1, HEIGHT + 1);
  pen.translate(MARGIN, MARGIN);
  drawCount(pen, staging, drawStage(pen, staging).layout.tally);
  drawCaption(pen, staging);
  pen.restore();
}

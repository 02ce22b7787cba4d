// Turns pictures into a small, looping GIF.
//
// A frame stores only the pixels that changed, and leaves the rest transparent. Each frame has its
// own palette, in which flat colours are exact: were they rounded like the soft edges, a moving
// piece would leave a faint trail of almost-background behind it.

import { GIFEncoder, nearestColorIndex, quantize } from "gifenc";

const FLAT_COLOURS = 40;
const PALETTE_SIZE = 64;
const UNCHANGED = 0;

/** Canvas pixels are R, G, B, A in memory, so red is a word's lowest byte. @param {number} pixel */
const toRgb = (pixel) => [pixel & 255, (pixel >> 8) & 255, (pixel >> 16) & 255];

/**
 * Colours that fill areas, those with the most area first. An edge rarely repeats four times in a row.
 * @param {Uint32Array} pixels
 */
function flatColours(pixels) {
  /** @type {Map<number, number>} */
  const areas = new Map();
  for (let start = 0, end = 1; end <= pixels.length; end++) {
    if (end < pixels.length && pixels[end] === pixels[start]) continue;
    if (end - start >= 4) areas.set(pixels[start], (areas.get(pixels[start]) ?? 0) + end - start);
    start = end;
  }
  return [...areas].sort((a, b) => b[1] - a[1]).map(([colour]) => colour);
}

/**
 * @param {Uint32Array} pixels The whole picture.
 * @param {Uint32Array} changed Those of its pixels that the frame stores.
 */
function choosePalette(pixels, changed) {
  const used = new Set(changed);
  const flat = flatColours(pixels).filter((colour) => used.has(colour));
  const exact = new Set(used.size < PALETTE_SIZE ? used : flat.slice(0, FLAT_COLOURS));
  const edges = new Uint8Array(changed.filter((pixel) => !exact.has(pixel)).buffer);
  const blended = edges.length > 0 ? quantize(edges, PALETTE_SIZE - 1 - exact.size) : [];
  return [...[...exact].map(toRgb), ...blended];
}

/**
 * @param {Uint32Array} pixels
 * @param {Uint32Array | undefined} before
 */
function indexChanges(pixels, before) {
  const changed = before ? pixels.filter((pixel, at) => pixel !== before[at]) : pixels;
  const colours = choosePalette(pixels, changed);
  /** @type {Map<number, number>} */
  const nearest = new Map();
  const indexes = new Uint8Array(pixels.length).fill(UNCHANGED);
  for (let at = 0; at < pixels.length; at++) {
    const pixel = pixels[at];
    if (before && pixel === before[at]) continue;
    let index = nearest.get(pixel);
    if (index === undefined) {
      index = 1 + nearestColorIndex(colours, toRgb(pixel));
      nearest.set(pixel, index);
    }
    indexes[at] = index;
  }
  return { indexes, palette: [[0, 0, 0], ...colours] };
}

export class Encoder {
  #gif = GIFEncoder();
  /** @type {Uint32Array | undefined} */
  #before;

  /**
   * @param {{ width: number, height: number, data: Uint8ClampedArray }} picture An opaque one.
   * @param {number} delay How long it shows, in milliseconds.
   */
  add({ width, height, data }, delay) {
    const pixels = new Uint32Array(data.buffer);
    const { indexes, palette } = indexChanges(pixels, this.#before);
    this.#gif.writeFrame(indexes, width, height, {
      palette,
      delay,
      colorDepth: Math.log2(PALETTE_SIZE),
      transparent: this.#before !== undefined,
      transparentIndex: UNCHANGED,
      // Leaves the frame in place, to show through the next.
      dispose: 1,
    });
    this.#before = pixels;
  }

  finish() {
    this.#gif.finish();
    return this.#gif.bytes();
  }
}

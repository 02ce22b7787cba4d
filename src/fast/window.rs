//! Finds a shape of up to six cells inside one 64-bit word.
//!
//! Shapes are taken in scan order, so nothing is left above a shape's first cell, or before it in
//! its row. The rest of a small shape lies in a *window* of 12 columns and 6 rows, whose cell at
//! (row, col) from the first is bit 12 × row + col:
//!
//! ```text
//!  col  −5 −4 −3 −2 −1  0  1  2  3  4  5  6
//!                      [0] 1  2  3  4  5  6       . # #
//!        7  8  9 10 11 12 13 14 15 16 17 18       # # .     is bits 0, 1, 11, 12 and 24
//!       19 20 21 22 23 24 25 26 27 28 29 30       . # .
//!       …
//! ```
//!
//! Shifting by 1 and by 12 steps every cell to its neighbours at once, so flood fill is six rounds
//! of shifts with no queue and no branch. What it leaves is the shape already shifted to its first
//! cell and sorted: a number, whose family is one look-up away.

use super::bitmap::{Bitmap, STRIDE, Strip};
use super::families::{SmallCounts, family_of};
use super::word::{LEFT, WIDTH, spread};
use crate::model::puzzle::JUDGE_LARGEST_SHAPE;

const ONE_ROW: u64 = (1 << WIDTH) - 1;
/// The cells of a strip's row that have a whole window around them.
const FIRST_CELLS: u64 = u64::MAX >> (WIDTH - 1) << LEFT;
/// The only small shape that reaches the window's last row.
const UPRIGHT_LINE: u64 = 0x1001_0010_0100_1001;

/// Five rounds reach all of a small shape, and the sixth finds a seventh cell if there is one.
#[inline(always)]
fn flood(window: u64) -> u64 {
    let grow = |cells| spread(cells) & window;
    grow(grow(grow(grow(grow(grow(1))))))
}

/// The window whose left side is at column `left` of the strip.
#[inline(always)]
fn cut(strip: &Strip, left: u32) -> u64 {
    let row = |row: u32| (strip[row as usize] >> left & ONE_ROW) << (row * WIDTH) >> LEFT;
    let last_row = (strip[5] >> left) << (5 * WIDTH - LEFT);
    row(0) | row(1) | row(2) | row(3) | row(4) | last_row
}

#[inline(always)]
fn without(strip: &Strip, left: u32, shape: u64) -> Strip {
    let row = |row: u32| strip[row as usize] & !((shape >> (row * WIDTH - LEFT) & ONE_ROW) << left);
    [strip[0] & !((shape << LEFT & ONE_ROW) << left), row(1), row(2), row(3), row(4), row(5)]
}

/// Takes off and counts the shapes that begin in the top row of the strip at `start`.
///
/// It stops at a shape of over six cells, and returns the position of that shape's first cell.
#[inline(always)]
pub fn take_small(bitmap: &mut Bitmap, start: usize, counts: &mut SmallCounts) -> Option<usize> {
    // Every window is cut from the strip as it was, so that no flood waits for the one before it,
    // and the processor can work on several at once.
    let strip = bitmap.strip(start);
    let mut rest = strip;
    let mut run_starts = strip[0] & !(strip[0] << 1) & FIRST_CELLS;
    let mut large = None;
    while run_starts != 0 {
        let col = run_starts.trailing_zeros();
        let first = start + col as usize;
        let shape = flood(cut(&strip, col - LEFT));
        let goes_on_below = || shape == UPRIGHT_LINE && bitmap.has(first + 6 * STRIDE);
        if shape.count_ones() as usize > JUDGE_LARGEST_SHAPE || goes_on_below() {
            large = Some(first);
            break;
        }
        // The second arm of a U starts a run too, but went with the first, and counts for nothing.
        counts[family_of(shape)] += (rest[0] >> col & 1) as u32;
        rest = without(&rest, col - LEFT, shape);
        run_starts &= run_starts - 1;
    }
    bitmap.set_strip(start, rest);
    large
}

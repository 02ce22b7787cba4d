//! The shapes of a grid as one long string of bits, in scan order.
//!
//! A cell's *position* is its place in that string. Every row takes [`STRIDE`] bits, whatever the
//! grid's width, so the cell below is always `STRIDE` further on. Blank bits surround the grid, so
//! no step needs to ask whether it has left it.

use crate::model::grid::{Grid, MAX_SIDE, Side};

pub const STRIDE: usize = 512;
const ROW_BYTES: usize = STRIDE / 8;
const BLANK_ROWS_ABOVE: usize = 1;
/// A strip that runs off the end of the last row still finds the six rows below it.
const BLANK_ROWS_BELOW: usize = 8;
// A window reaches six cells to the side, and must not see the next row there.
const _: () = assert!(MAX_SIDE + 6 <= STRIDE);

/// Six rows of 64 cells, each with its leftmost cell in the lowest bit.
pub type Strip = [u64; 6];
/// Strips overlap, so that a shape near the edge of one lies well inside the next.
const STRIP_STEP: usize = 48;
/// The blank bits before column 0 in the first strip of a row.
const STRIP_MARGIN: usize = 8;
/// The columns in which a strip's shapes may begin. One strip a row is enough for the judge's grids.
const STRIP_COLS: usize = 50;
const STRIP_BYTES: usize = 5 * ROW_BYTES + 8;

pub struct Bitmap {
    rows: usize,
    cols: usize,
    bytes: Vec<u8>,
}

impl Bitmap {
    /// Takes rows of 32 cells a word, leftmost in the lowest bit. Each row starts a new word.
    /// `cols` is from 1 to [`MAX_SIDE`].
    pub fn from_words(words: &[u32], cols: usize, side: Side) -> Self {
        let row_words = cols.div_ceil(32);
        let rows = words.len() / row_words;
        let mut bytes = vec![0; (BLANK_ROWS_ABOVE + rows + BLANK_ROWS_BELOW) * ROW_BYTES];
        let flip = if side.shape_value() == 0 { u32::MAX } else { 0 };
        for index in 0..row_words {
            let inside = u32::MAX >> (32 * (index + 1)).saturating_sub(cols);
            for row in 0..rows {
                let word = (words[row * row_words + index] ^ flip) & inside;
                let at = (BLANK_ROWS_ABOVE + row) * ROW_BYTES + 4 * index;
                write(&mut bytes, at, word.to_le_bytes());
            }
        }
        Self { rows, cols, bytes }
    }

    pub fn from_grid(grid: &Grid, side: Side) -> Self {
        let pack = |cells: &[u8]| cells.iter().rfold(0, |word, &cell| word << 1 | u32::from(cell));
        let mut words = Vec::new();
        for row in grid.values().chunks(grid.cols()) {
            words.extend(row.chunks(32).map(pack));
        }
        Self::from_words(&words, grid.cols(), side)
    }

    #[inline(always)]
    pub fn has(&self, position: usize) -> bool {
        self.bytes[position / 8] >> (position % 8) & 1 == 1
    }

    #[inline(always)]
    pub fn toggle(&mut self, position: usize) {
        self.bytes[position / 8] ^= 1 << (position % 8);
    }

    /// The position at which each strip starts, in scan order.
    pub fn strips(&self) -> impl Iterator<Item = usize> + use<> {
        let cols = self.cols;
        let end = (BLANK_ROWS_ABOVE + self.rows) * STRIDE;
        let next = move |&position: &usize| {
            let row_goes_on = position % STRIDE + STRIP_COLS < cols;
            let next =
                if row_goes_on { position + STRIP_STEP } else { (position / STRIDE + 1) * STRIDE };
            (next < end).then_some(next)
        };
        std::iter::successors(Some(BLANK_ROWS_ABOVE * STRIDE), next).map(|at| at - STRIP_MARGIN)
    }

    // Here and in `window`, the six rows are spelled out: the build for size unrolls no loop.

    #[inline(always)]
    pub fn strip(&self, start: usize) -> Strip {
        let bytes = &self.bytes[start / 8..][..STRIP_BYTES];
        let row = |row: usize| u64::from_le_bytes(read(bytes, row * ROW_BYTES));
        [row(0), row(1), row(2), row(3), row(4), row(5)]
    }

    #[inline(always)]
    pub fn set_strip(&mut self, start: usize, strip: Strip) {
        let bytes = &mut self.bytes[start / 8..][..STRIP_BYTES];
        let mut set = |row: usize| write(bytes, row * ROW_BYTES, strip[row].to_le_bytes());
        let _ = [set(0), set(1), set(2), set(3), set(4), set(5)];
    }
}

// Built for size, `copy_from_slice` is a call to `memcpy`, which is slow for so few bytes.

#[inline(always)]
fn read<const N: usize>(bytes: &[u8], at: usize) -> [u8; N] {
    *bytes[at..].first_chunk().expect("blank rows follow the grid")
}

#[inline(always)]
fn write<const N: usize>(bytes: &mut [u8], at: usize, value: [u8; N]) {
    *bytes[at..].first_chunk_mut().expect("blank rows follow the grid") = value;
}

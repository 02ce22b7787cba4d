//! A small shape as one word, in which the cell at (row, col) from the first is bit 12 × row + col.

/// The columns of a window.
pub const WIDTH: u32 = 12;
/// The window's columns to the left of the first cell.
pub const LEFT: u32 = 5;

/// The cells and all their neighbours.
///
/// A step off one side of the window comes back on the other. That does no harm, since no cell at
/// a side is reached before the last round.
#[inline(always)]
pub const fn spread(cells: u64) -> u64 {
    cells | cells << 1 | cells >> 1 | cells << WIDTH | cells >> WIDTH
}

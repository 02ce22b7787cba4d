//! The answer alone, with no trace, as fast as we can get it. It is tested against `solve.rs`.
//!
//! A piece fits only holes of its own family, so nothing needs placing: count the shapes of each
//! family on both grids, and the answer is the sum of size × min(holes, pieces).
//!
//! Each grid becomes a [`Bitmap`] with one bit a cell, and its shapes are taken off it in scan order:
//!
//! - [`window`] takes a shape of up to six cells, as all of the judge's are, in a few word operations.
//! - [`walk`] takes any other, in time linear in its cells.

mod bitmap;
mod families;
#[cfg(test)]
mod tests;
mod walk;
mod window;
mod word;

use std::collections::HashMap;

use crate::model::grid::{Grid, Side};
pub use bitmap::Bitmap;
use families::{FAMILY_COUNT, SmallCounts};

/// The most cells that the table's pieces can fill in the board's holes.
///
/// Time and memory are linear in the number of cells.
///
/// ```
/// use puzzle_fill::{Grid, solve};
///
/// let game_board = Grid::from_rows(&[[0, 0, 1], [0, 1, 1], [1, 1, 0]])?;
/// let table = Grid::from_rows(&[[0, 0, 0], [0, 0, 1], [0, 1, 1]])?;
/// assert_eq!(solve(&game_board, &table), 3);
/// # Ok::<(), puzzle_fill::Error>(())
/// ```
pub fn solve(game_board: &Grid, table: &Grid) -> usize {
    solve_bitmaps(Bitmap::from_grid(game_board, Side::Board), Bitmap::from_grid(table, Side::Table))
}

pub fn solve_bitmaps(holes: Bitmap, pieces: Bitmap) -> usize {
    let (holes, pieces) = (Census::of(holes), Census::of(pieces));
    families::filled(&holes.small, &pieces.small) + filled_by_large(&holes.large, &pieces.large)
}

/// The shapes of one grid, by family.
struct Census {
    small: SmallCounts,
    large: Vec<walk::Key>,
}

impl Census {
    fn of(mut bitmap: Bitmap) -> Self {
        let mut census = Self { small: [0; FAMILY_COUNT], large: Vec::new() };
        for start in bitmap.strips() {
            while let Some(first) = window::take_small(&mut bitmap, start, &mut census.small) {
                census.large.push(walk::take(&mut bitmap, first));
            }
        }
        census
    }
}

fn filled_by_large(holes: &[walk::Key], pieces: &[walk::Key]) -> usize {
    let mut stock = HashMap::new();
    for piece in pieces {
        *stock.entry(piece).or_insert(0_usize) += 1;
    }
    let mut filled = 0;
    for hole in holes {
        if let Some(count @ 1..) = stock.get_mut(hole) {
            *count -= 1;
            filled += hole.len();
        }
    }
    filled
}

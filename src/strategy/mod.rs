//! Four ways to solve the puzzle, one to a file.
//!
//! Each is ordinary code that tells a [`Recorder`] what it does. All four place pieces greedily,
//! which is enough: a piece fits only holes of its own family, so no choice can hurt another.

mod canonical;
pub mod options;
mod rotate_board;
pub mod rotate_piece;
mod rotate_table;
#[cfg(test)]
mod tests;

pub use options::{Habits, Options, Strategy, Traversal};

use crate::mistake::{Mistake, Rules};
use crate::model::grid::{Cell, Side};
use crate::model::puzzle::Puzzle;
use crate::model::shape;
use crate::record::event::Event;
use crate::record::recorder::{Recorder, Tally, Work};

/// Runs a strategy to its end, and returns the number of cells that it filled.
pub fn run(strategy: Strategy, puzzle: &Puzzle, rules: &Rules, log: &mut impl Recorder) -> usize {
    let filled = match strategy {
        Strategy::RotatePiece => rotate_piece::run(puzzle, rules, log),
        Strategy::RotateTable => rotate_table::run(puzzle, rules, log),
        Strategy::RotateBoard => rotate_board::run(puzzle, rules, log),
        Strategy::Canonical => canonical::run(puzzle, rules, log),
    };
    log.note(Event::Finished { filled: filled as u32 });
    filled
}

/// What a program with this mistake and these habits would answer.
pub fn answer_with_mistake(puzzle: &Puzzle, mistake: Mistake, habits: Habits) -> usize {
    let rules = Rules { mistake: Some(mistake), habits };
    run(mistake.strategy(), puzzle, &rules, &mut Tally::default())
}

impl Strategy {
    /// The point that a freshly found shape is measured from.
    pub(crate) fn origin_of(self, cells: &[Cell]) -> Cell {
        match self {
            Self::RotateBoard | Self::RotateTable => cells[0],
            Self::RotatePiece | Self::Canonical => shape::corners(cells).0,
        }
    }

    /// Forgets where a shape was found and in which order, so that equal shapes are equal lists.
    fn normalize(
        self,
        side: Side,
        shape: u32,
        cells: &mut [Cell],
        rules: &Rules,
        log: &mut impl Recorder,
    ) {
        let origin = self.origin_of(cells);
        shape::shift(cells, origin);
        log.note(Event::Shifted { side, shape, origin });
        if rules.sorts() {
            rules.sort(cells);
            log.note(Event::Sorted { side, shape });
        }
        log.count(Work::Reshape, 2 * cells.len());
    }
}

/// Compares two lists entry by entry, and tells whether the piece fits.
fn compare(
    (hole, hole_cells): (u32, &[Cell]),
    (piece, piece_cells): (u32, &[Cell]),
    turns: u8,
    rules: &Rules,
    log: &mut impl Recorder,
) -> bool {
    let matched = rules.matching(hole_cells, piece_cells);
    let fits = matched == piece_cells.len();
    log.count(Work::Compare, matched + usize::from(!fits));
    log.note(Event::Compared { hole, piece, turns, matched: matched as u32, fits });
    fits
}

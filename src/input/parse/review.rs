//! Holds a puzzle against the judge's limits and its stated answer, to see if it was read wrongly.

use crate::fast::solve;
use crate::model::grid::Grid;
use crate::model::notice::{Doubt, Remark};
use crate::model::puzzle::Puzzle;

/// What speaks against one reading of the text.
struct Marks {
    answer: usize,
    off_limits: bool,
    off_answer: bool,
}

fn marks(puzzle: &Puzzle, off_limits: bool) -> Marks {
    let answer = solve(&puzzle.game_board, &puzzle.table);
    let off_answer = puzzle.expected.is_some_and(|stated| usize::try_from(stated) != Ok(answer));
    Marks { answer, off_limits, off_answer }
}

/// Another reading that does better, or as well if this one is a guess, and what to say of it.
pub fn other_reading(
    puzzle: &Puzzle,
    off_limits: bool,
    is_guess: bool,
    rival: Option<[Grid; 2]>,
) -> Option<(Remark, Puzzle)> {
    if !off_limits && !is_guess && puzzle.expected.is_none() {
        return None;
    }
    let own = marks(puzzle, off_limits);
    if !off_limits && !is_guess && !own.off_answer {
        return None;
    }
    let swapped = [puzzle.table.clone(), puzzle.game_board.clone()];
    let mut tie = None;
    for ([game_board, table], swap) in
        rival.map(|two| (two, false)).into_iter().chain([(swapped, true)])
    {
        let other = Puzzle { game_board, table, ..*puzzle };
        let its = marks(&other, !other.notices().is_empty());
        if its.off_limits && !own.off_limits || its.off_answer && !own.off_answer {
            continue;
        }
        let doubt = if own.off_answer && !its.off_answer {
            Doubt::Answer
        } else if own.off_limits && !its.off_limits {
            Doubt::Limits
        } else {
            if is_guess && its.answer != own.answer {
                tie.get_or_insert((Remark::GuessedPairing { swap }, other));
            }
            continue;
        };
        return Some((Remark::DoubtfulPairing { doubt, swap }, other));
    }
    tie
}

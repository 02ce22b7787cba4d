//! Turn the piece: for each hole, try each unused piece of equal size in four turns.
//!
//! ```text
//! hole      piece, turned 0, 1, 2, 3 times
//! . # .     . #      . # .
//! # # #     # #  ✗   # # #  ✓
//!           . #
//! ```

use super::{Strategy, compare};
use crate::flood;
use crate::mistake::{MIRRORED, Rules};
use crate::model::grid::{Cell, Side};
use crate::model::puzzle::Puzzle;
use crate::model::shape;
use crate::record::event::{Event, Phase};
use crate::record::recorder::{Recorder, Work};

pub fn run(puzzle: &Puzzle, rules: &Rules, log: &mut impl Recorder) -> usize {
    let holes = find_holes(puzzle, rules, log);
    let (pieces, mut used) = find_pieces(puzzle, rules, log);
    log.note(Event::Began { phase: Phase::Match });
    let mut filled = 0;
    for (hole, hole_cells) in (0..).zip(&holes) {
        if log.is_full() {
            break;
        }
        log.note(Event::Chosen { side: Side::Board, shape: hole });
        let fit = (0..).zip(&pieces).find_map(|(piece, cells)| {
            log.count(Work::Compare, 1);
            if used[piece as usize] {
                return None;
            }
            Some((
                piece,
                cells.len(),
                turns_to_fit((hole, hole_cells), (piece, cells), rules, log)?,
            ))
        });
        if let Some((piece, size, turns)) = fit {
            used[piece as usize] = rules.spends_pieces();
            filled += size;
            log.note(Event::Placed { hole, piece, turns, size: size as u32 });
        } else {
            log.note(Event::LeftEmpty { hole });
        }
    }
    filled
}

fn find_holes(puzzle: &Puzzle, rules: &Rules, log: &mut impl Recorder) -> Vec<Vec<Cell>> {
    let mut holes = Vec::new();
    flood::each_shape(&puzzle.game_board, Side::Board, rules, log, |hole, mut cells, log| {
        Strategy::RotatePiece.normalize(Side::Board, hole, &mut cells, rules, log);
        holes.push(cells);
    });
    holes
}

/// The pieces, and for each whether it is out of play.
fn find_pieces(
    puzzle: &Puzzle,
    rules: &Rules,
    log: &mut impl Recorder,
) -> (Vec<Vec<Cell>>, Vec<bool>) {
    let (mut pieces, mut used) = (Vec::new(), Vec::new());
    flood::each_shape(&puzzle.table, Side::Table, rules, log, |piece, mut cells, log| {
        Strategy::RotatePiece.normalize(Side::Table, piece, &mut cells, rules, log);
        let twin = rules.swallowed_by(&cells, &pieces);
        if let Some(twin) = twin {
            log.count(Work::Compare, twin);
            log.note(Event::Dropped { piece, twin: twin as u32 });
        }
        used.push(twin.is_some());
        pieces.push(cells);
    });
    (pieces, used)
}

/// How many turns make the piece equal to the hole, if any do.
fn turns_to_fit(
    (hole, hole_cells): (u32, &[Cell]),
    (piece, piece_cells): (u32, &[Cell]),
    rules: &Rules,
    log: &mut impl Recorder,
) -> Option<u8> {
    if !rules.sizes_allow(hole_cells.len(), piece_cells.len()) {
        log.note(Event::Skipped { hole, piece, turns: 0 });
        return None;
    }
    let mut cells = piece_cells.to_vec();
    (0..rules.tries()).find(|&turns| {
        if turns > 0 || rules.habits.turns_first {
            turn(&mut cells, hole, piece, turns, rules, log);
        }
        compare((hole, hole_cells), (piece, &cells), turns, rules, log)
    })
}

/// A turn carries the cells away from the origin and out of order, so both are put right again.
pub fn turn(
    cells: &mut [Cell],
    hole: u32,
    piece: u32,
    turns: u8,
    rules: &Rules,
    log: &mut impl Recorder,
) {
    rules.turn(cells, turns);
    let event = if turns == MIRRORED {
        Event::PieceFlipped { hole, piece, turns }
    } else {
        Event::PieceTurned { hole, piece, turns }
    };
    log.note_list(event, cells);
    if rules.shifts_after_turning() {
        shape::shift(cells, shape::corners(cells).0);
        log.note_list(Event::PieceShifted { hole, piece, turns }, cells);
    }
    if rules.sorts() {
        rules.sort(cells);
        log.note_list(Event::PieceSorted { hole, piece, turns }, cells);
    }
    log.count(Work::Reshape, 3 * cells.len());
}

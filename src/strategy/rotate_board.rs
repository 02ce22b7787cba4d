//! Turn the board: pieces never move, and the holes come round to them.
//!
//! A shape is its sorted offsets from its first cell in scan order. Offsets may be negative:
//!
//! ```text
//! . #        .    (0,0)
//! # #     (1,−1)  (1,0)
//! ```

use super::{Strategy, compare};
use crate::flood::{self, Flood};
use crate::mistake::{Rules, directions};
use crate::model::grid::{Cell, Grid, Side};
use crate::model::puzzle::Puzzle;
use crate::model::shape;
use crate::record::event::{Event, Phase};
use crate::record::recorder::{Recorder, Work};

/// The pieces that are still on the table.
type Stock = Vec<Option<Vec<Cell>>>;

pub fn run(puzzle: &Puzzle, rules: &Rules, log: &mut impl Recorder) -> usize {
    let mut stock = Stock::new();
    flood::each_shape(&puzzle.table, Side::Table, rules, log, |piece, cells, log| {
        stock.push(Some(encode(Side::Table, piece, &cells, rules, log)));
    });

    let mut board = puzzle.game_board.clone();
    let mut numbers = number_holes(&board);
    let mut filled = 0;
    for round in 1..=4 {
        (board, numbers) = (board.turned(), numbers.turned());
        log.note(Event::Began { phase: Phase::Round });
        log.note(Event::BoardTurned { turns: round });
        log.count(Work::Reshape, board.values().len());
        for cell in play_round(round, &board, &numbers, &mut stock, rules, log) {
            board[cell] = 1;
            filled += 1;
        }
    }
    filled
}

/// Finds each remaining hole, tries the pieces on it, and returns the cells to paint.
fn play_round(
    round: u8,
    board: &Grid,
    numbers: &Grid<u32>,
    stock: &mut Stock,
    rules: &Rules,
    log: &mut impl Recorder,
) -> Vec<Cell> {
    log.count(Work::Flood, board.values().len());
    let mut flood = Flood::new(board, Side::Board, rules);
    let mut painted = Vec::new();
    for start in board.cells() {
        if !flood.is_new(start) || log.is_full() {
            continue;
        }
        let hole = numbers[start];
        let cells = flood.collect(start, hole, log);
        let offsets = encode(Side::Board, hole, &cells, rules, log);
        match take_piece(hole, &offsets, stock, rules, log) {
            Some(piece) => {
                // Turning the board one way is turning the piece the other way.
                log.note(Event::Placed { hole, piece, turns: 4 - round, size: cells.len() as u32 });
                painted.extend(cells);
            }
            None if round < 4 => log.note(Event::Postponed { hole }),
            None => log.note(Event::LeftEmpty { hole }),
        }
    }
    painted
}

fn encode(
    side: Side,
    shape: u32,
    cells: &[Cell],
    rules: &Rules,
    log: &mut impl Recorder,
) -> Vec<Cell> {
    if rules.stores_directions() {
        log.note(Event::PathStored { side, shape });
        return directions(cells);
    }
    let mut offsets = cells.to_vec();
    Strategy::RotateBoard.normalize(side, shape, &mut offsets, rules, log);
    offsets
}

/// Removes the first piece whose list equals the hole's.
fn take_piece(
    hole: u32,
    offsets: &[Cell],
    stock: &mut Stock,
    rules: &Rules,
    log: &mut impl Recorder,
) -> Option<u32> {
    for (piece, slot) in (0..).zip(stock) {
        log.count(Work::Compare, 1);
        let Some(cells) = slot else { continue };
        if cells.len() != offsets.len() {
            log.note(Event::Skipped { hole, piece, turns: 0 });
        } else if compare((hole, offsets), (piece, cells), 0, rules, log) {
            *slot = None;
            return Some(piece);
        }
    }
    None
}

/// The method needs no numbers. They are for the viewer, to whom a hole must keep its name.
fn number_holes(board: &Grid) -> Grid<u32> {
    let mut numbers = board.map(|_| 0);
    for (hole, cells) in (0..).zip(shape::find_all(board, Side::Board)) {
        for cell in cells {
            numbers[cell] = hole;
        }
    }
    numbers
}

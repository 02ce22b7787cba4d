//! Canonical keys: name each shape by the least of its four turned forms.
//!
//! Turning a shape only reorders its four forms, so a whole family shares one key. Pieces drop into
//! bins by key, each hole looks in one bin, and no hole is ever compared with a piece.

use std::collections::{HashMap, VecDeque};

use super::Strategy;
use crate::flood;
use crate::mistake::Rules;
use crate::model::grid::{Cell, Grid, Side};
use crate::model::puzzle::Puzzle;
use crate::model::shape;
use crate::record::event::{Event, Phase};
use crate::record::recorder::{Recorder, Work};

/// For each key, its pieces and the turns that bring each to the key.
type Bins = HashMap<Vec<Cell>, VecDeque<(u32, u8)>>;

pub fn run(puzzle: &Puzzle, rules: &Rules, log: &mut impl Recorder) -> usize {
    let holes = find_shapes(&puzzle.game_board, Side::Board, rules, log);
    let pieces = find_shapes(&puzzle.table, Side::Table, rules, log);
    let mut bins = sort_into_bins(&pieces, log);

    log.note(Event::Began { phase: Phase::LookUp });
    let mut filled = 0;
    for (hole, cells) in (0..).zip(&holes) {
        let (key, hole_turns) = key_of(Side::Board, hole, cells, log);
        let bin = bins.get_mut(&key);
        log.note(Event::LookedUp { hole, count: bin.as_ref().map_or(0, |bin| bin.len() as u32) });
        if let Some((piece, piece_turns)) = bin.and_then(VecDeque::pop_front) {
            filled += cells.len();
            // Turn the piece to the key, then undo the hole's way there.
            let turns = (piece_turns + 4 - hole_turns) % 4;
            log.note(Event::Placed { hole, piece, turns, size: cells.len() as u32 });
        } else {
            log.note(Event::LeftEmpty { hole });
        }
    }
    filled
}

fn find_shapes(grid: &Grid, side: Side, rules: &Rules, log: &mut impl Recorder) -> Vec<Vec<Cell>> {
    let mut shapes = Vec::new();
    flood::each_shape(grid, side, rules, log, |shape, mut cells, log| {
        Strategy::Canonical.normalize(side, shape, &mut cells, rules, log);
        shapes.push(cells);
    });
    shapes
}

fn sort_into_bins(pieces: &[Vec<Cell>], log: &mut impl Recorder) -> Bins {
    log.note(Event::Began { phase: Phase::KeyPieces });
    let mut bins = Bins::new();
    for (piece, cells) in (0..).zip(pieces) {
        let (key, turns) = key_of(Side::Table, piece, cells, log);
        let bin = bins.entry(key).or_default();
        bin.push_back((piece, turns));
        log.note(Event::Binned { piece, count: bin.len() as u32 });
    }
    bins
}

/// The least of the four forms, and the turns that give it.
fn key_of(side: Side, shape: u32, cells: &[Cell], log: &mut impl Recorder) -> (Vec<Cell>, u8) {
    log.note(Event::Chosen { side, shape });
    let mut form = cells.to_vec();
    let (mut least, mut least_turns) = (form.clone(), 0);
    for turns in 1..4 {
        shape::turn(&mut form);
        shape::align(&mut form);
        log.note(Event::Formed { side, shape, turns });
        if form < least {
            least.clone_from(&form);
            least_turns = turns;
        }
    }
    // Three turns, shifts and sorts; then three comparisons and one look-up.
    log.count(Work::Reshape, 9 * cells.len());
    log.count(Work::Compare, 4 * cells.len());
    log.note(Event::Keyed { side, shape, turns: least_turns });
    (least, least_turns)
}

//! Plain truths about one failing puzzle, which hold whatever the cause is.

use serde::Serialize;

use super::layout::{Layout, Shape, mirror_key};
use crate::model::grid::Cell;
use crate::solve;

/// Beyond this many holes, nobody reads a line for each.
const MOST_HOLES: usize = 8;

/// `hole` and `piece` are a shape's first cell in scan order.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Fact {
    Fits { hole: Cell, piece: Cell, size: usize, turns: usize },
    MirrorOnly { hole: Cell, piece: Cell, size: usize },
    OtherShape { hole: Cell, piece: Cell, size: usize },
    NoPieceLeft { hole: Cell, size: usize },
    NoPieceOfSize { hole: Cell, size: usize },
    Crowd { holes: usize, pieces: usize, fitting: usize },
    Short { by: usize },
    Over { by: usize },
}

/// The fewest clockwise turns that make the piece fit the hole.
pub fn turns_to_fit(hole: &[Cell], piece: &[Cell]) -> Option<usize> {
    if hole.len() != piece.len() {
        return None;
    }
    let mut hole = hole.to_vec();
    solve::align(&mut hole);
    solve::forms(piece).iter().position(|form| *form == hole)
}

/// What becomes of each hole, and how far off the answer is.
pub fn facts(layout: &Layout, got: Option<i32>) -> Vec<Fact> {
    let [holes, pieces] = layout.all_shapes();
    let mut left = pieces.clone();
    let mut facts: Vec<Fact> = holes.iter().map(|hole| fate(hole, &pieces, &mut left)).collect();
    if holes.len() > MOST_HOLES {
        let fitting = pieces.len() - left.len();
        facts = vec![Fact::Crowd { holes: holes.len(), pieces: pieces.len(), fitting }];
    }
    // An answer at the end of the range stands for any that is further out.
    if let Some(got) = got.filter(|&got| got.unsigned_abs() < i32::MAX as u32) {
        let expected = layout.answer();
        let by = got.abs_diff(expected) as usize;
        facts.push(if got < expected { Fact::Short { by } } else { Fact::Over { by } });
    }
    facts
}

fn fate(cells: &Shape, pieces: &[Shape], left: &mut Vec<Shape>) -> Fact {
    let (hole, size) = (cells[0], cells.len());
    for index in 0..left.len() {
        if let Some(turns) = turns_to_fit(cells, &left[index]) {
            return Fact::Fits { hole, piece: left.remove(index)[0], size, turns };
        }
    }
    let fitting = |hole: &[Cell]| pieces.iter().find(|piece| turns_to_fit(hole, piece).is_some());
    if fitting(cells).is_some() {
        Fact::NoPieceLeft { hole, size }
    } else if let Some(piece) = fitting(&mirror_key(cells)) {
        Fact::MirrorOnly { hole, piece: piece[0], size }
    } else if let Some(piece) = pieces.iter().find(|piece| piece.len() == size) {
        Fact::OtherShape { hole, piece: piece[0], size }
    } else {
        Fact::NoPieceOfSize { hole, size }
    }
}

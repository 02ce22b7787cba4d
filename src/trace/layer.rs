//! One grid as it looks at one step, in flat arrays that a canvas can draw from.

use super::Trace;
use super::event::Event;
use crate::grid::{Cell, Grid, Side};

/// What a cell shows. `www/stage/marks.js` has the same numbers.
pub mod mark {
    /// A wall of the board, or bare table.
    pub const BLANK: u8 = 0;
    /// Part of a shape that no flood has reached.
    pub const UNSEEN: u8 = 1;
    /// In the queue, or on the stack.
    pub const WAITING: u8 = 2;
    pub const VISITED: u8 = 3;
    pub const FOUND: u8 = 4;
    /// A hole that is filled, or a piece that has left the table.
    pub const USED: u8 = 5;
    /// A hole that was left empty.
    pub const EMPTY: u8 = 6;
    /// Added to the one cell of each shape that shows its name.
    pub const NAMED: u8 = 0x80;
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layer {
    /// How far the strategy has turned the grid. `marks` and `owners` are turned already.
    pub turns: u8,
    pub marks: Grid,
    /// The shape that each cell is known to belong to, or −1.
    pub owners: Grid<i32>,
    /// For each shape: `UNSEEN`, `FOUND`, `USED` or `EMPTY`.
    pub states: Vec<u8>,
    /// For each hole the piece in it, and for each piece its hole, or −1.
    pub partners: Vec<i32>,
}

impl Layer {
    pub fn paint(&mut self, cell: Cell, shape: u32, mark: u8) {
        self.marks[cell] = mark | (self.marks[cell] & mark::NAMED);
        self.owners[cell] = shape as i32;
    }
}

impl Trace {
    /// All that was found and settled in the first `step` events, on a grid turned `turns` times.
    pub(super) fn layer(&self, side: Side, step: usize, turns: u8) -> Layer {
        let input = self.grid(side);
        let mut marks =
            input.map(|value| if value == side.shape_value() { mark::UNSEEN } else { mark::BLANK });
        for _ in 0..turns {
            marks = marks.turned();
        }
        let owners = marks.map(|_| -1);
        let shapes = self.shape_count(side);
        let mut layer = Layer {
            turns,
            marks,
            owners,
            states: vec![mark::UNSEEN; shapes],
            partners: vec![-1; shapes],
        };
        self.note_findings(&mut layer, side, step);
        self.note_outcomes(&mut layer, side, step);
        for shape in 0..shapes as u32 {
            self.paint_shape(&mut layer, side, shape);
        }
        layer
    }

    fn note_findings(&self, layer: &mut Layer, side: Side, step: usize) {
        // After each turn of the board, its holes must be found afresh.
        let round = if side == Side::Board { self.rounds_begun(step) } else { 0 };
        for finding in self.tape.findings.iter().take_while(|finding| finding.index < step) {
            if finding.side == side && finding.turns == round {
                layer.states[finding.shape as usize] = mark::FOUND;
            }
        }
    }

    fn note_outcomes(&self, layer: &mut Layer, side: Side, step: usize) {
        for event in self.outcomes_before(step) {
            let (shape, state, partner) = match (event, side) {
                (Event::Placed { hole, piece, .. }, Side::Board) => {
                    (hole, mark::USED, piece as i32)
                }
                (Event::Placed { hole, piece, .. }, Side::Table) if self.rules.spends_pieces() => {
                    (piece, mark::USED, hole as i32)
                }
                (Event::LeftEmpty { hole }, Side::Board) => (hole, mark::EMPTY, -1),
                (Event::Dropped { piece, .. }, Side::Table) => (piece, mark::USED, -1),
                _ => continue,
            };
            layer.states[shape as usize] = state;
            layer.partners[shape as usize] = partner;
            if let (Event::Placed { hole, piece, turns, .. }, Side::Board) = (event, side) {
                for cell in self.covered_cells(hole, piece, turns) {
                    layer.paint(self.grid(side).after_turns(cell, layer.turns), hole, mark::USED);
                }
            }
        }
    }

    fn paint_shape(&self, layer: &mut Layer, side: Side, shape: u32) {
        let state = layer.states[shape as usize];
        if state == mark::UNSEEN {
            return;
        }
        let turns = layer.turns;
        let cells =
            || self.input_cells(side, shape).map(|cell| self.grid(side).after_turns(cell, turns));
        // A filled hole has its covered cells already. Any others are the gap that `partial-fit` leaves.
        let filled = side == Side::Board && state == mark::USED;
        for cell in cells() {
            if layer.marks[cell] == mark::UNSEEN {
                layer.paint(cell, shape, if filled { mark::EMPTY } else { state });
            }
        }
        if let Some(cell) = cells().filter(|&cell| layer.marks[cell] == state).min() {
            layer.marks[cell] |= mark::NAMED;
        }
    }

    pub(super) fn rounds_begun(&self, step: usize) -> u8 {
        self.tape.board_turns.partition_point(|&index| index < step) as u8
    }

    pub(super) fn outcomes_before(&self, step: usize) -> impl Iterator<Item = Event> {
        let indexes = self.tape.outcomes.iter().take_while(move |&&index| index < step);
        indexes.map(|&index| self.tape.event(index))
    }
}

//! One grid as it looks at one step, in flat arrays that a canvas can draw from.

use crate::model::grid::{Cell, Grid};

/// What a cell shows. `www/viewer/stage/marks.js` has the same numbers.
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

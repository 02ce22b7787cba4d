//! One grid as it looks at one step, in flat arrays that a canvas can draw from.

use crate::model::grid::{Cell, Grid};

/// What a cell shows.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen::prelude::wasm_bindgen)]
pub enum Mark {
    /// A wall of the board, or bare table.
    Blank = 0,
    /// Part of a shape that no flood has reached.
    Unseen = 1,
    /// In the queue, or on the stack.
    Waiting = 2,
    Visited = 3,
    Found = 4,
    /// A hole that is filled, or a piece that has left the table.
    Used = 5,
    /// A hole that was left empty.
    Empty = 6,
    /// Added to the one cell of each shape that shows its name.
    Named = 128,
}

/// The marks as the bytes that a layer holds.
pub mod mark {
    use super::Mark;

    pub const BLANK: u8 = Mark::Blank as u8;
    pub const UNSEEN: u8 = Mark::Unseen as u8;
    pub const WAITING: u8 = Mark::Waiting as u8;
    pub const VISITED: u8 = Mark::Visited as u8;
    pub const FOUND: u8 = Mark::Found as u8;
    pub const USED: u8 = Mark::Used as u8;
    pub const EMPTY: u8 = Mark::Empty as u8;
    pub const NAMED: u8 = Mark::Named as u8;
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

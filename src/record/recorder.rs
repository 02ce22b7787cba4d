//! What a strategy reports to.

use serde::Serialize;

use super::event::Event;
use crate::model::grid::{Cell, Side};

/// The most operations in one run. Few events can hide much work, such as sorting huge shapes.
pub const MAX_OPERATIONS: usize = 40_000_000;

#[derive(Clone, Copy)]
pub enum Work {
    /// Looking at a cell, in a scan or as a neighbour.
    Flood,
    /// Turning, shifting or sorting one cell.
    Reshape,
    /// Considering one piece, or comparing one cell.
    Compare,
}

/// Every method does nothing by default, and then costs nothing.
pub trait Recorder {
    fn note(&mut self, _event: Event) {}

    /// Notes an event that changed a list of cells.
    fn note_list(&mut self, event: Event, _cells: &[Cell]) {
        self.note(event);
    }

    /// Takes the cells that a flood collected, just before its `Found` event.
    fn keep_shape(&mut self, _side: Side, _shape: u32, _cells: &[Cell]) {}

    fn count(&mut self, _work: Work, _operations: usize) {}

    /// Whether the run has passed a budget, and should stop.
    fn is_full(&self) -> bool {
        false
    }
}

/// A recorder that only counts operations.
#[derive(Clone, Copy, Debug, Default, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Tally {
    pub flood: usize,
    pub reshape: usize,
    pub compare: usize,
}

impl Recorder for Tally {
    fn count(&mut self, work: Work, operations: usize) {
        let total = match work {
            Work::Flood => &mut self.flood,
            Work::Reshape => &mut self.reshape,
            Work::Compare => &mut self.compare,
        };
        *total = total.saturating_add(operations);
    }

    fn is_full(&self) -> bool {
        self.flood.saturating_add(self.reshape).saturating_add(self.compare) > MAX_OPERATIONS
    }
}

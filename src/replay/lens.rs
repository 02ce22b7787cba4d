//! The lists that a strategy holds at one step.
//!
//! The tape keeps each shape once. Its shifted, sorted and turned lists are made again here, by
//! the functions that the strategy itself used.

use serde::Serialize;

use super::Trace;
use crate::mistake::directions;
use crate::model::grid::{Cell, Side};
use crate::model::shape;
use crate::record::event::Event;
use crate::record::recorder::Recorder;
use crate::strategy::{Strategy, rotate_piece};

/// A larger shape is neither listed nor drawn in the lens.
const LARGEST: usize = 400;

/// A list that does not apply is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Lens {
    pub hole: Vec<Cell>,
    pub piece: Vec<Cell>,
    /// The list that this event changed, as it was before.
    pub before: Vec<Cell>,
    /// A cell of the piece that lies outside the hole.
    pub miss: Option<Cell>,
    /// Under `rotate-table`, the offsets walked so far.
    pub walk: Vec<Cell>,
    /// Under `canonical`, the forms made so far, and which is the key once that is known.
    pub forms: Vec<Vec<Cell>>,
    pub least: Option<usize>,
    /// Under `direction-path`, what is stored in place of cells.
    pub hole_path: Vec<Cell>,
    pub piece_path: Vec<Cell>,
}

impl Lens {
    fn list(&mut self, side: Side) -> &mut Vec<Cell> {
        if side == Side::Board { &mut self.hole } else { &mut self.piece }
    }
}

impl Trace {
    pub(super) fn lens(&self, event: Event, step: usize) -> Lens {
        use Event::*;
        let (hole, piece) = event.subjects();
        let flooded = |side, shape: Option<u32>| {
            shape.map(|shape| self.flooded(side, shape, event, step)).unwrap_or_default()
        };
        let found = [flooded(Side::Board, hole), flooded(Side::Table, piece)];
        if matches!(event, Started { .. } | Queued { .. } | Visited { .. } | SteppedBack { .. })
            || found.iter().any(|cells| cells.len() > LARGEST)
        {
            return Lens::default();
        }
        let mut lens =
            Lens { hole: self.sorted(&found[0]), piece: self.sorted(&found[1]), ..Lens::default() };
        match event {
            Found { side, .. } => lens.list(side).clone_from(&found[side as usize]),
            Shifted { side, .. } => {
                lens.before.clone_from(&found[side as usize]);
                *lens.list(side) = self.shifted(&lens.before);
            }
            Sorted { side, .. } => lens.before = self.shifted(&found[side as usize]),
            WalkStarted { .. } | Probed { .. } => lens.walk = self.walk(step),
            _ if self.strategy == Strategy::Canonical => add_forms(&mut lens, event),
            _ if self.strategy == Strategy::RotatePiece => self.turn_piece(&mut lens, event),
            _ => {}
        }
        if self.rules.stores_directions() && !matches!(event, Found { .. }) {
            [lens.hole_path, lens.piece_path] = found.map(|cells| directions(&cells));
        }
        lens.miss = match event {
            Compared { .. } => lens.piece.iter().copied().find(|cell| !lens.hole.contains(cell)),
            Probed { hit: false, .. } => lens.walk.last().copied(),
            _ => None,
        };
        lens
    }

    /// A shape's list as its latest flood left it, in its grid as that is now turned.
    fn flooded(&self, side: Side, shape: u32, event: Event, step: usize) -> Vec<Cell> {
        let table_turns = self.table_turns(event);
        if side == Side::Table && table_turns > 0 {
            let mut cells = self.shown_cells(side, shape, table_turns);
            cells.sort_unstable();
            return cells;
        }
        let findings = &self.tape.findings;
        let latest = findings[..findings.partition_point(|finding| finding.index < step)].last();
        let finding = latest
            .filter(|latest| (latest.side, latest.shape) == (side, shape))
            .unwrap_or(self.finding(side, shape));
        self.rules.cut_out(self.tape.cells_of(finding), self.grid(side))
    }

    fn shifted(&self, cells: &[Cell]) -> Vec<Cell> {
        let mut list = cells.to_vec();
        if !cells.is_empty() {
            shape::shift(&mut list, self.strategy.origin_of(cells));
        }
        list
    }

    fn sorted(&self, cells: &[Cell]) -> Vec<Cell> {
        let mut list = self.shifted(cells);
        self.rules.sort(&mut list);
        list
    }

    /// Turns the piece again, as far as the strategy had at this event.
    fn turn_piece(&self, lens: &mut Lens, event: Event) {
        use Event::*;
        let (Compared { hole, piece, turns, .. }
        | Placed { hole, piece, turns, .. }
        | PieceTurned { hole, piece, turns }
        | PieceFlipped { hole, piece, turns }
        | PieceShifted { hole, piece, turns }
        | PieceSorted { hole, piece, turns }) = event
        else {
            return;
        };
        let mut cells = lens.piece.clone();
        let mut watcher = Watcher { until: Some(event), lens };
        for turns in 1..=turns {
            rotate_piece::turn(&mut cells, hole, piece, turns, &self.rules, &mut watcher);
        }
        if matches!(event, Compared { .. } | Placed { .. }) {
            lens.before.clear();
        }
    }

    /// The offsets that the current walk has reached, in order.
    fn walk(&self, step: usize) -> Vec<Cell> {
        let mut cells = Vec::new();
        for index in (0..step).rev() {
            match self.tape.event(index) {
                Event::Probed { at, .. } => cells.push(at),
                Event::WalkStarted { at, .. } => {
                    cells.push(at);
                    shape::shift(&mut cells, at);
                    break;
                }
                _ => {}
            }
        }
        cells.reverse();
        cells
    }
}

/// Copies the piece's list into the lens at each change, up to one event.
struct Watcher<'a> {
    until: Option<Event>,
    lens: &'a mut Lens,
}

impl Recorder for Watcher<'_> {
    fn note_list(&mut self, event: Event, cells: &[Cell]) {
        if self.until.is_some() {
            self.lens.before = std::mem::replace(&mut self.lens.piece, cells.to_vec());
        }
        self.until.take_if(|until| *until == event);
    }
}

fn add_forms(lens: &mut Lens, event: Event) {
    let mut forms =
        shape::forms(if lens.hole.is_empty() { &lens.piece } else { &lens.hole }).to_vec();
    match event {
        Event::Chosen { .. } => forms.truncate(1),
        Event::Formed { turns, .. } => forms.truncate(usize::from(turns) + 1),
        _ => lens.least = (0..4).min_by_key(|&turns| &forms[turns]),
    }
    if let Event::Placed { .. } = event {
        lens.piece.clone_from(&lens.hole);
    }
    lens.forms = forms;
}

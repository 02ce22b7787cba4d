//! The grids of every frame, against grids that are painted event by event.

use proptest::prelude::*;

use super::oracle::{Rows, rows, trace, turned};
use super::traces::{events, options_and_mistakes};
use super::{any_puzzle, seeded};
use crate::replay::layer::{Layer, mark};
use crate::{Event, Mistake, Options, Side, Trace};

/// One grid as it is shown, with 1 + the number of each cell's shape, or 0.
struct Sheet {
    marks: Rows,
    owners: Rows,
}

impl Sheet {
    fn new(grid: &Rows, side: Side) -> Self {
        let each = |value: &dyn Fn(u8) -> u8| {
            grid.iter().map(|row| row.iter().map(|&cell| value(cell)).collect()).collect()
        };
        Self { marks: each(&|cell| u8::from(cell == side.shape_value())), owners: each(&|_| 0) }
    }

    fn cells(&mut self) -> impl Iterator<Item = (&mut u8, &mut u8)> {
        self.marks.iter_mut().flatten().zip(self.owners.iter_mut().flatten())
    }

    fn paint(&mut self, shape: u32, with: u8) {
        for (mark, _) in self.cells().filter(|(_, owner)| u32::from(**owner) == shape + 1) {
            *mark = with;
        }
    }

    /// Turns the board, and forgets the holes that are still open.
    fn start_round(&mut self) {
        (self.marks, self.owners) = (turned(&self.marks), turned(&self.owners));
        for (mark, owner) in self.cells().filter(|(mark, _)| **mark == mark::FOUND) {
            (*mark, *owner) = (mark::UNSEEN, 0);
        }
    }

    fn assert_is(&self, layer: &Layer, turns: u8) {
        let shown = |rows: &Rows| (0..turns).fold(rows.clone(), |rows, _| turned(&rows)).concat();
        let (mut marks, owners) = (shown(&self.marks), shown(&self.owners));
        for (index, owner) in owners.iter().enumerate() {
            if *owner > 0 && !owners[..index].contains(owner) {
                marks[index] |= mark::NAMED;
            }
        }
        assert_eq!(layer.marks.values(), marks);
        assert_eq!(layer.owners.map(|owner| (owner + 1) as u8).values(), owners);
    }
}

fn assert_layers_follow_events(trace: &Trace, board: &Rows, table: &Rows, options: Options) {
    let mut sheets = [Sheet::new(board, Side::Board), Sheet::new(table, Side::Table)];
    for (index, event) in events(trace).enumerate() {
        match event {
            Event::Visited { side, shape, at, .. } => {
                sheets[side as usize].owners[at.row as usize][at.col as usize] = shape as u8 + 1;
            }
            Event::Found { side, shape, .. } => sheets[side as usize].paint(shape, mark::FOUND),
            Event::Placed { hole, piece, .. } => {
                sheets[0].paint(hole, mark::USED);
                if options.mistake != Some(Mistake::ReusePiece) {
                    sheets[1].paint(piece, mark::USED);
                }
            }
            Event::LeftEmpty { hole } => sheets[0].paint(hole, mark::EMPTY),
            Event::Dropped { piece, .. } => sheets[1].paint(piece, mark::USED),
            Event::BoardTurned { .. } => sheets[0].start_round(),
            _ => {}
        }
        let frame = trace.frame(index + 1).unwrap();
        if frame.flood.is_none() {
            sheets[0].assert_is(&frame.layers[0], 0);
            sheets[1].assert_is(&frame.layers[1], frame.layers[1].turns);
        }
    }
}

proptest! {
    #![proptest_config(seeded(25))]

    #[test]
    fn a_frame_shows_what_the_events_before_it_painted((board, table) in any_puzzle(7)) {
        for options in options_and_mistakes().filter(|run| run.mistake != Some(Mistake::PartialFit)) {
            assert_layers_follow_events(&trace(&board, &table, options), &board, &table, options);
        }
    }
}

#[test]
fn a_partial_fit_leaves_the_rest_of_its_hole_empty() {
    let options = Options { mistake: Some(Mistake::PartialFit), ..Options::default() };
    let trace = trace(&rows(".. .#"), &rows("##"), options);
    let board = |step| trace.frame(step).unwrap().layers[0].marks.values().to_vec();
    let (end, named) = (trace.length(), mark::NAMED);
    assert_eq!(board(end - 2), [mark::FOUND | named, mark::FOUND, mark::FOUND, mark::BLANK]);
    assert_eq!(board(end), [mark::USED | named, mark::USED, mark::EMPTY, mark::BLANK]);
}

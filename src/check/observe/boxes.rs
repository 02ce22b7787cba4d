//! The commonest fault of published solutions: a shape's box is copied from the grid, and a cell of
//! another shape comes with it. No small edit mends that, but the moment can be seen.
//!
//! ```text
//! # . #        . . #
//! . . #   for  . . #
//! # # #        # # #
//! ```

use super::form::{self, Form};
use super::recording::{Action, Recording, Step};
use super::shapes::drawn;
use crate::check::contracts::{Held, find};
use crate::model::grid::Side;
use crate::model::puzzle::Puzzle;
use crate::model::shape::in_box_of;
use crate::solve::solve_plainly;

/// A larger matrix may be the visited marks, which rightly hold several shapes.
const LONGEST_BOX: i16 = 6;

/// Each grid has two boxes with a stranger in them: one that a scan meets before the shape, and one
/// after. They come first, since a record may be cut short. Their partners have no stranger, so that
/// errors can't cancel, and no shapes touch at a corner.
pub fn puzzle() -> Puzzle {
    drawn(
        "#.#..#.#. ..#..#... ###..###. ......... ...#.#... ...#.#... ####.#### ......... .........",
        "#..#.#..# ...#.#... ####.#### ......... ..#..#... ..#..#... ###..###. ......... .........",
    )
}

/// The first line that makes such a box, in a run on [`puzzle`] that went wrong.
pub fn stranger_line(run: &Recording) -> Option<usize> {
    let puzzle = puzzle();
    if run.outcome.value == Some(solve_plainly(&puzzle.game_board, &puzzle.table) as i32) {
        return None;
    }
    let spoilt = spoilt_boxes(&puzzle);
    let is_spoilt = |held: Held| {
        let is_small = held.frame.is_some_and(|frame| frame.row.max(frame.col) <= LONGEST_BOX);
        is_small && spoilt.iter().any(|cut| !cut.poses_to(&held).is_empty())
    };
    let makes_one = |step: &&Step| {
        let (Action::Set { value, .. } | Action::Return { value: Some(value) }) = step.action
        else {
            return false;
        };
        // The box may go straight into a list, alone or with its count of cells.
        let added = run.parts(value).pop();
        let ids =
            [value].into_iter().chain(added).chain(added.into_iter().flat_map(|id| run.parts(id)));
        let read = |id| [Form::Matrix, Form::Zeros].map(|form| form::read_as(run, id, form, 0));
        ids.flat_map(read).flatten().any(is_spoilt)
    };
    run.events.iter().find(makes_one).map(|step| step.line)
}

/// All the cells in each box that holds more than its own shape.
fn spoilt_boxes(puzzle: &Puzzle) -> Vec<Held> {
    let mut boxes = Vec::new();
    for (grid, side) in [(&puzzle.game_board, Side::Board), (&puzzle.table, Side::Table)] {
        let shapes = find::shapes_of(grid, side);
        for shape in &shapes {
            let is_inside = in_box_of(&shape.cells);
            let cells = shapes.iter().flat_map(|each| each.cells.clone()).filter(is_inside);
            let cut = Held::list(cells.collect());
            boxes.extend((cut.cells.len() > shape.cells.len()).then_some(cut));
        }
    }
    boxes
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_hole_has_its_piece_and_four_boxes_hold_a_stranger() {
        let puzzle = puzzle();
        assert_eq!(solve_plainly(&puzzle.game_board, &puzzle.table), 24);
        assert_eq!(spoilt_boxes(&puzzle).len(), 4);
    }
}

//! The mistakes that learners make, each as one changed decision.
//!
//! A run asks [`Rules`] wherever real programs go wrong: when to mark a cell, how to sort,
//! which turns to try. With no mistake, every method gives the textbook answer.

use std::collections::BinaryHeap;

use serde::Serialize;

use crate::model::grid::{Cell, Grid};
use crate::model::habits::Habits;
use crate::model::pose::Pose;
use crate::model::shape;
use crate::solve;

/// A fault of real solutions, which a trace can make on purpose.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen::prelude::wasm_bindgen(js_name = Mistakes))]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Mistake {
    /// Stores a shape as the directions that DFS took, with no mark for stepping back.
    DirectionPath,
    /// Also tries mirror images.
    Flip,
    /// Lets a piece fill only part of a hole.
    PartialFit,
    /// Marks a cell on leaving the queue, so it can be queued twice.
    LateVisited,
    /// Compares cell lists in the order found.
    Unsorted,
    /// Does not shift back to the origin after turning.
    NoRealign,
    /// Does not remove a placed piece.
    ReusePiece,
    /// Keeps pieces in a set, and so loses repeats.
    SetNotCount,
    /// Turns a padded square box, and keeps its blank rows.
    SquarePadding,
    /// Cuts the bounding box from the raw grid, neighbours included.
    BoxNeighbour,
    /// Sorts by row + column, which has ties.
    SortTies,
    /// Marks visited cells by row and column joined as text.
    JoinedKey,
}

use Mistake::*;

impl Mistake {
    /// Every mistake.
    pub const ALL: &[Self] = &[
        DirectionPath,
        Flip,
        PartialFit,
        LateVisited,
        Unsorted,
        NoRealign,
        ReusePiece,
        SetNotCount,
        SquarePadding,
        BoxNeighbour,
        SortTies,
        JoinedKey,
    ];

    /// The name in links and in JavaScript, such as `no-realign`.
    pub fn id(self) -> &'static str {
        match self {
            DirectionPath => "direction-path",
            Flip => "flip",
            PartialFit => "partial-fit",
            LateVisited => "late-visited",
            Unsorted => "unsorted",
            NoRealign => "no-realign",
            ReusePiece => "reuse-piece",
            SetNotCount => "set-not-count",
            SquarePadding => "square-padding",
            BoxNeighbour => "box-neighbour",
            SortTies => "sort-ties",
            JoinedKey => "joined-key",
        }
    }
}

/// How one run decides.
#[derive(Clone, Copy, Debug)]
pub struct Rules {
    pub mistake: Option<Mistake>,
    pub habits: Habits,
}

impl Rules {
    fn makes(&self, mistake: Mistake) -> bool {
        self.mistake == Some(mistake)
    }

    /// A cell must be marked when it joins the queue, or two neighbours can both add it.
    pub fn marks_on_queueing(&self) -> bool {
        !self.makes(LateVisited)
    }

    /// Where a cell's visited mark is kept. Cells whose joined text is equal share one.
    pub fn mark_of(&self, cell: Cell, grid: &Grid) -> Cell {
        if !self.makes(JoinedKey) {
            return cell;
        }
        let joined = |cell: Cell| format!("{}{}", cell.row, cell.col);
        let text = joined(cell);
        (1..text.len())
            .filter_map(|cut| text.split_at_checked(cut))
            .filter_map(|(row, col)| Some(Cell::new(row.parse().ok()?, col.parse().ok()?)))
            .find(|&other| grid.get(other).is_some() && joined(other) == text)
            .unwrap_or(cell)
    }

    /// The cells that are kept as the shape, given those that the flood collected.
    pub fn cut_out(&self, flooded: &[Cell], grid: &Grid) -> Vec<Cell> {
        if !self.makes(BoxNeighbour) {
            return flooded.to_vec();
        }
        let (low, high) = shape::corners(flooded);
        (low.row..=high.row)
            .flat_map(|row| (low.col..=high.col).map(move |col| Cell::new(row, col)))
            .filter(|&cell| grid[cell] == grid[flooded[0]])
            .collect()
    }

    pub fn stores_directions(&self) -> bool {
        self.makes(DirectionPath)
    }

    pub fn sorts(&self) -> bool {
        !self.makes(Unsorted)
    }

    pub fn sort(&self, cells: &mut [Cell]) {
        match self.mistake {
            Some(Unsorted) => {}
            Some(SortTies) => sort_with_ties(cells),
            _ => cells.sort_unstable(),
        }
    }

    /// Whether a piece that equals an earlier one vanishes.
    pub fn keeps_a_set(&self) -> bool {
        self.makes(SetNotCount)
    }

    /// Four turns are all there are. `flip` goes on to four more, of the mirror image.
    pub fn poses(&self) -> impl Iterator<Item = Pose> + use<> {
        (0..if self.makes(Flip) { 8 } else { 4 }).map(Pose::from_number)
    }

    /// One clockwise turn.
    pub fn turn(&self, cells: &mut [Cell]) {
        let (_, far) = shape::corners(cells);
        solve::turn(cells);
        if self.makes(SquarePadding) {
            // The box turns in place, so a shape that hugged one side now hugs the next.
            shape::shift(cells, Cell::new(0, -far.row.max(far.col)));
        }
    }

    /// Moves a piece on to a pose from the one before it.
    pub fn move_to(&self, pose: Pose, cells: &mut [Cell]) {
        if pose == Pose::JUST_FLIPPED { shape::mirror(cells) } else { self.turn(cells) }
    }

    /// A turn, a shift and a sort, as far as this program does them.
    pub fn next_form(&self, cells: &mut [Cell]) {
        self.turn(cells);
        if self.shifts_after_turning() {
            shape::shift(cells, shape::corners(cells).0);
        }
        self.sort(cells);
    }

    pub fn shifts_after_turning(&self) -> bool {
        !self.makes(NoRealign) && !self.makes(SquarePadding)
    }

    pub fn sizes_allow(&self, hole: usize, piece: usize) -> bool {
        if self.makes(PartialFit) { piece <= hole } else { piece == hole }
    }

    /// How many of the piece's cells pass, from the first. It fits when all of them do.
    pub fn matching(&self, hole: &[Cell], piece: &[Cell]) -> usize {
        if self.makes(PartialFit) {
            return piece.iter().take_while(|cell| hole.binary_search(cell).is_ok()).count();
        }
        hole.iter().zip(piece).take_while(|(a, b)| a == b).count()
    }

    pub fn spends_pieces(&self) -> bool {
        !self.makes(ReusePiece)
    }
}

/// Sorts by row + column, and leaves ties in the order that they had.
fn sort_with_ties(cells: &mut [Cell]) {
    // A heap, because the standard stable sort would add several kilobytes to the page.
    let places = cells.iter().enumerate().map(|(place, &cell)| (cell.row + cell.col, place, cell));
    let sorted = BinaryHeap::from_iter(places).into_sorted_vec();
    for (slot, (.., cell)) in cells.iter_mut().zip(sorted) {
        *slot = cell;
    }
}

/// The step that entered each cell after the first, given cells in the order of a DFS.
pub fn directions(cells: &[Cell]) -> Vec<Cell> {
    let mut path: Vec<Cell> = Vec::new();
    let mut steps = Vec::new();
    for &cell in cells {
        while let Some(step) = path.last().map(|&last| cell - last) {
            if step.row.abs() + step.col.abs() == 1 {
                steps.push(step);
                break;
            }
            // DFS stepped back here. Leaving that out of the list is the whole mistake.
            path.pop();
        }
        path.push(cell);
    }
    steps
}

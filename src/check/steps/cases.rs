//! The small cases of each step, and what can be wrong with one.

use serde::{Deserialize, Serialize};

use crate::model::grid::{Cell, Grid, Side};
use crate::solve::{align, family, find_shapes, forms};

pub type Shape = Vec<Cell>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum WritingStep {
    Find,
    Align,
    Turn,
    Fit,
}

/// Grids row by row, with `|` between the piece's and the hole's. The first case is the step's picture.
fn grids(step: WritingStep) -> &'static [&'static str] {
    match step {
        WritingStep::Find => &[
            "1100 1001 0011 1001",
            "011 011 000",
            "101 010 101",
            "10101 10101 11100 00001 11011",
            "0010 1011 1100 0110",
        ],
        // The learner's function gets every second one with its cells in reverse order.
        WritingStep::Align => &[
            "0000 0001 0111 0000",
            "001 111 000",
            "010 110 011",
            "0000 0010 0110 0011",
            "0000 0000 0010 1110",
        ],
        WritingStep::Turn => &["100 100 110", "011 110 010", "1111 0100 0000 0000", "000 010 000"],
        WritingStep::Fit => &[
            "100 100 110|111 100 000",
            "011 110 000|000 011 110",
            "100 100 110|011 001 001",
            "100 100 110|001 111 000",
            "100 100 110|010 010 110",
            "110 000 000|110 100 000",
            "110 100 000|110 000 000",
            "111 010 000|111 100 000",
            "110 011 000|011 110 000",
        ],
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum StepFault {
    /// An earlier step's function gave this one a wrong shape to work on.
    Earlier,
    Unreadable,
    CellTwice,
    TooFew,
    TooMany,
    OtherShape,
    Padded,
    NotShifted,
    Unsorted,
    Mirrored,
    NotTurned,
    HalfTurned,
    FitMissed,
    MirrorFits,
    MisfitFits,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct StepCase {
    /// Where the learner's own `find` gets this case's shapes, and the value that it looks for.
    pub grids: Vec<Grid>,
    pub value: u8,
    pub given: Vec<Vec<Cell>>,
    pub wanted: Vec<Vec<Cell>>,
    pub fits: Option<bool>,
    pub got: Vec<Vec<Cell>>,
    pub fault: Option<StepFault>,
}

pub fn aligned(cells: &[Cell]) -> Shape {
    let mut cells = cells.to_vec();
    align(&mut cells);
    cells
}

/// What goes in, and what should come out.
pub fn cases(step: WritingStep) -> Vec<StepCase> {
    let grid = |text: &str| {
        let rows: Vec<Vec<u8>> =
            text.split(' ').map(|row| row.bytes().map(|digit| digit - b'0').collect()).collect();
        Grid::from_rows(&rows).ok()
    };
    let case = |(at, text): (usize, &&str)| {
        let grids: Vec<Grid> = text.split('|').filter_map(grid).collect();
        // The last case of `find` is a board, whose shapes are its zeros.
        let side = if step == WritingStep::Find && at + 1 == self::grids(step).len() {
            Side::Board
        } else {
            Side::Table
        };
        let shapes: Vec<Shape> = grids.iter().flat_map(|grid| find_shapes(grid, side)).collect();
        let (given, wanted) = match step {
            WritingStep::Find => (Vec::new(), shapes),
            WritingStep::Align => (shapes.clone(), vec![aligned(&shapes[0])]),
            WritingStep::Turn => (vec![aligned(&shapes[0])], vec![forms(&shapes[0])[1].clone()]),
            WritingStep::Fit => (shapes.iter().map(|cells| aligned(cells)).collect(), Vec::new()),
        };
        let fits = (step == WritingStep::Fit).then(|| family(&given[0]) == family(&given[1]));
        StepCase {
            grids,
            value: side.shape_value(),
            given,
            wanted,
            fits,
            got: Vec::new(),
            fault: None,
        }
    };
    grids(step).iter().enumerate().map(case).collect()
}

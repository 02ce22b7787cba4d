//! What the lesson needs to know beyond a trace: whether a piece laid by hand is legal, where each
//! cell goes in a turn, and which shapes make a family.

use serde::Serialize;

use crate::model::grid::{Cell, DOWN, Grid, LEFT, RIGHT, Side, UP};
use crate::model::puzzle::Puzzle;
use crate::model::shape;

/// A puzzle's shapes, numbered as a trace numbers them.
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Survey {
    pub holes: Vec<SurveyedShape>,
    pub pieces: Vec<SurveyedShape>,
    pub families: Vec<SurveyedFamily>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct SurveyedShape {
    pub cells: Vec<Cell>,
    /// The aligned shape after 0, 1, 2 and 3 turns.
    pub forms: Vec<Vec<Cell>>,
    pub family: usize,
}

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct SurveyedFamily {
    pub key: Vec<Cell>,
    pub holes: usize,
    pub pieces: usize,
    /// The cells that this family adds to the answer.
    pub filled: usize,
}

pub fn survey(puzzle: &Puzzle) -> Survey {
    let mut families = Vec::new();
    let holes = survey_side(&puzzle.game_board, Side::Board, &mut families);
    let pieces = survey_side(&puzzle.table, Side::Table, &mut families);
    Survey { holes, pieces, families }
}

fn survey_side(grid: &Grid, side: Side, families: &mut Vec<SurveyedFamily>) -> Vec<SurveyedShape> {
    let mut shapes = Vec::new();
    for cells in shape::find_all(grid, side) {
        let key = shape::key(&cells);
        let family = families.iter().position(|known| known.key == key).unwrap_or(families.len());
        if family == families.len() {
            families.push(SurveyedFamily { key, holes: 0, pieces: 0, filled: 0 });
        }
        let stock = &mut families[family];
        match side {
            Side::Board => stock.holes += 1,
            Side::Table => stock.pieces += 1,
        }
        stock.filled = cells.len() * stock.holes.min(stock.pieces);
        shapes.push(SurveyedShape { forms: shape::forms(&cells).into(), cells, family });
    }
    shapes
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Ruling {
    Fits,
    Outside,
    Overlap,
    Wall,
    Gap,
}

/// A piece held over the board.
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Laying {
    pub cells: Vec<Cell>,
    pub ruling: Ruling,
    /// The cells that the ruling is about: of the piece or, for a gap, those left empty beside it.
    pub faults: Vec<Cell>,
}

/// Lays a piece over `target`, with as much of it as possible on empty cells, so that a finger
/// need not be exact. `covered` holds the cells that earlier pieces filled.
pub fn lay(board: &Grid, covered: &[Cell], piece: &[Cell], target: Cell) -> Laying {
    let is_empty = |cell: Cell| board.get(cell) == Some(0) && !covered.contains(&cell);
    // A piece aimed at a filled hole should be told of the overlap, so only walls count here.
    let misses = |cells: &Vec<Cell>| cells.iter().filter(|&&at| board.get(at) != Some(0)).count();
    let held_by = |&grip: &Cell| piece.iter().map(|&cell| cell - grip + target).collect();
    let cells: Vec<Cell> = piece.iter().map(held_by).min_by_key(misses).unwrap_or_default();

    let breaks = |ruling, cell: Cell| match ruling {
        Ruling::Outside => board.get(cell).is_none(),
        Ruling::Overlap => covered.contains(&cell),
        Ruling::Wall => board.get(cell) == Some(1),
        _ => is_empty(cell) && cells.iter().any(|&own| touch(own, cell)),
    };
    let beside: Vec<Cell> = board.cells().filter(|cell| !cells.contains(cell)).collect();
    for ruling in [Ruling::Overlap, Ruling::Outside, Ruling::Wall, Ruling::Gap] {
        let mut faults = if ruling == Ruling::Gap { beside.clone() } else { cells.clone() };
        faults.retain(|&cell| breaks(ruling, cell));
        if !faults.is_empty() {
            return Laying { cells, ruling, faults };
        }
    }
    Laying { cells, ruling: Ruling::Fits, faults: Vec::new() }
}

fn touch(one: Cell, other: Cell) -> bool {
    [UP, RIGHT, DOWN, LEFT].contains(&(one - other))
}

/// The empty cells of the board that share an edge with `cell`.
pub fn empty_neighbours(board: &Grid, cell: Cell) -> Vec<Cell> {
    board.cells().filter(|&other| board[other] == 0 && touch(cell, other)).collect()
}

/// One turn of a shape. `turned` and `shifted` keep the order of the cells that came in.
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct FollowedTurn {
    /// Whether the cells are one shape, joined by their edges.
    pub joined: bool,
    pub turned: Vec<Cell>,
    /// What the shift subtracts.
    pub origin: Cell,
    pub shifted: Vec<Cell>,
    pub sorted: Vec<Cell>,
}

pub fn follow_turn(cells: &[Cell]) -> FollowedTurn {
    let mut turned = cells.to_vec();
    shape::turn(&mut turned);
    let origin = shape::corners(&turned).0;
    let mut shifted = turned.clone();
    shape::shift(&mut shifted, origin);
    let mut sorted = shifted.clone();
    sorted.sort_unstable();
    FollowedTurn { joined: is_joined(cells), turned, origin, shifted, sorted }
}

fn is_joined(cells: &[Cell]) -> bool {
    let mut rest = cells.to_vec();
    let mut reached = Vec::from_iter(rest.pop());
    while let Some(next) = rest.iter().position(|&cell| reached.iter().any(|&at| touch(at, cell))) {
        reached.push(rest.swap_remove(next));
    }
    rest.is_empty() && !reached.is_empty()
}

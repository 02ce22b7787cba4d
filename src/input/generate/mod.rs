//! Seeded puzzles that are worth watching.
//!
//! The board is packed with random holes. Most of them then get a piece that fits only after a
//! turn. The rest get a mirror image, two pieces, or none.
//!
//! A seed names the same puzzle in every release, so nothing here may change which numbers are
//! drawn, or what is done with them. `tests.rs` holds samples.

#[cfg(test)]
mod tests;

use rand_core::RngCore;
use rand_pcg::Pcg32;

use crate::model::error::{Error, Problem};
use crate::model::grid::{Cell, DOWN, Grid, LEFT, RIGHT, Side, UP};
use crate::model::puzzle::Puzzle;
use crate::model::shape;
use crate::solve;

/// Hole sizes, each as often as it should be drawn. Small ones fit more gaps, so they are rare.
const SIZES: [usize; 20] = [1, 2, 3, 3, 3, 4, 4, 4, 4, 4, 5, 5, 5, 5, 5, 6, 6, 6, 6, 6];
/// How many shapes are tried at a free cell before it is left as a gap.
const TRIES: usize = 16;
/// From this side up, there is room to insist on a mirror image and a repeat.
const ROOMY: usize = 8;

/// A packed `size`×`size` puzzle. Sizes from 3 to 50 are within the judge's limits, and larger
/// ones, up to 500, leave them only by their size.
///
/// ```
/// use puzzle_fill::generate;
///
/// assert_eq!(generate(12, 7)?, generate(12, 7)?);
/// assert!(generate(12, 7)?.notices().is_empty());
/// # Ok::<(), puzzle_fill::Error>(())
/// ```
pub fn generate(size: usize, seed: u64) -> Result<Puzzle, Error> {
    if size < 3 {
        return Err(bad_size(size.to_string()));
    }
    let blank = Grid::blank(size, size)?;
    let mut dice = Dice::new(seed);
    loop {
        if let Some(puzzle) = attempt(&blank, &mut dice) {
            return Ok(puzzle);
        }
    }
}

pub(crate) fn bad_size(value: String) -> Error {
    let allowed = "a whole number from 3 to 500".to_owned();
    Problem::BadOption { name: "size".to_owned(), value, allowed }.into()
}

/// Why a piece is on the table.
#[derive(Clone, Copy, PartialEq)]
enum Role {
    Turned,
    /// Its hole looks the same after any turn.
    Symmetric,
    Mirror,
    Repeat,
}

/// One try. On a small grid, chance often makes a dull puzzle, which is thrown away.
fn attempt(blank: &Grid, dice: &mut Dice) -> Option<Puzzle> {
    let (board, holes) = pack_board(blank, dice);
    let mut wanted = Vec::new();
    for hole in &holes {
        want_pieces(hole, &mut wanted, dice);
    }
    for last in (1..wanted.len()).rev() {
        wanted.swap(last, dice.below(last + 1));
    }
    let (table, roles) = pack_table(blank, wanted);
    let turned = roles.iter().filter(|&&role| role == Role::Turned).count();
    let varied = roles.contains(&Role::Mirror) && roles.contains(&Role::Repeat);
    (turned * 2 > holes.len() && (varied || blank.rows() < ROOMY))
        .then(|| Puzzle::new(board.map(|value| 1 - value), table))
}

fn pack_board(blank: &Grid, dice: &mut Dice) -> (Grid, Vec<Vec<Cell>>) {
    let mut grid = blank.clone();
    let mut holes = Vec::new();
    for anchor in blank.cells() {
        if !is_free(&grid, anchor) {
            continue;
        }
        for _ in 0..TRIES {
            let cells = dice.shape();
            let hole = dice.form(&cells, Side::Board);
            if place(&mut grid, &hole, anchor) {
                holes.push(hole);
                break;
            }
        }
    }
    (grid, holes)
}

fn want_pieces(hole: &[Cell], wanted: &mut Vec<(Role, Vec<Cell>)>, dice: &mut Dice) {
    let forms = solve::forms(hole);
    let fitting = if forms[0] == forms[1] { Role::Symmetric } else { Role::Turned };
    let mut mirror = hole.to_vec();
    shape::mirror(&mut mirror);
    solve::align(&mut mirror);
    match dice.below(20) {
        0 => {}
        1..=3 if !forms.contains(&mirror) => {
            wanted.push((Role::Mirror, dice.form(&mirror, Side::Table)));
        }
        roll => {
            wanted.push((fitting, dice.form(hole, Side::Table)));
            if roll == 4 {
                wanted.push((Role::Repeat, dice.form(hole, Side::Table)));
            }
        }
    }
}

/// Lays out as many of the wanted pieces as fit.
fn pack_table(blank: &Grid, mut wanted: Vec<(Role, Vec<Cell>)>) -> (Grid, Vec<Role>) {
    let mut grid = blank.clone();
    let mut roles = Vec::new();
    for anchor in blank.cells() {
        let mut nearest = (0..wanted.len()).rev().take(4 * TRIES);
        if is_free(&grid, anchor)
            && let Some(index) = nearest.find(|&index| place(&mut grid, &wanted[index].1, anchor))
        {
            roles.push(wanted.remove(index).0);
        }
    }
    (grid, roles)
}

/// Whether a new shape may take this cell without touching an earlier one.
fn is_free(grid: &Grid, cell: Cell) -> bool {
    grid.get(cell) == Some(0)
        && [UP, RIGHT, DOWN, LEFT].iter().all(|&step| grid.get(cell + step) != Some(1))
}

/// Paints an aligned shape with its first cell on `anchor`, if there is room.
fn place(grid: &mut Grid, cells: &[Cell], anchor: Cell) -> bool {
    let offset = anchor - cells[0];
    let fits = cells.iter().all(|&cell| is_free(grid, cell + offset));
    if fits {
        cells.iter().for_each(|&cell| grid[cell + offset] = 1);
    }
    fits
}

/// Every random choice. It uses only the generator's raw stream, which never changes.
struct Dice {
    stream: Pcg32,
    /// Decides, for each family, which of its forms are holes and which are pieces.
    split: u32,
}

impl Dice {
    fn new(seed: u64) -> Self {
        let mut stream = Pcg32::new(seed, 84021);
        Self { split: stream.next_u32(), stream }
    }

    fn below(&mut self, limit: usize) -> usize {
        ((u64::from(self.stream.next_u32()) * limit as u64) >> 32) as usize
    }

    /// Grows a shape from one cell.
    fn shape(&mut self) -> Vec<Cell> {
        let size = SIZES[self.below(SIZES.len())];
        let mut cells = vec![Cell::default()];
        while cells.len() < size {
            let cell = cells[self.below(cells.len())] + [UP, RIGHT, DOWN, LEFT][self.below(4)];
            if !cells.contains(&cell) {
                cells.push(cell);
            }
        }
        cells
    }

    /// One of the shape's turned forms. The board and the table draw from different halves of
    /// them, so whichever piece of its family a hole gets, that piece has to turn.
    fn form(&mut self, cells: &[Cell], side: Side) -> Vec<Cell> {
        let forms = solve::forms(cells);
        let least = (0..4).min_by_key(|&turns| &forms[turns]).unwrap_or(0);
        let family: i16 = forms[least].iter().map(|cell| 7 * cell.row + cell.col).sum();
        let odd = (self.split >> (family % 32) & 1) as usize + usize::from(side == Side::Table);
        forms[(least + odd % 2 + 2 * self.below(2)) % 4].clone()
    }
}

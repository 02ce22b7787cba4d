//! The rules, taken literally, and sharing no code or idea with the crate: a piece is a small
//! matrix, which is laid on the board at every position and in every turn.

use crate::{Grid, Options, Placement, Strategy, Trace, Traversal, solve_with_trace};

pub type Rows = Vec<Vec<u8>>;

/// A grid from a picture, with `#` for 1 and rows apart by spaces.
pub fn rows(picture: &str) -> Rows {
    picture
        .split_whitespace()
        .map(|row| row.bytes().map(|sign| u8::from(sign == b'#')).collect())
        .collect()
}

pub fn turned(rows: &Rows) -> Rows {
    (0..rows[0].len()).map(|col| rows.iter().rev().map(|row| row[col]).collect()).collect()
}

pub fn inverted(rows: &Rows) -> Rows {
    rows.iter().map(|row| row.iter().map(|value| 1 - value).collect()).collect()
}

fn ones(rows: &Rows) -> Vec<(usize, usize)> {
    let cells = (0..rows.len()).flat_map(|row| (0..rows[0].len()).map(move |col| (row, col)));
    cells.filter(|&(row, col)| rows[row][col] == 1).collect()
}

fn around((row, col): (usize, usize)) -> [(usize, usize); 4] {
    [(row.wrapping_sub(1), col), (row + 1, col), (row, col.wrapping_sub(1)), (row, col + 1)]
}

fn at(rows: &Rows, (row, col): (usize, usize)) -> Option<u8> {
    rows.get(row)?.get(col).copied()
}

/// Some cells as a matrix with no blank border.
pub fn matrix(cells: &[(usize, usize)]) -> Rows {
    let top = cells.iter().map(|cell| cell.0).min().unwrap();
    let left = cells.iter().map(|cell| cell.1).min().unwrap();
    let bottom = cells.iter().map(|cell| cell.0).max().unwrap();
    let right = cells.iter().map(|cell| cell.1).max().unwrap();
    (top..=bottom)
        .map(|row| (left..=right).map(|col| u8::from(cells.contains(&(row, col)))).collect())
        .collect()
}

/// Lifts the pieces off the table, one by one.
pub fn pieces(table: &Rows) -> Vec<Rows> {
    fn lift(table: &mut Rows, cell: (usize, usize), cells: &mut Vec<(usize, usize)>) {
        if at(table, cell) == Some(1) {
            table[cell.0][cell.1] = 0;
            cells.push(cell);
            for next in around(cell) {
                lift(table, next, cells);
            }
        }
    }
    let mut rest = table.clone();
    let lifted = ones(table).into_iter().filter_map(|start| {
        let mut cells = Vec::new();
        lift(&mut rest, start, &mut cells);
        (!cells.is_empty()).then(|| matrix(&cells))
    });
    lifted.collect()
}

/// A piece may lie on empty cells only, and may leave no empty cell beside it.
fn is_legal(board: &Rows, cells: &[(usize, usize)]) -> bool {
    cells.iter().all(|&cell| at(board, cell) == Some(0))
        && cells
            .iter()
            .flat_map(|&cell| around(cell))
            .all(|next| cells.contains(&next) || at(board, next) != Some(0))
}

/// Every board that can follow from laying one piece.
fn moves(board: &Rows, piece: &Rows) -> Vec<Rows> {
    let mut boards = Vec::new();
    for form in std::iter::successors(Some(piece.clone()), |form| Some(turned(form))).take(4) {
        let offsets = ones(&form);
        for top in 0..(board.len() + 1).saturating_sub(form.len()) {
            for left in 0..(board[0].len() + 1).saturating_sub(form[0].len()) {
                let cells: Vec<_> =
                    offsets.iter().map(|(row, col)| (top + row, left + col)).collect();
                if is_legal(board, &cells) {
                    let mut next = board.clone();
                    cells.iter().for_each(|&(row, col)| next[row][col] = 1);
                    boards.push(next);
                }
            }
        }
    }
    boards
}

/// Lays each piece in the first legal place.
pub fn answer(board: &Rows, table: &Rows) -> usize {
    let lay = |board: Rows, piece| moves(&board, piece).into_iter().next().unwrap_or(board);
    ones(&pieces(table).iter().fold(board.clone(), lay)).len() - ones(board).len()
}

/// Tries every order of play, leaving pieces out too. It assumes nothing about greed.
pub fn best_answer(board: &Rows, pieces: &[Rows]) -> usize {
    let Some((piece, rest)) = pieces.split_first() else { return 0 };
    let mut boards = moves(board, piece);
    boards.sort();
    boards.dedup();
    let with = boards.iter().map(|next| ones(piece).len() + best_answer(next, rest));
    with.chain([best_answer(board, rest)]).max().unwrap()
}

/// Replays placements by the rules, and returns the cells filled.
pub fn replay(board: &Rows, table: &Rows, placements: &[Placement]) -> usize {
    let (mut board, mut untaken) = (board.clone(), inverted(table));
    let mut filled = 0;
    for placement in placements {
        let [hole, piece] = [&placement.hole, &placement.piece].map(|cells| {
            cells.iter().map(|cell| (cell.row as usize, cell.col as usize)).collect::<Vec<_>>()
        });
        assert!(is_legal(&board, &hole), "{placement:?} does not fill a hole");
        assert!(is_legal(&untaken, &piece), "{placement:?} does not take an unused piece");
        assert_eq!(pieces(&matrix(&piece)).len(), 1, "{placement:?} takes several pieces");
        let form = (0..placement.turns).fold(matrix(&piece), |form, _| turned(&form));
        assert_eq!(form, matrix(&hole), "{placement:?} has the wrong turns");
        hole.iter().for_each(|&(row, col)| board[row][col] = 1);
        piece.iter().for_each(|&(row, col)| untaken[row][col] = 1);
        filled += hole.len();
    }
    filled
}

pub fn grid(rows: &Rows) -> Grid {
    Grid::from_rows(rows).unwrap()
}

pub fn trace(board: &Rows, table: &Rows, options: Options) -> Trace {
    solve_with_trace(&grid(board), &grid(table), options).unwrap()
}

/// Every strategy with every traversal.
pub fn all_options() -> impl Iterator<Item = Options> {
    Strategy::ALL.iter().flat_map(|&strategy| {
        [Traversal::Bfs, Traversal::Dfs].map(|traversal| Options {
            strategy: Some(strategy),
            traversal: Some(traversal),
            mistake: None,
        })
    })
}

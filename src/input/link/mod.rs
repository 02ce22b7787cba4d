//! A puzzle as text for a link: these bytes, in URL-safe base64 with no padding.
//!
//! ```text
//! 8 bytes   rows and columns of the board, then of the table, as big-endian u16
//! n bytes   the board's cells, then the table's, row by row, one bit each, high bit first
//! 4 bytes   32-bit FNV-1a of all the bytes before, big-endian
//! ```
//!
//! People keep these in their blogs, so the format is frozen. `tests.rs` holds samples.

#[cfg(test)]
mod tests;

use base64ct::{Base64UrlUnpadded, Encoding};

use crate::model::error::{Error, Problem};
use crate::model::grid::Grid;
use crate::model::puzzle::Puzzle;

/// The two grids as link text. `expected` and `got` are left out.
pub fn encode_puzzle(puzzle: &Puzzle) -> String {
    let (board, table) = (&puzzle.game_board, &puzzle.table);
    let mut bytes = Vec::new();
    for side in [board.rows(), board.cols(), table.rows(), table.cols()] {
        bytes.extend((side as u16).to_be_bytes());
    }
    for cells in [board.values(), table.values()].concat().chunks(8) {
        let bits = cells.iter().fold(0, |bits, cell| bits << 1 | cell);
        bytes.push(bits << (8 - cells.len()));
    }
    bytes.extend(checksum(&bytes));
    Base64UrlUnpadded::encode_string(&bytes)
}

/// The puzzle in link text. Text that was changed or cut short is refused as `bad-link`.
pub fn decode_puzzle(text: &str) -> Result<Puzzle, Error> {
    decode(text).ok_or(Problem::BadLink.into())
}

fn decode(text: &str) -> Option<Puzzle> {
    let bytes = Base64UrlUnpadded::decode_vec(text).ok()?;
    let (body, sum) = bytes.split_last_chunk()?;
    let (sides, packed) = body.split_first_chunk::<8>()?;
    let side = |at: usize| usize::from(u16::from_be_bytes([sides[at], sides[at + 1]]));
    let mut board = Grid::blank(side(0), side(2)).ok()?;
    let mut table = Grid::blank(side(4), side(6)).ok()?;
    let mut bits = packed.iter().flat_map(|byte| (0..8).rev().map(move |bit| byte >> bit & 1));
    for grid in [&mut board, &mut table] {
        for cell in grid.cells() {
            grid[cell] = bits.next()?;
        }
    }
    let only_padding_left = bits.enumerate().all(|(index, bit)| index < 7 && bit == 0);
    (only_padding_left && *sum == checksum(body)).then(|| Puzzle::new(board, table))
}

fn checksum(bytes: &[u8]) -> [u8; 4] {
    let mix = |hash: u32, &byte: &u8| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    bytes.iter().fold(0x811c_9dc5, mix).to_be_bytes()
}

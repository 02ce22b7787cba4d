//! Finds puzzles in pasted text, by their structure and not by any one language's syntax.
//!
//! ```text
//! clean → comments → brackets, lines → names → choose → pairing → answers
//!                    find candidates           drop the   board      expected
//!                                              unlikely   + table    and got
//! ```
//!
//! Every stage takes time in proportion to the text, and none recurses.

mod answers;
mod brackets;
mod candidate;
mod choose;
mod clean;
mod comments;
mod lines;
mod names;
mod pairing;
mod place;
mod row;
mod words;

use serde::Serialize;

use crate::model::error::{Error, Limit, Problem};
use crate::model::grid::{Grid, Side};
use crate::model::notice::{Notice, Remark};
use crate::model::puzzle::Puzzle;
use candidate::{Candidate, MAX_SCRAPS};
use place::Places;

pub(crate) const MAX_TEXT: usize = 8 * 1024 * 1024;

/// What [`parse`] found.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Parsed {
    /// In the order of their boards. There is at least one.
    pub puzzles: Vec<Puzzle>,
    /// What was skipped or assumed, and which of the judge's limits each puzzle leaves.
    pub notices: Vec<Notice>,
    /// One for each puzzle.
    origins: Vec<Origin>,
}

/// What the page tells about where a puzzle came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
struct Origin {
    line: usize,
    commented: bool,
    /// The judge's report says that this test passed.
    passed: bool,
}

/// Reads every puzzle in a text: source code in any language, the judge's output, a table or
/// plain rows. It fails, with the line and column, only if no puzzle is whole.
///
/// ```
/// let parsed = puzzle_fill::parse("assert solution([[0,1],[1,1]], [[0,0],[0,1]]) == 1")?;
/// assert_eq!(parsed.puzzles[0].table.to_rows(), [[0, 0], [0, 1]]);
/// assert_eq!(parsed.puzzles[0].expected, Some(1));
/// # Ok::<(), puzzle_fill::Error>(())
/// ```
pub fn parse(text: &str) -> Result<Parsed, Error> {
    if text.len() > MAX_TEXT {
        return Err(text_too_large());
    }
    let original = clean::normalize(text);
    let mut text = original.clone();
    clean::blank_decoration(&mut text);
    let layers = comments::layers(&text);

    let mut grids = find_candidates(&layers)?;
    names::name_all(&text, &mut grids);
    let mut remarks = Vec::new();
    let grids = choose::split_run_together(choose::keep_likely(&text, grids), &mut remarks);
    Report { places: Places::new(&original), layers: &layers, grids: &grids }.write(&text, remarks)
}

pub(crate) fn text_too_large() -> Error {
    Problem::TooLarge { limit: Limit::Text, most: MAX_TEXT }.into()
}

/// The candidates of both layers, in the order of the text.
fn find_candidates(layers: &[Vec<u8>; 2]) -> Result<Vec<Candidate>, Error> {
    let mut all = Vec::new();
    for (layer, commented) in layers.iter().zip([false, true]) {
        if !words::has_byte(layer, b"01[{(") {
            continue;
        }
        let (mut grids, loose) = brackets::find_grids(layer);
        let mut rest = layer.clone();
        for row in grids.all.iter().flat_map(|grid| &grid.rows) {
            rest[row.span.clone()].fill(b'_');
        }
        lines::find_grids(&rest, loose, &mut grids);
        if grids.are_too_many() {
            return Err(Problem::TooLarge { limit: Limit::Scraps, most: MAX_SCRAPS }.into());
        }
        all.extend(grids.all.into_iter().map(|grid| Candidate { commented, ..grid }));
    }
    let mut all = words::sorted_by(all, |grid| grid.span.start as u64);
    all.dedup_by(|next, grid| grid.absorb(next));
    // Rows that are commented out inside a grid are no grid of their own.
    let mut code_end = 0;
    all.retain(|grid| {
        if !grid.commented && grid.fault.is_none() {
            code_end = grid.span.end;
        }
        !grid.commented || grid.span.start >= code_end
    });
    Ok(all)
}

/// Turns the chosen candidates into puzzles, notices or an error.
struct Report<'a> {
    places: Places<'a>,
    layers: &'a [Vec<u8>; 2],
    grids: &'a [Candidate],
}

impl Report<'_> {
    fn write(&self, text: &[u8], remarks: Vec<(Remark, usize)>) -> Result<Parsed, Error> {
        let pairing = pairing::pair_up(text, self.grids);
        let notices = remarks.into_iter().map(|(remark, at)| self.notice(remark, at)).collect();
        let mut parsed = Parsed { puzzles: Vec::new(), notices, origins: Vec::new() };
        let mut errors = Vec::new();
        let answers = answers::read_all(text, self.grids, &pairing.pairs);
        for (pair, answers) in pairing.pairs.iter().zip(answers) {
            let (board, table) = (&self.grids[pair.board], &self.grids[pair.table]);
            match (self.read(board, Some(Side::Board)), self.read(table, Some(Side::Table))) {
                (Ok(game_board), Ok(pieces)) => {
                    let answers::Answers { expected, got, passed } = answers;
                    let puzzle = Puzzle { game_board, table: pieces, expected, got };
                    let place = self.places.at(board.span.start);
                    let limits = puzzle.notices().into_iter();
                    parsed
                        .notices
                        .extend(limits.map(|notice| Notice { place: Some(place), ..notice }));
                    let commented = board.commented || table.commented;
                    parsed.origins.push(Origin { line: place.line, commented, passed });
                    parsed.puzzles.push(puzzle);
                }
                (Err(error), _) | (_, Err(error)) => errors.push(error),
            }
        }
        let mut whole = None;
        for grid in pairing.unused.iter().map(|&index| &self.grids[index]) {
            match self.read(grid, grid.name.side) {
                Ok(_) => {
                    whole.get_or_insert(grid);
                    parsed.notices.push(self.notice(Remark::UnusedGrid, grid.span.start));
                }
                Err(error) => errors.push(error),
            }
        }
        for &index in &pairing.ambiguous {
            errors.push(self.error(Problem::Ambiguous, None, self.grids[index].span.start));
        }
        if parsed.puzzles.is_empty() {
            return Err(errors.into_iter().next().unwrap_or_else(|| self.missing_partner(whole)));
        }
        parsed
            .notices
            .extend(errors.into_iter().map(|error| Remark::BrokenPuzzle { error }.into()));
        Ok(parsed)
    }

    fn read(&self, grid: &Candidate, side: Option<Side>) -> Result<Grid, Error> {
        let layer = &self.layers[usize::from(grid.commented)];
        grid.read(layer).map_err(|(problem, at)| self.error(problem, side, at))
    }

    /// Points at the end of the only grid, or at the start of a text with none.
    fn missing_partner(&self, grid: Option<&Candidate>) -> Error {
        let side = grid.map(|grid| match grid.name.side {
            Some(Side::Table) => Side::Board,
            _ => Side::Table,
        });
        self.error(Problem::MissingGrid, side, grid.map_or(0, |grid| grid.span.end))
    }

    fn error(&self, problem: Problem, side: Option<Side>, at: usize) -> Error {
        Error { problem, side, place: Some(self.places.at(at)) }
    }

    fn notice(&self, remark: Remark, at: usize) -> Notice {
        Notice { remark, place: Some(self.places.at(at)) }
    }
}

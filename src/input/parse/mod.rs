//! Finds puzzles in pasted text, by their structure and not by any one language's syntax.
//!
//! ```text
//! clean → comments → brackets, lines → outline → choose → pairing → answers → review
//!                    find candidates   calls and drop the board     expected  limits and
//!                                      records   unlikely + table   and got   the answer
//! ```
//!
//! Every stage takes time in proportion to the text, and none recurses.

mod answers;
mod brackets;
mod candidate;
mod choose;
mod clean;
mod columns;
mod comments;
mod group;
mod lines;
mod names;
mod outline;
mod pairing;
mod place;
mod review;
mod row;
mod unread;
mod words;

use serde::Serialize;

use crate::model::error::{Error, Form, Limit, Problem};
use crate::model::grid::{Grid, Side};
use crate::model::notice::{Notice, Remark};
use crate::model::puzzle::Puzzle;
use answers::Answers;
use candidate::{Candidate, MAX_SCRAPS};
use names::{Name, Weight};
use pairing::{Pair, Pairing};
use place::Places;
pub use place::quote;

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
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
struct Origin {
    line: usize,
    commented: bool,
    /// The judge's report says that this test passed.
    passed: bool,
    /// The other reading that a notice on the pairing speaks of.
    #[serde(skip_serializing_if = "Option::is_none")]
    other: Option<Puzzle>,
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
    if unread::is_binary(text) {
        return Err(Problem::UnreadForm { form: Form::Binary }.into());
    }
    let original = clean::normalize(text);
    let mut text = original.clone();
    clean::blank_decoration(&mut text);
    let layers = comments::layers(&text);

    let mut remarks = Vec::new();
    let grids = choose::split_run_together(find_candidates(&layers)?, &mut remarks);
    let mut outline = outline::read(&layers, &grids);
    choose::add_labels(&text, &grids, &mut outline);
    let kept = choose::likely(&text, &grids, &outline);
    let pairing = pairing::pair_up(&text, &grids, &outline, &kept);
    let answers = answers::read_all(&text, &grids, &outline.names, &kept, &pairing.pairs);

    let places = Places::new(&original);
    let report = Report { places, layers: &layers, grids: &grids, names: &outline.names };
    let notices = remarks.into_iter().map(|(remark, at)| report.notice(remark, at)).collect();
    let yaml = unread::block_yaml(&original)
        .map(|at| report.error(Problem::UnreadForm { form: Form::Yaml }, None, at));
    report.write(&pairing, answers, notices, yaml.into_iter().collect())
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
    names: &'a [Name],
}

impl Report<'_> {
    fn write(
        &self,
        pairing: &Pairing,
        answers: Vec<Answers>,
        notices: Vec<Notice>,
        mut errors: Vec<Error>,
    ) -> Result<Parsed, Error> {
        let mut parsed = Parsed { puzzles: Vec::new(), notices, origins: Vec::new() };
        for (pair, answers) in pairing.pairs.iter().zip(answers) {
            errors.extend(self.add_puzzle(pair, answers, &mut parsed).err());
        }
        let mut whole = None;
        for &index in &pairing.unused {
            match self.read(index, self.names[index].side_by(Weight::Prose)) {
                Ok(_) => {
                    whole.get_or_insert(index);
                    parsed.notices.push(self.notice(Remark::UnusedGrid, self.start(index)));
                }
                Err(error) => errors.push(error),
            }
        }
        for &index in &pairing.ambiguous {
            errors.push(self.error(Problem::Ambiguous, None, self.start(index)));
        }
        if parsed.puzzles.is_empty() {
            return Err(errors.into_iter().next().unwrap_or_else(|| self.missing_partner(whole)));
        }
        let skipped = errors.into_iter().map(|error| Remark::BrokenPuzzle { error }.into());
        parsed.notices.extend(skipped);
        Ok(parsed)
    }

    fn add_puzzle(&self, pair: &Pair, answers: Answers, parsed: &mut Parsed) -> Result<(), Error> {
        let Answers { expected, got, passed } = answers;
        let [game_board, table] = self.read_both([pair.board, pair.table])?;
        let puzzle = Puzzle { game_board, table, expected, got };
        let mut notices = puzzle.notices();
        let rival = pair.rival.and_then(|rival| self.read_both(rival).ok());
        let (remark, other) =
            review::other_reading(&puzzle, !notices.is_empty(), pair.is_guess, rival).unzip();
        notices.extend(remark.map(Notice::from));
        let place = self.places.at(self.start(pair.board));
        parsed.notices.extend(notices.into_iter().map(|n| Notice { place: Some(place), ..n }));
        let commented = self.grids[pair.board].commented || self.grids[pair.table].commented;
        parsed.origins.push(Origin { line: place.line, commented, passed, other });
        parsed.puzzles.push(puzzle);
        Ok(())
    }

    fn start(&self, index: usize) -> usize {
        self.grids[index].span.start
    }

    fn read_both(&self, [board, table]: [usize; 2]) -> Result<[Grid; 2], Error> {
        Ok([self.read(board, Some(Side::Board))?, self.read(table, Some(Side::Table))?])
    }

    fn read(&self, index: usize, side: Option<Side>) -> Result<Grid, Error> {
        let grid = &self.grids[index];
        let layer = &self.layers[usize::from(grid.commented)];
        grid.read(layer).map_err(|(problem, at)| self.error(problem, side, at))
    }

    /// Points at the end of the only grid, or at the start of a text with none.
    fn missing_partner(&self, grid: Option<usize>) -> Error {
        let side = grid.map(|index| match self.names[index].side_by(Weight::Prose) {
            Some(Side::Table) => Side::Board,
            _ => Side::Table,
        });
        self.error(Problem::MissingGrid, side, grid.map_or(0, |index| self.grids[index].span.end))
    }

    fn error(&self, problem: Problem, side: Option<Side>, at: usize) -> Error {
        Error { problem, side, place: Some(self.places.at(at)) }
    }

    fn notice(&self, remark: Remark, at: usize) -> Notice {
        Notice { remark, place: Some(self.places.at(at)) }
    }
}

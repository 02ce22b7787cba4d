//! Something in the text that looks like a grid, whole or broken.

use super::row::{self, Row};
use super::words::Span;
use crate::model::error::{Form, Problem};
use crate::model::grid::Grid;
use crate::model::puzzle::JUDGE_SIDES;

/// A *scrap* is an array or a line of cells that is too small for any grid of the judge's. 8 MB can
/// hold millions, which would take many seconds to name, pair and remark on.
pub const MAX_SCRAPS: usize = 250_000;

/// A problem, and the offset that it points at.
pub type Fault = (Problem, usize);

#[derive(Clone, Debug, Default)]
pub struct Candidate {
    pub span: Span,
    pub rows: Vec<Row>,
    pub width: usize,
    /// What is wrong with its brackets.
    pub fault: Option<Box<Fault>>,
    pub commented: bool,
    /// Only line breaks hold its rows together, so it may be two grids run together.
    pub loose: bool,
    /// Which half of each row it takes, when two grids stand side by side.
    pub half: Option<usize>,
}

impl Candidate {
    pub fn new(span: Span, rows: Vec<Row>) -> Self {
        Self { span, width: row::usual_width(&rows), rows, ..Self::default() }
    }

    pub fn size(&self) -> (usize, usize) {
        (self.rows.len(), self.width)
    }

    pub fn is_empty(&self) -> bool {
        self.width == 0
    }

    fn count(&self, cells: fn(&Row) -> usize) -> usize {
        self.rows.iter().map(cells).sum()
    }

    /// Whether it is data at all, and not code that happens to nest its brackets.
    pub fn is_mostly_literal(&self) -> bool {
        self.count(|row| row.literal) * 2 > self.count(|row| row.width)
    }

    /// Whether it can hardly be anything but a board or a table. Direction tables and lists of
    /// coordinates are too narrow, and other matrices hold other numbers.
    pub fn is_convincing(&self) -> bool {
        let cells = self.count(|row| row.binary + row.boolean);
        let tall = self.rows.len() >= 3 || self.fault.is_some();
        let wide = self.width >= 3 || self.is_computed() && self.rows.iter().any(|r| r.binary >= 3);
        tall && wide && cells * 2 > self.count(|row| row.width)
    }

    /// Whether it would take running code, such as `[1]*3`, to know its cells.
    pub fn is_computed(&self) -> bool {
        matches!(self.fault.as_deref(), Some((Problem::UnreadForm { form: Form::Computed }, _)))
    }

    pub fn is_whole(&self) -> bool {
        let width = if self.half.is_some() { 2 * self.width } else { self.width };
        self.fault.is_none()
            && width > 0
            && self.rows.iter().all(|row| row.binary == width && row.width == width)
    }

    /// A lost bracket can break one grid into two fragments, which must not count as two grids.
    /// Takes in the next candidate if it is such a fragment.
    pub fn absorb(&mut self, next: &mut Self) -> bool {
        let (Some(fault), Some(_)) = (&self.fault, &next.fault) else { return false };
        let overlaps = next.span.start < self.span.end;
        let closed_early = matches!(fault.0, Problem::BadRow { .. }) && next.loose;
        if self.commented != next.commented || !overlaps && !closed_early {
            return false;
        }
        if overlaps {
            self.fault = next.fault.take();
        }
        self.span.end = self.span.end.max(next.span.end);
        true
    }

    /// Reads the cells from the layer of the text in which they were found.
    pub fn read(&self, text: &[u8]) -> Result<Grid, Fault> {
        if let Some(fault) = &self.fault {
            return Err((**fault).clone());
        }
        let mut grid = Grid::blank(self.rows.len(), self.width)
            .map_err(|error| (error.problem, self.span.start))?;
        let mut cells = grid.cells();
        for (index, row) in self.rows.iter().enumerate() {
            let (skip, found) = self.half.map_or((0, row.width), |n| (n * self.width, self.width));
            for (col, span) in row.cells(text).skip(skip).take(found).enumerate() {
                let Some(value) = row::value(&text[span.clone()]) else {
                    let shown = &text[span.start..span.end.min(span.start + 80)];
                    let value = String::from_utf8_lossy(shown).chars().take(20).collect();
                    return Err((Problem::BadCell { row: index, col, value }, span.start));
                };
                if let Some(cell) = cells.next() {
                    grid[cell] = value;
                }
            }
            if found != self.width {
                let start = row.cells(text).next().map_or(row.span.start, |cell| cell.start);
                return Err((
                    Problem::RaggedRow { row: index, found, expected: self.width },
                    start,
                ));
            }
        }
        Ok(grid)
    }
}

/// The candidates of one layer of the text. The search stops at too many scraps.
#[derive(Default)]
pub struct Finds {
    pub all: Vec<Candidate>,
    scraps: usize,
}

impl Finds {
    pub fn push(&mut self, grid: Candidate) {
        self.note_side(grid.rows.len().min(grid.width));
        self.all.push(grid);
    }

    /// Counts a scrap if this is too few rows or cells.
    pub fn note_side(&mut self, length: usize) {
        self.scraps += usize::from(length < *JUDGE_SIDES.start());
    }

    pub fn are_too_many(&self) -> bool {
        self.scraps > MAX_SCRAPS
    }
}

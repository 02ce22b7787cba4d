//! Reads a learner's value as a shape, in the way that it is told to.

use serde::Deserialize;

use crate::model::grid::Cell;
use crate::model::shape::corners;

/// A value of the learner's, with all kinds of sequence made lists.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(untagged)]
pub enum Datum {
    Flag(bool),
    Number(i16),
    List(Vec<Datum>),
    Other(serde::de::IgnoredAny),
}

impl Datum {
    pub fn items(&self) -> Option<&[Self]> {
        if let Self::List(items) = self { Some(items) } else { None }
    }

    /// Past this, a number is no coordinate of these cases, and too far away to draw.
    pub fn number(&self) -> Option<i16> {
        match *self {
            Self::Flag(flag) => Some(flag.into()),
            Self::Number(number @ -20..=20) => Some(number),
            _ => None,
        }
    }

    fn rows(&self) -> Option<Vec<Vec<i16>>> {
        let items = self.items().filter(|items| (1..=100).contains(&items.len()))?;
        items.iter().map(|row| row.items()?.iter().map(Self::number).collect()).collect()
    }

    pub fn shape(&self, is_matrix: bool, swapped: bool) -> Option<Vec<Cell>> {
        let rows = self.rows()?;
        let width = if is_matrix { rows[0].len() } else { 2 };
        let cell = |row, col| if swapped { Cell::new(col, row) } else { Cell::new(row, col) };
        if width > 100 || rows.iter().any(|row| row.len() != width) {
            return None;
        }
        if !is_matrix {
            return Some(rows.iter().map(|pair| cell(pair[0], pair[1])).collect());
        }
        let entries = rows.concat();
        let ones = (0..entries.len()).filter(|&at| entries[at] == 1);
        let cells: Vec<Cell> =
            ones.map(|at| cell((at / width) as i16, (at % width) as i16)).collect();
        (!cells.is_empty() && entries.iter().all(|entry| (0..=1).contains(entry))).then_some(cells)
    }

    /// Whether a matrix has a blank row or column at its edge.
    pub fn is_padded(&self) -> bool {
        let (Some(rows), Some(cells)) = (self.rows(), self.shape(true, false)) else {
            return false;
        };
        corners(&cells)
            != (Cell::new(0, 0), Cell::new(rows.len() as i16 - 1, rows[0].len() as i16 - 1))
    }
}

//! A rectangle of cells, stored row after row and indexed by (row, col).

use std::ops::{Add, Index, IndexMut, Sub};

use serde::{Serialize, Serializer};

use crate::model::error::{Error, Limit, Problem};
pub use crate::model::side::Side;

/// The most rows or columns that a grid may have.
pub const MAX_SIDE: usize = 500;

/// A position, or an offset between two positions. Cells sort by row, then by column.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// Counted from 0 at the top.
    pub row: i16,
    /// Counted from 0 at the left.
    pub col: i16,
}

pub const UP: Cell = Cell::new(-1, 0);
pub const RIGHT: Cell = Cell::new(0, 1);
pub const DOWN: Cell = Cell::new(1, 0);
pub const LEFT: Cell = Cell::new(0, -1);

impl Cell {
    /// The row comes first, as everywhere.
    pub const fn new(row: i16, col: i16) -> Self {
        Self { row, col }
    }
}

impl Add for Cell {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self::new(self.row + other.row, self.col + other.col)
    }
}

impl Sub for Cell {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self::new(self.row - other.row, self.col - other.col)
    }
}

impl Serialize for Cell {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        [self.row, self.col].serialize(serializer)
    }
}

/// A grid of 0 and 1, from 1×1 to 500×500. Inside the crate it also holds labels and marks.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid<T = u8> {
    rows: usize,
    cols: usize,
    values: Vec<T>,
}

impl Grid {
    /// Checks that the rows make a rectangle of 0 and 1.
    ///
    /// ```
    /// use puzzle_fill::Grid;
    ///
    /// assert!(Grid::from_rows(&[[0, 1], [1, 1]]).is_ok());
    /// assert_eq!(Grid::from_rows(&[[0, 2]]).unwrap_err().code(), "bad-cell");
    /// ```
    pub fn from_rows(rows: &[impl AsRef<[u8]>]) -> Result<Self, Error> {
        let cols = rows.first().map_or(0, |row| row.as_ref().len());
        let mut grid = Self::blank(rows.len(), cols)?;
        for (row, values) in rows.iter().map(AsRef::as_ref).enumerate() {
            if values.len() != cols {
                return Err(Problem::RaggedRow { row, found: values.len(), expected: cols }.into());
            }
            if let Some(col) = values.iter().position(|&value| value > 1) {
                return Err(Problem::BadCell { row, col, value: values[col].to_string() }.into());
            }
            grid.values[row * cols..][..cols].copy_from_slice(values);
        }
        Ok(grid)
    }

    /// A grid of zeros, if its size is allowed.
    pub(crate) fn blank(rows: usize, cols: usize) -> Result<Self, Error> {
        if rows == 0 || cols == 0 {
            return Err(Problem::EmptyGrid.into());
        }
        if rows > MAX_SIDE || cols > MAX_SIDE {
            return Err(Problem::TooLarge { limit: Limit::Grid, most: MAX_SIDE }.into());
        }
        Ok(Self::filled(rows, cols, 0))
    }

    /// The reverse of [`Grid::from_rows`].
    pub fn to_rows(&self) -> Vec<Vec<u8>> {
        self.values.chunks(self.cols).map(<[u8]>::to_vec).collect()
    }
}

impl<T: Copy> Grid<T> {
    pub(crate) fn filled(rows: usize, cols: usize, value: T) -> Self {
        Self { rows, cols, values: vec![value; rows * cols] }
    }

    /// The height.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The width.
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// Every value, row after row.
    pub(crate) fn values(&self) -> &[T] {
        &self.values
    }

    pub(crate) fn values_mut(&mut self) -> &mut [T] {
        &mut self.values
    }

    /// The value at a cell, or `None` outside the grid.
    pub(crate) fn get(&self, cell: Cell) -> Option<T> {
        // A negative coordinate wraps to a huge one, so one comparison checks both ends.
        let (row, col) = (cell.row as usize, cell.col as usize);
        (row < self.rows && col < self.cols).then(|| self.values[row * self.cols + col])
    }

    /// Every cell, row by row: the order in which all strategies scan.
    pub(crate) fn cells(&self) -> impl Iterator<Item = Cell> + use<T> {
        let (rows, cols) = (self.rows as i16, self.cols as i16);
        (0..rows).flat_map(move |row| (0..cols).map(move |col| Cell::new(row, col)))
    }

    pub(crate) fn map<U>(&self, change: impl Fn(T) -> U) -> Grid<U> {
        let values = self.values.iter().map(|&value| change(value)).collect();
        Grid { rows: self.rows, cols: self.cols, values }
    }

    /// The grid after one clockwise turn: (r, c) → (c, rows − 1 − r).
    pub(crate) fn turned(&self) -> Self {
        let mut values = Vec::with_capacity(self.values.len());
        for col in 0..self.cols {
            values.extend((0..self.rows).rev().map(|row| self.values[row * self.cols + col]));
        }
        Self { rows: self.cols, cols: self.rows, values }
    }

    /// The grid after any number of clockwise turns. Each number costs the same.
    pub(crate) fn turned_by(&self, turns: u8) -> Self {
        let (rows, cols) =
            if turns % 2 == 1 { (self.cols, self.rows) } else { (self.rows, self.cols) };
        let source = |row, col| {
            let cell = self.before_turns(Cell::new(row, col), turns);
            isize::from(cell.row) * self.cols as isize + isize::from(cell.col)
        };
        let (corner, down, right) =
            (source(0, 0), source(1, 0) - source(0, 0), source(0, 1) - source(0, 0));
        let mut values = self.values.clone();
        for (row, line) in (0..).zip(values.chunks_mut(cols)) {
            for (col, value) in (0..).zip(line) {
                *value = self.values[(corner + row * down + col * right) as usize];
            }
        }
        Self { rows, cols, values }
    }

    /// Where a cell of this grid lies after the grid is turned clockwise.
    pub(crate) fn after_turns(&self, Cell { row, col }: Cell, turns: u8) -> Cell {
        let (last_row, last_col) = (self.rows as i16 - 1, self.cols as i16 - 1);
        match turns % 4 {
            0 => Cell::new(row, col),
            1 => Cell::new(col, last_row - row),
            2 => Cell::new(last_row - row, last_col - col),
            _ => Cell::new(last_col - col, row),
        }
    }

    /// The reverse of [`Self::after_turns`].
    pub(crate) fn before_turns(&self, cell: Cell, turns: u8) -> Cell {
        let (last_row, last_col) = (self.rows as i16 - 1, self.cols as i16 - 1);
        match turns % 4 {
            1 => Cell::new(last_row - cell.col, cell.row),
            3 => Cell::new(cell.col, last_col - cell.row),
            even => self.after_turns(cell, even),
        }
    }
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;
    fn index(&self, cell: Cell) -> &T {
        &self.values[cell.row as usize * self.cols + cell.col as usize]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.values[cell.row as usize * self.cols + cell.col as usize]
    }
}

impl Serialize for Grid {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.values.chunks(self.cols))
    }
}

//! Turn the table: make its three turned copies once, then walk pieces and holes in step.
//!
//! No shape is ever stored. Cells carry their shape's label, and a piece fits a hole of equal size
//! when each of its cells, measured from its first cell, lands on that hole's label.
//!
//! ```text
//! a b c                      g d a
//! d e f  →  a b c d e f g …  h e b     out row by row, in column by column from the right
//! g h i         queue        i f c
//! ```

use std::collections::VecDeque;

use crate::flood;
use crate::mistake::Rules;
use crate::model::grid::{Cell, Grid, Side};
use crate::model::puzzle::Puzzle;
use crate::record::event::{Event, Phase};
use crate::record::recorder::{Recorder, Work};

/// Labels start at 2, since 0 and 1 already mean something in the grid.
const FIRST_LABEL: u32 = 2;

/// A grid whose shapes are written over with their labels.
struct Labelled {
    labels: Grid<u32>,
    /// Each shape's number and first cell, in scan order.
    starts: Vec<(u32, Cell)>,
}

impl Labelled {
    fn new(labels: Grid<u32>, shapes: usize, log: &mut impl Recorder) -> Self {
        log.count(Work::Flood, labels.values().len());
        let mut seen = vec![false; shapes];
        let starts = labels
            .cells()
            .filter_map(|cell| Some((labels[cell].checked_sub(FIRST_LABEL)?, cell)))
            .filter(|&(shape, _)| !std::mem::replace(&mut seen[shape as usize], true))
            .collect();
        Self { labels, starts }
    }
}

pub fn run(puzzle: &Puzzle, rules: &Rules, log: &mut impl Recorder) -> usize {
    let (board, hole_sizes) = label(&puzzle.game_board, Side::Board, rules, log);
    let (table, piece_sizes) = label(&puzzle.table, Side::Table, rules, log);
    let tables = four_tables(table, log);

    log.note(Event::Began { phase: Phase::Match });
    let mut search = Search::new(&board, &tables, &piece_sizes, rules);
    let mut filled = 0;
    for &(hole, start) in &board.starts {
        if log.is_full() {
            break;
        }
        log.note(Event::Chosen { side: Side::Board, shape: hole });
        let size = hole_sizes[hole as usize];
        let fit =
            (0..4).find_map(|turns| Some((search.in_table(turns, hole, start, size, log)?, turns)));
        if let Some((piece, turns)) = fit {
            search.used[piece as usize] = true;
            filled += size;
            log.note(Event::Placed { hole, piece, turns, size: size as u32 });
        } else {
            log.note(Event::LeftEmpty { hole });
        }
    }
    filled
}

/// Labels every shape, and counts the cells of each.
fn label(
    grid: &Grid,
    side: Side,
    rules: &Rules,
    log: &mut impl Recorder,
) -> (Labelled, Vec<usize>) {
    let mut labels = grid.map(u32::from);
    let mut sizes = Vec::new();
    flood::each_shape(grid, side, rules, log, |shape, cells, _| {
        sizes.push(cells.len());
        for cell in cells {
            labels[cell] = FIRST_LABEL + shape;
        }
    });
    (Labelled::new(labels, sizes.len(), log), sizes)
}

fn four_tables(table: Labelled, log: &mut impl Recorder) -> Vec<Labelled> {
    log.note(Event::Began { phase: Phase::TurnTable });
    let pieces = table.starts.len();
    let mut tables = vec![table];
    for turns in 1..4 {
        let copy = pour(&tables[usize::from(turns) - 1].labels, turns, log);
        tables.push(Labelled::new(copy, pieces, log));
    }
    tables
}

/// A clockwise copy: the first row out becomes the last column in.
fn pour(source: &Grid<u32>, turns: u8, log: &mut impl Recorder) -> Grid<u32> {
    let (rows, cols) = (source.rows() as i16, source.cols() as i16);
    let mut queue = VecDeque::new();
    for row in 0..rows {
        queue.extend((0..cols).map(|col| source[Cell::new(row, col)]));
        log.note(Event::PouredOut { turns, row, waiting: queue.len() as u32 });
    }
    let mut copy = Grid::filled(source.cols(), source.rows(), 0);
    for col in (0..rows).rev() {
        for (row, label) in (0..).zip(queue.drain(..source.cols())) {
            copy[Cell::new(row, col)] = label;
        }
        log.note(Event::PouredIn { turns, col, waiting: queue.len() as u32 });
    }
    log.count(Work::Reshape, 2 * source.values().len());
    copy
}

/// Looks through the four tables for pieces.
struct Search<'a> {
    board: &'a Grid<u32>,
    tables: &'a [Labelled],
    piece_sizes: &'a [usize],
    order: [Cell; 4],
    used: Vec<bool>,
    /// The number of the last walk to reach each cell, which saves clearing marks between walks.
    reached: Vec<Grid<u32>>,
    walks: u32,
}

impl<'a> Search<'a> {
    fn new(
        board: &'a Labelled,
        tables: &'a [Labelled],
        piece_sizes: &'a [usize],
        rules: &Rules,
    ) -> Self {
        Self {
            board: &board.labels,
            tables,
            piece_sizes,
            order: rules.habits.order,
            used: vec![false; piece_sizes.len()],
            reached: tables.iter().map(|table| table.labels.map(|_| 0)).collect(),
            walks: 0,
        }
    }

    /// The first unused piece in one table that fits the hole as it lies.
    fn in_table(
        &mut self,
        turns: u8,
        hole: u32,
        hole_start: Cell,
        size: usize,
        log: &mut impl Recorder,
    ) -> Option<u32> {
        log.note(Event::TableChosen { hole, turns });
        for &(piece, start) in &self.tables[usize::from(turns)].starts {
            log.count(Work::Compare, 1);
            if self.used[piece as usize] {
                continue;
            }
            if self.piece_sizes[piece as usize] != size {
                log.note(Event::Skipped { hole, piece, turns });
            } else if self.walk(turns, (hole, hole_start), (piece, start), log) {
                return Some(piece);
            }
        }
        None
    }

    /// Walks a piece by BFS while a second cursor makes the same moves on the board.
    fn walk(
        &mut self,
        turns: u8,
        (hole, hole_start): (u32, Cell),
        (piece, start): (u32, Cell),
        log: &mut impl Recorder,
    ) -> bool {
        let table = &self.tables[usize::from(turns)].labels;
        let reached = &mut self.reached[usize::from(turns)];
        self.walks += 1;
        reached[start] = self.walks;
        log.note(Event::WalkStarted { hole, piece, turns, at: start });
        let mut queue = VecDeque::from([start]);
        while let Some(cell) = queue.pop_front() {
            log.count(Work::Compare, 4);
            for next in self.order.map(|step| cell + step) {
                if table.get(next) != Some(FIRST_LABEL + piece) || reached[next] == self.walks {
                    continue;
                }
                let hit = self.board.get(hole_start + (next - start)) == Some(FIRST_LABEL + hole);
                log.note(Event::Probed { hole, piece, turns, at: next, hit });
                if !hit {
                    return false;
                }
                reached[next] = self.walks;
                queue.push_back(next);
            }
        }
        true
    }
}

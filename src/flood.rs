//! Flood fill: from one cell, collect every cell joined to it by an edge.
//!
//! ```text
//!          BFS      DFS       The same cells, in another order.
//! # # #    1 2 4    1 2 3     BFS takes the nearest first, from a queue.
//! # . .    3 . .    4 . .     DFS goes as far as it can, then steps back.
//! ```

use std::collections::VecDeque;

use crate::mistake::Rules;
use crate::model::grid::{Cell, Grid, Side};
use crate::record::event::Event;
use crate::record::recorder::{Recorder, Work};
use crate::strategy::Traversal;

/// One scan of one grid, with its visited marks.
pub struct Flood<'a> {
    grid: &'a Grid,
    side: Side,
    rules: &'a Rules,
    visited: Grid<bool>,
}

impl<'a> Flood<'a> {
    pub fn new(grid: &'a Grid, side: Side, rules: &'a Rules) -> Self {
        Self { grid, side, rules, visited: grid.map(|_| false) }
    }

    /// Whether a cell is inside the grid, part of a shape, and not yet marked.
    pub fn is_new(&self, cell: Cell) -> bool {
        self.grid.get(cell) == Some(self.side.shape_value())
            && !self.visited[self.rules.mark_of(cell, self.grid)]
    }

    fn mark(&mut self, cell: Cell) {
        self.visited[self.rules.mark_of(cell, self.grid)] = true;
    }

    /// The cells of the shape around `start`, in the order visited. `shape` is its number.
    pub fn collect(&mut self, start: Cell, shape: u32, log: &mut impl Recorder) -> Vec<Cell> {
        let side = self.side;
        log.note(Event::Started { side, shape, at: start });
        let flooded = match self.rules.habits.traversal {
            Traversal::Bfs => self.breadth_first(start, shape, log),
            Traversal::Dfs => self.depth_first(start, shape, log),
        };
        let cells = self.rules.cut_out(&flooded, self.grid);
        log.count(Work::Flood, cells.len().saturating_sub(flooded.len()));
        log.keep_shape(side, shape, &flooded);
        log.note(Event::Found { side, shape, size: cells.len() as u32 });
        cells
    }

    fn breadth_first(&mut self, start: Cell, shape: u32, log: &mut impl Recorder) -> Vec<Cell> {
        let side = self.side;
        let mut cells = Vec::new();
        let mut queue = VecDeque::from([start]);
        self.mark(start);
        log.note(Event::Queued { side, shape, at: start, from: start });
        while let Some(cell) = queue.pop_front().filter(|_| !log.is_full()) {
            if !self.rules.marks_on_queueing() {
                self.mark(cell);
            }
            cells.push(cell);
            log.note(Event::Visited { side, shape, at: cell, from: cell });
            log.count(Work::Flood, 4);
            for next in self.rules.habits.order.map(|step| cell + step) {
                if self.is_new(next) {
                    if self.rules.marks_on_queueing() {
                        self.mark(next);
                    }
                    queue.push_back(next);
                    log.note(Event::Queued { side, shape, at: next, from: cell });
                }
            }
        }
        cells
    }

    /// In the order of the recursive version, but on a stack of its own: a 500×500 hole is
    /// 250,000 calls deep. Each entry is a cell and how many of its neighbours were tried.
    fn depth_first(&mut self, start: Cell, shape: u32, log: &mut impl Recorder) -> Vec<Cell> {
        let side = self.side;
        let mut cells = vec![start];
        let mut stack = vec![(start, 0)];
        self.mark(start);
        log.note(Event::Visited { side, shape, at: start, from: start });
        while let Some((cell, tried)) = stack.pop() {
            let Some(&step) = self.rules.habits.order.get(tried) else {
                let to = stack.last().map_or(cell, |&(caller, _)| caller);
                log.note(Event::SteppedBack { side, shape, at: cell, to });
                continue;
            };
            stack.push((cell, tried + 1));
            log.count(Work::Flood, 1);
            let next = cell + step;
            if self.is_new(next) {
                self.mark(next);
                cells.push(next);
                stack.push((next, 0));
                log.note(Event::Visited { side, shape, at: next, from: cell });
            }
        }
        cells
    }
}

/// Scans a grid row by row, floods each shape, and hands its number and cells to `take`.
pub fn each_shape<R: Recorder>(
    grid: &Grid,
    side: Side,
    rules: &Rules,
    log: &mut R,
    mut take: impl FnMut(u32, Vec<Cell>, &mut R),
) {
    log.note(Event::finding(side));
    log.count(Work::Flood, grid.values().len());
    let mut flood = Flood::new(grid, side, rules);
    let mut shape = 0;
    for start in grid.cells() {
        if flood.is_new(start) && !log.is_full() {
            take(shape, flood.collect(start, shape, log), log);
            shape += 1;
        }
    }
}

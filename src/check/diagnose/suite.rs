//! The puzzles that edits are judged on: the failing one, and the quick part of the hunt's own.

use serde::Serialize;

use crate::check::hunt::cases::{self, Batch};
use crate::check::hunt::dealer::Dealer;
use crate::model::grid::Grid;
use crate::model::puzzle::Puzzle;

/// For each puzzle, whether the code passes it.
pub type Marks = Vec<bool>;

/// Puzzles up to this side cost so little that every edit may run on them.
const SMALL: usize = 7;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Case {
    pub game_board: Grid,
    pub table: Grid,
    pub expected: i32,
    /// The loops and calls after which a run counts as endless.
    pub fuel: usize,
    /// The code passed it before the edit.
    pub passed: bool,
}

pub struct Suite {
    /// The failing puzzle, then the others from small to large.
    cases: Vec<Case>,
}

/// Some of a list, evenly spread, beginning with its first.
fn spread<T: Clone>(all: &[T], most: usize) -> Vec<T> {
    let count = most.min(all.len());
    (0..count).map(|place| all[place * all.len() / count].clone()).collect()
}

fn case(Puzzle { game_board, table, .. }: Puzzle) -> Case {
    // Enough for code that slides every piece over the board.
    let fuel = 3000 + 40 * table.rows().min(20).pow(4);
    Case {
        expected: crate::solve(&game_board, &table) as i32,
        game_board,
        table,
        fuel,
        passed: false,
    }
}

impl Suite {
    pub fn new(failing: &Puzzle) -> Self {
        let plan = cases::plan(&mut Dealer::new(1));
        let shares = [
            (Batch::Examples, 2, 6),
            (Batch::Small, 100, 3),
            (Batch::Positions, 40, 7),
            (Batch::Repeats, 20, 10),
            (Batch::Random, 20, 10),
            (Batch::TwoDigits, 10, 12),
            (Batch::Turns, 3, 30),
            (Batch::Mirrors, 3, 30),
            (Batch::NearMisses, 5, 30),
        ];
        let mut puzzles = Vec::new();
        for (wanted, most, side) in shares {
            let all: Vec<_> =
                plan.iter().filter(|(batch, each)| *batch == wanted && each.size <= side).collect();
            puzzles.extend(spread(&all, most).iter().map(|(_, each)| each.puzzle()));
        }
        puzzles.sort_by_key(|puzzle| puzzle.table.rows());
        Self { cases: std::iter::once(failing.clone()).chain(puzzles).map(case).collect() }
    }

    pub fn all(&self) -> Vec<usize> {
        (0..self.cases.len()).collect()
    }

    pub fn cases(&self, order: &[usize], marks: &Marks) -> Vec<Case> {
        let marked = |&index: &usize| Case {
            passed: marks.get(index) == Some(&true),
            ..self.cases[index].clone()
        };
        order.iter().map(marked).collect()
    }

    /// Keeps the puzzles that the code had time for, and cuts each one's fuel to a few times its need.
    pub fn surveyed(&mut self, passed: &[bool], ticks: &[usize]) -> Marks {
        // Endless code is cut short for being endless, and its mended form is not slow.
        let is_endless = ticks.first().is_some_and(|&used| used >= self.cases[0].fuel);
        if !is_endless {
            self.cases.truncate(passed.len());
        }
        for (case, &used) in
            self.cases.iter_mut().zip(ticks.iter().chain(std::iter::repeat(&usize::MAX)))
        {
            let area = case.table.rows() * case.table.cols();
            case.fuel = if used < case.fuel { 6 * used + 80 * area } else { 200 * area };
        }
        (0..self.cases.len()).map(|index| passed.get(index) == Some(&true)).collect()
    }

    /// A few failing puzzles, one of which an edit has to mend, and then more of both kinds.
    pub fn sample(&self, marks: &Marks) -> Vec<usize> {
        let of_kind = |passes: bool| -> (Vec<usize>, Vec<usize>) {
            let alike = self.all().into_iter().filter(|&index| marks[index] == passes);
            alike.partition(|&index| index == 0 || self.cases[index].table.rows() <= SMALL)
        };
        let ((mut failing, large), (passing, _)) = (of_kind(false), of_kind(true));
        if failing.len() < 2 {
            failing.extend(large.first());
        }
        let mut order = spread(&failing, 4);
        failing.retain(|index| !order.contains(index));
        order.extend(spread(&passing, 30));
        order.extend(spread(&failing, 20));
        order
    }

    pub fn has_real_passes(&self, marks: &Marks) -> bool {
        self.cases.iter().zip(marks).filter(|(case, passed)| **passed && case.expected > 1).count()
            >= 5
    }

    /// A small puzzle that the code gets right by placing something, to hold the failing run against.
    pub fn passing(&self, marks: &Marks) -> Option<Puzzle> {
        let passing = self
            .cases
            .iter()
            .zip(marks)
            .filter(|(case, passed)| **passed && case.table.rows() <= SMALL);
        let (case, _) = passing
            .rev()
            .max_by_key(|(case, _)| case.expected.min(4))
            .filter(|(case, _)| case.expected > 0)?;
        Some(Puzzle::new(case.game_board.clone(), case.table.clone()))
    }
}

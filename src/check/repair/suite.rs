//! The puzzles that edits are screened on: the one on screen, and a few of the hunt's own.

use serde::{Deserialize, Serialize};

use crate::check::hunt::rows::{self, Skill};
use crate::model::grid::Grid;
use crate::model::puzzle::Puzzle;

/// For each of the hunt's puzzles, whether the code passed it, if it was tried.
pub type Marks = Vec<Option<bool>>;

/// How many of a row's puzzles are taken: of those that passed, and of those that failed.
const PASSES_A_ROW: usize = 4;
const FAILURES_A_ROW: usize = 2;
const FAILURES_OF_FIRST_ROW: usize = 12;
/// A larger puzzle is taken only where its row fails no smaller one.
const LARGEST_SIDE: usize = 14;
const CHEAP_SIDE: usize = 9;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct TrialPuzzle {
    pub game_board: Grid,
    pub table: Grid,
    pub expected: i32,
    /// The work after which a run counts as endless.
    pub fuel: usize,
    /// An edit has to pass it: it passed before, or it is of the first failed row.
    pub needed: bool,
    #[serde(skip)]
    pub passed: bool,
}

/// How one edit did on the puzzles, until it was given up.
#[derive(Clone, Debug, Default, Deserialize)]
pub struct Tried {
    pub passed: Vec<bool>,
    /// For each puzzle, the lines of Python or the rounds and calls of JavaScript that ran.
    pub work: Vec<usize>,
    /// Compiling it, in the same unit.
    pub setup: usize,
}

/// What an edit changed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Gain {
    pub mended: usize,
    /// Passed before, and does not now.
    pub broken: usize,
    /// Of the first failed row, and still fails.
    pub left: usize,
    /// It passes a puzzle in which nothing fits, as code that only counts cells does not.
    pub refuses: bool,
}

impl Gain {
    /// Takes for each puzzle: its answer, whether it is needed, passed before, and passes now.
    fn of(puzzles: impl Iterator<Item = (i32, bool, bool, bool)>) -> Self {
        let mut gain = Self::default();
        for (expected, needed, before, now) in puzzles {
            gain.refuses |= now && expected == 0;
            gain.mended += usize::from(!before && now);
            gain.broken += usize::from(before && !now);
            gain.left += usize::from(needed && !before && !now);
        }
        gain
    }
}

pub struct Suite {
    /// The first row that failed.
    pub skill: Skill,
    pub hangs: bool,
    /// The puzzle on screen comes first.
    pub puzzles: Vec<TrialPuzzle>,
    hunted: Vec<(rows::Case, Option<bool>)>,
}

fn trial_puzzle(
    Puzzle { game_board, table, .. }: Puzzle,
    passed: bool,
    is_of_first_row: bool,
) -> TrialPuzzle {
    let expected = crate::solve(&game_board, &table) as i32;
    let needed = passed || is_of_first_row;
    TrialPuzzle { fuel: least_fuel(&table), game_board, table, expected, needed, passed }
}

/// Enough for any usual method.
fn least_fuel(grid: &Grid) -> usize {
    5000 + 150 * grid.rows() * grid.cols()
}

/// Some of a list, evenly spread, beginning with its first.
fn spread<T>(all: &[T], most: usize) -> impl Iterator<Item = (usize, &T)> {
    let count = most.min(all.len());
    (0..count).map(move |place| (place, &all[place * all.len() / count]))
}

impl Suite {
    /// `None` if the marks show no failure.
    pub fn new(shown: Puzzle, seed: u32, marks: Marks, hangs: bool) -> Option<Self> {
        let hunted: Vec<_> = rows::by_row(seed).into_iter().flatten().zip(marks).collect();
        let skill = hunted.iter().find(|(_, mark)| *mark == Some(false))?.0.skill;
        let mut taken = Vec::new();
        for row in Skill::ALL.into_iter().filter(|row| *row != Skill::Speed) {
            let failures = if row == skill { FAILURES_OF_FIRST_ROW } else { FAILURES_A_ROW };
            for (passed, most) in [(false, failures), (true, PASSES_A_ROW)] {
                let alike =
                    hunted.iter().filter(|(case, mark)| case.skill == row && *mark == Some(passed));
                let (mut small, large): (Vec<_>, Vec<_>) = alike
                    .map(|(case, _)| &case.layout)
                    .partition(|layout| layout.size as usize <= LARGEST_SIDE);
                if small.is_empty() && row == skill && !passed {
                    small.extend(large.iter().take(3));
                }
                let puzzles = spread(&small, most);
                taken.extend(puzzles.map(|(place, layout)| {
                    (place, trial_puzzle(layout.puzzle(), passed, row == skill))
                }));
            }
        }
        // With the rows dealt in turn, a bad edit soon meets a puzzle that it breaks. Costly ones come last.
        taken.sort_by_key(|(place, puzzle)| (puzzle.table.rows() > CHEAP_SIDE, *place));
        let mut puzzles = vec![trial_puzzle(shown, false, true)];
        puzzles.extend(taken.into_iter().map(|(_, puzzle)| puzzle));
        for puzzle in puzzles.iter_mut().filter(|_| !hangs) {
            // Enough to see how much is needed by code that slides every piece over the board.
            puzzle.fuel += 60 * puzzle.table.rows().min(LARGEST_SIDE).pow(4);
        }
        Some(Self { skill, hangs, puzzles, hunted })
    }

    /// Takes the run of the code as it is. Keeps the puzzles that went as in the hunt, and cuts each
    /// one's fuel to a few times its need. Without the puzzle on screen, no edit could be judged.
    pub fn calibrate(&mut self, own: &Tried) -> bool {
        let shown = self.puzzles[0].table.clone();
        let mut runs = own.passed.iter().zip(&own.work);
        self.puzzles.retain_mut(|puzzle| {
            let Some((&passed, &work)) = runs.next() else { return false };
            // Slow code ran out of fuel here, and so would its mended twin.
            let is_too_heavy = work >= puzzle.fuel && puzzle.table.rows() > CHEAP_SIDE;
            let spare = if work < puzzle.fuel { 4 * work } else { 0 };
            puzzle.fuel = spare + least_fuel(&puzzle.table);
            passed == puzzle.passed && !is_too_heavy
        });
        own.passed.first() == Some(&false)
            && self.puzzles.first().is_some_and(|it| it.table == shown)
    }

    pub fn screened(&self, passed: &[bool]) -> Gain {
        let runs = self.puzzles.iter().zip(passed);
        Gain::of(runs.map(|(puzzle, &now)| (puzzle.expected, puzzle.needed, puzzle.passed, now)))
    }

    /// Takes the marks of a hunt on edited code, and keeps a puzzle that it failed for later edits.
    pub fn hunted(&mut self, marks: &Marks) -> Gain {
        // Passing these takes time, and so depends on the machine.
        let runs = || {
            self.hunted
                .iter()
                .zip(marks)
                .filter(|((case, _), _)| case.skill != Skill::Speed && !case.is_stress())
        };
        let failures = runs().filter(|(_, now)| **now == Some(false));
        if let Some(((case, before), _)) = failures.min_by_key(|((case, _), _)| case.layout.size) {
            let mut puzzle =
                trial_puzzle(case.layout.puzzle(), *before == Some(true), case.skill == self.skill);
            puzzle.fuel *= 10;
            self.puzzles.push(puzzle);
        }
        Gain::of(runs().filter_map(|((case, before), now)| {
            Some((case.expected, case.skill == self.skill, (*before)?, *now == Some(true)))
        }))
    }
}

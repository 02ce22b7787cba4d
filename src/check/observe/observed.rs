//! Finds the shapes and grids in a run's values. Where a value can be read in two forms, the puzzle
//! decides, and so do the other values of the same variable.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use super::calls::{Call, calls_of};
use super::form::{self, FORMS, Form};
use super::grids::{GridReading, read_grid};
use super::recording::{Id, Recording};
use super::shapes::PuzzleShapes;
use crate::check::contracts::Held;
use crate::model::grid::{Cell, Side};
use crate::model::puzzle::Puzzle;

/// Shapes are looked for so many levels down in a value, and among so many parts of each.
pub const DEEPEST: usize = 4;
pub const MOST_PARTS: usize = 48;
/// So many of a variable's values are asked what it holds.
const MOST_VOTERS: usize = 40;
/// Longer lists are not tested for being joined, which takes the square of their length.
const LONGEST_TESTED: usize = 64;

/// For each level of a variable, how many values were best read in each form. `None` is a collection.
pub type Habit = [BTreeMap<Option<Form>, usize>; DEEPEST];
pub static NO_HABIT: Habit = [const { BTreeMap::new() }; DEEPEST];

/// A value, read in one form.
#[derive(Debug)]
pub struct Seen {
    pub id: Id,
    pub form: Form,
    pub held: Held,
    /// How well the puzzle bears this reading out.
    merit: u8,
    /// Most values that can be read so are something else, so it counts only where it is the habit.
    is_doubtful: bool,
}

impl Seen {
    pub fn is_grid(&self) -> bool {
        self.form == Form::Grid
    }
}

pub struct Observed {
    pub run: Recording,
    pub puzzle: PuzzleShapes,
    pub calls: Vec<Call>,
    /// By the line of a variable's function, and the variable's name.
    pub habits: BTreeMap<(usize, String), Habit>,
    /// The program writes its cells as (col, row).
    pub is_swapped: bool,
    options: RefCell<BTreeMap<Id, Vec<Rc<Seen>>>>,
}

impl Observed {
    /// `earlier` is a run of the same code on a puzzle that shows its habits better.
    pub fn new(run: Recording, puzzle: Option<&Puzzle>, earlier: Option<&Self>) -> Self {
        let (calls, puzzle) = (calls_of(&run), puzzle.map(PuzzleShapes::new).unwrap_or_default());
        let is_swapped =
            earlier.map_or_else(|| writes_columns_first(&run, &puzzle), |run| run.is_swapped);
        let (habits, options) = Default::default();
        let mut observed = Self { run, puzzle, calls, habits, is_swapped, options };
        observed.habits = observed.count_votes();
        observed.habits.extend(earlier.map(|run| run.habits.clone()).unwrap_or_default());
        observed
    }

    pub fn variable(&self, call: usize, name: &str) -> (usize, String) {
        (self.calls.get(call).map_or(0, |call| call.function.line), name.to_owned())
    }

    pub fn habit(&self, call: usize, name: &str) -> &Habit {
        self.habits.get(&self.variable(call, name)).unwrap_or(&NO_HABIT)
    }

    fn count_votes(&self) -> BTreeMap<(usize, String), Habit> {
        let mut voters = BTreeMap::<_, BTreeSet<Id>>::new();
        for (call, name, id) in self.run.events.iter().flat_map(|step| step.bindings()) {
            if self.run.number(id).is_none() {
                let ids = voters.entry(self.variable(call, name)).or_default();
                ids.extend((ids.len() < MOST_VOTERS).then_some(id));
            }
        }
        let count = |(variable, ids): (_, BTreeSet<Id>)| {
            let mut habit = Habit::default();
            ids.into_iter().for_each(|id| _ = self.vote(id, &mut habit));
            (variable, habit)
        };
        voters.into_iter().map(count).collect()
    }

    /// Tells whether the value holds a shape or a grid.
    fn vote(&self, id: Id, levels: &mut [BTreeMap<Option<Form>, usize>]) -> bool {
        let Some((votes, deeper)) = levels.split_first_mut() else { return false };
        let options: Vec<_> =
            self.options(id).into_iter().filter(|seen| !seen.is_doubtful).collect();
        let form = match &options[..] {
            [best, next, ..] if best.merit == next.merit => return true,
            [best, ..] => Some(best.form),
            [] if self.parts(id).filter(|&part| self.vote(part, deeper)).count() > 0 => None,
            [] => return false,
        };
        *votes.entry(form).or_default() += 1;
        true
    }

    fn parts(&self, id: Id) -> impl Iterator<Item = Id> {
        self.run
            .parts(id)
            .into_iter()
            .filter(|&part| self.run.number(part).is_none())
            .take(MOST_PARTS)
    }

    /// Each way to read a value, the likeliest first.
    pub fn options(&self, id: Id) -> Vec<Rc<Seen>> {
        let weigh = || {
            let mut all: Vec<_> =
                FORMS.into_iter().filter_map(|form| self.weigh(id, form)).collect();
            all.sort_by_key(|seen| std::cmp::Reverse(seen.merit));
            all.into_iter().map(Rc::new).collect()
        };
        self.options.borrow_mut().entry(id).or_insert_with(weigh).clone()
    }

    fn weigh(&self, id: Id, form: Form) -> Option<Seen> {
        let mut held = form::read_as(&self.run, id, form, self.puzzle.width())?;
        if form == Form::Grid {
            let size = held.frame.map(|frame| (frame.row as usize, frame.col as usize))?;
            let mut sizes = self.puzzle.grids.iter().map(|grid| (grid.rows(), grid.cols()));
            sizes.find(|&(rows, cols)| {
                size.1 != 2 && [(rows, cols), (cols, rows)].contains(&size)
            })?;
            let merit = if self.grid(id, None)?.is_untouched() { 12 } else { 7 };
            return Some(Seen { id, form, held, merit, is_doubtful: false });
        }
        if self.is_swapped && form == Form::Cells {
            held = held.transposed();
        }
        let is_sound = held.cells.len() <= LONGEST_TESTED && held.is_sound();
        let is_known = !self.puzzle.alike(&held.cells).is_empty();
        let fit = if is_known && !held.is_padded() {
            4
        } else {
            2 * u8::from(is_known) + 3 * u8::from(!self.puzzle.under(&held).is_empty())
        };
        let is_text = self.run.string(id).is_some();
        let is_usual = matches!(form, Form::Cells | Form::Matrix);
        let is_proven =
            held.cells.len() >= 3 && is_sound && is_known && (is_usual || !held.is_padded());
        let merit = 2 * u8::from(is_usual) + 2 * u8::from(is_sound) + fit;
        Some(Seen { id, form, held, merit, is_doubtful: (is_text || !is_usual) && !is_proven })
    }

    /// The value itself as a shape or a grid. `depth` is its level in its variable.
    pub fn read(&self, id: Id, habit: &Habit, depth: usize) -> Option<Rc<Seen>> {
        let votes = habit.get(depth)?;
        let all: usize = votes.values().sum();
        let is_usual = |form| votes.get(&form).is_some_and(|count| 4 * count > all);
        let options = self.options(id);
        let by_habit = options.iter().find(|seen| is_usual(Some(seen.form)));
        // Short keys, as in ["1", "1"], look like one shape's rows or cells.
        let is_keys = is_usual(None) && self.parts(id).any(|part| self.run.string(part).is_some());
        by_habit.or_else(|| options.iter().find(|seen| !seen.is_doubtful && !is_keys)).cloned()
    }

    /// The value as a shape or a grid, or else those that it holds.
    pub fn contents(&self, id: Id, habit: &Habit) -> Vec<Rc<Seen>> {
        let mut found = Vec::new();
        self.gather(id, habit, 0, &mut found);
        found
    }

    fn gather(&self, id: Id, habit: &Habit, depth: usize, found: &mut Vec<Rc<Seen>>) {
        if depth == DEEPEST || found.len() >= MOST_PARTS || self.run.number(id).is_some() {
            return;
        }
        match self.read(id, habit, depth) {
            Some(seen) => found.push(seen),
            None => self.parts(id).for_each(|part| self.gather(part, habit, depth + 1, found)),
        }
    }

    pub fn grid(&self, id: Id, origin: Option<Side>) -> Option<GridReading> {
        Some(read_grid(&self.puzzle, form::rows(&self.run, id)?, origin))
    }

    /// A pair of numbers that is on the puzzle's grids.
    pub fn cell(&self, id: Id) -> Option<Cell> {
        let pair = form::pair(&self.run, id).filter(|_| self.run.string(id).is_none())?;
        let cell = if self.is_swapped { Cell::new(pair.col, pair.row) } else { pair };
        self.puzzle.grids.iter().find_map(|grid| grid.get(cell)).map(|_| cell)
    }
}

/// The first lists of a run are what its flood collects, and those lie where their shapes do.
fn writes_columns_first(run: &Recording, puzzle: &PuzzleShapes) -> bool {
    let lies = |held: &Held| i32::from(!puzzle.under(held).is_empty());
    let lists = (0..run.values.len()).filter_map(|id| form::read_as(run, id, Form::Cells, 0));
    let votes = lists.map(|held| lies(&held.transposed()) - lies(&held));
    votes.filter(|&vote| vote != 0).take(9).sum::<i32>() > 0
}

//! The choices for a run, and their ids.

use serde::Serialize;

use crate::mistake::{Mistake, Rules};
use crate::model::error::{Error, Problem};
use crate::model::grid::{DOWN, LEFT, RIGHT, UP};
use crate::model::habits::{Habits, Traversal};

/// A method of matching pieces with holes. All give the same answer.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen::prelude::wasm_bindgen(js_name = Strategies))]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Strategy {
    /// Turns each piece's list of cells.
    #[default]
    RotatePiece = 0,
    /// Makes three turned copies of the table, and walks pieces and holes in step.
    RotateTable = 1,
    /// Turns the whole board four times, and finds its holes afresh.
    RotateBoard = 2,
    /// Cuts each shape out as a matrix of 0 and 1, and turns that.
    RotateMatrix = 4,
    /// Gives each shape a key that turning does not change.
    Canonical = 3,
}

impl Strategy {
    /// Every strategy.
    pub const ALL: &[Self] = &[
        Self::RotatePiece,
        Self::RotateTable,
        Self::RotateBoard,
        Self::Canonical,
        Self::RotateMatrix,
    ];

    /// The name in links and in JavaScript, such as `rotate-piece`.
    pub fn id(self) -> &'static str {
        match self {
            Self::RotatePiece => "rotate-piece",
            Self::RotateTable => "rotate-table",
            Self::RotateBoard => "rotate-board",
            Self::Canonical => "canonical",
            Self::RotateMatrix => "rotate-matrix",
        }
    }

    /// The flood that this strategy uses unless told otherwise.
    pub(crate) fn habits(self) -> Habits {
        let (traversal, order) = match self {
            Self::RotateBoard => (Traversal::Dfs, [DOWN, UP, RIGHT, LEFT]),
            _ => (Traversal::Bfs, [UP, RIGHT, DOWN, LEFT]),
        };
        Habits { traversal, order, turns_first: false }
    }
}

impl Mistake {
    /// The strategy that this mistake is made in. It runs with that strategy's own traversal.
    pub fn strategy(self) -> Strategy {
        // A list of directions cannot be turned, so its author turns the board instead.
        if self == Self::DirectionPath { Strategy::RotateBoard } else { Strategy::RotatePiece }
    }
}

/// What to run. Start from `Options::default()`, and set the fields that matter.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// Defaults to the mistake's own, or else to `rotate-piece`.
    pub strategy: Option<Strategy>,
    /// Defaults to the strategy's own.
    pub traversal: Option<Traversal>,
    /// A mistake fixes its own strategy and traversal.
    pub mistake: Option<Mistake>,
}

impl Options {
    /// Sets `strategy`, `traversal` or `mistake` by its id, or fails with `bad-option`.
    #[doc(hidden)]
    pub fn set(&mut self, name: &str, id: &str) -> Result<(), Error> {
        match name {
            "strategy" => self.strategy = Some(by_id(name, id, Strategy::ALL, Strategy::id)?),
            "traversal" => self.traversal = Some(by_id(name, id, Traversal::ALL, Traversal::id)?),
            "mistake" => self.mistake = Some(by_id(name, id, Mistake::ALL, Mistake::id)?),
            _ => return Err(bad_option("an option", name, "strategy, traversal or mistake")),
        }
        Ok(())
    }

    /// Fills in the defaults, and refuses what conflicts with the mistake.
    pub(crate) fn resolve(self) -> Result<(Strategy, Rules), Error> {
        let strategy = self.mistake.map(Mistake::strategy).or(self.strategy).unwrap_or_default();
        let mut habits = strategy.habits();
        if let Some(mistake) = self.mistake {
            let own = |id| format!("{id}, which the mistake {} is made with", mistake.id());
            if let Some(other) = self.strategy.filter(|&other| other != strategy) {
                return Err(bad_option("strategy", other.id(), &own(strategy.id())));
            }
            if let Some(other) = self.traversal.filter(|&other| other != habits.traversal) {
                return Err(bad_option("traversal", other.id(), &own(habits.traversal.id())));
            }
        }
        habits.traversal = self.traversal.unwrap_or(habits.traversal);
        Ok((strategy, Rules { mistake: self.mistake, habits }))
    }
}

fn by_id<T: Copy>(
    name: &str,
    id: &str,
    all: &[T],
    id_of: fn(T) -> &'static str,
) -> Result<T, Error> {
    all.iter().copied().find(|&choice| id_of(choice) == id).ok_or_else(|| {
        let ids: Vec<_> = all.iter().copied().map(id_of).collect();
        bad_option(name, id, &format!("one of {}", ids.join(", ")))
    })
}

fn bad_option(name: &str, value: &str, allowed: &str) -> Error {
    let value = value.chars().take(40).collect();
    Problem::BadOption { name: name.to_owned(), value, allowed: allowed.to_owned() }.into()
}

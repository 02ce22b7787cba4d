//! Reading a learner's values, and finding the faulty line. `www/checker/diagnose` drives both.

use serde_wasm_bindgen::from_value;
use wasm_bindgen::prelude::*;

use super::{read_puzzle, to_js};
use crate::check::diagnose;
use crate::check::diagnose::read::reader::{self, Habit};
use crate::check::diagnose::read::{printed, relation};

#[wasm_bindgen]
pub struct Reader(reader::Reader);

#[wasm_bindgen]
impl Reader {
    /// Without two grids, shapes are still read, but not named.
    #[wasm_bindgen(constructor)]
    pub fn new(recording: JsValue, game_board: &JsValue, table: &JsValue) -> Result<Self, JsValue> {
        let puzzle = read_puzzle(game_board, table).ok();
        Ok(Self(reader::Reader::new(from_value(recording)?, puzzle.as_ref())))
    }

    /// `call` and `name` say which variable holds the value. A call's result has the empty name.
    #[wasm_bindgen(unchecked_return_type = "Reading")]
    pub fn read(
        &self,
        id: usize,
        call: Option<usize>,
        name: Option<String>,
    ) -> Result<JsValue, JsValue> {
        let habit = call.zip(name).map(|(call, name)| self.0.habit(call, &name));
        to_js(&self.0.read(id, habit.unwrap_or_default()))
    }

    /// `null` unless both values are shapes.
    #[wasm_bindgen(unchecked_return_type = "Relation | null")]
    pub fn relate(&self, left: usize, right: usize) -> Result<JsValue, JsValue> {
        let shapes =
            self.0.shape(left, Habit::default()).zip(self.0.shape(right, Habit::default()));
        to_js(&shapes.map(|(left, right)| relation::relate(&left.cells, &right.cells)))
    }
}

#[wasm_bindgen(js_name = readPrinted, unchecked_return_type = "Printed[]")]
pub fn read_printed(text: &str, game_board: &JsValue, table: &JsValue) -> Result<JsValue, JsValue> {
    to_js(&printed::read_printed(text, read_puzzle(game_board, table).ok().as_ref()))
}

/// Ask for an errand, run it, and hand back its result, until there is none or time is up.
#[wasm_bindgen]
pub struct Diagnosis(diagnose::Diagnosis);

#[wasm_bindgen]
impl Diagnosis {
    #[wasm_bindgen(constructor)]
    pub fn new(
        source: String,
        recording: JsValue,
        game_board: &JsValue,
        table: &JsValue,
    ) -> Result<Self, JsValue> {
        Ok(Self(diagnose::Diagnosis::new(
            source,
            read_puzzle(game_board, table)?,
            from_value(recording)?,
        )))
    }

    #[wasm_bindgen(unchecked_return_type = "Errand | null")]
    pub fn ask(&self) -> Result<JsValue, JsValue> {
        to_js(&self.0.search.ask())
    }

    pub fn parsed(&mut self, nodes: JsValue) -> Result<(), JsValue> {
        self.0.search.parsed(&from_value::<Vec<_>>(nodes)?);
        Ok(())
    }

    pub fn tried(&mut self, survivors: JsValue) -> Result<(), JsValue> {
        self.0.search.tried(&from_value::<Vec<_>>(survivors)?);
        Ok(())
    }

    /// The code with the edits that were found, to be recorded on the failing puzzle.
    #[wasm_bindgen(js_name = mendedSource)]
    pub fn mended_source(&self) -> Option<String> {
        self.0.search.mending().map(|mending| mending.source)
    }

    /// A puzzle on which to record the code as it is.
    #[wasm_bindgen(js_name = passingPuzzle, unchecked_return_type = "Puzzle | null")]
    pub fn passing_puzzle(&self) -> Result<JsValue, JsValue> {
        to_js(&self.0.passing_puzzle())
    }

    #[wasm_bindgen(unchecked_return_type = "Fault | null")]
    pub fn fault(&self, mended: JsValue, passing: JsValue) -> Result<JsValue, JsValue> {
        to_js(&self.0.fault(from_value(mended)?, from_value(passing)?))
    }
}

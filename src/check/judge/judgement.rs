//! What a paste from the judge says about a solution.

use serde::Serialize;

use crate::check::hunt::Counterexample;
use crate::check::hunt::facts::{Fact, facts};
use crate::check::hunt::layout::Layout;
use crate::mistake::Mistake;

#[derive(Debug, Default, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Judgement {
    pub from_kit: bool,
    pub is_shrinking: bool,
    /// How many puzzles have a result.
    pub tried: usize,
    /// The smallest first.
    pub failures: Vec<JudgedFailure>,
    pub suspects: Vec<Mistake>,
    pub remarks: Vec<JudgeRemark>,
    /// False when a pass says little, since much was not tried.
    pub is_whole: bool,
    /// Whether another kit is likely to find a smaller failure.
    pub can_shrink: bool,
}

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct JudgedFailure {
    /// The judge's number for the test. A kit's puzzles have none.
    pub test: Option<usize>,
    pub puzzle: Counterexample,
    pub ending: JudgedEnding,
    pub facts: Vec<Fact>,
    pub printed: String,
}

impl JudgedFailure {
    pub fn new(
        test: Option<usize>,
        layout: &Layout,
        ending: JudgedEnding,
        printed: String,
    ) -> Self {
        let got = if let JudgedEnding::Wrong { got } = ending { Some(got) } else { None };
        Self {
            test,
            puzzle: Counterexample::new(layout),
            ending,
            facts: facts(layout, got),
            printed,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(tag = "verdict", rename_all = "kebab-case")]
pub enum JudgedEnding {
    Wrong { got: i32 },
    Crashed { message: String, line: Option<usize> },
    Timeout { seconds: u32, line: Option<usize> },
}

#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum JudgeRemark {
    /// The kit's time ran out before so many puzzles.
    Unreached {
        count: usize,
    },
    /// A large puzzle passed the kit's limit, which is shorter than the judge's.
    Slow {
        size: i16,
        seconds: u32,
    },
    PrintsCut,
    /// A shrinking kit holds only versions of one puzzle.
    OnlyShrunk,
    /// These of our cases, counted from 1, are not among the tests.
    Missing {
        cases: Vec<usize>,
    },
    NoResult {
        tests: Vec<usize>,
    },
    Outside {
        tests: Vec<usize>,
    },
    Mistyped {
        test: usize,
        typed: i32,
        right: i32,
    },
    Cut {
        most: usize,
    },
}

/// Why a paste gives no judgement.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum Unread {
    /// The platform gave the kit no fresh state.
    Refused,
    DamagedLine,
    OtherRelease,
    Kit,
    Code,
    CompileError {
        message: String,
        line: Option<usize>,
    },
    /// The list that submitting shows, which has no puzzles in it.
    Submission {
        passed: usize,
        failed: usize,
        crashed: usize,
        slow: usize,
    },
    /// A crash or a time-out, without the input that it happened on.
    NoInput {
        ending: JudgedEnding,
    },
    TooLarge,
    Unknown,
}

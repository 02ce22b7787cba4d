//! What a hunt has found, at its end or whenever it is stopped.

use serde::Serialize;

use super::cases::Stage;
use super::facts::{Fact, facts};
use super::scene::Scene;
use super::traits::{self, Trait};
use super::{Hunt, Outcome, Phase, explain};
use crate::model::grid::Grid;

#[derive(Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Counterexample {
    pub game_board: Grid,
    pub table: Grid,
    pub expected: i32,
}

impl Counterexample {
    pub(super) fn new(scene: &Scene) -> Self {
        let puzzle = scene.puzzle();
        Self { game_board: puzzle.game_board, table: puzzle.table, expected: scene.answer() }
    }
}

#[derive(Debug, PartialEq, Serialize)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum Remark {
    Slow { size: i16, shapes: usize },
    Unreached { stages: Vec<Stage>, cases: usize },
    NotSmallest,
    Flaky,
}

#[derive(Debug, Default, PartialEq, Serialize)]
pub struct Findings {
    pub cases: usize,
    pub remarks: Vec<Remark>,
    pub counterexample: Option<Counterexample>,
    /// Which call of `record` told of the counterexample, counted from 0.
    pub run: usize,
    pub suspects: Vec<&'static str>,
    pub facts: Vec<Fact>,
    pub traits: Vec<Trait>,
}

impl Hunt {
    pub fn findings(&self) -> Findings {
        let Some(mut run) = self.culprit else {
            return Findings { cases: self.cases, remarks: self.gaps(), ..Findings::default() };
        };
        // Until it is confirmed, a smaller puzzle has only failed to finish in a shorter time.
        let unconfirmed = matches!(self.phase, Phase::Shrink(_) | Phase::Confirm(_));
        if unconfirmed && self.began_with_timeout() {
            run = self.first_failure;
        }
        let (evidence, failure) = (&self.evidence, &self.evidence.runs[run]);
        let got = if let Outcome::Answer(got) = failure.outcome { Some(got) } else { None };
        let mut findings = Findings {
            cases: self.cases,
            counterexample: Some(Counterexample::new(&failure.scene)),
            run,
            facts: facts(&failure.scene, got),
            ..Findings::default()
        };
        if !self.fully_shrunk || Some(run) != self.culprit {
            findings.remarks.push(Remark::NotSmallest);
        }
        if self.flaky {
            findings.remarks.push(Remark::Flaky);
        } else if !unconfirmed {
            findings.suspects = explain::suspects(evidence);
            if findings.suspects.is_empty() {
                findings.traits = traits::common(&evidence.scenes(true), &evidence.scenes(false));
            }
        }
        findings
    }

    /// Where a hunt that found nothing falls short of a whole one.
    fn gaps(&self) -> Vec<Remark> {
        let mut remarks = Vec::new();
        if let Some(scene) = self.slow.map(|run| &self.evidence.runs[run].scene) {
            let [holes, pieces] = scene.all_shapes();
            remarks.push(Remark::Slow { size: scene.size, shapes: holes.len().max(pieces.len()) });
        }
        let mut stages: Vec<Stage> = self.plan[self.cases..].iter().map(|case| case.0).collect();
        let cases = stages.len();
        stages.dedup();
        if cases > 0 {
            remarks.push(Remark::Unreached { stages, cases });
        }
        remarks
    }
}

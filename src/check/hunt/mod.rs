//! The hunt for the smallest puzzle that breaks a learner's solution.
//!
//! ```text
//! search ─fails→ shrink → confirm → explain → findings
//! ```
//!
//! Results arrive asynchronously, so the hunt is a state machine: ask for the next puzzle, run it,
//! and record the outcome. It has no clock. Its driver says when a phase is out of time.

mod cases;
mod dealer;
mod edits;
mod evidence;
mod explain;
mod facts;
mod findings;
mod judge;
mod model;
mod packing;
mod scene;
mod shrink;
#[cfg(test)]
mod tests;
mod traits;

use serde::Serialize;

use crate::model::puzzle::Puzzle;
use cases::Stage;
use dealer::Dealer;
use evidence::{Evidence, Run};
use explain::Explainer;
pub use findings::Counterexample;
pub use judge::{diagnose_answers, judge_cases};
use scene::Scene;
use shrink::Shrinker;

/// How many times a failure gets the chance to happen again.
const CONFIRMATIONS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Answer(i32),
    Crashed,
    Timeout,
}

/// A puzzle to run, and how far the hunt has come.
#[derive(Debug, Serialize)]
pub struct Request {
    pub puzzle: Puzzle,
    pub phase: &'static str,
    pub stage: Stage,
    pub cases: usize,
    pub total: usize,
    /// The side of the smallest failing puzzle so far.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub size: Option<i16>,
}

enum Phase {
    Search,
    Shrink(Shrinker),
    /// The runs to repeat, last first, until one fails again.
    Confirm(Vec<usize>),
    Explain(Explainer),
    Done,
}

pub struct Hunt {
    dealer: Dealer,
    plan: Vec<(Stage, Scene)>,
    /// How many of the plan's puzzles were tried.
    cases: usize,
    phase: Phase,
    asked: Option<Scene>,
    evidence: Evidence,
    /// The run that first failed, and the one to report: indexes into the evidence.
    first_failure: usize,
    culprit: Option<usize>,
    /// The stress puzzle that ran out of time.
    slow: Option<usize>,
    flaky: bool,
    fully_shrunk: bool,
}

impl Hunt {
    /// `first` is tried before all others, unless it is outside the judge's limits.
    pub fn new(seed: u32, first: Option<&Puzzle>) -> Self {
        let mut dealer = Dealer::new(seed);
        let mut plan = cases::plan(&mut dealer);
        plan.splice(..0, first.and_then(Scene::of).map(|scene| (Stage::First, scene)));
        Self {
            dealer,
            plan,
            cases: 0,
            phase: Phase::Search,
            asked: None,
            evidence: Evidence::default(),
            first_failure: 0,
            culprit: None,
            slow: None,
            flaky: false,
            fully_shrunk: false,
        }
    }

    /// The next puzzle to run, or `None` when the hunt is over.
    pub fn ask(&mut self) -> Option<Request> {
        let (scene, phase) = loop {
            let (dealer, evidence) = (&mut self.dealer, &mut self.evidence);
            let (scene, phase) = match &mut self.phase {
                Phase::Search => {
                    (self.plan.get(self.cases).map(|case| case.1.clone()), "searching")
                }
                Phase::Shrink(shrinker) => {
                    let scene = shrinker.next(dealer, evidence);
                    self.fully_shrunk = scene.is_none();
                    (scene, "shrinking")
                }
                Phase::Confirm(runs) => {
                    (runs.last().map(|&run| evidence.runs[run].scene.clone()), "confirming")
                }
                Phase::Explain(explainer) => (explainer.next(dealer, evidence), "explaining"),
                Phase::Done => return None,
            };
            match scene {
                Some(scene) => break (scene, phase),
                None => self.end_phase(),
            }
        };
        let size = self.culprit.map(|run| self.evidence.runs[run].scene.size);
        let stage = self.plan[self.cases - usize::from(size.is_some())].0;
        let (puzzle, cases, total) = (scene.puzzle(), self.cases, self.plan.len());
        self.asked = Some(scene);
        Some(Request { puzzle, phase, stage, cases, total, size })
    }

    /// Takes the outcome of the puzzle last asked for, and says whether it was a failure.
    pub fn record(&mut self, outcome: Outcome) -> bool {
        let Some(scene) = self.asked.take() else { return false };
        let failed = match (outcome, self.culprit) {
            (Outcome::Answer(got), _) => got != scene.answer(),
            (Outcome::Crashed, _) => true,
            // Right code can be slow on a stress puzzle.
            (Outcome::Timeout, None) => self.plan[self.cases].0 != Stage::Stress,
            // After a failure the runs get less time, so running out counts only if it did before.
            (Outcome::Timeout, Some(_)) => self.began_with_timeout(),
        };
        let run = self.evidence.runs.len();
        self.evidence.add(Run { scene: scene.clone(), outcome, failed });
        match &mut self.phase {
            Phase::Search => self.searched(run, scene),
            Phase::Shrink(shrinker) if failed => {
                shrinker.accept(scene.clone(), &mut self.dealer);
                if shrinker.smallest == scene {
                    self.culprit = Some(run);
                }
            }
            Phase::Confirm(runs) => {
                if let Some(earlier) = runs.pop() {
                    self.confirmed(earlier, run);
                }
            }
            _ => {}
        }
        failed
    }

    /// Goes on to the next phase. The driver calls this too, when a phase is out of time.
    pub fn end_phase(&mut self) {
        self.phase = match (&self.phase, self.culprit) {
            (Phase::Shrink(_), Some(smallest)) => {
                let tries = if self.began_with_timeout() { 1 } else { CONFIRMATIONS };
                Phase::Confirm([vec![self.first_failure], vec![smallest; tries]].concat())
            }
            (Phase::Confirm(left), _) if self.began_with_timeout() => {
                // A time-out that does not happen again was the machine's doing. One that there
                // was no time to repeat stands, on the puzzle that had the full time limit.
                let was_chance = left.is_empty();
                self.culprit = (!was_chance).then_some(self.first_failure);
                self.fully_shrunk = false;
                if was_chance {
                    self.evidence.forgive_timeouts();
                    Phase::Search
                } else {
                    Phase::Done
                }
            }
            _ => Phase::Done,
        };
    }

    fn began_with_timeout(&self) -> bool {
        self.evidence.runs[self.first_failure].outcome == Outcome::Timeout
    }

    fn searched(&mut self, run: usize, scene: Scene) {
        self.cases += 1;
        let Run { outcome, failed, .. } = self.evidence.runs[run];
        if failed {
            (self.first_failure, self.culprit) = (run, Some(run));
            let rest = self.plan[self.cases..].iter().rev().map(|case| case.1.clone());
            self.phase = Phase::Shrink(Shrinker::new(scene, rest.collect()));
        } else if outcome == Outcome::Timeout {
            // The remaining stress puzzles are heavier still.
            self.slow = Some(run);
            self.phase = Phase::Done;
        }
    }

    fn confirmed(&mut self, earlier: usize, run: usize) {
        let (before, now) = (&self.evidence.runs[earlier], &self.evidence.runs[run]);
        self.flaky |= before.outcome != now.outcome && before.outcome != Outcome::Timeout;
        if now.failed {
            self.fully_shrunk &= Some(earlier) == self.culprit;
            self.culprit = Some(run);
            // More runs of code that never ends would only take more time.
            let never_ends = self.evidence.runs.iter().all(|run| run.outcome == Outcome::Timeout);
            let explainer = Explainer::new(&now.scene, &mut self.dealer);
            self.phase = if never_ends { Phase::Done } else { Phase::Explain(explainer) };
            self.evidence.start_models();
        }
    }
}

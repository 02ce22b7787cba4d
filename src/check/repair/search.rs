//! Looks for the one edit that mends the code.
//!
//! ```text
//! run the code as it is → screen edits on a few puzzles ─one passes them all→ hunt with it ─passes→ done
//!                              ↑          └─none left→ hunt with the best          │ fails
//!                              └───────────────────────────────────────────────────┘
//! ```
//!
//! It is budgeted in work that the trials count, so a busy machine finds the same edit, only later.

use serde::Serialize;

use super::edit::Patch;
use super::finding::{Blame, Fix, Ground, ruled_at};
use super::queue::{Candidate, Queue};
use super::stage::Stage;
use super::suite::{Gain, Marks, Suite, TrialPuzzle, Tried};
use super::table::{How, Remedy, Slip};
use crate::check::hunt::rows::Skill;

/// In lines of Python that are run. A usual program tries the whole table on a quarter of it.
const BUDGET: usize = 16_000_000;
/// For code that hangs, whose learner has already waited out a time limit.
const HURRIED_BUDGET: usize = 3_000_000;
/// One trial's share. Small trials let a short time limit tell a stuck one from one that is at work.
const TRIAL_BUDGET: usize = 1_000_000;
/// What is charged for a trial that its time limit had to end, as when one line fills the memory.
const STUCK: usize = BUDGET / 2;
const MOST_HUNTS: usize = 3;
/// A right edit may break a few puzzles, which passed only because two faults cancelled out.
const TOLERANCE: usize = 2;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum RepairRequest {
    Try {
        trial: Trial,
    },
    /// Run the whole hunt, and the puzzle on screen, on the code with this patch.
    Hunt {
        patch: Patch,
    },
}

/// Run each patch on the puzzles in order. Give it up if it fails the first, runs out of fuel, or
/// fails more than `tolerance` needed ones. Stop after one that passes them all, or once `budget` is spent.
/// With no patches, run the source as it is on every puzzle.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Trial {
    pub source: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub patches: Option<Vec<Patch>>,
    pub puzzles: Vec<TrialPuzzle>,
    pub tolerance: usize,
    pub budget: usize,
}

enum Step {
    Calibrate,
    Deal,
    Screen(Vec<Candidate>),
    Hunt(Candidate),
    Done,
}

pub struct Search {
    suite: Suite,
    queue: Queue,
    step: Step,
    budget: usize,
    hunts: usize,
    /// The best of the edits that mend only some of the suite. It is hunted with last.
    partial: Option<(Candidate, Gain)>,
    /// The best edit that a hunt has borne out, and whether it passed all of it.
    proven: Option<(Candidate, Gain, bool)>,
}

impl Search {
    pub fn new(suite: Suite, queue: Queue) -> Self {
        Self {
            budget: if suite.hangs { HURRIED_BUDGET } else { BUDGET },
            suite,
            queue,
            step: Step::Calibrate,
            hunts: 0,
            partial: None,
            proven: None,
        }
    }

    pub fn ask(&mut self) -> Option<RepairRequest> {
        let is_spent = self.budget == 0 || self.queue.is_empty() || self.hunts + 1 >= MOST_HUNTS;
        if matches!(self.step, Step::Deal) && is_spent {
            let best = self.partial.take().filter(|_| self.proven.is_none());
            self.step = best.map_or(Step::Done, |(candidate, _)| Step::Hunt(candidate));
        }
        let (patches, budget) = match &self.step {
            Step::Done | Step::Screen(_) => return None,
            Step::Hunt(candidate) => {
                return Some(RepairRequest::Hunt { patch: self.patch(candidate)? });
            }
            Step::Calibrate => (None, TRIAL_BUDGET * 3 / 2),
            Step::Deal => {
                let (candidates, patches) = self.queue.deal().into_iter().unzip();
                self.step = Step::Screen(candidates);
                (Some(patches), self.budget.min(TRIAL_BUDGET))
            }
        };
        let (source, puzzles) = (self.queue.source(), self.suite.puzzles.clone());
        Some(RepairRequest::Try {
            trial: Trial { source, patches, puzzles, tolerance: TOLERANCE, budget },
        })
    }

    /// Takes the results of a trial, in order. If it `was_stopped`, the next patch is to blame.
    pub fn tried(&mut self, results: &[Tried], was_stopped: bool) {
        let work = results.iter().flat_map(|tried| tried.work.iter().chain([&tried.setup]));
        let work =
            work.fold(usize::from(was_stopped) * STUCK, |sum, work| sum.saturating_add(*work));
        self.budget = self.budget.saturating_sub(work);
        match std::mem::replace(&mut self.step, Step::Deal) {
            Step::Screen(candidates) => {
                let mut candidates = candidates.into_iter();
                for (tried, candidate) in results.iter().zip(candidates.by_ref()) {
                    self.screened(candidate, &tried.passed);
                }
                self.queue.put_back(candidates.skip(usize::from(was_stopped)));
            }
            _ if results.first().is_some_and(|own| self.suite.calibrate(own)) => {}
            _ => self.step = Step::Done,
        }
    }

    fn screened(&mut self, candidate: Candidate, passed: &[bool]) {
        if passed.len() < self.suite.puzzles.len() || passed.first() != Some(&true) {
            return;
        }
        let (gain, passes_all) = (self.suite.screened(passed), !passed.contains(&false));
        let worth = |gain: Gain| gain.mended.saturating_sub(3 * gain.broken);
        let is_best = self.partial.as_ref().is_none_or(|(_, best)| worth(gain) > worth(*best));
        let is_wanted = passes_all || (is_best && self.is_telling(&candidate, gain));
        if !is_wanted || candidate.edit.strands_a_name(&self.queue.code) {
            return;
        }
        if passes_all {
            self.step = Step::Hunt(candidate);
        } else {
            self.partial = Some((candidate, gain));
        }
    }

    /// Whether an edit that leaves another fault still shows where the first failed row goes wrong.
    fn is_telling(&self, candidate: &Candidate, gain: Gain) -> bool {
        let function = ruled_at(&self.queue.functions, candidate.edit.line);
        // With no breach to bear it out, an added line, another variable or a second change is too free a hand.
        let is_slight = candidate.edit.splices.len() == 1
            && !matches!(candidate.slip, Slip(Remedy::Variable, ..) | Slip(.., How::Add(..)));
        // Code that is only shaken gets some crowded puzzles right by luck.
        self.suite.skill < Skill::Crowded
            && gain.left == 0
            && gain.refuses
            && gain.broken * 10 <= gain.mended
            && function.map_or(is_slight, |(_, function)| !function.right)
    }

    /// Takes the marks of the hunt with a patch, whether it all passed, and whether the puzzle on screen did.
    pub fn hunted(&mut self, marks: &Marks, passed_all: bool, mends_shown: bool) {
        let Step::Hunt(candidate) = std::mem::replace(&mut self.step, Step::Deal) else { return };
        let (gain, is_whole) = (self.suite.hunted(marks), passed_all && mends_shown);
        self.hunts += 1;
        if is_whole {
            self.step = Step::Done;
        }
        if is_whole || (mends_shown && self.proven.is_none() && self.is_telling(&candidate, gain)) {
            self.proven = Some((candidate, gain, is_whole));
        }
    }

    fn patch(&self, candidate: &Candidate) -> Option<Patch> {
        candidate.edit.patch(&self.queue.code.tree, &[])
    }

    /// The line of the edit that was borne out.
    fn blame_edit(&self) -> Option<Blame> {
        let (candidate, gain, whole) = self.proven.as_ref()?;
        let (line, &Slip(remedy, stage, _)) = (candidate.edit.line, candidate.slip);
        let (functions, patch) = (&self.queue.functions, self.patch(candidate)?);
        let (place, holder) = ruled_at(functions, line).unzip();
        let is_doubted = |&at: &usize| match &functions[at] {
            // Its own work has to be mended, so its recorded calls were right by luck.
            ruled if ruled.right => place == Some(at) && !remedy.is_free_in(ruled.does),
            // The code passes with it as it is, so it was misled, or its breach does no harm.
            ruled => *whole && (patch.to < ruled.line || ruled.last_line < patch.from),
        };
        let doubted: Vec<usize> = (0..functions.len()).filter(is_doubted).collect();
        let function = place.filter(|at| !doubted.contains(at));
        let own_job = holder.map(|ruled| ruled.does.into());
        let stage = if function.is_some() { own_job } else { stage.or(own_job) };
        let stage = stage.unwrap_or(self.suite.skill.into());
        let fix = (*whole || gain.broken == 0).then_some(Fix { patch, remedy, whole: *whole });
        Some(Blame { ground: Ground::Edit, line, stage, function, doubted, fix })
    }

    /// The line of an edit. Failing that, the line that lets a stranger into a box, a function that
    /// broke its contract, or the line that compares shapes in code that turns none.
    pub fn blame(
        &self,
        unturned_line: Option<usize>,
        stranger_line: Option<usize>,
    ) -> Option<Blame> {
        let row = Stage::from(self.suite.skill);
        let blame = |ground, line, stage, function| {
            Some(Blame { ground, line, stage, function, doubted: Vec::new(), fix: None })
        };
        let breached = self.queue.functions.iter().enumerate().filter(|(_, each)| !each.right);
        let first = breached.min_by_key(|(_, each)| (Stage::from(each.does) != row, each.does));
        self.blame_edit()
            .or_else(|| blame(Ground::Stranger, stranger_line?, Stage::Find, None))
            .or_else(|| {
                first.and_then(|(at, each)| {
                    blame(Ground::Breach, each.line, each.does.into(), Some(at))
                })
            })
            .or_else(|| {
                let line = unturned_line.filter(|_| self.suite.skill == Skill::Turned)?;
                blame(Ground::Unturned, line, row, None)
            })
    }
}

//! Recognises a learner's functions by what they do, and holds their calls against the contracts.
//!
//! The job is read from a run on the [`probe`] puzzle, whose shapes show every turn and mirror. A run
//! on the puzzle that the code fails adds calls. A function is called wrong only for a call in a run
//! that went wrong, and with a sound shape going in. When in doubt, it is left out.

mod compare;
mod find;
mod missing;
mod reshape;
mod visit;

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use super::calls::{Function, lineage};
use super::recording::{Action, Recording};
use super::shapes::drawn;
use crate::check::contracts::{BreachKind, CallExample, Job, Ruling};
use crate::model::puzzle::Puzzle;
use visit::{Run, Visit};

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct LearnersFunction {
    pub name: String,
    pub line: usize,
    pub last_line: usize,
    pub does: Job,
    pub right: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub breach: Option<BreachKind>,
    /// The call that breaks the contract, or one that shows the job.
    pub example: CallExample,
}

#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Observation {
    /// In the order of their jobs.
    pub functions: Vec<LearnersFunction>,
    /// The first step that the code was seen not to take.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub missing: Option<Job>,
    /// The line of the loop that does not end.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub endless_line: Option<usize>,
}

/// Five holes and five cells to each shape, so that no part of one looks like another.
///
/// P fits as it lies, F after one turn and N after three. Y is its hole's mirror image, and U has
/// the size and the box of P. Shapes lie on every border, and two touch at a corner.
pub fn probe() -> Puzzle {
    drawn(
        "#.#..#.. ###.#### ........ ##..#... ##.###.. #....#.. ......## ....###.",
        "..#...#. ####..#. ......## .##....# ##...... .#..##.. ....##.. ....#...",
    )
}

/// What was found of one function.
struct Verdict {
    does: Job,
    breach: Option<BreachKind>,
    example: CallExample,
}

impl Verdict {
    /// `visits` has the visit of each call that was ruled on. `is_sure` may still excuse a breach.
    fn of(
        does: Job,
        ruling: Ruling,
        visits: &[&Visit],
        example: CallExample,
        is_sure: impl Fn(BreachKind, &Visit) -> bool,
    ) -> Option<Self> {
        let Err(breach) = ruling else { return Some(Self { does, breach: None, example }) };
        let visit = visits.get(breach.call)?;
        let verdict = Self { does, breach: Some(breach.kind), example: breach.example };
        (visit.run.went_wrong() && is_sure(breach.kind, visit)).then_some(verdict)
    }
}

/// `failing` is a puzzle that the code fails, with the record of that run.
pub fn observe(on_probe: Recording, failing: Option<(Recording, &Puzzle)>) -> Observation {
    let probe = Run::new(on_probe, &probe(), None);
    let failing = failing.map(|(recording, puzzle)| Run::new(recording, puzzle, Some(&probe)));
    // A breach in a run that went right proves nothing, so the calls of such a run are ruled on last.
    let mut runs: Vec<&Run> = [&probe].into_iter().chain(&failing).collect();
    runs.sort_by_key(|run| !run.went_wrong());

    let mut visits = BTreeMap::<&Function, Vec<Visit>>::new();
    for visit in runs.iter().flat_map(|run| run.visits()) {
        visits.entry(visit.function()).or_default().push(visit);
    }
    let verdicts: BTreeMap<&Function, Verdict> = visits
        .iter()
        .filter_map(|(&function, visits)| Some((function, recognise(visits)?)))
        .collect();
    let (stopped, misled) = (stopped_in(&runs), callers_of_wrong(&runs, &verdicts));
    let mut functions = Vec::new();
    for (function, Verdict { does, breach, example }) in verdicts {
        let Function { name, line, last_line } = function.clone();
        let right = breach.is_none();
        if !if right { &stopped } else { &misled }.contains(function) {
            functions.push(LearnersFunction {
                name,
                line,
                last_line,
                does,
                right,
                breach,
                example,
            });
        }
    }
    functions.sort_by_key(|function| function.does);
    let missing = missing::step(&probe, &functions);
    let endless_line = failing.as_ref().and_then(|run| endless_line(&run.observed.run));
    Observation { functions, missing, endless_line }
}

fn recognise(visits: &[Visit]) -> Option<Verdict> {
    let mut visits = visits.iter().collect::<Vec<_>>();
    visits.retain(|visit| visit.is_finished());
    match visits.iter().filter(|visit| visit.run.is_probe).map(|visit| visit.given.len()).max()? {
        // Floods come first: one that wipes its grid makes another picture of it, but is no turn.
        0 | 1 => find::recognise(&visits, || reshape::recognise(&visits)),
        _ => compare::recognise(&visits).or_else(|| find::recognise(&visits, || None)),
    }
}

/// The functions that were running when a run crashed or hung. Their other calls don't make them right.
fn stopped_in<'a>(runs: &[&'a Run]) -> BTreeSet<&'a Function> {
    let mut functions = BTreeSet::new();
    for observed in runs.iter().map(|run| &run.observed) {
        let is_stopped = ["crashed", "timeout"].contains(&observed.run.outcome.kind.as_str());
        let last = observed.run.events.last().filter(|_| is_stopped);
        let running = last.into_iter().flat_map(|step| {
            // After a return, it is the caller that runs.
            lineage(&observed.calls, step.call).filter(|&call| observed.calls[call].end.is_none())
        });
        functions.extend(running.map(|call| &observed.calls[call].function));
    }
    functions
}

/// A function that calls a wrong one may be wrong only for that.
fn callers_of_wrong<'a>(
    runs: &[&'a Run],
    verdicts: &BTreeMap<&Function, Verdict>,
) -> BTreeSet<&'a Function> {
    let mut callers = BTreeSet::new();
    for calls in runs.iter().map(|run| &run.observed.calls) {
        for (number, call) in calls.iter().enumerate().filter(|(_, call)| !call.is_recursion) {
            if verdicts.get(&call.function).is_some_and(|verdict| verdict.breach.is_some()) {
                callers.extend(lineage(calls, number).skip(1).map(|at| &calls[at].function));
            }
        }
    }
    callers
}

/// Time runs out anywhere inside an endless loop, and mostly in a shorter one within it. The endless
/// one is still going round at the end of the record, and has gone round most.
fn endless_line(run: &Recording) -> Option<usize> {
    const MANY_ROUNDS: usize = 30;
    let tail = &run.events[run.events.len() * 9 / 10..];
    let mut rounds = BTreeMap::new();
    for step in tail.iter().filter(|_| run.outcome.kind == "timeout") {
        if let Action::Loop { round } = step.action {
            rounds.insert(step.line, round);
        }
    }
    let (line, most) = rounds.into_iter().max_by_key(|&(_, round)| round)?;
    (most >= MANY_ROUNDS).then_some(line)
}

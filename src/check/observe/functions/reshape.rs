//! Recognises align and turn: functions that take one shape, or a grid, and give it back changed.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::Verdict;
use super::visit::Visit;
use crate::check::contracts::BreachKind::{self, HalfTurned, Mirrored, Misshapen, TurnMissed};
use crate::check::contracts::{CallExample, Change, Held, Job, align, distinct, turn};
use crate::check::observe::form::Form;
use crate::check::observe::observed::Seen;
use crate::check::observe::recording::Action;

/// A call that was given one sound shape, or one grid.
struct Reshaping<'a> {
    visit: &'a Visit<'a>,
    given: &'a Seen,
    got: Vec<&'a Seen>,
    /// What became of the argument.
    left: Option<&'a Seen>,
}

impl<'a> Reshaping<'a> {
    fn of(visit: &'a Visit<'a>) -> Option<Self> {
        let given = match (&visit.given[..], &visit.grids[..]) {
            ([shape], _) if shape.held.is_sound() => shape,
            ([], [grid]) => grid,
            _ => return None,
        };
        let same_sort = |values: &'a [Rc<Seen>]| -> Vec<&'a Seen> {
            values
                .iter()
                .map(|seen| &**seen)
                .filter(|seen| seen.is_grid() == given.is_grid())
                .collect()
        };
        let changed = |is_given: bool| {
            let is_it =
                |before: &[Rc<Seen>]| before.iter().any(|seen| seen.id == given.id) == is_given;
            let changes = visit.changed.iter().filter(move |(before, _)| is_it(before));
            changes
                .map(|(_, after)| same_sort(after))
                .find(|after| after.len() == 1)
                .map(|after| after[0])
        };
        let (returned, left) = (same_sort(&visit.returned), changed(true));
        let got = if returned.is_empty() {
            changed(false).or(left).into_iter().collect()
        } else {
            returned
        };
        Some(Self { visit, given, got, left })
    }

    /// The shape seems changed, but would not in another reading: `[[1, 1]]` is a cell, or a matrix of two.
    fn may_be_misread(&self) -> bool {
        let readings = |seen: &Seen| self.visit.run.observed.options(seen.id);
        let is_pose = |given: &Seen, got: &Seen| !given.held.poses_to(&got.held).is_empty();
        let is_usual = |seen: &Rc<Seen>| matches!(seen.form, Form::Cells | Form::Matrix);
        self.got.iter().filter(|got| !is_pose(self.given, got)).any(|got| {
            let mut givens = readings(self.given).into_iter().filter(is_usual);
            givens.any(|given| {
                readings(got).into_iter().filter(is_usual).any(|got| is_pose(&given, &got))
            })
        })
    }

    fn change(&self) -> Change {
        Change { given: self.given.held.clone(), got: self.got[0].held.clone() }
    }
}

pub fn recognise(visits: &[&Visit]) -> Option<Verdict> {
    let mut calls: Vec<Reshaping> =
        visits.iter().filter_map(|visit| Reshaping::of(visit)).collect();
    // A result that can't be read may be a wrong one. Working in place, a call may have had nothing to do.
    let has_unread = calls.iter().any(|call| call.got.is_empty())
        && calls.iter().any(|call| !call.visit.returned.is_empty());
    calls.retain(|call| !call.got.is_empty() && !call.may_be_misread());
    let on_probe: Vec<&Reshaping> = calls.iter().filter(|call| call.visit.run.is_probe).collect();
    let is_list = on_probe.iter().any(|call| call.got.len() > 1);
    let verdict = if is_list { all_turns(&calls) } else { one_result(&calls, &on_probe) };
    verdict.filter(|verdict| verdict.breach.is_some() || !has_unread)
}

fn one_result(calls: &[Reshaping], on_probe: &[&Reshaping]) -> Option<Verdict> {
    let changes: Vec<Change> = on_probe.iter().map(|call| call.change()).collect();
    let is_kept = |Change { given, got }: &Change| given.looks_like(got);
    let is_posed =
        |change: &Change| !is_kept(change) && !change.given.poses_to(&change.got).is_empty();
    let keeps_shape = align::check_shape(&changes).is_ok();
    if !keeps_shape && (changes.iter().any(is_posed) || is_fed_its_results(on_probe)) {
        return turns(
            calls,
            changes.iter().find(|change| is_posed(change)).or(changes.first())?.example(),
        );
    }
    let moves = |change: &&Change| {
        let [given, got] =
            [&change.given, &change.got].map(|held| crate::model::shape::corners(&held.cells).0);
        given != got && (keeps_shape || is_kept(change))
    };
    let example = changes
        .iter()
        .filter(moves)
        .max_by_key(|change| change.given.cells.iter().min())?
        .example();
    aligns(calls, example).filter(|_| !on_probe[0].given.is_grid())
}

/// A turn that is wrong for every shape still shows by being used as one: again and again, on as many cells.
fn is_fed_its_results(calls: &[&Reshaping]) -> bool {
    let is_fed = |call: &&&Reshaping| {
        let Reshaping { visit, given, got, .. } = call;
        let next = visit.run.observed.run.events.get(visit.aftermath().end);
        let goes_in =
            |(_, _, id)| id == got[0].id || visit.run.observed.run.parts(id).contains(&got[0].id);
        let is_changed = !given.held.looks_like(&got[0].held);
        let keeps_count = given.held.cells.len() == got[0].held.cells.len();
        is_changed
            && keeps_count
            && next.is_some_and(|step| step.bindings().into_iter().any(goes_in))
    };
    calls.iter().filter(is_fed).count() >= 2
}

fn visits_of<'a>(calls: &[Reshaping<'a>]) -> Vec<&'a Visit<'a>> {
    calls.iter().map(|call| call.visit).collect()
}

/// Its other arguments differ from call to call, as a number of turns or an offset would.
fn is_steered(calls: &[Reshaping]) -> bool {
    let on_probe = calls.iter().filter(|call| call.visit.run.is_probe);
    on_probe.map(|call| &call.visit.others).collect::<BTreeSet<_>>().len() > 1
}

fn aligns(calls: &[Reshaping], example: CallExample) -> Option<Verdict> {
    let changes: Vec<Change> = calls.iter().map(Reshaping::change).collect();
    let mut ruling = align::check_shift(&changes);
    if ruling.is_ok() {
        ruling = align::check(&changes).or_else(|breach| {
            // The order is the caller's business, unless the results are text, or are compared as they are.
            let is_text =
                |call: &Reshaping| call.visit.run.observed.run.string(call.got[0].id).is_some();
            let is_compared =
                calls.iter().any(|call| is_text(call) || differs_by_order(call, calls));
            if is_compared { Err(breach) } else { Ok(()) }
        });
    }
    let is_sure = |kind, _: &Visit| kind == Misshapen || !is_steered(calls);
    Verdict::of(Job::Align, ruling, &visits_of(calls), example, is_sure)
}

/// Whether the run found this result unequal to another one that has the same cells.
fn differs_by_order(call: &Reshaping, calls: &[Reshaping]) -> bool {
    let (run, got) = (call.visit.run, &call.got[0].held);
    let is_other = |held: &Held| {
        held != got
            && distinct(&held.cells) == distinct(&got.cells)
            && calls.iter().any(|call| call.got[0].held == *held)
    };
    let observed = &run.observed;
    let mut sightings = run.sightings.iter().filter(|(_, seen)| seen.held == *got);
    sightings.any(|&(event, _)| {
        let step = &observed.run.events[event];
        let Action::Compare { op, result, .. } = &step.action else { return false };
        let is_unequal = *result == (op.starts_with('!') || op.starts_with("not"));
        let mut operands = step
            .bindings()
            .into_iter()
            .flat_map(|(call, name, id)| observed.contents(id, observed.habit(call, name)));
        is_unequal && operands.any(|seen| is_other(&seen.held))
    })
}

fn turns(calls: &[Reshaping], example: CallExample) -> Option<Verdict> {
    let changes: Vec<Change> = calls.iter().map(Reshaping::change).collect();
    let is_sure = |kind, _: &Visit| is_at_fault(kind, calls);
    let verdict =
        |ruling| Verdict::of(Job::Turn, ruling, &visits_of(calls), example.clone(), is_sure);
    if turn::check(&changes).is_ok() {
        return spoils(calls).or_else(|| verdict(Ok(())));
    }
    if is_steered(calls) {
        // With four different arguments for one shape, all four turns are due.
        let is_short = |call: &Reshaping| {
            let same = || {
                calls
                    .iter()
                    .filter(|other| other.given.held == call.given.held && other.visit.run.is_probe)
            };
            let got: Vec<Held> = same().map(|other| other.got[0].held.clone()).collect();
            let ways = same().map(|other| &other.visit.others).collect::<BTreeSet<_>>();
            ways.len() >= 4 && turn::check_all(&call.given.held, &got).is_err()
        };
        return verdict(turn::check_any(&changes))
            .filter(|verdict| verdict.breach.is_some() || !calls.iter().any(is_short));
    }
    let agree =
        |one: &Change, other: &Change| !one.given.fits(&other.given) || one.got == other.got;
    let is_key = changes.iter().all(|one| changes.iter().all(|other| agree(one, other)));
    verdict(if is_key { turn::check_any(&changes) } else { turn::check(&changes) })
}

/// A function that lists the turns of a shape.
fn all_turns(calls: &[Reshaping]) -> Option<Verdict> {
    let got = |call: &Reshaping| call.got.iter().map(|seen| seen.held.clone()).collect::<Vec<_>>();
    let is_turned = |call: &&Reshaping| {
        let given = &call.given.held;
        let is_all_posed = got(call).iter().all(|got| !given.poses_to(got).is_empty());
        is_all_posed
            && got(call)
                .iter()
                .any(|got| !given.looks_like(got) && !given.transposed().looks_like(got))
    };
    let shown = calls.iter().filter(|call| call.visit.run.is_probe).find(is_turned)?;
    let example = CallExample { got: got(shown), ..shown.change().example() };
    let ruling = calls.iter().enumerate().try_for_each(|(at, call)| {
        turn::check_all(&call.given.held, &got(call)).map_err(|mut breach| {
            breach.call = at;
            breach
        })
    });
    Verdict::of(Job::Turn, ruling, &visits_of(calls), example, |kind, _| is_at_fault(kind, calls))
}

/// A flip, or a half turn, may be one step of a right turn. It is a fault only where nothing else turns shapes.
fn is_at_fault(kind: BreachKind, calls: &[Reshaping]) -> bool {
    // Cells written as (col, row) come out mirrored in a matrix, and no harm is done.
    let changes_form = calls
        .iter()
        .any(|call| call.given.held.frame.is_some() != call.got[0].held.frame.is_some());
    match kind {
        Misshapen => true,
        Mirrored | HalfTurned | TurnMissed => !changes_form && !is_posed_elsewhere(calls),
        _ => false,
    }
}

fn is_posed_elsewhere(calls: &[Reshaping]) -> bool {
    let calls: Vec<&Reshaping> = calls.iter().filter(|call| call.visit.run.is_probe).collect();
    let Some(run) = calls.first().map(|call| call.visit.run) else { return true };
    let puzzle = &run.observed.puzzle;
    let ones = |grid: &crate::model::grid::Grid| {
        Held::list(grid.cells().filter(|&cell| grid[cell] == 1).collect())
    };
    let found: Vec<Held> = puzzle
        .all
        .iter()
        .map(|shape| shape.held.clone())
        .chain(puzzle.grids.iter().map(ones))
        .collect();
    let made = || calls.iter().flat_map(|call| &call.got).map(|seen| &seen.held);
    let sources = || found.iter().chain(calls.iter().map(|call| &call.given.held));
    let mut met = BTreeSet::new();
    let is_outside = |event: &usize| {
        calls
            .iter()
            .all(|call| !call.visit.events.contains(event) || call.visit.events.start == *event)
    };
    let mut others =
        run.sightings.iter().filter(|(event, seen)| is_outside(event) && met.insert(seen.id));
    others.any(|(_, seen)| {
        let held = &seen.held;
        let is_as_found = found.iter().any(|shape| {
            shape.looks_like(held) || (!seen.is_grid() && shape.transposed().looks_like(held))
        });
        let is_posed =
            sources().any(|source| !source.looks_like(held) && !source.poses_to(held).is_empty());
        is_posed && !is_as_found && !made().any(|got| got.looks_like(held))
    })
}

/// A right turn that leaves its argument mirrored, which is harmless until that is passed on again.
fn spoils(calls: &[Reshaping]) -> Option<Verdict> {
    calls.iter().find_map(|call| {
        let left = call.left?;
        let ruling =
            turn::check_left(&Change { given: call.given.held.clone(), got: left.held.clone() });
        let is_given_again = |other: &Reshaping| {
            std::ptr::eq(other.visit.run, call.visit.run)
                && other.visit.number > call.visit.number
                && other.given.id == left.id
        };
        let is_sure = |_, _: &Visit| calls.iter().any(is_given_again);
        Verdict::of(Job::Turn, Err(ruling.err()?), &[call.visit], CallExample::default(), is_sure)
    })
}

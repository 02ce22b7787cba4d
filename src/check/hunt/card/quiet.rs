//! Which failures say nothing new, since their puzzles also make a demand that failed higher up.

use std::collections::BTreeMap;

use serde::Serialize;

use super::effect::Effect;
use super::entry::Entry;
use super::feature::{Feature, borders_touched, reach};
use crate::check::hunt::layout::{Shape, mirror_key};
use crate::check::hunt::rows::{Axis, Detail, Skill};
use crate::check::hunt::run::{Outcome, Run};
use crate::model::grid::Cell;
use crate::model::shape::in_box_of;
use crate::solve::{family, forms};

/// What holds for every failure of a quiet row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Quiet {
    /// It makes the demand of this row too.
    Demand { skill: Skill },
    /// It has several shapes, which fail whether they repeat or not.
    Several,
    /// One row above or another explains it.
    Above,
    /// It crashes as a row above does.
    Crash,
    /// It runs on and on, as a row above does.
    Hang,
    /// The same shapes fail as often when they lie apart. This can be so of the first failed row.
    Apart,
}

/// How a row fails, to hold later failures against.
pub struct Cause {
    pub skill: Skill,
    outcomes: Vec<(Outcome, Effect)>,
    /// For `SamePlace`, whose demand every puzzle makes: the shapes that fail, and what they share.
    families: Vec<Shape>,
    shared: Vec<Feature>,
    is_total: bool,
    /// For `Repeats`: two different shapes fail too, so any several will do.
    is_of_several: bool,
}

impl Cause {
    pub(super) fn new(
        skill: Skill,
        failures: &[&Entry],
        shared: &[Feature],
        is_total: bool,
        entries: &[Entry],
    ) -> Self {
        Self {
            skill,
            outcomes: failures.iter().map(|it| (it.run.outcome, Effect::of(it.run))).collect(),
            families: failures.iter().map(|entry| family(&entry.pair()[0])).collect(),
            shared: shared.to_vec(),
            is_total,
            is_of_several: skill == Skill::Repeats && failures_apart(entries) > 0,
        }
    }

    /// Whether a failure can be put down to this row.
    pub fn explains(&self, run: &Run) -> bool {
        self.explains_entry(&Entry::new(0, run, run.case.skill, true))
    }

    pub(super) fn explains_entry(&self, entry: &Entry) -> bool {
        self.ends_alike(entry) && (entry.run.got().is_none() || self.is_asked_by(entry))
    }

    fn ends_alike(&self, entry: &Entry) -> bool {
        // These rows fail by filling too much, which leaving holes empty does not explain.
        let has_direction =
            matches!(entry.skill, Skill::Mirrored | Skill::Different | Skill::Repeats);
        self.outcomes.iter().any(|&(outcome, effect)| {
            let is_opposite = effect.and(Effect::of(entry.run)) == Effect::Wrong;
            outcome.is_like(entry.run.outcome) && !(has_direction && is_opposite)
        })
    }

    fn is_asked_by(&self, entry: &Entry) -> bool {
        let keys = |shapes: &[Shape]| counted(shapes.iter().map(|cells| family(cells)));
        let (holes, pieces) = (keys(&entry.holes), keys(&entry.pieces));
        match self.skill {
            Skill::SamePlace => {
                self.is_total
                    || holes.keys().chain(pieces.keys()).any(|key| self.families.contains(key))
                    || !self.shared.is_empty() && self.shared.iter().all(|it| it.is_in(entry))
            }
            Skill::Moved => entry.holes != entry.pieces,
            Skill::Turned => filled_unturned(entry) < entry.run.case.expected as usize,
            Skill::Mirrored => holes.keys().any(|key| {
                let image = mirror_key(key);
                image != *key && pieces.contains_key(&image)
            }),
            Skill::Different => holes.keys().any(|hole| pieces.keys().any(|piece| piece != hole)),
            Skill::Repeats if self.is_of_several => entry.shapes().count() > 2,
            Skill::Repeats => holes.values().chain(pieces.values()).any(|&count| count > 1),
            Skill::Edges => borders_touched(entry).contains(&true),
            Skill::Neighbours => has_neighbours(&entry.holes) || has_neighbours(&entry.pieces),
            Skill::Far => reach(entry, Axis::Row).max(reach(entry, Axis::Column)) > 6,
            Skill::Crowded | Skill::Speed => true,
        }
    }
}

/// Those that need no more than two different shapes, unturned and in the same place.
fn failures_apart(entries: &[Entry]) -> usize {
    entries.iter().filter(|entry| entry.detail() == Detail::Apart && entry.failed).count()
}

fn counted(shapes: impl Iterator<Item = Shape>) -> BTreeMap<Shape, usize> {
    let mut counts = BTreeMap::new();
    shapes.for_each(|cells| *counts.entry(cells).or_insert(0) += 1);
    counts
}

/// The answer if no piece could be turned.
fn filled_unturned(entry: &Entry) -> usize {
    let aligned = |shapes: &[Shape]| counted(shapes.iter().map(|cells| forms(cells)[0].clone()));
    let pieces = aligned(&entry.pieces);
    let filled =
        |(cells, holes): (Shape, usize)| cells.len() * holes.min(*pieces.get(&cells).unwrap_or(&0));
    aligned(&entry.holes).into_iter().map(filled).sum()
}

/// Whether any shape touches another at a corner, or reaches into its box.
fn has_neighbours(shapes: &[Shape]) -> bool {
    shapes.iter().any(|cells| {
        let is_inside = in_box_of(cells);
        let is_close = |other: &Cell| {
            is_inside(other)
                || cells
                    .iter()
                    .any(|own| own.row.abs_diff(other.row).max(own.col.abs_diff(other.col)) == 1)
        };
        shapes.iter().filter(|&other| other != cells).flatten().any(is_close)
    })
}

pub fn quiet(
    skill: Skill,
    failures: &[&Entry],
    above: &[Cause],
    entries: &[Entry],
) -> Option<Quiet> {
    let all = |holds: &dyn Fn(&Entry) -> bool| failures.iter().all(|entry| holds(entry));
    if failures.is_empty() {
        return None;
    }
    if !all(&|entry| above.iter().any(|cause| cause.explains_entry(entry))) {
        // Each arrangement is tried once on each grid, and once apart.
        let apart = failures_apart(entries);
        return (skill == Skill::Neighbours && 2 * apart >= failures.len()).then_some(Quiet::Apart);
    }
    let alone = |cause: &&Cause| all(&|entry| cause.ends_alike(entry) && cause.is_asked_by(entry));
    Some(if all(&|entry| entry.run.outcome.ran_away()) {
        Quiet::Hang
    } else if all(&|entry| Effect::of(entry.run) == Effect::Crashed) {
        Quiet::Crash
    } else {
        match above.iter().find(alone) {
            Some(cause) if cause.is_of_several => Quiet::Several,
            Some(cause) => Quiet::Demand { skill: cause.skill },
            None => Quiet::Above,
        }
    })
}

//! More runs after shrinking, chosen to test the suspects and to bring out common traits.

use super::dealer::Dealer;
use super::evidence::Evidence;
use super::layout::{LARGEST, Layout, SIDES};
use super::{cases, judge};
use crate::mistake::Mistake;
use crate::model::grid::{Cell, Side};

/// A mistake is named only after its model has matched this many wrong answers, and right ones.
const FAILURES_TO_NAME: usize = 12;
const PASSES_TO_NAME: usize = 6;
/// How many random puzzles the models may be asked about, in search of ones that test them.
const TRIALS: usize = 400;

pub struct Explainer {
    probes: Vec<Layout>,
    trials: usize,
    counterexample: Layout,
}

impl Explainer {
    pub fn new(counterexample: &Layout, dealer: &mut Dealer) -> Self {
        let mut probes = cases::basics();
        probes.extend((0..12).map(|index| dealer.crowded(4 + index / 2)));
        probes.extend((0..4).map(|index| dealer.mixed(4 + index, 1)));
        for index in 0..20 {
            // Half have the grids exchanged, to tell whether the side matters.
            let varied = variation(counterexample, index, dealer);
            probes.push(if index % 4 < 2 { varied } else { varied.exchanged() });
        }
        // These go first. They expose every mistake, so a second one cannot hide behind another.
        probes.extend(judge::layouts());
        Self { probes, trials: 0, counterexample: counterexample.clone() }
    }

    pub fn next(&mut self, dealer: &mut Dealer, evidence: &Evidence) -> Option<Layout> {
        let is_new = |layout: &Layout| !evidence.has_tried(layout) && layout.is_legal();
        while let Some(layout) = self.probes.pop() {
            if is_new(&layout) {
                return Some(layout);
            }
        }
        let needs_failures = evidence.layouts(true).len() < 2 * FAILURES_TO_NAME;
        let undecided = evidence.suspects().len() > 1;
        while self.trials < TRIALS && !evidence.models.is_empty() && (needs_failures || undecided) {
            self.trials += 1;
            let layout = match self.trials % 4 {
                0 => variation(&self.counterexample, 6 + self.trials / 4, dealer),
                step => dealer.crowded(self.counterexample.size.min(12) + 2 * step as i16),
            };
            let tests_them = if needs_failures {
                evidence.may_fail(&layout)
            } else {
                divides(&layout, evidence)
            };
            if tests_them && is_new(&layout) {
                return Some(layout);
            }
        }
        None
    }
}

/// The mistakes that explain the evidence, if there is enough of it.
pub fn suspects(evidence: &Evidence) -> Vec<Mistake> {
    let enough = evidence.layouts(true).len() >= FAILURES_TO_NAME
        && evidence.layouts(false).len() >= PASSES_TO_NAME;
    if enough { evidence.suspects() } else { Vec::new() }
}

/// Whether the models disagree on a puzzle, so that running it must rule some out.
fn divides(layout: &Layout, evidence: &Evidence) -> bool {
    let puzzle = layout.puzzle();
    let mut answers = evidence.models.iter().map(|model| model.answer(&puzzle));
    answers.next().is_some_and(|first| answers.any(|answer| answer != first))
}

/// The counterexample with one thing changed: a turn, the room around it, or its company.
fn variation(layout: &Layout, index: usize, dealer: &mut Dealer) -> Layout {
    let side = SIDES[index % 2];
    if index < 6 {
        return (0..=index / 2).fold(layout.clone(), |layout, _| layout.turned(side));
    }
    let room = (1 + dealer.below(4) as i16).min(LARGEST - layout.size);
    let size = layout.size + room;
    let mut step = || dealer.below(room as usize + 1) as i16;
    let offset = Cell::new(step(), step());
    let mut varied = match index / 2 % 3 {
        0 => return layout.moved(size, &|_, cell| cell + offset),
        1 => layout.moved(size, &|_, cell| cell),
        _ => {
            // One side keeps its arrangement, and the other is dealt afresh.
            let mut varied = layout.moved(size, &|_, cell| cell + offset);
            varied.erase(side.other(), &varied.cells(side.other()));
            for cells in layout.shapes(side.other()) {
                dealer.drop_in(&mut varied, side.other(), &cells);
            }
            return varied;
        }
    };
    let company = dealer.shape();
    dealer.drop_in(&mut varied, Side::Board, &company);
    dealer.drop_in(&mut varied, Side::Table, &company);
    varied
}

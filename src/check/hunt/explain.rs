//! More runs after shrinking, chosen to test the suspects and to bring out common traits.

use super::dealer::Dealer;
use super::evidence::Evidence;
use super::scene::{LARGEST, SIDES, Scene, other};
use super::{cases, judge};
use crate::model::grid::{Cell, Side};

/// A mistake is named only after its model has matched this many wrong answers, and right ones.
const FAILURES_TO_NAME: usize = 12;
const PASSES_TO_NAME: usize = 6;
/// How many random puzzles the models may be asked about, in search of ones that test them.
const TRIALS: usize = 400;

pub struct Explainer {
    probes: Vec<Scene>,
    trials: usize,
    counterexample: Scene,
}

impl Explainer {
    pub fn new(counterexample: &Scene, dealer: &mut Dealer) -> Self {
        let mut probes = cases::basics();
        probes.extend((0..12).map(|index| dealer.crowded(4 + index / 2)));
        probes.extend((0..4).map(|index| dealer.mixed(4 + index, 1)));
        for index in 0..20 {
            // Half have the grids exchanged, to tell whether the side matters.
            let varied = variation(counterexample, index, dealer);
            probes.push(if index % 4 < 2 { varied } else { varied.exchanged() });
        }
        // These go first. They expose every mistake, so a second one cannot hide behind another.
        probes.extend(judge::scenes());
        Self { probes, trials: 0, counterexample: counterexample.clone() }
    }

    pub fn next(&mut self, dealer: &mut Dealer, evidence: &Evidence) -> Option<Scene> {
        let is_new = |scene: &Scene| !evidence.has_tried(scene) && scene.is_legal();
        while let Some(scene) = self.probes.pop() {
            if is_new(&scene) {
                return Some(scene);
            }
        }
        let needs_failures = evidence.scenes(true).len() < 2 * FAILURES_TO_NAME;
        let undecided = evidence.suspects().len() > 1;
        while self.trials < TRIALS && !evidence.models.is_empty() && (needs_failures || undecided) {
            self.trials += 1;
            let scene = match self.trials % 4 {
                0 => variation(&self.counterexample, 6 + self.trials / 4, dealer),
                step => dealer.crowded(self.counterexample.size.min(12) + 2 * step as i16),
            };
            let tests_them =
                if needs_failures { evidence.may_fail(&scene) } else { divides(&scene, evidence) };
            if tests_them && is_new(&scene) {
                return Some(scene);
            }
        }
        None
    }
}

/// The mistakes that explain the evidence, if there is enough of it.
pub fn suspects(evidence: &Evidence) -> Vec<&'static str> {
    let enough = evidence.scenes(true).len() >= FAILURES_TO_NAME
        && evidence.scenes(false).len() >= PASSES_TO_NAME;
    if enough { evidence.suspects() } else { Vec::new() }
}

/// Whether the models disagree on a puzzle, so that running it must rule some out.
fn divides(scene: &Scene, evidence: &Evidence) -> bool {
    let puzzle = scene.puzzle();
    let mut answers = evidence.models.iter().map(|model| model.answer(&puzzle));
    answers.next().is_some_and(|first| answers.any(|answer| answer != first))
}

/// The counterexample with one thing changed: a turn, the room around it, or its company.
fn variation(scene: &Scene, index: usize, dealer: &mut Dealer) -> Scene {
    let side = SIDES[index % 2];
    if index < 6 {
        return (0..=index / 2).fold(scene.clone(), |scene, _| scene.turned(side));
    }
    let room = (1 + dealer.below(4) as i16).min(LARGEST - scene.size);
    let size = scene.size + room;
    let mut step = || dealer.below(room as usize + 1) as i16;
    let offset = Cell::new(step(), step());
    let mut varied = match index / 2 % 3 {
        0 => return scene.moved(size, &|_, cell| cell + offset),
        1 => scene.moved(size, &|_, cell| cell),
        _ => {
            // One side keeps its arrangement, and the other is dealt afresh.
            let mut varied = scene.moved(size, &|_, cell| cell + offset);
            varied.erase(other(side), &varied.cells(other(side)));
            for cells in scene.shapes(other(side)) {
                dealer.drop_in(&mut varied, other(side), &cells);
            }
            return varied;
        }
    };
    let company = dealer.shape();
    dealer.drop_in(&mut varied, Side::Board, &company);
    dealer.drop_in(&mut varied, Side::Table, &company);
    varied
}

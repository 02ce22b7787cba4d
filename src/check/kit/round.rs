//! The puzzles of one kit. The first round searches, and each later one shrinks a failure.

use crate::check::hunt::cases::{self, Batch};
use crate::check::hunt::dealer::Dealer;
use crate::check::hunt::edits::EDITS;
use crate::check::hunt::judge;
use crate::check::hunt::layout::{LARGEST, Layout, in_order, mirror_key};
use crate::solve::family;

/// A learner pastes the kit into a web page's editor, so its puzzles keep to about this many cells.
const MOST_CELLS: usize = 120_000;
/// Java needs some milliseconds for each fresh start, and a kit has three seconds.
const MOST_SHRUNK: usize = 400;
const DESCENTS: usize = 24;
/// An edit gives its boldest candidates first, and a descent picks among this many.
const BOLDEST: usize = 6;

/// For each round so far, the puzzle that failed first. The first round has none.
pub type Path = Vec<usize>;
pub const MOST_ROUNDS: usize = 5;

/// From small to large, or `None` if no kit has this path.
pub fn puzzles(path: &[usize]) -> Option<Vec<Layout>> {
    let mut dealer = Dealer::new(1);
    let mut puzzles = search(&mut dealer);
    for &failed in path.get(..path.len().min(MOST_ROUNDS)).filter(|kept| kept == &path)? {
        puzzles = shrink(puzzles.get(failed)?, &mut dealer);
    }
    Some(puzzles)
}

fn cells(puzzle: &Layout) -> usize {
    2 * (puzzle.size as usize).pow(2)
}

/// The hunt's own puzzles, with only a few of the large ones, and an ordinary full-size one last.
fn search(dealer: &mut Dealer) -> Vec<Layout> {
    let planned = cases::plan(dealer).into_iter().filter(|(batch, puzzle)| {
        ![Batch::Growth, Batch::Stress].contains(batch)
            && (puzzle.size <= 20 || puzzle.size % 8 == 1)
    });
    let mut puzzles = in_order(planned.map(|case| case.1).chain(judge::layouts()).collect());
    puzzles.retain(|puzzle| puzzle.size < LARGEST);
    puzzles.push(dealer.crowded(LARGEST));
    puzzles
}

/// Smaller versions of a failing puzzle, and last the puzzle itself.
fn shrink(failing: &Layout, dealer: &mut Dealer) -> Vec<Layout> {
    // The kinds take turns, so that each keeps its share of the room.
    let mut kinds: Vec<Vec<Layout>> = EDITS.iter().map(|edit| edit(failing, dealer)).collect();
    kinds.extend(lone_pairs(failing));
    kinds.extend((0..DESCENTS).map(|_| descent(failing, dealer)));
    let longest = kinds.iter().map(Vec::len).max().unwrap_or(0);
    let (mut chosen, mut room) = (vec![failing.clone()], MOST_CELLS);
    for puzzle in (0..longest).flat_map(|at| kinds.iter().filter_map(move |kind| kind.get(at))) {
        let has_room = chosen.len() < MOST_SHRUNK && cells(puzzle) <= room;
        if has_room && is_smaller(puzzle, failing) && !chosen.contains(puzzle) {
            room -= cells(puzzle);
            chosen.push(puzzle.clone());
        }
    }
    in_order(chosen)
}

fn is_smaller(puzzle: &Layout, than: &Layout) -> bool {
    puzzle.weight() < than.weight() && puzzle.is_legal()
}

/// One hole and one piece alone. A pair that fits or is mirrored is a kind of its own, so that none
/// is crowded out. The other pairs of equal size share one.
fn lone_pairs(failing: &Layout) -> Vec<Vec<Layout>> {
    let [holes, pieces] = failing.all_shapes();
    let keys: Vec<_> = pieces.iter().map(|piece| family(piece)).collect();
    let (mut kinds, mut strangers) = (Vec::new(), Vec::new());
    for hole in &holes {
        let related = [family(hole), mirror_key(hole)];
        for (piece, key) in pieces.iter().zip(&keys).filter(|pair| pair.0.len() == hole.len()) {
            let alone = || Layout::packed(&[vec![hole.clone()], vec![piece.clone()]]);
            if related.contains(key) && kinds.len() < MOST_SHRUNK / 2 {
                kinds.push(Vec::from_iter(alone()));
            } else if strangers.len() < MOST_SHRUNK {
                strangers.extend(alone());
            }
        }
    }
    kinds.push(strangers);
    kinds
}

/// Edits picked at random, one upon another: a guess at where the hunt's shrinking would lead.
fn descent(failing: &Layout, dealer: &mut Dealer) -> Vec<Layout> {
    let mut steps = vec![failing.clone()];
    for _ in 0..2 * EDITS.len() {
        let last = &steps[steps.len() - 1];
        let mut edited = EDITS[dealer.below(EDITS.len())](last, dealer);
        let bolder = dealer.below(BOLDEST).min(edited.len().saturating_sub(1));
        let smaller = edited.drain(bolder..).take(BOLDEST).find(|puzzle| is_smaller(puzzle, last));
        steps.extend(smaller);
    }
    steps.reverse();
    steps
}

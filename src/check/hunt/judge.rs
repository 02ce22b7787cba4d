//! For languages that we cannot run: a few cases to enter on the judge's own page, and what the
//! answers to them say.

use serde::Serialize;

use super::evidence::{Evidence, Run};
use super::facts::{Fact, facts};
use super::layout::Layout;
use super::{Counterexample, Outcome};
use crate::model::puzzle::Puzzle;

/// Each is a board beside its table, smallest first. The tests hold them to exposing every mistake, and to telling them apart.
const CASES: [&str; 7] = [
    "#.##  .#.#
     ###.  ....
     ....  .###
     #..#  ##.#",
    ".####.  ##.#.#
     .#.#..  #.##..
     .....#  ##.#..
     #.##.#  #...##
     .##..#  ....##
     ...##.  ##.#..",
    "##.##.  ..##..
     #...#.  ##.#..
     ..##.#  .....#
     ...#.#  .#..##
     .###..  .#.#..
     ....##  .###..",
    "###...  ..#.#.
     #..###  .##.#.
     ...##.  ...##.
     .....#  ##....
     ###.##  .#..##
     ..#...  .#.###",
    "##.#.#  ..#...
     .##..#  .##.#.
     ..##..  ##.###
     .#....  #...#.
     ###.##  .##..#
     .#.##.  ..##..",
    "####.#  ####..
     .#..#.  ..#...
     ..##..  .#.###
     #..##.  #.#.#.
     ###...  .##...
     ...###  ..#...",
    "#.#.#.......  ............
     ...##.......  ..........#.
     ....#.......  ##..........
     ...##.......  #...........
     ............  #....#.#....
     #..#........  ##...####...
     ####........  ..#.#.......
     ............  ..####......
     ............  ............
     #.#...##....  .....##.....
     ####.###....  ......##....
     .....#......  #.....##....",
];

pub(super) fn layouts() -> Vec<Layout> {
    CASES.iter().map(|picture| Layout::drawn(picture)).collect()
}

/// The cases, each with its right answer as `expected`.
pub fn judge_cases() -> Vec<Counterexample> {
    layouts().iter().map(Counterexample::new).collect()
}

#[derive(Debug, Default, Serialize)]
pub struct Diagnosis {
    pub answered: usize,
    pub failures: Vec<Miss>,
    pub missing: Vec<usize>,
    pub outside: Vec<usize>,
    pub suspects: Vec<&'static str>,
}

#[derive(Debug, Serialize)]
pub struct Miss {
    pub index: usize,
    pub expected: i32,
    pub facts: Vec<Fact>,
}

/// Reads a learner's answers, given as `got`, to any puzzles in any order.
pub fn diagnose_answers(puzzles: &[Puzzle]) -> Diagnosis {
    let (mut diagnosis, mut evidence) = (Diagnosis::default(), Evidence::default());
    for (index, puzzle) in puzzles.iter().enumerate() {
        let Some(got) = puzzle.got else { continue };
        let Some(layout) = Layout::of(puzzle) else {
            diagnosis.outside.push(index);
            continue;
        };
        let expected = layout.answer();
        let failed = got != expected;
        if failed && !evidence.runs.iter().any(|run| run.failed && run.layout == layout) {
            diagnosis.failures.push(Miss { index, expected, facts: facts(&layout, Some(got)) });
        }
        evidence.add(Run { layout, outcome: Outcome::Answer(got), failed });
    }
    evidence.start_models();
    diagnosis.answered = evidence.runs.len();
    let cases = layouts();
    diagnosis.missing =
        (0..cases.len()).filter(|&case| !evidence.has_tried(&cases[case])).collect();
    // With only a few answers, some model would match by chance.
    if diagnosis.missing.len() <= CASES.len() / 3 && !diagnosis.failures.is_empty() {
        diagnosis.suspects = evidence.suspects();
    }
    diagnosis
}

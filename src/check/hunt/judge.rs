//! Seven small puzzles that expose every mistake. A learner can enter them on the judge's own page.

use super::Counterexample;
use super::layout::Layout;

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

pub fn layouts() -> Vec<Layout> {
    CASES.iter().map(|picture| Layout::drawn(picture)).collect()
}

/// The cases, each with its right answer as `expected`.
pub fn judge_cases() -> Vec<Counterexample> {
    layouts().iter().map(Counterexample::new).collect()
}

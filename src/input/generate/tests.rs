//! Seeded puzzles stay the same, stay within the judge's limits, and are worth watching.

use crate::input::link::encode_puzzle;
use crate::{Grid, Mistake, Options, generate, solve, solve_with_trace};

#[test]
fn a_seed_names_the_same_puzzle_in_every_release() {
    // For a large puzzle, the end of its link, where the checksum is.
    let samples = [
        (3, 0, "AAMAAwADAANip4CPf6RC"),
        (6, 1, "AAYABgAGAAZJ5JWzjoPwKafrGChZ"),
        (8, u64::MAX, "AAgACAAIAAhCPqqtqFZVVN2hXUFcQg7k63x5xw"),
        (12, 84021, "AAwADAAMAAwqo6rRNOxU1q2lalssXa3FKdrWs5SGpPdwhOeZhKvisbDQ4MKRX1wc"),
        (50, 1, "hPO7judwHAgAHAADgAkTvrvQ"),
        (158, 2, "AAAAAAAAAAAAAAAAAAbvzstg"),
    ];
    for (size, seed, link) in samples {
        assert!(encode_puzzle(&generate(size, seed).unwrap()).ends_with(link), "{size}, {seed}");
    }
}

#[test]
fn every_size_is_within_the_limits_and_most_holes_need_a_turn() {
    for (size, seed) in
        (3..=50).flat_map(|size| (0..150 / size).map(move |seed| (size, seed as u64)))
    {
        let puzzle = generate(size, seed).unwrap();
        assert_eq!((puzzle.game_board.rows(), puzzle.notices()), (size, Vec::new()));
        // A board against its own negative fills every hole.
        let negative = negative(&puzzle.game_board);
        let holes = turns(&puzzle.game_board, &negative).len();
        let turned =
            turns(&puzzle.game_board, &puzzle.table).iter().filter(|&&turns| turns > 0).count();
        assert!(2 * turned > holes, "size {size}, seed {seed}: {turned} of {holes}");
    }
}

#[test]
fn a_large_puzzle_is_packed_and_exposes_mirror_images_and_repeats() {
    for seed in 0..5 {
        let puzzle = generate(50, seed).unwrap();
        let answer = solve(&puzzle.game_board, &puzzle.table);
        assert!(answer > 2500 / 3);
        for mistake in [Mistake::Flip, Mistake::SetNotCount, Mistake::ReusePiece] {
            let options = Options { mistake: Some(mistake), ..Options::default() };
            let trace = solve_with_trace(&puzzle.game_board, &puzzle.table, options).unwrap();
            assert_ne!(trace.answer(), answer, "{mistake:?}");
        }
    }
}

#[test]
fn sizes_out_of_range_are_refused() {
    assert_eq!(generate(2, 1).unwrap_err().code(), "bad-option");
    assert_eq!(generate(501, 1).unwrap_err().code(), "too-large");
}

fn negative(grid: &Grid) -> Grid {
    let mut rows = grid.to_rows();
    rows.iter_mut().flatten().for_each(|cell| *cell ^= 1);
    Grid::from_rows(&rows).unwrap()
}

/// How often each placed piece was turned.
fn turns(board: &Grid, table: &Grid) -> Vec<u8> {
    let trace = solve_with_trace(board, table, Options::default()).unwrap();
    trace.placements().iter().map(|placement| placement.turns).collect()
}

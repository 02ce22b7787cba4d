//! Holds three ways of solving equal: `solve`, the walk alone, and `solve_plainly`.

use std::collections::HashMap;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::census::all_up_to;
use crate::model::grid::{Cell, MAX_SIDE};
use crate::model::shape;
use crate::solve::{family, solve_plainly};

/// The general path for every shape, small ones too.
fn solve_by_walks(game_board: &Grid, table: &Grid) -> usize {
    let keys = |grid: &Grid, side| {
        let mut bitmap = Bitmap::from_grid(grid, side);
        let mut keys = Vec::new();
        for position in 0..(grid.rows() + 1) * bitmap::STRIDE {
            if bitmap.has(position) {
                keys.push(walk::take(&mut bitmap, position));
            }
        }
        keys
    };
    filled_by_large(&keys(game_board, Side::Board), &keys(table, Side::Table))
}

fn inverse(grid: &Grid) -> Grid {
    grid.map(|value| 1 - value)
}

/// A table with one piece, at `corner`, that touches the right and the bottom edge.
fn table_with(cells: &[Cell], corner: Cell) -> Grid {
    let last = shape::corners(cells).1 + corner;
    let mut table = Grid::filled(last.row as usize + 1, last.col as usize + 1, 0);
    for &cell in cells {
        table[cell + corner] = 1;
    }
    table
}

fn census_of(table: &Grid) -> (SmallCounts, Vec<walk::Key>) {
    let census = Census::of(Bitmap::from_grid(table, Side::Table));
    (census.small, census.large)
}

#[test]
fn shapes_of_up_to_nine_cells_are_counted_together_exactly_when_they_are_one_family() {
    let (mut census_by_key, mut key_by_census) = (HashMap::new(), HashMap::new());
    for cells in all_up_to(9) {
        let (census, key) = (census_of(&table_with(&cells, Cell::default())), family(&cells));
        assert_eq!(census.0.iter().sum::<u32>() as usize + census.1.len(), 1, "{cells:?}");
        assert_eq!(census.1.is_empty(), cells.len() <= 6, "{cells:?}");
        assert_eq!(*census_by_key.entry(key.clone()).or_insert(census.clone()), census);
        assert_eq!(*key_by_census.entry(census).or_insert(key.clone()), key);
    }
}

#[test]
fn a_shape_is_the_same_in_every_column() {
    for cells in all_up_to(7) {
        let at_origin = census_of(&table_with(&cells, Cell::default()));
        let last = MAX_SIDE as i16 - 1 - shape::corners(&cells).1.col;
        for col in (1..=105).chain(470..=last) {
            assert_eq!(
                census_of(&table_with(&cells, Cell::new(1, col))),
                at_origin,
                "{cells:?} {col}"
            );
        }
    }
}

#[test]
fn the_largest_hole_takes_only_the_largest_piece() {
    let mut table = Grid::filled(MAX_SIDE, MAX_SIDE, 1);
    let game_board = inverse(&table);
    assert_eq!(solve(&game_board, &table), 250_000);
    table[Cell::new(250, 250)] = 0;
    assert_eq!(solve(&game_board, &table), 0);
}

/// Noise from sparse, where all shapes are small, to dense, where one sprawls over the grid.
fn noise() -> impl Strategy<Value = Grid> {
    let size = prop_oneof![
        (1..9_usize, 1..9_usize),
        (1..60_usize, 1..110_usize),
        (1..12_usize, 470..=MAX_SIDE)
    ];
    (size, 0.1..0.7).prop_flat_map(|((rows, cols), density)| {
        let cell = proptest::bool::weighted(density).prop_map(u8::from);
        let rows = proptest::collection::vec(proptest::collection::vec(cell, cols), rows);
        rows.prop_map(|rows| Grid::from_rows(&rows).unwrap())
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(84021),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_paths_agree_on_unrelated_grids(holes in noise(), table in noise()) {
        let game_board = inverse(&holes);
        let expected = solve_plainly(&game_board, &table);
        prop_assert_eq!(solve(&game_board, &table), expected);
        prop_assert_eq!(solve_by_walks(&game_board, &table), expected);
    }

    /// Unrelated large shapes hardly ever match, so here the table is the board turned, or mirrored.
    #[test]
    fn the_paths_agree_on_a_turned_or_mirrored_copy(pieces in noise(), turns in 0..4, mirrored: bool) {
        let game_board = inverse(&pieces);
        let mut rows = (0..turns).fold(pieces, |grid, _| grid.turned()).to_rows();
        if mirrored {
            rows.reverse();
        }
        let table = Grid::from_rows(&rows).unwrap();
        let expected = solve_plainly(&game_board, &table);
        prop_assert_eq!(solve(&game_board, &table), expected);
        prop_assert_eq!(solve_by_walks(&game_board, &table), expected);
    }
}

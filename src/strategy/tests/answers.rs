use std::collections::BTreeSet;

use crate::{Mistake, Options, solve};
use proptest::prelude::*;

use super::oracle::{self, Rows, all_options, grid, inverted, rows, trace, turned};
use super::{any_puzzle, cases, seeded};

fn assert_everything_answers(board: &Rows, table: &Rows, expected: usize) {
    assert_eq!(solve(&grid(board), &grid(table)), expected, "solve on {board:?} {table:?}");
    for options in all_options() {
        let trace = trace(board, table, options);
        assert_eq!(trace.answer(), expected, "{options:?} on {board:?} {table:?}");
        assert_eq!(oracle::replay(board, table, &trace.placements()), expected);
    }
}

#[test]
fn the_known_cases() {
    for (name, board, table, answer) in
        ["official", "published", "mistakes"].into_iter().flat_map(cases)
    {
        assert_eq!(oracle::answer(&board, &table), answer, "the oracle on {name}");
        assert_everything_answers(&board, &table, answer);
    }
}

/// Every connected subset of up to six cells, cut from boxes whose sides add up to at most 7.
fn all_shapes() -> BTreeSet<Rows> {
    let subsets = (1..=6).flat_map(|height| {
        let width = 7 - height;
        (1_u32..1 << (height * width)).filter(|bits| bits.count_ones() <= 6).map(move |bits| {
            (0..height)
                .map(|row| (0..width).map(|col| (bits >> (row * width + col) & 1) as u8).collect())
                .collect()
        })
    });
    subsets.flat_map(|subset: Rows| oracle::pieces(&subset)).collect()
}

#[test]
fn every_pair_of_shapes() {
    let shapes = all_shapes();
    assert_eq!(shapes.len(), 307);
    for hole in &shapes {
        let board = inverted(hole);
        for piece in &shapes {
            assert_everything_answers(&board, piece, oracle::answer(&board, piece));
        }
    }
}

/// The same pieces in a row, last first, each turned once more than the one before.
fn rearranged(table: &Rows) -> Rows {
    let mut row_of_pieces = vec![vec![0]; table.len().max(table[0].len())];
    for (place, piece) in oracle::pieces(table).into_iter().rev().enumerate() {
        let piece = (0..place % 4).fold(piece, |form, _| turned(&form));
        for (row, values) in row_of_pieces.iter_mut().enumerate() {
            values.extend(piece.get(row).cloned().unwrap_or(vec![0; piece[0].len()]));
            values.push(0);
        }
    }
    row_of_pieces
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn random_puzzles((board, table) in any_puzzle(14)) {
        assert_everything_answers(&board, &table, oracle::answer(&board, &table));
    }

    #[test]
    fn no_order_of_play_beats_greed((board, table) in any_puzzle(5)) {
        assert_everything_answers(&board, &table, oracle::best_answer(&board, &oracle::pieces(&table)));
    }

    #[test]
    fn turning_a_grid_or_moving_the_pieces_keeps_the_answer((board, table) in any_puzzle(10)) {
        let answer = solve(&grid(&board), &grid(&table));
        assert_everything_answers(&turned(&board), &table, answer);
        assert_everything_answers(&board, &turned(&table), answer);
        assert_everything_answers(&board, &rearranged(&table), answer);
    }
}

#[test]
fn each_mistake_gives_its_own_wrong_answer() {
    let mut exposing = cases("mistakes");
    // That case fails only a program that turns before it first compares, and ours compares first.
    let ties = exposing.iter_mut().find(|case| case.0 == "sort-ties").unwrap();
    (ties.1, ties.2, ties.3) = (rows(".#. ... ###"), rows("### #.# ..."), 5);
    let wrong_answers = [
        ("direction-path", 4),
        ("flip", 4),
        ("partial-fit", 2),
        ("late-visited", 5),
        ("unsorted", 0),
        ("no-realign", 0),
        ("reuse-piece", 2),
        ("set-not-count", 1),
        ("square-padding", 0),
        ("box-neighbour", 0),
        ("sort-ties", 0),
        ("joined-key", 1),
    ];
    assert_eq!(wrong_answers.len(), Mistake::ALL.len());
    for (&mistake, (id, wrong)) in Mistake::ALL.iter().zip(wrong_answers) {
        assert_eq!(mistake.id(), id);
        let (name, board, table, right) = exposing.iter().find(|case| case.0 == id).unwrap();
        let options = Options { mistake: Some(mistake), ..Options::default() };
        assert_ne!(*right, wrong);
        assert_eq!(trace(board, table, options).answer(), wrong, "{name}");
    }
}

use crate::{Mistake, Options, Puzzle, Strategy, solve_with_trace};

use super::oracle::{Rows, all_options, grid, inverted, rows, trace};

/// A square covered with copies of a small picture.
fn tiled(picture: &str, side: usize) -> Rows {
    let tile = rows(picture);
    (0..side)
        .map(|row| (0..side).map(|col| tile[row % tile.len()][col % tile[0].len()]).collect())
        .collect()
}

fn by(strategy: Strategy) -> Options {
    Options { strategy: Some(strategy), ..Options::default() }
}

#[test]
fn the_judges_worst_cases_can_be_traced() {
    let most_pairs = (tiled("#. .#", 50), tiled("##.. ..##", 50));
    let equal_sizes = (inverted(&tiled("##. #.. ..# .##", 48)), tiled("###... ...###", 48));
    for (board, table) in [most_pairs, equal_sizes] {
        let answer = crate::solve(&grid(&board), &grid(&table));
        for &strategy in Strategy::ALL {
            assert_eq!(trace(&board, &table, by(strategy)).answer(), answer);
        }
        for &mistake in Mistake::ALL {
            let options = Options { mistake: Some(mistake), ..Options::default() };
            assert!(solve_with_trace(&grid(&board), &grid(&table), options).is_ok(), "{mistake:?}");
        }
    }
}

#[test]
fn one_hole_of_250_000_cells_overflows_no_stack() {
    for options in all_options().filter(|options| options.strategy == Some(Strategy::Canonical)) {
        let trace = trace(&tiled(".", 500), &tiled("#", 500), options);
        assert_eq!(trace.frame(trace.length()).unwrap().filled, 250_000);
    }
}

#[test]
fn past_the_budget_only_canonical_traces() {
    let checkers = tiled("#. .#", 500);
    assert_eq!(trace(&checkers, &checkers, by(Strategy::Canonical)).answer(), 125_000);
    for &strategy in Strategy::ALL.iter().filter(|&&other| other != Strategy::Canonical) {
        let result = solve_with_trace(&grid(&checkers), &grid(&checkers), by(strategy));
        assert_eq!(result.err().unwrap().code(), "too-large");
    }
}

#[test]
fn a_flood_that_marks_late_is_stopped_on_an_open_grid() {
    let options = Options { mistake: Some(Mistake::LateVisited), ..Options::default() };
    let open = grid(&tiled(".", 40));
    assert_eq!(solve_with_trace(&open, &open, options).err().unwrap().code(), "too-large");
}

#[test]
fn notices_name_the_limit_that_a_puzzle_leaves() {
    let codes = |board: &str, table: &str| {
        let notices = Puzzle::new(grid(&rows(board)), grid(&rows(table))).notices();
        notices.iter().map(|notice| notice.code()).collect::<Vec<_>>()
    };
    assert!(codes("... ... ###", "#.. ... ...").is_empty());
    assert_eq!(codes("... ... .##", "#.. ... ..."), ["shape-too-large"]);
    assert_eq!(codes("### ### ###", "#.. ... ..."), ["no-shape"]);
    assert_eq!(codes(".### #### ####", "#.. ... ..."), ["not-square", "sizes-differ"]);
    assert_eq!(codes(".# ##", "#. .."), ["side-out-of-range", "side-out-of-range"]);
}

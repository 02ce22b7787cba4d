//! Puzzles in any container, under any names and comments, come back as they went in.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use proptest::test_runner::RngSeed;
use puzzle_fill::{Grid, generate, parse};

/// Names for variables. None says which side it is, though some look as if they did.
const VARIABLES: &[&str] =
    &["a", "b", "data", "first", "grid", "input", "m", "stable", "xs", "y", "값", "예제"];
/// Names of tests and words of comments, which must not count.
const TITLES: &[&str] =
    &["small_board", "full_table", "table", "board", "게임판", "조각", "table_2", "edge"];

/// A container is a head, a part for each puzzle, and a tail. `B` and `T` stand for a puzzle's
/// grids, `§` for its number, `X` and `Y` for two variables, and `W` for a title. In the head,
/// `B` and `T` stand for all the boards and all the tables.
const CONTAINERS: &[[&str; 3]] = &[
    ["", "def test_W():\n    solution(B, T)\n", ""],
    ["", "# W\nprint(solution(\n  B,  # W\n  T))  # §\n", ""],
    ["", "it('W', () => {\n  solution(/* W */ B, /* W */ T);\n});\n", ""],
    ["", "void W() {\n  int[][] X = T;\n  // W\n  int[][] Y = B;\n  s.solution(Y, X);\n}\n", ""],
    ["", "X§ = B  # W\nprint(solution(X§, T))\n", ""],
    ["", "X, Y = T, B\nsolution(Y, X)\n", ""],
    ["", "solution(table=T, game_board=B)  # W\n", ""],
    ["X = [", "[B, T], ", "]"],
    ["X = [\n", "  # W\n  (B, T),\n", "]"],
    ["X = {\n", "  'W': (B, T),\n", "}"],
    ["X = [\n", "  {'name': 'W', 'table': T, 'game_board': B},\n", "]"],
    ["test.each([\n", "  ['W', B, T],\n", "])"],
    ["@parametrize('name, table, board', [\n", "  ('W', T, B),\n", "])"],
    ["| name | game_board | table |\n|---|---|---|\n", "| W | B | T |\n", ""],
    ["X = [B]\n# W\nY = [T]\nfor p, q in zip(X, Y):\n    solution(p, q)", "", ""],
    ["Y = [T]\nX = [B]\n// W\nsolution(X[i], Y[i])", "", ""],
    ["X = [B]\n# W\nY = [T]\n", "", ""],
    ["", "조각: T\n게임판: B\n\n", ""],
];

/// Fills in the capital letters of a template.
fn fill(template: &str, mut value_of: impl FnMut(char) -> Option<String>) -> String {
    template.chars().map(|char| value_of(char).unwrap_or(char.to_string())).collect()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 3000,
        rng_seed: RngSeed::Fixed(84021),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn the_same_puzzles_come_back(
        seeds in vec((3..=6_usize, any::<u64>()), 1..=5),
        [head, part, tail] in select(CONTAINERS),
        variables in subsequence(VARIABLES, 2).prop_shuffle(),
        titles in vec(select(TITLES), 20),
    ) {
        let puzzles: Vec<_> = seeds.iter().map(|&(size, seed)| generate(size, seed).unwrap()).collect();
        let print = |grid: &Grid| format!("{:?}", grid.to_rows());
        let boards: Vec<_> = puzzles.iter().map(|puzzle| print(&puzzle.game_board)).collect();
        let tables: Vec<_> = puzzles.iter().map(|puzzle| print(&puzzle.table)).collect();
        let mut titles = titles.iter();
        let mut write = |template, from: usize, to: usize| fill(template, |letter| match letter {
            'B' => Some(boards[from..to].join(", ")),
            'T' => Some(tables[from..to].join(", ")),
            'X' => Some(variables[0].to_owned()),
            'Y' => Some(variables[1].to_owned()),
            'W' => titles.next().map(|&title| title.to_owned()),
            '§' => Some(to.to_string()),
            _ => None,
        });
        let mut text = write(head, 0, puzzles.len());
        text.extend((0..puzzles.len()).map(|index| write(part, index, index + 1)));
        text += tail;

        let found = parse(&text).map_err(|error| TestCaseError::fail(format!("{text}\n{error}")))?;
        let grids = |p: &puzzle_fill::Puzzle| (print(&p.game_board), print(&p.table));
        let written: Vec<_> = puzzles.iter().map(grids).collect();
        prop_assert_eq!(found.puzzles.iter().map(grids).collect::<Vec<_>>(), written, "{}", text);
        // Alone, `# 1` may be an answer.
        prop_assert!(puzzles.len() == 1 || found.puzzles.iter().all(|p| p.expected.is_none()), "{}", text);
    }
}

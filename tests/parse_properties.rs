//! Random puzzles, printed in random forms, are read back.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use puzzle_fill::parse;

type Rows = Vec<Vec<u8>>;

/// What opens and closes a grid, and what opens and closes a row.
const BRACKETS: &[[&str; 4]] = &[
    ["[", "]", "[", "]"],
    ["{", "}", "{", "}"],
    ["(", ")", "(", ")"],
    ["new int[][] {", "}", "new int[]{", "}"],
    ["[][]int{", "}", "{", "}"],
    ["vec![", "]", "vec![", "]"],
    ["arrayOf(", ")", "intArrayOf(", ")"],
    ["List.of(", ")", "Arrays.asList(", ")"],
    ["np.array([", "], dtype=int)", "[", "]"],
];
const BETWEEN_CELLS: &[&str] =
    &[",", ", ", " ", " , ", ",\n    ", ",\u{a0}", "，", ",\u{200b}", ", /* 1 */ "];
const BETWEEN_ROWS: &[&str] =
    &[",", ", ", ",\n", "\n ", " ,\r\n\t", ", // [1, 0]\n", ",  # row (1\n", ",\n\n"];
/// `B` and `T` stand for the grids, and `§` for the expected answer.
const STATEMENTS: &[&str] = &[
    "B\tT\t§",
    "|B|T|§|",
    "print(solution(B, T))  # §",
    "assert solution(B,\n    T) == §",
    "assertEquals(§, solution(B, T));",
    "expect(solution(B, T)).toEqual(§);",
    "table = T\ngame_board = B\nexpected = §\n",
    "{\"game_board\": B, \"table\": T, \"result\": §},",
    "테스트 1\n입력값 〉\tB, T\n기댓값 〉\t§\n실행 결과 〉\t테스트를 통과하였습니다.",
];
const SURROUNDINGS: &[&str] = &[
    "",
    "\u{feff}",
    "```",
    "dirs = [[0, 1], [1, 0]]",
    "def f(a):\n    return [[0] * 3 for _ in a[0][1]]",
    "int dx[] = {0, 1, 0, -1};\nint dy[] = {1, 0, -1, 0};",
    "제 코드가 왜 틀렸을까요? (도와주세요 :)",
];

fn config() -> ProptestConfig {
    let cases = ProptestConfig::default().cases.max(1500);
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(84021),
        failure_persistence: None,
        ..Default::default()
    }
}

fn puzzles() -> impl Strategy<Value = Vec<(Rows, Rows, i32)>> {
    let grid = |side| vec(vec(0..=1_u8, side), side);
    vec(
        (3..=12_usize)
            .prop_flat_map(move |side| (grid(side), grid(side), 0..=(side * side) as i32)),
        1..4,
    )
}

fn print(
    grid: &Rows,
    [open, close, row_open, row_close]: [&str; 4],
    comma: &str,
    glue: &str,
) -> String {
    let cells = |row: &Vec<u8>| row.iter().map(u8::to_string).collect::<Vec<_>>().join(comma);
    let rows: Vec<_> =
        grid.iter().map(|row| format!("{row_open}{}{row_close}", cells(row))).collect();
    format!("{open}{}{close}", rows.join(glue))
}

fn fill(statement: &str, [board, table]: &[String; 2], expected: i32) -> String {
    statement.replace('§', &expected.to_string()).replace('B', board).replace('T', table)
}

fn read(text: &str) -> Result<Vec<(Rows, Rows, i32)>, String> {
    let puzzles = parse(text).map_err(|error| error.to_string())?.puzzles;
    Ok(puzzles
        .iter()
        .map(|p| (p.game_board.to_rows(), p.table.to_rows(), p.expected.unwrap_or(-1)))
        .collect())
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn bracketed_grids(
        puzzles in puzzles(),
        brackets in select(BRACKETS),
        (comma, glue) in (select(BETWEEN_CELLS), select(BETWEEN_ROWS)),
        statement in select(STATEMENTS),
        (before, after) in (select(SURROUNDINGS), select(SURROUNDINGS)),
        margin in select(&["", "> ", "    ", "// ", "number"][..]),
    ) {
        let mut text = format!("{before}\n");
        for (board, table, expected) in &puzzles {
            text += &fill(statement, &[board, table].map(|grid| print(grid, brackets, comma, glue)), *expected);
            text += "\n";
        }
        let line = |(index, line): (usize, &str)| match margin {
            "number" => format!("{:>3}  {line}\n", index + 1),
            _ => format!("{margin}{line}\n"),
        };
        let text: String = (text + after + "\n\n").lines().enumerate().map(line).collect();
        prop_assert_eq!(read(&text), Ok(puzzles), "{}", text);
    }

    #[test]
    fn plain_rows(
        puzzles in puzzles(),
        row in select(&[["", "", ""], ["", " ", ""], ["", "\t", ""], ["", ",", ""], ["[", ", ", "]"], ["| ", " | ", " |"]][..]),
        line_end in select(&["\n", "\r\n", " \n"][..]),
        frame in select(&["B\n\nT\n정답: §\n", "N\nB\n\nT\n\n§\n\n", "N N\nB\nT\nanswer = §\n", "table\nT\nboard\nB\n기댓값 §\n"][..]),
    ) {
        let mut text = String::new();
        for (board, table, expected) in &puzzles {
            let rows = |grid| print(grid, ["", "", row[0], row[2]], row[1], line_end);
            let side = board.len().to_string();
            text += &frame.replace('B', &rows(board)).replace('T', &rows(table)).replace('N', &side).replace('§', &expected.to_string());
        }
        prop_assert_eq!(read(&text), Ok(puzzles), "{}", text);
    }

    /// Outside the judge's limits, size says nothing about which arrays are the puzzle.
    #[test]
    fn small_and_oblong_grids(
        [board, table] in [(); 2].map(|()| (1..=4_usize, 1..=4_usize).prop_flat_map(|(rows, cols)| vec(vec(0..=1_u8, cols), rows))),
        brackets in select(BRACKETS),
        (comma, glue) in (select(&BETWEEN_CELLS[..5]), select(&BETWEEN_ROWS[..5])),
        statement in select(STATEMENTS),
    ) {
        // To Python, `((1, 0))` is one row and no grid.
        prop_assume!(brackets[0] != "(");
        let grids = [&board, &table].map(|grid| print(grid, brackets, comma, glue));
        let text = fill(statement, &grids, 0);
        prop_assert_eq!(read(&text), Ok(vec![(board, table, 0)]), "{}", text);
    }

    /// Losing any one bracket or cell must never give a different puzzle without a word.
    #[test]
    fn damage_is_never_silent(puzzles in puzzles(), position in any::<proptest::sample::Index>(), cut in any::<bool>()) {
        let mut text: String = puzzles.iter().map(|(board, table, _)| format!("solution({board:?}, {table:?})\n")).collect();
        let at = position.index(text.len());
        text.replace_range(at..if cut { text.len() } else { at + 1 }, "");
        if let Ok(parsed) = parse(&text) {
            for found in &parsed.puzzles {
                let found = (found.game_board.to_rows(), found.table.to_rows());
                prop_assert!(puzzles.iter().any(|puzzle| (&puzzle.0, &puzzle.1) == (&found.0, &found.1)), "{}", text);
            }
            let is_told = parsed.notices.iter().any(|notice| notice.code() == "broken-puzzle");
            prop_assert!(cut || is_told || parsed.puzzles.len() == puzzles.len(), "{}", text);
        }
    }
}

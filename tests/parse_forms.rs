//! The forms in which learners hold puzzles.
//!
//! In these texts, `A` and `B` in «guillemets» stand for example 1's board and table, and `C` and
//! `D` for example 2's. `EF` (answer 3) and `GH` (answer 1) stay within the judge's limits however
//! they are paired, so only the text can tell. A puzzle is written back as its two letters, then `=expected` and `~got`.

use puzzle_fill::{Grid, parse};

const GRIDS: [(&str, &str); 8] = [
    ("A", "110010 001010 011001 110111 100010 011100"),
    ("B", "100110 101010 011011 001000 110110 010000"),
    ("C", "000 110 111"),
    ("D", "111 100 000"),
    ("E", "111 100 101"),
    ("F", "110 100 000"),
    ("G", "001 011 110"),
    ("H", "000 100 001"),
];

const NOTICES_ON_TEXT: [&str; 5] =
    ["broken-puzzle", "unused-grid", "grids-split", "doubtful-pairing", "guessed-pairing"];

/// Expands `«A»` to nested square brackets, and `«A¦row¦between rows¦between cells»` to rows alone,
/// where `_` in `row` stands for its cells and `§` for its number.
fn expand(template: &str) -> String {
    let print = |spec: &str| {
        let parts: Vec<&str> = spec.split('¦').collect();
        let rows = GRIDS.iter().find(|grid| grid.0 == parts[0]).unwrap().1.split(' ');
        let [row, glue, comma] = parts[1..].try_into().unwrap_or(["[_]", ",", ","]);
        let cells = |digits: &str| digits.chars().map(String::from).collect::<Vec<_>>().join(comma);
        let one =
            |(n, digits): (usize, _)| row.replace('§', &n.to_string()).replace('_', &cells(digits));
        let body = rows.enumerate().map(one).collect::<Vec<_>>().join(glue);
        if parts.len() == 1 { format!("[{body}]") } else { body }
    };
    let parts = template.split(['«', '»']).enumerate();
    parts.map(|(index, part)| if index % 2 == 1 { print(part) } else { part.to_owned() }).collect()
}

fn letter(grid: &Grid) -> String {
    let digits = |row: Vec<u8>| row.iter().map(u8::to_string).collect::<String>();
    let rows = grid.to_rows().into_iter().map(digits).collect::<Vec<_>>().join(" ");
    GRIDS.iter().find(|grid| grid.1 == rows).map_or(format!("<{rows}>"), |grid| grid.0.to_owned())
}

/// The puzzles and then the notices about the text, or else the error.
fn outcome(template: &str) -> String {
    let parsed = match parse(&expand(template)) {
        Ok(parsed) => parsed,
        Err(error) => return format!("error {}", error.code()),
    };
    let puzzles = parsed.puzzles.iter().map(|puzzle| {
        let number =
            |sign, number: Option<i32>| number.map_or(String::new(), |n| format!("{sign}{n}"));
        letter(&puzzle.game_board)
            + &letter(&puzzle.table)
            + &number('=', puzzle.expected)
            + &number('~', puzzle.got)
    });
    let about_text = |code: &&str| NOTICES_ON_TEXT.contains(code);
    let notices = parsed.notices.iter().map(|notice| notice.code()).filter(about_text);
    puzzles.chain(notices.map(String::from)).collect::<Vec<_>>().join(" ")
}

/// Each case in the file is a line `=== outcome` and the text below it.
fn check(cases: &str) {
    let failures: Vec<String> = (cases.split("=== ").skip(1))
        .filter_map(|case| {
            let (expected, text) = case.split_once('\n').unwrap();
            let found = outcome(&text.replace("===·", "=== "));
            (found != expected).then(|| format!("{text}gave {found}, not {expected}\n"))
        })
        .collect();
    assert!(failures.is_empty(), "\n{}", failures.join("\n"));
}

#[test]
fn source_code() {
    check(include_str!("fixtures/forms/code.txt"));
}

#[test]
fn printed_rows_and_tables() {
    check(include_str!("fixtures/forms/rows.txt"));
}

#[test]
fn names_and_order() {
    check(include_str!("fixtures/forms/pairing.txt"));
}

#[test]
fn calls_records_and_lists() {
    check(include_str!("fixtures/forms/structure.txt"));
}

#[test]
fn chats_lists_and_labels() {
    check(include_str!("fixtures/forms/messages.txt"));
}

#[test]
fn a_form_that_is_not_read_is_named() {
    for (text, cause) in [
        (
            "game_board:\n- - 1\n  - 0\n- - 1\n  - 1\ntable:\n- - 1\n  - 0\n- - 0\n  - 0",
            "block YAML",
        ),
        ("board:\n  -\n    - 1\n    - 0\ntable: «F»", "block YAML"),
        ("TRUE\tTRUE\tTRUE\nTRUE\tFALSE\tFALSE\nTRUE\tFALSE\tTRUE\n\n«F»", "1 for TRUE"),
        ("solution([[True, False], [True, True]], «F»)", "1 for TRUE"),
        ("solution([[1]*3, [1,0,0], [1,0,1]], «F»)", "[1]*3"),
        ("board = [[1,0,0], [1,0,1], [1] * 3]\ntable = «F»", "[1]*3"),
        ("board = «E»\ntable = [[0] * 3 for _ in range(3)]", "[1]*3"),
        ("board = [[1,0,1]] * 3\ntable = «F»", "[1]*3"),
        ("solution([3*[1], [1,0,0], [1,0,1]], «F»)", "[1]*3"),
        ("[[1]*3, [1]*3, [1,0,1]]\n«F»", "[1]*3"),
        ("\u{fffd}PNG\r\n\x1a\n\0\0\0\rIHDR «E» «F»", "picture"),
    ] {
        let message = parse(&expand(text)).expect_err(text).to_string();
        assert!(message.contains(cause), "{text}\ngave {message}");
    }
}

#[test]
fn stated_answers() {
    check(include_str!("fixtures/forms/answers.txt"));
}

#[test]
fn broken_text() {
    check(include_str!("fixtures/forms/broken.txt"));
}

#[test]
fn invisible_and_look_alike_characters() {
    for text in [
        "\u{feff}«A¦[_]¦\r\n¦,\u{a0}»\r\n\r\n«B¦_¦\r¦\u{200b}»",
        "［«A¦［_］¦，¦，»］\u{3000}［«B¦［_］¦、¦，\u{2060}»］",
        "ta\u{200b}ble = «B»\u{2028}game_\u{ad}board = «A»",
        "[«A¦[ \x1b[33m_\x1b[39m ]¦,\n¦\x1b[39m, \x1b[33m»]\n«B»",
    ] {
        assert_eq!(outcome(text), "AB", "{text}");
    }
    assert_eq!(outcome("［［０，０，０］，［１，１，０］，［１，１，１］］ «D» １４"), "CD=14");
}

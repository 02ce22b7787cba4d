//! No text makes the parser panic, and whatever it finds can be printed and read back.

#![no_main]

use puzzle_fill::parse;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(parsed) = parse(&String::from_utf8_lossy(bytes)) else { return };
    let puzzle = &parsed.puzzles[0];
    let (board, table) = (puzzle.game_board.to_rows(), puzzle.table.to_rows());
    let again = parse(&format!("{board:?}, {table:?}")).expect("two arrays are a puzzle");
    assert_eq!(again.puzzles[0].game_board, puzzle.game_board);
    assert_eq!(again.puzzles[0].table, puzzle.table);
});

//! Prints the answer to each puzzle in the text on standard input.
//!
//! ```text
//! echo "[[1,0,0],[1,1,0],[1,1,1]] [[1,1,0],[1,0,0],[0,0,0]]" | cargo run --example solve
//! ```

use std::error::Error;
use std::io::{read_to_string, stdin};
use std::process::ExitCode;

use puzzle_fill::{parse, solve};

fn main() -> ExitCode {
    print_answers().map_or_else(
        |error| {
            eprintln!("{error}");
            ExitCode::from(2)
        },
        |()| ExitCode::SUCCESS,
    )
}

fn print_answers() -> Result<(), Box<dyn Error>> {
    let parsed = parse(&read_to_string(stdin())?)?;
    for notice in &parsed.notices {
        eprintln!("{notice}");
    }
    for puzzle in &parsed.puzzles {
        println!("{}", solve(&puzzle.game_board, &puzzle.table));
    }
    Ok(())
}

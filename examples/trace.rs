//! Tells how one piece is turned until it fits: `cargo run --example trace`.

use puzzle_fill::{Error, Event, Grid, Options, solve_with_trace};

fn main() -> Result<(), Error> {
    let game_board = Grid::from_rows(&[[1, 0, 1], [0, 0, 0], [1, 1, 1]])?;
    let table = Grid::from_rows(&[[0, 1, 1], [0, 0, 0], [1, 1, 1], [0, 1, 0]])?;
    let trace = solve_with_trace(&game_board, &table, Options::default())?;

    for event in (0..trace.length()).filter_map(|index| trace.event(index)) {
        match event {
            Event::Skipped { piece, .. } => println!("Piece {piece} has another size."),
            Event::Compared { piece, turns, matched, fits: false, .. } => {
                println!("Piece {piece}, turned {turns} times, differs at entry {matched}.");
            }
            Event::Placed { piece, turns, size, .. } => {
                println!("Piece {piece}, turned {turns} times, fills {size} cells.");
            }
            _ => {}
        }
    }
    Ok(())
}

//! Runs every strategy and every mistake on one puzzle: `cargo run --example mistakes`.

use puzzle_fill::{Error, Mistake, Options, Strategy, generate, solve_with_trace};

fn main() -> Result<(), Error> {
    let puzzle = generate(16, 1)?;
    let report = |name: &str, options| {
        let trace = solve_with_trace(&puzzle.game_board, &puzzle.table, options)?;
        println!("{name:<16}{:>4} cells in {:>5} events", trace.answer(), trace.length());
        Ok::<(), Error>(())
    };
    for &strategy in Strategy::ALL {
        let mut options = Options::default();
        options.strategy = Some(strategy);
        report(strategy.id(), options)?;
    }
    for &mistake in Mistake::ALL {
        let mut options = Options::default();
        options.mistake = Some(mistake);
        report(mistake.id(), options)?;
    }
    Ok(())
}

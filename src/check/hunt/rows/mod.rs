//! The card's rows, and the puzzles of each.
//!
//! An answer is one number, so a puzzle that asks two things can't tell which went wrong. Each row
//! therefore adds one demand to those above it: the rows above `Edges` keep off the border, and
//! those above `Far` keep near the top left corner.

mod case;
pub mod crowded;
pub mod packing;
mod pairs;
mod places;

use std::cell::RefCell;

use super::dealer::Dealer;
pub use case::{Axis, Case, Closeness, Detail, Misfit, Skill};
pub use pairs::pair;

/// This many puzzles from the start of a row are enough to show its usual patterns.
pub const GLANCE: usize = 14;

/// One list for each of `Skill::ALL`. The most telling puzzles come first, so the start of a list
/// is a fair sample of it.
pub fn by_row(seed: u32) -> Vec<Vec<Case>> {
    thread_local! {
        /// A check asks for one seed's puzzles three times or more, and dealing them holds up the page.
        static LAST: RefCell<Option<(u32, Vec<Vec<Case>>)>> = const { RefCell::new(None) };
    }
    LAST.with_borrow_mut(|last| {
        last.take_if(|(dealt, _)| *dealt != seed);
        last.get_or_insert_with(|| (seed, deal(seed))).1.clone()
    })
}

fn deal(seed: u32) -> Vec<Vec<Case>> {
    let dealer = &mut Dealer::new(seed);
    vec![
        pairs::same_place(dealer),
        pairs::moved(dealer),
        pairs::turned(dealer),
        pairs::mirrored(dealer),
        pairs::different(dealer),
        places::repeats(),
        places::edges(),
        places::neighbours(),
        places::far(),
        crowded::crowded(dealer),
        crowded::speed(dealer),
    ]
}

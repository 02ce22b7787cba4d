//! The lens: what a strategy holds at one event, with all that is needed to draw it.
//!
//! A trace keeps each shape once. Each strategy's `lens.rs` makes its shifted, sorted and turned
//! lists again from that, by the rules that the run followed.

mod kinds;
mod sight;
mod spots;

pub use kinds::{Bin, Change, Lens, Matrix, Poured, Stride};
pub use sight::Sight;
pub use spots::{Miss, Spot, Spots, Why};

/// A larger shape or matrix is neither listed nor drawn.
pub const LARGEST: usize = 400;
/// The most entries of a queue, a stack or a list of bins that a frame carries.
pub const LISTED: usize = 96;

//! The kit: a hunt for Java and C++, which runs on the judge's own page.
//!
//! ```text
//! their source + our runner + packed puzzles ─judge→ one printed line ─read→ a failing puzzle
//! ```
//!
//! The runner cannot ask us for the next puzzle, so it goes from small to large and names the
//! first that fails. The line also names its round, from which the same puzzles are dealt again
//! here. So nothing has to be remembered between copying a kit and reading its line.

pub mod line;
pub mod round;
pub mod source;

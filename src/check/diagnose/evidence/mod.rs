//! What the record of a run shows: values that no right run holds, and the lines that made them.

mod books;
pub mod parting;
pub mod rules;
pub mod stage;
mod story;
pub mod trail;

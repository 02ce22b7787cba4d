//! What a strategy says of its work, and who listens.

pub mod event;
pub mod recorder;

//! Explains a recorded run of a learner's own code.

pub mod read;

//! Checks a learner's solution.

pub mod hunt;

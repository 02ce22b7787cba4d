//! Checks a learner's solution.

pub mod diagnose;
pub mod hunt;

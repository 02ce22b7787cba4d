//! Hunts for a puzzle that breaks a solution.

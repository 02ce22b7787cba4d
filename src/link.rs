//! A puzzle as link text.

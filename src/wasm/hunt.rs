//! The hunt, for the page and the command line.

//! Recognizes forms that the parser does not read, so that the refusal can name its cause.

use super::words::{Span, lines};

/// How many characters at the start of a file show whether it is text.
const SAMPLE: usize = 1024;

/// A picture or another binary file: it has zero bytes, among other control codes.
pub fn is_binary(text: &str) -> bool {
    let start = || text.chars().take(SAMPLE);
    start().any(|char| char == '\0')
        && start().any(|char| matches!(char, '\x01'..='\x08' | '\x0e'..='\x1a' | '\u{fffd}'))
}

/// Where YAML with one cell on each line starts: a row opens with `- - 1`, or with `-` above `- 1`.
pub fn block_yaml(text: &[u8]) -> Option<usize> {
    let mut follows_dash = false;
    let opens_row = |line: &Span| {
        let line = text[line.clone()].trim_ascii();
        let is_cell = matches!(line, b"- 0" | b"- 1");
        std::mem::replace(&mut follows_dash, line == b"-") && is_cell
            || matches!(line, b"- - 0" | b"- - 1")
    };
    lines(text, 0..text.len()).find(opens_row).map(|line| line.start)
}

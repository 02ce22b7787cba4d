//! Parts the text into two layers of the same length: the code, and its comments.
//!
//! Each layer is searched on its own. So a comment inside an array does no harm, and an array
//! inside comments is still found.

use super::words::{find, is_letter, starts_with_any};

/// The text with its comments blanked, and the text with everything else blanked.
pub fn layers(text: &[u8]) -> [Vec<u8>; 2] {
    let mut code = text.to_vec();
    let mut comments: Vec<u8> = text.iter().map(|&byte| blank(byte)).collect();
    // Searching again for an end that was not found would take quadratic time.
    let mut blocks = vec![("/*", "*/"), ("\"\"\"", "\"\"\""), ("'''", "'''"), ("<!--", "-->")];
    let mut at = 0;
    let may_open = |byte: &u8| matches!(byte, b'/' | b'"' | b'\'' | b'<' | b'#' | b'-');
    while let Some(skipped) = text[at..].iter().position(may_open) {
        at += skipped;
        let rest = &text[at..];
        let (opener, body, closer) =
            if let Some(index) = blocks.iter().position(|b| rest.starts_with(b.0.as_bytes())) {
                let (open, close) = blocks[index];
                let Some(body) = find(&rest[open.len()..], close) else {
                    blocks.remove(index);
                    continue;
                };
                (open.len(), body, close.len())
            } else if starts_line_comment(&text[..at], rest) {
                let opener = rest.iter().take_while(|byte| b"/#-!".contains(byte)).count();
                (opener, rest[opener..].iter().take_while(|&&byte| byte != b'\n').count(), 0)
            } else {
                (0, 0, 0)
            };
        let end = at + opener + body + closer;
        code[at..end].iter_mut().for_each(|byte| *byte = blank(*byte));
        comments[at + opener..][..body].copy_from_slice(&rest[opener..][..body]);
        at = end.max(at + 1);
    }
    if code != text {
        blank_inner_comments(&mut comments);
    }
    [code, comments]
}

fn blank(byte: u8) -> u8 {
    if byte == b'\n' { byte } else { b' ' }
}

fn starts_line_comment(before: &[u8], rest: &[u8]) -> bool {
    let follows_word = before.last().is_some_and(|&byte| is_letter(byte));
    match rest {
        // "Case #1" and "C#" are not comments.
        [b'#', b'0'..=b'9', ..] => !before
            .iter()
            .rev()
            .find(|&&byte| byte != b' ')
            .is_some_and(|&b| is_letter(b) || b > 127),
        // Nor is a spreadsheet's error value.
        [b'#', name @ ..] => {
            !follows_word && !starts_with_any(name, "div/ n/a value! ref! name? num!")
        }
        [b'/', b'/', ..] => !before.ends_with(b":") || before.ends_with(b" :"),
        [b'-', b'-', b' ', ..] => !follows_word && !before.ends_with(b"-"),
        _ => false,
    }
}

/// Commented-out code has comments of its own. One that follows a row is dropped, and any other
/// loses only its marker.
fn blank_inner_comments(comments: &mut [u8]) {
    for line in comments.split_mut(|&byte| byte == b'\n') {
        let indent = line.iter().take_while(|byte| b" \t#/".contains(byte)).count();
        line[..indent].fill(b' ');
        let mut from = 0;
        while let Some(open) = find(&line[from..], "/*").map(|at| from + at)
            && let Some(length) = find(&line[open..], "*/")
        {
            from = open + length + 2;
            line[open..from].fill(b' ');
        }
        let marker = (1..line.len()).find(|&at| starts_line_comment(&line[..at], &line[at..]));
        if let Some(at) = marker
            && line[..at].trim_ascii().last().is_some_and(|byte| b",[]{}()01".contains(byte))
        {
            line[at..].fill(b' ');
        }
    }
}

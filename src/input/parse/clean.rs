//! Undoes what keyboards, terminals, blogs and chat programs do to text.
//!
//! The rest of the parser works on bytes. Decoration is overwritten with spaces and never removed,
//! so an offset means the same place in every copy of the text.

use super::words::{Span, find, has_byte, integer, is_letter, lines, starts_with_any};

/// How far into a line a chat program puts the time, in bytes.
const STAMP_REACH: usize = 80;

/// Makes look-alike characters ASCII and line ends `\n`, and drops what cannot be seen.
pub fn normalize(text: &str) -> Vec<u8> {
    let mut plain = String::with_capacity(text.len());
    plain.extend(visible(text).map(|(_, char)| char));
    plain.into_bytes()
}

/// Each character that takes a column or ends a line, in its plain form, and its offset.
pub fn visible(text: &str) -> impl Iterator<Item = (usize, char)> {
    let mut chars = text.char_indices().peekable();
    std::iter::from_fn(move || {
        loop {
            let (at, char) = chars.next()?;
            match char {
                ' '..='~' | '\n' => return Some((at, char)),
                '\r' if matches!(chars.peek(), Some((_, '\n'))) => {}
                // A terminal's colour code, such as ESC [ 3 3 m.
                '\x1b' if chars.next_if(|next| next.1 == '[').is_some() => {
                    while chars.next_if(|next| matches!(next.1, '0'..='9' | ';')).is_some() {}
                    chars.next_if(|next| next.1.is_ascii_alphabetic());
                }
                _ if look_alike(char).is_none() => {}
                _ => return Some((at, look_alike(char)?)),
            }
        }
    })
}

fn look_alike(char: char) -> Option<char> {
    Some(match char {
        ' '..='~' | '\t' => char,
        '\n' | '\r' | '\x0b' | '\x0c' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        '\0'..='\x1f' | '\x7f' | '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{180e}' => return None,
        '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}' => return None,
        '\u{fe00}'..='\u{fe0f}' | '\u{feff}' => return None,
        '\u{a0}' | '\u{1680}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{205f}' => ' ',
        '\u{2800}' | '\u{3000}' | '\u{3164}' | '\u{ffa0}' => ' ',
        '！'..='～' => char::from((u32::from(char) - 0xfee0) as u8),
        '\u{2500}'..='\u{257f}' => '|',
        '\u{3009}' | '\u{232a}' | '⟩' | '›' | '→' | '⇒' => '>',
        '‘' | '’' | '“' | '”' => '"',
        '−' | '–' | '—' => '-',
        '•' | '◦' | '▪' | '‣' | '∙' | '①'..='⑳' => ' ',
        '、' => ',',
        '【' | '〔' => '[',
        '】' | '〕' => ']',
        '×' => 'x',
        _ => char,
    })
}

/// Blanks everything that wraps the text without being part of it.
pub fn blank_decoration(text: &mut [u8]) {
    blank_markup(text);
    text.split_mut(|&byte| byte == b'\n').for_each(blank_margin);
    blank_case_numbers(text);
    blank_line_numbers(text);
    blank_printed_output(text);
}

/// Escapes from string literals and notebooks, HTML, and numpy's `np.int64(1)`.
fn blank_markup(text: &mut [u8]) {
    let mut at = 0;
    let may_open = |byte: &u8| matches!(byte, b'\\' | b'&' | b'<' | b'n');
    while let Some(skipped) = text[at..].iter().position(may_open) {
        at += skipped;
        let rest = &text[at..text.len().min(at + 200)];
        let (length, last) = match rest {
            [b'\\', b'n', ..] => (2, b'\n'),
            [b'\\', b't' | b'r' | b'\\', ..] => (2, b' '),
            [b'&', ..] if starts_with_any(rest, "&nbsp; &quot; &#160;") => (6, b' '),
            [b'<', tag @ ..] => html_tag(tag).unwrap_or((0, 0)),
            [b'n', b'p', b'.', b'i', b'n', b't', _, _, b'(', digit, b')', ..] => (11, *digit),
            _ => (0, 0),
        };
        if length > 0 {
            text[at..at + length].fill(b' ');
            text[at + length - 1] = last;
        }
        at += length.max(1);
    }
}

/// The length of the tag after a `<`, and whether it stands for a line break or a space.
fn html_tag(tag: &[u8]) -> Option<(usize, u8)> {
    let name = tag.strip_prefix(b"/").unwrap_or(tag);
    let length = name.iter().position(|byte| !byte.is_ascii_lowercase())?;
    let last = match &name[..length] {
        b"br" | b"table" => b'\n',
        b"tr" | b"p" | b"div" if tag[0] == b'/' => b'\n',
        b"tr" | b"p" | b"div" | b"td" | b"th" | b"tbody" | b"thead" => b' ',
        b"span" | b"code" | b"pre" | b"b" => b' ',
        _ => return None,
    };
    let end = tag.iter().position(|byte| b">\n".contains(byte))?;
    (tag[end] == b'>' && b"> /".contains(&name[length])).then_some((end + 2, last))
}

/// Quote marks, bullets, interpreter prompts, and the name and time before a chat message.
fn blank_margin(line: &mut [u8]) {
    if let Some(end) = stamp_end(line) {
        // The colon stays, to show that a new message starts.
        line[..end].fill(b' ');
        line[end - 1] = b':';
    }
    let indent = line.iter().take_while(|byte| b" \t>".contains(byte)).count();
    let prompt = match &line[indent..] {
        [b'.', b'.', b'.', b':', ..] => 4,
        // Node's "... 3 more items" says that cells are missing, and has to stay.
        rest @ [b'.', b'.', b'.', b' ', _, ..] if find(rest, "more item").is_none() => 3,
        [b'-' | b'*', b' ', b'[', b' ' | b'x', b']', ..] => 5,
        rest if list_number(rest) > 0 => list_number(rest),
        [b'*', b' ', ..] | [b'-' | b'+', b' ', _, _, ..] => 1,
        _ => 0,
    };
    // Tabs stay, since they mark a spreadsheet's cells.
    line[..indent + prompt].iter_mut().filter(|byte| **byte != b'\t').for_each(|b| *b = b' ');
}

/// The length of the `1.` before a row in a numbered list. In numpy's `1. 0. 1.`, every cell has a
/// point.
fn list_number(line: &[u8]) -> usize {
    let digits = line.iter().take_while(|byte| byte.is_ascii_digit()).count();
    let [b'.' | b')', b' ', row @ ..] = &line[digits..] else { return 0 };
    let is_row = digits > 0 && row.len() > 2 && row.iter().all(|byte| b"01, ".contains(byte));
    if is_row { digits + 1 } else { 0 }
}

/// The end of a prefix with a time of day in it, such as `[민지] [오후 10:01]` or `Ann 9:05 PM`.
fn stamp_end(line: &[u8]) -> Option<usize> {
    let is_time = |four: &[u8]| matches!(four, [b'0'..=b'9', b':', b'0'..=b'5', b'0'..=b'9']);
    let mut end = line.windows(4).take(STAMP_REACH).position(is_time)? + 4;
    if has_byte(&line[..end], b"={") || find(&line[..end], "[[").is_some() {
        return None;
    }
    end += line[end..].iter().take_while(|byte| b":.0123456789".contains(byte)).count();
    end += if starts_with_any(line[end..].trim_ascii_start(), "am pm") { 3 } else { 0 };
    end = end.min(line.len());
    Some(end + usize::from(matches!(line.get(end), Some(b']' | b')' | b','))))
}

/// Comments that count the cases, `# 1` and `# 2`, and would pass for their answers. Those on
/// lines of their own are counted apart from those that follow code.
fn blank_case_numbers(text: &mut [u8]) {
    let mut comments: [Vec<Span>; 2] = Default::default();
    for line in lines(text, 0..text.len()) {
        let bytes = text[line.clone()].trim_ascii_end();
        let digits = bytes.iter().rev().take_while(|byte| byte.is_ascii_digit()).count();
        let code = match bytes[..bytes.len() - digits].trim_ascii_end() {
            [code @ .., b'/', b'/'] | [code @ .., b'#'] if digits > 0 => code.trim_ascii_end(),
            _ => continue,
        };
        // "Output #1" is a label.
        if !code.last().is_some_and(|&byte| is_letter(byte) || !byte.is_ascii()) {
            let end = line.start + bytes.len();
            comments[usize::from(code.iter().all(|&byte| byte == b'#'))].push(end - digits..end);
        }
    }
    for numbers in comments {
        let counts = numbers.iter().zip(1..).all(|(at, n)| integer(&text[at.clone()]) == Some(n));
        if counts && numbers.len() > 1 {
            numbers.into_iter().for_each(|number| text[number].fill(b' '));
        }
    }
}

/// An editor's gutter or a data frame's index: lines that start with numbers counting up.
fn blank_line_numbers(text: &mut [u8]) {
    let mut gutter = Vec::new();
    let mut run = Vec::new();
    let (mut next, mut convincing) = (0, false);
    for line in lines(text, 0..text.len()).chain(std::iter::once(0..0)) {
        let bytes = &text[line.clone()];
        let indent = bytes.iter().take_while(|byte| b" \t|".contains(byte)).count();
        let digits = bytes[indent..].iter().take_while(|byte| byte.is_ascii_digit()).count();
        let span = line.start + indent..line.start + indent + digits;
        let number = integer(&text[span.clone()]).filter(|_| digits < 7);
        if number != Some(next) {
            // Rows that start with 0, 1 and a mistyped 2 are not a gutter, and nor are the
            // answer 2 and the size 3 on lines of their own.
            if run.len() >= 3 && next > 3 && (convincing || run.len() >= 5) {
                gutter.append(&mut run);
            }
            run.clear();
            convincing = false;
        }
        if let Some(number) = number {
            let rest = &bytes[indent + digits..];
            convincing |= number >= 2 && rest.trim_ascii().len() > 2;
            let mark = matches!(rest, [b'.' | b':' | b')', b' ' | b'\t', ..]);
            run.push(span.start..span.end + usize::from(mark));
            next = number + 1;
        }
    }
    for span in gutter {
        text[span].fill(b' ');
    }
}

/// In the judge's report, a learner's own printing follows each test, and is often full of grids.
fn blank_printed_output(text: &mut [u8]) {
    let mut printed = Vec::new();
    let (mut reported, mut printing) = (false, false);
    for line in lines(text, 0..text.len()) {
        let bytes = text[line.clone()].trim_ascii();
        let heading = |names| {
            bytes.iter().take(20).any(|&byte| byte == b'>') && starts_with_any(bytes, names)
        };
        if heading("입력값 input parameters") {
            (reported, printing) = (false, false);
        }
        reported |= heading("실행 result");
        printing |= reported && heading("출력 output");
        if printing {
            printed.push(line);
        }
    }
    for line in printed {
        text[line].fill(b' ');
    }
}

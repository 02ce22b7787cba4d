//! Small tools for reading the text around grids.

use std::ops::Range;

/// Byte offsets into the text.
pub type Span = Range<usize>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Token<'a> {
    Word(&'a [u8]),
    Number(i32),
    /// Punctuation, or the end of a line.
    Mark(u8),
}

/// Splits a short stretch of text. A Korean particle comes apart from the number before it.
pub fn tokens(mut text: &[u8]) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    while let Some(&first) = text.first() {
        let second_is_digit = text.get(1).is_some_and(u8::is_ascii_digit);
        let length = if !first.is_ascii() {
            text.iter().take_while(|byte| !byte.is_ascii()).count()
        } else if is_letter(first) || (first == b'-' && second_is_digit) {
            let is_decimal_point =
                |at: usize| text[at] == b'.' && text.get(at + 1).is_some_and(u8::is_ascii_digit);
            1 + (1..text.len())
                .take_while(|&at| is_letter(text[at]) || is_decimal_point(at))
                .count()
        } else if let Some(rest) = text.strip_prefix(b"::") {
            // `std::vector` has no label in it.
            text = rest;
            continue;
        } else {
            tokens.extend((!b" \t".contains(&first)).then_some(Token::Mark(first)));
            text = &text[1..];
            continue;
        };
        let word;
        (word, text) = text.split_at(length);
        tokens.push(integer(word).map_or(Token::Word(word), Token::Number));
    }
    tokens
}

pub fn is_letter(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_'
}

pub fn integer(text: &[u8]) -> Option<i32> {
    str::from_utf8(text).ok()?.parse().ok()
}

/// The lines within a span, without their line ends.
pub fn lines(text: &[u8], span: Span) -> impl Iterator<Item = Span> {
    let mut start = span.start;
    text[span].split(|&byte| byte == b'\n').map(move |line| {
        let span = start..start + line.len();
        start = span.end + 1;
        span
    })
}

/// Where `needle` first occurs, in either case.
pub fn find(text: &[u8], needle: &str) -> Option<usize> {
    text.windows(needle.len()).position(|window| window.eq_ignore_ascii_case(needle.as_bytes()))
}

/// Tests a word against a space-separated list.
fn any_of(list: &str, test: &dyn Fn(&[u8]) -> bool) -> bool {
    list.as_bytes().split(|&byte| byte == b' ').any(test)
}

pub fn is_any(word: &[u8], list: &str) -> bool {
    any_of(list, &|item| word.eq_ignore_ascii_case(item))
}

pub fn starts_with_any(word: &[u8], list: &str) -> bool {
    any_of(list, &|item| {
        word.get(..item.len()).is_some_and(|start| start.eq_ignore_ascii_case(item))
    })
}

pub fn contains_any(text: &[u8], list: &str) -> bool {
    any_of(list, &|item| text.windows(item.len()).any(|window| window.eq_ignore_ascii_case(item)))
}

pub fn has_byte(text: &[u8], bytes: &[u8]) -> bool {
    // For so few bytes, `contains` is a slow call to `memchr`.
    text.iter().any(|&byte| bytes.iter().any(|wanted| wanted.eq(&byte)))
}

/// A name as a number, so that names can be sorted and looked up cheaply (64-bit FNV-1a).
pub fn fingerprint(name: &[u8]) -> u64 {
    let mix = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    name.iter().fold(0xcbf2_9ce4_8422_2325, mix)
}

/// Orders items by a key, and keeps the order of equal ones. Sorting indexes means that every
/// item type shares one copy of the sort, which keeps the wasm small.
pub fn sorted_by<T>(items: Vec<T>, key: impl Fn(&T) -> u64) -> Vec<T> {
    let mut order: Vec<_> = items.iter().map(key).zip(0_usize..).collect();
    order.sort_unstable();
    let mut items: Vec<_> = items.into_iter().map(Some).collect();
    order.iter().filter_map(|&(_, index)| items[index].take()).collect()
}

//! A stretch of text that may be one row of a grid.

use super::words::{Span, is_any};

/// Only counts are kept. The cells are read again if the row turns out to be part of a puzzle.
#[derive(Clone, Debug, Default)]
pub struct Row {
    pub span: Span,
    pub width: usize,
    /// How many cells are 0 or 1.
    pub binary: usize,
    /// How many are true or false.
    pub boolean: usize,
    /// How many cells are at least literals, such as -1, 7 or true.
    pub literal: usize,
    /// Each character is a cell, as in `110010`.
    pub packed: bool,
}

impl Row {
    pub fn read(text: &[u8], span: Span) -> Self {
        let mut items = items(text, span.clone());
        let packed = match (items.next(), items.next(), items.next()) {
            (Some(only), None, _) => is_packed(&text[only]),
            // Two grids side by side.
            (Some(left), Some(right), None) => {
                left.len() > 2 && is_packed(&text[left]) && is_packed(&text[right])
            }
            _ => false,
        };
        let mut row = Self { span, packed, ..Self::default() };
        for cell in row.cells(text) {
            row.width += 1;
            row.binary += usize::from(value(&text[cell.clone()]).is_some());
            row.boolean += usize::from(is_boolean(&text[cell.clone()]));
            row.literal += usize::from(is_literal(&text[cell]));
        }
        row
    }

    pub fn cells<'a>(&self, text: &'a [u8]) -> impl Iterator<Item = Span> + use<'a> {
        pieces(text, self.span.clone(), self.packed)
    }

    pub fn is_mostly_binary(&self) -> bool {
        self.binary * 2 > self.width
    }
}

/// What stands between separators.
pub fn items(text: &[u8], span: Span) -> impl Iterator<Item = Span> {
    pieces(text, span, false)
}

fn pieces(text: &[u8], mut span: Span, packed: bool) -> impl Iterator<Item = Span> {
    let is_separator = |byte| {
        matches!(byte, b' ' | b'\t' | b'\n' | b',' | b';' | b'|' | b'/' | b'\\')
            || matches!(byte, b'"' | b'\'' | b'`' | b'@' | b'&')
    };
    std::iter::from_fn(move || {
        // A plus joins two string literals, unless it is inside a number.
        let start = span.find(|&at| !is_separator(text[at]) && text[at] != b'+')?;
        let continues = |&at: &usize| match text[at] {
            byte if packed => byte & 0xc0 == 0x80,
            // A spreadsheet's `n/a` or `#DIV/0!` is one bad cell.
            b'/' => text[at - 1].is_ascii_alphabetic(),
            byte => !is_separator(byte),
        };
        span.start += span.clone().take_while(continues).count();
        Some(start..span.start)
    })
}

/// Whether an item is a run of cells with nothing between them, a mistyped one allowed.
pub fn is_packed(item: &[u8]) -> bool {
    let binary = item.iter().filter(|byte| b"01".contains(byte)).count();
    item.len() > 1 && binary * 2 > item.len() && value(item).is_none()
}

/// 0 or 1, also when written `1.`, `1.0e+00`, `1L` or `1u8`.
pub fn value(cell: &[u8]) -> Option<u8> {
    let (&digit @ (b'0' | b'1'), suffix) = cell.split_first()? else { return None };
    let plain = match suffix {
        [] => true,
        [b'0'..=b'9', ..] => false,
        [b'.', zeros @ ..] | zeros @ [b'e' | b'E', _, ..] => {
            zeros.iter().all(|byte| b"0eE+".contains(byte))
        }
        _ => is_any(suffix, "l n u u8 i8 i32 i64 u32 usize _u8 _i32"),
    };
    plain.then_some(digit - b'0')
}

fn is_literal(cell: &[u8]) -> bool {
    matches!(cell, [b'0'..=b'9', ..] | [b'-', b'0'..=b'9', ..]) || is_boolean(cell)
}

fn is_boolean(cell: &[u8]) -> bool {
    cell.len() > 3 && is_any(cell, "true false")
}

/// The width that most rows have, so that the odd row gets the blame even when it is the first.
pub fn usual_width(rows: &[Row]) -> usize {
    let count = |width| rows.iter().filter(|row| row.width == width).count();
    let mut widths = rows.iter().take(3).map(|row| row.width);
    let first = widths.next().unwrap_or(0);
    widths.fold(first, |best, width| if count(width) > count(best) { width } else { best })
}

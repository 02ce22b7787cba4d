//! Turns byte offsets into lines and columns, and finds such a place in the text again.

use serde::Serialize;

use super::clean::visible;
use crate::model::error::Place;

/// Bytes between two bookmarks. With them, a look-up is quick even on one 8 MB line.
const STRIDE: usize = 128;

/// How many characters are quoted on each side of a place.
const QUOTED: usize = 20;

/// The character at a place, and what can be seen on either side of it.
#[derive(Debug, Default, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Quote {
    /// In UTF-16 units, as a text box counts.
    pub offset: usize,
    pub before: String,
    /// Empty at the end of a line.
    pub character: String,
    pub after: String,
}

/// The line of the text around a place.
pub fn quote(text: &str, Place { line, column }: Place) -> Quote {
    let mut chars = visible(text);
    chars.by_ref().filter(|&(_, plain)| plain == '\n').take(line.saturating_sub(1)).for_each(drop);
    let (mut quote, mut offset) = (Quote::default(), None);
    for (count, (at, plain)) in (1..=column.saturating_add(QUOTED)).zip(chars) {
        if plain == '\n' || count == column {
            offset.get_or_insert(at - usize::from(plain == '\n' && text[..at].ends_with('\r')));
        }
        let part = match count {
            _ if plain == '\n' => break,
            _ if count > column => &mut quote.after,
            _ if count == column => &mut quote.character,
            _ if count + QUOTED >= column => &mut quote.before,
            _ => continue,
        };
        part.extend(text[at..].chars().next());
    }
    Quote { offset: text[..offset.unwrap_or(text.len())].encode_utf16().count(), ..quote }
}

pub struct Places<'a> {
    text: &'a [u8],
    bookmarks: Vec<Place>,
}

impl<'a> Places<'a> {
    pub fn new(text: &'a [u8]) -> Self {
        let mut place = Place { line: 1, column: 1 };
        let mut bookmarks = vec![place];
        for chunk in text.chunks(STRIDE) {
            place = advance(place, chunk);
            bookmarks.push(place);
        }
        Self { text, bookmarks }
    }

    pub fn at(&self, offset: usize) -> Place {
        advance(self.bookmarks[offset / STRIDE], &self.text[offset - offset % STRIDE..offset])
    }
}

fn advance(place: Place, bytes: &[u8]) -> Place {
    bytes.iter().fold(place, |Place { line, column }, byte| match byte {
        b'\n' => Place { line: line + 1, column: 1 },
        // The later bytes of a UTF-8 character.
        0x80..=0xbf => Place { line, column },
        _ => Place { line, column: column + 1 },
    })
}

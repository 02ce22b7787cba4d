//! Turns byte offsets into lines and columns.

use crate::model::error::Place;

/// Bytes between two bookmarks. With them, a look-up is quick even on one 8 MB line.
const STRIDE: usize = 128;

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

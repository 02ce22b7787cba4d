//! The puzzle in a link comes back whole, or is refused.

use crate::input::link::{decode_puzzle, encode_puzzle};
use crate::{Grid, Puzzle, generate};

fn puzzle(board: &[&[u8]], table: &[&[u8]]) -> Puzzle {
    Puzzle::new(Grid::from_rows(board).unwrap(), Grid::from_rows(table).unwrap())
}

#[test]
fn released_links_keep_their_meaning() {
    let example =
        puzzle(&[&[0, 0, 0], &[1, 1, 0], &[1, 1, 1]], &[&[1, 1, 1], &[1, 0, 0], &[0, 0, 0]]);
    let oblong = puzzle(&[&[0, 1]], &[&[1], &[0], &[1]]);
    for (link, puzzle) in [("AAMAAwADAAMb-ABlmS3C", example), ("AAEAAgADAAFoZVq0rg", oblong)] {
        assert_eq!(encode_puzzle(&puzzle), link);
        assert_eq!(decode_puzzle(link), Ok(puzzle));
    }
}

#[test]
fn every_size_comes_back_and_the_judges_largest_is_short() {
    for size in (3..=50).chain([500]) {
        let puzzle = generate(size, 1).unwrap();
        let link = encode_puzzle(&puzzle);
        assert!(link.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte)));
        assert!(size > 50 || link.len() < 900);
        assert_eq!(decode_puzzle(&link), Ok(puzzle));
    }
}

#[test]
fn any_cut_or_changed_character_is_refused() {
    let link = encode_puzzle(&generate(12, 1).unwrap());
    for at in 0..link.len() {
        let (start, end) = (&link[..at], &link[at + 1..]);
        let changed =
            ["", "A", "B", "_", "AA", "=", "가"].map(|other| format!("{start}{other}{end}"));
        for text in changed.iter().map(String::as_str).chain([start]).filter(|&text| text != link) {
            assert_eq!(decode_puzzle(text).unwrap_err().code(), "bad-link", "{text}");
        }
    }
}

//! What goes into a kit as text, and the one line that it prints. The two runners follow this.
//!
//! ```text
//! PUZZLE-FILL:1:source:suspects:path:puzzles :reached:digest [:index:ending:value:line:printed] :sum;
//! └──────── the ticket, echoed as given ────┘ └ all answers ┘ └──── the first failure, if any ──┘
//! ```
//!
//! `reached` puzzles were answered in order, and `digest` hashes those answers. That is enough to
//! tell which mistake would give them all. A platform that allows no fresh state prints `refused`
//! after the ticket.

use std::fmt;

use base64ct::{Base64UrlUnpadded, Encoding};

use super::round::Path;
use crate::check::hunt::layout::Layout;

pub const MARK: &str = "PUZZLE-FILL:";
const VERSION: &str = "1";
pub const DIGITS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
/// How many bytes of a solution's prints the line carries. The judge may cut long output.
pub const PRINT_CAP: usize = 300;

/// Java's `hashCode`, which is one line in C++ too.
pub fn hash(values: impl IntoIterator<Item = i32>) -> u32 {
    values.into_iter().fold(0, |sum: i32, value| sum.wrapping_mul(31).wrapping_add(value)) as u32
}

/// Blank space is passed over, since editors and clipboards change it.
pub fn hash_text(text: &str) -> u32 {
    hash(text.chars().filter(|each| !each.is_whitespace()).map(|each| each as i32))
}

/// In base 64: the side, two digits of the right answer, then the board's cells and the table's.
pub fn pack(layout: &Layout) -> String {
    let (puzzle, answer) = (layout.puzzle(), layout.answer() as usize);
    let cells = [puzzle.game_board.values(), puzzle.table.values()].concat();
    let sixes =
        cells.chunks(6).map(|six| six.iter().rfold(0, |bits, &cell| bits << 1 | usize::from(cell)));
    let digits = [layout.size as usize, answer / 64, answer % 64].into_iter().chain(sixes);
    digits.map(|digit| char::from(DIGITS.as_bytes()[digit])).collect()
}

/// Tells the puzzles of one release from another's.
pub fn hash_puzzles(puzzles: &[Layout]) -> u32 {
    hash_text(&puzzles.iter().map(pack).collect::<String>())
}

/// Which kit printed a line.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Ticket {
    pub source: u32,
    /// One bit for each mistake that the first round suspected.
    pub suspects: u32,
    pub path: Path,
    pub puzzles: u32,
}

impl fmt::Display for Ticket {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self { source, suspects, path, puzzles } = self;
        let path: Vec<_> = path.iter().map(usize::to_string).collect();
        write!(out, "{MARK}{VERSION}:{source:x}:{suspects:x}:{}:{puzzles:x}", path.join("."))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Line {
    pub ticket: Ticket,
    pub is_refused: bool,
    pub reached: usize,
    pub digest: u32,
    pub failure: Option<FirstFailure>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FirstFailure {
    pub index: usize,
    /// `answer`, `crashed` or `timeout`.
    pub ending: String,
    /// The answer, an exception's name, or a signal's number.
    pub value: String,
    /// In the learner's source, or 0.
    pub line: usize,
    pub printed: Vec<u8>,
}

/// Reads the line that `text` starts with, or gives `None` if it was changed or cut short.
pub fn read(text: &str) -> Option<Line> {
    // A narrow window may have wrapped it.
    let line: String = text.split_once(';')?.0.split_whitespace().collect();
    let (body, sum) = line.split_at(line.rfind(':')? + 1);
    let fields: Vec<&str> = body.strip_prefix(MARK)?.split_terminator(':').collect();
    let hex = |field: &str| u32::from_str_radix(field, 16).ok();
    let [VERSION, source, suspects, path, puzzles, ref result @ ..] = fields[..] else {
        return None;
    };
    let path = path.split_terminator('.').map(|index| index.parse().ok()).collect::<Option<_>>()?;
    let ticket =
        Ticket { source: hex(source)?, suspects: hex(suspects)?, path, puzzles: hex(puzzles)? };
    let line = match *result {
        ["refused"] => Line { ticket, is_refused: true, ..Line::default() },
        [reached, digest, ref failure @ ..] => Line {
            ticket,
            is_refused: false,
            reached: reached.parse().ok()?,
            digest: hex(digest)?,
            failure: if failure.is_empty() { None } else { Some(read_failure(failure)?) },
        },
        _ => return None,
    };
    (hex(sum)? == hash_text(body)).then_some(line)
}

fn read_failure(fields: &[&str]) -> Option<FirstFailure> {
    let [index, ending, value, line, printed] = *fields else { return None };
    Some(FirstFailure {
        index: index.parse().ok()?,
        ending: ending.to_owned(),
        value: value.to_owned(),
        line: line.parse().ok()?,
        printed: Base64UrlUnpadded::decode_vec(printed).ok()?,
    })
}

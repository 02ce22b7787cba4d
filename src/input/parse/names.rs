//! Reads what the text calls a grid. A name can say which grid is the board, and no more.

use super::words::Token::{self, Mark, Number, Word};
use super::words::{contains_any, find, fingerprint, has_byte, is_any, starts_with_any, tokens};
use crate::model::grid::Side;

/// How far before a grid its name may be, in bytes.
pub const REACH: usize = 240;
/// Stems of names for the small tables that solutions hold.
const HELPERS: &str = "dir delta move step offset neighbo dx dy dr dc visit seen 방향";
/// Parts of a name that say nothing, though some have "table" in them.
const FILLERS: [&str; 5] = ["mutable", "suitable", "stable", "game", "게임"];
const QUALIFIERS: &str = "game puzzle 게임 퍼즐";
const BOARD_STEMS: [&str; 3] = ["board", "보드", "게임판"];
const TABLE_STEMS: [&str; 4] = ["table", "테이블", "piece", "조각"];
/// The problem's own title has 조각 in it.
const TITLE: &str = "채우기";
/// Words that start the line with a test's name.
const TEST_OPENERS: &str = "def void fun func fn function it test test_f test_p describe class";

/// How much a name's side can be trusted.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub enum Weight {
    /// As in `b` or `t`. It counts only if the other grid is named as the other side.
    #[default]
    Hint,
    /// As in "and here is my table".
    Prose,
    /// A variable, a key, or a label that says nothing else.
    Firm,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Name {
    pub side: Option<Side>,
    pub weight: Weight,
    /// What is left of the name without the side: `board2` and `table_2` have the same tag.
    pub tag: u64,
    /// The variable or key that holds the grid.
    pub variable: Option<u64>,
    /// The name is `board` or `table`, with at most a number, and nothing else could be meant.
    pub exact: bool,
    /// As in `boards` or `xs`.
    pub plural: bool,
    /// The name says that this is a direction table or the like.
    pub helper: bool,
    /// Some words stand before the grid, other than "input".
    pub worded: bool,
}

impl Name {
    /// The name in the text that leads up to a value, such as `let table: Grid =` or `조각:`.
    pub fn read(lead: &[u8]) -> Self {
        let tokens = tokens(&lead[lead.len().saturating_sub(REACH)..]);
        let last = |tokens: &[Token], mark| tokens.iter().rposition(|&token| token == Mark(mark));
        let equals = last(&tokens, b'=').filter(|_| find(lead, "==").is_none());
        let key = &tokens[..equals.unwrap_or(tokens.len())];
        let variable = match (key, last(key, b':')) {
            // C++ declares with no sign: `vector<vector<int>> table{…}`.
            ([.., Mark(b'>'), Word(word)], None) => Some(*word),
            // A variable stands before its type, and a key before its colon.
            (_, Some(colon)) => words(&key[..colon]).last(),
            (_, None) => equals.and(words(key).last()),
        };
        let unsided = Self {
            variable: variable.map(fingerprint),
            plural: variable.is_some_and(|word| word.ends_with(b"s")),
            helper: variable.is_some_and(|word| starts_with_any(word, HELPERS)),
            worded: words(&tokens).any(|word| !starts_with_any(word, "입력 input")),
            ..Self::default()
        };
        let mut sided = words(key).filter_map(|word| Some((word, side_of(word)?)));
        let Some((word, (side, mut tag, weight))) = sided.next() else { return unsided };
        if sided.any(|(_, other)| other.0 != side) || find(lead, TITLE).is_some() {
            return unsided;
        }
        if let Some([_, Number(number)]) = key.windows(2).find(|pair| pair[0] == Word(word)) {
            tag.extend(number.to_string().bytes());
        }
        let is_plain = tag.iter().all(u8::is_ascii_digit);
        let plural = tag.ends_with(b"s") || tag.ends_with(b"list");
        let is_only_word = words(key).all(|other| other == word || is_any(other, QUALIFIERS));
        let is_variable = equals.is_some() && [variable, words(key).last()].contains(&Some(word));
        let is_firm = is_variable || is_only_word && (is_plain || plural);
        Self {
            side: Some(side),
            weight: if is_firm || weight == Weight::Hint { weight } else { Weight::Prose },
            tag: fingerprint(&tag),
            exact: is_firm && is_plain && contains_any(word, "board table 보드 테이블 게임판"),
            plural,
            helper: false,
            ..unsided
        }
    }

    /// The label on the line above a grid, blank lines and fences aside. `gap` runs up to the grid.
    /// If `follows_grid`, its first line is a remark on the grid before.
    pub fn above(gap: &[u8], follows_grid: bool) -> Option<Self> {
        let mut lines = gap.split(|&byte| byte == b'\n');
        let own = lines.next_back()?;
        lines.by_ref().take(usize::from(follows_grid)).for_each(drop);
        let has_words = |line: &[u8]| words(&tokens(line)).next().is_some();
        let line = lines.rfind(|line| has_words(line) && !line.trim_ascii().starts_with(b"```"))?;
        let opens_test =
            has_byte(line, b"({") && words(&tokens(line)).any(|word| is_any(word, TEST_OPENERS));
        (!opens_test && !has_byte(own, b"=") && !has_byte(line, b";")).then(|| Self::read(line))
    }

    /// The same name, to count only beside its opposite.
    pub fn as_hint(self) -> Self {
        Self { side: self.side, tag: self.tag, ..Self::default() }
    }

    /// Whether it names the side of every grid in a list, as `boards` does.
    pub fn covers_list(&self) -> bool {
        self.plural && self.side.is_some()
    }

    /// The side, if the name has at least this weight.
    pub fn side_by(&self, weight: Weight) -> Option<Side> {
        self.side.filter(|_| self.weight >= weight)
    }
}

pub fn words<'a>(tokens: &[Token<'a>]) -> impl Iterator<Item = &'a [u8]> {
    tokens.iter().filter_map(|token| if let Word(word) = token { Some(*word) } else { None })
}

/// The side that a word names, the rest of the word, and the most weight that it can have.
pub fn side_of(word: &[u8]) -> Option<(Side, Vec<u8>, Weight)> {
    let mut rest = word.to_ascii_lowercase();
    rest.retain(|&byte| byte != b'_');
    let mut take = |stems: &[&str]| {
        let mut cut =
            |stem: &str| find(&rest, stem).map(|at| drop(rest.drain(at..at + stem.len())));
        stems.iter().filter_map(|stem| cut(stem)).count() > 0
    };
    let is_board = take(&BOARD_STEMS);
    take(&FILLERS);
    match (is_board, take(&TABLE_STEMS)) {
        (true, false) => Some((Side::Board, rest, Weight::Firm)),
        (false, true) => Some((Side::Table, rest, Weight::Firm)),
        (true, true) => None,
        (false, false) => {
            let number = rest.split_off(rest.iter().take_while(|b| !b.is_ascii_digit()).count());
            match rest.as_slice() {
                b"b" | b"g" | b"gb" => Some((Side::Board, number, Weight::Hint)),
                b"t" | b"tb" | b"tbl" => Some((Side::Table, number, Weight::Hint)),
                _ => None,
            }
        }
    }
}

//! Finds parameter lists and table headings, which name grids by their position.

use super::names::{REACH, side_of, words};
use super::words::Token::{Mark, Number, Word};
use super::words::{Span, contains_any, find, fingerprint, is_any, lines, tokens};
use crate::model::grid::Side;

/// Every puzzle looks through them all.
const MOST_HEADINGS: usize = 64;
/// No test file has more lines of words, and reading 8 MB of them would take seconds.
const MOST_LINES: usize = 10_000;
/// Words that may stand between two parameters.
const TYPES: &str = "integer number list vector vec array grid const final val var game 게임";
/// Words that mark a parameter list as that of the test cases, and not of some helper.
const OF_CASES: &str = "expect result answer want parametrize test case for =>";
pub const DEFINERS: &str = "def function fun func fn int long void";

struct Heading {
    at: usize,
    table_first: bool,
    /// The function that it belongs to.
    owner: Option<u64>,
    /// It names the members of tuples and table rows.
    of_cases: bool,
}

pub struct Columns(Vec<Heading>);

impl Columns {
    pub fn find(text: &[u8]) -> Self {
        let has_words = |line: &Span| {
            text[line.clone()].iter().any(|b| b.is_ascii_alphabetic() || !b.is_ascii())
        };
        let lines = || {
            let short = lines(text, 0..text.len()).filter(|line| line.len() < REACH);
            short.filter(has_words).take(MOST_LINES)
        };
        let arguments = lines().find_map(|line| arguments(&text[line])).unwrap_or_default();
        let headings = lines().filter_map(|at| heading(&text[at.clone()], at.start, arguments));
        Self(headings.take(MOST_HEADINGS).collect())
    }

    /// Whether the table comes first among the arguments of `callee`, or in a row of cases, at
    /// this offset. The nearest heading above decides, or else the first below.
    pub fn table_first(&self, callee: Option<u64>, is_case: bool, at: usize) -> Option<bool> {
        let nearest = |applies: &dyn Fn(&&Heading) -> bool| {
            let above = self.0.iter().filter(applies).rfind(|heading| heading.at <= at);
            above.or(self.0.iter().find(applies)).map(|heading| heading.table_first)
        };
        nearest(&|heading| callee.is_some() && heading.owner == callee)
            .or(nearest(&|heading| is_case && heading.of_cases))
    }
}

/// The two variables of a call such as `solution(y, x)`. In a heading, they name the sides too.
fn arguments(line: &[u8]) -> Option<[&[u8]; 2]> {
    let (before, call) = line.split_at(find(line, "solution(")?);
    let is_definition = words(&tokens(before)).last().is_some_and(|word| is_any(word, DEFINERS));
    match tokens(call)[..] {
        [_, _, Word(board), Mark(b','), Word(table), ..] if !is_definition => Some([board, table]),
        _ => None,
    }
}

/// Reads a line that names the two sides one straight after the other.
fn heading(line: &[u8], at: usize, [board, table]: [&[u8]; 2]) -> Option<Heading> {
    let mut tokens = tokens(line);
    tokens.retain(|token| match token {
        Word(word) => !is_any(word, TYPES),
        Mark(mark) => b"(=".contains(mark),
        Number(_) => true,
    });
    let defines = |token| matches!(token, &Word(word) if is_any(word, DEFINERS));
    let names: Vec<_> = tokens.iter().enumerate().filter(|(_, token)| !defines(token)).collect();
    let side = |token| match token {
        &Word(word) => match side_of(word) {
            Some((side, rest, _)) if rest.is_empty() => Some(side),
            _ => (word == board).then_some(Side::Board).or((word == table).then_some(Side::Table)),
        },
        _ => None,
    };
    let (first, table_first) = names.windows(2).find_map(|pair| {
        let (first, second) = (side(pair[0].1)?, side(pair[1].1)?);
        (first != second).then_some((pair[0].0, first == Side::Table))
    })?;
    let open = tokens[..first].iter().rposition(|&token| token == Mark(b'('));
    let callee = open.and_then(|open| words(&tokens[..open]).last());
    let is_definition = open.is_some_and(|open| tokens[..open].iter().any(defines));
    let is_solution = callee.is_some_and(|word| is_any(word, "solution"));
    let is_bare = open.is_none() && !tokens.contains(&Mark(b'=')) && !contains_any(line, "return");
    Some(Heading {
        at,
        table_first,
        owner: callee.filter(|_| is_definition).map(fingerprint),
        of_cases: !is_solution && (is_bare || contains_any(line, OF_CASES)),
    })
}

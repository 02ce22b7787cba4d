//! Reads what the text calls each grid.

use super::candidate::Candidate;
use super::words::{
    Token, contains_any, find, fingerprint, has_byte, is_any, starts_with_any, tokens,
};
use crate::model::grid::Side;

/// How far before a grid its name may be, in bytes.
const REACH: usize = 240;
/// Stems of names for the small tables that solutions hold.
const HELPERS: &str = "dir delta move step offset neighbo dx dy dr dc visit seen 방향";

#[derive(Clone, Copy, Debug, Default)]
pub struct Name {
    pub side: Option<Side>,
    /// What is left of the name without the side: `board2` and `table_2` have the same tag.
    pub tag: u64,
    /// The variable that holds the grid.
    pub variable: Option<u64>,
    /// The name is `board` or `table`, with at most a number, and nothing else could be meant.
    pub exact: bool,
    /// The name says that this is a direction table or the like.
    pub helper: bool,
    /// The grid is an argument of `solution`, or has no words before it.
    pub bare: bool,
    /// Only a comma or a space parts it from the grid before.
    pub joined: bool,
    /// The side is in the name of its variable or in a label of one word, and not just nearby.
    firm: bool,
    /// The name is a plural, so it covers the grids joined to this one.
    list: bool,
    /// A heading such as `table | game_board` says whether the columns are swapped.
    swapped: Option<bool>,
}

/// Names every grid. They must be in the order of the text.
pub fn name_all(text: &[u8], grids: &mut [Candidate]) {
    let mut previous_end = 0;
    for (index, grid) in grids.iter_mut().enumerate() {
        let from = previous_end.clamp(grid.span.start.saturating_sub(REACH), grid.span.start);
        let gap = &text[from..grid.span.start];
        grid.name = read_name(gap, from > 0);
        grid.name.joined = index > 0 && gap.len() < REACH && joins(gap);
        previous_end = grid.span.end;
    }
    drop_doubtful_sides(grids);
    spread_sides(grids);
}

fn joins(gap: &[u8]) -> bool {
    let mut lines = gap.split(|&byte| byte == b'\n');
    let (first, wrapped) = (lines.next().unwrap_or_default(), lines.next().is_some());
    let has_answer = tokens(first).iter().any(|token| matches!(token, Token::Number(_)));
    let ends_list = wrapped && (!first.trim_ascii().starts_with(b",") || has_byte(gap, b"=)"));
    !has_answer && !ends_list && !gap.contains(&b';')
}

/// Takes the nearest line that has words. When `cut`, the gap's first line is the tail of one.
fn read_name(gap: &[u8], cut: bool) -> Name {
    let ends_in_sign = |line: &[u8]| matches!(line.trim_ascii().last(), Some(b'=' | b':'));
    let mut lines = gap.rsplit(|&byte| byte == b'\n').enumerate().peekable();
    while let Some((back, line)) = lines.next() {
        let before = lines.peek().map(|&(_, line)| line);
        // A remark after the previous grid is about that grid.
        if back > 0 && before.is_none() && cut && !ends_in_sign(line) {
            break;
        }
        let tokens = tokens(line.rsplit(|&byte| byte == b';').next().unwrap_or_default());
        let is_fence = line.trim_ascii().starts_with(b"```") && back > 0;
        if is_fence || words(&tokens).is_empty() {
            continue;
        }
        let name = name_in(&tokens);
        if name.side.is_some() || has_byte(line, b"=:") || !before.is_some_and(ends_in_sign) {
            let bare = contains_any(line, "solution 입력") || back > 0 && !has_byte(line, b"=([{");
            return Name { bare, ..name };
        }
    }
    Name { bare: true, ..Name::default() }
}

fn words<'a>(tokens: &[Token<'a>]) -> Vec<&'a [u8]> {
    tokens
        .iter()
        .filter_map(|token| if let Token::Word(word) = token { Some(*word) } else { None })
        .collect()
}

fn name_in(line: &[Token]) -> Name {
    let sign = last(line, b'=').or(last(line, b':'));
    let mut label = &line[..sign.unwrap_or(line.len())];
    if let Some(swapped) = heading(label) {
        return Name { swapped: Some(swapped), ..Name::default() };
    }
    // In `solution(board, [[…]])`, the grid is not the board.
    if last(label, b'(').is_some() || sign.is_some() {
        label =
            &label[last(label, b',').filter(|&at| !is_rank(label, at)).map_or(0, |at| at + 1)..];
    }
    // In `let table: Vec<Vec<u8>> =`, the variable stands before its type.
    let untyped = words(&label[..last(label, b':').unwrap_or(label.len())]);
    let words = words(label);
    let variable = untyped.last().copied().filter(|_| sign.is_some());
    let mut name = Name {
        variable: variable.map(fingerprint),
        helper: variable.is_some_and(|word| starts_with_any(word, HELPERS)),
        ..Name::default()
    };
    if let Some((word, (side, mut tag))) =
        words.iter().rev().find_map(|&word| Some((word, side_of(word)?)))
    {
        let at = label.iter().rposition(|&token| token == Token::Word(word));
        if let Some(Token::Number(number)) = at.and_then(|at| label.get(at + 1)) {
            tag.extend(number.to_string().bytes());
        }
        let is_label = variable == Some(word) && last(line, b'=').is_some() || words.len() <= 1;
        name.firm = is_label && word.len() > 4;
        name.exact = name.firm && tag.iter().all(u8::is_ascii_digit);
        name.list = tag.ends_with(b"s") || tag.ends_with(b"list");
        (name.side, name.tag, name.helper) = (Some(side), fingerprint(&tag), false);
    }
    name
}

/// The comma of C#'s `int[,]`.
fn is_rank(tokens: &[Token], at: usize) -> bool {
    tokens.get(at + 1) == Some(&Token::Mark(b']'))
}

/// Where a mark last occurs.
fn last(tokens: &[Token], mark: u8) -> Option<usize> {
    tokens.iter().rposition(|&token| token == Token::Mark(mark))
}

/// For a line that names both sides one after the other, whether the table comes first.
fn heading(label: &[Token]) -> Option<bool> {
    if label.contains(&Token::Mark(b'(')) {
        return None;
    }
    let mut words = words(label);
    words.retain(|word| !is_any(word, "game 게임"));
    words.windows(2).find_map(|pair| {
        let (first, second) = (side_of(pair[0])?.0, side_of(pair[1])?.0);
        (first != second).then_some(first == Side::Table)
    })
}

/// The side that a word names, and the rest of the word.
fn side_of(word: &[u8]) -> Option<(Side, Vec<u8>)> {
    let mut rest = word.to_ascii_lowercase();
    rest.retain(|&byte| byte != b'_');
    let mut take = |stem: &str| find(&rest, stem).map(|at| drop(rest.drain(at..at + stem.len())));
    take("mutable");
    take("game");
    take("게임");
    let side = match (take("board").or(take("보드")), take("table").or(take("테이블"))) {
        (Some(()), None) => Side::Board,
        (None, Some(())) => Side::Table,
        (Some(()), Some(())) => return None,
        (None, None) => {
            let letters = rest.iter().take_while(|byte| !byte.is_ascii_digit()).count();
            let stem: Vec<u8> = rest.drain(..letters).collect();
            match stem.as_slice() {
                b"b" | b"g" | b"gb" => Side::Board,
                b"t" | b"tb" | b"tbl" => Side::Table,
                _ => return None,
            }
        }
    };
    Some((side, rest))
}

/// `b`, or "the table below", names a side only when the text names the other side too. And in
/// `table = [(A, B, 14)]` the word means a table of tests.
fn drop_doubtful_sides(grids: &mut [Candidate]) {
    let is_named = |side| grids.iter().any(|grid| grid.name.side == Some(side));
    let both = is_named(Side::Board) && is_named(Side::Table);
    for index in 0..grids.len() {
        let next = grids.get(index + 1).map(|grid| grid.name).unwrap_or_default();
        let name = &mut grids[index].name;
        let heads_tests = name.side == Some(Side::Table) && next.joined && next.side.is_none();
        if !both && (!name.firm || heads_tests) {
            (name.side, name.exact) = (None, false);
        }
    }
}

/// Carries a plural name along its list, and a swapped heading down its columns.
fn spread_sides(grids: &mut [Candidate]) {
    let mut previous = Name::default();
    let mut column = None;
    for Candidate { name, .. } in grids {
        if let Some(swapped) = name.swapped {
            column = swapped.then_some(Side::Table);
        }
        if name.side.is_none() && name.joined && previous.list {
            (name.side, name.tag, name.list) = (previous.side, previous.tag, true);
        } else if name.side.is_none() && name.variable.is_none() || name.swapped.is_some() {
            name.side = column;
            column = column.map(|side| if side == Side::Table { Side::Board } else { Side::Table });
        }
        previous = *name;
    }
}

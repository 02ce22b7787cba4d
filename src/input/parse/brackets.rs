//! Finds grids written with brackets, in any language.
//!
//! A bracket with no bracket inside is a row, and a bracket that holds rows is a grid. The words
//! between them hardly matter:
//!
//! ```text
//! arrayOf( intArrayOf(1, 0), intArrayOf(0, 1) )      new int[][] { {1, 0}, {0, 1} }
//!        └           └ row ┘           └ row ┘┘                  └ └ row ┘ └ row ┘┘
//! ```

use std::collections::VecDeque;

use super::candidate::{Candidate, Fault, Finds};
use super::row::{self, Row};
use super::words::{Span, contains_any, find, has_byte, is_any, is_letter};
use crate::model::error::{Form, Problem};

/// Only the innermost brackets can matter, so outer ones are forgotten past this depth.
const DEEPEST: usize = 32;

/// A bracket that is still open.
#[derive(Default)]
struct Group {
    open: usize,
    /// The end of its last child, or of the bracket itself.
    read_to: usize,
    rows: Vec<Row>,
    /// It holds more than rows, so it is no grid.
    mixed: bool,
    fault: Option<Fault>,
}

struct Finder<'a> {
    text: &'a [u8],
    groups: VecDeque<Group>,
    grids: Finds,
    loose: Vec<Row>,
}

/// The grids, and the bracketed rows that are in no grid. Neither list is in order.
pub fn find_grids(text: &[u8]) -> (Finds, Vec<Row>) {
    let mut finder =
        Finder { text, groups: VecDeque::new(), grids: Finds::default(), loose: Vec::new() };
    for (at, byte) in text.iter().enumerate() {
        match byte {
            _ if finder.grids.are_too_many() => break,
            b'[' | b'{' | b'(' => finder.open(at),
            b']' => finder.close(at, b'['),
            b'}' => finder.close(at, b'{'),
            b')' => finder.close(at, b'('),
            _ => {}
        }
    }
    while !finder.groups.is_empty() {
        finder.abandon(text.len());
    }
    (finder.grids, finder.loose)
}

impl Finder<'_> {
    fn open(&mut self, at: usize) {
        // Cells and then a bracket, as in `[[1,0,1,[0,1,0]]`: the row before was not closed.
        if let Some(group) = self.groups.back().filter(|group| group.is_leaf()) {
            let row = Row::read(self.text, group.read_to..at);
            if row.binary >= 3 && row.binary == row.width && !row.packed {
                self.abandon(at);
            }
        }
        if let Some(parent) = self.groups.back_mut() {
            parent.check_gap(self.text, at, &mut self.loose);
        }
        if self.groups.len() == DEEPEST {
            self.groups.pop_front();
        }
        self.groups.push_back(Group { open: at, read_to: at + 1, ..Group::default() });
    }

    fn close(&mut self, at: usize, opener: u8) {
        let text = self.text;
        match self.groups.iter().rev().take(3).position(|group| text[group.open] == opener) {
            Some(unclosed) => {
                (0..unclosed).for_each(|_| self.abandon(at));
                self.finish(at);
            }
            None if self.groups.back().is_some_and(Group::is_leaf) => self.abandon(at),
            None => {}
        }
    }

    /// Ends the innermost group at its closing bracket.
    fn finish(&mut self, at: usize) {
        let Some(mut group) = self.groups.pop_back() else { return };
        let span = group.open..at + 1;
        if group.is_leaf() {
            match rows_in_one_bracket(self.text, group.read_to..at) {
                Some(rows) => self.add_grid(Candidate::new(span, rows), None),
                None if is_type_syntax(self.text, span.clone()) => self.skip(span),
                None if is_subscript(self.text, span.clone()) => self.add_other(span.end),
                None => self.add_row(Row::read(self.text, group.read_to..at), span),
            }
        } else if wraps_one_row(self.text, &group, at) {
            self.add_row(group.rows.remove(0), span);
        } else {
            group.check_gap(self.text, at, &mut self.loose);
            if group.rows.is_empty() {
                self.add_other(span.end);
            } else {
                self.add_grid(Candidate::new(span, group.rows), group.fault);
            }
        }
    }

    /// Ends the innermost group although its closing bracket never came.
    fn abandon(&mut self, at: usize) {
        let Some(group) = self.groups.pop_back() else { return };
        let fault = (Problem::Unclosed, group.open);
        if group.is_leaf() {
            let line = self.text[group.read_to..at].iter().take_while(|&&byte| byte != b'\n');
            let row = Row::read(self.text, group.read_to..group.read_to + line.count());
            self.add_row(row, group.open..at);
            if let Some(parent) = self.groups.back_mut() {
                parent.fault.get_or_insert(fault);
            }
        } else if let Some(last) = group.rows.last() {
            let span = group.open..last.span.end;
            self.add_grid(Candidate::new(span, group.rows), Some(fault));
        } else {
            self.add_other(at);
        }
    }

    fn add_row(&mut self, row: Row, span: Span) {
        if let Some(parent) = self.groups.back_mut() {
            parent.read_to = span.end;
            if !parent.mixed {
                return parent.rows.push(row);
            }
        }
        self.loose.extend(could_stand_alone(&row).then_some(row));
    }

    fn add_grid(&mut self, mut grid: Candidate, fault: Option<Fault>) {
        let end = grid.span.end;
        let after = &self.text[end..self.text.len().min(end + 8)];
        grid.fault = fault.or(repeats(after).then(|| computed(end))).map(Box::new);
        // Grids do not nest, so rows that are waiting further out belong to one that was cut off.
        if grid.is_convincing() {
            for group in self.groups.iter_mut().filter(|group| !group.rows.is_empty()) {
                let starts_with_row =
                    self.text[group.open + 1..group.rows[0].span.start - 1].trim_ascii().is_empty();
                if group.rows.len() == 1 && !starts_with_row {
                    group.spoil(&mut self.loose);
                    continue;
                }
                let mut cut =
                    Candidate::new(group.open..group.read_to, std::mem::take(&mut group.rows));
                cut.fault = Some(Box::new((Problem::Unclosed, group.open)));
                if cut.is_mostly_literal() {
                    self.grids.push(cut);
                }
                group.mixed = true;
            }
        }
        if grid.is_mostly_literal() || grid.width == 0 {
            self.grids.push(grid);
        }
        self.add_other(end);
    }

    /// Notes a child that is not a row.
    fn add_other(&mut self, end: usize) {
        if let Some(parent) = self.groups.back_mut() {
            parent.spoil(&mut self.loose);
            parent.read_to = end;
        }
    }

    fn skip(&mut self, span: Span) {
        if let Some(parent) = self.groups.back_mut() {
            parent.read_to = span.end;
        }
    }
}

impl Group {
    fn is_leaf(&self) -> bool {
        self.read_to == self.open + 1
    }

    fn spoil(&mut self, loose: &mut Vec<Row>) {
        self.mixed = true;
        loose.extend(self.rows.drain(..).filter(could_stand_alone));
    }

    /// Looks at the text between two children for signs of code, or of a damaged row.
    fn check_gap(&mut self, text: &[u8], end: usize, loose: &mut Vec<Row>) {
        let gap = &text[self.read_to..end];
        if self.mixed || gap == b"," {
            return;
        }
        let assigns = gap.contains(&b'=') && find(gap, "=>").is_none();
        let ends_statement = gap.contains(&b';') && text[self.open] != b'[';
        let repeats =
            repeats(gap) || gap.trim_ascii().ends_with(b"*") && has_byte(gap, b"23456789");
        if repeats && !assigns && text[self.open] == b'[' {
            self.fault.get_or_insert(computed(self.read_to));
        } else if assigns || ends_statement || gap.contains(&b'*') || find(gap, " for ").is_some() {
            return self.spoil(loose);
        }
        let stray = row::items(text, self.read_to..end).find(|item| {
            let (word, next) = (&text[item.clone()], text[item.end..].trim_ascii_start().first());
            let is_value = is_any(word, "0 1 null none nil undefined");
            is_any(word, "... …") || is_value && next.is_some_and(|byte| b",]})".contains(byte))
        });
        if let Some(item) = stray {
            self.fault.get_or_insert((Problem::BadRow { row: self.rows.len() }, item.start));
        }
    }
}

/// Whether the text after a list multiplies it by a number, on the same line.
fn repeats(after: &[u8]) -> bool {
    let mut marks = after.iter().filter(|&&byte| byte != b' ');
    marks.next() == Some(&b'*') && marks.next().is_some_and(u8::is_ascii_digit)
}

fn computed(at: usize) -> Fault {
    (Problem::UnreadForm { form: Form::Computed }, at)
}

fn could_stand_alone(row: &Row) -> bool {
    row.width >= 2 && row.literal * 2 > row.width
}

/// The brackets of `new int[]{…}`, `[6]int{…}`, `.toList()`, or the `(6)` that Chrome prints.
fn is_type_syntax(text: &[u8], span: Span) -> bool {
    let inside = text[span.start + 1..span.end - 1].trim_ascii();
    let next = text[span.end..].iter().find(|&&byte| byte != b' ');
    let leads_on = next.is_some_and(|&byte| b"[{(".contains(&byte) || is_letter(byte));
    let is_size = inside.len() <= 3 && !inside.iter().all(|byte| b"01, ".contains(byte));
    let is_size = is_size && !has_byte(inside, b", ") || is_any(inside, "10 11 100 ,");
    inside.is_empty() && text[span.start] == b'(' || leads_on && (inside.is_empty() || is_size)
}

/// The brackets of `cell[0]`.
fn is_subscript(text: &[u8], span: Span) -> bool {
    let follows_name = text[..span.start].last().is_some_and(|&byte| is_letter(byte));
    follows_name && text[span.start] == b'[' && !has_byte(&text[span], b", ")
}

/// Whether parentheses only pass a row on, as in `vector<int>({1, 0})` or `add(asList(1, 0))`.
fn wraps_one_row(text: &[u8], group: &Group, close: usize) -> bool {
    let [row] = group.rows.as_slice() else { return false };
    if text[group.open] != b'(' || group.fault.is_some() {
        return false;
    }
    let before = &text[group.open.saturating_sub(20)..group.open];
    let callee = before.rsplit(|&byte| !is_letter(byte)).next().unwrap_or_default();
    let is_tuple = text[group.read_to..close].trim_ascii() == b",";
    let is_list = text[row.span.start - 1] == b'(' && contains_any(callee, "array list of seq");
    !is_tuple && !is_list
}

/// A grid with only one pair of brackets: `[1 0; 0 1]`, `["1 0", "0 1"]` or `["10", "01"]`.
fn rows_in_one_bracket(text: &[u8], inside: Span) -> Option<Vec<Row>> {
    let bytes = &text[inside.clone()];
    let separator = *b";\"'".iter().find(|separator| bytes.contains(separator)).unwrap_or(&b',');
    let mut start = inside.start;
    let mut rows = Vec::new();
    for part in bytes.split(|&byte| byte == separator) {
        let row = Row::read(text, start..start + part.len());
        start += part.len() + 1;
        match row.width {
            0 => {}
            // Without quotes, `[10, 11]` is more likely two numbers.
            2 if separator == b',' => return None,
            2.. if row.literal * 2 > row.width => rows.push(row),
            _ => return None,
        }
    }
    (rows.len() >= 2).then_some(rows)
}

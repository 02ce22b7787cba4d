//! Finds grids that have no outer bracket: one row on each line, as programs print them and
//! spreadsheets copy them.

use std::ops::Range;

use super::candidate::{Candidate, Finds};
use super::row::{self, Row};
use super::words::{
    Span, contains_any, fingerprint, has_byte, integer, is_letter, lines, sorted_by,
};
use crate::model::error::Problem;

/// A row, and what decides whether it belongs with the row before it.
struct Line {
    row: Row,
    /// With the brackets, if it has any.
    span: Span,
    /// The line number, not counting a table's rules.
    number: usize,
    /// The word that the line starts with, as in `board.append([1, 0, 1])`.
    lead: Option<u64>,
}

/// `text` has its bracketed grids blanked, and `loose` are the bracketed rows left in it.
pub fn find_grids(text: &[u8], loose: Vec<Row>, grids: &mut Finds) {
    let lines = read_lines(text, loose, grids);
    for (block, stated_rows) in mend_squares(&lines, blocks(text, &lines)) {
        let block = &lines[block];
        // A stated size settles where one grid ends and the next begins.
        let stated = stated_rows.filter(|&rows| rows > 1 && block.len().is_multiple_of(rows));
        for part in block.chunks(stated.unwrap_or(block.len())) {
            if grids.are_too_many() {
                return;
            }
            if let Some(grid) = candidate(text, part, stated.is_none()) {
                grids.push(grid);
            }
        }
    }
}

/// Some of the lines, and the number of rows that the line before them states.
type Block = (Range<usize>, Option<usize>);

fn blocks(text: &[u8], lines: &[Line]) -> Vec<Block> {
    let (mut blocks, mut at, mut stated_rows) = (Vec::new(), 0, None);
    while let [first, after @ ..] = &lines[at..] {
        if let Some(rows) = heading(text, first, after) {
            (stated_rows, at) = (rows, at + 1);
        } else {
            let length = block_length(text, &lines[at..]);
            blocks.push((at..at + length, stated_rows.take()));
            at += length;
        }
    }
    blocks
}

/// Joins two blocks that a stray blank line has parted, if together they are square. Where all
/// blocks are alike, they are oblong grids.
fn mend_squares(lines: &[Line], mut blocks: Vec<Block>) -> Vec<Block> {
    if blocks.len() > 2 && blocks.iter().any(|block| block.0.len() != blocks[0].0.len()) {
        blocks.dedup_by(|(next, _), (block, _)| {
            let (last, first) = (&lines[block.end - 1], &lines[next.start]);
            let is_near = block.end == next.start && first.number == last.number + 2;
            let is_square =
                [last, first].iter().all(|line| line.row.width == next.end - block.start);
            block.end = if is_near && is_square { next.end } else { block.end };
            is_near && is_square
        });
    }
    blocks
}

fn read_lines(text: &[u8], loose: Vec<Row>, grids: &mut Finds) -> Vec<Line> {
    let mut loose = sorted_by(loose, |row| row.span.start as u64).into_iter().peekable();
    let mut found: Vec<Line> = Vec::new();
    let (mut number, mut follows_rule) = (0, false);
    for line in lines(text, 0..text.len()) {
        if grids.are_too_many() {
            break;
        }
        let bytes = &text[line.clone()];
        let is_rule = has_byte(bytes, b"|+") && bytes.iter().all(|byte| b"|+-=: ".contains(byte));
        // One rule may run through a table, but two in a row part two tables.
        let is_inner_rule = is_rule && !follows_rule;
        follows_rule = is_rule;
        // Node wraps a long row over several lines.
        if is_inner_rule || found.last().is_some_and(|last| last.span.end > line.start) {
            continue;
        }
        number += 1;
        let count = found.len();
        while let Some(row) = loose.next_if(|row| row.span.start <= line.end) {
            let inside = &text[row.span.clone()];
            if inside.contains(&b',') || !inside.contains(&b'\n') {
                let span = row.span.start - 1..text.len().min(row.span.end + 1);
                let first_on_line = found.len() == count;
                let lead = lead(&text[line.start..span.start.max(line.start)], first_on_line);
                grids.note_side(row.width);
                found.push(Line { row, span, number, lead });
            }
        }
        if found.len() > count || bytes.is_empty() {
            continue;
        }
        // A label may share the first row's line.
        let label = bytes.iter().rposition(|byte| b":=".contains(byte)).map_or(0, |at| at + 1);
        let label = after_words(text, line.start + label..line.end) - line.start;
        let cells = &bytes[label..];
        let start = line.end - cells.trim_ascii_start().len();
        let span = start..start + cells.trim_ascii().len();
        if let Some(rows) = packed_rows(text, span.clone()) {
            grids.push(Candidate { loose: true, ..Candidate::new(span, rows) });
            continue;
        }
        let row = Row::read(text, span.clone());
        let is_row = row.literal == row.width || row.width > 2 && row.is_mostly_binary();
        // In `answer: 100` the digits are a number, and in `board: 100` they are cells.
        let is_number = label > 0
            && row.packed
            && row.width < 5
            && bytes[..label].trim_ascii() != b":"
            && !contains_any(bytes, "board table 보드 테이블 게임판 조각");
        if row.width > 0 && is_row && !is_number {
            grids.note_side(row.width);
            found.push(Line { row, span, number, lead: lead(&bytes[..label], true) });
        }
    }
    found
}

/// Where the cells start in a line such as `<minji> 1 1 0` or `게임판 1 1 0`.
fn after_words(text: &[u8], line: Span) -> usize {
    let is_word = |item: &Span| {
        item.len() > 1
            && matches!(text.get(item.end), Some(b' ' | b'"'))
            && !has_byte(&text[item.start..][..1], b"-.0123456789")
    };
    let Some(last) = row::items(text, line.clone()).take_while(is_word).last() else {
        return line.start;
    };
    let row = Row::read(text, last.end..line.end);
    let is_cell = Row::read(text, last.clone()).boolean > 0;
    if row.width >= 3 && row.binary == row.width && !is_cell { last.end } else { line.start }
}

/// The first word before a row, without any digits that number it, or a lone colon.
fn lead(before: &[u8], first_on_line: bool) -> Option<u64> {
    if first_on_line && before.trim_ascii() == b":" {
        return Some(0);
    }
    let is_part = |byte: u8| is_letter(byte) && !byte.is_ascii_digit() || !byte.is_ascii();
    let start = before.iter().take_while(|_| first_on_line).position(|&byte| is_part(byte))?;
    before[start..].split(|&byte| !is_part(byte)).next().map(fingerprint)
}

/// A whole grid on one line, as in `110 010 011` or `110/010/011`.
fn packed_rows(text: &[u8], span: Span) -> Option<Vec<Row>> {
    let read = |item: Span| {
        (item.len() > 2 && row::is_packed(&text[item.clone()])).then(|| Row::read(text, item))
    };
    if span.len() < "110 010 011".len() {
        return None;
    }
    row::items(text, span).map(read).collect::<Option<Vec<_>>>().filter(|rows| rows.len() > 2)
}

/// Recognizes a line that is no row: column numbers, a size or an answer. Gives the number of
/// rows that it states, if it does.
fn heading(text: &[u8], line: &Line, after: &[Line]) -> Option<Option<usize>> {
    let numbers = || row::items(text, line.row.span.clone()).map(|item| integer(&text[item]));
    let next_width = after.first().map_or(0, |next| next.row.width);

    // A first row of `0 1 2` is a mistyped row, unless a whole grid follows it.
    let rows_after =
        || after.iter().take(4).take_while(|next| next.number <= line.number + 3).count();
    if numbers_columns(text, &line.row) && (line.row.literal > 3 || rows_after() == 3) {
        return Some(None);
    }
    let (rows, cols) = match numbers().take(3).collect::<Option<Vec<_>>>()?[..] {
        [side] => (side, side),
        [rows, cols] => (rows, cols),
        _ => return None,
    };
    if line.row.width != next_width && cols > 1 && cols as usize == next_width {
        return Some(usize::try_from(rows).ok());
    }
    let is_short = line.row.width == 1 || line.row.packed && line.row.width < 3;
    let is_other = line.row.binary == 0 || is_short && line.row.width != next_width;
    is_other.then_some(None)
}

/// Whether a row counts up from 0 or 1, as the heading of a printed table does.
fn numbers_columns(text: &[u8], row: &Row) -> bool {
    let numbers = || row::items(text, row.span.clone()).filter_map(|item| integer(&text[item]));
    let counts_up = |from| numbers().zip(from..).all(|(number, index)| number == index);
    row.literal >= 3 && row.binary <= 2 && !row.packed && (counts_up(0) || counts_up(1))
}

/// How many of the lines make one block of rows.
fn block_length(text: &[u8], lines: &[Line]) -> usize {
    let first = &lines[0];
    // Some blogs put a blank line after every line.
    let spacing = lines.get(1).map_or(1, |second| (second.number - first.number).min(2));
    let first_rows: Vec<Row> = lines.iter().take(3).map(|line| line.row.clone()).collect();
    let is_block = lines.get(2).is_some_and(|third| third.number == first.number + 2 * spacing);
    let width = if is_block { row::usual_width(&first_rows) } else { first.row.width };
    let belongs = |count: usize| {
        let Line { row, number, lead, .. } = &lines[count];
        let is_next = *number == lines[count - 1].number + spacing && (spacing < 2 || is_block);
        let is_number = row.width <= 2 && row.binary < row.width
            || row.packed && row.binary == 0
            || numbers_columns(text, row);
        // Once a square is complete, a row of another width starts something else.
        let is_after =
            row.width != width && (count.is_multiple_of(width) || is_number || spacing == 2);
        is_next && !is_after && (lead.is_none() || *lead == first.lead && !restarts(lines, count))
    };
    1 + (1..lines.len()).take_while(|&count| belongs(count)).count()
}

/// A label that stands on the first row only, and comes again, starts another grid.
fn restarts(lines: &[Line], count: usize) -> bool {
    lines[count - 1].lead.is_none()
}

fn candidate(text: &[u8], block: &[Line], loose: bool) -> Option<Candidate> {
    let (first, last) = (block.first()?, block.last()?);
    let is_bracketed = first.span != first.row.span;
    if block.len() == 1 && (is_bracketed || first.row.packed || first.row.width < 2) {
        return None;
    }
    let rows = without_index(text, block.iter().map(|line| line.row.clone()).collect());
    let mut grid = Candidate { loose, ..Candidate::new(first.span.start..last.span.end, rows) };
    // One closing bracket too many: the start of the grid was not copied.
    let after = text[last.span.end..].trim_ascii_start();
    if is_bracketed && first.lead.is_none() && after.first() == text.get(last.row.span.end) {
        grid.fault =
            (!after.is_empty()).then(|| Box::new((Problem::Unclosed, text.len() - after.len())));
    }
    Some(grid)
}

/// Three rows are too few to be taken for a gutter, so their index is removed here.
fn without_index(text: &[u8], rows: Vec<Row>) -> Vec<Row> {
    let rest = |(index, row): (usize, &Row)| {
        let first = row.cells(text).next()?;
        (rows.len() == 3 && row.width == 4 && integer(&text[first.clone()]) == Some(index as i32))
            .then(|| Row::read(text, first.end..row.span.end))
    };
    rows.iter().enumerate().map(rest).collect::<Option<_>>().unwrap_or(rows)
}

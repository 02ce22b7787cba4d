//! Decides which candidates are meant as boards and tables, and labels those that stand alone.

use super::candidate::Candidate;
use super::group::{Group, Kind, Outline, Value};
use super::names::{Name, REACH, Weight};
use super::words::contains_any;
use crate::model::notice::Remark;

/// Names the grids that have no name yet, after the list that holds them or the words above them.
pub fn add_labels(text: &[u8], grids: &[Candidate], outline: &mut Outline) {
    for list in outline.groups.iter().filter(|group| group.name.covers_list()) {
        for member in &list.members {
            if let Value::Grid(grid) = member.value {
                outline.names[grid] = list.name;
            }
        }
    }
    let mut previous_end = 0;
    for (grid, name) in grids.iter().zip(&mut outline.names) {
        let from = previous_end.clamp(grid.span.start.saturating_sub(REACH), grid.span.start);
        let gap = &text[from..grid.span.start];
        // The outline has missed words that are in a comment, or in a cell of their own.
        let beside = gap.rsplit(|&byte| byte == b'\n').next().map(Name::read);
        let labels = [beside.filter(|_| name.variable.is_none()), Name::above(gap, from > 0)];
        for label in labels.into_iter().flatten() {
            if name.side_by(Weight::Prose).is_none() && (label.side.is_some() || !name.worded) {
                *name =
                    Name { variable: name.variable, helper: name.helper || label.helper, ..label };
            }
        }
        previous_end = grid.span.end;
    }
}

/// Which candidates to keep. Direction tables and other small arrays go, unless nothing better
/// is there.
pub fn likely(text: &[u8], grids: &[Candidate], outline: &Outline) -> Vec<bool> {
    let names = &outline.names;
    let is_sure = |at: usize| {
        names[at].exact && !grids[at].is_computed()
            || grids[at].is_convincing() && !names[at].helper
    };
    let mut keep: Vec<_> = (0..grids.len()).map(is_sure).collect();
    // A program is full of small arrays, and need not hold a puzzle at all.
    let is_program = contains_any(text, "return") && contains_any(text, "solution");
    let is_picky = is_program || keep.contains(&true);
    // Two arrays side by side may be a puzzle, however small one or both are.
    for Group { kind, members, name, .. } in &outline.groups {
        let [first, second] = &members[..] else { continue };
        let (Value::Grid(a), Value::Grid(b)) = (first.value, second.value) else { continue };
        let is_bare = *kind == Kind::Record && !first.name.worded && !name.worded;
        let is_likely = is_sure(a) || is_sure(b) || !grids[a].is_empty() && (is_bare || !is_picky);
        let is_literal = !first.is_variable && !second.is_variable;
        if !names[a].helper && !names[b].helper && (*kind == Kind::Call || is_literal && is_likely)
        {
            (keep[a], keep[b]) = (true, true);
        }
    }
    if !is_program || keep.contains(&true) {
        add_last_resorts(grids, names, &mut keep);
    }
    keep
}

/// With less than a puzzle so far, small arrays get their chance: whole ones, then broken ones.
fn add_last_resorts(grids: &[Candidate], names: &[Name], keep: &mut [bool]) {
    let side_named = names.iter().any(|name| name.exact);
    let had_none = !keep.contains(&true);
    for broken_too in [false, true] {
        if keep.iter().filter(|&&keep| keep).count() >= 2 {
            return;
        }
        for ((grid, name), keep) in grids.iter().zip(names).zip(keep.iter_mut()) {
            let is_other =
                name.helper || side_named && name.side.is_none() && name.variable.is_some();
            let is_plausible =
                name.exact || name.variable.is_none() || had_none && !grid.is_empty();
            *keep |= !is_other && (grid.is_whole() || broken_too && is_plausible);
        }
    }
}

/// Cuts up blocks of rows that hold several square grids with nothing between them.
pub fn split_run_together(
    grids: Vec<Candidate>,
    remarks: &mut Vec<(Remark, usize)>,
) -> Vec<Candidate> {
    let is_stack = |grid: &Candidate| {
        let (rows, cols) = grid.size();
        grid.loose && grid.fault.is_none() && cols >= 3 && rows > cols && rows % (2 * cols) == 0
    };
    let large: Vec<_> = grids.iter().filter(|grid| grid.is_convincing()).collect();
    // Two blocks are a board and a table, unless only cutting both gives grids of one size.
    let is_puzzle =
        matches!(large[..], [a, b] if a.size() == b.size() || !is_stack(a) || !is_stack(b));
    let is_alone = large.len() == 1;
    let mut parts = Vec::new();
    for grid in grids {
        let (rows, cols) = grid.size();
        let is_double = grid.loose && grid.rows.iter().all(|row| row.width == 2 * rows);
        if is_stack(&grid) && grid.is_convincing() && !is_puzzle {
            remarks.push((Remark::GridsSplit { size: cols }, grid.span.start));
            parts.extend(grid.rows.chunks(cols).map(|rows| Candidate {
                commented: grid.commented,
                ..Candidate::new(rows[0].span.start..rows[cols - 1].span.end, rows.to_vec())
            }));
        } else if is_alone && is_double && grid.is_convincing() {
            remarks.push((Remark::GridsSplit { size: rows }, grid.span.start));
            let half = |half| Candidate { half: Some(half), width: rows, ..grid.clone() };
            parts.extend([0, 1].map(half));
        } else {
            parts.push(grid);
        }
    }
    parts
}

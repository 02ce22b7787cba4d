//! Decides which candidates are meant as boards and tables.

use super::candidate::Candidate;
use super::words::contains_any;
use crate::model::notice::Remark;

/// Drops direction tables and other small arrays, unless nothing better is there.
pub fn keep_likely(text: &[u8], all: Vec<Candidate>) -> Vec<Candidate> {
    // A program is full of small arrays, and need not hold a puzzle at all.
    let is_program = contains_any(text, "return") && contains_any(text, "solution");
    let is_picky = is_program || all.iter().any(is_sure);
    let mut keep = Vec::new();
    for cluster in all.chunk_by(|_, next| next.name.joined) {
        let is_pair = matches!(cluster, [first, second] if vouch(first, second, is_picky));
        keep.extend(cluster.iter().map(|grid| is_pair || is_sure(grid)));
    }
    if !is_program || keep.contains(&true) {
        add_last_resorts(&all, &mut keep);
    }

    let mut kept = Vec::new();
    let mut follows_kept = false;
    for (mut grid, keep) in all.into_iter().zip(keep) {
        grid.name.joined &= follows_kept;
        follows_kept = keep;
        kept.extend(keep.then_some(grid));
    }
    kept
}

fn is_sure(grid: &Candidate) -> bool {
    grid.name.exact || grid.is_convincing() && !grid.name.helper
}

/// Whether two arrays side by side are a puzzle, however small one or both may be.
fn vouch(first: &Candidate, second: &Candidate, is_picky: bool) -> bool {
    if first.name.helper || second.name.helper || first.commented != second.commented {
        return false;
    }
    let is_unnamed = first.name.variable.is_none() && second.name.variable.is_none();
    let is_argument = first.name.bare || is_unnamed && is_sure(second);
    is_sure(first) || !first.is_empty() && (is_argument || !is_picky)
}

/// With less than a puzzle so far, small arrays get their chance: whole ones, then broken ones.
fn add_last_resorts(all: &[Candidate], keep: &mut [bool]) {
    let count = |keep: &[bool]| keep.iter().filter(|&&keep| keep).count();
    let side_named = all.iter().any(|grid| grid.name.side.is_some());
    let had_none = count(keep) == 0;
    for broken_too in [false, true] {
        if count(keep) >= 2 {
            return;
        }
        for (grid, keep) in all.iter().zip(keep.iter_mut()) {
            let name = grid.name;
            let is_other =
                name.helper || side_named && name.side.is_none() && name.variable.is_some();
            let is_plausible = name.bare || had_none && !grid.is_empty();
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
    // Two blocks are a board and a table, unless only cutting both gives grids of one size.
    let is_puzzle =
        matches!(&grids[..], [a, b] if a.size() == b.size() || !is_stack(a) || !is_stack(b));
    let is_alone = grids.len() == 1;
    let mut parts = Vec::new();
    for grid in grids {
        let (rows, cols) = grid.size();
        if is_stack(&grid) && !is_puzzle && (is_alone || !grid.name.exact) {
            remarks.push((Remark::GridsSplit { size: cols }, grid.span.start));
            parts.extend(grid.rows.chunks(cols).map(|rows| Candidate {
                commented: grid.commented,
                ..Candidate::new(rows[0].span.start..rows[cols - 1].span.end, rows.to_vec())
            }));
        } else if is_alone
            && grid.loose
            && rows >= 3
            && grid.rows.iter().all(|row| row.width == 2 * rows)
        {
            remarks.push((Remark::GridsSplit { size: rows }, grid.span.start));
            let name = Default::default();
            parts.extend([0, 1].map(|half| Candidate {
                half: Some(half),
                width: rows,
                name,
                ..grid.clone()
            }));
        } else {
            parts.push(grid);
        }
    }
    parts
}

//! The ways to make a puzzle smaller. Each gives candidates, the boldest first.
//!
//! A candidate may be no smaller, or outside the judge's limits. The shrinker checks both.

use super::dealer::Dealer;
use super::layout::{Layout, SIDES, SMALLEST, Shape, extent, mirror_key};
use crate::model::grid::{Cell, LEFT, Side, UP};
use crate::model::shape;
use crate::solve;

pub type Edit = fn(&Layout, &mut Dealer) -> Vec<Layout>;

pub const EDITS: [Edit; 9] =
    [drop_families, drop_shapes, repack, crop, dwindle, drop_cells, cut_lines, rearrange, slide];

/// Edits that go cell by cell wait until there are at most this many shapes.
const FEW: usize = 12;

/// Halves of `0..count`, then quarters, and so on down to single items.
fn parts(count: usize) -> Vec<std::ops::Range<usize>> {
    let mut parts = Vec::new();
    let mut length = count;
    while length > 1 && parts.len() < 256 {
        length = length.div_ceil(2);
        parts.extend((0..count).step_by(length).map(|start| start..count.min(start + length)));
    }
    parts
}

/// Drops holes together with their pieces, so that what fitted still fits.
fn drop_families(layout: &Layout, _: &mut Dealer) -> Vec<Layout> {
    let (mut keys, mut members) = (Vec::new(), Vec::new());
    for side in SIDES {
        for cells in layout.shapes(side) {
            let key = solve::family(&cells).min(mirror_key(&cells));
            let family = keys.iter().position(|known| *known == key).unwrap_or(keys.len());
            if family == keys.len() {
                keys.push(key);
            }
            members.push((family, side, cells));
        }
    }
    let mut layouts = Vec::new();
    for part in parts(keys.len()) {
        let mut smaller = layout.clone();
        for (_, side, cells) in members.iter().filter(|member| part.contains(&member.0)) {
            smaller.erase(*side, cells);
        }
        layouts.push(smaller);
    }
    layouts
}

/// Drops holes, or pieces, or the same share of both.
fn drop_shapes(layout: &Layout, _: &mut Dealer) -> Vec<Layout> {
    let shapes = layout.all_shapes();
    let parts = [parts(shapes[0].len()), parts(shapes[1].len())];
    let mut layouts = Vec::new();
    for index in 0..parts[0].len().max(parts[1].len()) {
        let mut both = layout.clone();
        for side in SIDES {
            if let Some(part) = parts[side as usize].get(index) {
                let cells = shapes[side as usize][part.clone()].concat();
                both.erase(side, &cells);
                layouts.push(without(layout, side, &cells));
            }
        }
        layouts.push(both);
    }
    layouts
}

fn without(layout: &Layout, side: Side, cells: &[Cell]) -> Layout {
    let mut smaller = layout.clone();
    smaller.erase(side, cells);
    smaller
}

/// Keeps the shapes and forgets where they were. First it tries lone cells in their stead.
fn repack(layout: &Layout, _: &mut Dealer) -> Vec<Layout> {
    let shapes = layout.all_shapes();
    let mut layouts = Vec::new();
    for sides in [&SIDES[..], &SIDES[..1], &SIDES[1..], &[]] {
        let (mut simpler, mut in_place) = (shapes.clone(), layout.clone());
        for &side in sides {
            for cells in &mut simpler[side as usize] {
                in_place.erase(side, &cells.split_off(1));
            }
        }
        layouts.extend(Layout::packed(&simpler));
        layouts.push(in_place);
    }
    layouts
}

/// Cuts the grid down, keeping each side's shapes as they lie to one another.
fn crop(layout: &Layout, _: &mut Dealer) -> Vec<Layout> {
    let cells = SIDES.map(|side| layout.cells(side));
    let corners = [shape::corners(&cells[0]), shape::corners(&cells[1])];
    let (board, table) = (extent(&cells[0]), extent(&cells[1]));
    let least = board.row.max(board.col).max(table.row).max(table.col).max(SMALLEST);
    let mut layouts = Vec::new();
    let mut cut = layout.size - least;
    while cut > 0 {
        let size = layout.size - cut;
        // Shapes keep their distance from the top left where they can, then from the bottom right.
        let needed = |high: i16| (high + 1 - size).max(0);
        layouts.push(layout.moved(size, &|side, cell| {
            let high = corners[side as usize].1;
            cell - Cell::new(needed(high.row), needed(high.col))
        }));
        layouts.push(layout.moved(size, &|side, cell| {
            let low = corners[side as usize].0;
            cell - Cell::new(low.row.min(cut), low.col.min(cut))
        }));
        cut /= 2;
    }
    layouts
}

/// Where the number of shapes is what matters, cuts many of them down to one cell each.
fn dwindle(layout: &Layout, _: &mut Dealer) -> Vec<Layout> {
    let mut layouts = Vec::new();
    for side in SIDES {
        let mut tails = layout.shapes(side);
        for cells in &mut tails {
            cells.remove(0);
        }
        if tails.len() > FEW / 2 {
            let parts = parts(tails.len()).into_iter();
            layouts.extend(parts.map(|part| without(layout, side, &tails[part].concat())));
        }
    }
    layouts
}

/// Drops a cell of one shape, or a cell each of a hole and a piece of the same size.
fn drop_cells(layout: &Layout, _: &mut Dealer) -> Vec<Layout> {
    let shapes = layout.all_shapes();
    let mut layouts = Vec::new();
    if shapes[0].len() * shapes[1].len() > FEW * FEW {
        return layouts;
    }
    for hole in &shapes[0] {
        for piece in shapes[1].iter().filter(|piece| piece.len() == hole.len()) {
            for (in_hole, in_piece) in twin_cells(hole, piece) {
                let smaller = without(layout, Side::Board, &[in_hole]);
                layouts.push(without(&smaller, Side::Table, &[in_piece]));
            }
        }
    }
    for side in SIDES {
        layouts.extend(layout.cells(side).iter().map(|&cell| without(layout, side, &[cell])));
    }
    layouts
}

/// The pairs of cells to drop together. Twins or mirror twins must still be so afterwards.
fn twin_cells(hole: &Shape, piece: &Shape) -> Vec<(Cell, Cell)> {
    let alike =
        |a: &[Cell], b: &[Cell]| [solve::family(b), mirror_key(b)].contains(&solve::family(a));
    let rest = |cells: &Shape, index: usize| [&cells[..index], &cells[index + 1..]].concat();
    let (twins, mut pairs) = (alike(hole, piece), Vec::new());
    for (a, b) in (0..hole.len() * piece.len()).map(|pair| (pair / hole.len(), pair % hole.len())) {
        if !twins || alike(&rest(hole, a), &rest(piece, b)) {
            pairs.push((hole[a], piece[b]));
        }
    }
    pairs
}

/// Takes one row and one column out of each grid, and closes the gaps.
fn cut_lines(layout: &Layout, _: &mut Dealer) -> Vec<Layout> {
    let last = layout.size - 1;
    let close = |at: i16, line: i16| if at == line { -1 } else { at - i16::from(at > line) };
    let cut = |lines: [Cell; 2]| {
        layout.moved(last, &|side, cell| {
            let line = lines[side as usize];
            Cell::new(close(cell.row, line.row), close(cell.col, line.col))
        })
    };
    // The emptiest line, searching from the middle so that shapes stay on their edges.
    let emptiest = SIDES.map(|side| {
        let cells = layout.cells(side);
        let best = |of: fn(&Cell) -> i16| {
            let load = |line: &i16| cells.iter().filter(|cell| of(cell) == *line).count();
            (0..=last).map(|step| (last / 2 + step) % layout.size).min_by_key(load).unwrap_or(0)
        };
        Cell::new(best(|cell| cell.row), best(|cell| cell.col))
    });
    let mut layouts = vec![cut(emptiest)];
    for line in [(last, last), (0, 0), (0, last), (last, 0)].map(|(row, col)| Cell::new(row, col)) {
        layouts.extend([[line, emptiest[1]], [emptiest[0], line], [line, line]].map(cut));
    }
    layouts
}

/// Deals the same shapes into a smaller grid, as they are and turned. This gets out of dead ends.
fn rearrange(layout: &Layout, dealer: &mut Dealer) -> Vec<Layout> {
    let mut shapes = layout.all_shapes();
    let count = shapes[0].len() + shapes[1].len();
    let mut layouts = Vec::new();
    if count > FEW || layout.size == SMALLEST {
        return layouts;
    }
    for attempt in 0..16 {
        if attempt >= 8 {
            shapes.iter_mut().flatten().for_each(|cells| *cells = dealer.turned(cells));
        }
        let size = if attempt % 2 == 0 { SMALLEST } else { layout.size - 1 };
        let smaller = dealer.scatter(size, &shapes);
        if smaller.all_shapes().concat().len() == count {
            layouts.push(smaller);
        }
    }
    layouts
}

/// Moves one shape towards the top left, so that a position that remains is one that matters.
fn slide(layout: &Layout, _: &mut Dealer) -> Vec<Layout> {
    let shapes = layout.all_shapes();
    let mut layouts = Vec::new();
    if shapes[0].len() + shapes[1].len() > FEW {
        return layouts;
    }
    for side in SIDES {
        for cells in &shapes[side as usize] {
            let low = shape::corners(cells).0;
            let (up, left) = (Cell::new(-low.row, 0), Cell::new(0, -low.col));
            for offset in [up + left, up, left, UP, LEFT] {
                let mut moved = without(layout, side, cells);
                if moved.place(side, cells, offset) {
                    layouts.push(moved);
                }
            }
        }
    }
    layouts
}

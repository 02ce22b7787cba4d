//! Recognises find: a function in whose calls the puzzle's shapes are first seen.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use super::Verdict;
use super::visit::Visit;
use crate::check::contracts::BreachKind::{
    self, CellTwice, CellsMissing, NoSuchShape, ShapeMissed,
};
use crate::check::contracts::{Breach, Held, Job, Ruling, distinct, find};
use crate::check::observe::form::{self, Form};
use crate::check::observe::grids::{GridReading, GridRole};
use crate::check::observe::observed::{MOST_PARTS, Seen};
use crate::check::observe::recording::Value;
use crate::check::observe::shapes::SIDES;
use crate::model::grid::{Cell, Grid, Side};

/// A list of one cell's neighbours never has so many on one shape of the probe.
const NEARLY_WHOLE: usize = 4;

/// `other` is tried on a function that is no flood. A flood that is in doubt has no verdict.
pub fn recognise(visits: &[&Visit], other: impl Fn() -> Option<Verdict>) -> Option<Verdict> {
    let floods: Vec<(&Visit, Vec<Held>)> = visits
        .iter()
        .map(|&visit| (visit, found_in(visit)))
        .filter(|(_, found)| !found.is_empty())
        .collect();
    let on_probe = || floods.iter().filter(|(visit, _)| visit.run.is_probe);
    let Some((visit, found)) =
        on_probe().find(|(visit, found)| found.iter().any(|held| is_new(visit, held)))
    else {
        // Right marks don't vouch for a list that is handed back with them.
        let is_in_doubt = |visit: &&Visit| {
            visit.run.went_wrong() && visit.returned.iter().any(|it| !it.is_grid())
        };
        let Some(verdict) = recognise_marking(visits) else { return other() };
        return (!visits.iter().any(is_in_doubt)).then_some(verdict);
    };
    let is_whole = |held: &Held| visit.run.observed.puzzle.has_whole(held);
    let finds_whole = on_probe().flat_map(|(_, found)| found).any(is_whole);
    let finds_all = on_probe().any(|(_, found)| {
        found.iter().any(|held| {
            is_whole(held) && is_whole(&found[0]) && held.poses_to(&found[0]).is_empty()
        })
    });
    let (grid, side) = searched(visit, &found[0]);
    let example = find::example(&grid, side, found);
    let does = if cuts_out_labels(visit) { Job::Align } else { Job::Find };

    let mut is_doubted = false;
    for (visit, found) in &floods {
        let flaws = found.iter().filter_map(|held| Some((rule_on(visit, held).err()?, held)));
        for (breach, held) in flaws {
            // A right flood gives one cell if its caller starts it in a shape that it has already been through.
            let is_near = if finds_whole {
                held.cells.len() > 1
            } else {
                matches!(breach.kind, CellTwice | CellsMissing)
            };
            let is_sure = |kind, visit: &Visit| {
                let is_excused = is_made_good(visit, held, kind)
                    || was_misled(visit, held)
                    || (matches!(kind, CellsMissing | NoSuchShape) && was_hindered(visit, held));
                is_near && !is_excused
            };
            match Verdict::of(does, Err(breach), &[visit], example.clone(), is_sure) {
                None => is_doubted = true,
                wrong => return wrong,
            }
        }
        if let Some(breach) = missed(visit, found).filter(|_| finds_all && !is_doubted) {
            return Verdict::of(does, Err(breach), &[visit], example, |_, _| true);
        }
    }
    (!is_doubted).then_some(Verdict { does, breach: None, example })
}

/// The shapes that a call returned, or else filled an empty list with, or added to a collection.
fn found_in(visit: &Visit) -> Vec<Held> {
    let held = |seen: &Seen| (!seen.is_grid()).then(|| seen.held.clone());
    let is_given = |id| visit.given.iter().any(|given| given.id == id);
    let returned =
        visit.returned.iter().filter(|seen| !is_given(seen.id) || seen.held.cells.len() == 1);
    let returned: Vec<Held> = returned.filter_map(|seen| held(seen)).collect();
    if !returned.is_empty() {
        return returned;
    }
    let added = visit.changed.iter().map(|(before, after)| {
        let is_seed =
            matches!((&before[..], &after[..]), ([seed], [_]) if seed.held.cells.len() == 1);
        let kept = if is_seed { 0 } else { before.len() };
        after.iter().skip(kept).filter_map(|seen| held(seen)).collect::<Vec<_>>()
    });
    // A set of visited cells fills up too, so take the variable that holds the most whole shapes.
    let puzzle = &visit.run.observed.puzzle;
    added
        .max_by_key(|found| {
            (found.iter().filter(|held| puzzle.has_whole(held)).count(), found.len())
        })
        .unwrap_or_default()
}

/// It is a shape of the puzzle, or nearly, and nothing before the call held it.
fn is_new(visit: &Visit, held: &Held) -> bool {
    let puzzle = &visit.run.observed.puzzle;
    let cells = Held::list(distinct(&held.cells));
    let is_shape = !puzzle.alike(&cells.cells).is_empty()
        || (cells.cells.len() >= NEARLY_WHOLE && !puzzle.under(held).is_empty());
    let holds_it =
        |seen: &Seen| !cells.poses_to(&Held::list(distinct(&seen.held.cells))).is_empty();
    is_shape && !visit.run.sightings_in(0..visit.events.start + 1).any(holds_it)
}

/// The grid that a call was given, or else the one that has what it found.
fn searched(visit: &Visit, held: &Held) -> (Grid, Side) {
    let observed = &visit.run.observed;
    let puzzle = &observed.puzzle;
    let given = visit.grids.iter().filter_map(|grid| observed.grid(grid.id, None));
    let inputs: BTreeMap<usize, u8> =
        given.filter_map(|grid| Some((grid.side? as usize, grid.turns))).collect();
    let on = |side: Side, numbers: &[usize]| {
        numbers.iter().any(|&number| puzzle.all[number].side == side)
    };
    let evidence = |&side: &Side| {
        let fits = puzzle.all.iter().any(|shape| shape.side == side && shape.held.looks_like(held));
        (
            inputs.contains_key(&(side as usize)),
            fits,
            on(side, puzzle.alike(&held.cells)),
            on(side, &puzzle.under(held)),
        )
    };
    let side = SIDES.into_iter().max_by_key(evidence).unwrap_or(Side::Board);
    (
        puzzle.grids[side as usize].turned_by(inputs.get(&(side as usize)).copied().unwrap_or(0)),
        side,
    )
}

fn rule_on(visit: &Visit, held: &Held) -> Ruling {
    let (grid, side) = searched(visit, held);
    find::check_one(&grid, side, held)
}

/// For a function that gives all the shapes of a grid. A count by key rightly gives equal ones once.
fn missed(visit: &Visit, found: &[Held]) -> Option<Box<Breach>> {
    let observed = &visit.run.observed;
    let is_untouched = |id| observed.grid(id, None).is_some_and(|grid| grid.is_untouched());
    let is_fair =
        visit.grids.iter().all(|grid| is_untouched(grid.id) || grid.held.cells.is_empty());
    if visit.grids.is_empty() || !is_fair || !visit.given.is_empty() || found.len() >= MOST_PARTS {
        return None;
    }
    let (grid, side) = searched(visit, &found[0]);
    let is_absent = |shape: &Held| found.iter().all(|held| held.poses_to(shape).is_empty());
    let breach = find::check(&grid, side, found).err()?;
    (breach.kind == ShapeMissed && breach.example.wanted.iter().any(is_absent)).then_some(breach)
}

/// The caller adds the first cell itself, or drops the repeats, and so has the whole shape straight after.
fn is_made_good(visit: &Visit, held: &Held, kind: BreachKind) -> bool {
    const SOON: usize = 6;
    let least = distinct(&held.cells).len() + usize::from(kind == CellsMissing);
    let puzzle = &visit.run.observed.puzzle;
    let is_mended = |seen: &Seen| {
        let is_large_enough =
            seen.held.cells.len() >= least || !matches!(kind, CellTwice | CellsMissing);
        !seen.is_grid() && is_large_enough && puzzle.has_whole(&seen.held)
    };
    let mut met = BTreeSet::new();
    visit
        .run
        .sightings_in(visit.aftermath())
        .filter(|seen| met.insert(seen.id))
        .take(SOON)
        .any(is_mended)
}

/// A right flood gives a wrong shape if its caller has spoilt the grid or the marks. It is then a whole
/// region of cells that look the same in all that the call can see, but perhaps for its first.
fn was_misled(visit: &Visit, held: &Held) -> bool {
    let observed = &visit.run.observed;
    let mut regions = observed.puzzle.grids[0].map(|_| 0_u64);
    let mut add_layer = |entry: &dyn Fn(Cell) -> i64| {
        for cell in regions.cells() {
            regions[cell] = regions[cell].wrapping_mul(1009).wrapping_add(entry(cell) as u64);
        }
    };
    for id in
        visit.in_sight().into_iter().flat_map(|id| [vec![id], observed.run.parts(id)].concat())
    {
        let is_set = matches!(observed.run.values[id], Value::Set { .. });
        if let Some(marks) = form::read_as(&observed.run, id, Form::Cells, 0).filter(|_| is_set) {
            let marks = if observed.is_swapped { marks.transposed() } else { marks };
            add_layer(&|cell| i64::from(marks.cells.contains(&cell)));
        } else if let Some(rows) =
            form::rows(&observed.run, id).filter(|rows| rows[0].len() == observed.puzzle.width())
        {
            add_layer(&|cell| {
                *rows
                    .get(cell.row as usize)
                    .and_then(|row| row.get(cell.col as usize))
                    .unwrap_or(&0)
            });
        }
    }
    // Cells that were shifted to the corner may lie on a shape by chance.
    let lies = !observed.puzzle.under(held).is_empty() && !held.cells.contains(&Cell::default());
    let rest = Held::list(held.cells[1..].to_vec());
    let is_region = |region: Held| {
        [held, &rest].into_iter().any(|held| {
            let is_in_place = !lies || distinct(&held.cells) == region.cells;
            is_in_place && !held.poses_to(&region).is_empty()
        })
    };
    let kinds: BTreeSet<u64> = regions.values().iter().copied().collect();
    let of_kind =
        |kind| find::shapes_of(&regions.map(|entry| u8::from(entry == kind)), Side::Table);
    kinds.into_iter().flat_map(of_kind).any(is_region)
}

/// The grids of the puzzle's size that a call can see as it starts.
fn grids_in_sight(visit: &Visit) -> Vec<GridReading> {
    let observed = &visit.run.observed;
    let grids = visit.in_sight().into_iter().filter_map(|id| observed.grid(id, None));
    grids.filter(|grid| grid.values.len() >= observed.puzzle.width()).collect()
}

/// A flood leaves cells out by no fault of its own if it sees no grid, and only groups what another
/// has labelled, or if its marks lie off the shapes, as when the board gets the table's.
fn was_hindered(visit: &Visit, held: &Held) -> bool {
    let (grid, side) = searched(visit, held);
    let is_off = |&cell: &Cell| grid.get(cell).is_some_and(|entry| entry != side.shape_value());
    let is_old =
        |marks: &GridReading| marks.role == GridRole::Marks && marks.cells.iter().any(is_off);
    let grids = grids_in_sight(visit);
    grids.is_empty() || grids.iter().any(is_old)
}

/// The shapes were found when they were labelled, and this call only cuts one out.
fn cuts_out_labels(visit: &Visit) -> bool {
    let rows = |grid: &Seen| form::rows(&visit.run.observed.run, grid.id).unwrap_or_default();
    visit.changed.is_empty()
        && visit.grids.iter().any(|grid| rows(grid).concat().iter().any(|&entry| entry > 2))
}

/// A function that collects nothing, and only marks or labels the cells of whole shapes.
fn recognise_marking(visits: &[&Visit]) -> Option<Verdict> {
    let mut example = None;
    for visit in visits {
        let marked = marked_in(visit);
        if !marked.iter().all(|held| visit.run.observed.puzzle.has_whole(held)) {
            return None;
        }
        if example.is_none() && visit.run.is_probe && marked.iter().any(|held| is_new(visit, held))
        {
            let (grid, side) = searched(visit, &marked[0]);
            example = Some(find::example(&grid, side, &marked));
        }
    }
    Some(Verdict { does: Job::Find, breach: None, example: example? })
}

/// The joined groups of cells that went from 0 or 1 to another value, in the first grid that has any.
fn marked_in(visit: &Visit) -> Vec<Held> {
    let observed = &visit.run.observed;
    let rows = |seen: &Seen| form::rows(&observed.run, seen.id).filter(|_| seen.is_grid());
    let in_place =
        visit.changed.iter().flat_map(|(before, after)| before.iter().map(Some).zip(after));
    // Labels that were there already have only been copied, or turned.
    let is_labelled = |grid: &GridReading| grid.values.concat().iter().any(|&entry| entry > 1);
    let is_fresh =
        |seen: &&Rc<Seen>| seen.is_grid() && !grids_in_sight(visit).iter().any(is_labelled);
    let anew = visit.returned.iter().filter(is_fresh).map(|after| (None, after));
    let groups = |(before, after): (Option<&Rc<Seen>>, &Rc<Seen>)| {
        let (before, after) = (before.and_then(|seen| rows(seen)), rows(after)?);
        let mut marks = Grid::filled(after.len(), after[0].len(), 0);
        for cell in marks.cells() {
            let (row, col) = (cell.row as usize, cell.col as usize);
            let old = before.as_ref().and_then(|rows| rows.get(row)?.get(col).copied());
            let is_marked = match old {
                Some(old) => old != after[row][col] && matches!(old, 0 | 1),
                None => !matches!(after[row][col], 0 | 1),
            };
            marks[cell] = u8::from(is_marked);
        }
        Some(find::shapes_of(&marks, Side::Table)).filter(|groups| !groups.is_empty())
    };
    in_place.chain(anew).find_map(groups).unwrap_or_default()
}

//! Judges the functions of "Write it yourself", one step at a time, on a few small cases.
//!
//! Any sound convention passes. A function's results are read in every way that learners hold a
//! shape, and are judged under the one way that makes most of them right.

mod cases;
mod datum;

use serde::Serialize;

use crate::model::grid::Cell;
use crate::model::shape::{corners, mirror};
use crate::solve::{family, forms};
use cases::{Shape, aligned};
pub use cases::{StepCase, StepFault, WritingStep, cases};
pub use datum::Datum;

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct StepReport {
    pub cases: Vec<StepCase>,
    /// Whether the function returns matrices.
    pub is_matrix: bool,
}

/// One way to hold shapes.
#[derive(Clone, Copy)]
struct Convention {
    takes_matrix: bool,
    gives_matrix: bool,
    /// (col, row) for (row, col).
    swapped: bool,
    anticlockwise: bool,
}

fn are_mirrored(one: &[Cell], other: &[Cell]) -> bool {
    let mut image = one.to_vec();
    mirror(&mut image);
    family(&image) == family(other)
}

/// `calls` has, for each case, what the function was given and what it returned.
pub fn judge(step: WritingStep, calls: &[(Datum, Datum)]) -> StepReport {
    let convention = |bits: u8| {
        let [takes_matrix, gives_matrix, swapped, anticlockwise] =
            [0, 1, 2, 3].map(|bit| bits >> bit & 1 == 1);
        Convention { takes_matrix, gives_matrix, swapped, anticlockwise }
    };
    let report = |way: Convention| {
        let mut cases = cases(step);
        for (at, case) in cases.iter_mut().enumerate() {
            let call = calls.get(at).ok_or(StepFault::Unreadable);
            case.fault = call
                .and_then(|call| match step {
                    WritingStep::Find => judge_find(case, &call.1, way),
                    WritingStep::Align => judge_align(case, call, &calls[..at], way),
                    WritingStep::Turn => judge_turn(case, call, way),
                    WritingStep::Fit => judge_fit(case, &call.1),
                })
                .err();
        }
        StepReport { cases, is_matrix: way.gives_matrix }
    };
    let cost = |report: &StepReport| -> usize {
        let cost =
            |fault| if matches!(fault, StepFault::Earlier | StepFault::Unreadable) { 3 } else { 1 };
        report.cases.iter().filter_map(|case| case.fault).map(cost).sum()
    };
    (1..16).map(convention).map(report).fold(report(convention(0)), |best, next| {
        if cost(&next) < cost(&best) { next } else { best }
    })
}

fn require(holds: bool, otherwise: StepFault) -> Result<(), StepFault> {
    if holds { Ok(()) } else { Err(otherwise) }
}

fn judge_find(case: &mut StepCase, got: &Datum, way: Convention) -> Result<(), StepFault> {
    let shapes = got.items().and_then(|items| {
        items.iter().map(|item| item.shape(way.gives_matrix, way.swapped)).collect()
    });
    case.got = shapes.ok_or(StepFault::Unreadable)?;
    let [got, wanted] = [&case.got, &case.wanted].map(|shapes| {
        let mut shapes: Vec<Shape> = shapes.iter().map(|cells| aligned(cells)).collect();
        shapes.sort_unstable();
        shapes
    });
    require(
        got.iter().all(|cells| cells.windows(2).all(|pair| pair[0] != pair[1])),
        StepFault::CellTwice,
    )?;
    require(got.len() >= wanted.len(), StepFault::TooFew)?;
    require(got.len() <= wanted.len(), StepFault::TooMany)?;
    require(got == wanted, StepFault::OtherShape)
}

/// Notes the shape that went in, as the learner's earlier steps made it, and the one that came out.
fn read_call(
    case: &mut StepCase,
    (given, got): &(Datum, Datum),
    way: Convention,
) -> Result<(Shape, Shape), StepFault> {
    let is_ours = |cells: &Shape| {
        family(cells) == family(&case.given[0]) || are_mirrored(cells, &case.given[0])
    };
    let given = given.shape(way.takes_matrix, false).filter(is_ours).ok_or(StepFault::Earlier)?;
    case.given = vec![given.clone()];
    // Swapping the axes within one form would be a mirror image.
    let swapped = way.swapped && way.takes_matrix != way.gives_matrix;
    let cells = got.shape(way.gives_matrix, swapped).ok_or(StepFault::Unreadable)?;
    case.got = vec![cells.clone()];
    Ok((given, cells))
}

/// The origin may be any, as long as equal shapes come out equal.
fn judge_align(
    case: &mut StepCase,
    call: &(Datum, Datum),
    before: &[(Datum, Datum)],
    way: Convention,
) -> Result<(), StepFault> {
    let (given, got) = read_call(case, call, way)?;
    case.wanted = vec![aligned(&given)];
    require(aligned(&got) == aligned(&given), StepFault::OtherShape)?;
    require(!(way.gives_matrix && call.1.is_padded()), StepFault::Padded)?;
    require(
        way.gives_matrix || got.contains(&Cell::new(0, 0)) || corners(&got).0 == Cell::new(0, 0),
        StepFault::NotShifted,
    )?;
    let is_twin = |other: &&(Datum, Datum)| {
        other
            .0
            .shape(way.takes_matrix, false)
            .is_some_and(|cells| aligned(&cells) == aligned(&given))
    };
    if let Some((_, twin)) = before.iter().filter(is_twin).find(|other| other.1 != call.1) {
        let cells = twin.shape(way.gives_matrix, false).unwrap_or_default();
        return Err(if cells.iter().all(|cell| got.contains(cell)) {
            StepFault::Unsorted
        } else {
            StepFault::NotShifted
        });
    }
    Ok(())
}

/// The result may lie anywhere, since `align` follows.
fn judge_turn(
    case: &mut StepCase,
    call: &(Datum, Datum),
    way: Convention,
) -> Result<(), StepFault> {
    let (given, got) = read_call(case, call, Convention { swapped: false, ..way })?;
    let (forms, got) = (forms(&given), aligned(&got));
    case.wanted = vec![forms[if way.anticlockwise { 3 } else { 1 }].clone()];
    if got == case.wanted[0] {
        return require(!(way.gives_matrix && call.1.is_padded()), StepFault::Padded);
    }
    require(got != forms[0], StepFault::NotTurned)?;
    require(got != forms[2], StepFault::HalfTurned)?;
    Err(if are_mirrored(&got, &given) { StepFault::Mirrored } else { StepFault::OtherShape })
}

fn judge_fit(case: &StepCase, got: &Datum) -> Result<(), StepFault> {
    let said =
        got.number().filter(|number| (0..=1).contains(number)).ok_or(StepFault::Unreadable)? == 1;
    match (said, case.fits == Some(true)) {
        (false, true) => Err(StepFault::FitMissed),
        (true, false) if are_mirrored(&case.given[0], &case.given[1]) => Err(StepFault::MirrorFits),
        (true, false) => Err(StepFault::MisfitFits),
        _ => Ok(()),
    }
}

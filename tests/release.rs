//! Every public item of release 3ba10ac, as a program written against it may use it.
//!
//! Most of this is checked by compiling. Add to the crate freely, but change nothing here.

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::{Add, IndexMut, Sub};
use std::panic::{RefUnwindSafe, UnwindSafe};

use puzzle_fill::*;
use serde::Serialize;

fn shareable<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe>() {}

fn value<T: Clone + Debug + Eq + Serialize + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe>() {}

#[test]
fn types_keep_their_traits() {
    fn copy<T: Copy + Debug + Eq>() {}
    fn default<T: Default>() {}
    fn hash<T: Hash>() {}
    fn display<T: Display>() {}
    fn error<T: std::error::Error + 'static>() {}
    fn position<T: Ord + Add<Output = T> + Sub<Output = T>>() {}
    fn indexed<T: IndexMut<Cell, Output = u8>>() {}

    let _ = [value::<Cell>, value::<Error>, value::<Event>, value::<Frame>, value::<Grid>];
    let _ = [value::<Mistake>, value::<Notice>, value::<Parsed>, value::<Phase>, value::<Side>];
    let _ = [value::<Placement>, value::<Puzzle>, value::<Strategy>, value::<Traversal>];
    let _ = [copy::<Cell>, copy::<Event>, copy::<Mistake>, copy::<Options>, copy::<Phase>];
    let _ = [copy::<Side>, copy::<Strategy>, copy::<Traversal>];
    let _ = [default::<Cell>, default::<Options>, default::<Strategy>];
    let _ = [hash::<Cell>, hash::<Grid<u8>>, hash::<Puzzle>, display::<Notice>, error::<Error>];
    let _ = [position::<Cell>, indexed::<Grid>, shareable::<Trace>, shareable::<Options>];
}

#[test]
fn enums_keep_their_variants() {
    // These two are exhaustive, so a new variant would break a caller too.
    let side = |side| match side {
        Side::Board => 0,
        Side::Table => 1,
    };
    let traversal = |traversal| match traversal {
        Traversal::Bfs | Traversal::Dfs => Traversal::id(traversal),
    };
    assert_eq!((side(Side::Table), traversal(Traversal::Dfs)), (Side::Table as u8, "dfs"));

    use Strategy::*;
    let strategies = [RotatePiece, RotateTable, RotateBoard, Canonical];
    assert_eq!(Strategy::ALL[..4], strategies);
    assert_eq!(strategies.map(|strategy| strategy as u8), [0, 1, 2, 3]);
    assert_eq!(
        strategies.map(Strategy::id).join(" "),
        "rotate-piece rotate-table rotate-board canonical"
    );
    assert_eq!(Strategy::default(), RotatePiece);

    use Mistake::*;
    let mistakes = [
        DirectionPath,
        Flip,
        PartialFit,
        LateVisited,
        Unsorted,
        NoRealign,
        ReusePiece,
        SetNotCount,
        SquarePadding,
        BoxNeighbour,
        SortTies,
        JoinedKey,
    ];
    assert_eq!(Mistake::ALL[..12], mistakes);
    assert_eq!((DirectionPath.id(), DirectionPath.strategy()), ("direction-path", RotateBoard));

    use Phase::*;
    let phases = [FindHoles, FindPieces, TurnTable, Match, Round, KeyPieces, LookUp];
    assert_eq!(phases.map(|phase| phase as u8), [0, 1, 2, 3, 4, 5, 6]);
}

#[test]
#[rustfmt::skip]
fn events_keep_their_fields() {
    let (side, cell, phase) = (Side::Board, Cell { row: 0_i16, col: 0_i16 }, Phase::Match);
    let events = [
        Event::Began { phase },
        Event::Started { side, shape: 0_u32, at: cell },
        Event::Queued { side, shape: 0_u32, at: cell, from: cell },
        Event::Visited { side, shape: 0_u32, at: cell, from: cell },
        Event::SteppedBack { side, shape: 0_u32, at: cell, to: cell },
        Event::Found { side, shape: 0_u32, size: 0_u32 },
        Event::Shifted { side, shape: 0_u32, origin: cell },
        Event::Sorted { side, shape: 0_u32 },
        Event::PathStored { side, shape: 0_u32 },
        Event::Dropped { piece: 0_u32, twin: 0_u32 },
        Event::Chosen { side, shape: 0_u32 },
        Event::Skipped { hole: 0_u32, piece: 0_u32, turns: 0_u8 },
        Event::Compared { hole: 0_u32, piece: 0_u32, turns: 0_u8, matched: 0_u32, fits: true },
        Event::PieceTurned { hole: 0_u32, piece: 0_u32, turns: 0_u8 },
        Event::PieceFlipped { hole: 0_u32, piece: 0_u32, turns: 0_u8 },
        Event::PieceShifted { hole: 0_u32, piece: 0_u32, turns: 0_u8 },
        Event::PieceSorted { hole: 0_u32, piece: 0_u32, turns: 0_u8 },
        Event::PouredOut { turns: 0_u8, row: 0_i16, waiting: 0_u32 },
        Event::PouredIn { turns: 0_u8, col: 0_i16, waiting: 0_u32 },
        Event::TableChosen { hole: 0_u32, turns: 0_u8 },
        Event::WalkStarted { hole: 0_u32, piece: 0_u32, turns: 0_u8, at: cell },
        Event::Probed { hole: 0_u32, piece: 0_u32, turns: 0_u8, at: cell, hit: true },
        Event::BoardTurned { turns: 0_u8 },
        Event::Postponed { hole: 0_u32 },
        Event::Formed { side, shape: 0_u32, turns: 0_u8 },
        Event::Keyed { side, shape: 0_u32, turns: 0_u8 },
        Event::Binned { piece: 0_u32, count: 0_u32 },
        Event::LookedUp { hole: 0_u32, count: 0_u32 },
        Event::Placed { hole: 0_u32, piece: 0_u32, turns: 0_u8, size: 0_u32 },
        Event::LeftEmpty { hole: 0_u32 },
        Event::Finished { filled: 0_u32 },
    ];
    assert_eq!(serde_json::json!(events[0]).to_string(), r#"{"kind":"began","phase":"match"}"#);
}

#[test]
fn functions_keep_their_signatures() -> Result<(), Error> {
    let _: fn(usize, u64) -> Result<Puzzle, Error> = generate;
    let _: fn(&Grid, &Grid, Options) -> Result<Trace, Error> = solve_with_trace;
    let _: fn(&Notice) -> &'static str = Notice::code;
    const ORIGIN: Cell = Cell::new(0, 0);

    let parsed: Parsed = parse("[[1,0,0],[1,1,0],[1,1,1]] [[1,1,0],[1,0,0],[0,0,0]]")?;
    let (puzzles, notices): (Vec<Puzzle>, Vec<Notice>) = (parsed.puzzles, parsed.notices);
    let Puzzle { game_board, table, expected, got, .. } = puzzles[0].clone();
    assert_eq!((expected, got), (None::<i32>, None::<i32>));
    assert_eq!(Puzzle::new(game_board.clone(), table.clone()).notices(), notices);
    assert_eq!((table.rows(), table.cols(), table[ORIGIN]), (3_usize, 3_usize, 1_u8));
    assert_eq!(Grid::from_rows(&table.to_rows())?, table);
    assert_eq!(Grid::from_rows(&[[2]]).unwrap_err().code(), "bad-cell");
    assert_eq!(solve(&game_board, &table), 3_usize);

    let mut options = Options::default();
    options.strategy = Some(Strategy::RotatePiece);
    options.traversal = Some(Traversal::Bfs);
    options.mistake = Some(Mistake::Flip);
    let trace = solve_with_trace(&game_board, &table, options)?;
    let Placement { hole, piece, turns, .. } = trace.placements().remove(0);
    assert_eq!((hole[0], piece[0], turns), (Cell::new(0, 1), ORIGIN, 1_u8));
    assert_eq!(trace.event(trace.length() - 1), Some(Event::Finished { filled: 3 }));
    assert_eq!(trace.frame(trace.length()).map(|frame: Frame| frame.filled), Some(trace.answer()));
    Ok(())
}

use crate::{Event, Mistake, Options, Side, Trace};
use proptest::prelude::*;
use serde_json::{Value, json};

use super::oracle::{Rows, all_options, rows, trace};
use super::{any_puzzle, seeded};

fn with(settings: &[(&str, &str)]) -> Options {
    let mut options = Options::default();
    for (name, id) in settings {
        options.set(name, id).unwrap();
    }
    options
}

pub fn options_and_mistakes() -> impl Iterator<Item = Options> {
    all_options().chain(Mistake::ALL.iter().map(|mistake| with(&[("mistake", mistake.id())])))
}

pub fn events(trace: &Trace) -> impl Iterator<Item = Event> {
    (0..trace.length()).map(|index| trace.event(index).unwrap())
}

fn visits(board: &Rows, options: Options) -> Vec<(i16, i16)> {
    let cell = |event| match event {
        Event::Visited { side: Side::Board, at, .. } => Some((at.row, at.col)),
        _ => None,
    };
    events(&trace(board, &rows("."), options)).filter_map(cell).collect()
}

#[test]
fn floods_visit_in_the_stated_order() {
    let board = rows("... .##");
    assert_eq!(visits(&board, with(&[])), [(0, 0), (0, 1), (1, 0), (0, 2)]);
    assert_eq!(visits(&board, with(&[("traversal", "dfs")])), [(0, 0), (0, 1), (0, 2), (1, 0)]);
    // Down comes first here, and the board has been turned once.
    let first_round = &visits(&rows("#. #. .."), with(&[("strategy", "rotate-board")]))[..4];
    assert_eq!(first_round, [(0, 0), (1, 0), (1, 1), (1, 2)]);
}

#[test]
fn a_small_run_tells_every_step() {
    let trace = trace(&rows(".."), &rows("# #"), with(&[("traversal", "dfs")]));
    let kinds: Vec<_> =
        events(&trace).map(|event| json!(event)["kind"].as_str().unwrap().to_owned()).collect();
    let finding = "began started visited visited stepped-back stepped-back found shifted sorted";
    let matching =
        "began chosen compared piece-turned piece-shifted piece-sorted compared placed finished";
    assert_eq!(kinds.join(" "), [finding, finding, matching].join(" "));
}

#[test]
fn every_empty_hole_has_its_reason() {
    let board = rows(".#.#...#....#..#.. ####.############.");
    let table = rows("#.###.... ....#.###");
    for options in all_options() {
        let mut gaps: Vec<_> = trace(&board, &table, options)
            .gaps()
            .map(|gap| (gap.size, json!(gap.reason)))
            .collect();
        gaps.sort_by_key(|gap| (gap.0, gap.1.to_string()));
        let expected = [
            (1, "used-up"),
            (2, "no-size"),
            (3, "other-shapes"),
            (4, "mirror-only"),
            (4, "other-shapes"),
        ];
        assert_eq!(gaps, expected.map(|(size, reason)| (size, json!(reason))));
    }
}

/// Plays events from the start with state of its own, and holds each directly built frame to it.
fn assert_frames_follow_events(trace: &Trace, depth_first: bool) {
    let (mut filled, mut waiting, mut cells) = (0, Vec::new(), Vec::new());
    for (index, event) in events(trace).enumerate() {
        match event {
            Event::Started { .. } => cells.clear(),
            Event::Queued { at, .. } => waiting.push(at),
            Event::Visited { at, .. } => {
                cells.push(at);
                if depth_first { waiting.push(at) } else { assert_eq!(waiting.remove(0), at) }
            }
            Event::SteppedBack { at, .. } => assert_eq!(waiting.pop(), Some(at)),
            Event::Placed { size, .. } => filled += size as usize,
            _ => {}
        }
        let frame = trace.frame(index + 1).unwrap();
        assert_eq!(frame.filled, filled);
        let frame = json!(frame);
        if frame["flood"] != Value::Null && cells.len() + waiting.len() < 90 {
            assert_eq!(
                (&frame["flood"]["waiting"], &frame["flood"]["cells"]),
                (&json!(waiting), &json!(cells))
            );
        }
        assert_eq!(trace.step_at(trace.moment(index + 1)), Some(index + 1));
    }
    assert_eq!(filled, trace.answer());
}

proptest! {
    #![proptest_config(seeded(25))]

    #[test]
    fn seeking_equals_playing((board, table) in any_puzzle(7)) {
        for options in options_and_mistakes() {
            let trace = trace(&board, &table, options);
            let depth_first = events(&trace).any(|event| matches!(event, Event::SteppedBack { .. }));
            assert_frames_follow_events(&trace, depth_first);
            let forwards: Vec<_> = (0..=trace.length()).map(|step| trace.frame(step)).collect();
            for step in (0..=trace.length()).rev() {
                prop_assert_eq!(&trace.frame(step), &forwards[step]);
            }
            prop_assert_eq!(trace.frame(trace.length() + 1), None);
        }
    }
}

#[test]
fn two_runs_part_at_the_first_different_decision() {
    let (board, table) = (rows("..# .## ###"), rows("##. .#. ..."));
    let right = trace(&board, &table, Options::default());
    let wrong = trace(&board, &table, with(&[("mistake", "unsorted")]));
    let [ours, theirs] = right.parting(&wrong).unwrap();
    assert!(matches!(right.event(ours - 1), Some(Event::Compared { turns: 3, fits: true, .. })));
    assert!(matches!(wrong.event(theirs - 1), Some(Event::Compared { turns: 3, fits: false, .. })));
    assert_eq!(right.parting(&trace(&board, &table, with(&[("mistake", "joined-key")]))), None);
}

#[test]
fn a_mistake_refuses_another_strategy_or_traversal() {
    let grid = super::oracle::grid(&rows("#."));
    for other in [("strategy", "canonical"), ("traversal", "dfs")] {
        let result = crate::solve_with_trace(&grid, &grid, with(&[("mistake", "flip"), other]));
        assert_eq!(result.err().unwrap().code(), "bad-option");
    }
    assert_eq!(Options::default().set("strategy", "guess").unwrap_err().code(), "bad-option");
}

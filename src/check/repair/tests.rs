//! The table on the examples in `tests/fixtures/repair`, and the search on made-up trials.

use std::collections::{BTreeMap, BTreeSet};

use super::code::{Code, NESTED, NUMBER};
use super::finding::{Blame, Ground, Ruled};
use super::queue::Queue;
use super::rules;
use super::search::{RepairRequest, Search, Trial};
use super::suite::{Marks, Suite, Tried};
use super::syntax::{Node, Parsed, Tree};
use super::table::TABLE;
use crate::check::contracts::Job;
use crate::check::hunt::rows::{self, Skill};

/// A Node test keeps the stored trees equal to what the real parsers make.
fn examples(is_python: bool) -> Code {
    let path = format!("tests/fixtures/repair/examples.{}", if is_python { "py" } else { "js" });
    let read = |path: &str| std::fs::read_to_string(path).unwrap();
    let nodes: Vec<Parsed> = serde_json::from_str(&read(&format!("{path}.tree"))).unwrap();
    let numbers = ["n", "r", "c", "nr", "nc", "i"].map(|name| (name.to_owned(), NUMBER));
    let depths = numbers.into_iter().chain([("shape".to_owned(), NESTED)]).collect();
    Code::new(Tree::new(read(&path), &nodes), is_python, depths)
}

/// Each natural edit: its place in the table, its line, and the code round it, without comments or indentation.
fn offers(code: &Code) -> Vec<(usize, usize, String)> {
    let nodes: Vec<Node> = code.tree.nodes().collect();
    let lines: Vec<&str> = code.tree.source.split('\n').collect();
    let mut offers = Vec::new();
    for (rank, slip) in TABLE.iter().enumerate() {
        for edit in rules::edits(code, &slip.2, &nodes) {
            let Some(patch) = edit.patch(&code.tree, &[]).filter(|_| !edit.strands_a_name(code))
            else {
                continue;
            };
            let round = [lines[patch.from - 2]]
                .into_iter()
                .chain(patch.text.split('\n'))
                .chain([lines[patch.to]]);
            let bare = round.map(|line| line.split(code.pick("#", "//")).next().unwrap().trim());
            offers.push((rank, edit.line, bare.collect::<Vec<_>>().join(" ⏎ ")));
        }
    }
    offers
}

#[test]
fn the_table_offers_what_a_tutor_would_and_every_slip_has_an_example() {
    let (mut shown, mut faults) = (BTreeSet::new(), Vec::new());
    for code in [examples(true), examples(false)] {
        let offers = offers(&code);
        for (line, text) in (1..).zip(code.tree.source.lines()) {
            let comment = text.split_once(code.pick("  # ", " // ")).map(|(_, comment)| comment);
            let Some((remedy, wanted)) = comment.and_then(|comment| comment.split_once(": "))
            else {
                continue;
            };
            let alike = offers.iter().filter(|offer| offer.1 == line && offer.2.contains(wanted));
            let is_meant =
                |rank: &usize| remedy == "never" || format!("{:?}", TABLE[*rank].0) == remedy;
            let ranks: Vec<usize> = alike.map(|offer| offer.0).filter(is_meant).collect();
            if ranks.is_empty() != (remedy == "never") {
                faults.push(text.to_owned());
            }
            shown.extend(ranks);
        }
    }
    assert_eq!(faults, Vec::<String>::new());
    assert_eq!((0..TABLE.len()).filter(|rank| !shown.contains(rank)).collect::<Vec<_>>(), [0; 0]);
}

#[test]
fn a_tree_that_makes_no_sense_gives_no_panic() {
    let rows = r#"[["Module","",0,99,5],["For","body",1,2,9],["Name","target",4,3,1],["Call","iter",0,3,0]]"#;
    for rows in [rows, "[]"] {
        let nodes: Vec<Parsed> = serde_json::from_str(rows).unwrap();
        let code = Code::new(Tree::new("한".into(), &nodes), true, BTreeMap::new());
        let dealt = Queue::new(code, vec![], &BTreeSet::new(), Skill::Turned).deal();
        assert!(dealt.iter().all(|(_, patch)| (patch.from, patch.to) == (1, 1)));
    }
}

#[test]
fn no_edit_calls_a_turn_once_more() {
    let turns_again = |functions| {
        let mut queue = Queue::new(examples(true), functions, &BTreeSet::new(), Skill::Turned);
        let dealt = std::iter::from_fn(|| (!queue.is_empty()).then(|| queue.deal()));
        dealt.flatten().any(|(_, patch)| patch.text.contains("spin(spin("))
    };
    assert!(turns_again(vec![]));
    assert!(!turns_again(vec![Ruled { line: 4, last_line: 5, does: Job::Turn, right: true }]));
}

#[test]
fn an_edited_callback_still_counts_its_work() {
    let mut queue = Queue::new(examples(false), vec![], &BTreeSet::new(), Skill::Turned);
    let dealt = std::iter::from_fn(|| (!queue.is_empty()).then(|| queue.deal())).flatten();
    let texts: Vec<String> =
        dealt.map(|(_, patch)| patch.text).filter(|text| text.contains("(cell) => {")).collect();
    assert!(!texts.is_empty());
    assert!(texts.iter().all(|text| text.contains("{$$tick();")), "{texts:?}");
}

/// The marks of a hunt in which these rows fail.
fn failing(skills: &[Skill]) -> Marks {
    rows::by_row(1).concat().iter().map(|case| Some(!skills.contains(&case.skill))).collect()
}

/// Searches code that fails `before`. Only the edit to `range(4)` passes the trials, and its hunt gives `after`.
fn search(before: &[Skill], after: Marks, functions: Vec<Ruled>) -> (Option<Blame>, usize) {
    let shown = rows::by_row(1)[0][0].layout.puzzle();
    let suite = Suite::new(shown, 1, failing(before), false).unwrap();
    let own = suite.puzzles.iter().map(|puzzle| puzzle.passed).collect::<Vec<_>>();
    let queue = Queue::new(examples(true), functions, &BTreeSet::new(), suite.skill);
    let (mut search, mut tried) = (Search::new(suite, queue), 0);
    let result = |passed: Vec<bool>| Tried { work: vec![1; passed.len()], passed, setup: 26_667 };
    while let Some(request) = search.ask() {
        match request {
            RepairRequest::Hunt { .. } => {
                search.hunted(&after, !after.contains(&Some(false)), true)
            }
            RepairRequest::Try { trial: Trial { patches: None, .. } } => {
                search.tried(&[result(own.clone())], false)
            }
            RepairRequest::Try { trial: Trial { patches: Some(patches), puzzles, .. } } => {
                let mends = |text: &str| text.trim().starts_with("for _ in range(4):  # Limit");
                let count = patches
                    .iter()
                    .position(|patch| mends(&patch.text))
                    .map_or(patches.len(), |at| at + 1);
                let passed = patches[..count].iter().map(|patch| {
                    if mends(&patch.text) { vec![true; puzzles.len()] } else { vec![false] }
                });
                tried += count;
                search.tried(&passed.map(result).collect::<Vec<_>>(), false);
            }
        }
    }
    (search.blame(None, None), tried)
}

#[test]
fn a_fix_is_whole_only_after_the_whole_hunt_and_is_offered_only_if_it_breaks_nothing() {
    let whole = |before: &[Skill], after| {
        search(before, after, vec![]).0.map(|blame| blame.fix.map(|fix| fix.whole))
    };
    let both = [Skill::Turned, Skill::Repeats];
    assert_eq!(whole(&both, failing(&[])), Some(Some(true)));
    assert_eq!(whole(&both, failing(&[Skill::Repeats])), Some(Some(false)));

    let mut breaks_one = failing(&[Skill::Repeats]);
    breaks_one[0] = Some(false);
    assert_eq!(whole(&both, breaks_one), Some(None));
    assert_eq!(whole(&both, failing(&[Skill::Turned])), None, "it is about another row");
    assert_eq!(whole(&[Skill::Crowded], failing(&[Skill::Crowded])), None);
}

#[test]
fn a_ruling_that_the_fix_contradicts_is_put_in_doubt() {
    let places = |last_line, does, right, still_fails: &[Skill]| {
        let functions = vec![Ruled { line: 4, last_line, does, right }];
        let before = [Skill::Turned, Skill::Repeats];
        let blame = search(&before, failing(still_fails), functions).0.unwrap();
        (blame.function, blame.doubted)
    };
    let (round_the_fix, elsewhere) = (200, 5);
    assert_eq!(places(round_the_fix, Job::Find, true, &[]), (None, vec![0]));
    assert_eq!(places(round_the_fix, Job::Turn, true, &[]), (Some(0), vec![]));
    assert_eq!(places(round_the_fix, Job::Find, false, &[]), (Some(0), vec![]));
    assert_eq!(places(elsewhere, Job::Find, true, &[]), (None, vec![]));
    assert_eq!(places(elsewhere, Job::Find, false, &[]), (None, vec![0]));
    assert_eq!(places(elsewhere, Job::Find, false, &[Skill::Repeats]), (None, vec![]));
}

#[test]
fn with_no_edit_a_function_is_blamed_only_for_a_breach_and_work_ends_the_search() {
    let spin = |right| vec![Ruled { line: 4, last_line: 5, does: Job::Turn, right }];
    let (blame, tried) = search(&[Skill::Turned], failing(&[Skill::Turned]), spin(false));
    assert_eq!(blame.map(|blame| (blame.ground, blame.line)), Some((Ground::Breach, 4)));
    // The budget pays for 600 of these, and a deal has 250 at most.
    assert!((599..850).contains(&tried), "{tried}");
    assert_eq!(search(&[Skill::Turned], failing(&[Skill::Turned]), spin(true)).0, None);
}

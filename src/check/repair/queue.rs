//! Deals the edits in the order in which they are to be believed: by the table, and by what is
//! known of the function that each one touches. They are made only as they are needed.

use std::collections::{BTreeSet, VecDeque};
use std::rc::Rc;

use super::code::Code;
use super::edit::{Edit, Patch, Splice, spliced};
use super::finding::{Ruled, ruled_at};
use super::rules;
use super::stage::Stage;
use super::syntax::{Kind, Node, Role};
use super::table::{Remedy, Slip, TABLE};
use crate::check::contracts::Job;
use crate::check::hunt::rows::Skill;

/// One call looks at about so many nodes, and deals at most so many edits and bytes, so that it soon returns.
const NODES_A_DEAL: usize = 10_000;
const NODES_AT_ONCE: usize = 2500;
const EDITS_A_DEAL: usize = 250;
const BYTES_A_DEAL: usize = 200_000;

#[derive(Clone)]
pub struct Candidate {
    pub edit: Edit,
    pub slip: &'static Slip,
}

/// What the contracts say of a line's function.
#[derive(Clone, Copy)]
enum Standing {
    Breached,
    Unknown,
    /// It aligns or turns rightly.
    Reshapes,
    Right,
}

impl Standing {
    const ALL: [Self; 4] = [Self::Breached, Self::Unknown, Self::Reshapes, Self::Right];

    /// How many places down the table its edits come.
    fn delay(self, &Slip(remedy, stage, _): &Slip) -> usize {
        match self {
            Self::Breached => 0,
            Self::Unknown => TABLE.len(),
            // A missing sort or shift can be made up for by any caller, but belongs with the shape's maker.
            Self::Reshapes if matches!(remedy, Remedy::Order | Remedy::Helper) => {
                TABLE.len() * 4 / 5
            }
            // A flood that also mirrors what it finds may pass, but no tutor would write one.
            Self::Right if stage == Some(Stage::Turn) => TABLE.len() * 2,
            Self::Reshapes | Self::Right => TABLE.len() * 6 / 5,
        }
    }
}

pub struct Queue {
    pub code: Code,
    pub functions: Vec<Ruled>,
    ticks: Vec<Splice>,
    /// The slips that are still to be looked for, each at some nodes.
    plan: VecDeque<(&'static Slip, Rc<[usize]>)>,
    waiting: VecDeque<Candidate>,
    seen: BTreeSet<Vec<(usize, usize, String)>>,
}

/// Goes into the body of a JavaScript loop or function. The trial counts its calls, and throws when
/// the fuel is spent. A `forEach` that doubles its list would otherwise fill the memory uncounted.
fn tick(body: Node) -> Option<Splice> {
    let at = body.span().start;
    match (body.role(), body.parent().kind()) {
        (Role::Body, Kind::Loop) => Some((at..at, "if ($$tick()); else ".into())),
        (Role::Body, Kind::Function) if body.is(Kind::Block) => {
            Some((at + 1..at + 1, "$$tick();".into()))
        }
        _ => None,
    }
}

/// No edit to a function that was never called can mend the puzzle.
fn has_run(function: Node, lines_run: &BTreeSet<usize>) -> bool {
    let (first, last) = (function.line(), function.tree.line_at(function.span().end));
    lines_run.is_empty() || first >= last || lines_run.range(first + 1..=last).next().is_some()
}

impl Queue {
    /// `lines_run` are those that ran on the puzzle on screen, if that is known, and `skill` is the
    /// first row that failed.
    pub fn new(
        mut code: Code,
        functions: Vec<Ruled>,
        lines_run: &BTreeSet<usize>,
        skill: Skill,
    ) -> Self {
        // One more call of a turn is a fifth turn, or shifts a shape only by the way.
        let turns = |line| functions.iter().any(|it| it.line == line && it.does == Job::Turn);
        code.helpers.retain(|&(.., line)| !turns(line));
        let ticks = code.tree.nodes().filter(|_| !code.is_python).filter_map(tick).collect();

        let mut nodes = Standing::ALL.map(|_| Vec::new());
        for node in code.tree.nodes().filter(|node| has_run(node.function(), lines_run)) {
            let standing = match ruled_at(&functions, node.line()) {
                Some((_, Ruled { right: false, .. })) => Standing::Breached,
                Some((_, Ruled { does: Job::Align | Job::Turn, .. })) => Standing::Reshapes,
                Some(_) => Standing::Right,
                None => Standing::Unknown,
            };
            nodes[standing as usize].push(node.index);
        }
        let mut plan = Vec::new();
        for (standing, nodes) in Standing::ALL.into_iter().zip(nodes) {
            for some in nodes.chunks(NODES_AT_ONCE).map(Rc::<[usize]>::from) {
                // If every turn passed, another way to turn could only hide the fault.
                let slips = TABLE
                    .iter()
                    .filter(|slip| slip.1 != Some(Stage::Turn) || skill <= Skill::Different);
                let step = |(rank, slip): (_, &'static Slip)| {
                    (rank + standing.delay(slip), (slip, some.clone()))
                };
                plan.extend(slips.enumerate().map(step));
            }
        }
        plan.sort_by_key(|&(rank, _)| rank);
        let plan = plan.into_iter().map(|(_, step)| step).collect();
        Self { code, functions, ticks, plan, waiting: VecDeque::new(), seen: BTreeSet::new() }
    }

    /// The code as a trial runs it.
    pub fn source(&self) -> String {
        let source = &self.code.tree.source;
        spliced(source, 0..source.len(), self.ticks.iter()).unwrap_or_default()
    }

    pub fn is_empty(&self) -> bool {
        self.plan.is_empty() && self.waiting.is_empty()
    }

    /// The next edits, each with its patch to `source()`. There may be none yet.
    pub fn deal(&mut self) -> Vec<(Candidate, Patch)> {
        let mut looked_at = 0;
        while self.waiting.len() < EDITS_A_DEAL && looked_at < NODES_A_DEAL {
            let Some((slip, indexes)) = self.plan.pop_front() else { break };
            let nodes: Vec<Node> =
                indexes.iter().map(|&index| self.code.tree.node(index)).collect();
            looked_at += nodes.len();
            for edit in rules::edits(&self.code, &slip.2, &nodes) {
                let key =
                    edit.splices.iter().map(|(span, text)| (span.start, span.end, text.clone()));
                if self.seen.insert(key.collect()) {
                    self.waiting.push_back(Candidate { edit, slip });
                }
            }
        }
        let (mut dealt, mut bytes) = (Vec::new(), 0);
        while dealt.len() < EDITS_A_DEAL && bytes < BYTES_A_DEAL {
            let Some(candidate) = self.waiting.pop_front() else { break };
            if let Some(patch) = candidate.edit.patch(&self.code.tree, &self.ticks) {
                bytes += patch.text.len();
                dealt.push((candidate, patch));
            }
        }
        dealt
    }

    /// Takes back edits that were dealt and not tried.
    pub fn put_back(&mut self, candidates: impl DoubleEndedIterator<Item = Candidate>) {
        candidates.rev().for_each(|candidate| self.waiting.push_front(candidate));
    }
}

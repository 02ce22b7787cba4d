//! Where a rule of the table applies, and where a statement that it adds may go.

use super::code::{Code, NUMBER};
use super::edit::{Edit, words_of};
use super::pattern::LONGEST;
use super::syntax::{Kind, Node, Role};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Place {
    Anywhere,
    /// A whole statement.
    Statement,
    /// In the test of an `if`, or in one that a helper returns.
    Test,
    /// What a `for` goes through.
    Looped,
    /// Where a count starts or ends.
    Limit,
    /// The first value of a variable.
    Start,
    /// A variable that is given a second name.
    Alias,
    /// A row or a column that is stored.
    Coordinate,
    /// A number in a table of directions.
    Step,
    /// What one of the learner's own functions is given.
    Argument,
    /// The names that a pair is taken apart into.
    Unpacked,
    /// A value as it is kept, handed on or compared.
    Made,
    /// What is added to a total.
    Added,
}

pub fn is_added(node: Node) -> bool {
    let parent = node.parent();
    let follows = |sign| node.tree.source[..node.span().start].trim_end().ends_with(sign);
    let is_summed = parent.is(Kind::Comprehension) && parent.parent().word() == "sum";
    let is_a_count = parent.is(Kind::Return) && node.text() == "1";
    (node.role() == Role::Value && (follows("+=") || is_summed || is_a_count))
        || (follows("+") && matches!(parent.role(), Role::Value | Role::Body))
}

impl Place {
    pub fn holds(self, code: &Code, node: Node) -> bool {
        let (parent, role) = (node.parent(), node.role());
        let is_assigned = role == Role::Value && parent.is(Kind::Assign);
        match self {
            Self::Anywhere => true,
            Self::Statement => node.statement().core() == node,
            Self::Test => node
                .test()
                .map_or(node.statement().is(Kind::Return), |test| test.parent().is(Kind::If)),
            Self::Looped => {
                let is_wrapped = parent.word() == "enumerate" && role == Role::Argument;
                is_wrapped || role == Role::Source
            }
            Self::Limit => {
                let is_count = ["range", "Array", "slice"].contains(&parent.word());
                let is_compared = parent.is(Kind::Comparison) && node.next().is_none();
                let is_size =
                    node.is(Kind::Literal) || node.is(Kind::Binary) || node.word() == "max";
                let is_slice = parent.is(Kind::Other) && parent.role() == Role::Key;
                let ends_slice = is_slice && node.span().end == parent.span().end;
                (is_count && role == Role::Argument)
                    || ends_slice
                    || (is_compared && parent.text().contains(['<', '>']))
                    || (is_size && (is_assigned || parent.is(Kind::Pair)))
            }
            Self::Start => {
                is_assigned
                    || (role == Role::Item
                        && parent.role() == Role::Value
                        && parent.parent().is(Kind::Assign))
                    || (parent.word() == "reduce" && role == Role::Argument)
            }
            Self::Alias => is_assigned && node.is(Kind::Name),
            Self::Coordinate => {
                let is_couple = |node: Node| {
                    node.children().take(4).filter(|part| part.role() != Role::Callee).count() == 2
                };
                let is_half = match parent.kind() {
                    Kind::List | Kind::Call => is_couple(parent) && !node.is_bound(),
                    Kind::Pair => is_couple(parent.parent()),
                    Kind::Index => {
                        role == Role::Key
                            && (parent.role() == Role::Base
                                || parent.children().any(|base| base.is(Kind::Index)))
                    }
                    _ => is_assigned && code.depths(node) & NUMBER != 0,
                };
                (is_half || (node.is(Kind::List) && is_couple(node) && !node.is_bound()))
                    && !node.is(Kind::Literal)
                    && node.test().is_none()
            }
            Self::Unpacked => parent.is(Kind::List) && node.is_bound(),
            Self::Made => {
                let is_stored = ["append", "push", "add", "stringify"].contains(&parent.word());
                let is_result =
                    parent.is(Kind::Return) || (parent.is(Kind::Function) && role == Role::Body);
                let is_used =
                    parent.is(Kind::Comparison) || ["join", "zip"].contains(&parent.word());
                is_assigned || is_result || is_used || (is_stored && role == Role::Argument)
            }
            Self::Step => {
                let is_short = |part: Node| ["0", "1", "-1"].contains(&part.text());
                // The rows of a grid that was left in as a test hold 0 and 1 too.
                let is_steps = [2, 4].contains(&parent.children().take(5).count());
                parent.is(Kind::List) && is_steps && parent.children().all(is_short)
            }
            Self::Argument => role == Role::Argument && code.is_own(parent.word()),
            Self::Added => is_added(node),
        }
    }
}

#[derive(Clone, Copy)]
pub enum Spot {
    /// Before the match: just before, at the start of a loop round it, or before that loop.
    Earlier,
    /// Where a round of a loop is passed over: at a test that does so already, or else as early as can be.
    Round,
    /// Where a piece is placed, in the loops that hold the match.
    Placed,
}

/// The total grows, or a search ends.
fn is_placing(statement: Node) -> bool {
    let ends = statement.is(Kind::Return) || statement.text().starts_with("break");
    statement.is_statement()
        && statement.body().next().is_none()
        && (ends || statement.within().take(LONGEST).any(is_added))
}

/// `if …: continue`
fn passes_over(statement: Node) -> bool {
    let first = statement.body().next().filter(|_| statement.is(Kind::If));
    first.is_some_and(|first| first.text().starts_with("continue"))
}

impl Spot {
    /// The edits that put a statement at this spot.
    pub fn edits(self, code: &Code, found: Node, text: &str) -> Vec<Edit> {
        let own = found.statement();
        let add = |place| Edit::at(place, [code.before(place, text)]);
        let replace = |old: Node| Edit::at(old, [(old.span(), text.into())]);
        match self {
            Self::Earlier => {
                let loops = own.loops().take(2).flat_map(|each| [each.body().next(), Some(each)]);
                [Some(own), own.previous()].into_iter().chain(loops).flatten().map(add).collect()
            }
            Self::Round => {
                let mut loops: Vec<Node> = own.loops().take(3).collect();
                loops.reverse();
                let tests =
                    || loops.iter().flat_map(|each| each.body()).filter(|it| passes_over(*it));
                let marks = words_of(found.text()).next();
                let mended = tests().filter(|it| words_of(it.text()).any(|w| Some(w) == marks));
                let starts = loops.iter().filter_map(|each| each.body().next());
                let places = tests().chain(starts).chain([own]).chain(own.previous());
                mended.map(replace).chain(places.map(add)).collect()
            }
            Self::Placed => {
                let search = found.loops().last().unwrap_or(if found.is(Kind::Loop) {
                    found
                } else {
                    found.function()
                });
                let places = found.near(search).into_iter().filter(|node| is_placing(*node));
                let mut edits = Vec::new();
                for place in places.take(2) {
                    // The piece may be used up already, but wrongly, as by a filter that drops all its equals.
                    let beside = [place.previous(), place.next()].into_iter().flatten();
                    let is_plain = |it: &Node| it.body().next().is_none() && !is_placing(*it);
                    edits.extend(beside.filter(is_plain).map(replace).chain([add(place)]));
                }
                edits
            }
        }
    }
}

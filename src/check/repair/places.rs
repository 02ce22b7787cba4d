//! Where a rule of the table applies, and where a statement that it adds may go.

use super::code::{Code, NUMBER};
use super::edit::Edit;
use super::pattern::LONGEST;
use super::syntax::{Kind, Node, Role};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Place {
    Anywhere,
    /// A whole statement.
    Statement,
    /// In the test of an `if`.
    Test,
    /// What a `for` goes through.
    Looped,
    /// Where a count starts or ends.
    Limit,
    /// The first value of a variable.
    Start,
    /// A row or a column that is stored.
    Coordinate,
    /// A number in a table of directions.
    Step,
    /// What one of the learner's own functions is given.
    Argument,
    /// A value as it is kept, handed on or compared.
    Made,
    /// What is added to a total.
    Added,
}

fn is_added(node: Node) -> bool {
    let parent = node.parent();
    let follows = |sign| node.tree.source[..node.span().start].trim_end().ends_with(sign);
    let is_summed = parent.is(Kind::Comprehension) && parent.parent().word() == "sum";
    (node.role() == Role::Value && (follows("+=") || is_summed))
        || (follows("+") && matches!(parent.role(), Role::Value | Role::Body))
}

impl Place {
    pub fn holds(self, code: &Code, node: Node) -> bool {
        let (parent, role) = (node.parent(), node.role());
        let is_assigned = role == Role::Value && parent.is(Kind::Assign);
        let mut outwards = std::iter::once(node).chain(node.ancestors());
        let mut test = || outwards.find(|above| above.role() == Role::Test);
        match self {
            Self::Anywhere => true,
            Self::Statement => node.statement().core() == node,
            Self::Test => test().is_some_and(|test| test.parent().is(Kind::If)),
            Self::Looped => {
                let is_wrapped = parent.word() == "enumerate" && role == Role::Argument;
                is_wrapped || (role == Role::Source && parent.is(Kind::Loop))
            }
            Self::Limit => {
                let is_count = ["range", "Array", "slice"].contains(&parent.word());
                let is_compared = parent.is(Kind::Comparison) && node.next().is_none();
                let is_size = node.is(Kind::Literal) || node.is(Kind::Binary);
                (is_count && role == Role::Argument)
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
                (is_half || (node.is(Kind::List) && is_couple(node)))
                    && !node.is(Kind::Literal)
                    && test().is_none()
            }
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
    /// The same, but the start of a loop comes first, as that is where a round is passed over.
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

impl Spot {
    /// The edits that put a statement at this spot.
    pub fn edits(self, code: &Code, found: Node, text: &str) -> Vec<Edit> {
        let own = found.statement();
        match self {
            Self::Earlier | Self::Round => {
                let loops = own.loops().take(2).flat_map(|each| [each.body().next(), Some(each)]);
                let mut places: Vec<Node> =
                    [Some(own), own.previous()].into_iter().chain(loops).flatten().collect();
                if matches!(self, Self::Round) {
                    places.sort_by_key(|place| {
                        !place.owner().is(Kind::Loop) || place.previous().is_some()
                    });
                }
                places.iter().map(|&place| Edit::at(place, [code.before(place, text)])).collect()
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
                    for other in
                        beside.filter(|other| other.body().next().is_none() && !is_placing(*other))
                    {
                        edits.push(Edit::at(other, [(other.span(), text.into())]));
                    }
                    edits.push(Edit::at(place, [code.before(place, text)]));
                }
                edits
            }
        }
    }
}

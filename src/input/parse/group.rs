//! What stands together in the text.
//!
//! A *group* is two or more values in one bracket or one statement. A value is a grid, a group, or
//! a variable that holds either. A bracket round a single value only passes it on.
//!
//! ```text
//! cases = [ (A, np.array(B), 14), (board, D, 0) ]
//!           └───── group ──────┘  └── group ──┘
//! ```

use super::names::Name;
use super::words::Span;
use crate::model::grid::Side;

#[derive(Clone, Copy, PartialEq)]
pub enum Value {
    Grid(usize),
    Group(usize),
}

#[derive(Clone)]
pub struct Member {
    pub value: Value,
    pub name: Name,
    /// Where the value, or the variable that holds it, is written.
    pub span: Span,
    pub is_variable: bool,
}

impl Member {
    pub fn new(value: Value, span: Span) -> Self {
        Self { value, name: Name::default(), span, is_variable: false }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// The arguments of `solution`.
    Call,
    /// The arguments of `zip`.
    Zip,
    /// Square or curly brackets with nothing but values in them.
    List,
    /// Any other call, a tuple, a record or a table's row.
    Record,
}

pub struct Group {
    pub kind: Kind,
    pub members: Vec<Member>,
    pub callee: Option<u64>,
    /// That of the variable or key that holds it.
    pub name: Name,
}

impl Group {
    /// Whether it may list boards, or tables, under a name. Two grids in a tuple or under keys are
    /// a puzzle, unless the name is a plural.
    pub fn is_declared_list(&self) -> bool {
        let has = |side| self.members.iter().any(|member| member.name.side == Some(side));
        let has_key = |member: &Member| member.name.variable.is_some() && !member.is_variable;
        let is_plain = self.kind == Kind::List && !self.members.iter().any(has_key);
        let is_list = is_plain || self.name.plural || self.members.len() > 2;
        is_list && self.name.variable.is_some() && !(has(Side::Board) && has(Side::Table))
    }
}

pub struct Outline {
    /// An inner group comes before the one that holds it.
    pub groups: Vec<Group>,
    /// One for each candidate.
    pub names: Vec<Name>,
}

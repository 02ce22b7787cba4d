//! One syntax tree for Python and JavaScript. The languages' own parsers make it, and this only
//! gives their nodes and fields common names, so that each kind of edit is written once.

use std::ops::Range;

use serde::Deserialize;

pub use super::kinds::{Kind, Role};
use super::kinds::{kind_of, role_of};

/// A node as the parser names it, each before all that lies within it: type, field in the parent,
/// start and end in bytes, parent.
#[derive(Clone, Debug, Deserialize)]
pub struct Parsed(String, String, usize, usize, usize);

struct Entry {
    kind: Kind,
    role: Role,
    span: Range<usize>,
    parent: usize,
    /// The index after the last node within this one.
    end: usize,
}

pub struct Tree {
    pub source: String,
    entries: Vec<Entry>,
    line_starts: Vec<usize>,
}

impl Tree {
    pub fn new(source: String, parsed: &[Parsed]) -> Self {
        let mut entries: Vec<Entry> = Vec::new();
        for (index, Parsed(name, field, start, end, parent)) in parsed.iter().enumerate() {
            let parent = index.saturating_sub(1).min(*parent);
            let role = entries.get(parent).map_or(Role::Other, |above| role_of(above.kind, field));
            let span = if source.get(*start..*end).is_some() { *start..*end } else { 0..0 };
            entries.push(Entry { kind: kind_of(name), role, span, parent, end: index + 1 });
        }
        for index in (0..entries.len()).rev() {
            let Entry { parent, end, .. } = entries[index];
            entries[parent].end = entries[parent].end.max(end);
        }
        let breaks = source.match_indices('\n').map(|(at, _)| at + 1);
        Self { line_starts: std::iter::once(0).chain(breaks).collect(), source, entries }
    }

    pub fn nodes(&self) -> impl Iterator<Item = Node<'_>> {
        self.among(0..self.entries.len())
    }

    pub fn node(&self, index: usize) -> Node<'_> {
        Node { tree: self, index }
    }

    fn among(&self, indexes: Range<usize>) -> impl Iterator<Item = Node<'_>> {
        indexes.map(|index| self.node(index))
    }

    /// Counted from 1.
    pub fn line_at(&self, at: usize) -> usize {
        self.line_starts.partition_point(|&start| start <= at)
    }

    /// The line that holds a byte, without its line break.
    pub fn line_round(&self, at: usize) -> Range<usize> {
        let line = self.line_at(at);
        let end = self.line_starts.get(line).map_or(self.source.len(), |next| next - 1);
        self.line_starts[line - 1]..end
    }
}

#[derive(Clone, Copy)]
pub struct Node<'a> {
    pub tree: &'a Tree,
    pub index: usize,
}

impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.index == other.index
    }
}

/// How many nodes away an edit may look for what it needs. It keeps the work linear in the size of the code.
const REACH: usize = 200;

impl<'a> Node<'a> {
    fn entry(self) -> &'a Entry {
        &self.tree.entries[self.index]
    }

    pub fn kind(self) -> Kind {
        self.entry().kind
    }

    pub fn is(self, kind: Kind) -> bool {
        self.kind() == kind
    }

    pub fn role(self) -> Role {
        self.entry().role
    }

    pub fn span(self) -> Range<usize> {
        self.entry().span.clone()
    }

    pub fn text(self) -> &'a str {
        &self.tree.source[self.span()]
    }

    pub fn line(self) -> usize {
        self.tree.line_at(self.span().start)
    }

    /// The root is its own parent.
    pub fn parent(self) -> Self {
        Self { index: self.entry().parent, ..self }
    }

    /// From the parent outwards.
    pub fn ancestors(self) -> impl Iterator<Item = Self> {
        let up = |node: &Self| Some(node.parent()).filter(|above| above != node);
        std::iter::successors(up(&self), up)
    }

    /// This node and all below it.
    pub fn within(self) -> impl Iterator<Item = Self> {
        self.tree.among(self.index..self.entry().end)
    }

    /// The nodes of `outer` that are within reach of this one, the nearest first.
    pub fn near(self, outer: Self) -> Vec<Self> {
        let first = self.index.saturating_sub(REACH).max(outer.index);
        let end = (self.index + REACH).min(outer.entry().end);
        let mut nodes: Vec<Self> = self.tree.among(first..end).collect();
        nodes.sort_by_key(|node| node.index.abs_diff(self.index));
        nodes
    }

    /// The next child of the same parent, in the same role.
    pub fn next(self) -> Option<Self> {
        self.following().filter(|next| next.role() == self.role())
    }

    pub fn previous(self) -> Option<Self> {
        let before = Self { index: self.index.checked_sub(1)?, ..self };
        before.and_ancestors().find(|node| node.next() == Some(self))
    }

    fn following(self) -> Option<Self> {
        let index = self.entry().end;
        (index < self.parent().entry().end).then_some(Self { index, ..self })
    }

    fn and_ancestors(self) -> impl Iterator<Item = Self> {
        std::iter::once(self).chain(self.ancestors())
    }

    pub fn children(self) -> impl Iterator<Item = Self> {
        std::iter::successors(self.within().nth(1), |child| child.following())
    }

    pub fn child(self, role: Role) -> Option<Self> {
        self.children().find(|child| child.role() == role)
    }

    /// The last word of a name, a field or a call: `sort` of `cells.sort()`.
    pub fn word(self) -> &'a str {
        match self.kind() {
            Kind::Call => self.child(Role::Callee).map_or("", Self::word),
            Kind::Field => self.text().rsplit('.').next().unwrap_or_default(),
            Kind::Name => self.text().split(':').next().unwrap_or_default().trim(),
            _ => "",
        }
    }

    /// Whether this is given a value, and not read.
    pub fn is_bound(self) -> bool {
        let is_pattern =
            |node: &Self| matches!(node.kind(), Kind::List | Kind::Object | Kind::Pair);
        let whole = self.ancestors().take_while(is_pattern).last().unwrap_or(self);
        matches!(whole.role(), Role::Target | Role::Parameter)
    }

    /// The statements of the body, whether or not there are braces round them.
    pub fn body(self) -> impl Iterator<Item = Self> {
        let first = self.child(Role::Body);
        let first = first.and_then(|body| match body.kind() {
            Kind::Block => body.children().next(),
            _ => Some(body).filter(|body| body.is_statement()),
        });
        std::iter::successors(first, |statement| statement.next())
    }

    pub fn is_statement(self) -> bool {
        let parent = self.parent();
        let holds = matches!(parent.kind(), Kind::Block | Kind::If | Kind::Loop)
            || (parent.is(Kind::Function) && parent.text().starts_with("def "));
        holds && matches!(self.role(), Role::Body | Role::Else) && !self.is(Kind::Block)
    }

    pub fn statement(self) -> Self {
        self.and_ancestors().find(|node| node.is_statement()).unwrap_or(self)
    }

    /// The condition that this is a part of.
    pub fn test(self) -> Option<Self> {
        self.and_ancestors().find(|node| node.role() == Role::Test)
    }

    /// What an expression statement or a declaration consists of.
    pub fn core(self) -> Self {
        self.children().next().filter(|_| self.is(Kind::Plain)).unwrap_or(self)
    }

    /// The loop, `if` or function in whose body this statement is.
    pub fn owner(self) -> Self {
        if self.parent().is(Kind::Block) { self.parent().parent() } else { self.parent() }
    }

    /// The loops round this node within its function, from the inside out.
    pub fn loops(self) -> impl Iterator<Item = Self> {
        let inside = self.ancestors().take_while(|node| !node.is(Kind::Function));
        inside.filter(|node| node.is(Kind::Loop))
    }

    /// The function round this node, or else the whole program. A callback belongs to the function that holds it.
    pub fn function(self) -> Self {
        let is_own = |node: &Self| node.is(Kind::Function) && node.role() != Role::Argument;
        self.ancestors().find(is_own).unwrap_or(Self { index: 0, ..self })
    }

    /// The spaces before this node, if it begins its line.
    pub fn indent(self) -> Option<&'a str> {
        let start = self.span().start;
        let before = &self.tree.source[self.tree.line_round(start).start..start];
        before.chars().rev().all(char::is_whitespace).then_some(before)
    }
}

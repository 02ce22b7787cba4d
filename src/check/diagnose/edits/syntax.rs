//! One syntax tree for Python and JavaScript. The languages' own parsers make it, and this only
//! gives their nodes and fields common names, so that each kind of edit is written once.

use std::ops::{Range, RangeInclusive};

use serde::Deserialize;

pub use super::kinds::{Kind, Role};
use super::kinds::{kind_of, role_of};

/// A node as the parser names it, with parents before children: type, field in the parent,
/// start and end in bytes, parent.
#[derive(Clone, Debug, Deserialize)]
pub struct Parsed(String, String, usize, usize, usize);

struct Entry {
    kind: Kind,
    role: Role,
    span: Range<usize>,
    parent: usize,
    children: Vec<usize>,
}

pub struct Tree {
    pub source: String,
    entries: Vec<Entry>,
}

impl Tree {
    pub fn new(source: String, parsed: &[Parsed]) -> Self {
        let mut entries: Vec<Entry> = Vec::new();
        for (index, Parsed(name, field, start, end, parent)) in parsed.iter().enumerate() {
            let role = entries.get_mut(*parent).map_or(Role::Other, |above| {
                above.children.push(index);
                role_of(above.kind, field)
            });
            let span = if source.get(*start..*end).is_some() { *start..*end } else { 0..0 };
            entries.push(Entry {
                kind: kind_of(name),
                role,
                span,
                parent: *parent,
                children: vec![],
            });
        }
        Self { source, entries }
    }

    pub fn nodes(&self) -> impl Iterator<Item = Node<'_>> {
        (0..self.entries.len()).map(|index| Node { tree: self, index })
    }

    /// Counted from 1.
    pub fn line_at(&self, at: usize) -> usize {
        self.source[..at].matches('\n').count() + 1
    }

    /// The lines of the innermost function of several lines that holds this one.
    pub fn function_round(&self, line: usize) -> Option<RangeInclusive<usize>> {
        let functions = self.nodes().filter(|node| node.is(Kind::Function));
        let spans = functions.map(|function| function.line()..=self.line_at(function.span().end));
        spans.filter(|lines| lines.contains(&line) && lines.start() < lines.end()).last()
    }

    pub fn line_start(&self, at: usize) -> usize {
        self.source[..at].rfind('\n').map_or(0, |end| end + 1)
    }

    pub fn line_end(&self, at: usize) -> usize {
        self.source[at..].find('\n').map_or(self.source.len(), |length| at + length)
    }
}

#[derive(Clone, Copy)]
pub struct Node<'a> {
    tree: &'a Tree,
    index: usize,
}

impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.index == other.index
    }
}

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

    pub fn is_loop(self) -> bool {
        self.is(Kind::Each) || self.is(Kind::Loop)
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
        Self { index: self.entry().parent.min(self.index), ..self }
    }

    /// From the parent outwards.
    pub fn ancestors(self) -> Vec<Self> {
        let up = |node: &Self| Some(node.parent()).filter(|above| above != node);
        std::iter::successors(up(&self), up).collect()
    }

    pub fn children(self) -> Vec<Self> {
        self.entry().children.iter().map(|&index| Self { index, ..self }).collect()
    }

    pub fn all(self, role: Role) -> Vec<Self> {
        self.children().into_iter().filter(|child| child.role() == role).collect()
    }

    pub fn child(self, role: Role) -> Option<Self> {
        self.all(role).first().copied()
    }

    /// This node and all below it.
    pub fn within(self) -> Vec<Self> {
        std::iter::once(self).chain(self.children().into_iter().flat_map(Self::within)).collect()
    }

    pub fn each(self, kind: Kind) -> Vec<Self> {
        self.within().into_iter().filter(|node| node.is(kind)).collect()
    }

    /// The span of the operator that follows the `place`th child, without brackets and spaces.
    pub fn operator_span(self, place: usize) -> Option<Range<usize>> {
        let children = self.children();
        let start = children.get(place)?.span().end;
        let gap = self.tree.source.get(start..children.get(place + 1)?.span().start)?;
        let blank = |c: char| c.is_whitespace() || "()\\".contains(c);
        let start = start + gap.len() - gap.trim_start_matches(blank).len();
        Some(start..start + gap.trim_matches(blank).len())
    }

    pub fn operator(self) -> &'a str {
        self.operator_span(0).map_or("", |span| &self.tree.source[span])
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

    /// The `cells` of `cells.sort()`.
    pub fn receiver(self) -> Option<Self> {
        self.child(Role::Callee).filter(|callee| callee.is(Kind::Field))?.child(Role::Base)
    }

    /// Whether this is given a value, and not read.
    pub fn is_bound(self) -> bool {
        let in_pattern = matches!(self.parent().kind(), Kind::List | Kind::Object | Kind::Other);
        matches!(self.role(), Role::Target | Role::Parameter)
            || (in_pattern && self.parent() != self && self.parent().is_bound())
    }

    /// The text, in brackets if an operator next to it could split it.
    pub fn tight(self) -> String {
        let is_bare_tuple = self.is(Kind::List) && !self.text().ends_with([')', ']', '}']);
        if is_bare_tuple || matches!(self.kind(), Kind::Binary | Kind::Other | Kind::Function) {
            format!("({})", self.text())
        } else {
            self.text().to_owned()
        }
    }

    /// The statements of a body, whether or not there are braces round them.
    pub fn block(self, role: Role) -> Vec<Self> {
        match self.all(role)[..] {
            [only] if only.is(Kind::Block) => only.children(),
            _ => self.all(role),
        }
    }

    pub fn is_statement(self) -> bool {
        let holds =
            matches!(self.parent().kind(), Kind::Block | Kind::If | Kind::Each | Kind::Loop)
                || (self.parent().is(Kind::Function) && self.parent().text().starts_with("def "));
        holds && matches!(self.role(), Role::Body | Role::Else) && !self.is(Kind::Block)
    }

    pub fn statement(self) -> Self {
        std::iter::once(self)
            .chain(self.ancestors())
            .find(|node| node.is_statement())
            .unwrap_or(self)
    }

    /// The statements of the same body, this one too.
    pub fn siblings(self) -> Vec<Self> {
        self.parent().all(self.role())
    }

    /// The statements that follow this one in its body.
    pub fn later(self) -> Vec<Self> {
        self.siblings().into_iter().skip_while(|other| *other != self).skip(1).collect()
    }

    /// The loop, `if` or function in whose body this statement is.
    pub fn owner(self) -> Self {
        if self.parent().is(Kind::Block) { self.parent().parent() } else { self.parent() }
    }

    /// The loops round this node within its function, from the inside out.
    pub fn loops(self) -> Vec<Self> {
        let inside = self.ancestors().into_iter().take_while(|node| !node.is(Kind::Function));
        inside.filter(|node| node.is_loop()).collect()
    }

    /// The outermost function round this node, or else the whole program.
    pub fn routine(self) -> Self {
        let above = self.ancestors();
        above.iter().rfind(|node| node.is(Kind::Function)).or(above.last()).copied().unwrap_or(self)
    }

    /// What an expression statement or a declaration consists of.
    pub fn core(self) -> Self {
        match self.children()[..] {
            [only] if self.is(Kind::Other) => only,
            _ => self,
        }
    }

    /// The spaces before this node, if it begins its line.
    pub fn indent(self) -> Option<&'a str> {
        let before = &self.tree.source[self.tree.line_start(self.span().start)..self.span().start];
        before.trim().is_empty().then_some(before)
    }
}

//! Collects edits, and writes them in the learner's language and with their indentation.

use std::ops::Range;

use serde::Serialize;

use super::scope::Scope;
use super::syntax::{Kind, Node, Role, Tree};
use crate::check::diagnose::stage::Stage;

/// Puts a text in the place of some bytes.
pub type Splice = (Range<usize>, String);

/// Puts `text` in the place of the lines `from` to `to`, counted from 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Edit {
    pub from: usize,
    pub to: usize,
    pub text: String,
    /// The line to point at.
    pub line: usize,
    /// From 0 to 7, where a slip of one sign is 1. Cheaper edits are tried first, and believed sooner.
    pub cost: u8,
    #[serde(skip)]
    pub stage: Option<Stage>,
    /// It shows where the fault is, but is no way to write the code.
    #[serde(skip)]
    pub is_probe: bool,
}

impl Edit {
    pub fn apply(&self, source: &str) -> String {
        let mut lines: Vec<&str> = source.split('\n').collect();
        lines.splice(self.from - 1..self.to, [self.text.as_str()]);
        lines.join("\n")
    }
}

pub struct Editor<'a> {
    pub tree: &'a Tree,
    pub scope: Scope<'a>,
    pub python: bool,
    /// The stage that the next edits belong to, if their kind tells.
    pub stage: Option<Stage>,
    pub edits: Vec<Edit>,
}

impl<'a> Editor<'a> {
    pub fn pick<T>(&self, python: T, javascript: T) -> T {
        if self.python { python } else { javascript }
    }

    pub fn length(&self, of: &str) -> String {
        self.pick(format!("len({of})"), format!("{of}.length"))
    }

    pub fn truth(&self, value: bool) -> &'static str {
        self.pick(["False", "True"], ["false", "true"])[usize::from(value)]
    }

    /// A statement from an expression or a keyword.
    pub fn ended(&self, text: &str) -> String {
        format!("{text}{}", self.pick("", ";"))
    }

    pub fn guard(&self, test: &str, action: &str) -> String {
        self.pick(format!("if {test}: {action}"), format!("if ({test}) {action};"))
    }

    /// Adds an edit that points at the line of `at`. Splices that overlap make none.
    pub fn splice(&mut self, at: Node, cost: u8, mut splices: Vec<Splice>) -> Option<&mut Edit> {
        splices.sort_by_key(|(span, _)| (span.start, span.end));
        let (start, end) = (splices.first()?.0.start, splices.last()?.0.end);
        let source = &self.tree.source;
        let lines = self.tree.line_start(start)..self.tree.line_end(end);
        let (mut text, mut done) = (String::new(), lines.start);
        for (span, new) in &splices {
            text += source.get(done..span.start)?;
            text += new;
            done = span.end;
        }
        text += &source[done..lines.end];
        if text == source[lines] {
            return None;
        }
        // In a chain of calls over several lines, it is the line that changes.
        let is_inside = splices.len() == 1 && at.span().contains(&start) && !at.is_statement();
        let line = if is_inside { self.tree.line_at(start) } else { at.line() };
        let (from, to) = (self.tree.line_at(start), self.tree.line_at(end));
        self.edits.push(Edit { from, to, text, line, cost, stage: self.stage, is_probe: false });
        self.edits.last_mut()
    }

    pub fn put(&mut self, node: Node, cost: u8, text: impl Into<String>) -> Option<&mut Edit> {
        self.splice(node, cost, vec![(node.span(), text.into())])
    }

    pub fn swap(&mut self, a: Node, b: Node, cost: u8) {
        self.splice(a, cost, vec![(a.span(), b.text().into()), (b.span(), a.text().into())]);
    }

    /// Whether there is room for another statement beside this one, as there is not in `if (a) b;`.
    fn has_room(&self, statement: Node) -> bool {
        self.python || statement.parent().is(Kind::Block)
    }

    /// A statement for the place before another. Its further lines are indented like its first.
    pub fn before(&self, statement: Node, text: &str) -> Splice {
        let start = statement.span().start;
        match statement.indent() {
            _ if !self.has_room(statement) => {
                (statement.span(), format!("{{ {text} {} }}", statement.text()))
            }
            Some(indent) => {
                (start..start, format!("{text}\n").replace('\n', &format!("\n{indent}")))
            }
            None => (start..start, format!("{text}{} ", self.pick(";", ""))),
        }
    }

    pub fn after(&self, statement: Node, text: &str) -> Splice {
        let (end, line_end) = (statement.span().end, self.tree.line_end(statement.span().end));
        let rest = self.tree.source[end..line_end].trim_start();
        let ends_line = rest.is_empty() || rest.starts_with(self.pick("#", "//"));
        let closed = format!("{};", statement.text().trim_end_matches(';'));
        match statement.indent() {
            _ if !self.has_room(statement) => (statement.span(), format!("{{ {closed} {text} }}")),
            Some(indent) if ends_line => {
                (line_end..line_end, format!("\n{text}").replace('\n', &format!("\n{indent}")))
            }
            _ => (statement.span(), format!("{closed} {text}")),
        }
    }

    pub fn removal(&self, statement: Node) -> Splice {
        let Range { start, end } = statement.span();
        let is_needed =
            if self.python { statement.siblings().len() == 1 } else { !self.has_room(statement) };
        match statement.indent() {
            Some(indent) if !is_needed && start > indent.len() => {
                (start - indent.len() - 1..end, String::new())
            }
            _ => (start..end, self.pick("pass", ";").into()),
        }
    }

    /// A statement's text without its own indentation, ready for another place.
    pub fn lifted(&self, statement: Node) -> String {
        statement.text().replace(&format!("\n{}", statement.indent().unwrap_or_default()), "\n")
    }

    /// Adds a statement at the start of the body of a loop or a function.
    pub fn open_with(&mut self, owner: Node, cost: u8, text: &str) {
        if let Some(&first) = owner.block(Role::Body).first().filter(|first| first.is_statement()) {
            self.splice(first, cost, vec![self.before(first, text)]);
        }
    }
}

/// A node's text, with some of the nodes within it replaced.
pub fn rewritten(node: Node, changes: &[(Node, &str)]) -> String {
    let mut text = node.text().to_owned();
    let mut changes = changes.to_vec();
    changes.sort_by_key(|(part, _)| std::cmp::Reverse(part.span().start));
    for (part, new) in changes {
        text.replace_range(
            part.span().start - node.span().start..part.span().end - node.span().start,
            new,
        );
    }
    text
}

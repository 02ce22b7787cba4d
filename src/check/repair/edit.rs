//! A change to the code, and how statements are written into it with the learner's own indentation.

use std::ops::Range;

use serde::Serialize;

use super::code::{Code, NUMBER};
use super::syntax::{Kind, Node, Role, Tree};

/// Puts a text in the place of some bytes.
pub type Splice = (Range<usize>, String);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edit {
    /// The line to point at, from 1.
    pub line: usize,
    pub splices: Vec<Splice>,
}

/// Puts `text` in the place of the lines `from` to `to`, counted from 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Patch {
    pub from: usize,
    pub to: usize,
    pub text: String,
}

impl Edit {
    pub fn at(node: Node, splices: impl Into<Vec<Splice>>) -> Self {
        Self { line: node.line(), splices: splices.into() }
    }

    /// The changed lines. Each of `insertions` goes in too, unless the edit replaces its place.
    /// There is no patch if splices overlap, or change nothing.
    pub fn patch(&self, tree: &Tree, insertions: &[Splice]) -> Option<Patch> {
        let start = self.splices.iter().map(|(span, _)| span.start).min()?;
        let end = self.splices.iter().map(|(span, _)| span.end).max()?;
        let lines = tree.line_round(start).start..tree.line_round(end).end;
        if spliced(&tree.source, lines.clone(), self.splices.iter())? == tree.source[lines.clone()]
        {
            return None;
        }
        let kept = insertions.iter().filter(|(place, _)| {
            let is_replaced =
                |(span, _): &Splice| span.start < place.start && place.start < span.end;
            (lines.start..=lines.end).contains(&place.start)
                && !self.splices.iter().any(is_replaced)
        });
        let text = spliced(&tree.source, lines.clone(), kept.chain(&self.splices))?;
        Some(Patch { from: tree.line_at(start), to: tree.line_at(end), text })
    }

    /// Whether the last use would go of a helper, of its result, of a parameter or of a loop's shape.
    /// Such an edit may well pass, but only by going round the work in which the fault lies.
    pub fn strands_a_name(&self, code: &Code) -> bool {
        let is_gone =
            |node: &Node| self.splices.iter().any(|(span, _)| span.contains(&node.span().start));
        let is_written = |name| {
            self.splices.iter().flat_map(|(_, text)| words_of(text)).any(|word| word == name)
        };
        let gone = code.tree.nodes().filter(|node| node.is(Kind::Name)).filter(is_gone);
        gone.filter(|name| !is_written(name.word())).any(|name| {
            let is_left = |it: &Node| it.is(Kind::Name) && it.word() == name.word() && !is_gone(it);
            if name.role() == Role::Callee {
                return code.is_own(name.word())
                    && code.tree.nodes().filter(is_left).all(Node::is_bound);
            }
            // A lambda that goes whole takes its parameter with it.
            name.loops().chain([name.function()]).any(|scope| {
                let mut left = scope.within().filter(is_left);
                left.next().is_some_and(|first| is_given(code, scope, first))
                    && left.next().is_none()
            })
        })
    }
}

/// Whether a name gets its value here as a loop's shape, as a parameter, or as a helper's result.
fn is_given(code: &Code, scope: Node, name: Node) -> bool {
    let statement = name.statement();
    if scope.is(Kind::Loop) {
        return name.is_bound()
            && statement.line() == scope.line()
            && code.depths(name) & NUMBER == 0;
    }
    if name.role() == Role::Parameter {
        return name.parent() == scope;
    }
    let calls_helper = |value: Node| value.is(Kind::Call) && code.is_own(value.word());
    name.is_bound() && statement.core().child(Role::Value).is_some_and(calls_helper)
}

pub fn words_of(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_alphanumeric() && letter != '_')
}

/// A part of a text, with splices that lie within that part.
pub fn spliced<'a>(
    source: &str,
    part: Range<usize>,
    splices: impl Iterator<Item = &'a Splice>,
) -> Option<String> {
    let mut splices: Vec<&Splice> = splices.collect();
    splices.sort_by_key(|(span, _)| (span.start, span.end));
    let (mut text, mut done) = (String::new(), part.start);
    for (span, new) in splices {
        text += source.get(done..span.start)?;
        text += new;
        done = span.end;
    }
    Some(text + source.get(done..part.end)?)
}

impl Code {
    /// Whether there is room for another statement beside this one, as there is not in `if (a) b;`.
    fn has_room(&self, statement: Node) -> bool {
        self.is_python || statement.parent().is(Kind::Block)
    }

    /// Puts a statement before another. Its further lines are indented like its first.
    pub fn before(&self, statement: Node, text: &str) -> Splice {
        let start = statement.span().start;
        match statement.indent() {
            _ if !self.has_room(statement) => {
                (statement.span(), format!("{{ {text} {} }}", statement.text()))
            }
            Some(indent) => (start..start, indented(&format!("{text}\n"), indent)),
            None => (start..start, format!("{text}{} ", self.pick(";", ""))),
        }
    }

    pub fn after(&self, statement: Node, text: &str) -> Splice {
        let end = statement.span().end;
        let line_end = self.tree.line_round(end).end;
        let rest = self.tree.source[end..line_end].trim_start();
        let ends_line = rest.is_empty() || rest.starts_with(self.pick("#", "//"));
        let close = if statement.text().ends_with([';', '}']) { "" } else { ";" };
        match statement.indent() {
            _ if !self.has_room(statement) => {
                (statement.span(), format!("{{ {}{close} {text} }}", statement.text()))
            }
            Some(indent) if ends_line => {
                (line_end..line_end, indented(&format!("\n{text}"), indent))
            }
            _ => (end..end, format!("{close} {text}")),
        }
    }

    pub fn removal(&self, statement: Node) -> Splice {
        let Range { start, end } = statement.span();
        let is_alone = statement.next().or(statement.previous()).is_none();
        let is_needed = self.pick(is_alone, !self.has_room(statement));
        match statement.indent() {
            Some(indent) if !is_needed && start > indent.len() => {
                (start - indent.len() - 1..end, String::new())
            }
            _ if is_needed || self.is_python => (start..end, self.pick("pass", "{}").into()),
            _ => (start..end, String::new()),
        }
    }
}

pub fn indented(text: &str, indent: &str) -> String {
    text.replace('\n', &format!("\n{indent}"))
}

/// Text from a statement, without that statement's indentation, ready for another place.
pub fn lifted(statement: Node, text: &str) -> String {
    text.replace(&format!("\n{}", statement.indent().unwrap_or_default()), "\n")
}

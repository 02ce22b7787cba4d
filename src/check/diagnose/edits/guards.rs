//! Edits that add what a program forgot to note or to ask: a mark, a bound, a size.

use super::editor::{Editor, rewritten};
use super::flow::{is_compound, is_jump};
use super::scope::{LISTS, NUMBER, TABLE};
use super::syntax::{Kind, Node, Role};
use super::turns::coordinates;
use crate::check::diagnose::stage::Stage::{Compare, Find, Stock};

/// A statement that marks something, with the tests for "is marked" and "is not".
pub struct Mark<'a> {
    pub statement: Node<'a>,
    /// The place that is written, or the member that is added.
    pub subject: Node<'a>,
    pub tests: [String; 2],
}

fn mark<'a>(editor: &Editor, statement: Node<'a>) -> Option<Mark<'a>> {
    let node = statement.core();
    if node.is(Kind::Assign) && node.operator() == "=" {
        let subject = node
            .child(Role::Target)
            .filter(|target| target.is(Kind::Index) || target.is(Kind::Field))?;
        let value = node
            .child(Role::Value)
            .filter(|value| matches!(value.kind(), Kind::Literal | Kind::Unary | Kind::Name))?;
        let tests = match (subject.text(), value.text()) {
            (place, "True" | "true") => {
                [place.into(), format!("{}{place}", editor.pick("not ", "!"))]
            }
            (place, value) => ["==", "!="].map(|sign| format!("{place} {sign} {value}")),
        };
        return Some(Mark { statement, subject, tests });
    }
    let (list, subject) = (node.receiver()?.text(), node.child(Role::Argument)?);
    let (member, has) = (subject.text(), if node.word() == "add" { "has" } else { "includes" });
    let tests = editor.pick(
        ["in", "not in"].map(|sign| format!("{member} {sign} {list}")),
        ["", "!"].map(|sign| format!("{sign}{list}.{has}({member})")),
    );
    ["add", "append", "push"].contains(&node.word()).then_some(Mark { statement, subject, tests })
}

pub fn marks<'a>(editor: &Editor<'a>) -> Vec<Mark<'a>> {
    editor
        .tree
        .nodes()
        .filter(|node| node.is_statement())
        .filter_map(|node| mark(editor, node))
        .collect()
}

/// The cells that a statement speaks of, as two neighbouring names.
fn cells_in(node: Node<'_>) -> Vec<[&str; 2]> {
    let holders = node
        .within()
        .into_iter()
        .filter(|part| matches!(part.kind(), Kind::List | Kind::Call | Kind::Object));
    let mut cells: Vec<[&str; 2]> =
        node.within().into_iter().filter_map(coordinates).map(|two| two.map(Node::text)).collect();
    for parts in holders.map(|holder| holder.all(Role::Argument)) {
        cells.extend(parts.windows(2).map(|two| [two[0].text(), two[1].text()]));
    }
    cells
}

/// A mark that is made too late or not at all, or that is never looked at.
pub fn marking<'a>(editor: &mut Editor<'a>) {
    let statements: Vec<Node> =
        editor.tree.nodes().filter(|node| node.is_statement() && !is_compound(*node)).collect();
    for Mark { statement, subject, tests } in marks(editor) {
        let own = subject.within().into_iter().find_map(coordinates);
        editor.stage = Some(if own.is_some() { Find } else { Stock });
        let skip = editor
            .guard(&tests[0], if statement.loops().is_empty() { "return" } else { "continue" });
        // Passing over a cell that is listed already hides the mark that is missing.
        let is_listed = ["append", "push"].contains(&statement.core().word());
        let cost = if is_listed && own.is_some() { 6 } else { 3 };
        // A cell is asked about just before it is marked, and a piece as soon as its loop comes to it.
        let is_piece = u8::from(own.is_none());
        editor.splice(statement, cost + is_piece, vec![editor.before(statement, &skip)]);
        for above in statement.ancestors().into_iter().take_while(|above| !above.is(Kind::Function))
        {
            match above.child(Role::Test).filter(|_| above.is(Kind::If)) {
                Some(test) => add_clause(editor, test, cost, &tests[1], true),
                None if above.is_loop() => editor.open_with(above, cost + 1 - is_piece, &skip),
                None => {}
            }
        }
        if is_listed && own.is_none() {
            continue;
        }
        if let Some(cell) = own.filter(|_| !is_listed) {
            mark_start(editor, statement, cell);
        }
        for &other in statements
            .iter()
            .filter(|other| **other != statement && !other.core().is(Kind::Function))
        {
            let is_near = other.routine() == statement.routine();
            let mut copies = Vec::new();
            if let Some([row, col]) = own {
                let is_number = |name: &&str| editor.scope.sorts(name) == NUMBER;
                let cells = cells_in(other).into_iter().filter(|cell| cell.iter().all(is_number));
                copies.extend(cells.map(|[r, c]| rewritten(statement, &[(row, r), (col, c)])));
            }
            if is_near && statement.core().word() == "add" {
                let stored = other.each(Kind::Name).into_iter().filter(|name| {
                    matches!(name.role(), Role::Argument | Role::Item) && !name.is_bound()
                });
                copies.extend(stored.map(|name| rewritten(statement, &[(subject, name.text())])));
            }
            for copy in copies {
                let place =
                    if other.core().child(Role::Target).is_some_and(|target| target.is(Kind::List))
                    {
                        Editor::after
                    } else {
                        Editor::before
                    };
                editor.splice(
                    other,
                    if is_near { 3 } else { 4 }
                        + u8::from(other.text().contains("pop") || other.text().contains("shift")),
                    vec![place(editor, other, &copy)],
                );
            }
        }
    }
}

/// A flood marks the neighbours, but not the cell that it was called on.
fn mark_start<'a>(editor: &mut Editor<'a>, mark: Node<'a>, [row, col]: [Node<'a>; 2]) {
    let flood = mark.routine();
    let mut numbers: Vec<&str> = flood.all(Role::Parameter).into_iter().map(Node::word).collect();
    numbers.retain(|name| editor.scope.sorts(name) == NUMBER);
    for (first, second) in [(row, col), (col, row)] {
        if let [r, c, ..] = numbers[..] {
            editor.open_with(flood, 4, &rewritten(mark, &[(first, r), (second, c)]));
        }
    }
}

fn add_clause(editor: &mut Editor, test: Node, cost: u8, clause: &str, must_hold: bool) {
    let sign = editor.pick(["or", "and"], ["||", "&&"])[usize::from(must_hold)];
    let rest = if must_hold && ["or", "||"].contains(&test.operator()) {
        test.tight()
    } else {
        test.text().into()
    };
    editor.put(test, cost, format!("{clause} {sign} {rest}"));
}

/// A test lacks one side of the grid.
pub fn bounds<'a>(editor: &mut Editor<'a>, test: Node<'a>) {
    if test.role() != Role::Test || !test.parent().is(Kind::If) {
        return;
    }
    editor.stage = Some(Find);
    let is_place =
        |name: &Node| name.role() == Role::Key || name.parent().operator().contains(['<', '>']);
    let (sizes, skips) = (
        editor.scope.sizes(test),
        test.parent().block(Role::Body).iter().all(|node| is_jump(*node)),
    );
    let mut names: Vec<&str> = test
        .each(Kind::Name)
        .iter()
        .filter(|name| is_place(name))
        .map(|name| name.word())
        .collect();
    names.retain(|name| editor.scope.sorts(name) == NUMBER);
    let mut clauses = Vec::new();
    for name in &names {
        clauses.push([format!("{name} >= 0"), format!("{name} < 0")]);
        clauses.extend(
            sizes
                .iter()
                .filter(|size| *size != name)
                .map(|size| [format!("{name} < {size}"), format!("{name} >= {size}")]),
        );
    }
    names.retain(|name| {
        !sizes.contains(name)
            || test.each(Kind::Name).iter().any(|n| n.word() == *name && n.role() == Role::Key)
    });
    if let [row, col, ..] = names[..] {
        let least = format!("{}({row}, {col})", editor.pick("min", "Math.min"));
        clauses.push([format!("{least} >= 0"), format!("{least} < 0")]);
    }
    // The missing bound belongs with the others.
    let cost = if test.text().contains(['<', '>']) { 3 } else { 4 };
    for clause in clauses {
        add_clause(editor, test, cost, &clause[usize::from(skips)], !skips);
    }
}

/// Two shapes are compared cell by cell, but not by size.
pub fn sizes<'a>(editor: &mut Editor<'a>, node: Node<'a>) {
    if let ("zip", &[a, b]) = (node.word(), &node.all(Role::Argument)[..]) {
        let [a, b] = [a, b].map(|list| editor.length(list.text()));
        editor.stage = Some(Compare);
        editor.splice(
            node,
            2,
            vec![
                editor.before(
                    node.statement(),
                    &editor.guard(&format!("{a} != {b}"), "return False"),
                ),
            ],
        );
    }
    let parameters: Vec<&str> = node.all(Role::Parameter).into_iter().map(Node::word).collect();
    let is_verdict = node.role() == Role::Value && node.parent().is(Kind::Return)
        || node.role() == Role::Body
            && node.parent().is(Kind::Function)
            && !node.is(Kind::Block)
            && !node.is_statement();
    let is_test = node.role() == Role::Test && !node.parent().is_loop();
    let mut lists = match node.kind() {
        Kind::Function => parameters,
        _ if is_test || is_verdict => editor.scope.names(node, TABLE),
        _ => return,
    };
    lists.retain(|name| editor.scope.sorts(name) & LISTS != 0);
    let is_indexed = |field: &Node| field.role() == Role::Base && field.word() != "length";
    for field in node.each(Kind::Field).into_iter().filter(is_indexed).map(Node::text) {
        if !lists.contains(&field) && lists.len() < 6 {
            lists.push(field);
        }
    }
    let is_named = |name: &str| node.within().iter().any(|each| each.text() == name);
    editor.stage = Some(Compare);
    for (index, a) in lists.iter().enumerate() {
        for b in &lists[..index] {
            let lengths =
                ["", "[0]"].map(|row| [a, b].map(|list| editor.length(&format!("{list}{row}"))));
            let is_flag = node.is(Kind::Name);
            for [a, b] in lengths.into_iter().filter(|_| is_flag || (is_named(a) && is_named(b))) {
                if node.is(Kind::Function) {
                    editor.open_with(
                        node,
                        3,
                        &editor.guard(
                            &format!("{b} != {a}"),
                            &format!("return {}", editor.truth(false)),
                        ),
                    );
                } else {
                    add_clause(
                        editor,
                        node,
                        if is_flag { 5 } else { 3 },
                        &format!("{b} == {a}"),
                        true,
                    );
                }
            }
        }
    }
}

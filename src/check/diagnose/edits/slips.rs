//! Edits for slips of the hand: an operator, a constant, a name.

use super::editor::Editor;
use super::scope::{ANY, NUMBER, TABLE};
use super::syntax::{Kind, Node, Role};
use crate::check::diagnose::stage::Stage;

/// Each of a group is tried in the place of each other.
const OPERATORS: [&[&str]; 11] = [
    &["<", "<=", ">", ">=", "==", "!="],
    &["===", "!==", "<", "<=", ">", ">="],
    &["in", "not in"],
    &["is", "=="],
    &["+", "-", "*"],
    &["//", "%"],
    &["/", "%"],
    &["and", "or"],
    &["&&", "||"],
    &["&", "|"],
    &["=", "+=", "-="],
];
const WORDS: [&[&str]; 12] = [
    &["reverse", "toReversed"],
    &["filter", "find"],
    &["floor", "ceil", "round"],
    &["min", "max"],
    &["any", "all"],
    &["some", "every"],
    &["True", "False"],
    &["true", "false"],
    &["pop", "popleft"],
    &["pop", "shift"],
    &["slice", "splice"],
    &["append", "extend"],
];

fn others<'a>(groups: &[&[&'a str]], own: &str) -> Vec<&'a str> {
    let groups = groups.iter().filter(|group| group.contains(&own));
    groups.flat_map(|group| group.iter().copied()).filter(|other| *other != own).collect()
}

pub fn operators<'a>(editor: &mut Editor<'a>, node: Node<'a>) {
    let children = node.children();
    if node.is(Kind::Binary) || node.is(Kind::Assign) {
        for span in (0..children.len()).filter_map(|place| node.operator_span(place)) {
            let own = &editor.tree.source[span.clone()];
            if own == "=" && children[0].is(Kind::List) {
                continue;
            }
            // A comparison whose outcome nobody reads was meant as an assignment.
            if ["==", "==="].contains(&own) && node.statement().core() == node {
                editor.splice(node, 1, vec![(span.clone(), "=".into())]);
            }
            for other in others(&OPERATORS, own) {
                // Dropping a `- 1` says the same as making it `* 1`, and reads better.
                if other == "*" && children.last().is_some_and(|last| last.text() == "1") {
                    continue;
                }
                let is_near =
                    own.starts_with(&other[..1]) || other == "==" || !own.contains(['<', '>', '=']);
                // Counting up to a length and including it reads past the end, which only JavaScript lets pass.
                let overruns =
                    other == "<=" && children.last().is_some_and(|bound| bound.word() == "length");
                let cost = if overruns {
                    6
                } else if own == "=" {
                    3
                } else if is_near {
                    1
                } else {
                    2
                };
                editor.splice(node, cost, vec![(span.clone(), other.into())]);
            }
        }
    }
    if node.is(Kind::Binary) {
        // One operand or one clause too many.
        for two in children.windows(2) {
            if children.len() > 2 {
                editor.splice(
                    two[0],
                    3,
                    vec![(two[0].span().start..two[1].span().start, String::new())],
                );
                editor.splice(
                    two[1],
                    3,
                    vec![(two[0].span().end..two[1].span().end, String::new())],
                );
            } else if !node.operator().contains(['<', '>', '=']) {
                editor.put(node, 2, two[0].text());
                editor.put(node, 3, two[1].text());
            }
        }
    }
    if let (Kind::Unary, [operand]) = (node.kind(), &children[..]) {
        editor.put(node, 2, operand.tight());
    }
    if node.role() == Role::Test && !node.is(Kind::Unary) {
        editor.put(node, 3, format!("{}{}", editor.pick("not ", "!"), node.tight()));
    }
}

pub fn words<'a>(editor: &mut Editor<'a>, node: Node<'a>) {
    let own = if node.is(Kind::Literal) { node.text() } else { node.word() };
    if own.is_empty() || node.is(Kind::Call) || !node.text().ends_with(own) {
        return;
    }
    let mut words = others(&WORDS, own);
    let helpers = &editor.scope.helpers;
    if let Some(helper) = helpers.iter().find(|helper| helper.name == own && !node.is_bound()) {
        words.extend(
            helpers.iter().filter(|other| other.arity == helper.arity).map(|other| other.name),
        );
    }
    if node.is(Kind::Field) && node.role() != Role::Callee && own != "length" {
        let fields = editor
            .tree
            .nodes()
            .filter(|field| field.is(Kind::Field) && field.role() != Role::Callee);
        words.extend(fields.map(Node::word).filter(|word| *word != "length"));
    }
    for word in words {
        let end = node.span().end;
        editor.splice(
            node,
            2 + u8::from(node.is(Kind::Field)),
            vec![(end - own.len()..end, word.into())],
        );
    }
}

pub fn numbers<'a>(editor: &mut Editor<'a>, node: Node<'a>) {
    let is_signed_part = node.parent().is(Kind::Unary) && node.parent().text().starts_with('-');
    if let (Ok(number), false) = (node.text().parse::<i32>(), is_signed_part) {
        let number = i64::from(number);
        for other in [number + 1, number - 1, -number] {
            let cost = if other >= 0 || number < 0 {
                1
            } else if node.role() == Role::Key {
                4
            } else {
                2
            };
            editor.put(node, cost, other.to_string());
        }
        // Four turns, four neighbours; the least of nothing yet; room for the largest grid.
        let is_start = [node, node.parent()]
            .iter()
            .any(|part| part.role() == Role::Value && part.parent().operator() != "+=");
        let is_room = number > 4 || node.parent().word() == "Array";
        for other in [
            (number > 1, "4"),
            (number > 1, "0"),
            ((is_start && node.parent().word() != "range") || is_room, "99"),
        ] {
            if other.0 {
                editor.put(node, 3, other.1);
            }
        }
        if number > 1 || node.role() == Role::Argument {
            for size in editor.scope.sizes(node) {
                editor.put(node, 4, size);
            }
        }
        return;
    }
    let parent = node.parent();
    let is_bound = parent.is(Kind::Binary) && parent.operator().contains(['<', '>']);
    let is_count = node.role() == Role::Argument
        && ["range", "Array", "slice", "splice"].contains(&parent.word());
    let is_place =
        matches!(node.role(), Role::Key | Role::Value | Role::Other) || parent.operator() == "*";
    let is_number =
        editor.scope.sort_of(node) & !2 == NUMBER && !node.is_bound() && !node.is(Kind::Literal);
    if is_count || (is_number && (is_bound || is_place) && !node.is_statement()) {
        let overruns = is_bound && node.word() == "length";
        for change in ["+ 1", "- 1"] {
            let text = format!("{} {change}", node.text());
            let text = if parent.operator() == "*" { format!("({text})") } else { text };
            editor.put(node, if is_count { 2 } else { 4 + u8::from(overruns) }, text);
        }
    }
}

/// The least row and the least column, or the greatest, both start from a wrong number.
pub fn starts<'a>(editor: &mut Editor<'a>, node: Node<'a>) {
    if node.is_statement() && node.siblings().first() == Some(&node) {
        let is_setup = |statement: &Node| {
            statement
                .within()
                .iter()
                .all(|part| !part.is(Kind::Call) && part.child(Role::Body).is_none())
        };
        let setups = node
            .siblings()
            .into_iter()
            .filter(is_setup)
            .flat_map(|statement| statement.each(Kind::Literal));
        let numbers: Vec<Node> = setups
            .filter(|number| number.text().parse::<u8>().is_ok() && number.role() != Role::Key)
            .collect();
        editor.stage = Some(Stage::Align);
        for (index, &first) in numbers.iter().enumerate() {
            for (&second, far) in numbers[index + 1..]
                .iter()
                .filter(|second| second.text() == first.text())
                .take(2)
                .flat_map(|second| [(second, "99"), (second, "-99")])
            {
                editor.splice(
                    first,
                    2,
                    vec![(first.span(), far.into()), (second.span(), far.into())],
                );
            }
        }
    }
}

pub fn names<'a>(editor: &mut Editor<'a>, node: Node<'a>) {
    let own = node.word();
    let is_declared =
        node.is_bound() && !(node.parent().is(Kind::Assign) && node.role() == Role::Target);
    if !node.is(Kind::Name) || is_declared || !editor.scope.is_variable(own) {
        return;
    }
    let statement = node.statement();
    // A list that is added to itself in a loop would fill the memory before any time limit.
    let grows = ["+=", "extend", "concat"]
        .iter()
        .any(|sign| statement.core().operator() == *sign || node.parent().word() == *sign);
    let in_line: Vec<Node> =
        statement.each(Kind::Name).into_iter().filter(|name| name.line() == node.line()).collect();
    let same: Vec<Node> =
        in_line.iter().copied().filter(|name| name.word() == own && !name.is_bound()).collect();
    let sorts = editor.scope.sorts(own);
    for other in editor.scope.names(node, sorts) {
        let is_near = in_line.iter().any(|name| name.word() == other);
        if grows && is_near && editor.scope.sorts(other) != NUMBER {
            continue;
        }
        let is_alike = editor.scope.sorts(other) == sorts;
        let is_kin =
            is_near || statement.loops().iter().any(|each| head_names(*each).contains(&other));
        let cost = if is_alike && (is_kin || sorts != NUMBER && sorts != ANY) {
            3
        } else {
            4 + u8::from(!is_alike)
        };
        editor.put(node, cost, other);
        if same.len() > 1 && same[0] == node {
            editor.splice(
                node,
                cost + 1,
                same.iter().map(|name| (name.span(), other.into())).collect(),
            );
        }
    }
    // Two names that have each other's places.
    let later =
        in_line.iter().filter(|name| name.span().start > node.span().start && !name.is_bound());
    for &other in later.filter(|name| name.word() != own).take(3) {
        if !node.is_bound()
            && editor.scope.sorts(other.word()) == sorts
            && editor.scope.is_variable(other.word())
        {
            editor.swap(node, other, 4);
        }
    }
}

fn head_names(each: Node<'_>) -> Vec<&str> {
    let head = each
        .children()
        .into_iter()
        .filter(|child| !matches!(child.role(), Role::Body | Role::Else));
    head.flat_map(|child| child.each(Kind::Name)).map(Node::word).collect()
}

/// An index or a piece is taken for a truth value, so the first one counts as none.
pub fn truths<'a>(editor: &mut Editor<'a>, node: Node<'a>) {
    let is_lookup = node.is(Kind::Name) || ["indexOf", "findIndex", "find"].contains(&node.word());
    if is_lookup && (node.role() == Role::Test || ["and", "&&"].contains(&node.parent().operator()))
    {
        editor.put(node, 2, format!("{} {}", node.text(), editor.pick("is not None", ">= 0")));
        editor.put(node, 3, format!("{} {}", node.text(), editor.pick(">= 0", "!== undefined")));
    }
    if let (Kind::Unary, Role::Test, [name]) = (node.kind(), node.role(), &node.children()[..]) {
        editor.put(node, 2, format!("{} {}", name.tight(), editor.pick("is None", "< 0")));
        editor.put(node, 3, format!("{} {}", name.tight(), editor.pick("< 0", "=== undefined")));
    }
}

/// A fixed index, or a value worked out afresh, where a variable belongs.
pub fn variables<'a>(editor: &mut Editor<'a>, node: Node<'a>) {
    if node.is(Kind::Literal)
        && node.role() == Role::Key
        && editor.scope.sort_of(node.parent()) & TABLE != 0
    {
        let counters = node.loops().into_iter().take(2).flat_map(head_names);
        for counter in
            counters.filter(|name| editor.scope.sorts(name) == NUMBER).collect::<Vec<_>>()
        {
            editor.put(node, 4, counter);
            editor.put(node, 4, format!("{counter} - 1"));
        }
    }
    let is_argument = node.is(Kind::Call) && node.role() == Role::Argument;
    if let Some(kept) = node.statement().core().child(Role::Target).filter(|_| is_argument) {
        editor.put(node, 4, kept.text());
    }
    // Each new item of a list should be made from the last one.
    let store = node.statement().core();
    let is_stored = node.is(Kind::Name) && ["append", "push"].contains(&store.word());
    let is_source = is_stored && editor.scope.sort_of(node) & TABLE != 0;
    if let Some(list) = store.receiver().filter(|list| is_source && *list != node) {
        editor.put(node, 4, format!("{}{}", list.text(), editor.pick("[-1]", ".at(-1)")));
    }
    // A function that carries a total must hand it on, even when it adds nothing.
    if node.text() == "0" && node.parent().is(Kind::Return) {
        for name in editor.scope.names(node, NUMBER) {
            editor.put(node, 4, name);
        }
    }
}

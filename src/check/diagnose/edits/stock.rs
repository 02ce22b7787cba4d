//! Edits to the bookkeeping: a piece that is placed has to be used up, and equal shapes have to be counted.

use super::editor::Editor;
use super::flow::is_jump;
use super::scope::{KEYED, LISTS, NUMBER, TABLE, TEXT};
use super::syntax::{Kind, Node, Role};
use crate::check::diagnose::stage::Stage::Stock;

fn remove(editor: &Editor, list: &str, item: &str) -> String {
    editor
        .pick(format!("{list}.remove({item})"), format!("{list}.splice({list}.indexOf({item}), 1)"))
}

fn remove_at(editor: &Editor, list: &str, at: &str) -> String {
    editor.pick(format!("{list}.pop({at})"), format!("{list}.splice({at}, 1)"))
}

/// The ways to use something up that the code round a match suggests.
fn ways_to_spend(editor: &Editor, search: Node) -> Vec<String> {
    let (yes, no) = (editor.truth(true), editor.truth(false));
    let mut ways = Vec::new();
    for node in search.within() {
        let in_test = node.role() == Role::Test
            || node.ancestors().iter().any(|above| above.role() == Role::Test);
        let (base, key) =
            (node.child(Role::Base).map(Node::text), node.child(Role::Key).map(Node::text));
        if let (Some(list), Some(at), false) =
            (base, key, node.role() == Role::Base && node.parent().is(Kind::Index))
        {
            ways.extend([remove_at(editor, list, at), format!("{} = []", node.text())]);
        }
        if in_test
            && base.is_some()
            && !matches!(node.role(), Role::Callee | Role::Base)
            && node.word() != "length"
        {
            ways.extend(
                [format!("= {yes}"), format!("= {no}"), "-= 1".into()]
                    .map(|change| format!("{} {change}", node.text())),
            );
        }
        if let Some((target, source)) = node.child(Role::Target).zip(node.child(Role::Source)) {
            let lists =
                source.each(Kind::Name).into_iter().filter(|name| name.role() != Role::Callee);
            for list in lists.map(Node::text).chain([source.text()]) {
                for item in target.each(Kind::Name).into_iter().map(Node::text) {
                    ways.extend([remove(editor, list, item), remove_at(editor, list, item)]);
                }
            }
        }
        let asked = match (node.operator(), node.word(), &node.children()[..]) {
            ("in" | "not in", _, &[item, list]) => Some((list, item)),
            (_, "has" | "includes" | "indexOf" | "get" | "count", _) => {
                node.receiver().zip(node.child(Role::Argument))
            }
            _ => None,
        };
        if let Some((list, item)) = asked.map(|(list, item)| (list.text(), item.text())) {
            ways.extend(
                ["add", editor.pick("append", "push")].map(|verb| format!("{list}.{verb}({item})")),
            );
            ways.push(remove(editor, list, item));
            ways.push(editor.pick(
                format!("{list}[{item}] -= 1"),
                format!("{list}.set({item}, {list}.get({item}) - 1)"),
            ));
        }
        let found =
            node.child(Role::Value).filter(|_| node.is(Kind::Assign)).and_then(Node::receiver);
        if let Some((list, result)) = found.zip(node.child(Role::Target)) {
            ways.extend([
                remove_at(editor, list.text(), result.text()),
                remove(editor, list.text(), result.text()),
            ]);
        }
    }
    ways
}

/// Where the total grows, or a search ends, something has been placed.
pub fn spending<'a>(editor: &mut Editor<'a>, node: Node<'a>) {
    let is_match = |statement: &Node| {
        let core = statement.core();
        let is_found = is_jump(core) && !core.is(Kind::Continue) && statement.owner().is(Kind::If);
        let is_sum = core.child(Role::Value).is_some_and(|value| {
            let total = core.child(Role::Target).map(Node::text);
            value.operator() == "+"
                && (core.is(Kind::Return)
                    || value.children().iter().any(|part| Some(part.text()) == total))
        });
        core.operator() == "+=" || is_sum || is_found
    };
    if !node.is_statement() || node.siblings().into_iter().find(is_match) != Some(node) {
        return;
    }
    editor.stage = Some(Stock);
    let search = node.loops().pop().unwrap_or(node.routine());
    let mut ways = ways_to_spend(editor, search);
    // The `if` round it asks for the index of the match.
    let asked =
        node.owner().child(Role::Test).map(|test| test.each(Kind::Name)).unwrap_or_default();
    for at in asked.iter().filter(|name| editor.scope.sorts(name.word()) == NUMBER) {
        ways.extend(
            editor.scope.known(node, LISTS).iter().map(|list| remove_at(editor, list, at.word())),
        );
    }
    for way in ways {
        let way = editor.ended(&way);
        let place =
            if is_jump(node) { editor.before(node, &way) } else { editor.after(node, &way) };
        editor.splice(node, 4, vec![place]);
        // It is used up already, but wrongly, as by a filter that drops all its equals.
        for other in node.siblings().into_iter().filter(|other| *other != node && !is_jump(*other))
        {
            if other.line().abs_diff(node.line()) < 4 && !other.is_loop() && !other.is(Kind::If) {
                editor.put(other, 3, way.as_str());
            }
        }
    }
}

/// A set, or a dictionary that is overwritten, holds two equal shapes as one.
pub fn counting<'a>(editor: &mut Editor<'a>, node: Node<'a>) {
    editor.stage = Some(Stock);
    let is_set = node.is(Kind::Call)
        && ["set", "Set", "frozenset"].contains(&node.word())
        && node.receiver().is_none();
    if is_set || (node.is(Kind::Comprehension) && node.text().starts_with('{')) {
        let list = match node.child(Role::Argument) {
            Some(items) => {
                editor.pick(format!("list({})", items.text()), format!("[...{}]", items.text()))
            }
            None if is_set => "[]".into(),
            None => format!("[{}]", node.text().trim_start_matches('{').trim_end_matches('}')),
        };
        let name = node.parent().child(Role::Target).map(Node::text);
        // The set may go by another name in the function that it is returned to.
        for everywhere in [false, true] {
            let mut splices = vec![(node.span(), list.clone())];
            for call in editor.tree.nodes().filter(|call| call.is(Kind::Call)) {
                let Some((set, member)) =
                    call.receiver().map(Node::text).zip(call.child(Role::Argument).map(Node::text))
                else {
                    continue;
                };
                let is_ours = Some(set) == name || (everywhere && call.routine() != node.routine());
                let as_list = match call.word() {
                    "add" => format!("{set}.{}({member})", editor.pick("append", "push")),
                    "has" => format!("{set}.includes({member})"),
                    "discard" => format!("{set}.remove({member})"),
                    "delete" => format!("{set}.splice({set}.indexOf({member}), 1)"),
                    _ => continue,
                };
                splices.extend(is_ours.then(|| (call.span(), as_list)));
            }
            editor.splice(node, 2, splices);
        }
    }
    let place = node.child(Role::Target).filter(|target| target.is(Kind::Index));
    if let Some((counts, key)) =
        place.and_then(|place| place.child(Role::Base).zip(place.child(Role::Key)))
    {
        let (counts, key) = (counts.text(), key.text());
        let so_far =
            editor.pick(format!("{counts}.get({key}, 0)"), format!("({counts}[{key}] ?? 0)"));
        if node.child(Role::Value).is_some_and(|value| value.is(Kind::Literal)) {
            editor.put(node, 3, format!("{counts}[{key}] = {so_far} + 1"));
        }
        if let Some(item) = node
            .child(Role::Value)
            .filter(|value| value.is(Kind::List))
            .and_then(|list| list.child(Role::Item))
        {
            let item = item.text();
            editor.put(
                node,
                2,
                editor.pick(
                    format!("{counts}.setdefault({key}, []).append({item})"),
                    format!("({counts}[{key}] ??= []).push({item})"),
                ),
            );
        }
        if node.operator() != "-=" {
            editor.put(node, 4, format!("{counts}[{key}] -= 1"));
        }
    }
    if let (Some(counts), Some(key)) =
        (node.receiver().map(Node::text), node.child(Role::Argument).map(Node::text))
    {
        let recount =
            |change: &str| format!("{counts}.set({key}, ({counts}.get({key}) ?? 0) {change})");
        match node.word() {
            "set" => drop(editor.put(node, 3, recount("+ 1"))),
            "delete" => drop(editor.put(node, 3, recount("- 1"))),
            "has" => drop(editor.put(node, 3, format!("{counts}.get({key}) > 0"))),
            _ => {}
        }
    }
    if let (Kind::Binary, "in", [key, counts]) =
        (node.kind(), node.operator(), &node.children()[..])
    {
        let (counts, key) = (counts.text(), key.text());
        editor.put(
            node,
            3,
            editor.pick(format!("{counts}.get({key})"), format!("{counts}[{key}] > 0")),
        );
    }
}

/// Something is taken out of a list, but not the one that was placed.
pub fn taking<'a>(editor: &mut Editor<'a>, node: Node<'a>) {
    let takes = ["pop", "popleft", "shift", "remove", "splice"].contains(&node.core().word());
    let Some(list) = node.core().receiver().filter(|_| takes && node.is_statement()) else {
        return;
    };
    editor.stage = Some(Stock);
    let mut ways: Vec<String> = editor
        .scope
        .names(node, NUMBER)
        .iter()
        .map(|at| remove_at(editor, list.text(), at))
        .collect();
    ways.extend(
        editor
            .scope
            .names(node, TABLE | TEXT | KEYED)
            .iter()
            .map(|item| remove(editor, list.text(), item)),
    );
    for way in ways {
        editor.put(node.core(), 3, way);
    }
}

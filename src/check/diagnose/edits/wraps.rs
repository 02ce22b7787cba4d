//! Edits for a step that is missing from a value, or one too many: a sort, a shift, a copy.

use super::editor::Editor;
use super::scope::{LISTS, NUMBER};
use super::syntax::{Kind, Node, Role};
use crate::check::diagnose::stage::Stage::{self, Align, Compare, Stock, Turn};

/// A stage, and the Python and the JavaScript that go round `$`.
const WRAPPERS: [(Option<Stage>, &str, &str); 7] = [
    (Some(Align), "sorted($)", "$.sort((a, b) => a[0] - b[0] || a[1] - b[1])"),
    (Some(Align), "tuple(sorted($))", "$.sort()"),
    (None, "list($)", "[...$]"),
    (None, "[list(row) for row in $]", "structuredClone($)"),
    (Some(Turn), "$[::-1]", "[...$].reverse()"),
    (Some(Turn), "[row[::-1] for row in $]", "$.map((row) => [...row].reverse())"),
    (
        Some(Align),
        "[tuple(cell) for cell in $]",
        "$.sort((a, b) => Object.values(a).join().localeCompare(Object.values(b)))",
    ),
];

/// A stage and code, as above. These shift and sort a list of cells, and cut a matrix's blank edges.
const PROBES: [(&str, &str); 2] = [
    (
        "(lambda s, k: k(sorted(type(p)((p[0] - min(q[0] for q in s), p[1] - min(q[1] for q in s))) for p in s)))(*(lambda s: (s, type(s)))($))",
        "((s) => s.map((p) => Object.assign(structuredClone(p), Object.fromEntries(Object.keys(p).map((k) => [k, p[k] - Math.min(...s.map((q) => q[k]))])))).sort((a, b) => Object.keys(a).sort().reduce((d, k) => d || a[k] - b[k], 0)))($)",
    ),
    (
        "[list(r) for r in zip(*filter(any, zip(*filter(any, $))))]",
        "((m) => m.filter((r) => r.some(Boolean)).map((r) => r.filter((_, c) => m.some((q) => q[c]))))($)",
    ),
];

/// What a wrapper costs here. The place where a value is made comes before the places that use it.
fn site_cost(editor: &Editor, node: Node) -> Option<u8> {
    let parent = node.parent();
    let is_generator = node.is(Kind::Comprehension) && node.text().starts_with('(');
    let is_empty = matches!(node.kind(), Kind::List | Kind::Object)
        && node.children().len() < 3
        && node.children().iter().all(|part| editor.scope.sort_of(*part) & LISTS == 0);
    let is_value =
        !matches!(node.kind(), Kind::Other | Kind::Block | Kind::Assign) && !node.is_statement();
    if editor.scope.sort_of(node) & LISTS == 0
        || is_generator
        || is_empty
        || !is_value
        || node.is_bound()
    {
        return None;
    }
    let is_stored = ["append", "push", "add"].contains(&parent.word());
    match (node.role(), parent.kind()) {
        (Role::Value, Kind::Return) | (Role::Body, Kind::Function) => Some(2),
        (Role::Source, _) => Some(3),
        (Role::Value, Kind::Assign) if parent.operator() == "=" => Some(3),
        (Role::Argument, _) if is_stored => Some(3),
        (Role::Argument, _) if !["len", "min", "max", "range"].contains(&parent.word()) => Some(4),
        (Role::Base, Kind::Field) if parent.word() == "join" => Some(2),
        (Role::Base, Kind::Field) if ["map", "forEach", "toString"].contains(&parent.word()) => {
            Some(4)
        }
        (Role::Value, Kind::Other) if parent.is_statement() => None,
        (Role::Item | Role::Value, _) if !matches!(parent.kind(), Kind::Assign | Kind::Unary) => {
            Some(4)
        }
        _ => None,
    }
}

/// Whether some caller already hands this function's result to the helper. Then it is the other caller that forgot.
fn is_applied_later(editor: &Editor, helper: &str, result: Node) -> bool {
    let function = result.ancestors().into_iter().find(|above| above.is(Kind::Function));
    let Some(own) = editor.scope.helpers.iter().find(|each| Some(each.node) == function) else {
        return false;
    };
    let is_result = |value: Node| value.each(Kind::Call).iter().any(|call| call.word() == own.name);
    let uses = editor.tree.nodes().filter(|call| call.is(Kind::Call) && call.word() == helper);
    uses.filter_map(|call| call.child(Role::Argument)).any(|argument| {
        let sets = argument.routine().within().into_iter().filter(|node| {
            node.child(Role::Target).is_some_and(|name| name.text() == argument.text())
        });
        is_result(argument)
            || sets
                .filter_map(|set| set.child(Role::Value).or(set.child(Role::Source)))
                .any(is_result)
    })
}

pub fn wrappers<'a>(editor: &mut Editor<'a>, node: Node<'a>) {
    let Some(cost) = site_cost(editor, node) else { return };
    let inner = node.tight();
    let mut calls = Vec::new();
    for helper in
        editor.scope.helpers.iter().filter(|helper| !node.ancestors().contains(&helper.node))
    {
        let (name, own) = (helper.name, editor.pick("self", "this"));
        match (helper.arity, helper.is_method) {
            (1, false) => {
                let kept = node
                    .parent()
                    .child(Role::Target)
                    .map(|target| format!("{name}({})", target.text()));
                let is_twice = kept.is_some_and(|call| node.routine().text().contains(&call))
                    || (cost == 2 && is_applied_later(editor, name, node));
                calls.push((if is_twice { 5 } else { cost }, format!("{name}({inner})")));
                calls.push((
                    cost + 2,
                    editor.pick(
                        format!("[{name}(each) for each in {inner}]"),
                        format!("{inner}.map((each) => {name}(each))"),
                    ),
                ));
            }
            (1, true) => calls.push((cost, format!("{own}.{name}({inner})"))),
            (0, true) => calls.push((cost, format!("{inner}.{name}()"))),
            _ => {}
        }
    }
    for (cost, call) in calls {
        editor.put(node, cost, call);
    }
    // A flip in a function that serves several others can make up for a wrong turn in one of them.
    let own = editor
        .scope
        .helpers
        .iter()
        .rfind(|helper| node.ancestors().contains(&helper.node))
        .map(|helper| helper.name);
    let is_shared =
        editor.tree.nodes().filter(|call| call.is(Kind::Call) && Some(call.word()) == own).count()
            > 1;
    for (place, (stage, python, javascript)) in WRAPPERS.into_iter().enumerate() {
        editor.stage =
            if node.role() == Role::Source && stage.is_none() { Some(Stock) } else { stage };
        let is_rare = place > 3 || (place == 1 && editor.python);
        let is_copy = editor.stage == Some(Stock) && place == 2;
        editor.put(
            node,
            cost + u8::from(is_rare) - u8::from(is_copy)
                + if is_shared && stage == Some(Turn) { 3 } else { 0 },
            editor.pick(python, javascript).replace('$', &inner),
        );
    }
    editor.stage = Some(Align);
    // A matrix has its blank edges from the line that made it, not from the one that hands it on.
    let made = node
        .routine()
        .each(Kind::Name)
        .into_iter()
        .find(|name| name.is_bound() && name.text() == node.text());
    let places = [node, made.filter(|name| name.role() == Role::Target).unwrap_or(node)];
    for ((python, javascript), at) in
        PROBES.into_iter().zip(places).filter(|_| node.role() != Role::Source)
    {
        let probe = editor.splice(
            at,
            cost + 3,
            vec![(node.span(), editor.pick(python, javascript).replace('$', &inner))],
        );
        probe.into_iter().for_each(|edit| edit.is_probe = true);
    }
}

/// A field changes, and the method that puts the object in order is not called.
pub fn own_methods<'a>(editor: &mut Editor<'a>, node: Node<'a>) {
    let field = node
        .core()
        .child(Role::Target)
        .filter(|target| target.is(Kind::Field) && node.is_statement());
    let Some(object) = field.and_then(|field| field.child(Role::Base)) else { return };
    let methods =
        editor.scope.helpers.iter().filter(|each| {
            each.is_method && each.arity == 0 && !node.ancestors().contains(&each.node)
        });
    let calls: Vec<String> = methods
        .map(|method| editor.ended(&format!("{}.{}()", object.text(), method.name)))
        .collect();
    for call in calls {
        editor.splice(node, 3, vec![editor.after(node, &call)]);
    }
}

/// Both sides of a comparison get the same treatment.
pub fn comparisons<'a>(editor: &mut Editor<'a>, node: Node<'a>) {
    let (Kind::Binary, &[left, right]) = (node.kind(), &node.children()[..]) else { return };
    if !["==", "===", "!=", "!=="].contains(&node.operator()) {
        return;
    }
    let inside =
        |side: Node<'a>| side.receiver().or(side.child(Role::Argument)).or(side.child(Role::Base));
    let mut sides = vec![(3, left, right)];
    // What is compared is too little of the two shapes, such as their sizes.
    sides.extend(inside(left).zip(inside(right)).map(|(left, right)| (4, left, right)));
    let helpers =
        editor.scope.helpers.iter().filter(|helper| helper.arity == 1 && !helper.is_method);
    let mut wrappers: Vec<String> = helpers.map(|helper| format!("{}($)", helper.name)).collect();
    wrappers.extend(
        editor
            .pick(["$", "sorted($)"], ["JSON.stringify($)", "JSON.stringify([...$].sort())"])
            .map(String::from),
    );
    for (cost, a, b) in sides {
        if editor.scope.sort_of(a) & editor.scope.sort_of(b) & LISTS == 0 {
            continue;
        }
        for wrapper in &wrappers {
            editor.stage =
                Some(if cost == 3 && !wrapper.ends_with("ify($)") { Align } else { Compare });
            let wrapped = |side: Node| wrapper.replace('$', &side.tight());
            editor.splice(node, cost, vec![(left.span(), wrapped(a)), (right.span(), wrapped(b))]);
        }
    }
}

pub fn unwrappers<'a>(editor: &mut Editor<'a>, node: Node<'a>) {
    let arguments = node.all(Role::Argument);
    if node.is(Kind::Index) && node.text().contains(':') {
        node.child(Role::Base).map(|base| editor.put(node, 3, base.text()));
    }
    if !node.is(Kind::Call) {
        return;
    }
    if node.parent().is_statement() && node.parent().is(Kind::Other) {
        // A result that is thrown away.
        let kept = node.receiver().or(arguments.first().copied());
        if let Some(kept) = kept.filter(|kept| editor.scope.sort_of(*kept) != NUMBER) {
            editor.put(node, 2, format!("{0} = {1}", kept.text(), node.text()));
        }
        return;
    }
    if let Some(list) = node.receiver().filter(|_| editor.python && node.word() == "sort") {
        editor.put(node, 1, format!("sorted({})", list.text()));
    }
    for inner in node.receiver().into_iter().chain(arguments.first().copied()) {
        if !inner.is(Kind::Function) && inner.text() != "Math" {
            editor.put(node, 3, inner.text());
        }
    }
}

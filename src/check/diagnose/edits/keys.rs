//! Edits for what looks alike and is not, or is one and looks like two: sort keys, joined text, shared lists.

use super::editor::Editor;
use super::scope::TEXT;
use super::syntax::{Kind, Node, Role};
use crate::check::diagnose::stage::Stage::{Align, Compare, Find};

/// A sort by too little, or a key whose parts run together.
pub fn keys<'a>(editor: &mut Editor<'a>, node: Node<'a>) {
    let end = node.span().end;
    let Some(callee) = node.child(Role::Callee) else { return };
    let open = callee.span().end;
    editor.stage = Some(Align);
    match (node.word(), editor.python) {
        ("sort", true) => drop(editor.splice(node, 1, vec![(open..end, "()".into())])),
        ("sorted" | "min", true) if node.text().contains("key") => {
            let first = node.child(Role::Argument).map(|first| first.span().end..end);
            editor.splice(node, 1, first.map(|rest| (rest, ")".into())).into_iter().collect());
        }
        ("sort" | "toSorted", false) => {
            let fields = node
                .routine()
                .ancestors()
                .last()
                .map_or(node.routine(), |root| *root)
                .each(Kind::Field);
            let is_axis = |field: &&Node| field.role() != Role::Callee && field.word() != "length";
            let mut axes: Vec<String> = vec!["[0]".into(), "[1]".into()];
            for field in node.each(Kind::Field).iter().chain(&fields).filter(is_axis) {
                let axis = format!(".{}", field.word());
                if !axes.contains(&axis) && axes.len() < 6 {
                    axes.push(axis);
                }
            }
            let pairs =
                [(0, 1), (2, 3), (2, 4), (2, 5), (3, 4)].map(|(r, c)| axes.get(r).zip(axes.get(c)));
            for (r, c) in pairs.into_iter().flatten() {
                editor.splice(
                    node,
                    1,
                    vec![(open..end, format!("((a, b) => a{r} - b{r} || a{c} - b{c})"))],
                );
            }
            editor.splice(node, 2, vec![(open..end, "((a, b) => a - b)".into())]);
            editor.splice(node, 2, vec![(open..end, "()".into())]);
        }
        ("join", _) => {
            editor.stage = Some(Compare);
            let glue = if editor.python {
                node.receiver().map(Node::span)
            } else {
                Some(open + 1..end - 1)
            };
            editor.splice(node, 2, glue.map(|span| (span, "\"|\"".into())).into_iter().collect());
        }
        _ => {}
    }
}

/// Row and column joined as text with nothing between them. Every such key has to change at once.
pub fn joined_keys(editor: &mut Editor) {
    let mut places = Vec::new();
    for node in editor.tree.nodes() {
        if node.is(Kind::Template) {
            let gaps = node.text().match_indices(editor.pick("}{", "}${"));
            places.extend(gaps.map(|(at, _)| (node, node.span().start + at + 1, ",")));
        } else if let (Kind::Binary, "+", [left, _]) =
            (node.kind(), node.operator(), &node.children()[..])
        {
            let is_text = ["str(", "String(", "\"\" +", "'' +"]
                .iter()
                .any(|sign| left.text().starts_with(sign));
            let is_empty = editor.scope.sort_of(*left) == TEXT && left.text().len() == 2;
            let ends_empty = left.text().ends_with("\"\"") || left.text().ends_with("''");
            if is_text || (ends_empty && !is_empty) {
                places.push((node, left.span().end, " + \",\""));
            }
        }
    }
    editor.stage = Some(Find);
    if let Some(&(first, ..)) = places.first() {
        editor.splice(
            first,
            2,
            places.iter().map(|&(_, at, comma)| (at..at, comma.into())).collect(),
        );
    }
}

/// One row many times over, and a default list that lives on from call to call.
pub fn aliases<'a>(editor: &mut Editor<'a>, node: Node<'a>) {
    editor.stage = Some(Find);
    match (node.kind(), &node.children()[..]) {
        (Kind::Binary, [rows, count])
            if editor.python && rows.is(Kind::List) && node.operator() == "*" =>
        {
            rows.child(Role::Item).map(|row| {
                editor.put(node, 2, format!("[{} for _ in range({})]", row.text(), count.text()))
            });
        }
        (Kind::Call, [callee, row]) if node.word() == "fill" => {
            editor.put(node, 2, format!("{}().map(() => {})", callee.text(), row.text()));
        }
        _ if node.role() == Role::Default
            && matches!(node.kind(), Kind::List | Kind::Call | Kind::Object) =>
        {
            let function = node.parent();
            let before = function
                .all(Role::Parameter)
                .into_iter()
                .rfind(|name| name.span().end <= node.span().start);
            if let Some((name, first)) = before.map(Node::word).zip(function.child(Role::Body)) {
                let fresh =
                    editor.before(first, &format!("if {name} is None: {name} = {}", node.text()));
                editor.splice(node, 2, vec![(node.span(), "None".into()), fresh]);
            }
        }
        _ => {}
    }
}

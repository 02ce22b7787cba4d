//! Edits to what is added to the total.

use super::editor::Editor;
use super::scope::{KEYED, NUMBER, ROW, TABLE, TEXT};
use super::syntax::{Kind, Node, Role};
use crate::check::diagnose::stage::Stage::Sum;

/// The `total` of `total = total + n`, or of `(total, shape) => total + n`.
fn is_total(name: Node) -> bool {
    let user = name.parent().parent();
    user.is(Kind::Return)
        || user.is(Kind::Function)
        || user.child(Role::Target).is_some_and(|target| target.text() == name.text())
}

/// The total grows by something other than the number of cells.
pub fn amounts<'a>(editor: &mut Editor<'a>, node: Node<'a>) {
    let parent = node.parent();
    let is_term = parent.operator() == "+"
        && parent.children().last() == Some(&node)
        && parent.children().first().is_some_and(|total| is_total(*total));
    let is_summed = node.role() == Role::Value
        && parent.is(Kind::Comprehension)
        && parent.parent().word() == "sum";
    let is_added =
        is_term || is_summed || (node.role() == Role::Value && parent.operator() == "+=");
    let is_measure = ["len", "length"].contains(&node.word()) && node.role() != Role::Callee;
    let in_test =
        node.ancestors().iter().any(|above| matches!(above.role(), Role::Test | Role::Source));
    let is_area = node.operator() == "*" && !node.children().iter().any(|part| part.is(Kind::List));
    let is_step =
        node.is(Kind::Unary) && node.text().contains("++") && node.parent().is_statement();
    if !(is_added || is_step || ((is_measure || is_area) && !in_test)) {
        return;
    }
    editor.stage = Some(Sum);
    let mut lists: Vec<&str> = editor.scope.known(node, ROW | TABLE | TEXT);
    let measured =
        node.within().into_iter().filter(|part| ["len", "length"].contains(&part.word()));
    let own: Vec<&str> = measured
        .filter_map(|part| part.child(Role::Argument).or(part.child(Role::Base)))
        .map(Node::text)
        .collect();
    lists = if is_added || is_step { [own, lists].concat() } else { own };
    let forms = editor.pick(
        ["len($)", "sum(map(sum, $))", "sum(map(len, $))"],
        ["$.length", "$.flat().filter(Boolean).length", "$.flat().length"],
    );
    let mut amounts: Vec<String> =
        lists.iter().flat_map(|list| forms.map(|form| form.replace('$', list))).collect();
    if is_added || is_step {
        amounts.extend(editor.scope.known(node, NUMBER).into_iter().map(String::from));
    }
    if !in_test && !is_step {
        // Each family counts as often as it has both a hole and a piece.
        let (counts, keys) =
            (editor.scope.known(node, KEYED), editor.scope.names(node, TABLE | TEXT));
        let size = node
            .children()
            .into_iter()
            .find(|part| is_area && ["len", "length"].contains(&part.word()))
            .unwrap_or(node);
        let mut factors: Vec<String> =
            editor.scope.names(node, NUMBER).into_iter().rev().take(3).map(String::from).collect();
        factors.extend(
            counts.iter().take(3).flat_map(|count| {
                keys.iter().rev().take(2).map(move |key| format!("{count}[{key}]"))
            }),
        );
        let looked_up = node.routine().each(Kind::Index).into_iter().filter(|place| {
            place.child(Role::Base).is_some_and(|base| counts.contains(&base.text()))
        });
        factors.extend(looked_up.take(3).map(|place| place.text().to_owned()));
        for (index, factor) in factors.iter().enumerate().filter(|_| !counts.is_empty()) {
            amounts.push(format!("{} * {factor}", size.tight()));
            let least = |other| {
                format!("{} * {}({other}, {factor})", size.tight(), editor.pick("min", "Math.min"))
            };
            amounts.extend(factors[..index].iter().filter(|_| factor.contains('[')).map(least));
        }
    }
    for amount in amounts {
        let text =
            if is_step { format!("{} += {amount}", node.text().trim_matches('+')) } else { amount };
        editor.put(node, if is_added || is_step { 3 } else { 4 }, text);
    }
}

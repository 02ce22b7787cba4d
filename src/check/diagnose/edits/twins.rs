//! Edits for a slip that was made twice: once for the board and once for the table, or for row and column.
//!
//! Mending one copy alone helps little, so the search would never come to the other.

use super::editor::Editor;
use super::syntax::{Kind, Node, Role};
use crate::check::diagnose::stage::Stage;

/// Every sort by this rule sorts by row, and then by column.
pub fn orderings<'a>(editor: &mut Editor<'a>, node: Node<'a>) {
    let is_rule = |rule: Node| {
        let mut calls = rule.ancestors().into_iter().filter(|above| above.is(Kind::Call));
        rule.is(Kind::Function)
            && calls.any(|call| ["sort", "sorted", "toSorted"].contains(&call.word()))
    };
    if !is_rule(node) {
        return;
    }
    let twins = editor.tree.nodes().filter(|other| other.text() == node.text() && is_rule(*other));
    let twins: Vec<Node> = twins.collect();
    if twins.first() == Some(&node) {
        let rule =
            editor.pick("lambda cell: (cell[0], cell[1])", "(a, b) => a[0] - b[0] || a[1] - b[1]");
        editor.stage = Some(Stage::Align);
        editor.splice(node, 0, twins.iter().map(|twin| (twin.span(), rule.into())).collect());
    }
}

/// Both coordinates go through a function that they should not, such as `abs`.
pub fn wrapped_pairs<'a>(editor: &mut Editor<'a>, node: Node<'a>) {
    if !node.is(Kind::Call) {
        return;
    }
    let calls = node.statement().each(Kind::Call).into_iter();
    let twins: Vec<_> = calls
        .filter(|call| call.word() == node.word())
        .filter_map(|call| Some((call, call.child(Role::Argument)?)))
        .collect();
    if twins.len() == 2 && twins[0].0 == node {
        let bare = twins.iter().map(|(call, inner)| (call.span(), inner.tight()));
        editor.splice(node, 3, bare.collect());
    }
}

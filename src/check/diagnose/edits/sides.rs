//! Edits for code that minds one side of a shape and forgets the other: height for width,
//! right but not left, the greatest but not the least.

use super::editor::{Editor, rewritten};
use super::scope::{NUMBER, TABLE};
use super::syntax::{Kind, Node, Role};
use super::turns::coordinates;
use crate::check::diagnose::stage::Stage::{Align, Find};

/// `len(m)` for `len(m[0])`, or the other way round.
pub fn extents<'a>(editor: &mut Editor<'a>, node: Node<'a>) {
    if !["len", "length"].contains(&node.parent().word())
        || !matches!(node.role(), Role::Argument | Role::Base)
    {
        return;
    }
    match node.child(Role::Base) {
        Some(matrix) if node.is(Kind::Index) => editor.put(node, 2, matrix.text()),
        _ if editor.scope.sort_of(node) & TABLE != 0 => {
            editor.put(node, 2, format!("{}[0]", node.text()))
        }
        _ => None,
    };
}

/// The first cell is taken for the least, though a later row may reach further left.
pub fn least<'a>(editor: &mut Editor<'a>, node: Node<'a>) {
    let is_start =
        node.role() == Role::Argument && ["range", "slice"].contains(&node.parent().word());
    let is_offset =
        node.parent().operator() == "-" && node.parent().children().last() == Some(&node);
    if !(is_start || is_offset)
        || node.is(Kind::Literal)
        || editor.scope.sort_of(node) & NUMBER == 0
    {
        return;
    }
    editor.stage = Some(Align);
    for call in node
        .routine()
        .each(Kind::Call)
        .into_iter()
        .filter(|call| ["min", "max"].contains(&call.word()))
    {
        let reads_itself =
            call.each(Kind::Name).iter().any(|name| name.text() == node.text() && !name.is_bound());
        editor.put(node, 4 + u8::from(reads_itself), call.text().replacen("max", "min", 1));
    }
}

/// The corner is taken from one cell, such as the first or the least, and not from each axis.
pub fn corners<'a>(editor: &mut Editor<'a>, node: Node<'a>) {
    let is_pair = |target: Node| target.is(Kind::List) && target.children().len() == 2;
    if node.role() != Role::Value || !node.parent().child(Role::Target).is_some_and(is_pair) {
        return;
    }
    let cells = match node.kind() {
        Kind::Call if node.word() == "min" => node.child(Role::Argument),
        Kind::Index if node.text().ends_with("[0]") => node.child(Role::Base),
        _ => None,
    };
    let Some(cells) = cells.map(Node::tight) else { return };
    let [top, left] = [0, 1].map(|axis| {
        editor.pick(
            format!("min(cell[{axis}] for cell in {cells})"),
            format!("Math.min(...{cells}.map((cell) => cell[{axis}]))"),
        )
    });
    editor.stage = Some(Align);
    editor.put(node, 2, editor.pick(format!("{top}, {left}"), format!("[{top}, {left}]")));
}

/// The same step the other way: `(r - 1, c)` for `(r + 1, c)`.
fn opposite(node: Node) -> Option<String> {
    let ones = node.each(Kind::Literal).into_iter().filter(|number| number.text() == "1");
    let &[one] = &ones.collect::<Vec<_>>()[..] else { return None };
    let parent = one.parent();
    Some(match (parent.kind(), parent.operator()) {
        (Kind::Unary, _) => rewritten(node, &[(parent, "1")]),
        (Kind::Binary, sign @ ("+" | "-")) => {
            let flipped = format!(
                "{} {} 1",
                parent.children()[0].text(),
                if sign == "+" { "-" } else { "+" }
            );
            rewritten(node, &[(parent, &flipped)])
        }
        _ => rewritten(node, &[(one, "-1")]),
    })
}

/// A flood that lacks a direction, or two.
pub fn directions<'a>(editor: &mut Editor<'a>, node: Node<'a>) {
    editor.stage = Some(Find);
    if node.is_statement() && node.core().is(Kind::Call) {
        opposite(node).map(|other| editor.splice(node, 3, vec![editor.after(node, &other)]));
    }
    let steps = if node.is(Kind::List) { node.children() } else { node.all(Role::Argument) };
    if let (2 | 3, Some(last)) = (steps.len(), steps.last()) {
        let is_new = |step: &String| {
            steps.iter().all(|other| other.text().replace(' ', "") != step.replace(' ', ""))
        };
        let pairs =
            steps.iter().filter(|step| step.is(Kind::List) && coordinates(**step).is_some());
        let more: String = pairs
            .filter_map(|step| opposite(*step))
            .filter(is_new)
            .map(|step| format!(", {step}"))
            .collect();
        editor.splice(*last, 2, vec![(last.span().end..last.span().end, more)]);
    }
}

/// A flood lists every cell that it comes to, but not the one that it starts from.
pub fn seeds<'a>(editor: &mut Editor<'a>, node: Node<'a>) {
    if node.text() != "[]" {
        return;
    }
    editor.stage = Some(Find);
    let near = node.statement().siblings().into_iter().filter(|other| {
        other.line().abs_diff(node.line()) < 4 && other.child(Role::Body).is_none()
    });
    for part in near.flat_map(Node::within) {
        if matches!(part.kind(), Kind::List | Kind::Object)
            && coordinates(part).is_some()
            && !part.is_bound()
        {
            editor.put(node, 2, format!("[{}]", part.text()));
        } else if part.is(Kind::Name) && part.role() == Role::Target && part.line() < node.line() {
            editor.put(
                node,
                3,
                editor.pick(format!("list({})", part.text()), format!("[...{}]", part.text())),
            );
        }
    }
}

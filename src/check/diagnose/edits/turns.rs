//! Edits to a cell's two coordinates: their order and their signs.

use super::editor::Editor;
use super::scope::{NUMBER, TABLE};
use super::syntax::{Kind, Node, Role};
use crate::check::diagnose::stage::Stage;

/// The two coordinates that a node holds: `(r, c)`, `{r, c}`, `Point(r, c)` or `grid[r][c]`.
pub fn coordinates(node: Node<'_>) -> Option<[Node<'_>; 2]> {
    let parts = match node.kind() {
        Kind::List => node.children(),
        Kind::Object => {
            node.children().iter().map(|field| field.child(Role::Value).unwrap_or(*field)).collect()
        }
        Kind::Call => node.all(Role::Argument),
        Kind::Index => {
            let inner = node.child(Role::Base).filter(|base| base.is(Kind::Index))?;
            vec![inner.child(Role::Key)?, node.child(Role::Key)?]
        }
        _ => return None,
    };
    parts.try_into().ok()
}

/// Two coordinates that are both being moved. Mirroring them there can make up for a wrong turn elsewhere.
fn is_shift(coordinates: &[Node]) -> bool {
    coordinates.iter().all(|part| part.is(Kind::Binary))
}

pub fn orders<'a>(editor: &mut Editor<'a>, node: Node<'a>) {
    let parts = match node.kind() {
        Kind::Call => node.all(Role::Argument),
        Kind::Binary if node.operator() == "-" => node.children(),
        _ => coordinates(node).map(Vec::from).unwrap_or_default(),
    };
    for two in parts.windows(2) {
        editor.swap(
            two[0],
            two[1],
            if node.is(Kind::Binary) || node.is_bound() || is_shift(two) { 4 } else { 2 },
        );
    }
    // A list of directions or of poses with some too many.
    let items = if node.is(Kind::List) && !node.is_bound() { node.children() } else { Vec::new() };
    for kept in [items.len() / 2, items.len().saturating_sub(1)] {
        if kept > 0 && (items.len() > 4 || editor.scope.sort_of(items[0]) & TABLE != 0) {
            let rest = items[kept - 1].span().end..items[items.len() - 1].span().end;
            editor.splice(
                items[kept],
                3,
                vec![(rest, if kept == 1 { ",".into() } else { String::new() })],
            );
        }
    }
}

/// A turn is a swap and one change of sign, or one coordinate counted from the far side.
pub fn turns<'a>(editor: &mut Editor<'a>, node: Node<'a>) {
    let Some([a, b]) = coordinates(node) else { return };
    let is_number =
        |part: Node| editor.scope.sort_of(part) & NUMBER != 0 && !part.is(Kind::Literal);
    if !is_number(a) || !is_number(b) || (node.is_bound() && !node.is(Kind::Index)) {
        return;
    }
    editor.stage = Some(Stage::Turn);
    let earlier = node
        .statement()
        .siblings()
        .into_iter()
        .filter(|other| other.span().end <= node.span().start);
    let targets: Vec<Node> = earlier
        .flat_map(|other| other.each(Kind::Assign))
        .filter_map(|set| set.child(Role::Target))
        .collect();
    // Then the turn was worked out on the lines before.
    let is_handed_on =
        [a, b].iter().all(|part| targets.iter().any(|target| target.text() == part.text()));
    let signs = |part: Node| match part.children()[..] {
        [plain] if part.is(Kind::Unary) => [plain.text().to_owned(), part.text().to_owned()],
        _ => [part.text().to_owned(), format!("-{}", part.tight())],
    };
    for (first, second) in [(a, b), (b, a)].into_iter().filter(|_| !node.is(Kind::Index)) {
        for (row, col) in
            (0..4).map(|both| (signs(first)[both / 2].clone(), signs(second)[both % 2].clone()))
        {
            let changes = u8::from(row != a.text()) + u8::from(col != b.text());
            // Two new signs make no quarter turn, and can hide a wrong shift.
            let negates_both =
                row.starts_with('-') && col.starts_with('-') && !node.text().contains('-');
            editor.splice(
                a,
                changes.max(1)
                    + if is_shift(&[a, b]) || is_handed_on || negates_both { 4 } else { 0 },
                vec![(a.span(), row), (b.span(), col)],
            );
        }
    }
    // Only where cells are stored: a flood's tests have no need of it.
    if node.ancestors().iter().any(|above| above.role() == Role::Test) || node.role() == Role::Test
    {
        return;
    }
    let mut sizes: Vec<String> = editor.scope.sizes(node).into_iter().map(String::from).collect();
    if sizes.is_empty() {
        let tables = editor.scope.known(node, TABLE);
        sizes.extend(
            tables
                .iter()
                .take(2)
                .flat_map(|table| [editor.length(table), editor.length(&format!("{table}[0]"))]),
        );
    }
    for size in sizes {
        for (part, other) in [(a, b), (b, a)] {
            editor.put(part, 4, format!("{size} - 1 - {}", part.tight()));
            let mirrored = format!("{size} - 1 - {}", other.tight());
            editor.splice(
                part,
                5,
                vec![(part.span(), mirrored), (other.span(), part.text().into())],
            );
        }
    }
}

/// A turn that is worked out one coordinate at a time.
pub fn signs<'a>(editor: &mut Editor<'a>, node: Node<'a>) {
    let is_copied = node.role() == Role::Value && node.parent().is(Kind::Assign);
    let is_plain =
        matches!(node.kind(), Kind::Name | Kind::Index | Kind::Field) && node.word() != "length";
    let is_grid_entry = node.is(Kind::Index)
        && coordinates(node).is_some()
        && node.parent().child(Role::Target).is_some_and(|target| {
            coordinates(target).is_some_and(|[_, col]| !col.is(Kind::Literal))
        });
    if !is_grid_entry && is_copied && is_plain && editor.scope.sort_of(node) & NUMBER != 0 {
        editor.stage = Some(Stage::Turn);
        editor.put(node, 2, format!("-{}", node.text()));
        for size in editor.scope.sizes(node) {
            editor.put(node, 4, format!("{size} - 1 - {}", node.text()));
        }
    }
}

/// One coordinate is overwritten before the other has been made from it.
pub fn swaps<'a>(editor: &mut Editor<'a>, node: Node<'a>) {
    let sides = |statement: Node<'a>| {
        let set =
            Some(statement.core()).filter(|set| set.is(Kind::Assign) && set.operator() == "=")?;
        Some((set.child(Role::Target)?.text(), set.child(Role::Value)?.text()))
    };
    let next = node.later().first().copied();
    let Some(next) = next.filter(|_| node.is_statement()) else { return };
    let Some(((a, new_a), (b, new_b))) = sides(node).zip(sides(next)) else { return };
    if new_a.contains(b) && new_b.contains(a) {
        let both = editor.pick(
            format!("{a}, {b} = {new_a}, {new_b}"),
            format!(";[{a}, {b}] = [{new_a}, {new_b}];"),
        );
        editor.stage = Some(Stage::Turn);
        editor.splice(node, 1, vec![(node.span().start..next.span().end, both)]);
    }
}

/// Each round turns the first pose again, since nothing carries the last one over.
pub fn rounds<'a>(editor: &mut Editor<'a>, node: Node<'a>) {
    let Some(last) = node.block(Role::Body).pop().filter(|_| node.is_loop()) else { return };
    let names: Vec<Node> = node
        .each(Kind::Name)
        .into_iter()
        .filter(|name| editor.scope.sorts(name.word()) == TABLE)
        .collect();
    let (made, read): (Vec<Node>, Vec<Node>) = names.into_iter().partition(|name| name.is_bound());
    editor.stage = Some(Stage::Turn);
    for old in read.iter().filter(|old| made.iter().all(|new| new.word() != old.word())) {
        for new in made.iter().filter(|new| new.statement().owner() == node) {
            let carry = editor.ended(&format!("{} = {}", old.word(), new.word()));
            editor.splice(*old, 4, vec![editor.after(last, &carry)]);
        }
    }
}

//! Edits to what runs when: a `break`, a `return`, a statement in the wrong place.

use super::editor::Editor;
use super::syntax::{Kind, Node, Role};
use crate::check::diagnose::stage::Stage::Stock;

pub fn is_jump(node: Node) -> bool {
    matches!(node.kind(), Kind::Break | Kind::Continue | Kind::Return)
}

pub fn is_compound(node: Node) -> bool {
    node.is_loop()
        || node.is(Kind::If)
        || node.is(Kind::Function)
        || node.text().starts_with("class ")
}

pub fn jumps<'a>(editor: &mut Editor<'a>, node: Node<'a>) {
    let loops = node.loops();
    if !node.is_statement() || loops.is_empty() {
        return;
    }
    editor.stage = Some(Stock);
    if is_jump(node) {
        for word in ["break", "continue"] {
            editor.put(node, 2, editor.ended(word));
        }
    } else if node.siblings().last() == Some(&node) && node.owner().is(Kind::If) {
        editor.splice(node, 2, vec![editor.after(node, &editor.ended("break"))]);
        leave_outer(editor, node, &loops, 4);
    }
    if node.is(Kind::Break) {
        leave_outer(editor, node, &loops, 2);
    }
}

/// Leaves two loops, or three, where a `break` leaves only one.
fn leave_outer(editor: &mut Editor, node: Node, loops: &[Node], cost: u8) {
    for depth in 1..loops.len().min(3) {
        let jump = editor.pick("break", "break search;");
        let mut splices = vec![if node.is(Kind::Break) {
            (node.span(), jump.into())
        } else {
            editor.after(node, jump)
        }];
        if editor.python {
            splices.extend(
                loops[..depth]
                    .iter()
                    .map(|&inner| editor.after(inner, "else:\n    continue\nbreak")),
            );
        } else {
            let start = loops[depth].span().start;
            splices.push((start..start, "search: ".into()));
        }
        editor.splice(node, cost + depth as u8 - 1, splices);
    }
}

/// JavaScript's loops that are none: `return` does not leave a `forEach`, and `for … in` gives text.
pub fn callbacks<'a>(editor: &mut Editor<'a>, node: Node<'a>) {
    let over = node.child(Role::Source).filter(|_| node.is(Kind::Each) && !editor.python);
    if let Some((list, word)) = over.zip(node.operator_span(0)).filter(|_| node.operator() == "in")
    {
        editor.splice(node, 2, vec![(word.clone(), "of".into())]);
        editor.splice(
            node,
            2,
            vec![(word, "of".into()), (list.span(), format!("{}.keys()", list.text()))],
        );
    }
    let is_match =
        is_jump(node) || (node.siblings().last() == Some(&node) && node.owner().is(Kind::If));
    let callback = node.ancestors().into_iter().find(|above| above.is(Kind::Function));
    let call = callback.map(Node::parent).filter(|call| ["forEach", "map"].contains(&call.word()));
    if let Some(callee) =
        call.and_then(|call| call.child(Role::Callee)).filter(|_| is_match && node.is_statement())
    {
        let end = callee.span().end;
        let stop = if is_jump(node) {
            (node.span(), "return true;".into())
        } else {
            editor.after(node, "return true;")
        };
        editor.stage = Some(Stock);
        editor.splice(
            node,
            2 + u8::from(!is_jump(node)),
            vec![(end - callee.word().len()..end, "some".into()), stop],
        );
    }
}

pub fn moves<'a>(editor: &mut Editor<'a>, node: Node<'a>) {
    let is_fixed = node.is(Kind::Function)
        || ["elif", "class ", "import ", "from "].iter().any(|word| node.text().starts_with(word));
    if !node.is_statement() || is_fixed {
        return;
    }
    let (siblings, owner, text) = (node.siblings(), node.owner(), editor.lifted(node));
    let place = siblings.iter().position(|other| *other == node).unwrap_or_default();
    let (previous, next) =
        (place.checked_sub(1).map(|place| siblings[place]), siblings.get(place + 1).copied());
    editor.stage = is_jump(node).then_some(Stock);
    let heavy = u8::from(is_compound(node));
    editor.splice(node, 2 + heavy, vec![editor.removal(node)]);

    let mut targets = Vec::new();
    targets.extend(next.map(|next| (3, editor.after(next, &text))));
    targets.extend(siblings.last().map(|&last| (5, editor.after(last, &text))));
    targets.extend(siblings.first().map(|&first| (5, editor.before(first, &text))));
    // Out of its block, or out of two.
    for (outer, cost) in [(owner, 3), (owner.owner(), 4)] {
        if outer.is_statement() && !outer.is(Kind::Function) && !owner.is(Kind::Function) {
            targets.push((cost + u8::from(next.is_some()), editor.after(outer, &text)));
            targets.push((cost + u8::from(previous.is_some()), editor.before(outer, &text)));
        }
    }
    // Into the end of the block before it, or into the start of a later one.
    let mut inner = previous;
    while let Some(last) = inner
        .filter(|block| !block.is(Kind::Function))
        .and_then(|block| block.block(Role::Body).pop())
    {
        targets.push((3, editor.after(last, &text)));
        inner = Some(last);
    }
    let later = siblings[place + 1..].iter().flat_map(|later| later.within());
    for block in later.filter(|block| block.is_loop() || block.is(Kind::If)).take(4) {
        let body = block.block(Role::Body);
        targets.extend(body.first().map(|&first| (4, editor.before(first, &text))));
    }
    for (cost, target) in targets {
        editor.splice(node, cost + heavy, vec![editor.removal(node), target]);
    }
}

/// What is set up once, and needed afresh later: marks, a counter, a list, the least row and column.
pub fn resets<'a>(editor: &mut Editor<'a>, node: Node<'a>) {
    let is_setup =
        |statement: &Node| statement.core().is(Kind::Assign) && statement.core().operator() == "=";
    if !node.is_statement() || !is_setup(&node) {
        return;
    }
    let name = node.core().child(Role::Target).map_or("", Node::text);
    let uses = |later: &Node| later.each(Kind::Name).iter().any(|each| each.word() == name);
    let later = node.later();
    let value = |statement: Node<'a>| statement.core().child(Role::Value).map(Node::text);
    let again = editor.ended(&editor.lifted(node.core()));
    let twin = later.first().filter(|next| is_setup(next) && value(**next) == value(node));
    let both = twin.map(|twin| format!("{again}\n{}", editor.ended(twin.core().text())));

    for user in later.iter().copied().filter(uses).skip(1).take(2) {
        editor.splice(user, 4, vec![editor.before(user, &again)]);
    }
    for user in node.siblings().into_iter().filter(uses) {
        let function = user.each(Kind::Function).first().copied();
        let owner = function.or(Some(user).filter(|user| user.is_loop() && both.is_some()));
        let Some(first) = owner.and_then(|owner| owner.block(Role::Body).first().copied()) else {
            continue;
        };
        let is_global = editor.python && function.is_some() && node.owner().is(Kind::Block);
        let fresh = if is_global { format!("global {name}; {again}") } else { again.clone() };
        for text in
            [Some(&fresh), both.as_ref()].into_iter().flatten().filter(|_| first.is_statement())
        {
            editor.splice(node, 4, vec![editor.before(first, text)]);
        }
    }
}

/// Two tests that may both hold, of which `else if` asks only one.
pub fn branches<'a>(editor: &mut Editor<'a>, node: Node<'a>) {
    let start = node.span().start;
    if node.is(Kind::If) && node.role() == Role::Else {
        let word = if node.text().starts_with("elif") {
            Some(start..start + 2)
        } else {
            editor.tree.source[..start].rfind("else ").map(|at| at..start)
        };
        editor.splice(node, 2, word.map(|word| (word, String::new())).into_iter().collect());
    }
}

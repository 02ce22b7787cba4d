//! Slips in the choice of a variable.

use super::code::{COLLECTION, Code, MOST_NAMES, NESTED, NUMBER, distinct};
use super::edit::{Edit, Splice, lifted, spliced};
use super::pattern::{LONGEST, find};
use super::statements::is_small;
use super::syntax::{Kind, Node, Role};

/// One variable, or one field, stands where another of its kind belongs.
pub fn other_variable(code: &Code, node: Node) -> Vec<Edit> {
    let is_field = |node: &Node| {
        node.is(Kind::Field) && node.role() != Role::Callee && node.word() != "length"
    };
    let is_declared = node.is_bound() && !node.parent().is(Kind::Assign);
    let statement = node.statement().core();
    let others = if is_field(&node) {
        distinct(node.near(node.function()).into_iter().filter(is_field).map(Node::word))
    } else if node.is(Kind::Name) && !is_declared {
        let mut names = code.names(node, code.depths(node));
        // A list that is added to itself doubles each round, and fills the memory with little counted work.
        let grows = ["extend", "concat", "+", "..."]
            .iter()
            .any(|sign| statement.span().len() > LONGEST || statement.text().contains(sign));
        if grows && statement.body().next().is_none() && code.depths(node) & COLLECTION != 0 {
            names.retain(|name| {
                !statement
                    .within()
                    .take(LONGEST)
                    .any(|part| part.text() == *name && code.depths(part) & NESTED != 0)
            });
        }
        // A function that hands its argument back does nothing, which can only hide its fault.
        let given = || node.function().children().filter(|part| part.role() == Role::Parameter);
        if node.parent().is(Kind::Return) {
            names.retain(|name| given().all(|part| part.word() != *name));
        }
        names
    } else {
        return Vec::new();
    };
    let end = node.span().end;
    let edit = |other: &str| Edit::at(node, [(end - node.word().len()..end, other.into())]);
    others.into_iter().filter(|other| *other != node.word()).map(edit).collect()
}

/// A test or a statement deals with the row, and its twin for the column is missing, or the other way round.
pub fn other_axis(code: &Code, node: Node) -> Vec<Edit> {
    let is_test = node.is(Kind::Comparison) || find(code, "$x === $y", node).is_some();
    if !(is_test || node.role() == Role::Test || is_small(node)) || node.span().len() > LONGEST {
        return Vec::new();
    }
    let swap = |part: Node| {
        let is_last_key = part.role() == Role::Key && part.parent().role() != Role::Base;
        let other = match part.text() {
            "0" if is_last_key => "1",
            "1" if is_last_key => "0",
            _ if is_last_key => return None,
            _ => partner(code, part)?,
        };
        Some((part.span(), other.to_owned()))
    };
    let swaps: Vec<Splice> = node.within().filter_map(swap).collect();
    let twin = spliced(&code.tree.source, node.span(), swaps.iter()).filter(|_| !swaps.is_empty());
    if node.is_statement() {
        return Vec::from_iter(
            twin.map(|twin| Edit::at(node, [code.after(node, &lifted(node, &twin))])),
        );
    }
    let end = node.span().end;
    let joined = |word| Some(Edit::at(node, [(end..end, format!(" {word} {}", twin.as_ref()?))]));
    code.pick(["and", "or"], ["&&", "||"]).into_iter().filter_map(joined).collect()
}

/// A row and its column are those of another cell, as in an offset from the last cell and not the first.
pub fn other_cell(code: &Code, row: Node) -> Vec<Edit> {
    let mut later = row.statement().within().take(LONGEST).filter(|part| part.index > row.index);
    let own = partner(code, row).filter(|_| !row.is_bound());
    let Some(col) = own.and_then(|own| later.find(|part| part.text() == own)) else {
        return Vec::new();
    };
    let bound = row.near(row.function()).into_iter().filter(|name| name.is_bound());
    let cells = bound.filter_map(|name| Some((name.word(), partner(code, name)?)));
    let edit =
        |(r, c): (&str, &str)| Edit::at(row, [(row.span(), r.into()), (col.span(), c.into())]);
    cells.take(MOST_NAMES).map(edit).collect()
}

/// The number that is given its value together with this one, as `x` and `y` are.
fn partner<'a>(code: &Code, name: Node<'a>) -> Option<&'a str> {
    let is_number = |node: &Node| node.is(Kind::Name) && code.depths(*node) == NUMBER;
    if !is_number(&name) {
        return None;
    }
    let near = name.near(name.function()).into_iter();
    let bound: Vec<Node> = near.filter(|node| is_number(node) && node.is_bound()).collect();
    bound.iter().filter(|node| node.word() == name.word()).find_map(|own| {
        let is_alike = |other: &&Node| {
            other.word() != own.word()
                && other.word().len() == own.word().len()
                && other.line().abs_diff(own.line()) <= 1
        };
        let others = bound.iter().filter(is_alike);
        others.min_by_key(|other| other.index.abs_diff(own.index)).map(|it| it.word())
    })
}

/// Each new item of a list is made from the first pose, where it should be made from the last item.
pub fn last_item(code: &Code, node: Node) -> Vec<Edit> {
    let found = find(code, code.pick("$s.append($a)", "$s.push($a)"), node);
    let Some([(_, _, list), (_, item, _)]) = found.as_ref().map(|found| &found.blanks[..]) else {
        return Vec::new();
    };
    let is_pose =
        |name: &Node| name.is(Kind::Name) && code.depths(*name) & NESTED != 0 && !name.is_bound();
    let last = format!("{list}{}", code.pick("[-1]", ".at(-1)"));
    // The item may be made earlier in the loop, before it is added.
    let making = node.loops().next().unwrap_or(*item).within().take(LONGEST);
    making
        .filter(|name| is_pose(name) && name != item && name.word() != *list)
        .map(|name| Edit::at(name, [(name.span(), last.clone())]))
        .collect()
}

/// A Python loop takes the names of a loop round it, which then goes on with the wrong values.
pub fn own_loop_names(code: &Code, node: Node) -> Vec<Edit> {
    fn counters(each: Node<'_>) -> impl Iterator<Item = &str> {
        let target = each.child(Role::Target).into_iter().flat_map(Node::within);
        target.filter(|name| name.is(Kind::Name)).map(Node::word)
    }
    if !code.is_python || !node.is(Kind::Loop) {
        return Vec::new();
    }
    let outer: Vec<&str> = node.loops().flat_map(counters).collect();
    let taken: Vec<&str> = counters(node).filter(|name| outer.contains(name)).collect();
    let inside = node.children().filter(|part| part.role() != Role::Source).flat_map(Node::within);
    let uses = inside.filter(|name| name.is(Kind::Name) && taken.contains(&name.word()));
    let splices: Vec<Splice> =
        uses.map(|name| (name.span(), format!("{}2", name.word()))).collect();
    vec![Edit::at(node, splices)]
}

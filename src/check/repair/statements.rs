//! Slips in what runs when: a statement that is missing, or in the wrong place.

use super::code::{Code, NESTED, NUMBER, distinct};
use super::edit::{Edit, lifted, spliced};
use super::pattern::{LONGEST, find};
use super::syntax::{Kind, Node, Role};

/// A short statement with no loop or function in it.
pub fn is_small(node: Node) -> bool {
    node.is_statement()
        && node.span().len() <= LONGEST
        && matches!(node.kind(), Kind::Plain | Kind::Assign | Kind::Jump | Kind::Return | Kind::If)
        && node.role() == Role::Body
        && !node.within().any(|part| part.is(Kind::Loop))
}

/// The statements after this one, in its block.
fn following(statement: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    std::iter::successors(statement.next(), |next| next.next())
}

/// The two sides of `a = b`.
fn assigned<'a>(code: &'a Code, node: Node<'a>) -> Option<[&'a str; 2]> {
    find(code, "$a = $b", node).map(|found| [found.blanks[0].2, found.blanks[1].2])
}

/// The same, of a whole statement.
fn sides<'a>(code: &'a Code, statement: Node<'a>) -> Option<[&'a str; 2]> {
    assigned(code, statement.core()).filter(|_| statement.is_statement())
}

/// One coordinate is overwritten before the other has been made from it.
pub fn assign_together(code: &Code, node: Node) -> Vec<Edit> {
    let edit = || {
        let next = node.next()?;
        let ([a, new_a], [b, new_b]) = (sides(code, node)?, sides(code, next)?);
        // A line that starts with a bracket would continue one that has no semicolon.
        let guard = if node.text().ends_with(';') { "" } else { ";" };
        let both = code.pick(
            format!("{a}, {b} = {new_a}, {new_b}"),
            format!("{guard}[{a}, {b}] = [{new_a}, {new_b}];"),
        );
        new_b.contains(a).then(|| Edit::at(node, [(node.span().start..next.span().end, both)]))
    };
    edit().into_iter().collect()
}

/// Two tests may both hold, and `else if` asks only one.
pub fn plain_if(code: &Code, node: Node) -> Vec<Edit> {
    if !node.is(Kind::If) || node.role() != Role::Else {
        return Vec::new();
    }
    let start = node.span().start;
    let before = code.tree.source[..start].trim_end().strip_suffix("else");
    let word = code.pick(
        node.text().starts_with("elif").then_some(start..start + 2),
        before.map(|before| before.len()..start),
    );
    word.map(|word| Edit::at(node, [(word, String::new())])).into_iter().collect()
}

/// The search goes on after a match: there is no `break`, or it leaves only the innermost loop.
pub fn leave(code: &Code, node: Node) -> Vec<Edit> {
    let loops: Vec<Node> = node.loops().take(2).collect();
    let is_break = node.text().trim_end_matches(';') == "break";
    let ends_if = node.is_statement() && node.owner().is(Kind::If) && node.next().is_none();
    // Nothing runs after a `continue` or a `return`, and a `break` belongs inside the last `if`.
    let is_no_place = !is_break && matches!(node.kind(), Kind::Jump | Kind::Return | Kind::If);
    if !ends_if || is_no_place || loops.is_empty() {
        return Vec::new();
    }
    let jump =
        |text: &str| if is_break { (node.span(), text.into()) } else { code.after(node, text) };
    let mut edits = vec![Edit::at(node, [jump(code.pick("break", "break;"))])];
    if let [inner, outer] = loops[..] {
        let start = outer.span().start;
        let splices = code.pick(
            [jump("break"), code.after(inner, "else:\n    continue\nbreak")],
            [jump("break search;"), (start..start, "search: ".into())],
        );
        edits.push(Edit::at(node, splices));
    }
    edits
}

/// The row and the column that a node speaks of: `grid[r][c]`, `(r, c)`, `f(grid, r, c)`.
fn cell_at<'a>(code: &'a Code, node: Node<'a>) -> Option<[Node<'a>; 2]> {
    let found = find(code, "$a[$x][$y]", node).or_else(|| find(code, "$x, $y", node))?;
    let [.., (_, row, _), (_, col, _)] = found.blanks[..] else { return None };
    [row, col]
        .iter()
        .all(|part| code.depths(*part) == NUMBER && !part.is(Kind::Literal))
        .then_some([row, col])
}

/// A flood marks cells in one place, but not where it starts, or not where it queues them.
pub fn mark(code: &Code, node: Node) -> Vec<Edit> {
    let is_mark = is_small(node)
        && ["$a[$x][$y] = $b", "$s.add($a)"]
            .iter()
            .any(|form| find(code, form, node.core()).is_some());
    let own = node.within().take(LONGEST).filter(|_| is_mark).find_map(|part| cell_at(code, part));
    let Some([row, col]) = own else { return Vec::new() };
    let whole = node.ancestors().last().unwrap_or(node);
    let mut edits = Vec::new();
    for other in node.near(whole) {
        // The first cell comes in as two parameters, or is stored by some statement.
        let is_given = other.role() == Role::Parameter && other.parent() == node.function();
        let place = if is_given { other.parent().body().next() } else { Some(other.statement()) };
        let is_stored = |place: &Node| {
            is_small(*place) && !place.is(Kind::If) && *place != node && !other.is_bound()
        };
        let place = place.filter(|place| is_given || is_stored(place));
        let Some((place, [r, c])) = place.and_then(|place| Some((place, cell_at(code, other)?)))
        else {
            continue;
        };
        let cell = [(row.span(), r.text().into()), (col.span(), c.text().into())];
        let copy = spliced(&code.tree.source, node.span(), cell.iter());
        edits.extend(copy.map(|copy| (is_given, Edit::at(place, [code.before(place, &copy)]))));
    }
    // A later mark may make up for a missing earlier one.
    edits.sort_by_key(|(is_given, edit)| (*is_given, edit.line));
    edits.into_iter().map(|(_, edit)| edit).collect()
}

/// A flood lists every cell that it comes to, but not the one that it starts from.
pub fn first_cell(code: &Code, node: Node) -> Vec<Edit> {
    if node.text() != "[]" {
        return Vec::new();
    }
    let near = node
        .near(node.function())
        .into_iter()
        .filter(|other| other.line().abs_diff(node.line()) < 4);
    let cells = near.filter(|other| {
        other.is(Kind::List)
            && !other.is_bound()
            && other.text().ends_with([')', ']'])
            && code.depths(*other) & NUMBER << 1 != 0
    });
    cells
        .take(3)
        .map(|cell| Edit::at(node, [(node.span(), format!("[{}]", cell.text()))]))
        .collect()
}

/// Each round of a loop makes a shape from the same old one, where it should go on from its last.
pub fn carry_on(code: &Code, node: Node) -> Vec<Edit> {
    let is_shape = |name: &Node| name.is(Kind::Name) && code.depths(*name) & NESTED != 0;
    let target = node.core().child(Role::Target).filter(|_| node.is_statement());
    let made =
        target.into_iter().flat_map(Node::within).find(|name| name.is_bound() && is_shape(name));
    let Some((made, round)) = made.zip(node.loops().next()) else { return Vec::new() };
    let olds = node.near(round).into_iter().filter(|old| is_shape(old) && !old.is_bound());
    let mut edits = Vec::new();
    for old in distinct(olds.map(Node::word).filter(|old| *old != made.word())).iter().take(3) {
        let text = format!("{old} = {}{}", made.word(), code.pick("", ";"));
        let places = [Some(node), round.body().last()].into_iter().flatten();
        edits.extend(places.map(|place| Edit::at(place, [code.after(place, &text)])));
    }
    edits
}

/// A set holds equal shapes once, where a list holds each.
pub fn list_for_set(code: &Code, node: Node) -> Vec<Edit> {
    let Some([name, "set()"]) = sides(code, node) else { return Vec::new() };
    let mut splices = vec![(node.span(), format!("{name} = []"))];
    for call in node
        .near(node.function())
        .into_iter()
        .filter(|call| call.text().strip_suffix(".add") == Some(name))
    {
        splices.push((call.span(), format!("{name}.append")));
    }
    vec![Edit::at(node, splices)]
}

/// What is the same in every round, such as a count of 0 or the unturned piece, is set up on the wrong side of a loop's first line.
pub fn move_first_value(code: &Code, node: Node) -> Vec<Edit> {
    let value = node.core().child(Role::Value).filter(|_| node.core().is(Kind::Assign));
    let is_set_in_loop = |name: Node| {
        node.near(node.owner()).iter().any(|it| it.is_bound() && it.word() == name.word())
    };
    let is_read = |part: Node| {
        part.is(Kind::Name)
            && part.role() != Role::Callee
            && part.word() != "_"
            && (!node.owner().is(Kind::Loop) || is_set_in_loop(part))
    };
    let is_fresh = value.is_some_and(|value| !value.within().any(is_read));
    let is_at_loop =
        node.owner().is(Kind::Loop) || following(node).take(4).any(|next| next.is(Kind::Loop));
    if is_fresh && is_at_loop { moves(code, node) } else { Vec::new() }
}

/// A statement belongs one step later, at the start of its loop, outside its block, or inside the block next to it.
pub fn moves(code: &Code, node: Node) -> Vec<Edit> {
    if !is_small(node) {
        return Vec::new();
    }
    // The first values of a row and of a column go together.
    let value = |statement| sides(code, statement).map(|[_, value]| value);
    let twin = node.next().filter(|next| value(*next).is_some() && value(*next) == value(node));
    let mut edits = move_all(code, &[node]);
    edits.extend(twin.into_iter().flat_map(|twin| move_all(code, &[node, twin])));
    edits
}

fn move_all(code: &Code, statements: &[Node]) -> Vec<Edit> {
    let (node, last) = (statements[0], statements[statements.len() - 1]);
    let text =
        statements.iter().map(|each| lifted(*each, each.text())).collect::<Vec<_>>().join("\n");
    let owner = node.owner();
    let mut places = Vec::from_iter(last.next().map(|next| code.after(next, &text)));
    if owner.is_statement() && !owner.is(Kind::Function) {
        places.extend([code.after(owner, &text), code.before(owner, &text)]);
    }
    let first = owner.body().next().filter(|first| owner.is(Kind::Loop) && *first != node);
    places.extend(first.map(|first| code.before(first, &text)));
    let ends = std::iter::successors(node.previous(), |block| block.body().last());
    places.extend(ends.skip(1).take(2).map(|last| code.after(last, &text)));
    let later = following(last).take(4).flat_map(|next| next.within().take(LONGEST));
    let starts = later.filter(|block| block.is_statement()).filter_map(|block| block.body().next());
    places.extend(starts.take(3).map(|first| code.before(first, &text)));
    let removals = || statements.iter().map(|each| code.removal(*each));
    places
        .into_iter()
        .map(|place| Edit::at(node, Vec::from_iter(removals().chain([place]))))
        .collect()
}

/// What is set up once is needed afresh: later on, as the board's marks are for the table, or in each round of a loop.
pub fn reset(code: &Code, node: Node) -> Vec<Edit> {
    let statement = node.statement();
    let is_own_line = node.is(Kind::Assign) && [node, node.parent()].contains(&statement);
    let Some([name, value]) = assigned(code, node).filter(|_| is_own_line) else {
        return Vec::new();
    };
    let again = format!("{name} = {value}{}", code.pick("", ";"));
    let uses = |user: &Node| user.within().take(2 * LONGEST).any(|part| part.text() == name);
    let later = following(statement).take(20);
    let users: Vec<Node> = later.filter(uses).take(3).collect();
    let parts = users.iter().flat_map(|user| user.within().take(LONGEST));
    let rounds = parts.filter(|part| part.is(Kind::Loop) && uses(part)).take(2);
    let places = users.iter().copied().skip(1).chain(rounds.filter_map(|each| each.body().next()));
    places.map(|place| Edit::at(place, [code.before(place, &again)])).collect()
}

//! Gives each board its table. Structure decides which grids belong together: calls first, then
//! parallel lists, then records. Grids that stand alone come last.

use std::collections::BTreeSet;

use super::candidate::Candidate;
use super::columns::Columns;
use super::group::{Group, Kind, Member, Outline, Value};
use super::names::{Name, Weight};
use super::words::{Span, fingerprint, sorted_by};
use crate::model::grid::Side;

/// Two indexes into the candidates.
pub struct Pair {
    pub board: usize,
    pub table: usize,
    /// Where the two, or their variables, are written together.
    pub written: [Span; 2],
    /// Nothing but their order says that this is right.
    pub is_guess: bool,
    /// The board and table that another reading of the same grids would put here.
    pub rival: Option<[usize; 2]>,
}

#[derive(Default)]
pub struct Pairing {
    pub pairs: Vec<Pair>,
    /// Grids with no partner.
    pub unused: Vec<usize>,
    /// The first grid of each run that could be paired in several ways.
    pub ambiguous: Vec<usize>,
}

/// Which of two grids is the board.
#[derive(Clone, Copy)]
struct Order {
    table_first: bool,
    is_guess: bool,
}

struct Pairer<'a> {
    text: &'a [u8],
    grids: &'a [Candidate],
    outline: &'a Outline,
    kept: &'a [bool],
    columns: Columns,
    /// The side that each grid has been given.
    sides: Vec<Option<Side>>,
    seen: BTreeSet<(usize, usize)>,
    result: Pairing,
}

/// Pairs the `kept` candidates.
pub fn pair_up(text: &[u8], grids: &[Candidate], outline: &Outline, kept: &[bool]) -> Pairing {
    let (columns, sides) = (Columns::find(text), vec![None; grids.len()]);
    let (seen, result) = Default::default();
    let mut pairer = Pairer { text, grids, outline, kept, columns, sides, seen, result };
    let (calls, others): (Vec<_>, Vec<_>) =
        outline.groups.iter().partition(|group| matches!(group.kind, Kind::Call | Kind::Zip));
    calls.iter().for_each(|call| pairer.by_call(call));
    pairer.by_lists(&others);
    others.iter().for_each(|record| pairer.by_record(record, record));
    pairer.by_labels(|name| name.tag);
    pairer.by_labels(|_| 0);
    for commented in [false, true] {
        pairer.by_order(&pairer.left(|at| grids[at].commented == commented));
    }
    // One grid in a comment may still be the partner of one outside.
    if let [first, second] = pairer.left(|_| true)[..] {
        pairer.join(first, second, None);
    }
    let unused = pairer.left(|_| true);
    let pairs = sorted_by(pairer.result.pairs, |pair| pair.board as u64);
    Pairing { pairs, unused, ..pairer.result }
}

/// What two names say of the order, given what is assumed without them. There is none if both
/// clearly name the same side.
fn order(first: Name, second: Name, assumed: Order) -> Option<Order> {
    let says = |side, is_guess| Some(Order { table_first: side == Side::Table, is_guess });
    let opposite = |side| if side == Side::Table { Side::Board } else { Side::Table };
    match (first.side_by(Weight::Firm), second.side_by(Weight::Firm)) {
        (Some(a), Some(b)) if a == b => return None,
        (Some(side), _) => return says(side, false),
        (_, Some(side)) => return says(opposite(side), false),
        _ => {}
    }
    match (first.side, second.side) {
        (Some(a), Some(b)) if a != b => says(a, false),
        (None, Some(side)) if second.weight == Weight::Prose => says(opposite(side), true),
        // With no words before the second grid, those before the first may be about both.
        (Some(side), None) if first.weight == Weight::Prose && second.worded => says(side, true),
        _ => Some(assumed),
    }
}

impl<'a> Pairer<'a> {
    fn left(&self, wanted: impl Fn(usize) -> bool) -> Vec<usize> {
        let is_left = |at: usize| self.kept[at] && self.sides[at].is_none();
        (0..self.grids.len()).filter(|&at| is_left(at) && wanted(at)).collect()
    }

    /// The members that are grids, and likely ones.
    fn grids_in(&self, members: &'a [Member]) -> Vec<(usize, &'a Member)> {
        let grid = |member: &'a Member| match member.value {
            Value::Grid(grid) if self.kept[grid] => Some((grid, member)),
            _ => None,
        };
        members.iter().filter_map(grid).collect()
    }

    /// The grid that a member is, or the grids that it lists.
    fn listed(&self, member: &'a Member) -> Vec<(usize, &'a Member)> {
        match member.value {
            Value::Grid(_) => self.grids_in(std::slice::from_ref(member)),
            Value::Group(list) => self.grids_in(&self.outline.groups[list].members),
        }
    }

    fn add(&mut self, two: [(usize, &Member); 2], order: Order, rival: Option<[usize; 2]>) {
        let arrange = |[a, b]: [usize; 2]| if order.table_first { [b, a] } else { [a, b] };
        let [board, table] = arrange(two.map(|(grid, _)| grid));
        if self.seen.insert((board, table)) {
            (self.sides[board], self.sides[table]) = (Some(Side::Board), Some(Side::Table));
            let written = two.map(|(_, member)| member.span.clone());
            let (is_guess, rival) = (order.is_guess, rival.map(arrange));
            self.result.pairs.push(Pair { board, table, written, is_guess, rival });
        }
    }

    /// The order of two values that are passed to `holder` or stand in it.
    fn order_in(&self, holder: &Group, first: &Member, second: &Member) -> Option<Order> {
        let is_call = holder.kind == Kind::Call;
        let heading = self.columns.table_first(holder.callee, !is_call, first.span.start);
        let is_guess = holder.is_declared_list() && holder.name.worded;
        let assumed = Order { table_first: heading == Some(true), is_guess };
        let Some(named) = order(first.name, second.name, assumed) else {
            return is_call.then_some(Order { is_guess: true, ..assumed });
        };
        if named.is_guess {
            // Between two grids in one sentence, a word may be about either.
            return Some(Order { is_guess: true, ..assumed });
        }
        // In `solution(table, board)`, either the names or the order is a slip.
        let is_own_name = first.name.variable == Some(fingerprint(&self.text[first.span.clone()]));
        let is_slip = is_call && is_own_name && named.table_first != assumed.table_first;
        Some(Order { is_guess: is_slip, ..named })
    }

    fn by_call(&mut self, call: &'a Group) {
        let arguments = match call.members[..] {
            // `solution(*case)`
            [Member { value: Value::Group(case), .. }] => &self.outline.groups[case],
            _ => call,
        };
        match &arguments.members[..] {
            // `zip(boards, tables)`, or `solution(board, tables[i])`
            [first, second] if self.grids_in(&arguments.members).len() < 2 => {
                if let Some(order) = self.order_in(call, first, second)
                    && first.value != second.value
                    && (call.kind == Kind::Zip || call.members.len() == 2)
                {
                    self.by_index(&self.listed(first), &self.listed(second), order);
                }
            }
            // `xs.zip(ys)`
            _ if call.kind == Kind::Zip && call.members.len() == 1 => {}
            _ => self.by_record(arguments, call),
        }
    }

    fn by_record(&mut self, record: &'a Group, holder: &Group) {
        let [first, second] = self.grids_in(&record.members)[..] else { return };
        let Some(order) = self.order_in(holder, first.1, second.1) else { return };
        let (board, table) = if order.table_first { (second, first) } else { (first, second) };
        // Two boards that are printed or listed together are no puzzle.
        let is_alike = self.sides[board.0] == Some(Side::Table)
            || self.sides[table.0] == Some(Side::Board)
            || record.name.covers_list()
            || board.0 == table.0;
        if holder.kind == Kind::Call || !is_alike {
            self.add([first, second], order, None);
        }
    }

    /// Pairs two lists of as many grids, or one grid with each of a list.
    fn by_index(&mut self, a: &[(usize, &Member)], b: &[(usize, &Member)], order: Order) {
        if a.len() != b.len() && a.len().min(b.len()) != 1 {
            return;
        }
        let all: Vec<_> = a.iter().chain(b).map(|&(grid, _)| grid).collect();
        for index in 0..a.len().max(b.len()) {
            let rival = (a.len() == b.len()).then(|| [all[2 * index], all[2 * index + 1]]);
            self.add([a[index % a.len()], b[index % b.len()]], order, rival);
        }
    }

    /// Two lists that are declared one after the other, with as many grids each.
    fn by_lists(&mut self, groups: &[&'a Group]) {
        let is_open = |&(grid, _): &(usize, &Member)| self.sides[grid].is_none();
        // `[case1, case2]` is a list of puzzles, as `[[b1, t1], [b2, t2]]` is.
        let cases: BTreeSet<_> = (groups.iter().filter(|group| group.callee.is_none()))
            .flat_map(|group| &group.members)
            .filter(|member| member.is_variable && member.name.side.is_none())
            .map(|member| member.name.variable)
            .collect();
        let lists: Vec<_> = (groups.iter())
            .filter(|group| group.is_declared_list() && !cases.contains(&group.name.variable))
            .map(|list| (list.name, self.grids_in(&list.members)))
            .filter(|(_, grids)| grids.iter().any(is_open))
            .collect();
        for run in lists.chunk_by(|a, b| a.1.len() == b.1.len()) {
            // Many unnamed lists of two are each a puzzle.
            if run.len() > 2 && run[0].1.len() == 2 && run[0].0.side.is_none() {
                continue;
            }
            for [(first, a), (second, b)] in run.as_chunks().0 {
                let assumed = Order { table_first: false, is_guess: true };
                if let Some(order) = order(*first, *second, assumed)
                    && first.variable != second.variable
                {
                    let is_guess = order.is_guess || first.tag != second.tag;
                    self.by_index(a, b, Order { is_guess, ..order });
                }
            }
        }
    }

    /// Pairs two free-standing grids.
    fn join(&mut self, first: usize, second: usize, rival: Option<[usize; 2]>) {
        let member = |at: usize| Member::new(Value::Grid(at), self.grids[at].span.clone());
        let (a, b) = (member(first), member(second));
        let heading = self.columns.table_first(None, true, a.span.start);
        let assumed = Order { table_first: heading == Some(true), is_guess: true };
        if let Some(order) = order(self.outline.names[first], self.outline.names[second], assumed) {
            self.add([(first, &a), (second, &b)], order, rival);
        }
    }

    /// Among labelled grids with the same key, the nth board takes the nth table. If their numbers
    /// differ, only neighbours are paired.
    fn by_labels(&mut self, key: fn(&Name) -> u64) {
        let (grids, names) = (self.grids, &self.outline.names);
        // Words above some grids only may be the titles of the cases.
        let is_each_named = self.left(|at| names[at].side.is_none()).is_empty();
        let side =
            |at: usize| names[at].side_by(if is_each_named { Weight::Hint } else { Weight::Firm });
        let key = |&at: &usize| key(&names[at]) ^ u64::from(grids[at].commented);
        let named = sorted_by(self.left(|at| side(at).is_some()), key);
        for run in named.chunk_by(|a, b| key(a) == key(b)) {
            let leads = |at: usize| side(at) == side(run[0]);
            let (leaders, others): (Vec<_>, Vec<_>) = run.iter().partition(|&&at| leads(at));
            if leaders.len() == others.len() {
                leaders.into_iter().zip(others).for_each(|(a, b)| self.join(a, b, None));
            } else {
                let neighbours = run.windows(2).filter(|two| leads(two[0]) && !leads(two[1]));
                neighbours.for_each(|two| self.join(two[0], two[1], None));
            }
        }
    }

    /// Of an odd number of grids, the one that is cut off or of its own size is the extra one.
    fn by_order(&mut self, run: &[usize]) {
        let grids = self.grids;
        let Some(&last) = run.last() else { return };
        if run.len().is_multiple_of(2) || run.len() == 1 || grids[last].fault.is_some() {
            return self.in_twos(run);
        }
        let sizes = || run.chunk_by(|&a, &b| grids[a].size() == grids[b].size());
        let mut odd = sizes().filter(|alike| alike.len() % 2 == 1);
        if let (Some([_]), None) = (odd.next(), odd.next()) {
            sizes().for_each(|alike| self.in_twos(alike));
        } else if run.iter().any(|&at| self.outline.names[at].side.is_none()) {
            self.result.ambiguous.push(run[0]);
        }
    }

    /// The rival reading is that all the boards come first.
    fn in_twos(&mut self, run: &[usize]) {
        let half = run.len() / 2;
        for (index, &[first, second]) in run.as_chunks().0.iter().enumerate() {
            self.join(first, second, (half > 1).then(|| [run[index], run[half + index]]));
        }
    }
}

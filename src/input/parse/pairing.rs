//! Gives each board its table: by the calls that use them, then by name, then by order.

use super::candidate::Candidate;
use super::words::{Span, Token, find, fingerprint, is_any, sorted_by, tokens};
use crate::model::grid::Side;

/// Two indexes into the candidates.
#[derive(Clone, Debug)]
pub struct Pair {
    pub board: usize,
    pub table: usize,
    /// Where `solution(board, table)` is called with their variables.
    pub call: Option<Span>,
}

#[derive(Default)]
pub struct Pairing {
    pub pairs: Vec<Pair>,
    /// Grids with no partner.
    pub unused: Vec<usize>,
    /// The first grid of each run that could be paired in several ways.
    pub ambiguous: Vec<usize>,
}

struct Pairer<'a> {
    grids: &'a [Candidate],
    settled: Vec<bool>,
    result: Pairing,
}

pub fn pair_up(text: &[u8], grids: &[Candidate]) -> Pairing {
    let mut pairer =
        Pairer { grids, settled: vec![false; grids.len()], result: Pairing::default() };
    pairer.by_calls(text);
    pairer.by_name(|grid| grid.name.tag ^ u64::from(grid.commented));
    pairer.by_name(|grid| u64::from(grid.commented));
    for commented in [false, true] {
        pairer.by_order(&pairer.left(&|grid| grid.commented == commented));
    }
    // One grid in a comment may still be the partner of one outside.
    if let [first, second] = pairer.left(&|_| true)[..]
        && grids[first].commented != grids[second].commented
    {
        pairer.join(first, second);
    }
    let unused = pairer.left(&|_| true);
    let pairs = sorted_by(pairer.result.pairs, |pair| pair.board as u64);
    Pairing { pairs, unused, ..pairer.result }
}

impl Pairer<'_> {
    fn left(&self, wanted: &dyn Fn(&Candidate) -> bool) -> Vec<usize> {
        (0..self.grids.len()).filter(|&at| !self.settled[at] && wanted(&self.grids[at])).collect()
    }

    fn side(&self, index: usize) -> Option<Side> {
        self.grids[index].name.side
    }

    /// Pairs two grids, the first as the board unless a name says otherwise.
    fn join(&mut self, first: usize, second: usize) {
        let (a, b) = (self.side(first), self.side(second));
        if a.is_none() || a != b {
            let swapped = a == Some(Side::Table) || b == Some(Side::Board);
            let (board, table) = if swapped { (second, first) } else { (first, second) };
            self.add(Pair { board, table, call: None });
        }
    }

    fn add(&mut self, pair: Pair) {
        (self.settled[pair.board], self.settled[pair.table]) = (true, true);
        self.result.pairs.push(pair);
    }

    fn by_calls(&mut self, text: &[u8]) {
        let grids = self.grids;
        let key = |&at: &usize| grids[at].name.variable.unwrap_or(0);
        let live = self.left(&|grid| grid.name.variable.is_some() && !grid.commented);
        let variables = sorted_by(live, key);
        // The last assignment to a variable before an offset.
        let holder = |name: &[u8], before: usize| {
            let wanted = (fingerprint(name), before);
            let after = variables.partition_point(|at| (key(at), grids[*at].span.start) < wanted);
            variables[..after].last().copied().filter(|at| key(at) == wanted.0)
        };
        let mut from = 0;
        while let Some(found) = find(&text[from..], "solution(").filter(|_| !variables.is_empty()) {
            let start = from + found;
            from = start + 1;
            let Some((call, board, table)) = read_call(text, start) else { continue };
            let (Some(board), Some(table)) = (holder(board, start), holder(table, start)) else {
                continue;
            };
            let is_new = !self.settled[board] || !self.settled[table];
            let fits =
                self.side(board) != Some(Side::Table) && self.side(table) != Some(Side::Board);
            if is_new && fits && board != table {
                self.add(Pair { board, table, call: Some(call) });
            }
        }
    }

    /// Among named grids with the same key, the nth board takes the nth table. If their numbers
    /// differ, only neighbours are paired.
    fn by_name(&mut self, key: fn(&Candidate) -> u64) {
        let grids = self.grids;
        let named = sorted_by(self.left(&|grid| grid.name.side.is_some()), |&at| key(&grids[at]));
        for group in named.chunk_by(|&a, &b| key(&grids[a]) == key(&grids[b])) {
            let (leaders, others): (Vec<_>, Vec<_>) =
                group.iter().partition(|&&at| self.side(at) == self.side(group[0]));
            if leaders.len() == others.len() {
                leaders
                    .into_iter()
                    .zip(others)
                    .for_each(|(first, second)| self.join(first, second));
                continue;
            }
            for pair in group.windows(2) {
                if self.side(pair[0]) == self.side(group[0]) {
                    self.join(pair[0], pair[1]);
                }
            }
        }
    }

    fn by_order(&mut self, run: &[usize]) {
        let grids = self.grids;
        let alike = |a: usize, b: usize| {
            grids[a].size() == grids[b].size() || !grids[a].is_whole() || !grids[b].is_whole()
        };
        let is_plain = run.chunks(2).all(|pair| matches!(pair, &[a, b] if alike(a, b)));
        if is_plain {
            return self.in_twos(run);
        }
        // Something is extra or missing. Grids that share a call or a line still belong together.
        for cluster in run.chunk_by(|&a, &b| a + 1 == b && grids[b].name.joined) {
            if cluster.len() % 2 == 0 {
                self.in_twos(cluster);
            }
        }
        let stretches: Vec<_> = run.split(|&at| self.settled[at]).collect();
        for stretch in stretches {
            self.by_size(stretch);
        }
    }

    /// Of an odd number of grids, the one that is cut off or of its own size is the extra one.
    fn by_size(&mut self, run: &[usize]) {
        let grids = self.grids;
        let Some(&last) = run.last() else { return };
        if run.len().is_multiple_of(2) || run.len() == 1 || grids[last].fault.is_some() {
            return self.in_twos(run);
        }
        let groups = || run.chunk_by(|&a, &b| grids[a].size() == grids[b].size());
        let mut odd = groups().filter(|group| group.len() % 2 == 1);
        if let (Some([_]), None) = (odd.next(), odd.next()) {
            groups().for_each(|group| self.in_twos(group));
        } else if run.iter().any(|&at| self.side(at).is_none()) {
            self.result.ambiguous.push(run[0]);
            // Broken ones stay unused, so that their own faults are reported.
            run.iter().for_each(|&at| self.settled[at] = grids[at].is_whole());
        }
    }

    fn in_twos(&mut self, run: &[usize]) {
        run.chunks_exact(2).for_each(|pair| self.join(pair[0], pair[1]));
    }
}

/// The span and the two variables of `solution(a, b)`, unless it is the function's definition.
fn read_call(text: &[u8], start: usize) -> Option<(Span, &[u8], &[u8])> {
    let end = start + text[start..].iter().take(100).position(|&byte| byte == b')')? + 1;
    if let Some(Token::Word(word)) = tokens(&text[start.saturating_sub(12)..start]).last()
        && is_any(word, "def function")
    {
        return None;
    }
    let mut call = tokens(&text[start..end]);
    call.retain(|token| !matches!(token, Token::Mark(b'&' | b'\n')));
    match call[..] {
        [_, _, Token::Word(board), Token::Mark(b','), Token::Word(table), _] => {
            Some((start..end, board, table))
        }
        _ => None,
    }
}

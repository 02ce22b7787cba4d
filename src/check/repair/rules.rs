//! Turns a slip of the table into edits.

use std::collections::BTreeMap;

use super::code::Code;
use super::edit::{Edit, Splice};
use super::pattern::{LONGEST, Match, find};
use super::places::{Place, is_added};
use super::syntax::{Kind, Node};
use super::table::How;

/// More edits of one slip than the search has the budget to try.
const MOST_EDITS: usize = 1500;

/// The patterns and templates of some rules, in the code's language.
pub fn rules<'r>(code: &Code, rules: &[&'r str]) -> Vec<(&'r str, &'r str)> {
    let (own, other) = code.pick(("py ", "js "), ("js ", "py "));
    let mut pairs = Vec::new();
    for rule in rules.iter().filter(|rule| !rule.starts_with(other)) {
        let rule = rule.trim_start_matches(own);
        pairs.extend(rule.split_once(" → "));
        pairs.extend(rule.split_once(" ↔ ").into_iter().flat_map(|(a, b)| [(a, b), (b, a)]));
    }
    pairs
}

/// The edits of one slip at some nodes.
pub fn edits(code: &Code, how: &How, nodes: &[Node]) -> Vec<Edit> {
    // A name is mended where it is read, sooner than where it is given its value.
    let (bound, read): (Vec<Node>, Vec<Node>) = nodes.iter().partition(|node| node.is_bound());
    let nodes = read.into_iter().chain(bound);
    let mut edits: Vec<Edit> = Vec::new();
    match *how {
        How::With(make) => edits.extend(nodes.flat_map(|node| make(code, node)).take(MOST_EDITS)),
        How::Add(spot, all) => {
            for (pattern, template) in rules(code, all) {
                let added =
                    nodes.clone().filter_map(|node| find(code, pattern, node)).flat_map(|found| {
                        let texts = found.write(code, template).into_iter();
                        texts.flat_map(move |text| spot.edits(code, found.node, &text))
                    });
                edits.extend(added.take(MOST_EDITS / all.len()));
            }
        }
        How::Rewrite(place, all) => {
            let mut nodes: Vec<Node> = nodes.filter(|node| place.holds(code, *node)).collect();
            // A value is mended where it is made, sooner than where it is compared.
            nodes.sort_by_key(|node| place == Place::Made && node.test().is_some());
            for (pattern, template) in rules(code, all) {
                let found = nodes.iter().filter_map(|node| find(code, pattern, *node));
                let found = found.filter(|found| !hides_fault(code, found, template));
                edits.extend(rewrites(
                    code,
                    place,
                    &found.take(MOST_EDITS / all.len()).collect::<Vec<_>>(),
                    template,
                ));
            }
        }
    }
    edits
}

/// A fifth turn, or a step past the end of a list, only gives a fault another chance to be missed.
fn hides_fault(code: &Code, found: &Match, template: &str) -> bool {
    let is_enough = |limit: Node| {
        limit.text() == "4" || code.fours.contains(limit.text()) || limit.word() == "length"
    };
    let holder = found.node.parent();
    match (template, found.blanks.last()) {
        ("-1", _) if holder.word() == "range" => found.node.previous().is_none(),
        ("-1", _) => holder.is(Kind::Assign) && holder.statement().is(Kind::Loop),
        // A `break` in it would leave the new loop, and no longer the one round it.
        ("while $a:", _) => found.node.within().take(LONGEST).any(|part| part.is(Kind::Jump)),
        ("$a <= $b", Some(&(_, limit, _))) => is_enough(limit),
        // Other rules change a number as written, and only into one that the problem has a use for.
        ("$x + 1" | "$x - 1", Some(&(_, limit, _))) => {
            limit.is(Kind::Literal)
                || (is_enough(limit) && template == "$x + 1" && !is_added(limit))
        }
        _ => false,
    }
}

/// Each match by itself, and then those that may be one slip made twice: for row and column, or
/// for board and table. Mending one of the two alone would show nothing.
fn rewrites(code: &Code, place: Place, all: &[Match], template: &str) -> Vec<Edit> {
    let mut edits = Vec::new();
    let mut twins: Vec<(&Match, Splice)> = Vec::new();
    for found in all {
        let texts = found.write(code, template).into_iter();
        let splices: Vec<Splice> =
            texts.map(|text| trimmed(code, (found.span.clone(), text))).collect();
        edits.extend(splices.iter().map(|splice| joined(code, &[splice])));
        // A turn treats its two coordinates differently. Two changes there can make up for a wrong shift.
        if let ([splice], false) = (&splices[..], place == Place::Coordinate) {
            twins.push((found, splice.clone()));
        }
    }
    twins.dedup_by(|a, b| a.1 == b.1);
    let mut copies: BTreeMap<&str, Vec<&Splice>> = BTreeMap::new();
    for (index, (found, splice)) in twins.iter().enumerate() {
        copies.entry(&code.tree.source[found.span.clone()]).or_default().push(splice);
        let is_near = |(other, _): &&(&Match, Splice)| other.node.line() <= found.node.line() + 1;
        let near = twins[index + 1..].iter().take(2).filter(is_near);
        edits.extend(near.map(|(_, other)| joined(code, &[splice, other])));
    }
    copies.retain(|text, splices| text.len() > 4 && (2..=4).contains(&splices.len()));
    edits.extend(copies.values().map(|splices| joined(code, splices)));
    if let [(_, one), (_, other)] = &twins[..] {
        edits.push(joined(code, &[one, other]));
    }
    edits
}

fn joined(code: &Code, splices: &[&Splice]) -> Edit {
    let line = code.tree.line_at(splices[0].0.start);
    Edit { line, splices: splices.iter().map(|&splice| splice.clone()).collect() }
}

/// Leaves out the start that stays as it is, so that an edit points at the line that changes.
fn trimmed(code: &Code, (span, text): Splice) -> Splice {
    let old = &code.tree.source[span.clone()];
    let same = old.chars().zip(text.chars()).take_while(|(a, b)| a == b);
    let kept = same.map(|(letter, _)| letter.len_utf8()).sum::<usize>();
    // Not within a word, so that it stays plain which names come and go.
    let kept = old[..kept]
        .trim_end_matches(|letter: char| letter.is_alphanumeric() || letter == '_')
        .len();
    (span.start + kept..span.end, text[kept..].into())
}

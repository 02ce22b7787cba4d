//! A learner's code, and what one run showed about its variables.

use std::collections::{BTreeMap, BTreeSet};

use super::syntax::{Kind, Node, Role, Tree};

/// How deeply a value may be nested, as a set of bits: the lowest for a number, the next for a
/// list of numbers or a text, then a list of those, and so on. It spares the search most edits
/// that could only crash.
pub type Depths = u8;
pub const NUMBER: Depths = 1;
pub const COLLECTION: Depths = !1;
/// A list of cells, a matrix, or anything deeper.
pub const NESTED: Depths = !3;
pub const ANY: Depths = !0;

/// The most variables, or functions, that are tried in one place.
pub const MOST_NAMES: usize = 8;

pub struct Code {
    pub tree: Tree,
    pub is_python: bool,
    depths: BTreeMap<String, Depths>,
    functions: BTreeSet<String>,
    /// The names that are given the value 4, as a number of turns is.
    pub fours: BTreeSet<String>,
    /// The name, the text and the line of each of the learner's own functions of one argument.
    pub helpers: Vec<(String, String, usize)>,
}

/// The name of a function that is called by that name alone, as a method is not.
fn name_of(function: Node<'_>) -> Option<&str> {
    match function.text().strip_prefix("def ") {
        Some(_) if !function.is_statement() => None,
        Some(rest) => rest.split('(').next().map(str::trim),
        None => {
            function.child(Role::Target).or(function.parent().child(Role::Target)).map(Node::word)
        }
    }
}

impl Code {
    pub fn new(tree: Tree, is_python: bool, depths: BTreeMap<String, Depths>) -> Self {
        let takes_one = |node: &Node| {
            node.is(Kind::Function)
                && node.children().filter(|child| child.role() == Role::Parameter).count() == 1
        };
        let helper = |node| Some((name_of(node)?.into(), node.text().into(), node.line()));
        let helpers = tree.nodes().filter(takes_one).filter_map(helper).take(MOST_NAMES).collect();
        let functions = tree.nodes().filter(|node| node.is(Kind::Function)).filter_map(name_of);
        let functions = functions.map(str::to_owned).collect();
        let fours = tree.nodes().filter(|node| node.text() == "4");
        let fours = fours.filter_map(|four| Some(four.parent().child(Role::Target)?.text().into()));
        Self { functions, fours: fours.collect(), helpers, tree, is_python, depths }
    }

    /// The helpers that can be called at a node without calling its own function again.
    pub fn helpers(&self, at: Node) -> Vec<&str> {
        let own = name_of(at.function()).map(|name| format!("{name}("));
        let is_safe = |(name, text, _): &&(String, String, usize)| {
            own.as_ref().is_none_or(|own| !text.contains(own) && *own != format!("{name}("))
        };
        self.helpers.iter().filter(is_safe).map(|(name, ..)| name.as_str()).collect()
    }

    /// Whether the learner wrote a function of this name.
    pub fn is_own(&self, name: &str) -> bool {
        self.functions.contains(name)
    }

    pub fn pick<T>(&self, python: T, javascript: T) -> T {
        if self.is_python { python } else { javascript }
    }

    /// What an expression may be, as far as its form and the run tell. Whatever is no value has no depth.
    pub fn depths(&self, node: Node) -> Depths {
        let first = || node.children().next().map_or(ANY, |part| self.depths(part));
        match node.kind() {
            _ if node.role() == Role::Callee => 0,
            Kind::Name => self.depths.get(node.word()).copied().unwrap_or(ANY),
            Kind::Literal if node.text().parse::<u32>().is_ok() => NUMBER,
            Kind::Unary if node.text().starts_with('-') => NUMBER,
            Kind::List | Kind::Comprehension if node.text() != "[]" => first().max(NUMBER) << 1,
            Kind::Call | Kind::Field if ["len", "length", "abs", "sum"].contains(&node.word()) => {
                NUMBER
            }
            Kind::Call if ["range", "enumerate"].contains(&node.word()) => 0,
            // A character of a text is a text again, and the deepest bit stands for all below it.
            Kind::Index if !node.text().contains(':') => first() >> 1 | first() & 128,
            Kind::Index | Kind::Binary => first(),
            Kind::Call | Kind::Field => ANY,
            _ => 0,
        }
    }

    /// The variables of a node's own function that may have one of these depths, the nearest first.
    pub fn names<'a>(&self, at: Node<'a>, depths: Depths) -> Vec<&'a str> {
        let nodes = at.near(at.function()).into_iter().filter(|node| {
            let is_variable = self.depths.contains_key(node.word()) || node.is_bound();
            node.is(Kind::Name) && is_variable && self.depths(*node) & depths != 0
        });
        distinct(nodes.map(Node::word).filter(|word| *word != "_"))
    }

    /// What may be the size of a grid or a box: a length, or a variable that was given one.
    pub fn sizes<'a>(&self, at: Node<'a>) -> Vec<&'a str> {
        let is_measure = |node: Node| ["len", "length", "max"].contains(&node.word());
        let sizes = at.near(at.function()).into_iter().filter(|node| match node.kind() {
            Kind::Name if node.role() == Role::Parameter => self.depths(*node) == NUMBER,
            Kind::Name => {
                let is_set = node.is_bound() && node.statement().core().is(Kind::Assign);
                is_set && node.statement().within().take(20).any(is_measure)
            }
            _ => is_measure(*node) && self.depths(*node) == NUMBER,
        });
        distinct(sizes.map(Node::text))
    }
}

pub fn distinct<'a>(words: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    let mut kept = Vec::new();
    for word in words {
        if kept.len() < MOST_NAMES && !kept.contains(&word) {
            kept.push(word);
        }
    }
    kept
}

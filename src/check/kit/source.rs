//! Writes a kit: the learner's lines where they were, and our runner below them.

use serde::Deserialize;

use super::line::{self, DIGITS, PRINT_CAP, Ticket};
use crate::check::hunt::layout::Layout;

/// A kit starts puzzles for this long, and then gives its last one a turn.
const BUDGET_MS: u32 = 2500;
/// With the last puzzle and the judge's own example, the slowest call stays within the judge's 10 s.
pub const PUZZLE_MS: u32 = 2000;
/// How a kit is known when it is pasted back by mistake.
pub const HEADING: &str = "Puzzle Fill's kit starts here";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum KitLanguage {
    Java,
    Cpp,
}

pub fn write(language: KitLanguage, source: &str, ticket: &Ticket, puzzles: &[Layout]) -> String {
    let source = source.trim_start_matches('\u{feff}');
    let (own, runner) = match language {
        KitLanguage::Java => (own_java(source), include_str!("runner.java")),
        KitLanguage::Cpp => (own_cpp(source), include_str!("runner.cpp")),
    };
    let runner = runner
        .replace("@BUDGET_MS@", &BUDGET_MS.to_string())
        .replace("@PUZZLE_MS@", &PUZZLE_MS.to_string())
        .replace("@PRINT_CAP@", &PRINT_CAP.to_string())
        .replace("@DIGITS@", DIGITS)
        .replace("@TICKET@", &ticket.to_string())
        .replace("@PUZZLES@", &literals(puzzles))
        .replace("@UNDEFINES@", &undefines(source));
    format!("{own}\n\n{runner}")
}

/// The text in runs that are each all of a name, or none of one.
fn words(source: &str) -> Vec<&str> {
    let in_name = |byte: &u8| byte.is_ascii_alphanumeric() || b"_$".contains(byte) || *byte > 127;
    let runs = source.as_bytes().chunk_by(|a, b| in_name(a) == in_name(b));
    runs.filter_map(|run| std::str::from_utf8(run).ok()).collect()
}

/// The judge calls `Solution`, so theirs steps aside. Only the class named as its file may be public.
fn own_java(source: &str) -> String {
    let mut words = words(source);
    for at in 0..words.len() {
        if words[at] == "Solution" {
            words[at] = "OwnSolution";
            let is_head =
                |word: &&mut &str| matches!(word.trim(), "" | "class" | "final" | "public");
            let mut head: Vec<_> = words[..at].iter_mut().rev().take_while(is_head).collect();
            if head.iter().any(|word| **word == "class") {
                head.iter_mut().filter(|word| ***word == "public").for_each(|word| **word = "");
            }
        }
    }
    words.concat()
}

/// The judge calls `solution`, and brings a `main` of its own.
fn own_cpp(source: &str) -> String {
    let rename = |word| match word {
        "solution" => "own_solution",
        "main" => "own_main",
        other => other,
    };
    words(source).into_iter().map(rename).collect()
}

/// Their macros, such as `#define int long long`, must not reach our runner.
fn undefines(source: &str) -> String {
    let mut lines = String::new();
    for line in source.lines() {
        if let [hash, "define", _, name, ..] = words(line)[..]
            && hash.trim() == "#"
        {
            lines += &format!("#undef {name}\n");
        }
    }
    lines
}

/// The packed puzzles as string literals, many to a line.
fn literals(puzzles: &[Layout]) -> String {
    let (mut text, mut width) = (String::from("\n"), 0);
    for packed in puzzles.iter().map(line::pack) {
        text += &format!("\"{packed}\",");
        width += packed.len();
        if width > 400 {
            text.push('\n');
            width = 0;
        }
    }
    text
}

//! Reads whatever a learner pastes from the judge's own page: a kit's line, the results of test
//! cases, or something else, which is then named.

mod cases;
mod judgement;
mod kit;

use super::kit::line::MARK;
use super::kit::source::HEADING;
use crate::input::parse::MAX_TEXT;
pub use judgement::{Judgement, Unread};
pub use kit::{is_kit_of, write_kit};

pub fn read(pasted: &str) -> Result<Judgement, Unread> {
    if pasted.len() > MAX_TEXT {
        return Err(Unread::TooLarge);
    }
    if pasted.contains(HEADING) {
        return Err(Unread::Kit);
    }
    let run = last_run(pasted);
    let judgement = if run.contains(MARK) { Some(kit::read(run)?) } else { cases::read(run) };
    judgement.ok_or_else(|| name(run))
}

/// Every run starts again at test 1, so an earlier one that is still in the box is passed over.
fn last_run(pasted: &str) -> &str {
    let (mut start, mut at) = (0, 0);
    for line in pasted.split_inclusive('\n') {
        if cases::heading(line) == Some(1) {
            start = at;
        }
        at += line.len();
    }
    &pasted[start..]
}

/// What a paste is, when it holds no result.
fn name(text: &str) -> Unread {
    let is_test = |line: &&str| line.contains('〉') && cases::heading(line).is_some();
    let tests: Vec<&str> = text.lines().filter(is_test).collect();
    let count = |words: &[&str]| tests.iter().filter(|line| cases::has_any(line, words)).count();
    let (passed, failed) = (count(&["통과", "Passed"]), count(&["실패", "Failed"]));
    if passed + failed > 0 {
        let crashed = count(&["런타임 에러", "signal:", "runtime error"]);
        let slow = count(&["시간 초과", "timeout", "time limit"]);
        return Unread::Submission { passed, failed, crashed, slow };
    }
    if let Some(error) =
        text.lines().find(|line| line.contains(": error:") || line.contains(": fatal error:"))
    {
        return Unread::CompileError {
            message: cases::shortened(error),
            line: cases::source_line(error),
        };
    }
    if text.contains("solution(") && text.contains("return") {
        return Unread::Code;
    }
    cases::trouble(text).map_or(Unread::Unknown, |ending| Unread::NoInput { ending })
}

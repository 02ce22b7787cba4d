//! What a kit's line says, and the kit that should follow it.

use super::judgement::{JudgeRemark, JudgedEnding, JudgedFailure, Judgement, Unread};
use crate::check::hunt::layout::Layout;
use crate::check::hunt::model::Model;
use crate::check::kit::line::{self, FirstFailure, Line, MARK, PRINT_CAP, Ticket};
use crate::check::kit::round::{self, MOST_ROUNDS};
use crate::check::kit::source::{self, KitLanguage, PUZZLE_MS};
use crate::mistake::Mistake;

const SECONDS: u32 = PUZZLE_MS / 1000;
/// On a grid no larger than this, code that takes seconds is stuck, and not merely slow.
const QUICK_SIDE: i16 = 20;
/// With fewer answers than this, some mistake would give them all by chance.
const ANSWERS_TO_NAME: usize = 100;

/// The first kit or, given the output of one, the kit that shrinks its failure.
pub fn write_kit(language: KitLanguage, own: &str, earlier: &str) -> String {
    let mut ticket = Ticket { source: line::hash_text(own), ..Ticket::default() };
    if let Ok((line, puzzles)) = best_line(earlier)
        && let Some(failure) = &line.failure
        && line.ticket.path.len() < MOST_ROUNDS
    {
        ticket.suspects = suspects(&line, &puzzles);
        ticket.path = [&line.ticket.path[..], &[failure.index]].concat();
    }
    let puzzles = round::puzzles(&ticket.path).unwrap_or_default();
    ticket.puzzles = line::hash_puzzles(&puzzles);
    source::write(language, own, &ticket, &puzzles)
}

/// The last whole lines, latest first.
fn lines(text: &str) -> impl Iterator<Item = Line> {
    text.rmatch_indices(MARK).take(20).filter_map(|(at, _)| line::read(&text[at..]))
}

/// The judge calls the kit once for each example. Of the last kit's lines, this takes the one that
/// says most, with the puzzles that it speaks of.
fn best_line(text: &str) -> Result<(Line, Vec<Layout>), Unread> {
    let lines: Vec<Line> = lines(text).collect();
    let last = &lines.first().ok_or(Unread::DamagedLine)?.ticket;
    let best = lines.iter().filter(|line| line.ticket == *last).max_by_key(|line| {
        (line.failure.as_ref().map(|failure| usize::MAX - failure.index), line.reached)
    });
    let line = best.filter(|line| !line.is_refused).ok_or(Unread::Refused)?.clone();
    let is_theirs = |puzzles: &Vec<Layout>| {
        line::hash_puzzles(puzzles) == line.ticket.puzzles
            && line.reached <= puzzles.len()
            && line.failure.as_ref().is_none_or(|failure| failure.index < puzzles.len())
    };
    let puzzles =
        round::puzzles(&line.ticket.path).filter(is_theirs).ok_or(Unread::OtherRelease)?;
    Ok((line, puzzles))
}

/// Whether the last kit that printed here was made of this code.
pub fn is_kit_of(text: &str, own: &str) -> bool {
    lines(text).next().is_some_and(|line| line.ticket.source == line::hash_text(own))
}

pub fn read(text: &str) -> Result<Judgement, Unread> {
    let (line, puzzles) = best_line(text)?;
    let is_shrinking = !line.ticket.path.is_empty();
    let mut judgement =
        Judgement { from_kit: true, is_shrinking, tried: line.reached, ..Judgement::default() };
    match line.failure.as_ref().map(|failure| (failure, &puzzles[failure.index])) {
        Some((failure, puzzle)) if failure.ending == "timeout" && puzzle.size > QUICK_SIDE => {
            judgement.remarks.push(JudgeRemark::Slow { size: puzzle.size, seconds: SECONDS });
        }
        Some((failure, puzzle)) => {
            let ending = ending(failure).ok_or(Unread::DamagedLine)?;
            judgement.failures.push(JudgedFailure::new(None, puzzle, ending, printed(failure)));
            judgement
                .remarks
                .extend((failure.printed.len() >= PRINT_CAP).then_some(JudgeRemark::PrintsCut));
            let bits = suspects(&line, &puzzles);
            let mistakes = Mistake::ALL.iter().enumerate().filter(|(at, _)| bits >> at & 1 == 1);
            judgement.suspects = mistakes.map(|(_, &mistake)| mistake).collect();
            // A shrinking kit ends with the puzzle that it began from.
            let made_progress = !is_shrinking || failure.index + 1 < puzzles.len();
            judgement.can_shrink =
                is_large(puzzle) && made_progress && line.ticket.path.len() < MOST_ROUNDS;
        }
        None if is_shrinking => judgement.remarks.push(JudgeRemark::OnlyShrunk),
        None => {
            // The last puzzle is tried even when time is up.
            judgement.tried = puzzles.len().min(line.reached + 1);
            let count = puzzles.len() - judgement.tried;
            judgement.remarks.extend((count > 0).then_some(JudgeRemark::Unreached { count }));
            judgement.is_whole = count == 0;
        }
    }
    Ok(judgement)
}

/// More than a learner can follow by hand.
fn is_large(puzzle: &Layout) -> bool {
    puzzle.size > 6 || puzzle.all_shapes().concat().len() > 4
}

fn ending(failure: &FirstFailure) -> Option<JudgedEnding> {
    let line = (failure.line > 0).then_some(failure.line);
    let message = match failure.value.as_str() {
        "0" => "exit",
        "4" => "SIGILL",
        "5" => "SIGTRAP",
        "6" => "SIGABRT",
        "7" => "SIGBUS",
        "8" => "SIGFPE",
        "9" => "SIGKILL",
        "11" => "SIGSEGV",
        exception => exception,
    };
    Some(match failure.ending.as_str() {
        "answer" => JudgedEnding::Wrong { got: failure.value.parse().ok()? },
        "timeout" => JudgedEnding::Timeout { seconds: SECONDS, line },
        _ => JudgedEnding::Crashed { message: message.to_owned(), line },
    })
}

/// Where the prints were cut, their last line is dropped: half of a list would draw as a wrong shape.
fn printed(failure: &FirstFailure) -> String {
    let text = String::from_utf8_lossy(&failure.printed);
    let whole_lines = text.rsplit_once('\n').filter(|_| failure.printed.len() >= PRINT_CAP);
    whole_lines.map_or(&*text, |parts| parts.0).to_owned()
}

/// One bit for each mistake that would give every answer of the first round.
fn suspects(line: &Line, puzzles: &[Layout]) -> u32 {
    let Some(failure) = line.failure.as_ref().filter(|_| line.ticket.path.is_empty()) else {
        return line.ticket.suspects;
    };
    let Some(JudgedEnding::Wrong { got }) = ending(failure) else { return 0 };
    if line.reached < ANSWERS_TO_NAME.max(failure.index + 1) {
        return 0;
    }
    let answered: Vec<_> =
        puzzles[..line.reached].iter().map(|it| (it.puzzle(), it.answer())).collect();
    // The cheapest tests come first, and rule most models out.
    let explains = |model: &Model| {
        model.answer(&answered[failure.index].0) == got
            && answered[..failure.index]
                .iter()
                .all(|(puzzle, right)| model.answer(puzzle) == *right)
            && line::hash(answered.iter().map(|(puzzle, _)| model.answer(puzzle))) == line.digest
    };
    let models = Model::all();
    let is_suspect =
        |mistake| models.iter().any(|model| model.mistake() == mistake && explains(model));
    Mistake::ALL.iter().enumerate().map(|(at, &mistake)| u32::from(is_suspect(mistake)) << at).sum()
}

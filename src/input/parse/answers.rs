//! Reads the answers that the text states: the expected one, and the learner's own.
//!
//! A wrong number is worse than none, so a number counts only in a place that marks it as an
//! answer: after a word such as "expected", in an assertion, or straight after the two grids.

use super::candidate::Candidate;
use super::names::Name;
use super::pairing::Pair;
use super::words::Token::{self, Mark, Number, Word};
use super::words::{Span, contains_any, fingerprint, is_any, sorted_by, starts_with_any, tokens};

/// How far from a puzzle its answers may be, in bytes.
const REACH: usize = 600;
const EXPECTED: &str = "expect want correct 기댓값 기대 정답 예상";
const GOT: &str = "got actual received was 결괏값";
/// These mean the expected answer, unless that is given as well.
const RESULT: &str = "result answer ans output out 결과 결과값 답 답은 출력 리턴";
/// Words that may stand between a call and its answer.
const LINKS: &str = "tobe toequal tostrictequal to be equal equals eq should shouldbe is \
                     isequalto returns endl std value dtype int np";
/// Those that may in a comment, and those that may after a label.
const COMMENT_LINKS: &str = "return print prints";
const LABEL_LINKS: &str = "값 값은 은 는";
/// Before a word of `RESULT`, these make it the learner's own.
const OWN: &str = "실행 실행한 내 나의 제 my your execution";
const EXAMPLE: &str = "예제 예시 sample example";
/// After a number, these make it a count or a time.
const UNITS: &str = "번 개 초 ms x";
/// Words that start other code, where the search for an answer ends.
const OTHER_CODE: &str = "def function class public fun func fn for while";
const ASSERTIONS: &str = "assert equal _eq";
/// Stems of variables such as `result2`.
const NUMBERED: &str = "expect result ans";
const PASSED: &str = "passed 통과";
const HAS_PASSED: &str = "통과하였 통과했";

#[derive(Clone, Copy, Debug, Default)]
pub struct Answers {
    pub expected: Option<i32>,
    pub got: Option<i32>,
    /// The judge says that this test passed.
    pub passed: bool,
}

/// The answers of each pair. `kept` says which candidates are grids.
pub fn read_all(
    text: &[u8],
    grids: &[Candidate],
    names: &[Name],
    kept: &[bool],
    pairs: &[Pair],
) -> Vec<Answers> {
    let spans = || grids.iter().zip(kept).filter(|(_, kept)| **kept).map(|(grid, _)| &grid.span);
    let anchors = spans().chain(pairs.iter().flat_map(|pair| &pair.written)).cloned().collect();
    let mut anchors = sorted_by(anchors, |span: &Span| span.start as u64);
    anchors.dedup();
    let reader = Reader { text, anchors };
    let numbered = reader.numbered();
    // If the first puzzle has a stated answer before it and the last has none after it, then
    // every answer comes first.
    let stated_first = spans().next().zip(spans().next_back()).is_some_and(|(first, last)| {
        labelled(last_lines(&reader.before(first), 2)).expected.is_some()
            && reader.around(last, false).expected.is_none()
    });
    let read = |pair: &Pair| {
        let (first, second) = (pair.board.min(pair.table), pair.board.max(pair.table));
        let literals = [first, second].map(|at| grids[at].span.clone());
        let is_call = pair.written != literals;
        let mut answers = is_call.then(|| reader.of(&pair.written, false)).flatten();
        if answers.is_none_or(|answers| answers.expected.is_none()) {
            answers = reader.of(&literals, stated_first).or(answers);
        }
        let mut answers = answers.unwrap_or_default();
        let span = literals[0].start..literals[1].end;
        if reader.is_next_size(&span, grids[first].rows.len(), grids.get(second + 1)) {
            answers.expected = None;
        }
        let tagged = numbered.binary_search_by_key(&names[first].tag, |&(tag, _)| tag);
        Answers { expected: answers.expected.or(tagged.ok().map(|at| numbered[at].1)), ..answers }
    };
    pairs.iter().map(read).collect()
}

struct Reader<'a> {
    text: &'a [u8],
    /// Every grid, and every variable that is passed as one, in order. A search for an answer stops at each.
    anchors: Vec<Span>,
}

impl Reader<'_> {
    /// The answers around two grids. With others between them, there is no telling whose a
    /// nearby number is.
    fn of(&self, [first, second]: &[Span; 2], stated_first: bool) -> Option<Answers> {
        let next = self.anchors.partition_point(|anchor| anchor.start < first.end);
        (first == second || self.anchors.get(next) == Some(second)).then(|| {
            let answers = self.around(&(first.start..second.end), stated_first);
            Answers {
                expected: labelled(&self.after(first)).expected.or(answers.expected),
                ..answers
            }
        })
    }

    fn before(&self, span: &Span) -> Vec<Token<'_>> {
        let earlier = self.anchors.partition_point(|anchor| anchor.start < span.start);
        let from = self.anchors[..earlier].last().map_or(0, |anchor| anchor.end);
        tokens(&self.text[from.clamp(span.start.saturating_sub(REACH), span.start)..span.start])
    }

    /// Up to the next grid or function. A line end is added only at the end of the text.
    fn after(&self, span: &Span) -> Vec<Token<'_>> {
        let next = self.anchors.partition_point(|anchor| anchor.start < span.end);
        let end = self.anchors.get(next).map_or(self.text.len(), |anchor| anchor.start);
        let end = end.min(span.end + REACH);
        let mut after = tokens(&self.text[span.end..end]);
        after.extend((end == self.text.len()).then_some([Mark(b'\n'); 2]).into_iter().flatten());
        let defines = |token: &Token| is_word(token, OTHER_CODE);
        after.truncate(after.iter().position(defines).unwrap_or(after.len()));
        after
    }

    fn around(&self, span: &Span, stated_first: bool) -> Answers {
        let (before, after) = (self.before(span), self.after(span));
        if stated_first {
            return labelled(last_lines(&before, 2));
        }
        let mut answers = labelled(&after);
        let asserted = asserted_first(last_lines(&before, 3));
        answers.expected = asserted.or(next_number(&after, false)).or(answers.expected);
        answers.got = answers.got.or(failed_assertion(&after, answers.expected));
        answers
    }

    /// Whether the only number after a puzzle is the next one's size, as its own size is before it.
    fn is_next_size(&self, span: &Span, rows: usize, next: Option<&Candidate>) -> bool {
        let numbers = |mut tokens: Vec<Token>| -> Vec<usize> {
            tokens.retain(|token| !matches!(token, Mark(_)));
            tokens.iter().map(|token| if let Number(n) = token { *n as usize } else { 0 }).collect()
        };
        next.is_some_and(|next| numbers(self.after(span)) == [next.rows.len()])
            && numbers(last_lines(&self.before(span), 1).to_vec()).last() == Some(&rows)
            && self.after(span).first() == Some(&Mark(b'\n'))
    }

    /// Answers such as `result2 = 14`, by the tag that they share with `board2`.
    fn numbered(&self) -> Vec<(u64, i32)> {
        let mut found = Vec::new();
        for anchor in &self.anchors {
            for window in self.after(anchor).windows(3) {
                if let [Word(word), Mark(b'=' | b':'), Number(answer)] = *window {
                    let letters = word.iter().take_while(|byte| !byte.is_ascii_digit()).count();
                    let (stem, digits) = word.split_at(letters);
                    if !digits.is_empty() && starts_with_any(stem, NUMBERED) {
                        found.push((fingerprint(digits), answer));
                    }
                }
            }
        }
        sorted_by(found, |&(tag, _)| tag)
    }
}

fn is_word(token: &Token, list: &str) -> bool {
    matches!(token, Word(word) if is_any(word, list))
}

/// The unfinished line, and `count` lines before it.
fn last_lines<'a>(tokens: &'a [Token<'a>], count: usize) -> &'a [Token<'a>] {
    let mut ends = (0..tokens.len()).rev().filter(|&at| tokens[at] == Mark(b'\n'));
    &tokens[ends.nth(count).map_or(0, |at| at + 1)..]
}

/// Numbers that follow a word such as "expected" or "기댓값".
fn labelled(tokens: &[Token]) -> Answers {
    let (mut answers, mut result) = (Answers::default(), None);
    for (at, token) in tokens.iter().enumerate() {
        let Word(word) = *token else { continue };
        let (previous, rest) = (tokens[..at].last().unwrap_or(&Mark(0)), &tokens[at + 1..]);
        answers.passed |= starts_with_any(word, HAS_PASSED)
            || is_any(word, PASSED) && (*previous == Mark(b'>') || is_word(previous, "test"));
        let is_own = is_word(previous, OWN);
        let is_result = is_any(word, RESULT) || word == b"Return";
        let slot = if is_any(word, GOT) || is_own && is_result {
            // In `assertEqual(actual, 14)`, the number is what it should be.
            let compares = matches!(rest, [Mark(b',' | b')'), ..] | [Mark(b'='), Mark(b'='), ..]);
            if compares { &mut answers.expected } else { &mut answers.got }
        } else if starts_with_any(word, EXPECTED) && !word.last().is_some_and(u8::is_ascii_digit) {
            &mut answers.expected
        } else if is_result && !is_counter(rest) {
            &mut result
        } else {
            if let [Mark(b'('), Number(answer), Mark(b','), Word(_), Mark(b')'), ..] = rest {
                result = result.or(is_assertion(word).then_some(*answer));
            }
            continue;
        };
        // In "Output #1: 14" and "예제 출력 1", the first number counts the examples.
        let is_example = is_word(previous, EXAMPLE);
        let rest = match rest {
            [Mark(b'#'), Number(_), later @ ..] => later,
            [Number(_), later @ ..] if matches!(later, [Mark(b':'), ..]) => later,
            [Number(_), later @ ..] if is_example && matches!(later, [Mark(b'\n'), ..]) => later,
            [Number(_), later @ ..] if is_output_heading(word, later) => later,
            _ => rest,
        };
        *slot = slot.or(next_number(rest, true));
    }
    if answers.expected.is_none() {
        answers.expected = result;
    } else if result != answers.expected {
        answers.got = answers.got.or(result);
    }
    answers
}

/// Whether "Output 1" has its answer alone on the next line.
fn is_output_heading(word: &[u8], later: &[Token]) -> bool {
    is_any(word, "output 출력") && matches!(later, [Mark(b'\n'), Number(_), Mark(b'\n'), ..])
}

/// `answer = 0` with more code after it starts a count, and states nothing.
fn is_counter(rest: &[Token]) -> bool {
    let [Mark(b'='), Number(0), later @ ..] = rest else { return false };
    let goes_on = later.windows(2).any(|pair| matches!(pair, [Mark(b'+'), Mark(b'=' | b'+')]));
    goes_on
        || later.iter().all(|token| matches!(token, Mark(_))) && !later.ends_with(&[Mark(b'\n'); 2])
}

/// The number that comes next, past punctuation and linking words. On a later line, it has to
/// stand alone, or it may be the number of the next test.
fn next_number(tokens: &[Token], after_label: bool) -> Option<i32> {
    let (mut line_ends, mut in_comment) = (0, false);
    for (at, token) in tokens.iter().enumerate() {
        let follows_word = at > 0 && matches!(tokens[at - 1], Word(_));
        match *token {
            Number(number) => {
                let rest = &tokens[at + 1..];
                let is_count = rest
                    .first()
                    .is_some_and(|next| matches!(next, Word(word) if starts_with_any(word, UNITS)));
                let end = rest.iter().position(|next| {
                    !matches!(next, Mark(b')' | b']' | b'}' | b',' | b';' | b'`'))
                });
                let alone = match &rest[end.unwrap_or(rest.len())..] {
                    [Mark(b'\n'), Mark(b'\n'), ..] => true,
                    [Mark(b'\n'), ..] => !in_comment,
                    _ => false,
                };
                return (!is_count && (line_ends == 0 || alone)).then_some(number);
            }
            Mark(b'\n') if line_ends < 3 => line_ends += 1,
            Mark(b'#' | b'/') => in_comment = true,
            Mark(b'(') if follows_word => {}
            Mark(b'{') if at > 0 && tokens[at - 1] == Mark(b'$') => {}
            // `>= 10` and `* 2` do something with the answer, and do not state it.
            Mark(b'<' | b'>') if tokens.get(at + 1) == Some(&Mark(b'=')) => return None,
            Mark(b'*' | b'-')
                if at > 0
                    && tokens[at - 1] == Mark(b')')
                    && matches!(tokens.get(at + 1), Some(Number(_))) =>
            {
                return None;
            }
            Mark(b'<') if after_label || !matches!(tokens.get(at + 1), Some(Number(_))) => {}
            Mark(mark) if b")]},;:=>|-.*$\"'`".contains(&mark) => {}
            Word(word) if is_any(word, LINKS) || after_label && is_any(word, RESULT) => {}
            Word(word) if in_comment && is_any(word, COMMENT_LINKS) => {}
            Word(word) if after_label && is_any(word, LABEL_LINKS) => {}
            _ => return None,
        }
    }
    None
}

fn is_assertion(word: &[u8]) -> bool {
    contains_any(word, ASSERTIONS)
}

/// The 14 of `assertEquals(14, solution(…` and of `assert 14 == solution(…`.
fn asserted_first(before: &[Token]) -> Option<i32> {
    let statement = before.rsplit(|&token| token == Mark(b';')).next()?;
    let at =
        statement.iter().rposition(|token| matches!(token, Word(word) if is_assertion(word)))?;
    let mut rest =
        statement[at + 1..].iter().skip_while(|token| matches!(token, Mark(b'(' | b'!' | b'\n')));
    let (Number(answer), Mark(b',' | b'=')) = (rest.next()?, rest.next()?) else { return None };
    // `assertEquals(14, result)` is complete, and belongs to an earlier puzzle.
    let depth = rest.try_fold(0_usize, |depth, token| match token {
        Mark(b'(') => Some(depth + 1),
        Mark(b')') => depth.checked_sub(1),
        _ => Some(depth),
    });
    depth.map(|_| *answer)
}

/// The 10 of pytest's `assert 10 == 14` and of unittest's `10 != 14`.
fn failed_assertion(after: &[Token], expected: Option<i32>) -> Option<i32> {
    after.windows(4).find_map(|window| match *window {
        [Number(a), Mark(b'=' | b'!'), Mark(b'='), Number(b)] if Some(b) == expected => Some(a),
        [Number(a), Mark(b'=' | b'!'), Mark(b'='), Number(b)] if Some(a) == expected => Some(b),
        _ => None,
    })
}

//! Finds the structure around the grids: which of them stand together, and under what name.

use std::collections::{BTreeMap, VecDeque};

use super::candidate::Candidate;
use super::columns::DEFINERS;
use super::group::{Group, Kind, Member, Outline, Value};
use super::names::{Name, REACH, words};
use super::words::Token::Word;
use super::words::{
    Span, contains_any, find, fingerprint, has_byte, integer, is_any, is_letter, starts_with_any,
    tokens,
};

/// Outer brackets are forgotten past this depth.
const DEEPEST: usize = 32;
/// Past this many uses, variables are not followed. 8 MB can hold millions, which take seconds.
const MOST_LOOKUPS: usize = 100_000;
/// Stems of functions that make a list of their arguments, or copy a single one.
const LIST_MAKERS: &str = "list array vec seq";
const COPIERS: &str = "copy clone move list array map slice";

/// A bracket that is still open, or the text outside all brackets.
#[derive(Default)]
struct Level {
    open: Option<usize>,
    /// Where the statement, the member before, and this member start.
    statement: usize,
    previous: usize,
    lead: usize,
    members: Vec<Member>,
    /// The statement holds a number or a string too.
    has_extras: bool,
    has_commas: bool,
}

struct Reader<'a> {
    text: &'a [u8],
    outline: &'a mut Outline,
    outer: VecDeque<Level>,
    level: Level,
    variables: BTreeMap<u64, Member>,
    lookups: usize,
}

/// `layers` are the code and its comments, and `grids` are in the order of the text.
pub fn read(layers: &[Vec<u8>; 2], grids: &[Candidate]) -> Outline {
    let mut outline = Outline { groups: Vec::new(), names: vec![Name::default(); grids.len()] };
    for (text, commented) in layers.iter().zip([false, true]) {
        let (outer, level, variables, lookups) = Default::default();
        let mut reader = Reader { text, outline: &mut outline, outer, level, variables, lookups };
        let mut at = None;
        for (index, grid) in grids.iter().enumerate().filter(|(_, g)| g.commented == commented) {
            reader.scan(at.unwrap_or(0)..grid.span.start);
            reader.add(Member::new(Value::Grid(index), grid.span.clone()), grid.span.clone());
            at = at.max(Some(grid.span.end));
        }
        reader.scan(at.unwrap_or(text.len())..text.len());
        while !reader.outer.is_empty() {
            reader.close(text.len());
        }
        reader.end_statement(text.len());
    }
    outline
}

/// The `t` of `for t in` or `const t of`. It stands for each grid of the list that follows.
fn loop_variable(lead: &[u8]) -> Option<u64> {
    match tokens(lead)[..] {
        [Word(b"for" | b"const" | b"let"), Word(variable), Word(b"in" | b"of")] => {
            Some(fingerprint(variable))
        }
        _ => None,
    }
}

impl Reader<'_> {
    /// Follows the text between two grids.
    fn scan(&mut self, Span { start: mut at, end }: Span) {
        let text = self.text;
        let is_in_word = |byte: &u8| is_letter(*byte) || !byte.is_ascii();
        while at < end {
            let is_in_run = if text[at] == b'\n' { u8::is_ascii_whitespace } else { is_in_word };
            let length = text[at..end].iter().take_while(|byte| is_in_run(byte)).count();
            match text[at] {
                b'\n' if self.goes_on(at) => {}
                b'\n' => self.end_statement(at + 1),
                _ if length > 0 => self.word(at..at + length),
                b'(' | b'[' | b'{' => self.open(at),
                b')' | b']' | b'}' if !self.outer.is_empty() => self.close(at + 1),
                b',' | b'|' | b'\t' => self.start_member(at + 1),
                b';' => self.end_statement(at + 1),
                b'"' | b'\'' => self.level.has_extras = true,
                _ => {}
            }
            at += length.max(1);
        }
    }

    /// Whether the statement goes on past this line end.
    fn goes_on(&self, at: usize) -> bool {
        let (before, after) = (self.before(at), self.after(at));
        before.last().is_some_and(|byte| b",=\\".contains(byte))
            || before.ends_with(b"\":")
            || after.first().is_some_and(|byte| b",)]}".contains(byte))
    }

    fn before(&self, at: usize) -> &[u8] {
        self.text[at.saturating_sub(REACH)..at].trim_ascii_end()
    }

    fn after(&self, at: usize) -> &[u8] {
        self.text[at..self.text.len().min(at + REACH)].trim_ascii_start()
    }

    /// The word that ends at an offset, and where it starts.
    fn word_before(&self, at: usize) -> (&[u8], usize) {
        let word = self.text[..at].rsplit(|&byte| !is_letter(byte)).next().unwrap_or_default();
        (word, at - word.len())
    }

    fn word(&mut self, span: Span) {
        if self.text[span.start].is_ascii_digit() {
            let is_bare = self.text[self.level.lead..span.start].iter().all(|&byte| byte == b' ');
            // In `A B 14 C D 0`, only the answer parts two puzzles.
            if is_bare && self.outer.is_empty() && !self.level.members.is_empty() {
                self.end_statement(span.end);
            }
            self.level.has_extras |= is_bare;
        } else if self.lookups < MOST_LOOKUPS
            && let Some(held) = self.variables.get(&fingerprint(&self.text[span.clone()]))
        {
            self.lookups += 1;
            let Some(member) = self.used(held, span.clone()) else { return };
            self.add(Member { span: span.clone(), is_variable: true, ..member }, span);
        }
    }

    /// What a variable stands for here, unless it is being declared, assigned or looked into.
    fn used(&self, held: &Member, span: Span) -> Option<Member> {
        let before = self.before(span.start);
        let is_source =
            before.ends_with(b"=") || before.ends_with(b" in") || before.ends_with(b" of");
        let follows_type = match before {
            [.., b'>', b'&'] | [.., b']' | b'>'] => !before.ends_with(b"=>"),
            _ => before.last().is_some_and(|&byte| is_letter(byte)),
        };
        let (callee, start) = self.word_before(self.level.open.unwrap_or(0));
        let is_parameter = is_any(self.word_before(start.saturating_sub(1)).0, DEFINERS);
        if is_parameter || !is_source && (follows_type || self.outer.is_empty()) {
            return None;
        }
        match (self.after(span.end), held.value) {
            ([b':', ..], _) if is_source => Some(held.clone()),
            ([b'=' | b':' | b'"' | b'\'' | b'(', ..], _) => None,
            ([b'[', ..], Value::Grid(_)) if !is_any(callee, "solution") => None,
            ([b'.', method @ ..], _) if !starts_with_any(method, COPIERS) => None,
            ([b'[', ..], Value::Group(_)) => self.indexed(held, self.after(span.end)),
            _ => Some(held.clone()),
        }
    }

    /// Follows subscripts such as `[0][1]`. A last `[i]` stands for every member in turn.
    fn indexed<'a>(&'a self, mut held: &'a Member, mut after: &[u8]) -> Option<Member> {
        while let ([b'[', rest @ ..], Value::Group(list)) = (after, held.value) {
            let close = rest.iter().position(|&byte| byte == b']')?;
            after = &rest[close + 1..];
            match integer(&rest[..close]) {
                Some(index) => held = self.outline.groups[list].members.get(index as usize)?,
                None if matches!(after, [b'[' | b'.', ..]) => return None,
                None => break,
            }
        }
        Some(held.clone())
    }

    fn open(&mut self, at: usize) {
        if self.outer.len() == DEEPEST {
            self.outer.pop_front();
        }
        let start = at + 1;
        let inner = Level {
            open: Some(at),
            statement: start,
            previous: start,
            lead: start,
            ..Level::default()
        };
        self.outer.push_back(std::mem::replace(&mut self.level, inner));
    }

    fn close(&mut self, end: usize) {
        let Some(outer) = self.outer.pop_back() else { return };
        let Level { open, mut members, has_extras, has_commas, .. } =
            std::mem::replace(&mut self.level, outer);
        let Some(open) = open.filter(|_| !members.is_empty()) else { return };
        let is_round = self.text[open] == b'(';
        let (callee, start) = if is_round { self.word_before(open) } else { (&[][..], open) };
        let kind = match callee {
            _ if contains_any(callee, "solution") => Kind::Call,
            b"zip" => Kind::Zip,
            _ if has_extras || is_round && !contains_any(callee, LIST_MAKERS) => Kind::Record,
            _ => Kind::List,
        };
        // `solution(*case)` and `zip(*lists)` are groups of one.
        if members.len() == 1 && (matches!(kind, Kind::List | Kind::Record) || has_commas) {
            // `len(board)` is no grid.
            if !members[0].is_variable || callee.is_empty() || contains_any(callee, COPIERS) {
                self.add(members.remove(0), start..end);
            }
            return;
        }
        let callee = Some(fingerprint(callee)).filter(|_| !callee.is_empty());
        self.outline.groups.push(Group { kind, members, callee, name: Name::default() });
        if matches!(kind, Kind::List | Kind::Record) {
            let value = Value::Group(self.outline.groups.len() - 1);
            self.add(Member::new(value, open..end), start..end);
        }
    }

    fn start_member(&mut self, at: usize) {
        (self.level.previous, self.level.lead) = (self.level.lead, at);
        self.level.has_commas = true;
    }

    /// Adds a value that takes up `span`, under the name that leads up to it.
    fn add(&mut self, mut member: Member, span: Span) {
        let text = self.text;
        let up_to_value = |from: usize| {
            &text[from.clamp(span.start.saturating_sub(REACH), span.start)..span.start]
        };
        let lead = up_to_value(self.level.lead);
        let mut name = Name::read(lead);
        if !name.worded && name.variable.is_none() {
            // A key may have a cell of its own: `Map.of("table", B, "board", A)`.
            name = Name::read(up_to_value(self.level.previous)).as_hint();
        }
        // The nearest name is the grid's own, but the key that a variable is given to outranks it.
        let is_taken = member.name.side.is_some() || member.name.variable.is_some();
        if !is_taken || name.side.is_some() && name.variable.is_some() && member.is_variable {
            member.name = Name { worded: name.worded || member.name.worded, ..name };
        }
        let variable = name.variable.filter(|_| has_byte(lead, b"=>"));
        let variable = variable.or_else(|| {
            let Value::Group(list) = member.value else { return None };
            let first = self.outline.groups[list].members.first()?;
            loop_variable(up_to_value(self.level.statement))
                .filter(|_| matches!(first.value, Value::Grid(_)))
        });
        self.name(&member, variable);
        self.level.members.push(member);
        (self.level.previous, self.level.lead) = (span.end, span.end);
    }

    /// Notes a value's name, and the variable that holds it from now on.
    fn name(&mut self, member: &Member, variable: Option<u64>) {
        self.variables.extend(variable.map(|variable| (variable, member.clone())));
        match member.value {
            _ if member.is_variable => {}
            Value::Grid(grid) => self.outline.names[grid] = member.name,
            Value::Group(group) => self.outline.groups[group].name = member.name,
        }
    }

    fn end_statement(&mut self, next: usize) {
        let mut members = std::mem::take(&mut self.level.members);
        self.unpack(&mut members);
        members.retain(|member| !member.is_variable);
        if members.len() > 1 {
            let name = Name::default();
            self.outline.groups.push(Group { kind: Kind::Record, members, callee: None, name });
        }
        let open = self.level.open;
        self.level =
            Level { open, statement: next, previous: next, lead: next, ..Level::default() };
    }

    /// Gives each value of `x, y = A, B` or `[x, y] = [A, B]` its own variable, and no group.
    fn unpack(&mut self, members: &mut Vec<Member>) {
        let Some(first) = members.first() else { return };
        let from = self.level.statement.max(first.span.start.saturating_sub(REACH));
        let lead = &self.text[from.min(first.span.start)..first.span.start];
        let Some(equals) = lead.iter().position(|&byte| byte == b'=') else { return };
        let targets: Vec<_> = lead[..equals].split(|&byte| byte == b',').collect();
        // The commas of `int[,]` and `Map<K, V>` part nothing.
        if targets.len() < 2 || has_byte(&lead[..equals], b"<") || find(lead, "[,").is_some() {
            return;
        }
        if let [Member { value: Value::Group(group), is_variable: false, .. }] = members[..] {
            *members = std::mem::take(&mut self.outline.groups[group].members);
        }
        for (mut member, target) in members.drain(..).zip(targets) {
            let variable = words(&tokens(target)).last().unwrap_or_default();
            member.name = Name::read(&[variable, b"="].concat());
            self.name(&member, member.name.variable);
        }
    }
}

//! The slips that a tutor looks for, the likeliest first. The first edit that mends the code is
//! believed, so the order matters.
//!
//! A rule is `pattern → template`, as [`super::pattern`] describes them, and `↔` goes both ways.
//! `py` or `js` in front keeps a rule to one language.

use serde::Serialize;

use super::code::Code;
use super::edit::Edit;
use super::places::{Place, Spot};
use super::stage::Stage::{self, Align, Compare, Find, Stock, Sum, Turn};
use super::syntax::Node;
use super::{names, statements};
use crate::check::contracts::Job;

/// What a fix does. Each has one sentence of advice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Remedy {
    Limit,
    Operator,
    Border,
    Variable,
    OwnNames,
    OuterName,
    Coordinates,
    BothAtOnce,
    Order,
    Corner,
    Helper,
    KeepResult,
    SameForm,
    Separator,
    Copy,
    Sizes,
    OtherAxis,
    Mark,
    FirstCell,
    GoOn,
    Skip,
    Spend,
    Count,
    Cells,
    Leave,
    Move,
    Reset,
}

impl Remedy {
    /// Whether it changes only what the contract of a job leaves free: how a shape is held, and where a turned one lies.
    pub fn is_free_in(self, job: Job) -> bool {
        use Remedy::{Copy, Helper, KeepResult, Order, SameForm, Separator};
        let is_of_form = matches!(self, Copy | Helper | KeepResult | Order | SameForm | Separator);
        job == Job::Turn || (is_of_form && job != Job::Compare)
    }
}

pub enum How {
    /// Puts the template in the place of the match.
    Rewrite(Place, &'static [&'static str]),
    /// Adds the template as a statement.
    Add(Spot, &'static [&'static str]),
    /// What no pattern can say.
    With(fn(&Code, Node) -> Vec<Edit>),
}

/// The stage is there if the slip belongs to one wherever it is made.
pub struct Slip(pub Remedy, pub Option<Stage>, pub How);

use How::{Add, Rewrite, With};
use Place::*;

const SORTS: &[&str] = &[
    "py $m → sorted($m)",
    "js $m → $m.sort()",
    "js $m → $m.sort((a, b) => a[0] - b[0] || a[1] - b[1])",
];

#[rustfmt::skip]
pub const TABLE: &[Slip] = &[
    Slip(Remedy::OwnNames, None, With(names::own_loop_names)),
    Slip(Remedy::BothAtOnce, Some(Turn), With(statements::assign_together)),
    Slip(Remedy::Copy, None, Rewrite(Anywhere, &[
        "py [$s] * $x → [$s for _ in range($x)]",
        "js $a.fill($s) → $a.fill().map(() => $s)",
        "py $m[:] → [row[:] for row in $m]",
        "py $m.copy() → [row[:] for row in $m]",
        "py copy.copy($m) → copy.deepcopy($m)",
        "js [...$m] → $m.map((row) => [...row])",
        "js $m.slice() → $m.map((row) => [...row])",
        "py $s.reverse() → $s = $s[::-1]",
        "js $s.reverse() → [...$s].reverse()",
    ])),
    Slip(Remedy::Copy, Some(Stock), Rewrite(Looped, &["py $s → list($s)", "js $s → [...$s]"])),
    Slip(Remedy::Order, Some(Align), Rewrite(Made, &["py $s.sort() → sorted($s)", "js $x > $y → $x - $y"])),
    Slip(Remedy::Order, Some(Align), Rewrite(Anywhere, &[
        "py $s.sort(key=$a) → $s.sort()",
        "py sorted($s, key=$a) → sorted($s)",
        "py min($s, key=$a) → min($s)",
        "js $s.sort($a) → $s.sort((a, b) => a[0] - b[0] || a[1] - b[1])",
        "js $s.sort($a) → $s.sort((a, b) => a.x - b.x || a.y - b.y)",
        "js $s.sort() → $s.sort((a, b) => a[0] - b[0] || a[1] - b[1])",
    ])),
    Slip(Remedy::Operator, Some(Sum), Rewrite(Start, &["-1 → 0"])),
    Slip(Remedy::Limit, None, Rewrite(Anywhere, &[
        "$a < $b ↔ $a <= $b", "$a > $b ↔ $a >= $b", "$x - 1 → $x", "$x + 1 → $x", "270 → 360",
    ])),
    Slip(Remedy::Limit, None, Rewrite(Limit, &["0 ↔ 1", "0 ↔ -1", "2 → 3", "3 → 4", "5 → 6", "6 → 7"])),
    Slip(Remedy::Corner, Some(Align), Rewrite(Start, &[r#"py $k → float("inf")"#, "js $k → Infinity"])),
    Slip(Remedy::Operator, None, Rewrite(Anywhere, &[
        "py $a and $b ↔ $a or $b", "js $a && $b ↔ $a || $b",
        "$a == $b ↔ $a != $b", "js $a === $b ↔ $a !== $b", "$x < $y ↔ $x > $y", "$x + $y ↔ $x - $y",
        "$a <= $b → $a == $b", "$a >= $b → $a == $b", "$x > $y → $x != $y", "$x < $y → $x != $y",
        "py any ↔ all", "js $s.some ↔ $s.every",
        "py True ↔ False", "js true ↔ false", "py if $x:… → if $x is not None:",
        "py $s is $t → $s == $t", "py $a == $s → $a in $s", "py if $a:… → while $a:",
        "py if $a:… → elif $a:", "js if ($a)… → else if ($a)",
        "$x == 0 ↔ $x == 1", "js $x === 0 ↔ $x === 1", "py $s.count(0) ↔ $s.count(1)",
    ])),
    Slip(Remedy::Operator, None, Rewrite(Statement, &[
        "$a == $b → $a = $b", "$x = $y ↔ $x += $y", "$a = +$b → $a += $b", "$a = 1 → $a += 1",
        "$s.sort → $s.sort()",
    ])),
    Slip(Remedy::Operator, None, With(statements::plain_if)),
    Slip(Remedy::Operator, Some(Find), Rewrite(Step, &["0 ↔ 1", "0 ↔ -1", "1 ↔ -1"])),
    Slip(Remedy::Operator, Some(Find), Rewrite(Argument, &["0 ↔ 1"])),
    Slip(Remedy::Coordinates, None, Rewrite(Argument, &["$x, $y → $y, $x"])),
    Slip(Remedy::Coordinates, Some(Turn), Rewrite(Coordinate, &[
        "-$x ↔ $x", "$x, $y → $y, $x", "$x, $y → $y, -$x", "$x, -$y → $y, -$x", "-$x, $y → -$y, $x",
        "-$x, -$y → $y, -$x", "$a - 1 - $x → $x", "$a - $x - 1 → $x", "$x → $SIZE - 1 - $x",
    ])),
    Slip(Remedy::Coordinates, Some(Turn), Rewrite(Anywhere, &[
        "py zip(*$m) → zip(*$m[::-1])", "py $s[::-1] → $s", "js $s.reverse() → $s",
        "js $m.map($a) → $m.map($a).reverse()",
        "py [[$a] * $x for $b in range($y)] → [[$a] * $y for $b in range($x)]",
    ])),
    Slip(Remedy::Corner, Some(Align), Rewrite(Anywhere, &[
        "py $a, $b = min($m) → $a, $b = map(min, zip(*$m))", "py min($m)[1] → min(cell[1] for cell in $m)",
        "py $m[0][1] → min(cell[1] for cell in $m)", "js $m[0][1] → Math.min(...$m.map((cell) => cell[1]))",
        "py abs($x) → $x", "js Math.abs($x) → $x",
        "js Math.min($s) → Math.min(...$s)", "js Math.max($s) → Math.max(...$s)",
    ])),
    Slip(Remedy::KeepResult, None, Rewrite(Statement, &[
        "$a($m) → $m = $a($m)", "py $s.union($a) → $s.update($a)", "py sorted($s) → $s.sort()",
        "js $s.map($a) → $s = $s.map($a)", "js $s.filter($a) → $s = $s.filter($a)", "js $s.concat($a) → $s.push(...$a)",
    ])),
    Slip(Remedy::Cells, Some(Sum), Rewrite(Anywhere, &[
        "py len → sum", "py len($m) * len($m[0]) → sum(map(sum, $m))",
        "js $m.length * $m[0].length → $m.flat().filter(Boolean).length",
    ])),
    Slip(Remedy::Mark, Some(Find), With(statements::mark)),
    Slip(Remedy::Move, None, With(statements::move_first_value)),
    // New code can make up for many slips, so it comes after the changes to what is there.
    Slip(Remedy::Cells, Some(Sum), Rewrite(Statement, &["js $x++ → $x += $LIST.length"])),
    Slip(Remedy::Cells, Some(Sum), Rewrite(Added, &[
        "py $x → len($LIST)", "py $x → sum(map(sum, $LIST))",
        "js $x → $LIST.length", "js $x → $LIST.flat().filter(Boolean).length", "$x → $NUMBER",
        "$x → $x * $NUMBER", "$x → $x + 1",
    ])),
    Slip(Remedy::Copy, None, Rewrite(Alias, &["py $m → [row[:] for row in $m]", "js $m → structuredClone($m)"])),
    Slip(Remedy::OuterName, None, Add(Spot::Earlier, &["py $x += $a → global $x", "py $x += $a → nonlocal $x", "py $x = len($a) → global $x"])),
    Slip(Remedy::Reset, None, With(statements::reset)),
    Slip(Remedy::Leave, Some(Stock), With(statements::leave)),
    Slip(Remedy::Leave, None, Rewrite(Statement, &["py break ↔ continue", "js break; ↔ continue;"])),
    Slip(Remedy::FirstCell, Some(Find), With(statements::first_cell)),
    Slip(Remedy::Skip, None, Add(Spot::Round, &[
        "py $a = True → if $a: continue", "js $a = true → if ($a) continue;",
        "py $s[$a] = $k → if $s[$a] == $k: continue", "js $s[$a] = $k → if ($s[$a] === $k) continue;",
        "py $s.add($a) → if $a in $s: continue", "js $s.add($a) → if ($s.has($a)) continue;",
    ])),
    Slip(Remedy::SameForm, Some(Compare), Rewrite(Anywhere, &[
        "py list(zip(*$m)) → [list(row) for row in zip(*$m)]", "py len($s) == len($t) → $s == $t",
        "py $s in $t → tuple($s) in $t",
        "js $s === $t → JSON.stringify($s) === JSON.stringify($t)",
        "js $s == $t → JSON.stringify($s) === JSON.stringify($t)",
        "js $s !== $t → JSON.stringify($s) !== JSON.stringify($t)",
    ])),
    Slip(Remedy::SameForm, Some(Compare), Rewrite(Coordinate, &["py [$x, $y] ↔ ($x, $y)"])),
    Slip(Remedy::Separator, Some(Compare), Rewrite(Anywhere, &[
        r#"py "".join($s) → "/".join($s)"#, r#"js $s.join("") → $s.join("/")"#,
        r#"js $m.toString() → $m.join("/")"#, r#"js $m.join() → $m.join("/")"#,
    ])),
    Slip(Remedy::Sizes, Some(Compare), Add(Spot::Earlier, &[
        "py zip($s, $t) → if len($s) != len($t): return False",
        "py range(len($s)) → if len($s) != len($LIST): return False",
        "py for $a in $s:… → if len($s) != len($LIST): return False",
        "js $x < $s.length → if ($s.length !== $LIST.length) return false;",
        "js $s.every($a) → if ($s.length !== $LIST.length) return false;",
    ])),
    Slip(Remedy::Sizes, Some(Compare), Rewrite(Test, &[
        "py $x == len($s) → $x == len($s) == len($LIST)", "js $x === $s.length → $x === $s.length && $x === $LIST.length",
        "py len($s) != len($t) → len($s) != len($t) or len($s[0]) != len($t[0])",
        "js $s.length !== $t.length → $s.length !== $t.length || $s[0].length !== $t[0].length",
    ])),
    Slip(Remedy::Count, Some(Stock), Rewrite(Anywhere, &[
        "py $a in $s → $s.get($a, 0) > 0", "js $s.has($a) → $s.get($a) > 0",
        "py del $s[$a] → $s[$a] -= 1", "js $s.delete($a) → $s.set($a, $s.get($a) - 1)",
        "py $s[$a] = 1 → $s[$a] = $s.get($a, 0) + 1", "js $a || 0 + 1 → ($a || 0) + 1",
        "py set → list", "py $s[$a] = [$b] → $s.setdefault($a, []).append($b)",
        "js $s[$a] = 1 → $s[$a] = ($s[$a] ?? 0) + 1", "js $s.set($a, 1) → $s.set($a, ($s.get($a) ?? 0) + 1)",
        "js $s[$a] = [$b] → ($s[$a] ??= []).push($b)", "js $s.set($a, [$b]) → $s.set($a, [...($s.get($a) ?? []), $b])",
    ])),
    Slip(Remedy::Spend, Some(Stock), Rewrite(Anywhere, &[
        "js $s.splice($x) → $s.splice($x, 1)", "js $s.slice($x, 1) → $s.splice($x, 1)",
        "py $s.pop() → $s.pop($NUMBER)",
        "js $s = $s.filter(($a) => $a !== $b) → $s.splice($s.indexOf($b), 1)",
        "py $s = [$a for $a in $s if $a != $b] → $s.remove($b)",
    ])),
    Slip(Remedy::Count, Some(Stock), With(statements::list_for_set)),
    Slip(Remedy::Variable, None, Rewrite(Anywhere, &[
        "py len($m) ↔ len($m[0])", "js $m.length ↔ $m[0].length", "$a[0] ↔ $a[1]",
    ])),
    Slip(Remedy::Limit, None, Rewrite(Limit, &["$x → $x + 1", "$x → $x - 1"])),
    Slip(Remedy::Variable, None, With(names::other_variable)),
    Slip(Remedy::Variable, None, With(names::other_cell)),
    Slip(Remedy::GoOn, Some(Turn), With(names::last_item)),
    Slip(Remedy::GoOn, Some(Turn), Rewrite(Anywhere, &["py $m[0] → $m[-1]", "js $m[0] → $m.at(-1)"])),
    Slip(Remedy::GoOn, Some(Turn), With(statements::carry_on)),
    Slip(Remedy::Border, Some(Find), Rewrite(Test, &[
        "py $x < $y → 0 <= $x < $y", "py $x >= $y → $x < 0 or $x >= $y", "py $x < 0 → $x < 0 or $x >= $SIZE",
        "js $x < $y → $x >= 0 && $x < $y", "js $x >= $y → $x < 0 || $x >= $y",
        "js $x < 0 → $x < 0 || $x >= $SIZE",
    ])),
    Slip(Remedy::OtherAxis, None, With(names::other_axis)),
    Slip(Remedy::Move, None, With(statements::moves)),
    Slip(Remedy::Coordinates, Some(Turn), Rewrite(Unpacked, &["$x, $y → $y, $x"])),
    Slip(Remedy::Spend, Some(Stock), Add(Spot::Placed, &[
        "py $s[$a] == $k → $s[$a] = 1", "js $s[$a] === $k → $s[$a] = 1;",
        "py for $a in $s:… → $s.remove($a)", "py for $x, $a in enumerate($s):… → $s.pop($x)",
        "py for $a in $s:… → $s.pop($NUMBER)", "py $s[$x] → $s.pop($x)", "py $a in $s → $s.remove($a)", "py $s[$a] → $s[$a] -= 1",
        "py not $a → $a = True", "py if $a:… → $a = True",
        "$m = $a($t) → $t = $a($m)", "py $m[$x][$y] == 0 → for row, col in $LIST: $m[row][col] = 1",
        "js $m[$x][$y] === 0 → for (const [row, col] of $LIST) $m[row][col] = 1;",
        "js $s[$x] → $s.splice($x, 1);", "js $x = $s.findIndex($a) → $s.splice($x, 1);",
        "js $s.includes($a) → $s.splice($s.indexOf($a), 1);", "js $x = $s.indexOf($a) → $s.splice($x, 1);",
        "js !$a → $a = true;", "js if ($a)… → $a = true;",
    ])),
    Slip(Remedy::Order, Some(Align), Rewrite(Made, SORTS)),
    Slip(Remedy::Order, Some(Align), Rewrite(Looped, SORTS)),
    Slip(Remedy::Order, Some(Turn), Rewrite(Made, &["py $m[0] → min($m)", "js $m[0] → $m.sort()[0]"])),
    Slip(Remedy::Order, Some(Align), Add(Spot::Earlier, &[
        "py $m[0] → $m.sort()", "js $m[0] → $m.sort((a, b) => a[0] - b[0] || a[1] - b[1]);",
    ])),
    Slip(Remedy::Helper, None, Rewrite(Made, &["$m → $HELPER($m)"])),
    Slip(Remedy::Variable, None, Rewrite(Argument, &["$m[$x] → $LIST"])),
];

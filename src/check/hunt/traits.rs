//! What the failing puzzles have in common and the passing ones lack. It claims no cause.

use serde::Serialize;

use super::facts::turns_to_fit;
use super::layout::{Layout, SIDES, Shape, extent, mirror_key};
use crate::model::grid::{Cell, DOWN, LEFT, RIGHT, Side, UP};
use crate::model::shape;
use crate::solve;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Trait {
    /// A piece fits a hole after exactly so many clockwise turns, and no fewer.
    Turns {
        turns: usize,
    },
    AnyTurn,
    Mirror,
    SameBox,
    SameSize,
    SizesDiffer,
    Shortage,
    Surplus,
    Repeats,
    OppositeEdges,
    Edge {
        side: Option<Side>,
        #[cfg_attr(target_arch = "wasm32", tsify(type = r#""top" | "right" | "bottom" | "left""#))]
        edge: &'static str,
    },
    BoxNeighbour,
    CornerTouch,
    LoneCell,
    Block,
    Branch,
    Oblong,
    Side {
        least: usize,
    },
    Holes {
        least: usize,
    },
    Pieces {
        least: usize,
    },
    Cells {
        least: usize,
    },
}

/// Up to three traits that every failing puzzle has, and that most passing ones do not have all of.
pub fn common(failing: &[&Layout], passing: &[&Layout]) -> Vec<Trait> {
    if failing.len() < 3 {
        return Vec::new();
    }
    let mut shared = Profile::of(failing[0]);
    for layout in failing {
        shared.narrow(&Profile::of(layout));
    }
    let candidates = shared.all();
    let mut unexplained: Vec<Profile> = passing.iter().map(|layout| Profile::of(layout)).collect();
    let mut chosen = Vec::new();
    while chosen.len() < 3 {
        let having = |wanted: &Trait| unexplained.iter().filter(|it| it.has(*wanted)).count();
        let Some(best) = candidates.iter().copied().min_by_key(having) else { break };
        // A trait that sets only a few more puzzles apart is likely to be chance.
        if unexplained.len() - having(&best) < (unexplained.len() / 2).max(passing.len() / 12 + 2) {
            break;
        }
        unexplained.retain(|profile| profile.has(best));
        chosen.push(best);
    }
    chosen
}

struct Profile {
    traits: Vec<Trait>,
    /// The grid's side, the holes, the pieces, and the cells of the largest shape.
    counts: [usize; 4],
}

impl Profile {
    fn of(layout: &Layout) -> Self {
        let [holes, pieces] = layout.all_shapes();
        let largest = holes.iter().chain(&pieces).map(Vec::len).max().unwrap_or(0);
        let counts = [layout.size as usize, holes.len(), pieces.len(), largest];
        let mut profile = Self { traits: Vec::new(), counts };
        profile.note_pairs(&holes, &pieces);
        for (side, shapes) in SIDES.into_iter().zip([&holes, &pieces]) {
            profile.note_edges(layout, side);
            for cells in shapes {
                profile.note_shape(layout, side, cells);
            }
        }
        profile
    }

    fn note(&mut self, found: Trait, holds: bool) {
        if holds && !self.traits.contains(&found) {
            self.traits.push(found);
        }
    }

    fn note_pairs(&mut self, holes: &[Shape], pieces: &[Shape]) {
        let (holes, pieces) = (Kind::all(holes), Kind::all(pieces));
        for hole in &holes {
            for piece in &pieces {
                if hole.key != piece.key {
                    let same_size = hole.key.len() == piece.key.len();
                    let (a, b) = (extent(&hole.key), extent(&piece.key));
                    self.note(Trait::Mirror, hole.key == piece.mirror_key);
                    self.note(Trait::SameBox, a == b || a == Cell::new(b.col, b.row));
                    self.note(if same_size { Trait::SameSize } else { Trait::SizesDiffer }, true);
                } else if let Some(turns) = turns_to_fit(&hole.form, &piece.form) {
                    let (wanted, stock) = (hole.count_in(&holes), hole.count_in(&pieces));
                    self.note(Trait::Turns { turns }, true);
                    self.note(Trait::AnyTurn, turns > 0);
                    self.note(Trait::Shortage, wanted > stock);
                    self.note(Trait::Surplus, wanted < stock);
                    self.note(Trait::Repeats, wanted.max(stock) > 1);
                }
            }
        }
    }

    fn note_edges(&mut self, layout: &Layout, side: Side) {
        let (low, high) = shape::corners(&layout.cells(side));
        let last = layout.size - 1;
        let on = [low.row == 0, high.col == last, high.row == last, low.col == 0];
        let both = |a: (i16, i16), b: (i16, i16)| {
            layout.has(side, Cell::new(a.0, a.1)) && layout.has(side, Cell::new(b.0, b.1))
        };
        // The last pair are next to each other in a flat array.
        let face = |at| {
            both((0, at), (last, at)) || both((at, 0), (at, last)) || both((at, last), (at + 1, 0))
        };
        self.note(Trait::OppositeEdges, (0..=last).any(face));
        for (edge, touched) in ["top", "right", "bottom", "left"].into_iter().zip(on) {
            self.note(Trait::Edge { side: None, edge }, touched);
            self.note(Trait::Edge { side: Some(side), edge }, touched);
        }
    }

    fn note_shape(&mut self, layout: &Layout, side: Side, cells: &[Cell]) {
        let is_stranger = |cell: Cell| layout.has(side, cell) && !cells.contains(&cell);
        let (low, span) = (shape::corners(cells).0, extent(cells));
        let at = |index: i16| low + Cell::new(index / span.col, index % span.col);
        self.note(Trait::BoxNeighbour, (0..span.row * span.col).map(at).any(is_stranger));
        self.note(Trait::LoneCell, cells.len() == 1);
        self.note(Trait::Oblong, span.row != span.col);
        for &cell in cells {
            let own = |steps: &[Cell]| {
                steps.iter().filter(|&&step| cells.contains(&(cell + step))).count()
            };
            let below = cell + DOWN;
            self.note(Trait::CornerTouch, is_stranger(below + LEFT) || is_stranger(below + RIGHT));
            self.note(Trait::Block, own(&[RIGHT, DOWN, RIGHT + DOWN]) == 3);
            self.note(Trait::Branch, own(&[UP, RIGHT, DOWN, LEFT]) >= 3);
        }
    }

    /// Keeps only what the other has too.
    fn narrow(&mut self, other: &Self) {
        self.traits.retain(|found| other.traits.contains(found));
        for (count, other) in self.counts.iter_mut().zip(other.counts) {
            *count = other.min(*count);
        }
    }

    fn all(&self) -> Vec<Trait> {
        let [side, holes, pieces, cells] = self.counts;
        let counted = [
            Trait::Side { least: side },
            Trait::Holes { least: holes },
            Trait::Pieces { least: pieces },
            Trait::Cells { least: cells },
        ];
        [&self.traits[..], &counted].concat()
    }

    fn has(&self, wanted: Trait) -> bool {
        match wanted {
            Trait::Side { least } => self.counts[0] >= least,
            Trait::Holes { least } => self.counts[1] >= least,
            Trait::Pieces { least } => self.counts[2] >= least,
            Trait::Cells { least } => self.counts[3] >= least,
            _ => self.traits.contains(&wanted),
        }
    }
}

/// Equal shapes counted together, so that 1,250 lone cells are compared once.
struct Kind {
    form: Shape,
    key: Shape,
    mirror_key: Shape,
    count: usize,
}

impl Kind {
    fn all(shapes: &[Shape]) -> Vec<Self> {
        let mut kinds: Vec<Self> = Vec::new();
        for mut form in shapes.iter().cloned() {
            solve::align(&mut form);
            if let Some(kind) = kinds.iter_mut().find(|kind| kind.form == form) {
                kind.count += 1;
            } else {
                let (key, mirror_key) = (solve::family(&form), mirror_key(&form));
                kinds.push(Self { form, key, mirror_key, count: 1 });
            }
        }
        kinds
    }

    /// How many shapes of this kind's family there are among `kinds`.
    fn count_in(&self, kinds: &[Self]) -> usize {
        kinds.iter().filter(|kind| kind.key == self.key).map(|kind| kind.count).sum()
    }
}

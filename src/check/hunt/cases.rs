//! The puzzles that the search tries, stage by stage, from small to large.

use serde::Serialize;

use super::dealer::{Dealer, box_of};
use super::packing;
use super::scene::{LARGEST, SIDES, SMALLEST, Scene, Shape, extent, in_order, mirror_key, other};
use crate::model::grid::{Cell, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Stage {
    First,
    Examples,
    Small,
    Turns,
    Mirrors,
    NearMisses,
    Repeats,
    Positions,
    TwoDigits,
    Random,
    Large,
    Stress,
}

const EXAMPLES: [&str; 2] = [
    "..##.#  #..##.
     ##.#.#  #.#.#.
     #..##.  .##.##
     ..#...  ..#...
     .###.#  ##.##.
     #...##  .#....",
    "###  ###
     ..#  #..
     ...  ...",
];

/// The plainest 3×3 puzzle of each kind, whatever the seed.
const BASICS: [&str; 8] = [
    // Two holes for one piece, two pieces for one hole, and two of each.
    "#.# #..  ... ...  ... ...",
    "#.. #.#  ... ...  ... ...",
    "#.# #.#  ... ...  ... ...",
    // Equal sizes, equal boxes, and equal sums of rows.
    "### ##.  ... #..  ... ...",
    "##. ###  #.. ...  ... ...",
    "### ##.  .#. .##  ... ...",
    "### ###  #.. .#.  ... ...",
    "### ###  #.# ##.  ... ...",
];

pub fn basics() -> Vec<Scene> {
    BASICS.iter().map(|picture| Scene::drawn(picture)).collect()
}

/// The whole search.
pub fn plan(dealer: &mut Dealer) -> Vec<(Stage, Scene)> {
    let families = dealer.families.clone();
    let stages = [
        (Stage::Small, small(dealer, 24)),
        (Stage::Turns, packing::turns(dealer, &families)),
        (Stage::Mirrors, packing::mirrors(dealer, &families)),
        (Stage::NearMisses, packing::near_misses(dealer, &families)),
        (Stage::Repeats, repeats(dealer)),
        (Stage::Positions, positions(dealer)),
        (Stage::TwoDigits, two_digits(dealer)),
        (Stage::Random, (0..60).map(|index| dealer.crowded(4 + index * index / 210)).collect()),
        (Stage::Large, [packing::strangers(dealer, &families), large(dealer)].concat()),
    ];
    let mut plan = Vec::from(EXAMPLES.map(|picture| (Stage::Examples, Scene::drawn(picture))));
    for (stage, scenes) in stages {
        plan.extend(in_order(scenes).into_iter().map(|scene| (stage, scene)));
    }
    plan.extend(stress(dealer).map(|scene| (Stage::Stress, scene)));
    plan
}

/// 3×3 puzzles: each family of up to four cells against its turns, its mirror image and two
/// strangers, and then so many `random` ones.
pub fn small(dealer: &mut Dealer, random: usize) -> Vec<Scene> {
    let mut scenes = basics();
    for family in dealer.families.clone() {
        let hole = dealer.turned(&family[0]);
        if hole.len() <= 4 && box_of(&family).1 <= SMALLEST {
            let misfits = [mirror_key(&hole), dealer.shape_of(hole.len()), dealer.shape_of(2)];
            for piece in family.into_iter().chain(misfits) {
                scenes.push(dealer.scatter(SMALLEST, &[vec![hole.clone()], vec![piece]]));
            }
        }
    }
    for index in 0..random {
        let mut scene = dealer.mixed(SMALLEST, 2 + index % 4);
        if index % 3 == 0 {
            scene = dealer.mate(scene, SIDES[index % 2]);
        }
        scenes.push(scene);
    }
    scenes
}

/// One family at a time, with more holes than pieces, fewer, and as many.
fn repeats(dealer: &mut Dealer) -> Vec<Scene> {
    let counts = [[2, 1], [1, 2], [2, 2], [3, 2], [2, 3], [3, 3], [5, 4], [4, 6]];
    let mut scenes = Vec::new();
    for round in 0..4 * counts.len() {
        let cells = dealer.shape_of(1 + round % 6);
        let mut shapes = counts[round / 4].map(|count| vec![cells.clone(); count]);
        if round % 4 > 0 {
            shapes.iter_mut().flatten().for_each(|copy| *copy = dealer.turned(copy));
        }
        scenes.extend(Scene::packed(&shapes));
    }
    // Every family short of a piece, then with one to spare, then twice on both sides.
    for copies in [[2, 1], [1, 2], [2, 2]] {
        for group in dealer.families.clone().chunks(30) {
            let mut shapes = [Vec::new(), Vec::new()];
            for (side, count) in shapes.iter_mut().zip(copies) {
                for index in 0..count * group.len() {
                    side.push(dealer.turned(&group[index / count][0]));
                }
                dealer.shuffle(side);
            }
            scenes.extend(Scene::packed(&shapes));
        }
    }
    scenes
}

/// Shapes that are apart, but that a careless flood or a careless box joins.
const NEIGHBOURS: [&[&[(i16, i16)]]; 8] = [
    // Touching at a corner, along either diagonal.
    &[&[(1, 1), (1, 2)], &[(2, 3), (3, 3)]],
    &[&[(1, 3), (2, 3)], &[(3, 1), (3, 2)]],
    // Inside another's box.
    &[&[(1, 1), (1, 2), (1, 3), (2, 1), (3, 1)], &[(3, 3)]],
    &[&[(1, 3), (2, 3), (3, 1), (3, 2), (3, 3)], &[(0, 1), (1, 1)]],
    &[&[(1, 2), (2, 2), (2, 3), (3, 3)], &[(2, 0), (3, 0), (3, 1), (4, 1), (4, 2)]],
    // Facing each other across the grid, where an index of −1 or a flat index wraps round.
    &[&[(2, 0), (2, 1)], &[(2, 5)]],
    &[&[(0, 2), (1, 2)], &[(5, 2)]],
    &[&[(2, 4), (2, 5)], &[(3, 0)]],
];

/// One side is arranged with care, and the other holds the same shapes anywhere.
fn positions(dealer: &mut Dealer) -> Vec<Scene> {
    let mut scenes = Vec::new();
    for side in SIDES {
        // The four corners, the four edges and the middle, with a lone cell and a larger shape.
        for (index, count) in (0..18).zip([1, 5].into_iter().cycle()) {
            let (mut scene, cells) = (Scene::empty(7), dealer.shape_of(count));
            let room = Cell::new(7, 7) - extent(&cells);
            let at = Cell::new(room.row * (index % 3) / 2, room.col * (index / 3 % 3) / 2);
            scene.place(side, &cells, at);
            scenes.push(dealer.mate(scene, side));
        }
        for shapes in NEIGHBOURS {
            scenes.push(arranged(dealer, 6, side, &shapes.concat()));
        }
    }
    scenes
}

/// These cells on one side, in a grid just large enough, but no smaller than `least`.
fn arranged(dealer: &mut Dealer, least: i16, side: Side, cells: &[(i16, i16)]) -> Scene {
    let size = cells.iter().fold(least, |size, &(row, col)| size.max(row.max(col) + 1));
    let mut scene = Scene::empty(size);
    for &(row, col) in cells {
        scene.set(side, Cell::new(row, col), true);
    }
    dealer.mate(scene, side)
}

/// Coordinates that go wrong as text: joined without a comma, or sorted with "10" before "9".
fn two_digits(dealer: &mut Dealer) -> Vec<Scene> {
    let traps: [&[(i16, i16)]; 5] = [
        &[(1, 10), (11, 0)],
        &[(10, 1), (0, 11)],
        &[(0, 10), (1, 0)],
        &[(8, 2), (9, 2), (10, 2), (10, 3)],
        &[(2, 8), (2, 9), (2, 10), (3, 10)],
    ];
    let mut scenes = Vec::new();
    for side in SIDES {
        scenes.extend(traps.map(|cells| arranged(dealer, SMALLEST, side, cells)));
        for parity in [0, 1] {
            scenes.push(checkered(12, side, parity, 12));
        }
    }
    scenes
}

/// Lone cells on every other square: all over one side, and in the first `rows` rows of the other.
fn checkered(size: i16, side: Side, parity: i16, rows: i16) -> Scene {
    let mut scene = Scene::empty(size);
    for cell in (0..size * size).map(|index| Cell::new(index / size, index % size)) {
        let colour = (cell.row + cell.col) % 2;
        scene.set(side, cell, colour == parity);
        scene.set(other(side), cell, colour == 0 && cell.row < rows);
    }
    scene
}

/// Every larger side, with few shapes, so that even slow code answers at once.
fn large(dealer: &mut Dealer) -> Vec<Scene> {
    (21..LARGEST).map(|size| cornered(dealer, size)).collect()
}

/// All fit, and both grids have a shape in each corner, where fixed-size arrays end.
fn cornered(dealer: &mut Dealer, size: i16) -> Scene {
    let mut scene = Scene::empty(size);
    for _ in 0..4 {
        let cells = dealer.shape();
        let at = Cell::new(size, size) - extent(&cells);
        for side in SIDES {
            scene.place(side, &cells, at);
            scene = scene.turned(side);
        }
    }
    scene = scene.turned(Side::Table);
    for _ in 0..10 {
        let hole = dealer.shape();
        let piece = dealer.turned(&hole);
        dealer.drop_in(&mut scene, Side::Board, &hole);
        dealer.drop_in(&mut scene, Side::Table, &piece);
    }
    scene
}

/// The largest puzzles, in the order of the pairs that a solution may have to compare.
fn stress(dealer: &mut Dealer) -> [Scene; 7] {
    let sixes: Vec<Shape> = (0..150).map(|_| dealer.shape_of(6)).collect();
    let sixes = dealer.scatter(LARGEST, &[sixes, Vec::new()]);
    [
        cornered(dealer, LARGEST),
        dealer.mate(sixes, Side::Board),
        checkered(LARGEST, Side::Board, 1, 1),
        checkered(LARGEST, Side::Table, 1, 1),
        dealer.mixed(LARGEST, 200),
        dealer.crowded(LARGEST),
        checkered(LARGEST, Side::Board, 0, LARGEST),
    ]
}

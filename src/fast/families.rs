//! The family of each of the 307 small shapes, worked out while compiling.
//!
//! A shape here is a word, as `window` makes it. Multiplying by a well-chosen number and keeping the
//! top bits sends every small shape to a slot of its own, so a look-up compares nothing.

use super::word::{LEFT, WIDTH, spread};
use crate::model::puzzle::JUDGE_LARGEST_SHAPE;

const SHAPE_COUNT: usize = 307;
pub const FAMILY_COUNT: usize = 89;
/// How many shapes a grid has of each family.
pub type SmallCounts = [u32; FAMILY_COUNT];

const SLOT_BITS: u32 = 12;
/// Found by trying random numbers. With one that makes two shapes share a slot, this does not compile.
const MULTIPLIER: u64 = 0x7509_b477_272b_933e;

struct Families {
    by_slot: [u8; 1 << SLOT_BITS],
    sizes: [u8; FAMILY_COUNT],
}

static FAMILIES: Families = sort_into_families();

#[inline(always)]
const fn slot(shape: u64) -> usize {
    (shape.wrapping_mul(MULTIPLIER) >> (64 - SLOT_BITS)) as usize
}

#[inline(always)]
pub fn family_of(shape: u64) -> usize {
    FAMILIES.by_slot[slot(shape)].into()
}

/// The cells that small pieces fill.
pub fn filled(holes: &SmallCounts, pieces: &SmallCounts) -> usize {
    let pairs = holes.iter().zip(pieces).map(|(holes, pieces)| *holes.min(pieces) as usize);
    pairs.zip(&FAMILIES.sizes).map(|(pairs, &size)| pairs * usize::from(size)).sum()
}

// Constant functions have no `for` and no iterators, hence the `while` loops below.

const fn sort_into_families() -> Families {
    let mut families = Families { by_slot: [u8::MAX; 1 << SLOT_BITS], sizes: [0; FAMILY_COUNT] };
    let shapes = all_shapes();
    let (mut index, mut family) = (0, 0);
    while index < SHAPE_COUNT {
        let mut shape = shapes[index];
        if families.by_slot[slot(shape)] == u8::MAX {
            while families.by_slot[slot(shape)] == u8::MAX {
                families.by_slot[slot(shape)] = family as u8;
                shape = turned(shape);
            }
            families.sizes[family] = shape.count_ones() as u8;
            family += 1;
        }
        index += 1;
    }
    families
}

/// Every small shape, found by adding a neighbour to each smaller one.
const fn all_shapes() -> [u64; SHAPE_COUNT] {
    let mut shapes = [1_u64; SHAPE_COUNT];
    let mut in_slot = [0; 1 << SLOT_BITS];
    in_slot[slot(1)] = 1;
    let (mut index, mut count) = (0, 1);
    while (shapes[index].count_ones() as usize) < JUDGE_LARGEST_SHAPE {
        let mut neighbours = spread(shapes[index]) ^ shapes[index];
        while neighbours != 0 {
            let larger = shapes[index] | 1 << neighbours.trailing_zeros();
            if in_slot[slot(larger)] == 0 {
                in_slot[slot(larger)] = larger;
                shapes[count] = larger;
                count += 1;
            }
            assert!(in_slot[slot(larger)] == larger, "two shapes share a slot");
            neighbours &= neighbours - 1;
        }
        index += 1;
    }
    assert!(count == SHAPE_COUNT);
    shapes
}

/// One clockwise turn: (r, c) → (c, −r), then shifted so that the first cell is bit 0 again.
const fn turned(mut shape: u64) -> u64 {
    // Cells may move to before bit 0, so the turn is made in the middle of a wider word.
    let mut wide = 0_u128;
    while shape != 0 {
        let bit = shape.trailing_zeros() + LEFT;
        let (row, col) = (bit / WIDTH, bit % WIDTH);
        wide |= 1 << (col * WIDTH - row);
        shape &= shape - 1;
    }
    (wide >> wide.trailing_zeros()) as u64
}

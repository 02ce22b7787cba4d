//! Finds a shape of any size, and its family, in linear time: nothing is sorted.
//!
//! Walk the shape by BFS from its first cell, and note for each cell which of its four neighbours it
//! added to the queue. The shape can be drawn again from these notes, so equal notes mean equal
//! shapes. (A list of directions alone would not do: it loses which cell each step was taken from.)
//!
//! Instead of turning the shape, turn the walker: start at the cell that would come first after the
//! turn, and look around in the turned order. The least of the four sets of notes is the key.

use super::bitmap::{Bitmap, STRIDE};

/// One byte a cell. Two shapes are in one family exactly when their keys are equal.
pub type Key = Vec<u8>;

/// Up, right, down and left, as changes of position.
const STEPS: [isize; 4] = [-(STRIDE as isize), 1, STRIDE as isize, -1];

/// Takes the shape whose first cell is at `first` off the bitmap.
pub fn take(bitmap: &mut Bitmap, first: usize) -> Key {
    let mut cells = Vec::new();
    let mut key = walk(bitmap, first, STEPS, &mut cells);
    let mut steps = STEPS;
    for _ in 1..4 {
        // After a clockwise turn, what was left is up.
        steps = [steps[3], steps[0], steps[1], steps[2]];
        for &cell in &cells {
            bitmap.toggle(cell);
        }
        let start = first_cell(&cells, steps).unwrap_or(first);
        key = key.min(walk(bitmap, start, steps, &mut cells));
    }
    key
}

/// The first cell in scan order, for a walker whose up, right, down and left are `steps`.
fn first_cell(cells: &[usize], [_, right, down, _]: [isize; 4]) -> Option<usize> {
    let along = |cell: usize, step: isize| {
        let coordinate = if step.abs() == 1 { cell % STRIDE } else { cell / STRIDE };
        coordinate as isize * step.signum()
    };
    cells
        .iter()
        .copied()
        .min_by_key(|&cell| along(cell, down) * STRIDE as isize + along(cell, right))
}

/// Clears the shape's cells, leaves them in `queue`, and returns the notes.
fn walk(bitmap: &mut Bitmap, start: usize, steps: [isize; 4], queue: &mut Vec<usize>) -> Key {
    let mut notes = Vec::with_capacity(queue.len());
    queue.clear();
    queue.push(start);
    bitmap.toggle(start);
    while let Some(&cell) = queue.get(notes.len()) {
        let mut added = 0;
        for (direction, &step) in steps.iter().enumerate() {
            let neighbour = cell.wrapping_add_signed(step);
            if bitmap.has(neighbour) {
                bitmap.toggle(neighbour);
                queue.push(neighbour);
                added |= 1 << direction;
            }
        }
        notes.push(added);
    }
    notes
}

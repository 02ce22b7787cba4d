use super::*;
use crate::{generate, solve};

fn cells(pairs: &[(i16, i16)]) -> Vec<Cell> {
    pairs.iter().map(|&(row, col)| Cell::new(row, col)).collect()
}

#[test]
fn each_way_of_breaking_the_rules_is_named_with_the_cells_at_fault() {
    let board = Grid::from_rows(&[[1, 1, 0], [1, 1, 0], [0, 1, 1], [0, 0, 1]]).unwrap();
    let (upright, lying) = (cells(&[(0, 0), (1, 0)]), cells(&[(0, 0), (0, 1)]));
    let rule = |piece: &[Cell], (row, col), covered: &[Cell]| {
        let laying = lay(&board, covered, piece, Cell::new(row, col));
        (laying.ruling, laying.faults)
    };
    let filled = cells(&[(0, 2), (1, 2)]);
    assert_eq!(rule(&upright, (1, 2), &[]), (Ruling::Fits, vec![]));
    assert_eq!(rule(&upright, (2, 0), &[]), (Ruling::Gap, cells(&[(3, 1)])));
    assert_eq!(rule(&upright, (0, 0), &[]), (Ruling::Wall, cells(&[(0, 0), (1, 0)])));
    assert_eq!(rule(&lying, (0, 2), &[]), (Ruling::Outside, cells(&[(0, 3)])));
    assert_eq!(rule(&upright, (0, 2), &filled), (Ruling::Overlap, filled.clone()));
}

#[test]
fn the_families_and_every_order_of_handing_out_give_the_answer() {
    for seed in 0..40 {
        let puzzle = generate(7, seed).unwrap();
        let (survey, answer) = (survey(&puzzle), solve(&puzzle.game_board, &puzzle.table));
        assert_eq!(survey.answer, answer);
        let mut order: Vec<u32> = (0..survey.pieces.len() as u32).collect();
        for _ in 0..order.len() {
            order.rotate_left(1);
            let laid = hand_out(&puzzle, &order);
            assert_eq!(laid.iter().map(|laid| laid.cells.len()).sum::<usize>(), answer);
        }
    }
}

#[test]
fn the_first_piece_to_come_takes_a_contested_hole() {
    let grid = |row: [u8; 3]| Grid::from_rows(&[row]).unwrap();
    let puzzle = Puzzle::new(grid([0, 1, 1]), grid([1, 0, 1]));
    let winners: Vec<u32> = hand_out(&puzzle, &[9, 1, 0]).iter().map(|laid| laid.piece).collect();
    assert_eq!(winners, [1]);
}

#[test]
fn a_full_circle_follows_each_cell_and_ends_on_the_shape() {
    let lists: Vec<Vec<Spot>> = full_circle(&cells(&[(2, 2), (1, 1), (2, 1)]))
        .into_iter()
        .filter_map(|lens| if let Lens::Change { after, .. } = lens { Some(after) } else { None })
        .collect();
    let marks = |list: &[Spot]| list.iter().map(|spot| spot.mark).collect::<Vec<_>>();
    assert_eq!(lists[0].cells(), cells(&[(1, -1), (1, -2), (2, -2)]));
    assert_eq!(lists[1].cells(), cells(&[(0, 1), (0, 0), (1, 0)]));
    assert_eq!(
        (lists[2].cells(), marks(&lists[2])),
        (cells(&[(0, 0), (0, 1), (1, 0)]), vec![1, 0, 2])
    );
    assert_eq!(
        (lists[11].cells(), marks(&lists[11])),
        (cells(&[(0, 0), (1, 0), (1, 1)]), vec![0, 1, 2])
    );
}

#[test]
fn cells_that_are_not_one_shape_do_not_turn() {
    assert_eq!(full_circle(&cells(&[(0, 0), (1, 1)])), []);
    assert_eq!(full_circle(&[]), []);
}

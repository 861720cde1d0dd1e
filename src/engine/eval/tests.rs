use fastrand::Rng;

use super::accumulator::{Accumulator, of_segments};
use super::arithmetic::{Arithmetic, Plain};
use super::features::Features;
use super::{Evaluator, Weights};
use crate::board::{Board, Vectors};
use crate::testing::{games, random_move};
use gomoku_game::{Point, Position, Rules, Stone};

/// Moves, passes and takes back at random, and shows `look` a third of the positions.
fn wander(mut board: Board, rng: &mut Rng, mut look: impl FnMut(&mut Board)) {
    for _ in 0..300 {
        let empty: Vec<_> = board.empty().iter().collect();
        match (rng.u8(..8), rng.choice(empty)) {
            (0, _) => board.pass(),
            (1..=4, Some(cell)) => board.play(cell),
            _ => board.undo(),
        }
        if rng.u8(..3) == 0 {
            look(&mut board);
        }
    }
}

#[test]
fn the_sums_catch_up_after_any_moves_passes_and_undos() {
    let mut rng = Rng::with_seed(1);
    for rules in games(&[(4, 3), (9, 5), (12, 9), (26, 5)]) {
        let (weights, board) = (Weights::shared(Rules::GOMOKU), Board::new(&Position::new(rules)));
        let mut accumulator = Accumulator::new(&board, weights);
        wander(board, &mut rng, |board| {
            let mut expected = vec![Features::ZERO; accumulator.grid.blocks()];
            for cell in board.empty().iter() {
                let sum = &mut expected[accumulator.grid.block(cell)];
                let patterns = accumulator.embeddings.of(Plain, board.cell_pattern(cell));
                let segments = of_segments(Plain, &weights.segments, &board.star(cell));
                *sum = Plain.add(*sum, Plain.add(patterns, segments));
            }
            assert_eq!(accumulator.blocks(Plain, board), expected);
        });
    }
}

#[test]
fn vector_instructions_change_no_value_and_no_rating() {
    let mut rng = Rng::with_seed(2);
    for rules in games(&[(3, 3), (15, 5)]) {
        let (weights, board) = (Weights::shared(rules), Board::new(&Position::new(rules)));
        let mut twins = [Vectors::best(), Vectors::BASELINE]
            .map(|vectors| (vectors, Evaluator::new(&board, weights)));
        wander(board, &mut rng, |board| {
            let [best, baseline] = twins.each_mut().map(|(vectors, evaluator)| {
                board.vectors = *vectors;
                let ratings: Vec<_> = board.empty().iter().map(evaluator.ratings(board)).collect();
                (evaluator.value(board), ratings)
            });
            assert_eq!(best, baseline);
        });
    }
}

fn value(position: &Position) -> i32 {
    let board = Board::new(position);
    Evaluator::new(&board, Weights::shared(position.rules())).value(&board)
}

#[test]
fn a_turned_position_has_the_same_value() {
    let mut rng = Rng::with_seed(3);
    for rules in games(&[(15, 5), (19, 5)]) {
        let [mut position, mut turned] = [(); 2].map(|()| Position::new(rules));
        for _ in 0..24 {
            let Some(point) = random_move(&position, &mut rng) else { break };
            position.play(point).unwrap();
            turned.play(Point::new(point.row(), rules.size() as u8 - 1 - point.col())).unwrap();
            assert_eq!(value(&position), value(&turned));
        }
    }
}

#[test]
fn two_rows_are_worth_more_side_by_side_than_apart() {
    let worth = |black: [&str; 4]| {
        let mut position = Position::new(Rules::GOMOKU);
        for (own, other) in black.into_iter().zip(["a1", "s1", "a19", "s19"]) {
            position.play(own.parse().unwrap()).unwrap();
            position.play(other.parse().unwrap()).unwrap();
        }
        assert_eq!(position.next(), Stone::Black);
        value(&position)
    };
    assert!(worth(["i9", "j9", "h11", "i11"]) > worth(["f6", "g6", "m13", "n13"]));
}

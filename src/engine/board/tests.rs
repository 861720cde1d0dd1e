//! Holds the incremental board to the plain one in `game`.

use std::collections::HashMap;

use fastrand::Rng;

use super::*;
use crate::testing::{games, own_and_shared, random_move};
use gomoku_game::{DIRECTIONS, Point, split_points};

fn assert_same(board: &Board, position: &Position) {
    let fresh = Board::new(position);
    assert_eq!((board.hash, board.empty, board.empties), (fresh.hash, fresh.empty, fresh.empties));
    assert_eq!(board.cell_patterns.totals(), fresh.cell_patterns.totals(), "{position:?}");
    for cell in board.empty.iter() {
        assert_eq!(board.cell_patterns.of(cell), fresh.cell_patterns.of(cell));
        for stone in Stone::BOTH {
            assert_eq!(
                board.pattern(cell, stone).is(Threat::Five),
                position.would_win(cell.into(), stone)
            );
        }
    }
}

#[test]
fn moves_and_undos_agree_with_a_board_built_afresh() {
    let mut rng = Rng::with_seed(1);
    for rules in games(&[(3, 3), (7, 3), (6, 4), (9, 5), (26, 5), (9, 6), (12, 9), (26, 26)]) {
        let mut positions = vec![Position::new(rules)];
        let mut board = Board::new(&positions[0]);
        for _ in 0..if rules.size() > 20 { 60 } else { 400 } {
            let mut position = positions[positions.len() - 1].clone();
            if let Some(point) =
                random_move(&position, &mut rng).filter(|_| positions.len() == 1 || rng.u8(..4) > 0)
            {
                position.play(point).unwrap();
                positions.push(position);
                board.play(point.into());
            } else {
                positions.pop();
                board.undo();
            }
            assert_same(&board, &positions[positions.len() - 1]);
        }
    }
}

#[test]
fn segments_are_alike_where_their_points_are() {
    let (mut rng, mut by_points, mut by_segment) =
        (Rng::with_seed(4), HashMap::new(), HashMap::new());
    for rules in games(&[(3, 3), (6, 5), (9, 5), (26, 5)]) {
        let mut position = Position::new(rules);
        for _ in 0..rules.size().pow(2) / 2 {
            let Some(point) = random_move(&position, &mut rng) else { break };
            position.play(point).unwrap();
        }
        let board = Board::new(&position);
        for point in position.empty_points() {
            for (line, segment) in board.star(point.into()).segments().into_iter().enumerate() {
                let mut note = |segment: Segment, is_exchanged| {
                    let side = |sign: i8| -> Vec<_> {
                        let points = (1..=4_i8)
                            .map_while(|steps| point.step(DIRECTIONS[line], sign * steps));
                        let is_black = |stone| (stone == Stone::Black) != is_exchanged;
                        points
                            .take_while(|&at| rules.contains(at))
                            .map(|at| position.stone_at(at).map(is_black))
                            .collect()
                    };
                    let (points, index) = (
                        (line >= 2, side(-1).min(side(1)), side(-1).max(side(1))),
                        segment.canonical().index(),
                    );
                    assert_eq!(*by_points.entry(points.clone()).or_insert(index), index);
                    assert_eq!(*by_segment.entry(index).or_insert_with(|| points.clone()), points);
                };
                note(segment, false);
                note(segment.exchanged(), true);
            }
        }
    }
    assert!(by_points.len() > 500);
}

fn renju(size: usize) -> Rules {
    Rules::new(size, 5).unwrap().with_rule(Rule::Renju).unwrap()
}

fn forbidden(position: &Position) -> Vec<Point> {
    let mut board = Board::new(position);
    position.empty_points().filter(|&point| !board.is_legal(point.into())).collect()
}

#[test]
fn fouls_agree_with_the_referee() {
    let (mut rng, mut fouls) = (Rng::with_seed(2), 0);
    for _ in 0..1500 {
        let colour = |point| {
            Some((point, *[Stone::Black; 5].iter().chain(&[Stone::White]).nth(rng.usize(..17))?))
        };
        let stones: Vec<_> = renju(11).points().filter_map(colour).collect();
        let position = Position::from_stones(renju(11), stones, Stone::Black).unwrap();
        if position.to_move().is_some() {
            let expected: Vec<_> =
                position.forbidden().into_iter().map(|(point, _)| point).collect();
            assert_eq!(forbidden(&position), expected, "{position:?}");
            fouls += expected.len();
        }
    }
    assert!(fouls > 5000, "{fouls}");
}

#[test]
fn fouls_agree_with_the_published_cases() {
    let own = [
        ["g8 a1 i8 a3 h7 a5 h9 a7", "h8"],
        ["c8 a1 d8 a3 e8 a5 g8 o1 h8 o3", "f8"],
        ["g8 f8 i8 a3 h7 a5 h9 a7", ""],
    ];
    for row in own_and_shared(&own, "renju-forbidden.tsv") {
        let points = |list| split_points(list).filter_map(|word| word.parse::<Point>().ok());
        let stones = points(&row[0]).zip(Stone::BOTH.into_iter().cycle());
        let mut expected: Vec<_> = points(&row[1]).collect();
        expected.sort_unstable();
        assert_eq!(
            forbidden(&Position::from_stones(renju(15), stones, Stone::Black).unwrap()),
            expected
        );
    }
}

#[test]
fn no_defence_is_missing() {
    let (mut rng, mut threats) = (Rng::with_seed(3), 0);
    for rules in games(&[(5, 3), (7, 4), (9, 5), (10, 6)]) {
        for _ in 0..40 {
            let mut position = Position::new(rules);
            let mut board = Board::new(&position);
            while let Some(point) = random_move(&position, &mut rng) {
                let is_four = board.has(board.next().opponent(), Threat::Five);
                if !board.has(board.next(), Threat::Five) && (is_four || board.must_defend()) {
                    threats += 1;
                    let defences =
                        if is_four { board.blocks().collect() } else { board.candidates() };
                    for cell in board
                        .empty
                        .without(&defences)
                        .iter()
                        .filter(|&cell| position.check(cell.into()).is_ok())
                    {
                        board.play(cell);
                        assert!(
                            board.sure_win().is_some_and(|plies| plies <= 3) || board.empties < 16,
                            "{cell:?} in {position:?}"
                        );
                        board.undo();
                    }
                }
                position.play(point).unwrap();
                board.play(point.into());
            }
        }
    }
    assert!(threats > 2000, "{threats}");
}

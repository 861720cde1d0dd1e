use fastrand::Rng;

use super::*;
use crate::engine::board::Vectors;
use crate::engine::testing::{games, random_move};
use crate::engine::{Limits, Score, Stop};
use crate::game::{Rules, split_points};

fn with_search<T>(position: &Position, limits: Limits, job: impl FnOnce(&mut Search) -> T) -> T {
    let (weights, table) = (Weights::shared(position.rules()), Table::new(1 << 20));
    let budget = Budget::new(limits, &Stop::default());
    job(&mut Search::new(position, &weights, &table, &budget, Style::default(), Role::LEADER))
}

#[test]
fn every_instruction_set_searches_the_same_nodes() {
    let mut rng = Rng::with_seed(8);
    for rules in games(&[(15, 5), (9, 4)]) {
        let mut position = Position::new(rules);
        for _ in 0..4 {
            position.play(random_move(&position, &mut rng).unwrap()).unwrap();
        }
        let [best, baseline] = [Vectors::best(), Vectors::BASELINE].map(|vectors| {
            with_search(&position, Limits::new().depth(8), |search| {
                search.board.vectors = vectors;
                search.run(&search.board.empty().clone(), &mut |_| ()).unwrap()
            })
        });
        assert_eq!(best, baseline);
    }
}

#[test]
fn threes_win_where_there_is_no_four_to_play() {
    let mut position = Position::new(Rules::new(15, 5).unwrap());
    for word in split_points("h8 a1 i8 o1 h9 a15 j10 o15") {
        position.play(word.parse().unwrap()).unwrap();
    }
    with_search(&position, Limits::new(), |search| {
        assert_eq!(search.win_by_fours(10_000), None);
        let (_, score) = search.win_by_threes(10_000).unwrap();
        assert!(Score(score).win_in().is_some_and(|plies| plies >= 5));
    });
}

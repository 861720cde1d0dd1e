use fastrand::Rng;

use super::*;
use crate::board::Vectors;
use crate::testing::{games, random_move};
use crate::{By, Limits, Stop};

fn with_search<T>(position: &Position, limits: Limits, job: impl FnOnce(&mut Search) -> T) -> T {
    let (weights, table) = (Weights::shared(position.rules()), Table::new(1 << 20));
    let budget = Budget::new(limits, &Stop::default());
    let (mut proofs, style) = (Memory::new(By::Threes, 0), Style::default());
    job(&mut Search::new(position, weights, &table, &mut proofs, &budget, style, Role::LEADER))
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

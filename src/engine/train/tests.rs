use fastrand::Rng;

use super::network::Network;
use super::samples::{Sample, Sampler, sample};
use super::{Opinion, sigmoid};
use crate::Score;
use crate::board::{Board, Cell};
use crate::eval::Evaluator;
use crate::eval::grid::Grid;
use crate::eval::head::{GATES, HIDDEN, OUTPUT, ROWS, SCORE_ONE, THRESHOLD};
use crate::eval::policy::RATING_ONE;
use gomoku_game::testing::random_move;
use gomoku_game::{Position, Rule, Rules};

/// Positions of both of renju's colours and of freestyle, each with a move to learn.
fn lessons(rng: &mut Rng) -> Vec<(Board, Cell, Sample)> {
    let lesson = |(plies, rule): (usize, Rule)| {
        let mut position = Position::new(Rules::new(15, 5).unwrap().with_rule(rule).unwrap());
        for _ in 0..plies {
            position.play(random_move(&position, rng).unwrap()).unwrap();
        }
        let board = Board::new(&position);
        let best = rng.choice(board.candidates().iter().collect::<Vec<_>>()).unwrap();
        let opinion = Opinion { point: best.into(), score: Score::from_value(0) };
        let sample = sample(&board, Grid::new(15), rng.f32(), &[opinion]);
        (board, best, sample)
    };
    (3..9).flat_map(|plies| [(plies, Rule::Renju), (plies, Rule::Freestyle)]).map(lesson).collect()
}

/// A network that has learned a little, so that no part of it is still zero.
fn taught(lessons: &[(Board, Cell, Sample)], rng: &mut Rng) -> Network {
    let mut network = Network::new(&[], rng);
    for _ in 0..8 {
        for (.., sample) in lessons {
            network.judge(sample);
        }
        network.tables.step(1.0);
    }
    network
}

#[test]
fn the_engine_computes_in_integers_what_the_trainer_learned() {
    let rng = &mut Rng::with_seed(1);
    let lessons = lessons(rng);
    let mut network = taught(&lessons, rng);
    let weights = network.tables.weights();
    for (board, best, sample) in &lessons {
        let mut evaluator = Evaluator::new(board, &weights);
        let (chance, target) =
            (sigmoid(evaluator.value(board) as f32 / SCORE_ONE as f32), sample.win_chance);
        let value = -target * chance.ln() - (1.0 - target) * (1.0 - chance).ln();
        let rate = evaluator.ratings(board);
        let odds = |cell| ((rate(cell) - rate(*best)) as f32 / RATING_ONE as f32).exp();
        let policy = board.candidates().iter().map(odds).sum::<f32>().ln();

        let learned = network.judge(sample);
        assert!((value - learned[0]).abs() < 0.03, "{value} and {learned:?}");
        assert!((policy - learned[1]).abs() < 0.15, "{policy} and {learned:?}");
    }
}

#[test]
fn the_gradient_is_the_slope_of_the_loss() {
    const NUDGE: f32 = 1e-3;
    let rng = &mut Rng::with_seed(2);
    let lessons = lessons(rng);
    let (mut network, (.., sample)) = (taught(&lessons, rng), &lessons[10]);
    network.judge(sample);
    let gradient = network.tables.heads.gradient.clone();
    for row in [HIDDEN + 3, OUTPUT, THRESHOLD, GATES].map(|row| sample.side * ROWS + row) {
        let (mut miss, mut size) = (0.0, 0.0);
        for (lane, slope) in gradient[row].iter().enumerate() {
            let [up, down, _] = [NUDGE, -2.0 * NUDGE, NUDGE].map(|change| {
                network.tables.heads.rows[row][lane] += change;
                let [value, policy] = network.judge(sample);
                value + super::policy::SHARE * policy
            });
            miss += ((up - down) / (2.0 * NUDGE) - slope).abs();
            size += slope.abs();
        }
        assert!(miss < 0.2 * size, "row {row} misses by {miss} of {size}");
    }
}

#[test]
fn a_training_goes_on_from_exactly_the_weights_that_it_is_given() {
    let rng = &mut Rng::with_seed(3);
    let earlier = taught(&lessons(rng), rng).tables.weights();
    let mut tables = Network::new(&[], rng).tables;
    tables.inherit(&earlier);
    assert!(tables.weights().bytes() == earlier.bytes());
}

#[test]
fn moves_share_the_target_by_their_scores_and_a_losing_one_gets_none() {
    let mut position = Position::new(Rules::RENJU);
    position.play("h8".parse().unwrap()).unwrap();
    let opinions = [("h9", 10), ("i9", -5), ("i8", -29_990)].map(|(point, score)| Opinion {
        point: point.parse().unwrap(),
        score: Score::from_value(score),
    });
    let shares = sample(&Board::new(&position), Grid::new(15), 0.5, &opinions).shares;
    assert_eq!(shares.iter().map(|share| (share * 100.0) as u8).collect::<Vec<_>>(), [73, 26]);
}

#[test]
fn a_move_that_was_not_played_teaches_the_value_after_it() {
    let game = "15 freestyle h8 h9:h9:0:i9:-200:a1:-29990".parse().unwrap();
    let samples = Sampler::default().samples(&game, |_| true, &mut Rng::with_seed(1));
    let percents: Vec<_> = samples.iter().map(|it| (it.win_chance * 100.0).round() as u8).collect();
    assert_eq!(percents, [50, 73, 100]);
    assert!(samples[1].moves.is_empty());
}

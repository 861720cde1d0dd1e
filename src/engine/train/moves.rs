//! How fast the engine's board makes a move and takes it back.

use std::hint::black_box;
use std::time::Instant;

use fastrand::Rng;

use crate::board::Board;
use gomoku_game::{Position, Rules};

const GAMES: usize = 10_000;
const MOVES: usize = 40;

/// Plays and undoes every candidate along random games, so that no two boards are alike.
pub fn pairs_a_second(rules: Rules) -> f64 {
    let mut board = Board::new(&Position::new(rules));
    let (mut rng, mut pairs, start) = (Rng::with_seed(1), 0_u64, Instant::now());
    board.play(rules.centre().into());
    for _ in 0..GAMES {
        let mut played = 0;
        while played < MOVES {
            let cells: Vec<_> = board.candidates().iter().collect();
            for &cell in &cells {
                board.play(cell);
                black_box(&mut board).undo();
            }
            pairs += cells.len() as u64;
            let Some(cell) = rng.choice(cells) else { break };
            board.play(cell);
            played += 1;
        }
        (0..played).for_each(|_| board.undo());
    }
    pairs as f64 / start.elapsed().as_secs_f64()
}

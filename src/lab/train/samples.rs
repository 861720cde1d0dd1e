//! What the trainer sees of a game.

use super::sigmoid;
use crate::engine::board::{Board, Cell, Pattern, Threat};
use crate::engine::eval::policy::{Context, TERMS};
use crate::engine::eval::value::SCORE_ONE;
use crate::game::Position;
use crate::lab::sample_game::SampleGame;

/// How much of a position's target comes from the positions after it, which know more.
const HINDSIGHT: f32 = 0.75;

pub struct Value {
    /// The patterns that count, for the side to move and for the other.
    pub patterns: [Box<[u16]>; 2],
    pub win_chance: f32,
}

pub struct Choice {
    /// Where the situation's weights start.
    pub start: usize,
    /// The terms of each candidate, the best move first.
    pub moves: Box<[[u16; TERMS]]>,
}

#[derive(Default)]
pub struct Samples {
    pub values: Vec<Value>,
    pub choices: Vec<Choice>,
}

impl Samples {
    pub fn add(&mut self, game: &SampleGame) {
        let mut board = Board::new(&Position::new(game.rules));
        for (&(played, opinion), win_chance) in game.moves.iter().zip(win_chances(game)) {
            // The search never evaluates a position that the patterns decide, or a forced block.
            let is_forced =
                board.sure_win().is_some() || board.has(board.next().opponent(), Threat::Five);
            if let Some(opinion) = opinion.filter(|_| !is_forced) {
                self.values.push(Value { patterns: patterns(&board), win_chance });
                // In a lost position the best move only delays.
                if opinion.score.win_in().is_none_or(|plies| plies > 0) {
                    self.choices.extend(choice(&board, opinion.best.into()));
                }
            }
            board.play(played.into());
        }
    }
}

/// The mover's chance before each move.
fn win_chances(game: &SampleGame) -> Vec<f32> {
    let mut later = None::<f32>;
    let backwards = game.moves.iter().rev().map(|&(played, opinion)| {
        later = opinion.map(|opinion| {
            let searched = sigmoid(opinion.score.value() as f32 / SCORE_ONE as f32);
            // What followed a random move says nothing about the position before it.
            let sequel =
                later.filter(|_| played == opinion.best && opinion.score.win_in().is_none());
            sequel.map_or(searched, |chance| searched + HINDSIGHT * (1.0 - chance - searched))
        });
        later.unwrap_or(0.5)
    });
    let mut chances: Vec<_> = backwards.collect();
    chances.reverse();
    chances
}

fn patterns(board: &Board) -> [Box<[u16]>; 2] {
    [board.next(), board.next().opponent()].map(|stone| {
        let indices = board.empty().iter().map(|cell| board.pattern(cell, stone).index());
        indices.filter(|&index| index >= Pattern::IDLE).map(|index| index as u16).collect()
    })
}

fn choice(board: &Board, best: Cell) -> Option<Choice> {
    let (context, candidates) = (Context::new(board), board.candidates());
    let others = candidates.iter().filter(|&cell| cell != best);
    let moves = [best]
        .into_iter()
        .chain(others)
        .map(|cell| context.terms(board, cell).map(|term| term as u16));
    candidates.contains(best).then(|| Choice { start: context.start, moves: moves.collect() })
}

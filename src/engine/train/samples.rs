//! What the trainer sees of a game.

use std::collections::HashMap;

use fastrand::Rng;

use super::SampleGame;
use super::{segment_rows, sigmoid};
use crate::board::{Board, Cell, Pattern, Threat};
use crate::eval::grid::Grid;
use crate::eval::head::SCORE_ONE;
use crate::eval::policy::{Context, TERMS};
use crate::eval::weights::side;
use gomoku_game::{Position, Rules};

/// How much of a position's target comes from the positions after it, which know more.
const HINDSIGHT: f32 = 0.75;

/// An empty cell.
#[derive(Clone, Copy)]
pub struct Spot {
    /// The rows of the mover's pattern and the opponent's, counted through all the embeddings.
    pub rows: [u16; 2],
    pub block: u8,
}

/// The row of each of a cell's segments, as the mover sees it and as the opponent does.
pub type Segments = [[u16; 2]; 4];

pub struct Sample {
    /// The [`side`] to move.
    pub side: usize,
    pub grid: Grid,
    /// The cells that count.
    pub spots: Vec<(Spot, Segments)>,
    pub win_chance: f32,
    /// Where the situation's ratings start.
    pub situation: usize,
    /// The candidates, the best move first; or none, if there is no best move to learn.
    pub moves: Vec<(Spot, [u16; TERMS])>,
}

/// Replays games. Making a board takes longer than a game, so it keeps one for each set of rules.
#[derive(Default)]
pub struct Sampler(HashMap<Rules, Board>);

impl Sampler {
    /// The positions of a game whose plies are `wanted`.
    pub fn samples(
        &mut self,
        game: &SampleGame,
        wanted: impl Fn(usize) -> bool,
        rng: &mut Rng,
    ) -> Vec<Sample> {
        let empty = || Board::new(&Position::new(game.rules));
        let (board, mut samples) = (self.0.entry(game.rules).or_insert_with(empty), Vec::new());
        for (ply, win_chance) in win_chances(game).into_iter().enumerate() {
            let (played, opinion) = game.moves[ply];
            // The search never evaluates a position that the patterns decide, or a forced block.
            let is_forced =
                || board.sure_win().is_some() || board.has(board.next().opponent(), Threat::Five);
            if let Some(opinion) = opinion.filter(|_| wanted(ply) && !is_forced()) {
                // In a lost position the best move only delays.
                let is_lost = opinion.score.win_in().is_some_and(|plies| plies < 0);
                let best = (!is_lost).then(|| opinion.best.into());
                samples.push(sample(board, Grid::random(game.rules.size(), rng), win_chance, best));
            }
            board.play(played.into());
        }
        game.moves.iter().for_each(|_| board.undo());
        samples
    }
}

pub fn sample(board: &Board, grid: Grid, win_chance: f32, best: Option<Cell>) -> Sample {
    let sides = [board.next(), board.next().opponent()].map(|stone| side(board.rules(), stone));
    let spot = |cell| {
        let patterns = board.patterns(cell, board.next());
        let rows = [0, 1].map(|at| (sides[at] * Pattern::SLOTS + patterns[at].index()) as u16);
        Spot { rows, block: grid.block(cell) as u8 }
    };
    let counted = |cell| {
        let segments =
            board.star(cell).segments().map(|segment| segment_rows::of(segment, board.next()));
        // A cell with no stone within reach has no features.
        (segments != Segments::default()).then(|| (spot(cell), segments))
    };
    let (context, candidates) = (Context::new(board), board.candidates());
    let (mut spots, mut moves) = (Vec::with_capacity(256), Vec::new());
    spots.extend(board.empty().iter().filter_map(counted));
    if let Some(best) = best.filter(|&best| candidates.contains(best)) {
        let cells = [best].into_iter().chain(candidates.iter().filter(|&cell| cell != best));
        let terms = |cell| context.terms(board.cell_pattern(cell), cell).map(|term| term as u16);
        moves.reserve(candidates.len());
        moves.extend(cells.map(|cell| (spot(cell), terms(cell))));
    }
    Sample { side: sides[0], grid, spots, win_chance, situation: context.start, moves }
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

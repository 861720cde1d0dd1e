//! What the trainer sees of a game.

use std::collections::HashMap;

use fastrand::Rng;

use super::{Opinion, SampleGame, SampleMove, segment_rows, sigmoid};
use crate::board::{Board, Cell, Pattern, Threat};
use crate::eval::grid::Grid;
use crate::eval::head::SCORE_ONE;
use crate::eval::policy::{Context, TERMS};
use crate::eval::weights::side;
use gomoku_game::{Position, Rules};

/// How much of a position's target comes from the positions after it, which know more.
const HINDSIGHT: f32 = 0.75;
/// A move whose score is this far below the best gets 1/e of the best move's share.
const SOFTNESS: f32 = 15.0;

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
    /// The candidates, the best moves first; or none, if there is no best move to learn.
    pub moves: Vec<(Spot, [u16; TERMS])>,
    /// How likely each of the first moves should be.
    pub shares: Vec<f32>,
}

/// Replays games. Making a board takes longer than a game, so it keeps one for each set of rules.
#[derive(Default)]
pub struct Sampler(HashMap<Rules, Board>);

impl Sampler {
    /// The positions of a game whose plies are `wanted`, and those after their other listed moves.
    pub fn samples(
        &mut self,
        game: &SampleGame,
        wanted: impl Fn(usize) -> bool,
        rng: &mut Rng,
    ) -> Vec<Sample> {
        let empty = || Board::new(&Position::new(game.rules));
        let (board, mut samples) = (self.0.entry(game.rules).or_insert_with(empty), Vec::new());
        for (ply, win_chance) in win_chances(game).into_iter().enumerate() {
            let SampleMove { played, ref opinions } = game.moves[ply];
            if !opinions.is_empty() && wanted(ply) && is_evaluated(board) {
                let grid = Grid::random(game.rules.size(), rng);
                samples.push(sample(board, grid, win_chance, opinions));
                // A search mostly meets positions after moves that are not the best.
                let is_open = opinions[0].score.win_in().is_none();
                for other in opinions.iter().filter(|other| is_open && other.point != played) {
                    board.play(other.point.into());
                    if is_evaluated(board) {
                        let behind = opinions[0].score.value() - other.score.value();
                        samples.push(sample(board, grid, 1.0 - lessened(win_chance, behind), &[]));
                    }
                    board.undo();
                }
            }
            board.play(played.into());
        }
        game.moves.iter().for_each(|_| board.undo());
        samples
    }
}

/// The chance with a score that is lower by so much.
fn lessened(chance: f32, behind: i32) -> f32 {
    let odds = chance / (1.0 - chance).max(1e-4);
    sigmoid(odds.ln() - behind as f32 / SCORE_ONE as f32)
}

/// The search never evaluates a position that the patterns decide, or a forced block.
fn is_evaluated(board: &Board) -> bool {
    board.sure_win().is_none() && !board.has(board.next().opponent(), Threat::Five)
}

pub fn sample(board: &Board, grid: Grid, win_chance: f32, opinions: &[Opinion]) -> Sample {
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
    let (mut best, mut shares) = (Vec::<Cell>::new(), Vec::new());
    for Opinion { point, score } in opinions {
        // A move that loses only delays.
        if score.win_in().is_none_or(|plies| plies > 0) && candidates.contains((*point).into()) {
            best.push((*point).into());
            let behind = (opinions[0].score.value() - score.value()) as f32;
            shares.push((-behind / SOFTNESS).max(-20.0).exp());
        }
    }
    if !best.is_empty() {
        let total: f32 = shares.iter().sum();
        for share in &mut shares {
            *share /= total;
        }
        let rest = candidates.iter().filter(|cell| !best.contains(cell));
        let terms = |cell| context.terms(board.cell_pattern(cell), cell).map(|term| term as u16);
        moves.reserve(candidates.len());
        moves.extend(best.iter().copied().chain(rest).map(|cell| (spot(cell), terms(cell))));
    }
    Sample { side: sides[0], grid, spots, win_chance, situation: context.start, moves, shares }
}

/// The mover's chance before each move.
fn win_chances(game: &SampleGame) -> Vec<f32> {
    let (mut chances, mut later) = (vec![0.5; game.moves.len()], None::<f32>);
    for (ply, SampleMove { played, opinions }) in game.moves.iter().enumerate().rev() {
        let Some(best) = opinions.first() else { break };
        let searched = sigmoid(best.score.value() as f32 / SCORE_ONE as f32);
        // What followed a random move says nothing about the position before it.
        let sequel = later.filter(|_| *played == best.point && best.score.win_in().is_none());
        chances[ply] =
            sequel.map_or(searched, |chance| searched + HINDSIGHT * (1.0 - chance - searched));
        later = Some(chances[ply]);
    }
    chances
}

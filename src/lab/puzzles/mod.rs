//! Mining puzzles from self-play games.

mod proof;

use std::collections::{HashMap, HashSet};
use std::ops::RangeInclusive;

use anyhow::{Context, Result};
use clap::ValueEnum;

use crate::coach::{self, Duty, Puzzle, Theme, position_id};
use crate::engine::train::SampleGame;
use crate::game::{Point, Position, Rules, join_points};

/// Each kind with its lengths, and how many in a thousand each length gets.
const SHARES: [(Theme, RangeInclusive<u32>, usize); 12] = [
    (Theme::Five, 1..=1, 85),
    (Theme::BlockFour, 1..=1, 75),
    (Theme::OpenThree, 2..=2, 85),
    (Theme::BlockThree, 2..=2, 55),
    (Theme::WhichEnd, 2..=2, 70),
    (Theme::Double, 2..=2, 10),
    (Theme::Double, 3..=3, 100),
    (Theme::Fours, 4..=7, 40),
    (Theme::Threes, 4..=8, 45),
    (Theme::Defend, 3..=5, 15),
    (Theme::Quiet, 4..=7, 10),
    (Theme::Forbidden, 2..=6, 10),
];

/// A clean position has few stones besides those that its idea needs.
fn most_stones(moves: u32) -> usize {
    (20 + 3 * moves as usize).min(32)
}

#[derive(PartialEq, Eq, Hash)]
struct Shelf {
    rules: Rules,
    theme: Theme,
    moves: u32,
}

/// How many puzzles each game is to have, and how many of each kind and length there are.
struct Wants {
    count: usize,
    shelves: HashMap<Shelf, usize>,
}

impl Wants {
    fn has(&self, theme: Theme, moves: u32, position: &Position) -> bool {
        let row = SHARES.iter().find(|(own, lengths, _)| *own == theme && lengths.contains(&moves));
        let wanted = row.map_or(0, |(.., share)| (self.count * share).div_ceil(1000));
        let shelf = Shelf { rules: position.rules(), theme, moves };
        position.stone_count() <= most_stones(moves)
            && self.shelves.get(&shelf).unwrap_or(&0) < &wanted
    }

    fn add(&mut self, puzzle: &Puzzle) {
        let shelf =
            Shelf { rules: puzzle.position.rules(), theme: puzzle.theme, moves: puzzle.moves() };
        *self.shelves.entry(shelf).or_default() += 1;
    }
}

/// New rows for `assets/puzzles.tsv`, until each rule has about `count`. A game gives one at most.
pub fn mine(
    games: &[SampleGame],
    count: usize,
    mut keep: impl FnMut(String) -> Result<()>,
) -> Result<()> {
    let mut wants = Wants { count, shelves: HashMap::new() };
    coach::puzzles().for_each(|puzzle| wants.add(&puzzle));
    let mut ids: HashSet<_> = coach::puzzles().map(|it| position_id(&it.position)).collect();
    let bar = super::progress_bar(games.len() as u64);
    for game in bar.wrap_iter(games.iter()) {
        let Some((name, _)) = coach::games().find(|&(_, rules)| rules == game.rules) else {
            continue;
        };
        let Some((puzzle, moves)) = puzzle_in(game, &wants) else { continue };
        if ids.insert(position_id(&puzzle.position)) {
            wants.add(&puzzle);
            let theme = puzzle.theme.to_possible_value().context("a kind without a name")?;
            let (theme, moves) = (theme.get_name(), join_points(moves));
            keep(format!("{theme}\t{name}\t{}\t{moves}", puzzle.plies))?;
        }
    }
    bar.finish_and_clear();
    Ok(())
}

/// The first puzzle of the game that is wanted, with the moves to it.
fn puzzle_in(game: &SampleGame, wants: &Wants) -> Option<(Puzzle, Vec<Point>)> {
    const FIRST_PLY: usize = 7;
    let points: Vec<_> = game.moves.iter().map(|it| it.played).collect();
    for ply in FIRST_PLY..points.len().min(most_stones(u32::from(u8::MAX))) {
        let Some(opinion) = game.moves[ply].opinions.first() else { continue };
        let (position, moves) = centred(game.rules, &points[..ply])?;
        let is_open = (0.3..0.8).contains(&opinion.score.win_chance());
        let found = match opinion.score.win_in() {
            Some(plies @ 1..) => proof::win(&position, plies.unsigned_abs().div_ceil(2), wants),
            None if is_open => proof::defence(&position, wants),
            _ => None,
        };
        if let Some(puzzle) = found {
            return Some((puzzle, moves));
        }
        // The engine overlooks nothing, so for the easiest wins its next move is played too early.
        if let (Some(&early), Some(Duty { is_own: false, .. })) =
            (points.get(ply + 2), Duty::of(&position))
            && let Some((position, moves)) =
                centred(game.rules, &[&points[..ply], &[early]].concat())
            && let Some(duty) = Duty::of(&position).filter(|duty| duty.is_own)
            && wants.has(duty.theme(), duty.moves(), &position)
            && let Some(puzzle) = proof::win(&position, duty.moves(), wants)
        {
            return Some((puzzle, moves));
        }
    }
    None
}

/// The moves, shifted to the middle of the board, and their position.
fn centred(rules: Rules, points: &[Point]) -> Option<(Position, Vec<Point>)> {
    let shift = |of: fn(Point) -> u8| {
        let (low, high) =
            (points.iter().copied().map(of).min()?, points.iter().copied().map(of).max()?);
        Some(of(rules.centre()) as i8 - low.midpoint(high) as i8)
    };
    let shift = (shift(Point::row)?, shift(Point::col)?);
    let moves = points.iter().map(|point| point.step(shift, 1)).collect::<Option<Vec<_>>>()?;
    let mut position = Position::new(rules);
    for &point in &moves {
        position.play(point).ok()?;
    }
    Some((position, moves))
}

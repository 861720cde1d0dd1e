//! Mining "play and win" positions from self-play games.

use std::collections::{BTreeMap, HashSet};

use anyhow::{Result, ensure};

use super::sample_game::SampleGame;
use crate::coach::{self, Judged, Kind, Puzzle};
use crate::engine::{Engine, Limits, Stop};
use crate::game::{Point, Position, Rules, join_points};

/// The plies to the five: wins in two to ten moves.
const GRADES: [u32; 9] = [3, 5, 7, 9, 11, 13, 15, 17, 19];

/// A tenth of what a player's attempt gets, so that a right one is not taken for wrong.
const NODES: u64 = Puzzle::JUDGE_NODES / 10;

/// The text of `assets/puzzles.tsv`: `each` puzzles of every grade, and one from a game at most.
pub fn mine(games: &[SampleGame], each: usize) -> Result<String> {
    let mut found: BTreeMap<u32, Vec<Vec<Point>>> =
        GRADES.into_iter().map(|plies| (plies, Vec::new())).collect();
    let mut seen = HashSet::new();
    let bar = super::progress_bar((each * GRADES.len()) as u64);
    for game in games {
        let is_wanted = |plies: u32| found.get(&plies).is_some_and(|puzzles| puzzles.len() < each);
        if game.rules == Rules::new(15, 5)?
            && let Some((moves, puzzle)) = best_of(game, is_wanted)
            && seen.insert(puzzle.position.canonical())
        {
            found.entry(puzzle.plies).or_default().push(moves);
            bar.inc(1);
        }
    }
    let mut text = String::new();
    for (plies, mut puzzles) in found {
        ensure!(
            puzzles.len() == each,
            "only {} wins in {plies} plies: play more games",
            puzzles.len()
        );
        // A win is easier to see on an emptier board.
        puzzles.sort_by_key(Vec::len);
        text.extend(puzzles.into_iter().map(|moves| format!("{plies}\t{}\n", join_points(moves))));
    }
    Ok(text)
}

/// The game's first position that makes a puzzle of a wanted grade, with the moves to it.
fn best_of(game: &SampleGame, is_wanted: impl Fn(u32) -> bool) -> Option<(Vec<Point>, Puzzle)> {
    const MOST_STONES: usize = 70;
    let mut position = Position::new(game.rules);
    for (number, &(point, opinion)) in game.moves.iter().enumerate().take(MOST_STONES) {
        let claimed = opinion.and_then(|opinion| opinion.score.win_in());
        if claimed.is_some_and(|plies| plies > 0 && is_wanted(plies as u32))
            && let Some(puzzle) = proven(&position, &is_wanted)
        {
            return Some((game.moves[..number].iter().map(|&(point, _)| point).collect(), puzzle));
        }
        position.play(point).ok()?;
    }
    None
}

fn proven(position: &Position, is_wanted: impl Fn(u32) -> bool) -> Option<Puzzle> {
    // With a four to block there is nothing to find.
    if coach::threats(position).iter().any(|threat| threat.kind == Kind::Four) {
        return None;
    }
    let winning_move = |position: &Position| {
        let analysis = Engine::new().analyze(
            position,
            &Limits::new().nodes(NODES),
            &Stop::default(),
            |_| (),
        )?;
        let line = analysis.lines.first()?;
        Some((line.best, u32::try_from(line.score.win_in()?).ok()?))
    };
    let (first, plies) = winning_move(position).filter(|&(_, plies)| is_wanted(plies))?;
    // The solution must be accepted at every step, against the defence that a player will meet.
    let (mut played, mut next) = (position.clone(), first);
    for _ in 0..plies.div_ceil(2) {
        played.play(next).ok()?;
        match coach::judge(&played, NODES, &Stop::default()) {
            Judged::Won => return Some(Puzzle { position: position.clone(), plies }),
            Judged::Holds(defence) => played.play(defence).ok()?,
            Judged::Refuted(_) => return None,
        };
        (next, _) = winning_move(&played)?;
    }
    None
}

//! Judging each move of a game.

mod background;
mod value;

pub(crate) use background::Background;
use serde::Serialize;
use value::Value;

use super::{Explanation, Goal, Outlook, Puzzle, Theme};
use crate::engine::Stop;
use crate::game::{Game, Move, Point, Position};

/// How much of the win chance a mistake gives away.
const MISTAKE: f64 = 0.25;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Mark {
    /// A win was proven before the move, and none is found after it.
    MissedWin,
    /// A loss is proven after the move, and another move was not found to lose.
    LosingMove,
    Mistake,
}

/// A marked move: what came of it, and what would have been better.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct MarkedMove {
    pub mark: Mark,
    /// Before the move.
    pub position: Position,
    pub played: Explanation,
    pub better: Explanation,
}

impl MarkedMove {
    /// What a second try has to achieve.
    pub fn goal(&self) -> Goal {
        if self.mark == Mark::LosingMove { Goal::Hold } else { Goal::to_match(&self.better) }
    }

    /// What the review has found out about a move from this position, if anything.
    pub fn known(&self, position: &Position, point: Point) -> Option<&Explanation> {
        let known = [&self.played, &self.better].into_iter();
        known.filter(|_| *position == self.position).find(|it| it.point() == point)
    }

    /// A missed win, as a puzzle.
    pub fn puzzle(&self) -> Option<Puzzle> {
        let Goal::Win(moves) = self.goal() else { return None };
        Some(Puzzle { position: self.position.clone(), theme: Theme::Missed, plies: 2 * moves - 1 })
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Judgement {
    pub played: Move,
    /// The move's number, from 1. Passes are counted, but not judged.
    pub number: usize,
    /// The mover's, after the move.
    pub win_chance: f64,
    /// After the move.
    pub outlook: Outlook,
    pub fault: Option<MarkedMove>,
}

impl Judgement {
    pub fn mark(&self) -> Option<Mark> {
        self.fault.as_ref().map(|fault| fault.mark)
    }
}

/// One judgement for each stone played.
pub(crate) type Review = Vec<Judgement>;

/// Calls `progress` with the number of moves judged so far. `None` if it was stopped.
pub(crate) fn review(
    game: &Game,
    opening_stones: usize,
    stop: &Stop,
    progress: impl FnMut(usize),
) -> Option<Review> {
    let positions = positions(game);
    let values = value::values(game, &positions, stop, progress)?;
    let judged = game.plies().iter().enumerate().filter_map(|(at, ply)| {
        let (played, before, after) = (ply.as_move()?, &values[at], &values[at + 1]);
        Some(Judgement {
            played,
            number: at + 1,
            win_chance: after.chance_of(played.stone),
            outlook: after.outlook(),
            fault: fault(played, &positions[at], before, after).filter(|_| at >= opening_stones),
        })
    });
    Some(judged.collect())
}

/// The position before each ply, and the last one.
fn positions(game: &Game) -> Vec<Position> {
    let mut game = game.clone();
    let mut positions = vec![game.position().clone()];
    while game.undo().is_some() {
        positions.push(game.position().clone());
    }
    positions.reverse();
    positions
}

fn fault(played: Move, position: &Position, before: &Value, after: &Value) -> Option<MarkedMove> {
    let Move { stone, point } = played;
    let wins = |value: &Value, side| value.plies_to_win(side).is_some();
    let mark = if before.line.first().is_none_or(|&best| best == point) {
        None
    } else if wins(before, stone) && !wins(after, stone) {
        Some(Mark::MissedWin)
    } else if wins(after, stone.opponent()) && !wins(before, stone.opponent()) {
        Some(Mark::LosingMove)
    } else {
        (before.chance_of(stone) - after.chance_of(stone) >= MISTAKE).then_some(Mark::Mistake)
    }?;
    let explained = |value: &Value| Explanation::new(position, &value.line, value.outlook());
    let played = explained(&after.reached_by(point))
        .unwrap_or_else(|| Explanation::of_foul(position, point));
    Some(MarkedMove { mark, position: position.clone(), played, better: explained(before)? })
}

//! Judging each move of a game.

mod background;
mod value;

pub(crate) use background::Background;
use serde::Serialize;
use value::Value;

use super::{Duty, Event, Explanation, Goal, Outlook, Puzzle, Subject, Theme, position_id};
use crate::engine::Stop;
use crate::game::{Game, Move, Point, Position, Stone};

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
    /// A [`Duty`] was overlooked, in a game that was decided either way.
    Oversight,
}

/// A marked move: what came of it, and what would have been better.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct MarkedMove {
    pub mark: Mark,
    /// Before the move.
    pub position: Position,
    pub played: Explanation,
    pub better: Explanation,
    pub overlooked: Option<Duty>,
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

    /// The puzzles that would help against it.
    fn theme(&self) -> Option<Theme> {
        let subject = Subject::of(self.position.rules());
        match (&self.overlooked, self.mark) {
            (Some(duty), _) => Some(duty.theme()),
            (None, Mark::MissedWin) => Some(Theme::of_win(&self.better, subject)),
            (None, Mark::LosingMove) => Some(Theme::Defend),
            (None, Mark::Mistake | Mark::Oversight) => None,
        }
    }

    /// What is remembered of it, if it is of a kind that can be trained.
    pub fn as_event(&self) -> Option<Event> {
        self.theme().map(|theme| mistake(&self.position, theme))
    }

    /// How hard it was to see, on the scale of the puzzle rating.
    pub fn difficulty(&self) -> u32 {
        /// A slip in the win chance is harder to see than a win in so many moves.
        const UNPROVED: u32 = 6;
        let decisive = if self.mark == Mark::MissedWin { &self.better } else { &self.played };
        let moves = match (&self.overlooked, decisive.outlook) {
            (Some(duty), _) => duty.moves(),
            (None, Outlook::Win { moves, .. }) => moves,
            (None, _) => UNPROVED,
        };
        self.theme().unwrap_or(Theme::Quiet).rating(moves, 0)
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

/// One side's plain oversights, which need no search.
pub(crate) fn oversights(game: &Game, side: Stone) -> Vec<Event> {
    let mut found = Vec::new();
    for (position, ply) in positions(game).iter().zip(game.plies()) {
        if let Some(played) = ply.as_move().filter(|played| played.stone == side)
            && let Some(duty) = Duty::overlooked_by(position, played.point)
        {
            found.push(mistake(position, duty.theme()));
        }
    }
    found
}

fn mistake(position: &Position, theme: Theme) -> Event {
    Event::Mistake { id: position_id(position), game: Subject::of(position.rules()), theme }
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
    let overlooked = Duty::overlooked_by(position, point);
    let mark = if before.line.first().is_none_or(|&best| best == point) {
        None
    } else if wins(before, stone) && !wins(after, stone) {
        Some(Mark::MissedWin)
    } else if wins(after, stone.opponent()) && !wins(before, stone.opponent()) {
        Some(Mark::LosingMove)
    } else if before.chance_of(stone) - after.chance_of(stone) >= MISTAKE {
        Some(Mark::Mistake)
    } else {
        overlooked.as_ref().map(|_| Mark::Oversight)
    }?;
    let explained = |value: &Value| Explanation::new(position, &value.line, value.outlook());
    let played = explained(&after.reached_by(point))
        .unwrap_or_else(|| Explanation::of_foul(position, point));
    let better = explained(before)?;
    Some(MarkedMove { mark, position: position.clone(), played, better, overlooked })
}

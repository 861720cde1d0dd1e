//! The names of what a move makes and what it stops.

use super::{Kind, Threat, threats};
use crate::game::{DIRECTIONS, Direction, Move, Point, Position};

/// What one stone completes, weakest first. The names are those of five in a row: with another
/// win length, a "four" is still the row that lacks one stone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Shape {
    /// So many stones with room for a winning line, which threaten nothing yet.
    Row(usize),
    /// The two longest of several such rows.
    Rows(usize, usize),
    OpenThree,
    Four,
    DoubleThree,
    FourThree,
    /// Renju: a four whose only block is forbidden to black.
    ForbiddenBlock,
    StraightFour,
    /// A fork, in tic-tac-toe.
    DoubleFour,
    Five,
}

impl Shape {
    /// What a stone on an empty point makes, whoever is to move.
    pub fn of(position: &Position, played: Move) -> Option<Self> {
        if position.would_win(played.point, played.stone) {
            return Some(Self::Five);
        }
        let after = position.with(played);
        let (fours, threes): (Vec<_>, Vec<_>) =
            threats::through(&after, played).partition(|threat| threat.kind == Kind::Four);
        let shape = match (&fours[..], threes.len()) {
            ([], 0) => Self::of_rows(&after, played)?,
            ([], 1) => Self::OpenThree,
            ([], _) => Self::DoubleThree,
            ([four], _) if four.answers.is_empty() => Self::of_unanswerable(four, position),
            ([_], 0) => Self::Four,
            ([_], _) => Self::FourThree,
            _ => Self::DoubleFour,
        };
        position.foul(played.point, played.stone).is_none().then_some(shape)
    }

    /// Whether one block is not enough against it.
    pub fn is_decisive(self) -> bool {
        self >= Self::DoubleThree
    }

    /// Whether it wins, or will with the next stone.
    pub fn is_four(self) -> bool {
        self >= Self::Four && self != Self::DoubleThree
    }

    fn of_unanswerable(four: &Threat, position: &Position) -> Self {
        match four.gains[..] {
            [one, other] if usize::from(one.distance(other)) == position.rules().win() => {
                Self::StraightFour
            }
            [_] => Self::ForbiddenBlock,
            _ => Self::DoubleFour,
        }
    }

    fn of_rows(after: &Position, played: Move) -> Option<Self> {
        // A longer row that is no threat could only become an overline.
        let mut rows: Vec<_> = rows(after, played)
            .filter(|stones| (2..after.rules().win() - 1).contains(stones))
            .collect();
        rows.sort_unstable();
        match rows[..] {
            [] => None,
            [only] => Some(Self::Row(only)),
            [.., second, first] => Some(Self::Rows(first, second)),
        }
    }
}

/// For each direction with room for a winning line through a stone, the most stones that one has.
fn rows(position: &Position, Move { stone, point }: Move) -> impl Iterator<Item = usize> {
    let (rules, win) = (position.rules(), position.rules().win() as i8);
    let stones = move |direction: Direction, first: i8| {
        (first..first + win).try_fold(0, |count, steps| {
            let at = point.step(direction, steps).filter(|&at| rules.contains(at))?;
            match position.stone_at(at) {
                Some(owner) => (owner == stone).then_some(count + 1),
                None => Some(count),
            }
        })
    };
    DIRECTIONS.into_iter().filter_map(move |direction| {
        (1 - win..=0).filter_map(|first| stones(direction, first)).max()
    })
}

/// What a move takes from the other side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stopped {
    /// A threat that is on the board.
    Threat(Kind),
    /// What the other side could have made on the same point.
    Here(Shape),
    /// A double threat that it could have made on another point.
    At(Shape, Point),
}

/// All that a move does to the rows of both sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Effect {
    pub played: Move,
    pub makes: Option<Shape>,
    pub stops: Option<Stopped>,
    /// In how many directions the stone has room for a winning line.
    pub open_lines: usize,
}

impl Effect {
    /// Of a stone of the side to move, on an empty point.
    pub fn of(position: &Position, point: Point) -> Self {
        let played = Move::new(position.next(), point);
        let (makes, after) = (Shape::of(position, played), position.with(played));
        // Beside what the move makes, a lesser row that it happens to cut is not worth a word.
        let least = match makes {
            None => Shape::Row(0),
            Some(shape) if shape < Shape::OpenThree => Shape::OpenThree,
            Some(_) => Shape::DoubleThree,
        };
        let stops = stopped(position, &after, played, least).filter(|_| makes != Some(Shape::Five));
        Self { played, makes, stops, open_lines: rows(&after, played).count() }
    }
}

fn stopped(before: &Position, after: &Position, played: Move, least: Shape) -> Option<Stopped> {
    let enemy = played.stone.opponent();
    let is_blocked = |threat: &Threat| {
        let points = [&threat.answers, &threat.gains];
        threat.stone == enemy && points.iter().any(|points| points.contains(&played.point))
    };
    if let Some(threat) = threats(before).into_iter().find(is_blocked) {
        return Some(Stopped::Threat(threat.kind));
    }
    let shape_at = |position, point| Shape::of(position, Move::new(enemy, point));
    let is_decisive = |shape: &Shape| shape.is_decisive();
    let here = shape_at(before, played.point).filter(|&shape| shape >= least);
    let is_near = |&point: &Point| {
        (1..=before.rules().win()).contains(&usize::from(point.distance(played.point)))
    };
    let spoiled = |point| {
        let shape = shape_at(before, point).filter(is_decisive)?;
        (!shape_at(after, point).is_some_and(Shape::is_decisive)).then_some((shape, point))
    };
    let elsewhere = || before.empty_points().filter(is_near).filter_map(spoiled).max();
    (here.filter(is_decisive).map(Stopped::Here))
        .or_else(|| elsewhere().map(|(shape, point)| Stopped::At(shape, point)))
        .or(here.map(Stopped::Here))
}

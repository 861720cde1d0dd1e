//! Fours and open threes, for any win length and rule.

use crate::game::{DIRECTIONS, Direction, Move, Point, Position, Rules, Stone};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Kind {
    /// One more stone wins.
    Four,
    /// One more stone gives two ways to win on its line.
    OpenThree,
}

impl Kind {
    /// How many stones it has, which depends on the win length.
    pub fn stones(self, rules: Rules) -> usize {
        rules.win() - if self == Self::Four { 1 } else { 2 }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Threat {
    pub stone: Stone,
    pub kind: Kind,
    pub stones: Vec<Point>,
    /// The points where one enemy stone ends it. A straight four has none.
    pub answers: Vec<Point>,
    /// The points that carry it out.
    pub gains: Vec<Point>,
}

/// Both sides' threats, fours first. A game that is over has none.
pub(crate) fn threats(position: &Position) -> Vec<Threat> {
    let mut found: Vec<Threat> = Vec::new();
    for (origin, stone) in position.stones().filter(|_| position.outcome().is_none()) {
        for direction in DIRECTIONS {
            let Some(threat) = (Row { origin, direction, stone }).threat(position) else {
                continue;
            };
            let is_same = |known: &&mut Threat| {
                (known.stone, known.kind) == (stone, threat.kind)
                    && threat.gains.iter().any(|gain| known.gains.contains(gain))
                    && known.stones.iter().all(|&at| is_in_line(at, origin, direction))
            };
            match found.iter_mut().find(is_same) {
                Some(known) => known.merge(threat),
                None => found.push(threat),
            }
        }
    }
    found.sort_by_key(|threat| threat.kind);
    found
}

/// The threats that a stone on the board is part of.
pub(super) fn through(
    position: &Position,
    Move { stone, point }: Move,
) -> impl Iterator<Item = Threat> {
    let row = move |direction| Row { origin: point, direction, stone };
    DIRECTIONS.into_iter().filter_map(move |direction| row(direction).threat(position))
}

impl Threat {
    /// Joins the same threat as another of its stones sees it.
    fn merge(&mut self, other: Self) {
        self.stones.extend(other.stones);
        self.answers.retain(|answer| other.answers.contains(answer));
        self.gains.extend(other.gains);
        self.gains.sort();
        self.gains.dedup();
    }
}

fn is_in_line(point: Point, origin: Point, (rows, cols): Direction) -> bool {
    let offset = |of: fn(Point) -> u8| i16::from(of(point)) - i16::from(of(origin));
    offset(Point::row) * i16::from(cols) == offset(Point::col) * i16::from(rows)
}

/// What one stone can become along one direction.
#[derive(Clone, Copy)]
struct Row {
    origin: Point,
    direction: Direction,
    stone: Stone,
}

impl Row {
    fn threat(self, position: &Position) -> Option<Threat> {
        let own =
            self.points(position).filter(|&point| position.stone_at(point) == Some(self.stone));
        if own.count() + 2 < position.rules().win() {
            return None;
        }
        let (kind, gains) = self.gains(position)?;
        let enemy = self.stone.opponent();
        let is_answer = |&point: &Point| {
            position.foul(point, enemy).is_none() && {
                let answered = position.with(Move::new(enemy, point));
                self.gains(&answered).is_none_or(|(left, _)| left > kind)
            }
        };
        let answers = self.empties(position).filter(is_answer).collect();
        Some(Threat { stone: self.stone, kind, stones: vec![self.origin], answers, gains })
    }

    fn gains(self, position: &Position) -> Option<(Kind, Vec<Point>)> {
        let wins = self.wins(position);
        if !wins.is_empty() {
            return Some((Kind::Four, wins));
        }
        let is_gain = |&point: &Point| {
            self.wins(&position.with(Move::new(self.stone, point))).len() > 1
                && position.foul(point, self.stone).is_none()
        };
        let gains: Vec<_> = self.empties(position).filter(is_gain).collect();
        (!gains.is_empty()).then_some((Kind::OpenThree, gains))
    }

    /// The points that would complete a winning line through the origin.
    fn wins(self, position: &Position) -> Vec<Point> {
        let completes = |&point: &Point| {
            let lines = position.lines_through(point, self.stone);
            lines.iter().any(|line| line.contains(&self.origin))
        };
        self.empties(position).filter(completes).collect()
    }

    /// The points that can share a line with the origin, or close one.
    fn points(self, position: &Position) -> impl Iterator<Item = Point> {
        let (rules, reach) = (position.rules(), position.rules().win() as i8);
        let along =
            (-reach..=reach).filter_map(move |steps| self.origin.step(self.direction, steps));
        along.filter(move |&point| rules.contains(point))
    }

    fn empties(self, position: &Position) -> impl Iterator<Item = Point> {
        self.points(position).filter(|&point| position.stone_at(point).is_none())
    }
}

//! What has to be done at once, and can be seen without a search.

use super::{Kind, Shape, Theme, Threat, threats};
use crate::game::{Move, Point, Position};

/// The most urgent threat on the board: one's own to be carried out, or the other side's to be
/// stopped.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Duty {
    pub kind: Kind,
    pub is_own: bool,
    /// The points that do it. There is at least one.
    pub points: Vec<Point>,
}

impl Duty {
    /// `None` also where no one stone can stop the other side.
    pub fn of(position: &Position) -> Option<Self> {
        let all = threats(position);
        for kind in [Kind::Four, Kind::OpenThree] {
            let of_kind = all.iter().filter(|threat| threat.kind == kind);
            let (own, others): (Vec<&Threat>, Vec<_>) =
                of_kind.partition(|threat| threat.stone == position.next());
            if !own.is_empty() {
                let points = own.iter().flat_map(|threat| threat.gains.clone()).collect();
                return Some(Self { kind, is_own: true, points });
            }
            if let Some(first) = others.first() {
                let mut points = first.answers.clone();
                points.retain(|point| others.iter().all(|threat| threat.answers.contains(point)));
                return (!points.is_empty()).then_some(Self { kind, is_own: false, points });
            }
        }
        None
    }

    /// The duty that a move overlooks, if any.
    pub fn overlooked_by(position: &Position, point: Point) -> Option<Self> {
        let duty = Self::of(position).filter(|duty| !duty.points.contains(&point))?;
        if duty.kind == Kind::Four {
            return Some(duty);
        }
        // A four only puts the duty off, and in renju a three can be spoiled from afar.
        let played = Move::new(position.next(), point);
        let gains_time = Shape::of(position, played).is_some_and(Shape::is_four);
        let is_left = |threat: &Threat| threat.stone != played.stone;
        let stands = duty.is_own || threats(&position.with(played)).iter().any(is_left);
        (stands && !gains_time).then_some(duty)
    }

    /// How many stones the threat needs to win.
    pub fn moves(&self) -> u32 {
        if self.kind == Kind::Four { 1 } else { 2 }
    }

    /// The puzzles that train it.
    pub fn theme(&self) -> Theme {
        match (self.kind, self.is_own) {
            (Kind::Four, true) => Theme::Five,
            (Kind::Four, false) => Theme::BlockFour,
            (Kind::OpenThree, true) => Theme::OpenThree,
            (Kind::OpenThree, false) => Theme::BlockThree,
        }
    }
}

//! The steps of the swap openings: offering an even position, and choosing a side.

use fastrand::Rng;

use super::{Analysis, Engine, Limits, Stop};
use crate::game::{Choice, Point, Position};

/// How many points are tried for the stone that completes an offer.
const TRIES: u32 = 24;

/// The next stone of an offer. The last one, which is black's, makes the position even.
pub(crate) fn propose(
    engine: &mut Engine,
    position: &Position,
    limits: Limits,
    rng: &mut Rng,
    stop: &Stop,
) -> Option<Point> {
    let rules = position.rules();
    let spread = (rules.size() as u8 / 3).clamp(1, 5);
    let mut points: Vec<_> =
        position.empty_points().filter(|&point| position.check(point).is_ok()).collect();
    points.sort_by_cached_key(|point| (point.distance(rules.centre()).max(spread), rng.u32(..)));
    if !matches!(position.stone_count(), 2 | 4) {
        return points.first().copied();
    }
    let share = Limits { nodes: limits.nodes.map(|nodes| nodes / 4), ..limits.divided(TRIES) };
    let tries = points.into_iter().take(TRIES as usize).enumerate();
    let tries = tries.take_while(|&(tried, _)| tried == 0 || !stop.is_stopped());
    tries.map(|(_, point)| point).min_by_key(|&point| {
        let mut offer = position.clone();
        let analysis =
            offer.play(point).ok().and_then(|_| engine.analyze(&offer, &share, stop, |_| ()));
        analysis.map_or(i32::MAX, |analysis| analysis.lines[0].score.value().abs())
    })
}

/// The colour that a search of the position prefers.
pub(crate) fn choice(position: &Position, analysis: &Analysis) -> Choice {
    let is_good = analysis.lines[0].score.value() >= 0;
    Choice::Take(if is_good { position.next() } else { position.next().opponent() })
}

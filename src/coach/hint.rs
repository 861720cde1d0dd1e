//! A good move, and why.

use super::{Kind, threats};
use crate::engine::{Limits, Line, Stop};
use crate::game::{Move, Point, Position, join_points};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Hint {
    pub point: Point,
    pub reason: String,
}

/// `None` once the game is over.
pub(crate) fn hint(position: &Position, stop: &Stop) -> Option<Hint> {
    let limits = Limits::new().nodes(500_000).move_only();
    let line =
        super::engine().analyze(position, &limits, stop, |_| ())?.lines.into_iter().next()?;
    Some(Hint { point: line.best, reason: reason(position, &line) })
}

fn reason(position: &Position, line: &Line) -> String {
    let deed = deed(position, line.best);
    match line.score.win_in() {
        Some(1) => "wins at once".into(),
        Some(plies @ 2..) => {
            let first = deed.map(|deed| format!("{deed}, and ")).unwrap_or_default();
            format!("{first}wins in {plies}: {}", join_points(line.pv.iter().copied()))
        }
        Some(_) => {
            format!("{}, but the game is lost by force", deed.unwrap_or("holds out longest".into()))
        }
        None => deed.unwrap_or_else(|| {
            format!(
                "is the best that the search found, with a {:.0}% chance",
                line.score.win_chance() * 100.0
            )
        }),
    }
}

/// The threats that a move ends and makes.
fn deed(position: &Position, point: Point) -> Option<String> {
    let (stone, rules) = (position.next(), position.rules());
    let before = threats(position);
    let blocked = before.iter().find(|threat| {
        threat.stone != stone && (threat.answers.contains(&point) || threat.gains.contains(&point))
    });
    let after = threats(&position.with(Move::new(stone, point)));
    let made =
        after.iter().filter(|threat| threat.stone == stone && threat.stones.contains(&point));
    let made: Vec<_> = made.map(|threat| (threat.kind, threat.gains.len())).collect();

    let (four, three) = (Kind::Four.name(rules), Kind::OpenThree.name(rules));
    let makes = match made[..] {
        [] => None,
        [(Kind::Four, _), (Kind::Four, _), ..] => Some(format!("a double {four}")),
        [(Kind::Four, 2..), ..] => Some(format!("a straight {four}")),
        [(Kind::Four, _)] => Some(format!("a {four}")),
        [(Kind::Four, _), ..] => Some(format!("a {four} and an {three}")),
        [_] => Some(format!("an {three}")),
        _ => Some(format!("a double {}", three.trim_start_matches("open "))),
    };
    let blocks = blocked.map(|threat| format!("blocks the {}", threat.kind.name(rules)));
    let deeds: Vec<_> =
        blocks.into_iter().chain(makes.map(|shape| format!("makes {shape}"))).collect();
    (!deeds.is_empty()).then(|| deeds.join(" and "))
}

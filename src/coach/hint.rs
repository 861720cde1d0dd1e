//! A good move, and why.

use super::{Assessment, Kind, assess, threats};
use crate::engine::Stop;
use crate::game::{Move, Point, Position, join_points};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Hint {
    pub point: Point,
    pub reason: String,
}

/// `None` once the game is over.
pub(crate) fn hint(position: &Position, stop: &Stop) -> Option<Hint> {
    let assessment = assess(position, 500_000, stop)?;
    let point = *assessment.line().first()?;
    Some(Hint { point, reason: reason(move_effect(position, point), assessment) })
}

fn reason(effect: Option<String>, assessment: Assessment) -> String {
    match assessment {
        Assessment::Won(line) if line.len() == 1 => "wins at once".into(),
        Assessment::Won(line) => {
            let first = effect.map(|effect| format!("{effect}, and ")).unwrap_or_default();
            format!("{first}wins in {}: {}", line.len(), join_points(line))
        }
        Assessment::Lost(_) => {
            format!(
                "{}, but the game is lost by force",
                effect.unwrap_or("holds out longest".into())
            )
        }
        Assessment::Drawn(_) => effect.unwrap_or("keeps the draw".into()),
        Assessment::Open(line) => effect.unwrap_or_else(|| {
            format!(
                "is the best that the search found, with a {:.0}% chance",
                line.score.win_chance() * 100.0
            )
        }),
    }
}

/// The threats that a move ends and makes.
fn move_effect(position: &Position, point: Point) -> Option<String> {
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
    let effects: Vec<_> =
        blocks.into_iter().chain(makes.map(|shape| format!("makes {shape}"))).collect();
    (!effects.is_empty()).then(|| effects.join(" and "))
}

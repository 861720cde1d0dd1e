//! How a save spells players, clocks and outcomes. A spelling never changes.

use std::time::Duration;

use crate::game::{Outcome, Reason, Stone};
use crate::store::Player;
use crate::text;

const LEVELS: std::ops::RangeInclusive<u8> = 0..=10;

pub(super) fn player_text(player: &Player) -> String {
    match player {
        Player::Person { name: None } => "person".to_owned(),
        Player::Person { name: Some(name) } => format!("person:{}", text::one_line(name)),
        Player::Computer { level } => format!("computer:{level}"),
        Player::Engine { name } => format!("engine:{}", text::one_line(name)),
        Player::Remote { name } => format!("remote:{}", text::one_line(name)),
    }
}

pub(super) fn parse_player(value: &str) -> Option<Player> {
    let Some((kind, name)) = value.split_once(':') else {
        return (value == "person").then_some(Player::Person { name: None });
    };
    let name = text::one_line(name);
    Some(match kind {
        "person" => Player::Person { name: Some(name) },
        "computer" => Player::Computer { level: name.parse().ok().filter(|n| LEVELS.contains(n))? },
        "engine" => Player::Engine { name },
        "remote" => Player::Remote { name },
        _ => return None,
    })
}

/// Seconds, rounded up to the millisecond so that time left is never saved as none.
pub(super) fn time_text(time: Duration) -> String {
    match time.as_nanos().div_ceil(1_000_000) {
        ms if ms % 1000 == 0 => (ms / 1000).to_string(),
        ms => format!("{}.{:03}", ms / 1000, ms % 1000),
    }
}

pub(super) fn parse_time(value: &str) -> Option<Duration> {
    let seconds = value.trim().parse().ok().filter(|seconds: &f64| (0.0..1e9).contains(seconds))?;
    Some(Duration::from_millis((seconds * 1000.0).round() as u64))
}

/// `black:resignation` or `draw:board-full`.
pub(super) fn outcome_text(outcome: Outcome) -> String {
    let winner = outcome.winner.map_or("draw", Stone::id);
    format!("{winner}:{}", outcome.reason.id())
}

pub(super) fn parse_outcome(value: &str) -> Option<Outcome> {
    let (winner, reason) = value.split_once(':')?;
    let reason = REASONS.into_iter().find(|&known| known.id() == reason)?;
    match winner {
        "draw" => Some(Outcome::draw(reason)),
        _ => Some(Outcome::win(Stone::from_id(winner)?, reason)),
    }
}

/// Every way that a contest can end. A foul is not one, as a forbidden move is refused.
const REASONS: [Reason; 8] = [
    Reason::Line,
    Reason::BoardFull,
    Reason::NoLineLeft,
    Reason::NoLegalMove,
    Reason::Time,
    Reason::Resignation,
    Reason::Agreement,
    Reason::Passes,
];

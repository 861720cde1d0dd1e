//! How both fronts name sides, games and results.

use std::fmt::Display;
use std::time::Duration;

use crate::game::{Opening, Outcome, Point, Reason, Rule, Rules, Stone, Terms};

pub(crate) use super::keypad::is_tic_tac_toe;

/// A point as the full screen names it. A box of tic-tac-toe goes by its key.
pub(crate) fn point(rules: Rules, point: Point) -> String {
    super::keypad::number(rules, point).map_or_else(|| point.to_string(), |key| key.to_string())
}

pub(crate) fn side(rules: Rules, stone: Stone) -> &'static str {
    match (is_tic_tac_toe(rules), stone) {
        (true, Stone::Black) => "X",
        (true, Stone::White) => "O",
        (false, Stone::Black) => "Black",
        (false, Stone::White) => "White",
    }
}

pub(crate) fn game_name(rules: Rules) -> &'static str {
    match rules.rule() {
        _ if is_tic_tac_toe(rules) => "Tic-tac-toe",
        Rule::Renju => "Renju",
        Rule::Caro | Rule::CaroExact => "Caro",
        Rule::Freestyle | Rule::Standard => "Gomoku",
    }
}

/// Such as `15x15, exactly 5 in a row, swap2, 5+3`.
pub(crate) fn terms(terms: Terms) -> String {
    let (size, win) = (terms.rules.size(), terms.rules.win());
    let exact = matches!(terms.rules.rule(), Rule::Standard | Rule::CaroExact);
    let exactly = if exact { "exactly " } else { "" };
    let mut parts = vec![format!("{size}x{size}"), format!("{exactly}{win} in a row")];
    parts.extend((terms.opening != Opening::Free).then(|| terms.opening.to_string()));
    parts.extend(terms.clock.map(|clock| clock.to_string()));
    parts.join(", ")
}

/// Such as `Black wins` or `Draw`.
pub(crate) fn result(rules: Rules, winner: Option<Stone>) -> String {
    winner.map_or("Draw".into(), |winner| format!("{} wins", side(rules, winner)))
}

/// The result with its reason.
pub(crate) fn outcome(rules: Rules, outcome: Outcome) -> String {
    let result = result(rules, outcome.winner);
    match outcome.reason {
        Reason::Line => format!("{result} with {} in a row", rules.win()),
        Reason::BoardFull => format!("{result} (the board is full)"),
        Reason::NoLineLeft => format!("{result} (no line can be completed)"),
        Reason::NoLegalMove => format!("{result} (black has no legal move)"),
        Reason::Foul(foul) => format!("{result} by black's {foul}"),
        Reason::Time => format!("{result} on time"),
        Reason::Resignation => format!("{result} by resignation"),
        Reason::Agreement => format!("{result} by agreement"),
    }
}

/// `4:59`, rounded up so that 0:00 means a fallen flag.
pub(crate) fn clock(left: Duration) -> String {
    let seconds = left.as_nanos().div_ceil(1_000_000_000);
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// An error's message as the start of a sentence. A point keeps its small letter.
pub(crate) fn sentence(message: impl Display) -> String {
    let mut message = message.to_string();
    let is_point = message.as_bytes().get(1).is_some_and(u8::is_ascii_digit);
    if let Some(first) = message.get_mut(..1).filter(|_| !is_point) {
        first.make_ascii_uppercase();
    }
    message
}

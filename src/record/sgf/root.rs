//! What a root node says about the board and the rule.

use crate::hints::rule_named;
use crate::{Hints, Properties, ReadErrorKind};
use gomoku_game::{Rule, Rules};
use gomoku_text as text;

/// Our own property for the win length, which SGF has none for.
pub(super) const WIN_LENGTH: &str = "WN";
/// Our own property for the rule, where `RU` is taken by words that name none.
pub(crate) const RULE: &str = "XR";
/// The properties that the rules are read from.
pub(crate) const RULES_PROPERTIES: [&str; 4] = ["SZ", WIN_LENGTH, "RU", RULE];

const USUAL_SIZE: usize = 15;

/// Whether [`rules`] looks at the property.
pub(super) fn bears_on_rules(name: &str) -> bool {
    RULES_PROPERTIES.contains(&name) || ["GM", "KM"].contains(&name)
}

/// The rules of the game, and how much of them the file itself states.
pub(super) fn rules(root: &Properties, hints: Hints) -> Result<(Rules, Hints), ReadErrorKind> {
    let stated = Hints {
        size: root.line("SZ").map(|value| parse_size(&value)).transpose()?,
        win: root.line(WIN_LENGTH).and_then(|value| value.parse().ok()),
        rule: stated_rule(root),
    };
    let known = stated.or(hints);
    if hints.rule.is_none() {
        check_game(root, known.size.unwrap_or(USUAL_SIZE))?;
    }
    Ok((known.rules(USUAL_SIZE)?, stated))
}

pub(super) fn stated_rule(root: &Properties) -> Option<Rule> {
    [RULE, "RU"].into_iter().find_map(|name| rule_named(&root.line(name)?))
}

/// Writes a rule that is known from elsewhere into the root.
pub(crate) fn state_rule(root: &mut Properties, known: Hints) {
    if let Some(rule) = known.rule {
        let mut name = rule.id().to_owned();
        name[..1].make_ascii_uppercase();
        root.set(if root.has("RU") { RULE } else { "RU" }, name);
    }
}

pub(super) fn parse_size(value: &str) -> Result<usize, ReadErrorKind> {
    let (width, height) = value.split_once([':', 'x', 'X']).unwrap_or((value, value));
    match (width.trim().parse(), height.trim().parse()) {
        (Ok(width), Ok(height)) if width == height => Ok(width),
        (Ok(width), Ok(height)) => Err(ReadErrorKind::Rectangular { width, height }),
        _ => Err(ReadErrorKind::NotASize(text::excerpt(value))),
    }
}

/// Renju players use Go editors, so `GM[1]` means Go only on another board than theirs.
fn check_game(root: &Properties, size: usize) -> Result<(), ReadErrorKind> {
    match root.line("GM").as_deref() {
        Some("1") if size != USUAL_SIZE => Err(ReadErrorKind::GoByGameNumber(size)),
        None if size != USUAL_SIZE && root.has("KM") => Err(ReadErrorKind::GoByKomi(size)),
        None | Some("1" | "4" | "5") => Ok(()),
        Some(game) => Err(ReadErrorKind::OtherGame(text::excerpt(game))),
    }
}

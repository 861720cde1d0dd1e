//! What the rules refuse.

use super::{Say, Words, say};
use crate::app::{DraftError, keypad};
use crate::game::{MoveError, OpeningError, ParsePointError, RulesError, StepError, Stone};

/// A side as it is named within a reason.
pub(super) struct Within(pub Stone);

impl Say for Within {
    fn say(&self, words: Words) -> String {
        match self.0 {
            side if keypad::is_tic_tac_toe(words.rules) => words.of(side),
            Stone::Black => say!(words, "side-black-within"),
            Stone::White => say!(words, "side-white-within"),
        }
    }
}

impl Say for ParsePointError {
    fn say(&self, words: Words) -> String {
        say!(words, "not-a-point", text = self.text())
    }
}

impl Say for MoveError {
    fn say(&self, words: Words) -> String {
        match self {
            Self::Outside(point) => say!(words, "bad-move-outside", point = point),
            Self::Occupied(point) => say!(words, "bad-move-occupied", point = point),
            Self::Forbidden(point, foul) => {
                say!(words, "bad-move-forbidden", point = point, foul = foul)
            }
            Self::GameOver => say!(words, "bad-move-game-over"),
        }
    }
}

impl Say for StepError {
    fn say(&self, words: Words) -> String {
        match self {
            Self::Move(reason) => words.of(reason),
            Self::NotCentre(centre) => say!(words, "step-not-centre", centre = centre),
            Self::TooNear(distance, centre) => {
                say!(words, "step-too-near", distance = *distance, centre = centre)
            }
            Self::MustChoose => say!(words, "step-must-choose"),
            Self::NoSuchChoice => say!(words, "step-no-such-choice"),
        }
    }
}

impl Say for RulesError {
    fn say(&self, words: Words) -> String {
        match self {
            Self::Size(size) => say!(words, "bad-rules-size", size = *size),
            Self::Win { size, win } => say!(words, "bad-rules-win", size = *size, win = *win),
            Self::NeedsFive { rule, win } => {
                say!(words, "bad-rules-needs-five", rule = rule, win = *win)
            }
            Self::UnknownRule(name) => say!(words, "bad-rules-unknown", name = name),
        }
    }
}

impl Say for OpeningError {
    fn say(&self, words: Words) -> String {
        match self {
            Self::Unknown(name) => say!(words, "opening-unknown", name = name),
            Self::BoardTooSmall(opening, size) => {
                say!(words, "opening-board-too-small", opening = opening, size = *size)
            }
            Self::WinTooShort => say!(words, "opening-win-too-short"),
        }
    }
}

impl Say for DraftError {
    fn say(&self, words: Words) -> String {
        match self {
            Self::Rules(reason) => words.of(reason),
            Self::Opening(reason) => words.of(reason),
        }
    }
}

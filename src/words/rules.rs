//! What the rules refuse.

use super::{Say, Words, say};
use crate::app::{DraftError, keypad};
use crate::game::{MoveError, OpeningError, ParsePointError, RulesError, StepError, Stone, Zone};

/// A side as it is named within a reason.
pub(crate) struct Within(pub Stone);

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
            Self::Zone(Zone::Beyond(distance), centre) => {
                say!(words, "step-too-near", distance = *distance, centre = centre)
            }
            Self::Zone(Zone::Within(reach @ 1..), centre) => {
                say!(words, "step-too-far", square = words.square(*centre, *reach))
            }
            Self::Zone(_, centre) => say!(words, "step-not-centre", centre = centre),
            Self::MustChoose => say!(words, "step-must-choose"),
            Self::MustDeclare(most) => say!(words, "step-must-declare", most = *most),
            Self::MustOffer => say!(words, "step-must-offer"),
            Self::NotOffered(point) => say!(words, "step-not-offered", point = point),
            Self::AlreadyOffered(point) => say!(words, "step-already-offered", point = point),
            Self::Symmetric { point, twin, letter } => {
                say!(
                    words,
                    "step-symmetric",
                    point = point,
                    twin = twin,
                    letter = letter.to_string()
                )
            }
            Self::NoSuchFifth(last) => say!(words, "no-such-fifth", last = last.to_string()),
            Self::PassInOpening => say!(words, "step-pass-in-opening"),
            Self::PassTooEarly => say!(words, "step-pass-too-early"),
            Self::PassOutsideRenju => say!(words, "step-pass-outside-renju"),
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
            Self::NeedsRenju(opening) => say!(words, "opening-needs-renju", opening = opening),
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

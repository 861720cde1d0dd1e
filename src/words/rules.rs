//! What the rules refuse.

use super::{Say, Words, say, wording};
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

wording!(ParsePointError {
    error => "not-a-point", text = error.text();
});

wording!(MoveError {
    Self::Outside(point) => "bad-move-outside", point;
    Self::Occupied(point) => "bad-move-occupied", point;
    Self::Forbidden(point, foul) => "bad-move-forbidden", point, foul;
    Self::GameOver => "bad-move-game-over";
});

impl Say for StepError {
    fn say(&self, words: Words) -> String {
        match self {
            Self::Move(reason) => words.of(reason),
            Self::Zone(Zone::Beyond(distance), centre) => {
                say!(words, "step-too-near", distance, centre)
            }
            Self::Zone(Zone::Within(reach @ 1..), centre) => {
                say!(words, "step-too-far", square = words.square(*centre, *reach))
            }
            Self::Zone(_, centre) => say!(words, "step-not-centre", centre),
            Self::MustChoose => say!(words, "step-must-choose"),
            Self::MustDeclare(most) => say!(words, "step-must-declare", most),
            Self::MustOffer => say!(words, "step-must-offer"),
            Self::NotOffered(point) => say!(words, "step-not-offered", point),
            Self::AlreadyOffered(point) => say!(words, "step-already-offered", point),
            Self::Symmetric { point, twin, letter } => {
                say!(words, "step-symmetric", point, twin, letter)
            }
            Self::NoSuchFifth(last) => say!(words, "no-such-fifth", last),
            Self::PassInOpening => say!(words, "step-pass-in-opening"),
            Self::PassTooEarly => say!(words, "step-pass-too-early"),
            Self::PassOutsideRenju => say!(words, "step-pass-outside-renju"),
            Self::NoSuchChoice => say!(words, "step-no-such-choice"),
        }
    }
}

wording!(RulesError {
    Self::Size(size) => "bad-rules-size", size;
    Self::Win { size, win } => "bad-rules-win", size, win;
    Self::NeedsFive { rule, win } => "bad-rules-needs-five", rule, win;
    Self::UnknownRule(name) => "bad-rules-unknown", name;
});

wording!(OpeningError {
    Self::Unknown(name) => "opening-unknown", name;
    Self::BoardTooSmall(opening, size) => "opening-board-too-small", opening, size;
    Self::WinTooShort => "opening-win-too-short";
    Self::NeedsRenju(opening) => "opening-needs-renju", opening;
});

wording!(DraftError {
    Self::Rules(reason) => reason;
    Self::Opening(reason) => reason;
});

//! What the rules refuse.

use super::{Say, Words, say, wording};
use crate::app::{DraftError, keypad};
use crate::game::{
    MoveError, OpeningError, ParsePointError, Point, RulesError, StepError, Stone, Zone,
};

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

/// The points within `reach` of the centre.
pub(super) struct Square {
    pub centre: Point,
    pub reach: u8,
}

impl Say for Square {
    fn say(&self, words: Words) -> String {
        let Self { centre, reach } = *self;
        let from = Point::new(centre.row() - reach, centre.col() - reach);
        let to = Point::new(centre.row() + reach, centre.col() + reach);
        say!(words, "zone-square", side = reach * 2 + 1, from, to)
    }
}

wording!(StepError {
    Self::Move(reason) => reason;
    Self::Zone(Zone::Beyond(distance), centre) => "step-too-near", distance, centre;
    Self::Zone(Zone::Within(reach @ 1..), centre) => "step-too-far", square = Square { centre: *centre, reach: *reach };
    Self::Zone(_, centre) => "step-not-centre", centre;
    Self::MustChoose => "step-must-choose";
    Self::MustDeclare(most) => "step-must-declare", most;
    Self::MustOffer => "step-must-offer";
    Self::NotOffered(point) => "step-not-offered", point;
    Self::AlreadyOffered(point) => "step-already-offered", point;
    Self::Symmetric { point, twin, letter } => "step-symmetric", point, twin, letter;
    Self::NoSuchFifth(last) => "no-such-fifth", last;
    Self::PassInOpening => "step-pass-in-opening";
    Self::PassTooEarly => "step-pass-too-early";
    Self::PassOutsideRenju => "step-pass-outside-renju";
    Self::NoSuchChoice => "step-no-such-choice";
});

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

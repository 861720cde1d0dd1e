//! The things that a player does in a contest.

use super::{Choice, Clocks, MoveError, Ply, Point, Required, Seat, Stone, Zone};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// Puts the next stone on the board. That is also how an offered fifth is kept.
    Place(Point),
    Pass,
    Choose(Choice),
    /// How many fifths black must offer.
    Declare(u8),
    /// One of black's possible fifth moves.
    Offer(Point),
}

/// A step that was taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TakenStep {
    pub seat: Seat,
    /// What the turn asked for.
    pub required: Required,
    pub step: Step,
    /// The colour to move at the time, which is that of a placed stone.
    pub stone: Stone,
    /// The clocks just after the step; zero in a game without any.
    pub clocks: Clocks,
}

impl TakenStep {
    /// The stone or pass that it adds to the game's moves.
    pub fn ply(self) -> Option<Ply> {
        match self.step {
            Step::Place(point) => Some(Ply { stone: self.stone, point: Some(point) }),
            Step::Pass => Some(Ply::pass(self.stone)),
            Step::Choose(_) | Step::Declare(_) | Step::Offer(_) => None,
        }
    }

    /// Whether the players exchanged colours by it.
    pub fn is_swap(self) -> bool {
        matches!(self.required, Required::Choose { held, .. }
            if self.step == Step::Choose(Choice::Take(held.opponent())))
    }
}

/// The letter of an offered fifth, by its place among them.
pub fn fifth_letter(index: usize) -> char {
    char::from(b'A' + index as u8)
}

/// The inverse of [`fifth_letter`], for a word of one letter in either case.
pub fn fifth_index(word: &str) -> Option<usize> {
    match word.as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => {
            Some((letter.to_ascii_uppercase() - b'A').into())
        }
        _ => None,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StepError {
    Move(MoveError),
    /// The point is not in this zone around this centre.
    Zone(Zone, Point),
    MustChoose,
    /// With the most that may be declared.
    MustDeclare(u8),
    MustOffer,
    NotOffered(Point),
    /// With the last letter that there is.
    NoSuchFifth(char),
    AlreadyOffered(Point),
    /// The point is a mirror image of its twin, the fifth with this letter.
    Symmetric {
        point: Point,
        twin: Point,
        letter: char,
    },
    NoSuchChoice,
    PassInOpening,
    /// Within the first three moves.
    PassTooEarly,
    PassOutsideRenju,
}

impl From<MoveError> for StepError {
    fn from(cause: MoveError) -> Self {
        Self::Move(cause)
    }
}

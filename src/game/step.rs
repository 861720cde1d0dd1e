//! The things that a player does in a contest.

use super::{Choice, Clocks, MoveError, Ply, Point, Required, Seat, Stone, Zone};

/// One thing that the player on turn does in a [`Contest`](crate::Contest).
///
/// ```
/// # use gomoku_game::{Contest, Opening, Rules, Step, Terms};
/// let terms = Terms { opening: Opening::Rif, ..Terms::casual(Rules::RENJU) };
/// let mut contest = Contest::new(terms)?;
/// for word in ["h8", "h9", "j10", "g8"] { contest.place_given(word.parse()?)?; }
/// contest.apply(Step::Offer("g9".parse()?))?;
/// assert_eq!(contest.position().stone_count(), 4);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// Puts the next stone on the board. That is also how an offered fifth is kept.
    Place(Point),
    /// Gives up the turn, in renju.
    Pass,
    /// Answers the other player's stones in an opening.
    Choose(Choice),
    /// How many fifths black must offer.
    Declare(u8),
    /// One of black's possible fifth moves.
    Offer(Point),
}

/// A step that was taken.
///
/// ```
/// # use gomoku_game::{Contest, Rules, Seat, Step, Stone, TakenStep};
/// let mut contest = Contest::casual(Rules::RENJU);
/// contest.apply(Step::Place("h8".parse()?))?;
/// let TakenStep { seat, stone, .. } = contest.entries()[0];
/// assert_eq!((seat, stone), (Seat::First, Stone::Black));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TakenStep {
    /// Who took it.
    pub seat: Seat,
    /// What the turn asked for.
    pub required: Required,
    /// What the player did.
    pub step: Step,
    /// The colour to move at the time, which is that of a placed stone.
    pub stone: Stone,
    /// The clocks just after the step; zero in a game without any.
    pub clocks: Clocks,
}

impl TakenStep {
    /// The stone or pass that it adds to the game's moves.
    ///
    /// ```
    /// # use gomoku_game::{Contest, Rules, Step};
    /// let mut contest = Contest::casual(Rules::RENJU);
    /// contest.apply(Step::Place("h8".parse()?))?;
    /// assert_eq!(contest.entries()[0].ply(), Some(contest.game().plies()[0]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn ply(self) -> Option<Ply> {
        match self.step {
            Step::Place(point) => Some(Ply { stone: self.stone, point: Some(point) }),
            Step::Pass => Some(Ply::pass(self.stone)),
            Step::Choose(_) | Step::Declare(_) | Step::Offer(_) => None,
        }
    }

    /// Whether the players exchanged colours by it.
    ///
    /// ```
    /// # use gomoku_game::{Choice, Contest, Opening, Rules, Step, Stone, Terms};
    /// let terms = Terms { opening: Opening::Swap, ..Terms::casual(Rules::RENJU) };
    /// let mut contest = Contest::new(terms)?;
    /// for word in ["h8", "h9", "j10"] { contest.apply(Step::Place(word.parse()?))?; }
    /// contest.apply(Step::Choose(Choice::Take(Stone::Black)))?;
    /// assert!(contest.entries()[3].is_swap());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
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

/// Why a step was refused. A refused step changes nothing.
///
/// ```
/// # use gomoku_game::{Contest, Rules, Step, StepError};
/// let mut contest = Contest::casual(Rules::GOMOKU);
/// assert_eq!(contest.apply(Step::Pass), Err(StepError::PassOutsideRenju));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StepError {
    /// The board refuses the stone, or the game is over.
    #[error(transparent)]
    Move(#[from] MoveError),
    /// The point is not in this zone around this centre.
    #[error("the opening wants this stone at another distance from {1}")]
    Zone(Zone, Point),
    /// A [`Step::Choose`] is due.
    #[error("a choice is due")]
    MustChoose,
    /// A [`Step::Declare`] is due, of at most this many.
    #[error("a number of fifths from 1 to {0} is due")]
    MustDeclare(u8),
    /// A [`Step::Offer`] is due.
    #[error("the offer of a fifth is due")]
    MustOffer,
    /// The fifth must be one of those offered.
    #[error("{0} was not offered")]
    NotOffered(Point),
    /// A fifth was named by a letter after this one, which is the last.
    #[error("the last fifth is {0}")]
    NoSuchFifth(char),
    /// The point is among the offers.
    #[error("{0} is already offered")]
    AlreadyOffered(Point),
    /// The offer is a mirror image of an earlier one.
    #[error("{point} is a mirror image of {twin}")]
    Symmetric {
        /// The point that was refused.
        point: Point,
        /// The earlier offer.
        twin: Point,
        /// The letter of the earlier offer, from A.
        letter: char,
    },
    /// The turn asks for no such decision.
    #[error("that choice is not open")]
    NoSuchChoice,
    /// Nobody passes before the opening is over.
    #[error("nobody may pass during the opening")]
    PassInOpening,
    /// Nobody passes within the first three moves.
    #[error("nobody may pass within the first three moves")]
    PassTooEarly,
    /// The rule has no passes.
    #[error("only renju has passes")]
    PassOutsideRenju,
}

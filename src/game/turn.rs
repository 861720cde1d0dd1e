//! Whose turn it is, and what it asks of them.

use super::{Point, Rules, StepError, Stone};

/// One of the two players, whatever colour an opening leaves them with.
///
/// ```
/// # use gomoku_game::{Contest, Rules, Seat};
/// let contest = Contest::casual(Rules::RENJU);
/// assert_eq!(contest.turn().unwrap().seat, Seat::First);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    /// Places the first stone, and plays black unless the colours are swapped.
    First,
    /// The other player.
    Second,
}

impl Seat {
    /// The first seat, then the second.
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    /// The opponent's seat.
    ///
    /// ```
    /// # use gomoku_game::Seat;
    /// assert_eq!(Seat::First.other(), Seat::Second);
    /// ```
    #[must_use]
    pub const fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }

    /// 0 for the first seat and 1 for the second, to index an array.
    ///
    /// ```
    /// # use gomoku_game::Seat;
    /// assert_eq!(["Ann", "Bo"][Seat::Second.index()], "Bo");
    /// ```
    pub const fn index(self) -> usize {
        self as usize
    }
}

/// An answer to the other player's stones in an opening.
///
/// ```
/// # use gomoku_game::{Choice, Contest, Opening, Rules, Seat, Step, Stone, Terms};
/// let terms = Terms { opening: Opening::Swap, ..Terms::casual(Rules::RENJU) };
/// let mut contest = Contest::new(terms)?;
/// for word in ["h8", "h9", "j10"] { contest.apply(Step::Place(word.parse()?))?; }
/// contest.apply(Step::Choose(Choice::Take(Stone::Black)))?;
/// assert_eq!(contest.seat_of(Stone::Black), Seat::Second);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    /// Play on with this colour.
    Take(Stone),
    /// Swap2: place a white and a black stone, and hand the choice back.
    AddTwo,
    /// Taraguchi-10: keep black for good, and offer ten fifths.
    OfferTen,
}

/// What a player has to do.
///
/// ```
/// # use gomoku_game::{Contest, Opening, Required, Rules, Step, Stone, Terms};
/// let terms = Terms { opening: Opening::Swap, ..Terms::casual(Rules::RENJU) };
/// let mut contest = Contest::new(terms)?;
/// for word in ["h8", "h9", "j10"] { contest.apply(Step::Place(word.parse()?))?; }
/// let choice = Required::Choose { held: Stone::White, third: None };
/// assert_eq!(contest.turn().unwrap().required, choice);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Required {
    /// Place a stone of the player's own colour.
    Place(Stone),
    /// Place a stone that may end up the other player's. This is one of `left` in a row.
    Propose {
        /// The stone's colour.
        stone: Stone,
        /// The stones left to place before a decision, this one among them.
        left: u8,
    },
    /// Keep the colour that is `held`, take the other, or make the `third` choice.
    Choose {
        /// The player's colour so far.
        held: Stone,
        /// What the opening allows besides taking a colour.
        third: Option<Choice>,
    },
    /// Say how many fifths black must offer, from 1.
    Declare {
        /// The greatest number allowed.
        most: u8,
    },
    /// Offer a fifth move. They are numbered from 1.
    Offer {
        /// Which offer this is.
        number: u8,
        /// How many are due in all.
        count: u8,
    },
    /// Place black's fifth on one of the offered points.
    Select,
}

impl Required {
    /// Black, white, and any third choice; nothing unless a choice is required.
    ///
    /// ```
    /// # use gomoku_game::{Choice, Required, Stone};
    /// let swap2 = Required::Choose { held: Stone::White, third: Some(Choice::AddTwo) };
    /// assert_eq!(swap2.choices().len(), 3);
    /// ```
    pub fn choices(self) -> Vec<Choice> {
        let Self::Choose { third, .. } = self else { return Vec::new() };
        Stone::BOTH.map(Choice::Take).into_iter().chain(third).collect()
    }
}

/// Where a stone may go, by its distance in rows or columns from the centre.
///
/// ```
/// # use gomoku_game::{Contest, Opening, Rules, Terms, Zone};
/// let terms = Terms { opening: Opening::Pro, ..Terms::casual(Rules::RENJU) };
/// let contest = Contest::new(terms)?;
/// assert_eq!(contest.turn().unwrap().zone, Zone::Within(0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Zone {
    /// The whole board.
    Anywhere,
    /// At most this far.
    Within(u8),
    /// At least this far.
    Beyond(u8),
}

impl Zone {
    /// Whether the point lies in the zone, on a board of these rules.
    ///
    /// ```
    /// # use gomoku_game::{Rules, Zone};
    /// assert!(Zone::Within(1).contains(Rules::RENJU, "i9".parse()?));
    /// assert!(!Zone::Beyond(3).contains(Rules::RENJU, "i9".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn contains(self, rules: Rules, point: Point) -> bool {
        let distance = point.distance(rules.centre());
        match self {
            Self::Anywhere => true,
            Self::Within(most) => distance <= most,
            Self::Beyond(least) => distance >= least,
        }
    }

    pub(super) fn check(self, rules: Rules, point: Point) -> Result<(), StepError> {
        if self.contains(rules, point) {
            Ok(())
        } else {
            Err(StepError::Zone(self, rules.centre()))
        }
    }
}

/// Who acts next, and how.
///
/// ```
/// # use gomoku_game::{Contest, Required, Rules, Seat, Stone, Turn, Zone};
/// let Turn { seat, required, zone } = Contest::casual(Rules::GOMOKU).turn().unwrap();
/// assert_eq!((seat, zone), (Seat::First, Zone::Anywhere));
/// assert_eq!(required, Required::Place(Stone::Black));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    /// Who acts.
    pub seat: Seat,
    /// What they have to do.
    pub required: Required,
    /// Where a stone may go.
    pub zone: Zone,
}

impl Turn {
    /// Whether it asks for the player's best move, as every turn after an opening does.
    #[doc(hidden)]
    pub fn is_ordinary(self) -> bool {
        matches!((self.required, self.zone), (Required::Place(_), Zone::Anywhere))
    }
}

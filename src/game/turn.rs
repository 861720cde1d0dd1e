//! Whose turn it is, and what it asks of them.

use super::{Point, Rules, StepError, Stone};

/// One of the two players, whatever colour an opening leaves them with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    /// Places the first stone, and plays black unless the colours are swapped.
    First,
    Second,
}

impl Seat {
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    pub const fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }

    pub const fn index(self) -> usize {
        self as usize
    }
}

/// An answer to the other player's stones in an opening.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Take(Stone),
    /// Swap2: place a white and a black stone, and hand the choice back.
    AddTwo,
    /// Taraguchi-10: keep black for good, and offer ten fifths.
    OfferTen,
}

/// What a player has to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Required {
    Place(Stone),
    /// Place a stone that may end up the other player's. This is one of `left` in a row.
    Propose {
        stone: Stone,
        left: u8,
    },
    /// Keep the colour that is `held`, take the other, or make the `third` choice.
    Choose {
        held: Stone,
        third: Option<Choice>,
    },
    /// Say how many fifths black must offer, from 1.
    Declare {
        most: u8,
    },
    /// Offer a fifth move. They are numbered from 1.
    Offer {
        number: u8,
        count: u8,
    },
    /// Place black's fifth on one of the offered points.
    Select,
}

impl Required {
    /// Black, white, and any third choice; nothing unless a choice is required.
    pub fn choices(self) -> Vec<Choice> {
        let Self::Choose { third, .. } = self else { return Vec::new() };
        Stone::BOTH.map(Choice::Take).into_iter().chain(third).collect()
    }
}

/// Where a stone may go, by its distance in rows or columns from the centre.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Zone {
    Anywhere,
    /// At most this far.
    Within(u8),
    /// At least this far.
    Beyond(u8),
}

impl Zone {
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
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    pub seat: Seat,
    pub required: Required,
    pub zone: Zone,
}

impl Turn {
    /// Whether it asks for the player's best move, as every turn after an opening does.
    pub fn is_ordinary(self) -> bool {
        matches!((self.required, self.zone), (Required::Place(_), Zone::Anywhere))
    }
}

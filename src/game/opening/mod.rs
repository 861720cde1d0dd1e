//! Openings that make the start fair. Each is a list of phases, and nothing else knows their rules.

mod name;
mod phase;

use std::{fmt, str::FromStr};

pub use name::OpeningName;
pub(super) use phase::Progress;
use phase::{Branch, Phase};

use super::Stone::{Black, White};
use super::Zone::{Anywhere, Beyond, Within};
use super::{Choice, Rules};
use gomoku_text as text;

/// A way to start a game that takes away black's lead. A [`Contest`](crate::Contest) plays it.
///
/// ```
/// # use gomoku_game::Opening;
/// assert_eq!("Swap2".parse(), Ok(Opening::Swap2));
/// assert_eq!(Opening::ALL[0], Opening::default());
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Opening {
    /// Any stone anywhere.
    #[default]
    Free,
    /// Black starts in the centre, and its second stone is at least three points from there.
    Pro,
    /// As [`Self::Pro`], with four points.
    LongPro,
    /// One player places three stones, and the other chooses a colour.
    Swap,
    /// As [`Self::Swap`], but the other may add two stones and hand the choice back.
    Swap2,
    /// Three stones near the centre and a swap. Black then offers two fifths.
    Rif,
    /// As [`Self::Rif`], but the number of fifths is declared with the third stone.
    Yamaguchi,
    /// A swap after the third stone, and one after the fourth, with which up to eight fifths are
    /// declared.
    Soosorv8,
    /// A swap after each of five stones in growing squares, or ten fifths on offer.
    Taraguchi10,
}

impl Opening {
    /// Every opening, the free one first.
    pub const ALL: [Self; 9] = [
        Self::Free,
        Self::Pro,
        Self::LongPro,
        Self::Swap,
        Self::Swap2,
        Self::Rif,
        Self::Yamaguchi,
        Self::Soosorv8,
        Self::Taraguchi10,
    ];

    /// How flags, files, JSON and protocols spell it. This never changes.
    ///
    /// ```
    /// # use gomoku_game::Opening;
    /// assert_eq!(Opening::Soosorv8.id(), "soosorv-8");
    /// ```
    pub const fn id(self) -> &'static str {
        match self {
            Self::Free => "free",
            Self::Pro => "pro",
            Self::LongPro => "long-pro",
            Self::Swap => "swap",
            Self::Swap2 => "swap2",
            Self::Rif => "rif",
            Self::Yamaguchi => "yamaguchi",
            Self::Soosorv8 => "soosorv-8",
            Self::Taraguchi10 => "taraguchi-10",
        }
    }

    /// A phase names its player by the colour that they hold at the time.
    fn phases(self) -> &'static [Phase] {
        use Phase::{Declare, Offer, Place, Select, Swap};
        const FIRST: Phase = Place(Black, Within(0));
        const SECOND: Phase = Place(Black, Within(1));
        const THIRD: Phase = Place(Black, Within(2));
        const BLACK: Phase = Place(Black, Anywhere);
        const WHITE: Phase = Place(White, Anywhere);
        const ADD_TWO: Branch =
            Branch { choice: Choice::AddTwo, phases: &[WHITE, WHITE, Swap(Black, None)] };
        const OFFER_TEN: Branch =
            Branch { choice: Choice::OfferTen, phases: &[Offer(Some(10)), Select, WHITE] };
        match self {
            Self::Free => &[],
            Self::Pro => &[FIRST, WHITE, Place(Black, Beyond(3))],
            Self::LongPro => &[FIRST, WHITE, Place(Black, Beyond(4))],
            Self::Swap => &[BLACK, BLACK, BLACK, Swap(White, None)],
            Self::Swap2 => &[BLACK, BLACK, BLACK, Swap(White, Some(ADD_TWO))],
            Self::Rif => {
                &[FIRST, SECOND, THIRD, Swap(White, None), WHITE, Offer(Some(2)), Select, WHITE]
            }
            Self::Yamaguchi => &[
                FIRST,
                SECOND,
                THIRD,
                // The rule sets no limit. This one gives each fifth a letter.
                Declare(Black, 26),
                Swap(White, None),
                WHITE,
                Offer(None),
                Select,
                WHITE,
            ],
            Self::Soosorv8 => &[
                FIRST,
                SECOND,
                THIRD,
                Swap(White, None),
                WHITE,
                Declare(White, 8),
                Swap(Black, None),
                Offer(None),
                Select,
                WHITE,
            ],
            Self::Taraguchi10 => &[
                FIRST,
                Swap(White, None),
                Place(White, Within(1)),
                Swap(Black, None),
                THIRD,
                Swap(White, None),
                Place(White, Within(3)),
                Swap(Black, Some(OFFER_TEN)),
                Place(Black, Within(4)),
                Swap(White, None),
                WHITE,
            ],
        }
    }

    /// Whether it is one of renju's tournament openings, which need that rule on 15×15.
    ///
    /// ```
    /// # use gomoku_game::Opening;
    /// assert!(Opening::Yamaguchi.is_renju());
    /// assert!(!Opening::Swap2.is_renju());
    /// ```
    pub fn is_renju(self) -> bool {
        matches!(self, Self::Rif | Self::Yamaguchi | Self::Soosorv8 | Self::Taraguchi10)
    }

    /// Whether the players may change colours.
    ///
    /// ```
    /// # use gomoku_game::Opening;
    /// assert!(Opening::Swap2.swaps());
    /// assert!(!Opening::Pro.swaps());
    /// ```
    pub fn swaps(self) -> bool {
        Progress::new(self).may_swap()
    }

    /// Whether the opening can be played out without the board or the game ending first.
    pub(crate) fn check_fits(self, rules: Rules) -> Result<(), OpeningError> {
        if self.is_renju() && rules != Rules::RENJU {
            return Err(OpeningError::NeedsRenju(self));
        }
        for phase in self.phases() {
            if let Phase::Place(_, Beyond(distance)) = *phase {
                let least = usize::from(distance) * 2 + 1;
                if rules.size() < least {
                    return Err(OpeningError::BoardTooSmall(self, least));
                }
            }
        }
        if self == Self::Swap2 && rules.win() < 4 {
            return Err(OpeningError::WinTooShort);
        }
        Ok(())
    }
}

/// Why an opening cannot be played.
///
/// ```
/// # use gomoku_game::{Contest, Opening, OpeningError, Rules, Terms};
/// let terms = Terms { opening: Opening::Rif, ..Terms::casual(Rules::GOMOKU) };
/// assert_eq!(Contest::new(terms), Err(OpeningError::NeedsRenju(Opening::Rif)));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum OpeningError {
    /// No opening has this name.
    #[error("\"{0}\" is not an opening")]
    Unknown(String),
    /// The opening needs a board of this size or more.
    #[error("{0} needs a board size of at least {1}")]
    BoardTooSmall(Opening, usize),
    /// Swap2's five stones could end a game of three in a row.
    #[error("swap2 needs a win length of at least 4")]
    WinTooShort,
    /// The opening is for [`Rules::RENJU`] alone.
    #[error("{0} needs renju on a board of size 15")]
    NeedsRenju(Opening),
}

impl fmt::Display for Opening {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.id())
    }
}

/// The identifier in any case, with or without its hyphen, and with Soosõrv's own letter.
impl FromStr for Opening {
    type Err = OpeningError;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let bare = |name: &str| name.trim().to_lowercase().replace('õ', "o").replace('-', "");
        let found = Self::ALL.into_iter().find(|own| bare(own.id()) == bare(name));
        found.ok_or_else(|| OpeningError::Unknown(text::excerpt(name)))
    }
}

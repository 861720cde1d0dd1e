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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Opening {
    #[default]
    Free,
    Pro,
    LongPro,
    Swap,
    Swap2,
    Rif,
    Yamaguchi,
    Soosorv8,
    Taraguchi10,
}

impl Opening {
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
        const ADD_TWO: Branch = (Choice::AddTwo, &[WHITE, WHITE, Swap(Black, None)]);
        const OFFER_TEN: Branch = (Choice::OfferTen, &[Offer(Some(10)), Select, WHITE]);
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
    pub fn is_renju(self) -> bool {
        matches!(self, Self::Rif | Self::Yamaguchi | Self::Soosorv8 | Self::Taraguchi10)
    }

    /// Whether the players may change colours.
    pub fn swaps(self) -> bool {
        Progress::new(self).may_swap()
    }

    /// Whether the opening can be played out without the board or the game ending first.
    pub fn check_fits(self, rules: Rules) -> Result<(), OpeningError> {
        let least_size = |phase: &Phase| match *phase {
            Phase::Place(_, Beyond(distance)) => Some(usize::from(distance) * 2 + 1),
            _ => None,
        };
        match self.phases().iter().find_map(least_size) {
            _ if self.is_renju() && rules != Rules::RENJU => Err(OpeningError::NeedsRenju(self)),
            Some(least) if rules.size() < least => Err(OpeningError::BoardTooSmall(self, least)),
            _ if self == Self::Swap2 && rules.win() < 4 => Err(OpeningError::WinTooShort),
            _ => Ok(()),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OpeningError {
    Unknown(String),
    BoardTooSmall(Opening, usize),
    WinTooShort,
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

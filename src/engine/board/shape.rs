//! What a stone on an empty cell would make along one line.
//!
//! The names are those of five in a row. With another win length a "four" is still one stone
//! short of a win, and a "three" two.

use gomoku_game::{Rule, Rules, Stone};

/// From worthless to winning. The variants of a kind differ in how many ways they can grow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shape {
    /// No winning line can pass through the cell.
    Dead,
    TightOne,
    One,
    WideOne,
    TightTwo,
    Two,
    OpenTwo,
    WideTwo,
    TightThree,
    Three,
    /// One more stone makes an open four.
    OpenThree,
    WideThree,
    Four,
    /// A four that no single stone stops.
    OpenFour,
    /// An overline, or two fours on this line, where renju forbids them.
    Foul,
    Five,
}

impl Shape {
    pub const ALL: [Self; 16] = {
        use Shape::{
            Dead, Five, Foul, Four, One, OpenFour, OpenThree, OpenTwo, Three, TightOne, TightThree,
            TightTwo, Two, WideOne, WideThree, WideTwo,
        };
        [
            Dead, TightOne, One, WideOne, TightTwo, Two, OpenTwo, WideTwo, TightThree, Three,
            OpenThree, WideThree, Four, OpenFour, Foul, Five,
        ]
    };

    pub(crate) fn is_open_three(self) -> bool {
        matches!(self, Self::OpenThree | Self::WideThree)
    }

    pub(crate) fn is_four(self) -> bool {
        matches!(self, Self::Four | Self::OpenFour)
    }
}

/// The shapes of one colour on a cell, four bits for each direction.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Shapes(pub u16);

impl Shapes {
    pub(crate) fn along(self, direction: usize) -> Shape {
        Shape::ALL[usize::from(self.0 >> (4 * direction) & 15)]
    }

    pub fn best(self) -> Shape {
        self.along(0).max(self.along(1)).max(self.along(2)).max(self.along(3))
    }

    pub fn all(self) -> [Shape; 4] {
        [0, 1, 2, 3].map(|direction| self.along(direction))
    }
}

/// A line of the board, one bit a cell. A cell beyond the edge is set for both colours.
#[derive(Clone, Copy, Debug, Default)]
pub struct Strip(pub [u64; 2]);

/// The windows through a cell that lack the same number of stones.
#[derive(Clone, Copy, Default)]
struct Windows {
    count: usize,
    /// The cells that some window lacks.
    gaps: u64,
    /// Whether two windows lack a common cell but not the same cells.
    forked: bool,
    /// The cells on which one enemy stone spoils every window.
    stoppers: u64,
}

impl Windows {
    fn add(&mut self, gaps: u64, stoppers: u64) {
        self.forked |= self.gaps & gaps != 0 && self.gaps != gaps;
        self.stoppers = if self.count == 0 { stoppers } else { self.stoppers & stoppers };
        self.gaps |= gaps;
        self.count += 1;
    }
}

impl Strip {
    /// The shapes of black and white on the empty cell `at`, in the low and the high four bits.
    pub(crate) fn shapes(self, at: usize, rules: Rules) -> u8 {
        self.shape(at, rules, Stone::Black) as u8 | (self.shape(at, rules, Stone::White) as u8) << 4
    }

    pub(crate) fn shape(self, at: usize, rules: Rules, stone: Stone) -> Shape {
        let (win, rule) = (rules.win(), rules.rule());
        let blocked = self.0[stone.opponent().index()];
        let own = self.0[stone.index()] & !blocked | 1 << at;
        let enemy = blocked & !self.0[stone.index()];
        let restricted = rule == Rule::Renju && stone == Stone::Black;

        let (mut fewest, mut best, mut live, mut overline) =
            (usize::MAX, Windows::default(), 0, false);
        for start in (at + 1).saturating_sub(win).max(1)..=at {
            let window = ((1 << win) - 1) << start;
            if window & blocked != 0 {
                continue;
            }
            let (gaps, ends) = (window & !own, 1 << (start - 1) | 1 << (start + win));
            let mut stoppers = gaps;
            if ends & own != 0 {
                if !rule.overline_wins(stone) {
                    overline |= gaps == 0;
                    continue;
                }
            } else if !rule.closed_line_wins() && ends & enemy != 0 {
                if ends & enemy == ends {
                    continue;
                }
                stoppers |= ends & !blocked;
            }
            live += 1;
            let missing = gaps.count_ones() as usize;
            if missing < fewest {
                (fewest, best) = (missing, Windows::default());
            }
            if missing == fewest {
                best.add(gaps, stoppers);
            }
        }

        let is_straight = || best.gaps >> best.gaps.trailing_zeros() == 1 << win | 1;
        match fewest {
            0 => Shape::Five,
            _ if restricted && overline => Shape::Foul,
            usize::MAX => Shape::Dead,
            1 if best.stoppers != 0 => Shape::Four,
            1 if restricted && !is_straight() => Shape::Foul,
            1 => Shape::OpenFour,
            2 if best.forked && best.count > 2 => Shape::WideThree,
            2 if best.forked => Shape::OpenThree,
            2 if live > 2 => Shape::Three,
            2 => Shape::TightThree,
            3 => Shape::ALL[Shape::TightTwo as usize + best.count.min(4) - 1],
            // Long lines start further from a win, so these shapes measure progress instead.
            _ if win > 5 => {
                let progress = (2 * (win - 1 - fewest)).div_ceil(win - 5);
                Shape::ALL[Shape::TightOne as usize + progress]
            }
            _ => Shape::ALL[Shape::TightOne as usize + (live - 1) / 2],
        }
    }
}

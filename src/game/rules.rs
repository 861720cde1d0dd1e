use std::{fmt, str::FromStr};

use super::{Point, Stone};
use gomoku_text as text;

/// Which lines win, and which moves are forbidden.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Rule {
    /// The win length or more.
    #[default]
    Freestyle,
    /// Exactly the win length. A longer line is legal and wins nothing.
    Standard,
    /// Black needs exactly five and may not make a double three, a double four or an overline.
    Renju,
    /// Six or more, or a five that enemy stones do not close at both ends.
    Caro,
    /// Caro as Gomocup plays it: six or more wins nothing.
    CaroExact,
}

impl Rule {
    pub const ALL: [Self; 5] =
        [Self::Freestyle, Self::Standard, Self::Renju, Self::Caro, Self::CaroExact];

    /// How flags, files, JSON and protocols spell it. This never changes.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Freestyle => "freestyle",
            Self::Standard => "standard",
            Self::Renju => "renju",
            Self::Caro => "caro",
            Self::CaroExact => "caro-exact",
        }
    }

    /// Whether a line longer than the win length wins for this side.
    pub fn overline_wins(self, stone: Stone) -> bool {
        match self {
            Self::Freestyle | Self::Caro => true,
            Self::Standard | Self::CaroExact => false,
            Self::Renju => stone == Stone::White,
        }
    }

    /// Whether a five wins with enemy stones at both of its ends.
    pub fn closed_line_wins(self) -> bool {
        !matches!(self, Self::Caro | Self::CaroExact)
    }

    /// Whether a player may pass, and two passes in a row draw.
    pub fn has_passes(self) -> bool {
        self == Self::Renju
    }

    pub fn needs_five(self) -> bool {
        !matches!(self, Self::Freestyle | Self::Standard)
    }

    /// The rule's number in the Gomocup protocol, which SGF writers use too.
    pub fn number(self) -> u8 {
        match self {
            Self::Freestyle => 0,
            Self::Standard => 1,
            Self::Renju => 4,
            Self::Caro => 8,
            Self::CaroExact => 9,
        }
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.id())
    }
}

impl FromStr for Rule {
    type Err = RulesError;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        Self::ALL
            .into_iter()
            .find(|own| own.id().eq_ignore_ascii_case(name.trim()))
            .ok_or_else(|| RulesError::UnknownRule(text::excerpt(name)))
    }
}

/// Why a size, win length and rule make no game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RulesError {
    /// The size is not 3 to 26.
    #[error("the board size must be 3 to 26, not {0}")]
    Size(usize),
    /// The win length is under 3 or longer than the board.
    #[error("the win length must be 3 to {size} on a board of size {size}, not {win}")]
    Win {
        /// The board's size.
        size: usize,
        /// The win length that was asked for.
        win: usize,
    },
    /// The rule is defined for five in a row only.
    #[error("{rule} needs a win length of 5, not {win}")]
    NeedsFive {
        /// The rule that was asked for.
        rule: Rule,
        /// The win length that was asked for.
        win: usize,
    },
    /// No rule has this name.
    #[error("\"{0}\" is not a rule (freestyle, standard, renju, caro or caro-exact)")]
    UnknownRule(String),
}

/// A board size, a win length and a rule that fit together.
///
/// ```
/// use gomoku_game::{Rule, Rules};
///
/// let renju = Rules::new(15, 5)?.with_rule(Rule::Renju)?;
/// assert_eq!(renju.centre().to_string(), "h8");
/// assert!(Rules::new(4, 5).is_err());
/// # Ok::<(), gomoku_game::RulesError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    size: u8,
    win: u8,
    rule: Rule,
}

impl Rules {
    pub const MIN_SIZE: usize = 3;
    pub const MAX_SIZE: usize = 26;

    /// 19×19, five or more in a row.
    pub const GOMOKU: Self = Self::freestyle(19, 5);
    /// 3×3, three in a row.
    pub const TIC_TAC_TOE: Self = Self::freestyle(3, 3);

    /// Renju on its own board of 15×15.
    pub const RENJU: Self = Self { rule: Rule::Renju, ..Self::freestyle(15, 5) };

    const fn freestyle(size: u8, win: u8) -> Self {
        let rule = Rule::Freestyle;
        Self { size, win, rule }
    }

    /// A `size`×`size` board on which `win` or more in a row wins.
    ///
    /// # Errors
    /// If `size` is not 3 to 26, or `win` is not 3 to `size`.
    pub fn new(size: usize, win: usize) -> Result<Self, RulesError> {
        if !(Self::MIN_SIZE..=Self::MAX_SIZE).contains(&size) {
            return Err(RulesError::Size(size));
        }
        if !(Self::MIN_SIZE..=size).contains(&win) {
            return Err(RulesError::Win { size, win });
        }
        Ok(Self::freestyle(size as u8, win as u8))
    }

    /// The same board under another rule.
    ///
    /// # Errors
    /// If the rule is renju or caro and the win length is not 5.
    pub fn with_rule(self, rule: Rule) -> Result<Self, RulesError> {
        let win = self.win();
        if rule.needs_five() && win != 5 {
            return Err(RulesError::NeedsFive { rule, win });
        }
        Ok(Self { rule, ..self })
    }

    /// The number of rows, and of columns.
    pub const fn size(self) -> usize {
        self.size as usize
    }

    /// How many stones in a row win.
    pub const fn win(self) -> usize {
        self.win as usize
    }

    /// Which lines win.
    pub const fn rule(self) -> Rule {
        self.rule
    }

    /// Whether the point lies on the board.
    pub const fn contains(self, point: Point) -> bool {
        point.row() < self.size && point.col() < self.size
    }

    /// The middle point. On an even board, the one that Gomocup uses: right of and below the middle.
    pub const fn centre(self) -> Point {
        Point::new((self.size - 1) / 2, self.size / 2)
    }

    /// Every point, column by column from a1.
    pub fn points(self) -> impl Iterator<Item = Point> {
        (0..self.size).flat_map(move |col| (0..self.size).map(move |row| Point::new(row, col)))
    }

    /// The point `x` columns from the left and `y` rows from the top, as files and protocols count.
    pub fn point_from_top(self, x: usize, y: usize) -> Option<Point> {
        (x < self.size() && y < self.size()).then(|| Point::new(self.size - 1 - y as u8, x as u8))
    }

    /// The inverse of [`Self::point_from_top`], for a point on the board.
    pub fn xy_from_top(self, point: Point) -> (usize, usize) {
        (point.col().into(), (self.size - 1 - point.row()).into())
    }

    /// Whether the point is one of the dots printed on a real board.
    pub fn is_star(self, point: Point) -> bool {
        let edge = if self.size >= 13 { 3 } else { 2 };
        let corner = |n: u8| self.size >= 8 && (n == edge || n == self.size - 1 - edge);
        let middle = |n: u8| self.size % 2 == 1 && n == self.size / 2;
        let (row, col) = (point.row(), point.col());
        let on_side = (corner(row) && middle(col)) || (middle(row) && corner(col));
        (corner(row) && corner(col)) || (middle(row) && middle(col)) || (self.size >= 17 && on_side)
    }
}

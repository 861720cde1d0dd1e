use std::{fmt, str::FromStr};

use super::{Point, Stone};
use gomoku_text as text;

/// Which lines win, and which moves are forbidden.
///
/// ```
/// # use gomoku_game::Rule;
/// assert_eq!("caro-exact".parse(), Ok(Rule::CaroExact));
/// assert_eq!(Rule::ALL[0], Rule::default());
/// ```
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
    /// Every rule, the default first.
    pub const ALL: [Self; 5] =
        [Self::Freestyle, Self::Standard, Self::Renju, Self::Caro, Self::CaroExact];

    /// How flags, files, JSON and protocols spell it. This never changes.
    ///
    /// ```
    /// # use gomoku_game::Rule;
    /// assert_eq!(Rule::CaroExact.id(), "caro-exact");
    /// ```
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
    ///
    /// ```
    /// # use gomoku_game::{Rule, Stone};
    /// assert!(Rule::Renju.overline_wins(Stone::White));
    /// assert!(!Rule::Renju.overline_wins(Stone::Black));
    /// ```
    #[inline]
    pub fn overline_wins(self, stone: Stone) -> bool {
        match self {
            Self::Freestyle | Self::Caro => true,
            Self::Standard | Self::CaroExact => false,
            Self::Renju => stone == Stone::White,
        }
    }

    /// Whether a five wins with enemy stones at both of its ends.
    ///
    /// ```
    /// # use gomoku_game::Rule;
    /// assert!(Rule::Standard.closed_line_wins());
    /// assert!(!Rule::Caro.closed_line_wins());
    /// ```
    #[inline]
    pub fn closed_line_wins(self) -> bool {
        !matches!(self, Self::Caro | Self::CaroExact)
    }

    /// Whether a player may pass, and two passes in a row draw.
    ///
    /// ```
    /// # use gomoku_game::Rule;
    /// assert!(Rule::Renju.has_passes());
    /// assert!(!Rule::Freestyle.has_passes());
    /// ```
    pub fn has_passes(self) -> bool {
        self == Self::Renju
    }

    pub(crate) fn needs_five(self) -> bool {
        !matches!(self, Self::Freestyle | Self::Standard)
    }

    /// The rule's number in the Gomocup protocol, which SGF writers use too.
    #[doc(hidden)]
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
///
/// ```
/// # use gomoku_game::{Rules, RulesError};
/// assert_eq!(Rules::new(27, 5), Err(RulesError::Size(27)));
/// assert_eq!(Rules::new(4, 5), Err(RulesError::Win { size: 4, win: 5 }));
/// ```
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
    /// The size of the smallest board.
    pub const MIN_SIZE: usize = 3;
    /// The size of the largest board, which has a column for each letter.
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
    /// ```
    /// # use gomoku_game::Rules;
    /// assert_eq!(Rules::new(3, 3)?, Rules::TIC_TAC_TOE);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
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
    /// ```
    /// # use gomoku_game::{Rule, Rules};
    /// assert_eq!(Rules::new(15, 5)?.with_rule(Rule::Renju)?, Rules::RENJU);
    /// assert!(Rules::TIC_TAC_TOE.with_rule(Rule::Caro).is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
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
    ///
    /// ```
    /// # use gomoku_game::Rules;
    /// assert_eq!(Rules::GOMOKU.size(), 19);
    /// ```
    #[inline]
    pub const fn size(self) -> usize {
        self.size as usize
    }

    /// How many stones in a row win.
    ///
    /// ```
    /// # use gomoku_game::Rules;
    /// assert_eq!(Rules::GOMOKU.win(), 5);
    /// ```
    #[inline]
    pub const fn win(self) -> usize {
        self.win as usize
    }

    /// Which lines win.
    ///
    /// ```
    /// # use gomoku_game::{Rule, Rules};
    /// assert_eq!(Rules::GOMOKU.rule(), Rule::Freestyle);
    /// ```
    #[inline]
    pub const fn rule(self) -> Rule {
        self.rule
    }

    /// Whether the point lies on the board.
    ///
    /// ```
    /// # use gomoku_game::Rules;
    /// assert!(Rules::RENJU.contains("o15".parse()?));
    /// assert!(!Rules::RENJU.contains("p15".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn contains(self, point: Point) -> bool {
        point.row() < self.size && point.col() < self.size
    }

    /// The middle point. On an even board, the one that Gomocup uses: right of and below the middle.
    ///
    /// ```
    /// # use gomoku_game::Rules;
    /// assert_eq!(Rules::GOMOKU.centre().to_string(), "j10");
    /// ```
    #[inline]
    pub const fn centre(self) -> Point {
        Point::new((self.size - 1) / 2, self.size / 2)
    }

    /// Every point, column by column from a1.
    ///
    /// ```
    /// # use gomoku_game::{Rules, join_points};
    /// assert_eq!(join_points(Rules::TIC_TAC_TOE.points().take(4)), "a1 a2 a3 b1");
    /// ```
    pub fn points(self) -> impl Iterator<Item = Point> {
        (0..self.size).flat_map(move |col| (0..self.size).map(move |row| Point::new(row, col)))
    }

    /// The point `x` columns from the left and `y` rows from the top, as files and protocols count.
    #[doc(hidden)]
    #[inline]
    pub fn point_from_top(self, x: usize, y: usize) -> Option<Point> {
        (x < self.size() && y < self.size()).then(|| Point::new(self.size - 1 - y as u8, x as u8))
    }

    /// The inverse of [`Self::point_from_top`], for a point on the board.
    #[doc(hidden)]
    pub fn xy_from_top(self, point: Point) -> (usize, usize) {
        (point.col().into(), (self.size - 1 - point.row()).into())
    }

    /// Whether the point is one of the dots printed on a real board.
    #[doc(hidden)]
    pub fn is_star(self, point: Point) -> bool {
        let edge = if self.size >= 13 { 3 } else { 2 };
        let corner = |n: u8| self.size >= 8 && (n == edge || n == self.size - 1 - edge);
        let middle = |n: u8| self.size % 2 == 1 && n == self.size / 2;
        let (row, col) = (point.row(), point.col());
        let on_side = (corner(row) && middle(col)) || (middle(row) && corner(col));
        (corner(row) && corner(col)) || (middle(row) && middle(col)) || (self.size >= 17 && on_side)
    }
}

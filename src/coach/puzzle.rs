//! Positions in which a move is to be found.

use clap::ValueEnum;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{Explanation, Goal, Shape};
use crate::game::{Position, Rule, Rules, split_points};

/// One puzzle a line, with tabs between its theme, its game, its plies and the moves to it.
/// A puzzle's number is its place in its set, so new ones go at the end.
pub(super) const BUILT_IN: &str = include_str!("../../assets/puzzles.tsv");

/// The day's puzzle is one of the first so many, so that later ones do not change it.
const DAILY_POOL: usize = 2400;

/// The games that the course and the puzzles are set in, by their names in the assets.
const GAMES: [(&str, usize, usize, Rule); 3] = [
    ("gomoku", 15, 5, Rule::Freestyle),
    ("renju", 15, 5, Rule::Renju),
    ("tic-tac-toe", 3, 3, Rule::Freestyle),
];

/// Each subject has its own course, puzzles and puzzle rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Subject {
    Gomoku,
    TicTacToe,
}

impl Subject {
    pub fn of(rules: Rules) -> Self {
        if rules.size() == Rules::TIC_TAC_TOE.size() { Self::TicTacToe } else { Self::Gomoku }
    }
}

/// The idea of a puzzle, in the order of the course. The names are stored, and never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, ValueEnum)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Theme {
    /// Complete the five
    Five,
    /// Block a four
    BlockFour,
    /// Turn an open three into a straight four
    OpenThree,
    /// Block an open three
    BlockThree,
    /// Block an open three at the only point that holds
    WhichEnd,
    /// Win by two threats at once
    Double,
    /// Win by fours alone
    Fours,
    /// Win by threes and fours
    Threes,
    /// Find the only move that holds
    Defend,
    /// Win by a move that makes no three or four
    Quiet,
    /// Renju: win by a point that is forbidden to black
    Forbidden,
    /// Tic-tac-toe: win by a fork
    Fork,
    /// Wins that you missed in your own games
    Missed,
}

impl Theme {
    pub fn all() -> impl Iterator<Item = Self> {
        Self::value_variants().iter().copied()
    }

    pub fn is_defence(self) -> bool {
        matches!(self, Self::BlockFour | Self::BlockThree | Self::WhichEnd | Self::Defend)
    }

    /// The idea of a line that wins.
    pub fn of_win(line: &Explanation, subject: Subject) -> Self {
        let own: Vec<_> = line.steps().iter().step_by(2).map(|step| step.makes).collect();
        let is_four = |shape: &Option<Shape>| shape.is_some_and(Shape::is_four);
        match own[0] {
            Some(Shape::Five) => Self::Five,
            _ if subject == Subject::TicTacToe => Self::Fork,
            _ if own.contains(&Some(Shape::ForbiddenBlock)) => Self::Forbidden,
            Some(Shape::StraightFour) => Self::OpenThree,
            Some(shape) if shape.is_decisive() && own.len() <= 3 => Self::Double,
            first if first < Some(Shape::OpenThree) => Self::Quiet,
            _ if own.iter().all(is_four) => Self::Fours,
            _ => Self::Threes,
        }
    }

    /// An estimate of how hard it is to find, on the scale of the puzzle rating.
    pub fn rating(self, moves: u32, stones: usize) -> u32 {
        let base = match self {
            Self::Five => 150,
            Self::OpenThree | Self::BlockFour => 200,
            Self::BlockThree => 250,
            Self::Double | Self::Fours | Self::Fork => 300,
            Self::Missed => 400,
            Self::WhichEnd | Self::Threes => 500,
            Self::Defend | Self::Forbidden => 600,
            Self::Quiet => 800,
        };
        base + 150 * moves.min(30) + 3 * stones.saturating_sub(6) as u32
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Puzzle {
    pub position: Position,
    pub theme: Theme,
    /// The length of the win: the solver's own, or in a defence the one that is threatened.
    pub plies: u32,
}

impl Puzzle {
    /// How many stones the winner places.
    pub fn moves(&self) -> u32 {
        self.plies.div_ceil(2)
    }

    pub fn goal(&self) -> Goal {
        if self.theme.is_defence() { Goal::Hold } else { Goal::Win(self.moves()) }
    }

    pub fn subject(&self) -> Subject {
        Subject::of(self.position.rules())
    }

    pub fn rating(&self) -> u32 {
        self.theme.rating(self.moves(), self.position.stone_count())
    }
}

/// A name that stays the same however a position is turned. Progress is stored under it, so it
/// never changes: FNV-1a of the rules and the canonical stones.
pub(crate) fn position_id(position: &Position) -> String {
    let rules = position.rules();
    let mut bytes =
        vec![rules.size() as u8, rules.win() as u8, rules.rule().number(), position.next() as u8];
    for (colour, point) in position.canonical() {
        bytes.extend([colour as u8, point.row(), point.col()]);
    }
    let mut hash = 0xcbf2_9ce4_8422_2325_u64;
    for byte in bytes {
        hash = (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    }
    format!("{hash:016x}")
}

/// The place of a day's puzzle among the built-in ones of gomoku. No two days of a year share one.
pub(super) fn daily(puzzles: &[Puzzle], date: Date) -> Option<usize> {
    /// A prime above any count of them, so that it steps through them all.
    const STRIDE: usize = 7919;
    /// Beginners get it too, and a crowded board hides the idea from them.
    const MOST_STONES: usize = 30;
    let suits = |puzzle: &Puzzle| {
        puzzle.position.rules().rule() == Rule::Freestyle
            && puzzle.position.stone_count() <= MOST_STONES
            && (550..1200).contains(&puzzle.rating())
    };
    let pool: Vec<_> =
        (0..puzzles.len().min(DAILY_POOL)).filter(|&at| suits(&puzzles[at])).collect();
    let day = date.since(Date::ZERO).ok()?.get_days().unsigned_abs() as usize;
    Some(pool[day.checked_rem(pool.len())? * STRIDE % pool.len()])
}

/// The games of the assets, with their names.
pub(crate) fn games() -> impl Iterator<Item = (&'static str, Rules)> {
    GAMES.into_iter().filter_map(|(name, size, win, rule)| {
        Some((name, Rules::new(size, win).ok()?.with_rule(rule).ok()?))
    })
}

/// The position after these moves, in the game of this name.
pub(super) fn position_after(game: &str, moves: &str) -> Option<Position> {
    let mut position = Position::new(games().find(|&(name, _)| name == game)?.1);
    split_points(moves).try_for_each(|word| position.play(word.parse().ok()?).ok().map(drop))?;
    Some(position)
}

/// The built-in puzzles of every subject.
pub(crate) fn puzzles() -> impl Iterator<Item = Puzzle> {
    BUILT_IN.lines().filter_map(|line| {
        let [theme, game, plies, moves] = line.split('\t').collect::<Vec<_>>()[..] else {
            return None;
        };
        let theme = Theme::from_str(theme, false).ok()?;
        Some(Puzzle { position: position_after(game, moves)?, theme, plies: plies.parse().ok()? })
    })
}

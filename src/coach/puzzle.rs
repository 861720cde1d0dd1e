//! Positions in which a move is to be found.

use super::Goal;
use crate::game::{Position, Rule, Rules, split_points};

/// One puzzle a line, with tabs between its theme, its game, its plies and the moves to it.
/// A puzzle's number is its place in its set, so new ones go at the end.
pub(crate) const BUILT_IN: &str = include_str!("../../assets/puzzles.tsv");

/// The games that the lesson and the puzzles are set in, by their names in the assets.
const GAMES: [(&str, usize, usize, Rule); 3] = [
    ("gomoku", 15, 5, Rule::Freestyle),
    ("renju", 15, 5, Rule::Renju),
    ("tic-tac-toe", 3, 3, Rule::Freestyle),
];

/// Each subject has its own lesson, puzzles and rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Subject {
    Gomoku,
    TicTacToe,
}

impl Subject {
    pub fn of(rules: Rules) -> Self {
        if rules.size() == Rules::TIC_TAC_TOE.size() { Self::TicTacToe } else { Self::Gomoku }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, clap::ValueEnum)]
pub(crate) enum Theme {
    /// Win by fours alone
    Fours,
    /// Win by threes and fours
    Threes,
    /// Renju: win by a point that is forbidden to black
    Forbidden,
    /// Tic-tac-toe: win by a fork
    Fork,
    /// Find the only move that holds
    Defend,
    /// Wins that you missed in your own games
    Missed,
}

impl Theme {
    pub const ALL: [Self; 6] =
        [Self::Fours, Self::Threes, Self::Forbidden, Self::Fork, Self::Defend, Self::Missed];

    /// How the flag and the assets spell it. This never changes.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Fours => "fours",
            Self::Threes => "threes",
            Self::Forbidden => "forbidden",
            Self::Fork => "fork",
            Self::Defend => "defend",
            Self::Missed => "missed",
        }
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
        if self.theme == Theme::Defend { Goal::Hold } else { Goal::Win(self.moves()) }
    }

    /// A name that stays the same however the puzzles are ordered or turned. Progress is stored
    /// under it, so it never changes: FNV-1a of the rules and the canonical stones.
    pub fn id(&self) -> String {
        let rules = self.position.rules();
        let head = [
            rules.size() as u8,
            rules.win() as u8,
            rules.rule().number(),
            self.position.next() as u8,
        ];
        let stones = self
            .position
            .canonical()
            .into_iter()
            .flat_map(|(colour, at)| [colour as u8, at.row(), at.col()]);
        let hash = head.into_iter().chain(stones).fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
        });
        format!("{hash:016x}")
    }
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
        let theme = Theme::ALL.into_iter().find(|own| own.id() == theme)?;
        Some(Puzzle { position: position_after(game, moves)?, theme, plies: plies.parse().ok()? })
    })
}

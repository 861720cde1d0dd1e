//! "Play and win" positions, and judging an attempt at one.

use super::{Assessment, assess};
use crate::engine::Stop;
use crate::game::{Point, Position, Rules, Status, split_points};

/// One puzzle a line, easiest first: the plies to the five, a tab, and the moves on 15×15.
const BUILT_IN: &str = include_str!("../../assets/puzzles.tsv");

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Puzzle {
    pub position: Position,
    /// The side to move wins in this many plies at most.
    pub plies: u32,
}

impl Puzzle {
    /// The nodes that an attempt gets to be proven right.
    pub const JUDGE_NODES: u64 = 2_000_000;

    /// How many stones the winner places.
    pub fn moves(&self) -> u32 {
        self.plies.div_ceil(2)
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

/// The position after these moves on the puzzles' board.
pub(super) fn position_after(moves: &str) -> Option<Position> {
    let mut position = Position::new(Rules::new(15, 5).ok()?);
    split_points(moves).try_for_each(|word| position.play(word.parse().ok()?).ok().map(drop))?;
    Some(position)
}

pub(crate) fn puzzles() -> Vec<Puzzle> {
    let parse = |line: &str| {
        let (plies, moves) = line.split_once('\t')?;
        Some(Puzzle { position: position_after(moves)?, plies: plies.parse().ok()? })
    };
    BUILT_IN.lines().filter_map(parse).collect()
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Judged {
    Won,
    /// The win is still forced, and this is the longest defence.
    Holds(Point),
    /// No win is found against this line of the defender's.
    Refuted(Vec<Point>),
}

/// Judges the position after an attempt.
pub(crate) fn judge(position: &Position, nodes: u64, stop: &Stop) -> Judged {
    const SHOWN: usize = 5;
    match assess(position, nodes, stop) {
        Some(Assessment::Lost(line)) => Judged::Holds(line[0]),
        Some(other) => Judged::Refuted(other.line().iter().copied().take(SHOWN).collect()),
        None if position.status() == Status::Won(position.next().opponent()) => Judged::Won,
        None => Judged::Refuted(Vec::new()),
    }
}

//! The built-in book of renju's 26 openings, up to the sixth stone. `docs/training.md` makes it.

use std::cmp::Reverse;

use crate::Score;
use gomoku_game::{Move, Point, Position, PositionKey, Rules};

/// Rows in the order of their keys, so that a look needs no loading.
const ROWS: &[[u8; ROW]] = include_bytes!("book.bin").as_chunks().0;
const ROW: usize = 12;

/// What the book has for a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub key: PositionKey,
    /// For the side to move.
    pub score: Score,
    pub depth: u8,
    /// Whether its own best moves were searched for, and are in the book too.
    pub is_searched: bool,
}

/// A move that the book has, with its score for the side that makes it.
#[derive(Clone, Copy, Debug)]
pub struct BookMove {
    pub point: Point,
    pub score: Score,
    pub after: Entry,
}

impl Entry {
    /// The most stones of a position.
    pub const STONES: usize = 6;

    pub fn of(position: &Position) -> Option<Self> {
        Self::find(position.key()).filter(|_| position.rules() == Rules::RENJU)
    }

    fn find(key: PositionKey) -> Option<Self> {
        let at = ROWS.binary_search_by_key(&key, |row| Self::read(*row).key).ok()?;
        Some(Self::read(ROWS[at]))
    }

    fn read([key @ .., low, high, depth, is_searched]: [u8; ROW]) -> Self {
        let (key, score) = (u64::from_le_bytes(key), i16::from_le_bytes([low, high]));
        Self {
            key: PositionKey(key),
            score: Score(score.into()),
            depth,
            is_searched: is_searched != 0,
        }
    }

    /// The book's file.
    #[cfg(feature = "lab")]
    pub fn file(mut entries: Vec<Self>) -> Vec<u8> {
        entries.sort_by_key(|entry| entry.key);
        let mut bytes = Vec::new();
        for Self { key, score, depth, is_searched } in entries {
            bytes.extend(key.0.to_le_bytes());
            bytes.extend((score.0 as i16).to_le_bytes());
            bytes.extend([depth, is_searched.into()]);
        }
        bytes
    }
}

/// The best first, mirror images too.
pub fn moves(position: &Position) -> Vec<BookMove> {
    if position.rules() != Rules::RENJU || position.stone_count() >= Entry::STONES {
        return Vec::new();
    }
    let (hashes, stone, mut moves) = (position.hashes(), position.next(), Vec::new());
    for point in position.empty_points() {
        let mut hashes = hashes;
        hashes.toggle(Move::new(stone, point));
        if let Some(after) = Entry::find(hashes.key(stone.opponent())) {
            moves.push(BookMove { point, score: after.score.earlier(), after });
        }
    }
    moves.sort_by_key(|it| Reverse(it.score));
    moves
}

/// [`moves`], if they are known to be the best, with one for each set of mirror images.
pub(crate) fn best_moves(position: &Position, is_open: impl Fn(Point) -> bool) -> Vec<BookMove> {
    let mut best: Vec<BookMove> = Vec::new();
    if Entry::of(position).is_some_and(|entry| entry.is_searched) {
        for known in moves(position) {
            if is_open(known.point) && best.iter().all(|it| it.after.key != known.after.key) {
                best.push(known);
            }
        }
    }
    best
}

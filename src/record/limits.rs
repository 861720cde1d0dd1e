//! How much a file may hold. Below these limits, time and memory are linear in its size.

use super::{ReadError, ReadErrorKind};

pub(crate) const MAX_BYTES: u64 = 256 << 20;

#[derive(Clone, Copy)]
pub(super) struct Limit {
    pub most: usize,
    unit: &'static str,
}

pub(super) const GAMES: Limit = Limit { most: 2_000_000, unit: "games in a file" };
pub(super) const NESTING: Limit = Limit { most: 10_000, unit: "nested variations" };
pub(super) const DEPTH: Limit = Limit { most: 20_000, unit: "nodes in one line of play" };
pub(super) const ITEMS: Limit = Limit { most: 5_000_000, unit: "nodes and values in a game" };
pub(super) const PLAIN_TEXT: Limit =
    Limit { most: 1 << 20, unit: "bytes in a move list or rec file" };
pub(super) const NAME: Limit = Limit { most: 64, unit: "letters in a property's name" };

impl Limit {
    pub fn check(self, count: usize) -> Result<(), ReadErrorKind> {
        let Self { most, unit } = self;
        if count > most { Err(ReadErrorKind::TooLarge { most, unit }) } else { Ok(()) }
    }
}

/// Refuses a file by its length alone.
pub(crate) fn check_size(bytes: u64) -> Result<(), ReadError> {
    let limit = Limit { most: (MAX_BYTES >> 20) as usize, unit: "MiB in a file" };
    Ok(limit.check(bytes.div_ceil(1 << 20) as usize)?)
}

//! The number under which a position is filed, whatever the order of its moves and its orientation.

use crate::game::{Hashes, Move, Point, Position, Rules, Stone, Symmetry};

/// The top byte counts the stones, so that a position's successors lie near each other and after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Key(pub i64);

/// As much of a position as its key is made of.
#[derive(Clone, Copy)]
pub(super) struct Hashed {
    pub rules: Rules,
    hashes: Hashes,
    stones: usize,
    next: Stone,
}

impl Hashed {
    pub fn of(position: &Position) -> Self {
        let (rules, stones) = (position.rules(), position.stone_count());
        Self { rules, hashes: position.hashes(), stones, next: position.next() }
    }

    pub fn after(mut self, point: Point) -> Self {
        self.hashes.toggle(Move::new(self.next, point));
        Self { stones: self.stones + 1, next: self.next.opponent(), ..self }
    }

    /// Without a stone of the side that has just moved.
    pub fn before(mut self, point: Point) -> Self {
        self.hashes.toggle(Move::new(self.next.opponent(), point));
        Self { stones: self.stones - 1, next: self.next.opponent(), ..self }
    }

    /// Books on disk depend on every bit of this.
    pub fn key(self) -> Key {
        const HASH_BITS: u32 = 56;
        let game = u64::from(self.rules.rule().number()) << 8 | self.rules.win() as u64;
        let hash = self.hashes.key(self.next).0 ^ game.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        Key((((self.stones.min(127) as u64) << HASH_BITS) | (hash % (1 << HASH_BITS))) as i64)
    }

    /// Turns the position as it is filed.
    pub fn orientation(self) -> Symmetry {
        self.hashes.orientation()
    }
}

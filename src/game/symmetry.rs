//! Positions that are alike under rotation and reflection.

use super::{Move, Point, Position, Stone};

/// One of the eight ways to lay a square board on itself.
///
/// ```
/// # use gomoku_game::{Point, Symmetry, join_points};
/// let images = Symmetry::ALL.map(|symmetry| symmetry.apply(Point::new(0, 1), 15));
/// assert_eq!(join_points(images), "b1 b15 n1 n15 a2 o2 a14 o14");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Symmetry(u8);

impl Symmetry {
    // The bits, in the order in which they are applied.
    const FLIP_ROWS: u8 = 1;
    const FLIP_COLUMNS: u8 = 2;
    const TRANSPOSE: u8 = 4;

    /// Leaves every point where it is.
    pub const IDENTITY: Self = Self(0);
    /// Exchanges left and right.
    pub const MIRROR: Self = Self(Self::FLIP_COLUMNS);
    /// A quarter turn clockwise.
    pub const QUARTER_TURN: Self = Self(Self::FLIP_COLUMNS | Self::TRANSPOSE);
    /// The identity comes first.
    pub const ALL: [Self; 8] =
        [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7)];

    /// Where a point of a `size`×`size` board goes. A point outside it stays outside.
    ///
    /// ```
    /// # use gomoku_game::Symmetry;
    /// assert_eq!(Symmetry::MIRROR.apply("a1".parse()?, 15).to_string(), "o1");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn apply(self, point: Point, size: usize) -> Point {
        let flipped = |n: u8, bit| {
            if self.has(bit) { (size as u8).wrapping_sub(n).wrapping_sub(1) } else { n }
        };
        let row = flipped(point.row(), Self::FLIP_ROWS);
        let col = flipped(point.col(), Self::FLIP_COLUMNS);
        if self.has(Self::TRANSPOSE) { Point::new(col, row) } else { Point::new(row, col) }
    }

    /// The symmetry that undoes this one.
    ///
    /// ```
    /// # use gomoku_game::Symmetry;
    /// let back = Symmetry::QUARTER_TURN.inverse();
    /// assert_eq!(back.apply("a15".parse()?, 15).to_string(), "a1");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn inverse(self) -> Self {
        if self.has(Self::TRANSPOSE) { self.with_flips_exchanged() } else { self }
    }

    /// This symmetry followed by `next`.
    ///
    /// ```
    /// # use gomoku_game::Symmetry;
    /// let half_turn = Symmetry::QUARTER_TURN.then(Symmetry::QUARTER_TURN);
    /// assert_eq!(half_turn.apply("a1".parse()?, 15).to_string(), "o15");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn then(self, next: Self) -> Self {
        let next = if self.has(Self::TRANSPOSE) { next.with_flips_exchanged() } else { next };
        Self(self.0 ^ next.0)
    }

    /// A flip of the rows on one side of a transposition is a flip of the columns on the other.
    fn with_flips_exchanged(self) -> Self {
        if self.has(Self::FLIP_ROWS) == self.has(Self::FLIP_COLUMNS) {
            self
        } else {
            Self(self.0 ^ (Self::FLIP_ROWS | Self::FLIP_COLUMNS))
        }
    }

    fn has(self, bit: u8) -> bool {
        self.0 & bit != 0
    }
}

/// Stands for a board size, its stones and the side to move, whatever the order of the moves and
/// the orientation. It is the same in every run, and leaves out the rule.
///
/// ```
/// # use gomoku_game::{Position, PositionKey, Rules};
/// let mut seen = std::collections::HashSet::<PositionKey>::new();
/// assert!(seen.insert(Position::new(Rules::GOMOKU).key()));
/// assert!(seen.insert(Position::new(Rules::RENJU).key()));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PositionKey(#[doc(hidden)] pub u64);

/// Zobrist hashes of some stones in all eight orientations, updated a stone at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub struct Hashes {
    size: u8,
    images: [u64; 8],
}

impl Hashes {
    /// Of the empty board.
    pub fn new(size: usize) -> Self {
        Self { size: size as u8, images: [scramble((size as u64) << 32); 8] }
    }

    /// Adds a stone, or takes it off again.
    pub fn toggle(&mut self, Move { stone, point }: Move) {
        for (hash, symmetry) in self.images.iter_mut().zip(Symmetry::ALL) {
            let image = symmetry.apply(point, self.size.into());
            *hash ^= scramble(
                u64::from(image.row()) << 16 | u64::from(image.col()) << 8 | stone.index() as u64,
            );
        }
    }

    pub fn key(&self, to_move: Stone) -> PositionKey {
        let least = self.images[usize::from(self.orientation().0)];
        PositionKey(least ^ to_move.index() as u64)
    }

    /// The symmetry that turns these stones into the orientation that their key is of.
    pub fn orientation(&self) -> Symmetry {
        Symmetry::ALL[(0..8).min_by_key(|&index| self.images[index]).unwrap_or_default()]
    }

    /// The symmetries that leave the stones as they are, the identity among them.
    pub fn symmetries(&self) -> impl Iterator<Item = Symmetry> {
        let keeps_stones = |(symmetry, hash)| (hash == self.images[0]).then_some(symmetry);
        Symmetry::ALL.into_iter().zip(self.images).filter_map(keeps_stones)
    }
}

/// The output function of `SplitMix64`.
fn scramble(number: u64) -> u64 {
    let mut bits = number.wrapping_add(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}

impl Position {
    #[doc(hidden)]
    pub fn hashes(&self) -> Hashes {
        let mut hashes = Hashes::new(self.rules().size());
        for (point, stone) in self.stones() {
            hashes.toggle(Move::new(stone, point));
        }
        hashes
    }

    /// What this position has in common with its rotations and reflections.
    ///
    /// ```
    /// # use gomoku_game::{Position, Rules};
    /// let [mut left, mut right] = [Rules::RENJU; 2].map(Position::new);
    /// left.play("a1".parse()?)?;
    /// right.play("o1".parse()?)?;
    /// assert_eq!(left.key(), right.key());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn key(&self) -> PositionKey {
        self.hashes().key(self.next())
    }

    /// The symmetry that lays these stones on those of `other`, if there is one.
    ///
    /// ```
    /// # use gomoku_game::{Position, Rules, Symmetry};
    /// let [mut left, mut right] = [Rules::RENJU; 2].map(Position::new);
    /// left.play("b1".parse()?)?;
    /// right.play("n1".parse()?)?;
    /// assert_eq!(left.symmetry_onto(&right), Some(Symmetry::MIRROR));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn symmetry_onto(&self, other: &Self) -> Option<Symmetry> {
        let (own, other) = (self.hashes(), other.hashes());
        let is_alike = own.key(Stone::Black) == other.key(Stone::Black);
        is_alike.then(|| own.orientation().then(other.orientation().inverse()))
    }

    /// The stones and their colours' indices in the least of the board's eight orientations,
    /// so that positions that are alike give the same list.
    #[doc(hidden)]
    pub fn canonical(&self) -> Vec<(usize, Point)> {
        let size = self.rules().size();
        let image = |symmetry: Symmetry| {
            let moved =
                self.stones().map(|(point, stone)| (stone.index(), symmetry.apply(point, size)));
            let mut stones: Vec<_> = moved.collect();
            stones.sort_unstable();
            stones
        };
        Symmetry::ALL.into_iter().map(image).min().unwrap_or_default()
    }

    /// The rotations and reflections that leave the stones as they are, the identity first.
    ///
    /// ```
    /// # use gomoku_game::{Position, Rules, Symmetry};
    /// let mut position = Position::new(Rules::RENJU);
    /// position.play("h9".parse()?)?;
    /// assert_eq!(position.symmetries(), [Symmetry::IDENTITY, Symmetry::MIRROR]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn symmetries(&self) -> Vec<Symmetry> {
        self.hashes().symmetries().collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Rules, split_points};

    fn position(moves: &str) -> Position {
        let mut position = Position::new(Rules::new(15, 5).unwrap());
        split_points(moves).for_each(|word| _ = position.play(word.parse().unwrap()).unwrap());
        position
    }

    #[test]
    fn mirror_images_are_one_position() {
        let [first, image, other] = ["h8 h9 j10", "j6 i8 h8", "h9 h8 j10"].map(position);
        assert_eq!(first.canonical(), image.canonical());
        assert_ne!(first.canonical(), other.canonical());
        assert_eq!(first.key(), image.key());
        assert_ne!(first.key(), other.key());

        let onto_image = first.symmetry_onto(&image).unwrap();
        assert_eq!(first.symmetry_onto(&other), None);
        assert_eq!(onto_image, Symmetry::QUARTER_TURN);
        assert_eq!(onto_image.apply("j10".parse().unwrap(), 15).to_string(), "j6");
    }

    #[test]
    fn symmetries_compose_and_undo() {
        let point = Point::new(1, 4);
        assert_eq!(Symmetry::MIRROR.apply(point, 15), Point::new(1, 10));
        for first in Symmetry::ALL {
            assert!(!Rules::RENJU.contains(first.apply(Point::new(15, 255), 15)));
            assert_eq!(first.then(first.inverse()), Symmetry::IDENTITY);
            for second in Symmetry::ALL {
                let in_turn = second.apply(first.apply(point, 15), 15);
                assert_eq!(first.then(second).apply(point, 15), in_turn);
            }
        }
    }

    #[test]
    fn a_key_knows_the_size_and_the_side_to_move() {
        let mut hashes = position("h8 h9").hashes();
        assert_ne!(hashes.key(Stone::Black), hashes.key(Stone::White));
        assert_ne!(Hashes::new(15).key(Stone::Black), Hashes::new(19).key(Stone::Black));
        hashes.toggle(Move::new(Stone::White, "h9".parse().unwrap()));
        assert_eq!(hashes, position("h8").hashes());
    }

    #[test]
    fn a_position_knows_its_own_symmetries() {
        let count = |moves| position(moves).hashes().symmetries().count();
        assert_eq!(["h8", "h8 h9", "h8 i9", "h8 h9 j10"].map(count), [8, 2, 2, 1]);
    }
}

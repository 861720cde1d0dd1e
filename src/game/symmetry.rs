//! Positions that are alike under rotation and reflection.

use super::{Move, Point, Position, Stone};

/// One of the eight ways to lay a square board on itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Symmetry(u8);

impl Symmetry {
    // The bits, in the order in which they are applied.
    const FLIP_ROWS: u8 = 1;
    const FLIP_COLUMNS: u8 = 2;
    const TRANSPOSE: u8 = 4;

    pub const IDENTITY: Self = Self(0);
    /// Exchanges left and right.
    pub const MIRROR: Self = Self(Self::FLIP_COLUMNS);
    /// A quarter turn clockwise.
    pub const QUARTER_TURN: Self = Self(Self::FLIP_COLUMNS | Self::TRANSPOSE);
    /// The identity comes first.
    pub const ALL: [Self; 8] =
        [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7)];

    /// Where a point of a `size`×`size` board goes.
    pub fn apply(self, point: Point, size: usize) -> Point {
        let flipped = |n: u8, bit| if self.has(bit) { size as u8 - 1 - n } else { n };
        let row = flipped(point.row(), Self::FLIP_ROWS);
        let col = flipped(point.col(), Self::FLIP_COLUMNS);
        if self.has(Self::TRANSPOSE) { Point::new(col, row) } else { Point::new(row, col) }
    }

    /// The symmetry that undoes this one.
    pub fn inverse(self) -> Self {
        if self.has(Self::TRANSPOSE) { self.with_flips_exchanged() } else { self }
    }

    /// This symmetry followed by `next`.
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PositionKey(pub u64);

/// Zobrist hashes of some stones in all eight orientations, updated a stone at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

    /// The key, and the symmetry that turns these stones into the orientation that the key is of.
    /// Between two positions with one key, `first.then(second.inverse())` takes points of the
    /// first to points of the second.
    pub fn key(&self, to_move: Stone) -> (PositionKey, Symmetry) {
        let least = (0..8).min_by_key(|&index| self.images[index]).unwrap_or_default();
        (PositionKey(self.images[least] ^ to_move.index() as u64), Symmetry::ALL[least])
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
    pub fn hashes(&self) -> Hashes {
        let mut hashes = Hashes::new(self.rules().size());
        self.stones().for_each(|(point, stone)| hashes.toggle(Move::new(stone, point)));
        hashes
    }

    /// See [`Hashes::key`].
    pub fn key(&self) -> (PositionKey, Symmetry) {
        self.hashes().key(self.next())
    }

    /// The stones and their colours' indices in the least of the board's eight orientations,
    /// so that positions that are alike give the same list.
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

    /// The rotations and reflections that leave the stones as they are, without the identity.
    pub fn symmetries(&self) -> Vec<impl Fn(Point) -> Point> {
        let (size, hashes) = (self.rules().size(), self.hashes());
        let others = hashes.symmetries().filter(|&symmetry| symmetry != Symmetry::IDENTITY);
        others.map(|symmetry| move |point| symmetry.apply(point, size)).collect()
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
        assert_eq!(first.key().0, image.key().0);
        assert_ne!(first.key().0, other.key().0);

        let onto_image = first.key().1.then(image.key().1.inverse());
        assert_eq!(onto_image, Symmetry::QUARTER_TURN);
        assert_eq!(onto_image.apply("j10".parse().unwrap(), 15).to_string(), "j6");
    }

    #[test]
    fn symmetries_compose_and_undo() {
        let point = Point::new(1, 4);
        assert_eq!(Symmetry::MIRROR.apply(point, 15), Point::new(1, 10));
        for first in Symmetry::ALL {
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
        assert_ne!(hashes.key(Stone::Black).0, hashes.key(Stone::White).0);
        assert_ne!(Hashes::new(15).key(Stone::Black).0, Hashes::new(19).key(Stone::Black).0);
        hashes.toggle(Move::new(Stone::White, "h9".parse().unwrap()));
        assert_eq!(hashes, position("h8").hashes());
    }

    #[test]
    fn a_position_knows_its_own_symmetries() {
        let count = |moves| position(moves).hashes().symmetries().count();
        assert_eq!(["h8", "h8 h9", "h8 i9", "h8 h9 j10"].map(count), [8, 2, 2, 1]);
    }
}

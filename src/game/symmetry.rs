//! Positions that are alike under rotation and reflection.

use super::{Point, Position};

impl Position {
    /// The stones and their colours' indices in the least of the board's eight orientations,
    /// so that positions that are alike give the same list.
    pub(crate) fn canonical(&self) -> Vec<(usize, Point)> {
        let image = |symmetry: u8| {
            let moved =
                self.stones().map(|(point, stone)| (stone.index(), self.image(point, symmetry)));
            let mut stones: Vec<_> = moved.collect();
            stones.sort_unstable();
            stones
        };
        (0..8).map(image).min().unwrap_or_default()
    }

    /// The rotations and reflections that leave the stones as they are, without the identity.
    pub(crate) fn symmetries(&self) -> Vec<impl Fn(Point) -> Point> {
        let keeps_stones = |&symmetry: &u8| {
            self.stones()
                .all(|(point, stone)| self.stone_at(self.image(point, symmetry)) == Some(stone))
        };
        (1..8)
            .filter(keeps_stones)
            .map(|symmetry| move |point| self.image(point, symmetry))
            .collect()
    }

    /// The bits of `symmetry` flip the rows, flip the columns, and exchange the two.
    fn image(&self, point: Point, symmetry: u8) -> Point {
        let last = self.rules().size() as u8 - 1;
        let flipped = |n: u8, bit: u8| if symmetry & bit == 0 { n } else { last - n };
        let (row, col) = (flipped(point.row(), 1), flipped(point.col(), 2));
        if symmetry & 4 == 0 { Point::new(row, col) } else { Point::new(col, row) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Rules, split_points};

    #[test]
    fn mirror_images_are_one_position() {
        let canonical = |moves| {
            let mut position = Position::new(Rules::new(15, 5).unwrap());
            split_points(moves).for_each(|word| _ = position.play(word.parse().unwrap()).unwrap());
            position.canonical()
        };
        assert_eq!(canonical("h8 h9 j10"), canonical("j6 i8 h8"));
        assert_ne!(canonical("h8 h9 j10"), canonical("h9 h8 j10"));
    }
}

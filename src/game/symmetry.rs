//! Positions that are alike under rotation and reflection.

use super::{Point, Position};

impl Position {
    /// The stones and their colours' indices in the least of the board's eight orientations,
    /// so that positions that are alike give the same list.
    pub(crate) fn canonical(&self) -> Vec<(usize, Point)> {
        let last = self.rules().size() as u8 - 1;
        let image = |symmetry: u8| {
            let flipped = |n: u8, bit: u8| if symmetry & bit == 0 { n } else { last - n };
            let moved = self.stones().map(|(point, stone)| {
                let (row, col) = (flipped(point.row(), 1), flipped(point.col(), 2));
                (
                    stone.index(),
                    if symmetry & 4 == 0 { Point::new(row, col) } else { Point::new(col, row) },
                )
            });
            let mut stones: Vec<_> = moved.collect();
            stones.sort_unstable();
            stones
        };
        (0..8).map(image).min().unwrap_or_default()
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

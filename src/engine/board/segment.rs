//! The stones themselves around a cell, line by line. Shapes say only what a move would make.

use super::cell::Cell;
use super::lines::{Lines, MARGIN};

/// How many points a segment has on each side of its cell.
const REACH: usize = 4;
/// The ways to fill a side: up to [`REACH`] points before the edge, each empty, black or white.
const SIDES: usize = 1 + 3 + 9 + 27 + 81;

/// The four points on each side of an empty cell, and whether their line is a diagonal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Segment(u16);

impl Segment {
    /// The length of an array that any segment can index without a bounds check.
    pub const SLOTS: usize = 1 << 15;

    fn new(is_diagonal: bool, before: usize, after: usize) -> Self {
        Self(((usize::from(is_diagonal) * SIDES + before) * SIDES + after) as u16)
    }

    #[inline(always)]
    pub fn index(self) -> usize {
        usize::from(self.0) % Self::SLOTS
    }
}

/// The symmetries, by which the trainer shares weights.
#[cfg(any(test, feature = "lab"))]
impl Segment {
    fn parts(self) -> (bool, usize, usize) {
        (self.index() >= SIDES * SIDES, self.index() / SIDES % SIDES, self.index() % SIDES)
    }

    /// In the order of [`Self::index`].
    #[cfg(feature = "lab")]
    pub fn all() -> impl Iterator<Item = Self> {
        (0..2 * SIDES * SIDES).map(|index| Self(index as u16))
    }

    /// The same for a segment and its mirror image.
    #[must_use]
    pub fn canonical(self) -> Self {
        let (is_diagonal, before, after) = self.parts();
        Self::new(is_diagonal, before.min(after), before.max(after))
    }

    /// With black and white exchanged.
    #[must_use]
    pub fn exchanged(self) -> Self {
        let (is_diagonal, before, after) = self.parts();
        Self::new(is_diagonal, EXCHANGED[before].into(), EXCHANGED[after].into())
    }

    #[cfg(feature = "lab")]
    pub(crate) fn has_stones(self) -> bool {
        self != self.exchanged()
    }

    /// The same stones on a row or a column.
    #[cfg(feature = "lab")]
    #[must_use]
    pub fn upright(self) -> Self {
        let (_, before, after) = self.parts();
        Self::new(false, before, after)
    }
}

/// The four lines through a cell, each as `Lines::around` gives it.
#[derive(Clone, Copy, Default)]
pub struct Star {
    pub(super) lines: [u64; 4],
}

impl Star {
    #[inline(always)]
    pub(super) fn new(lines: &Lines, cell: Cell) -> Self {
        let around = |direction| lines.around(cell, direction);
        Self { lines: [around(0), around(1), around(2), around(3)] }
    }

    /// The segments of the cell itself.
    #[inline(always)]
    pub fn segments(&self) -> [Segment; 4] {
        [
            self.segment(0, MARGIN),
            self.segment(1, MARGIN),
            self.segment(2, MARGIN),
            self.segment(3, MARGIN),
        ]
    }

    /// Where `cell` holds a stone: passes on each point within reach, with its segment without
    /// that stone and with it. To spare a branch, a point that is not empty gets two blank ones.
    #[inline(always)]
    pub(crate) fn neighbours(&self, cell: Cell, mut take: impl FnMut(Cell, Segment, Segment)) {
        for direction in 0..4 {
            // Written out, each step has its own constants. The compiler would keep a loop.
            macro_rules! visit {
                ($($steps:literal),*) => {$(
                    let (without, with) = self.neighbour(direction, $steps);
                    take(cell.step(direction, $steps), without, with);
                )*};
            }
            visit!(-4, 4, -3, 3, -2, 2, -1, 1);
        }
    }

    #[inline(always)]
    fn neighbour(&self, direction: usize, steps: i32) -> (Segment, Segment) {
        let at = (MARGIN as i32 + steps) as usize;
        let point = |at: usize| (self.lines[direction] >> (2 * at) & 3) as u16;
        // The stone is one digit in the number of one side.
        let place = 3_u16.pow(steps.unsigned_abs() - 1) * if steps > 0 { SIDES as u16 } else { 1 };
        let with = self.segment(direction, at).0;
        let without = with.wrapping_sub(point(MARGIN) * place);
        let if_empty = u16::from(point(at) == 0).wrapping_neg();
        (Segment(without & if_empty), Segment(with & if_empty))
    }

    #[inline(always)]
    fn segment(&self, direction: usize, at: usize) -> Segment {
        let points = |first: usize| usize::from((self.lines[direction] >> (2 * first)) as u8);
        let (before, after) = (BEFORE[points(at - REACH)], AFTER[points(at + 1)]);
        Segment::new(direction >= 2, before.into(), after.into())
    }
}

/// The number of a side by its points, two bits each in the order of the line.
static BEFORE: [u8; 256] = side_numbers(true);
static AFTER: [u8; 256] = side_numbers(false);
/// The number of each side with the colours exchanged.
#[cfg(any(test, feature = "lab"))]
static EXCHANGED: [u8; SIDES] = {
    let (mut table, mut points) = ([0; _], 0);
    while points < 256 {
        let exchanged = (points & 0x55) << 1 | points >> 1 & 0x55;
        table[AFTER[points] as usize] = AFTER[exchanged];
        points += 1;
    }
    table
};

/// A side counts its points in base three, the nearest lowest. Those cut short by the edge come
/// after the longer ones, so that an empty side is 0.
const fn side_numbers(is_reversed: bool) -> [u8; 256] {
    let (mut table, mut points) = ([0; _], 0);
    while points < table.len() {
        let (mut number, mut power, mut distance) = (0, 1, 0);
        while distance < REACH {
            let point =
                points >> (2 * if is_reversed { REACH - 1 - distance } else { distance }) & 3;
            if point == 3 {
                number += SIDES - (3 * power - 1) / 2;
                break;
            }
            (number, power, distance) = (number + point * power, 3 * power, distance + 1);
        }
        table[points] = number as u8;
        points += 1;
    }
    table
}

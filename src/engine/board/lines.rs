//! The board as lines of two bits a cell, and the table from a cell's neighbours to its shapes.

use std::collections::HashMap;
use std::num::NonZero;
use std::sync::OnceLock;

use super::cell::Cell;
use super::shape::Strip;
use gomoku_game::{Rule, Rules, Stone};

/// The most cells to each side that the table looks at.
const HALF: usize = 5;
/// Edge cells before the first cell of a line, so that a neighbour's neighbours can be read.
pub const MARGIN: usize = 2 * HALF;
const EVEN_BITS: u64 = 0x5555_5555_5555_5555;

/// Every line in every direction. A cell is 0 if empty, 1 black, 2 white and 3 beyond the edge.
pub struct Lines([[u128; 64]; 4]);

impl Lines {
    pub fn new(rules: Rules) -> Self {
        let mut lines = Self([[u128::MAX; 64]; 4]);
        for point in rules.points() {
            for stone in Stone::BOTH {
                lines.flip(point.into(), stone);
            }
        }
        lines
    }

    /// Which line of a direction holds the cell, and where.
    fn locate(cell: Cell, direction: usize) -> (usize, usize) {
        let (row, col) = (cell.row(), cell.col());
        [(row, col), (col, row), (row + 31 - col, col), (row + col, col)][direction]
    }

    /// Adds the stone, or takes it away.
    #[inline]
    pub fn flip(&mut self, cell: Cell, stone: Stone) {
        for direction in 0..4 {
            let (line, at) = Self::locate(cell, direction);
            self.0[direction][line] ^= 1 << (2 * (at + MARGIN) + stone.index());
        }
    }

    /// The line through a cell, from [`MARGIN`] cells before it.
    #[inline]
    pub fn around(&self, cell: Cell, direction: usize) -> u64 {
        let (line, at) = Self::locate(cell, direction);
        (self.0[direction][line] >> (2 * at)) as u64
    }

    /// As [`ShapeTable::neighbours`], for the win lengths that have no table.
    pub fn neighbours(
        &self,
        cell: Cell,
        direction: usize,
        rules: Rules,
    ) -> impl Iterator<Item = (i32, u8)> {
        let (strip, at) = self.strip(cell, direction);
        let within_reach = at.saturating_sub(reach(rules))..=at + reach(rules);
        let empties = within_reach.filter(move |other| (strip.0[0] | strip.0[1]) >> other & 1 == 0);
        empties.map(move |other| (other as i32 - at as i32, strip.shapes(other, rules)))
    }

    /// The whole line through a cell, and the cell's place in it.
    pub fn strip(&self, cell: Cell, direction: usize) -> (Strip, usize) {
        let (line, at) = Self::locate(cell, direction);
        let line = self.0[direction][line];
        let colour = |bits: u128| even_bits(bits as u64) | even_bits((bits >> 64) as u64) << 32;
        (Strip([colour(line), colour(line >> 1)]), at + MARGIN)
    }
}

/// Bits 0, 2, 4 and so on, side by side.
fn even_bits(bits: u64) -> u64 {
    let mut bits = bits & EVEN_BITS;
    bits = (bits | bits >> 1) & 0x3333_3333_3333_3333;
    bits = (bits | bits >> 2) & 0x0f0f_0f0f_0f0f_0f0f;
    bits = (bits | bits >> 4) & 0x00ff_00ff_00ff_00ff;
    bits = (bits | bits >> 8) & 0x0000_ffff_0000_ffff;
    (bits | bits >> 16) & 0xffff_ffff
}

/// How far along a line a stone changes the shapes of other cells.
pub fn reach(rules: Rules) -> usize {
    rules.win() - usize::from(rules.rule() == Rule::Freestyle)
}

/// [`Strip::shapes`] for every neighbourhood, for win lengths up to five.
pub struct ShapeTable {
    /// The two parts of an index into `shapes`, by the cells before and after the middle one.
    before: [u32; 1 << (2 * HALF)],
    after: [u32; 1 << (2 * HALF)],
    shapes: Vec<u8>,
    /// The low bit of each cell within reach, counted from [`HALF`] cells before the middle.
    within_reach: u64,
}

impl ShapeTable {
    /// Built on first use, once for each rule and win length.
    pub fn shared(rules: Rules) -> Option<&'static Self> {
        type ByRule = [OnceLock<Box<ShapeTable>>; Rule::ALL.len()];
        static TABLES: [ByRule; HALF + 1] = [const { [const { OnceLock::new() }; _] }; _];
        let table = &TABLES.get(rules.win())?[rules.rule() as usize];
        Some(table.get_or_init(|| Box::new(Self::new(rules))))
    }

    fn new(rules: Rules) -> Self {
        const MIDDLE: usize = HALF + 1;
        let reach = reach(rules);
        let (before, starts) =
            halves(reach, |distance| HALF - distance, |distance| MIDDLE - distance);
        let (after, ends) = halves(reach, |distance| distance - 1, |distance| MIDDLE + distance);
        let join = |start: Strip, end: Strip| Strip([0, 1].map(|side| start.0[side] | end.0[side]));
        let mut shapes = vec![0; starts.len() * ends.len()];
        for stone in Stone::BOTH {
            // Nothing beyond the first blocked cell matters to a colour, so most entries are copies.
            let like_start =
                first_alike(&starts, stone, |blocked| !0 << blocked.checked_ilog2().unwrap_or(0));
            let like_end = first_alike(&ends, stone, |blocked| blocked ^ blocked.wrapping_sub(1));
            let shift = 4 * stone.index();
            for (start, &like_start) in like_start.iter().enumerate() {
                for (end, &like_end) in like_end.iter().enumerate() {
                    shapes[start * ends.len() + end] |= if (like_start, like_end) == (start, end) {
                        (join(starts[start], ends[end]).shape(MIDDLE, rules, stone) as u8) << shift
                    } else {
                        shapes[like_start * ends.len() + like_end] & 15 << shift
                    };
                }
            }
        }
        Self {
            before: before.map(|half| half * ends.len() as u32),
            after,
            shapes,
            within_reach: EVEN_BITS >> (64 - 2 * (2 * reach + 1)) << (2 * (HALF - reach)),
        }
    }

    /// The steps to each empty cell within reach, and that cell's shapes.
    #[inline]
    pub fn neighbours(&self, around: u64) -> impl Iterator<Item = (i32, u8)> {
        let mut empties = !(around | around >> 1) >> (2 * HALF) & self.within_reach;
        std::iter::from_fn(move || {
            let shift = NonZero::new(empties)?.trailing_zeros();
            empties &= empties - 1;
            Some(((shift / 2) as i32 - HALF as i32, self.middle(around >> shift)))
        })
    }

    /// The shapes of the cell that `around` was read for.
    pub fn shapes(&self, around: u64) -> u8 {
        self.middle(around >> (2 * HALF))
    }

    /// The shapes of the cell that has [`HALF`] cells before it.
    #[inline]
    fn middle(&self, cells: u64) -> u8 {
        const HALF_MASK: usize = (1 << (2 * HALF)) - 1;
        let (before, after) = (cells as usize, (cells >> (2 * HALF + 2)) as usize);
        self.shapes[(self.before[before & HALF_MASK] + self.after[after & HALF_MASK]) as usize]
    }
}

/// For each strip, the first one that looks the same to a colour. `visible` gives the cells that
/// count, from those that are blocked.
fn first_alike(strips: &[Strip], stone: Stone, visible: impl Fn(u64) -> u64) -> Vec<usize> {
    let mut firsts = HashMap::new();
    let first = |(at, strip): (usize, &Strip)| {
        let mask = visible(strip.0[stone.opponent().index()]);
        *firsts.entry(strip.0.map(|bits| bits & mask)).or_insert(at)
    };
    strips.iter().enumerate().map(first).collect()
}

/// Numbers the distinct sides of a neighbourhood, and gives each as a strip. The two functions
/// take a distance from the middle to its cell in the key and in the strip.
fn halves(
    reach: usize,
    in_key: impl Fn(usize) -> usize,
    in_strip: impl Fn(usize) -> usize,
) -> ([u32; 1 << (2 * HALF)], Vec<Strip>) {
    let mut strips: Vec<Strip> = Vec::new();
    let numbers = std::array::from_fn(|key| {
        let (mut strip, mut cell) = (Strip::default(), 0);
        for distance in 1..=reach {
            if cell != 3 {
                cell = key as u64 >> (2 * in_key(distance)) & 3;
            }
            strip.0[0] |= (cell & 1) << in_strip(distance);
            strip.0[1] |= (cell >> 1) << in_strip(distance);
        }
        strips.iter().position(|known| known.0 == strip.0).unwrap_or_else(|| {
            strips.push(strip);
            strips.len() - 1
        }) as u32
    });
    (numbers, strips)
}

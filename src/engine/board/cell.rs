//! Points as array indices, and sets of them.

use gomoku_game::Point;

/// The length of an array that any [`Cell`] can index.
pub(crate) const CELLS: usize = 1024;

/// How a cell's number changes along each of [`gomoku_game::DIRECTIONS`].
const STEPS: [i32; 4] = [1, 32, 33, -31];

/// A point, numbered in rows of 32.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell(u16);

impl Cell {
    /// Stands for a pass or an unknown move. It is far from every cell of a board.
    pub(crate) const NONE: Self = Self(CELLS as u16 - 1);

    pub(crate) fn from_index(index: usize) -> Self {
        Self((index % CELLS) as u16)
    }

    /// The cell as an array index. Taking the remainder lets the compiler drop bounds checks.
    pub fn index(self) -> usize {
        usize::from(self.0) % CELLS
    }

    pub fn row(self) -> usize {
        self.index() / 32
    }

    pub(crate) fn col(self) -> usize {
        self.index() % 32
    }

    /// The cell `steps` along a direction. The first step over an edge never lands on the board.
    pub(crate) fn step(self, direction: usize, steps: i32) -> Self {
        Self::from_index((i32::from(self.0) + STEPS[direction] * steps) as usize)
    }

    /// The distances to another cell in rows and in columns.
    pub(crate) fn offset(self, other: Self) -> (usize, usize) {
        (self.row().abs_diff(other.row()), self.col().abs_diff(other.col()))
    }
}

impl From<Point> for Cell {
    fn from(point: Point) -> Self {
        Self(u16::from(point.row()) * 32 + u16::from(point.col()))
    }
}

impl From<Cell> for Point {
    fn from(cell: Cell) -> Self {
        Self::new(cell.row() as u8, cell.col() as u8)
    }
}

/// One bit for each cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CellSet([u64; CELLS / 64]);

impl CellSet {
    pub fn contains(&self, cell: Cell) -> bool {
        self.0[cell.index() / 64] >> (cell.index() % 64) & 1 != 0
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        self.0.iter().map(|bits| bits.count_ones() as usize).sum()
    }

    pub fn insert(&mut self, cell: Cell) {
        self.0[cell.index() / 64] |= 1 << (cell.index() % 64);
    }

    pub(crate) fn flip_if(&mut self, cell: Cell, condition: bool) {
        self.0[cell.index() / 64] ^= u64::from(condition) << (cell.index() % 64);
    }

    pub(crate) fn and(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }

    pub(crate) fn or(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }

    pub(crate) fn without(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & !other.0[word]))
    }

    /// The cells up to two points from a member, or three along a line. Some lie off the board.
    pub(crate) fn surroundings(&self) -> Self {
        const MARGIN: usize = 3;
        let mut rows = [0_u32; 32 + 2 * MARGIN];
        for (word, bits) in self.0.iter().enumerate() {
            rows[MARGIN + 2 * word] = *bits as u32;
            rows[MARGIN + 2 * word + 1] = (bits >> 32) as u32;
        }
        let near: [u32; 32] = std::array::from_fn(|row| {
            let square =
                rows[row + 1] | rows[row + 2] | rows[row + 3] | rows[row + 4] | rows[row + 5];
            let third = rows[row] | rows[row + 6];
            let rays = third | rows[row + 3];
            square
                | square << 1
                | square >> 1
                | square << 2
                | square >> 2
                | third
                | rays << 3
                | rays >> 3
        });
        Self(std::array::from_fn(|word| {
            u64::from(near[2 * word]) | u64::from(near[2 * word + 1]) << 32
        }))
    }

    /// Iterates over a copy, so the set may change during the loop.
    #[inline(always)]
    pub fn iter(&self) -> Members {
        let filled = |words, (word, &bits): (usize, &u64)| words | u32::from(bits != 0) << word;
        Members { set: *self, words: self.0.iter().enumerate().fold(0, filled), bits: 0, first: 0 }
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<T: IntoIterator<Item = Cell>>(cells: T) -> Self {
        let mut set = Self::default();
        cells.into_iter().for_each(|cell| set.insert(cell));
        set
    }
}

pub struct Members {
    set: CellSet,
    /// Which words of the set are yet to be read.
    words: u32,
    /// What is left of the word being read, and the number of its first cell.
    bits: u64,
    first: usize,
}

impl Iterator for Members {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        if self.bits == 0 {
            let word = self.words.trailing_zeros() as usize;
            (self.bits, self.first) = (*self.set.0.get(word)?, word * 64);
            self.words &= self.words - 1;
        }
        let cell = Cell::from_index(self.first + self.bits.trailing_zeros() as usize);
        self.bits &= self.bits - 1;
        Some(cell)
    }
}

//! What each colour would make on each empty cell, kept up to date move by move.
//!
//! A search spends a third of its time here. A move changes some thirty cells in ways that no
//! branch predictor can guess, so the loop over them has no branch on what it finds.

use std::sync::Arc;

use pulp::{Scalar, Simd, WithSimd};

use super::cell::{CELLS, Cell, CellSet};
use super::lines::{Lines, ShapeTable};
use super::pattern::{Pattern, PatternTable, Threat};
use super::shape::Shapes;
use super::vectors::Vectors;
use crate::game::{Rule, Rules, Stone};

/// How many numbers describe a pattern to the evaluation.
pub const LANES: usize = 16;

/// A pattern's numbers, or their sum over the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(32))]
pub struct Features(pub [i16; LANES]);

impl Features {
    #[inline(always)]
    fn exchange<S: Simd>(&mut self, simd: S, lost: &Self, gained: &Self) {
        const { assert!(LANES.is_multiple_of(S::I16_LANES)) };
        let (lost, gained) = (S::as_simd_i16s(&lost.0).0, S::as_simd_i16s(&gained.0).0);
        for (at, sum) in S::as_mut_simd_i16s(&mut self.0).0.iter_mut().enumerate() {
            *sum = simd.add_i16s(*sum, simd.sub_i16s(gained[at], lost[at]));
        }
    }
}

/// The features of each [`Pattern`]. Those of the first, which is dead, are zero.
pub type Embedding = [Features; Pattern::SLOTS];

/// One cell: black's and white's [`Shapes`], then their [`Pattern`]s, sixteen bits each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Prospect(u64);

impl Prospect {
    const SHARP: u64 = (Pattern::SHARP as u64 * 0x1_0001) << 32;

    pub fn shapes(self, stone: Stone) -> Shapes {
        Shapes((self.0 >> (16 * stone.index())) as u16)
    }

    pub fn pattern(self, stone: Stone) -> Pattern {
        Pattern((self.0 >> (32 + 16 * stone.index())) as u16)
    }

    pub fn patterns(self, first: Stone) -> [Pattern; 2] {
        let both = ((self.0 >> 32) as u32).rotate_right(16 * first.index() as u32);
        [Pattern(both as u16), Pattern((both >> 16) as u16)]
    }

    /// With new shapes in one direction, black's in the low four bits of `both`.
    #[inline]
    fn reshaped(self, direction: usize, both: u8, tables: [&PatternTable; 2]) -> Self {
        const NIBBLES: u32 = 0x000f_000f;
        let spread = (u32::from(both) * 0x1001) & NIBBLES;
        let shapes = self.0 as u32 & !(NIBBLES << (4 * direction)) | spread << (4 * direction);
        let black = tables[0].get(Shapes(shapes as u16));
        let white = tables[1].get(Shapes((shapes >> 16) as u16));
        Self(u64::from(shapes) | u64::from(black.0) << 32 | u64::from(white.0) << 48)
    }
}

/// What the empty cells add up to, for each colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    pub features: [Features; 2],
    /// The cells that make a four or better.
    pub fours: [CellSet; 2],
    /// By the rank of the threat, from [`Threat::DoubleThree`] up.
    counts: [[u16; 8]; 2],
}

impl Totals {
    pub fn count(&self, stone: Stone, threat: Threat) -> u16 {
        self.counts[stone.index()][threat as usize - Threat::DoubleThree as usize]
    }

    /// Only a change to or from a [`Pattern::SHARP`] pattern has any effect.
    #[inline]
    fn recount(&mut self, cell: Cell, old: Prospect, new: Prospect) {
        for stone in Stone::BOTH {
            let (old, new) = (old.pattern(stone), new.pattern(stone));
            let counts = &mut self.counts[stone.index()];
            counts[new.rank() % 8] += new.rank() as u16 / 8;
            counts[old.rank() % 8] -= old.rank() as u16 / 8;
            self.fours[stone.index()]
                .flip_if(cell, old.at_least(Threat::Four) != new.at_least(Threat::Four));
        }
    }
}

#[inline(always)]
fn refeature<S: Simd>(
    simd: S,
    sums: &mut [Features; 2],
    embedding: &Embedding,
    old: Prospect,
    new: Prospect,
) {
    for stone in Stone::BOTH {
        let [lost, gained] =
            [&embedding[old.pattern(stone).index()], &embedding[new.pattern(stone).index()]];
        sums[stone.index()].exchange(simd, lost, gained);
    }
}

/// Room for the most cells that a move can change: all of its four lines.
const MOST_CHANGES: usize = 128;

/// What takes one move back.
struct Undo {
    totals: Totals,
    changes: usize,
    cells: [Cell; MOST_CHANGES],
    before: [Prospect; MOST_CHANGES],
}

pub struct Prospects {
    rules: Rules,
    /// A covered cell keeps what it had, ready for the undo.
    cells: Box<[Prospect; CELLS]>,
    totals: Totals,
    /// The first `moves` are in use; the others are kept to be written over.
    undos: Vec<Undo>,
    moves: usize,
    shape_table: Option<&'static ShapeTable>,
    pattern_tables: [&'static PatternTable; 2],
    embedding: Arc<Embedding>,
}

impl Prospects {
    pub fn new(rules: Rules, lines: &Lines, empty: &CellSet, embedding: Arc<Embedding>) -> Self {
        let pattern_tables =
            [PatternTable::shared(rules.rule() == Rule::Renju), PatternTable::shared(false)];
        let (mut cells, mut totals) = (Box::new([Prospect::default(); CELLS]), Totals::default());
        for cell in empty.iter() {
            let prospect = (0..4).fold(Prospect::default(), |prospect, direction| {
                let (strip, at) = lines.strip(cell, direction);
                prospect.reshaped(direction, strip.shapes(at, rules), pattern_tables)
            });
            cells[cell.index()] = prospect;
            refeature(Scalar, &mut totals.features, &embedding, Prospect::default(), prospect);
            totals.recount(cell, Prospect::default(), prospect);
        }
        let shape_table = ShapeTable::shared(rules);
        Self {
            rules,
            cells,
            totals,
            undos: Vec::new(),
            moves: 0,
            shape_table,
            pattern_tables,
            embedding,
        }
    }

    pub fn of(&self, cell: Cell) -> Prospect {
        self.cells[cell.index()]
    }

    pub fn totals(&self) -> &Totals {
        &self.totals
    }

    /// Follows a stone on `cell`, which `lines` already hold.
    #[inline]
    pub fn cover(&mut self, cell: Cell, lines: &Lines, vectors: Vectors) {
        struct Cover<'a>(&'a mut Prospects, Cell, &'a Lines);

        impl WithSimd for Cover<'_> {
            type Output = ();

            #[inline(always)]
            fn with_simd<S: Simd>(self, simd: S) {
                self.0.cover_with(simd, self.1, self.2);
            }
        }
        vectors.run_with(Cover(self, cell, lines));
    }

    #[inline(always)]
    fn cover_with(&mut self, simd: impl Simd, cell: Cell, lines: &Lines) {
        if self.moves == self.undos.len() {
            self.add_undo();
        }
        let undo = &mut self.undos[self.moves];
        self.moves += 1;
        undo.totals = self.totals;

        let covered = self.cells[cell.index()];
        let mut update = Update {
            simd,
            cells: &mut self.cells,
            tables: self.pattern_tables,
            embedding: &self.embedding,
            features: self.totals.features,
            undo,
            changes: 0,
            sharp: [0; MOST_CHANGES],
            sharps: 0,
        };
        refeature(simd, &mut update.features, update.embedding, covered, Prospect::default());
        if let Some(table) = self.shape_table {
            update.line(cell, 0, table.neighbours(lines.around(cell, 0)));
            update.line(cell, 1, table.neighbours(lines.around(cell, 1)));
            update.line(cell, 2, table.neighbours(lines.around(cell, 2)));
            update.line(cell, 3, table.neighbours(lines.around(cell, 3)));
        } else {
            for direction in 0..4 {
                update.line(cell, direction, lines.neighbours(cell, direction, self.rules));
            }
        }

        self.totals.features = update.features;
        self.totals.recount(cell, covered, Prospect::default());
        for &change in &update.sharp[..update.sharps] {
            let change = usize::from(change) % MOST_CHANGES;
            let cell = update.undo.cells[change];
            self.totals.recount(cell, update.undo.before[change], update.cells[cell.index()]);
        }
        update.undo.changes = update.changes;
    }

    /// Takes back the last [`Self::cover`].
    pub fn undo(&mut self) {
        self.moves -= 1;
        let undo = &self.undos[self.moves];
        self.totals = undo.totals;
        for (cell, &before) in undo.cells[..undo.changes].iter().zip(&undo.before) {
            self.cells[cell.index()] = before;
        }
    }

    #[cold]
    fn add_undo(&mut self) {
        let (cells, before) = ([Cell::NONE; _], [Prospect::default(); _]);
        self.undos.push(Undo { totals: self.totals, changes: 0, cells, before });
    }
}

/// One move's work on its four lines.
struct Update<'a, S> {
    simd: S,
    cells: &'a mut [Prospect; CELLS],
    tables: [&'a PatternTable; 2],
    embedding: &'a Embedding,
    features: [Features; 2],
    undo: &'a mut Undo,
    changes: usize,
    /// The changes that may alter a count of threats, which are few.
    sharp: [u8; MOST_CHANGES],
    sharps: usize,
}

impl<S: Simd> Update<'_, S> {
    #[inline(always)]
    fn line(&mut self, from: Cell, direction: usize, neighbours: impl Iterator<Item = (i32, u8)>) {
        let (mut features, mut changes, mut sharps) = (self.features, self.changes, self.sharps);
        for (steps, shapes) in neighbours {
            let cell = from.step(direction, steps);
            let old = self.cells[cell.index()];
            let new = old.reshaped(direction, shapes, self.tables);
            self.cells[cell.index()] = new;
            refeature(self.simd, &mut features, self.embedding, old, new);
            self.undo.cells[changes % MOST_CHANGES] = cell;
            self.undo.before[changes % MOST_CHANGES] = old;
            self.sharp[sharps % MOST_CHANGES] = changes as u8;
            sharps += usize::from((old.0 | new.0) & Prospect::SHARP != 0);
            changes += 1;
        }
        (self.features, self.changes, self.sharps) = (features, changes, sharps);
    }
}

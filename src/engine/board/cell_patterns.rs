//! What each colour would make on each empty cell, kept up to date move by move.
//!
//! A search spends a third of its time here. A move changes some thirty cells unpredictably, so
//! the loop over them is written without branches.

use super::cell::{CELLS, Cell, CellSet};
use super::lines::{Lines, ShapeTable};
use super::pattern::{Pattern, PatternTable, Threat};
use super::segment::Star;
use super::shape::Shapes;
use gomoku_game::{Rule, Rules, Stone};

/// One cell: black's and white's [`Shapes`], then their [`Pattern`]s, sixteen bits each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CellPattern(u64);

impl CellPattern {
    const SHARP: u64 = (Pattern::SHARP as u64 * 0x1_0001) << 32;

    pub(crate) fn shapes(self, stone: Stone) -> Shapes {
        Shapes((self.0 >> (16 * stone.index())) as u16)
    }

    pub(crate) fn pattern(self, stone: Stone) -> Pattern {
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
    fn recount(&mut self, cell: Cell, old: CellPattern, new: CellPattern) {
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

/// Room for the most cells that a move can change: all of its four lines.
const MOST_CHANGES: usize = 128;

/// What one move did to the cells. An undo reverses it, and the evaluation follows it.
pub struct Changes {
    /// The board's hash after the move.
    pub hash: u64,
    /// The move's own cell, and what it had.
    pub cell: Cell,
    pub covered: CellPattern,
    /// The lines through it, with its stone.
    pub star: Star,
    totals_before: Totals,
    count: usize,
    cells: [Cell; MOST_CHANGES],
    patterns: [[CellPattern; 2]; MOST_CHANGES],
}

impl Changes {
    #[inline(always)]
    pub(crate) fn cells(&self) -> &[Cell] {
        &self.cells[..self.count]
    }

    /// What each of the [`Self::cells`] had before and after.
    #[inline(always)]
    pub fn patterns(&self) -> &[[CellPattern; 2]] {
        &self.patterns[..self.count]
    }
}

pub struct CellPatterns {
    rules: Rules,
    /// A covered cell keeps what it had, ready for the undo.
    cells: Box<[CellPattern; CELLS]>,
    totals: Totals,
    /// The first `moves` are in use; the others are kept to be written over.
    changes: Vec<Changes>,
    moves: usize,
    shape_table: Option<&'static ShapeTable>,
    pattern_tables: [&'static PatternTable; 2],
}

impl CellPatterns {
    pub fn new(rules: Rules, lines: &Lines, empty: &CellSet) -> Self {
        let pattern_tables =
            [PatternTable::shared(rules.rule() == Rule::Renju), PatternTable::shared(false)];
        let (mut cells, mut totals) =
            (Box::new([CellPattern::default(); CELLS]), Totals::default());
        let shape_table = ShapeTable::shared(rules);
        let shapes = |cell, direction| {
            if let Some(table) = shape_table {
                return table.shapes(lines.around(cell, direction));
            }
            let (strip, at) = lines.strip(cell, direction);
            strip.shapes(at, rules)
        };
        for cell in empty.iter() {
            let pattern = (0..4).fold(CellPattern::default(), |pattern, direction| {
                pattern.reshaped(direction, shapes(cell, direction), pattern_tables)
            });
            cells[cell.index()] = pattern;
            totals.recount(cell, CellPattern::default(), pattern);
        }
        Self { rules, cells, totals, changes: Vec::new(), moves: 0, shape_table, pattern_tables }
    }

    pub fn of(&self, cell: Cell) -> CellPattern {
        self.cells[cell.index()]
    }

    pub fn all(&self) -> &[CellPattern; CELLS] {
        &self.cells
    }

    pub(crate) fn totals(&self) -> &Totals {
        &self.totals
    }

    pub(crate) fn changes(&self) -> &[Changes] {
        &self.changes[..self.moves]
    }

    /// Follows a stone on `cell`, which `lines` and `hash` already include.
    #[inline(always)]
    pub(crate) fn cover(&mut self, cell: Cell, lines: &Lines, hash: u64) {
        if self.moves == self.changes.len() {
            self.grow();
        }
        let changes = &mut self.changes[self.moves];
        self.moves += 1;
        (changes.hash, changes.cell, changes.covered) = (hash, cell, self.cells[cell.index()]);
        let star = Star::new(lines, cell);
        (changes.star, changes.totals_before, changes.count) = (star, self.totals, 0);

        let mut update = Update {
            cells: &mut self.cells,
            tables: self.pattern_tables,
            changes,
            sharp: [0; MOST_CHANGES],
            sharps: 0,
        };
        if let Some(table) = self.shape_table {
            update.line(cell, 0, table.neighbours(star.lines[0]));
            update.line(cell, 1, table.neighbours(star.lines[1]));
            update.line(cell, 2, table.neighbours(star.lines[2]));
            update.line(cell, 3, table.neighbours(star.lines[3]));
        } else {
            for direction in 0..4 {
                update.line(cell, direction, lines.neighbours(cell, direction, self.rules));
            }
        }

        self.totals.recount(cell, update.changes.covered, CellPattern::default());
        for &change in &update.sharp[..update.sharps] {
            let change = usize::from(change) % MOST_CHANGES;
            let [old, new] = update.changes.patterns[change];
            self.totals.recount(update.changes.cells[change], old, new);
        }
    }

    /// Takes back the last [`Self::cover`].
    pub fn undo(&mut self) {
        self.moves -= 1;
        let changes = &self.changes[self.moves];
        self.totals = changes.totals_before;
        for (&[before, _], cell) in changes.patterns().iter().zip(&changes.cells) {
            self.cells[cell.index()] = before;
        }
    }

    #[cold]
    fn grow(&mut self) {
        self.changes.push(Changes {
            hash: 0,
            cell: Cell::NONE,
            covered: CellPattern::default(),
            star: Star::default(),
            totals_before: self.totals,
            count: 0,
            cells: [Cell::NONE; _],
            patterns: [[CellPattern::default(); 2]; _],
        });
    }
}

/// One move's work on its four lines.
struct Update<'a> {
    cells: &'a mut [CellPattern; CELLS],
    tables: [&'a PatternTable; 2],
    changes: &'a mut Changes,
    /// The changes that may alter a count of threats, which are few.
    sharp: [u8; MOST_CHANGES],
    sharps: usize,
}

impl Update<'_> {
    #[inline(always)]
    fn line(&mut self, from: Cell, direction: usize, neighbours: impl Iterator<Item = (i32, u8)>) {
        let (mut count, mut sharps) = (self.changes.count, self.sharps);
        for (steps, shapes) in neighbours {
            let cell = from.step(direction, steps);
            let old = self.cells[cell.index()];
            let new = old.reshaped(direction, shapes, self.tables);
            self.cells[cell.index()] = new;
            self.changes.cells[count % MOST_CHANGES] = cell;
            self.changes.patterns[count % MOST_CHANGES] = [old, new];
            self.sharp[sharps % MOST_CHANGES] = count as u8;
            // The notes of an unchanged cell are written over.
            let changed = usize::from(old != new);
            sharps += changed & usize::from((old.0 | new.0) & CellPattern::SHARP != 0);
            count += changed;
        }
        (self.changes.count, self.sharps) = (count, sharps);
    }
}

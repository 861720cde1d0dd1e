//! The engine's own board, which knows at all times what a stone on each empty cell would make.

mod cell;
mod lines;
mod pattern;
mod shape;
mod tactics;
#[cfg(test)]
mod tests;

use std::sync::Arc;

pub use cell::{CELLS, Cell, CellSet};
pub use pattern::{PATTERNS, Pattern, Threat};
pub use shape::Shape;

use crate::game::{Position, Rule, Rules, Stone};
use lines::{Lines, ShapeTable};
use pattern::PatternTable;
use shape::Shapes;

/// How many numbers describe a pattern to the evaluation.
pub const LANES: usize = 16;

/// A pattern's numbers, or their sum over the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(32))]
pub struct Features(pub [i16; LANES]);

/// The features of each [`Pattern`]. Those of the first, which is dead, are zero.
pub type Embedding = [Features; Pattern::SLOTS];

/// What each colour would make on a cell. A stone leaves it as it was, ready for the undo.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(8))]
struct Prospects {
    shapes: [Shapes; 2],
    patterns: [Pattern; 2],
}

/// Sums over the empty cells, for each colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Totals {
    features: [Features; 2],
    /// Sixteen bits for each of the [`COUNTED`] threats.
    threats: [u64; 2],
}

const COUNTED: [Threat; 4] =
    [Threat::DoubleThree, Threat::FourThree, Threat::Unstoppable, Threat::Five];

/// What a pattern of each rank adds to [`Totals::threats`].
const TALLY: [u64; 16] = {
    let (mut tally, mut field) = ([0; 16], 0);
    while field < COUNTED.len() {
        tally[COUNTED[field] as usize] = 1 << (16 * field);
        field += 1;
    }
    tally
};

/// What an undo puts back.
#[derive(Clone, Copy)]
struct Undo {
    totals: Totals,
    fours: [CellSet; 2],
    changes: usize,
    played: Cell,
}

#[derive(Clone)]
pub struct Board {
    rules: Rules,
    next: Stone,
    hash: u64,
    lines: Lines,
    stones: [CellSet; 2],
    empty: CellSet,
    empties: usize,
    /// With fewer empty cells than this, black may run out of legal moves.
    crowded_below: usize,
    prospects: Box<[Prospects; CELLS]>,
    totals: Totals,
    /// The empty cells on which each colour makes a four or better.
    fours: [CellSet; 2],
    history: Vec<Undo>,
    changes: Vec<(Cell, Prospects)>,
    shape_table: Option<&'static ShapeTable>,
    pattern_tables: [&'static PatternTable; 2],
    embedding: Arc<Embedding>,
}

impl Board {
    pub fn new(position: &Position, embedding: Arc<Embedding>) -> Self {
        let rules = position.rules();
        let is_renju = rules.rule() == Rule::Renju;
        let game = rules.size() << 16 | rules.win() << 8 | rules.rule() as usize;
        let mut board = Self {
            rules,
            next: position.next(),
            hash: mix(game as u64)
                ^ if position.next() == Stone::White { WHITE_TO_MOVE } else { 0 },
            lines: Lines::new(rules),
            stones: Default::default(),
            empty: position.empty_points().map(Cell::from).collect(),
            empties: position.empty_points().count(),
            crowded_below: if is_renju { 16 + position.forbidden().len() } else { 0 },
            prospects: Box::new([Prospects::default(); CELLS]),
            totals: Totals::default(),
            fours: Default::default(),
            history: Vec::new(),
            changes: Vec::new(),
            shape_table: ShapeTable::shared(rules),
            pattern_tables: [PatternTable::shared(is_renju), PatternTable::shared(false)],
            embedding,
        };
        for (point, stone) in position.stones() {
            board.lines.flip(point.into(), stone);
            board.stones[stone.index()].insert(point.into());
            board.hash ^= stone_key(point.into(), stone);
        }
        let mut totals = Totals::default();
        for cell in board.empty.iter() {
            for direction in 0..4 {
                let (strip, at) = board.lines.strip(cell, direction);
                board.reshape(&mut totals, cell, direction, strip.shapes(at, rules));
            }
        }
        board.totals = totals;
        board.changes.clear();
        board
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn next(&self) -> Stone {
        self.next
    }

    /// A number for the rules, the stones and the side to move.
    pub fn hash(&self) -> u64 {
        self.hash
    }

    pub fn empty(&self) -> &CellSet {
        &self.empty
    }

    pub fn empties(&self) -> usize {
        self.empties
    }

    pub fn stones(&self, stone: Stone) -> &CellSet {
        &self.stones[stone.index()]
    }

    /// The move made `back` moves before the last, if it was made on this board.
    pub fn recent(&self, back: usize) -> Cell {
        self.history.iter().rev().nth(back).map_or(Cell::NONE, |undo| undo.played)
    }

    /// What a stone on the empty cell would make.
    pub fn pattern(&self, cell: Cell, stone: Stone) -> Pattern {
        self.prospects[cell.index()].patterns[stone.index()]
    }

    pub fn features(&self, stone: Stone) -> &Features {
        &self.totals.features[stone.index()]
    }

    /// The cells on which a colour makes a four or better.
    pub fn fours(&self, stone: Stone) -> &CellSet {
        &self.fours[stone.index()]
    }

    /// Whether some cell gives the colour exactly this threat, which is one of [`COUNTED`].
    #[inline]
    pub fn has(&self, stone: Stone, threat: Threat) -> bool {
        debug_assert!(COUNTED.contains(&threat));
        self.totals.threats[stone.index()] & (TALLY[threat as usize] * 0xffff) != 0
    }

    /// Places a stone on an empty cell for the side to move.
    pub fn play(&mut self, cell: Cell) {
        debug_assert!(self.empty.contains(cell));
        let stone = self.next;
        self.begin_move(cell);
        self.flip(cell, stone);
        self.empties -= 1;

        let mut totals = self.totals;
        let covered = self.prospects[cell.index()].patterns;
        self.repattern(&mut totals, cell, covered, [Pattern::default(); 2]);
        if let Some(table) = self.shape_table {
            self.reshape_line::<0>(table, &mut totals, cell);
            self.reshape_line::<1>(table, &mut totals, cell);
            self.reshape_line::<2>(table, &mut totals, cell);
            self.reshape_line::<3>(table, &mut totals, cell);
            self.totals = totals;
        } else {
            self.totals = self.reshape_long_lines(totals, cell);
        }
    }

    /// Gives the move to the other side.
    pub fn pass(&mut self) {
        self.begin_move(Cell::NONE);
    }

    /// Takes back the last [`Self::play`] or [`Self::pass`].
    pub fn undo(&mut self) {
        let Some(&Undo { totals, fours, changes, played }) = self.history.last() else { return };
        self.history.truncate(self.history.len() - 1);
        (self.totals, self.fours) = (totals, fours);
        for &(cell, prospects) in &self.changes[changes..] {
            self.prospects[cell.index()] = prospects;
        }
        self.changes.truncate(changes);
        self.change_sides();
        if played != Cell::NONE {
            self.flip(played, self.next);
            self.empties += 1;
        }
    }

    fn begin_move(&mut self, played: Cell) {
        let (totals, fours, changes) = (self.totals, self.fours, self.changes.len());
        self.history.push(Undo { totals, fours, changes, played });
        self.change_sides();
    }

    fn change_sides(&mut self) {
        self.next = self.next.opponent();
        self.hash ^= WHITE_TO_MOVE;
    }

    #[inline]
    fn flip(&mut self, cell: Cell, stone: Stone) {
        self.lines.flip(cell, stone);
        self.stones[stone.index()].flip_if(cell, true);
        self.empty.flip_if(cell, true);
        self.hash ^= stone_key(cell, stone);
    }

    #[inline]
    fn reshape_line<const DIRECTION: usize>(
        &mut self,
        table: &ShapeTable,
        totals: &mut Totals,
        cell: Cell,
    ) {
        table.for_each_neighbour(self.lines.around(cell, DIRECTION), |steps, shapes| {
            self.reshape(totals, cell.step(DIRECTION, steps), DIRECTION, shapes);
        });
    }

    /// For win lengths whose neighbourhoods are too many for a table.
    #[inline(never)]
    fn reshape_long_lines(&mut self, mut totals: Totals, cell: Cell) -> Totals {
        let reach = lines::reach(self.rules);
        for direction in 0..4 {
            let (strip, at) = self.lines.strip(cell, direction);
            let taken = strip.0[0] | strip.0[1];
            for other in
                (at.saturating_sub(reach)..=at + reach).filter(|other| taken >> other & 1 == 0)
            {
                let neighbour = cell.step(direction, other as i32 - at as i32);
                self.reshape(&mut totals, neighbour, direction, strip.shapes(other, self.rules));
            }
        }
        totals
    }

    #[expect(clippy::inline_always, reason = "the totals must stay in registers")]
    #[inline(always)]
    fn reshape(&mut self, totals: &mut Totals, cell: Cell, direction: usize, both: u8) {
        let old = self.prospects[cell.index()];
        let shapes =
            [old.shapes[0].with(direction, both & 15), old.shapes[1].with(direction, both >> 4)];
        let patterns =
            [self.pattern_tables[0].get(shapes[0]), self.pattern_tables[1].get(shapes[1])];
        self.changes.push((cell, old));
        self.prospects[cell.index()] = Prospects { shapes, patterns };
        self.repattern(totals, cell, old.patterns, patterns);
    }

    #[expect(clippy::inline_always, reason = "the totals must stay in registers")]
    #[inline(always)]
    fn repattern(&mut self, totals: &mut Totals, cell: Cell, old: [Pattern; 2], new: [Pattern; 2]) {
        for side in 0..2 {
            let (old, new) = (old[side], new[side]);
            let (lost, gained) = (self.embedding[old.index()].0, self.embedding[new.index()].0);
            let sum = totals.features[side].0;
            totals.features[side].0 = std::array::from_fn(|lane| {
                sum[lane].wrapping_add(gained[lane]).wrapping_sub(lost[lane])
            });
            totals.threats[side] = totals.threats[side] + TALLY[new.rank()] - TALLY[old.rank()];
            self.fours[side]
                .flip_if(cell, old.at_least(Threat::Four) != new.at_least(Threat::Four));
        }
    }
}

const WHITE_TO_MOVE: u64 = mix(u64::MAX);

fn stone_key(cell: Cell, stone: Stone) -> u64 {
    mix((cell.index() * 2 + stone.index()) as u64)
}

/// Scatters a number over all 64 bits, as the `SplitMix64` generator does.
pub const fn mix(number: u64) -> u64 {
    let mut bits = number.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15) ^ 1;
    bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}

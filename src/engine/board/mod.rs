//! The engine's own board, which knows at all times what a stone on each empty cell would make.

mod cell;
mod cell_patterns;
mod lines;
mod pattern;
mod segment;
mod shape;
mod tactics;
#[cfg(test)]
mod tests;
mod vectors;

pub(crate) use cell::CELLS;
pub use cell::{Cell, CellSet};
pub use cell_patterns::{CellPattern, Changes};
pub use pattern::{Pattern, Threat};
pub use segment::{Segment, Star};
pub use shape::{Shape, Shapes};
pub use vectors::Vectors;

use cell_patterns::CellPatterns;
use gomoku_game::{Position, Rule, Rules, Stone};
use lines::Lines;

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
    cell_patterns: CellPatterns,
    /// The moves made on this board, a pass as [`Cell::NONE`].
    played: Vec<Cell>,
    pub vectors: Vectors,
}

impl Board {
    pub fn new(position: &Position) -> Self {
        let rules = position.rules();
        let mut hash = mix((rules.size() << 16 | rules.win() << 8 | rules.rule() as usize) as u64);
        let (mut lines, mut stones) = (Lines::new(rules), [CellSet::default(); 2]);
        for (point, stone) in position.stones() {
            lines.flip(point.into(), stone);
            stones[stone.index()].insert(point.into());
            hash ^= stone_key(point.into(), stone);
        }
        let empty = position.empty_points().map(Cell::from).collect();
        let is_renju = rules.rule() == Rule::Renju;
        Self {
            rules,
            next: position.next(),
            hash: if position.next() == Stone::White { hash ^ WHITE_TO_MOVE } else { hash },
            cell_patterns: CellPatterns::new(rules, &lines, &empty),
            lines,
            stones,
            empty,
            empties: position.empty_points().count(),
            crowded_below: if is_renju { 16 + position.forbidden().len() } else { 0 },
            played: Vec::new(),
            vectors: Vectors::best(),
        }
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn next(&self) -> Stone {
        self.next
    }

    /// A number for the rules, the stones and the side to move.
    pub(crate) fn hash(&self) -> u64 {
        self.hash
    }

    /// Changes all of this board's hashes, so that it shares no table entries with other boards.
    pub(crate) fn salt_hash(&mut self, salt: u64) {
        self.hash ^= salt;
    }

    /// [`Self::hash`] as it will be after a move.
    pub(crate) fn hash_after(&self, cell: Cell) -> u64 {
        self.hash ^ stone_key(cell, self.next) ^ WHITE_TO_MOVE
    }

    /// [`Self::hash`] as it will be after a move and its reply.
    pub(crate) fn hash_after_reply(&self, cell: Cell, reply: Cell) -> u64 {
        self.hash ^ stone_key(cell, self.next) ^ stone_key(reply, self.next.opponent())
    }

    pub fn empty(&self) -> &CellSet {
        &self.empty
    }

    pub(crate) fn empties(&self) -> usize {
        self.empties
    }

    pub fn stones(&self, stone: Stone) -> &CellSet {
        &self.stones[stone.index()]
    }

    /// The move made `back` moves before the last, if it was made on this board.
    pub(crate) fn recent(&self, back: usize) -> Cell {
        self.played.iter().rev().nth(back).map_or(Cell::NONE, |&cell| cell)
    }

    /// What a stone on the empty cell would make.
    pub(crate) fn pattern(&self, cell: Cell, stone: Stone) -> Pattern {
        self.cell_patterns.of(cell).pattern(stone)
    }

    /// The patterns of a colour and of the other.
    #[inline]
    #[cfg(feature = "lab")]
    pub fn patterns(&self, cell: Cell, stone: Stone) -> [Pattern; 2] {
        self.cell_patterns.of(cell).patterns(stone)
    }

    /// What a stone on the empty cell would make on each line.
    pub(crate) fn shapes(&self, cell: Cell, stone: Stone) -> Shapes {
        self.cell_patterns.of(cell).shapes(stone)
    }

    pub fn cell_pattern(&self, cell: Cell) -> CellPattern {
        self.cell_patterns.of(cell)
    }

    /// [`Self::cell_pattern`] of every cell.
    pub(crate) fn cell_patterns(&self) -> &[CellPattern; CELLS] {
        self.cell_patterns.all()
    }

    pub fn star(&self, cell: Cell) -> Star {
        Star::new(&self.lines, cell)
    }

    /// What each stone played on this board changed, oldest first.
    pub(crate) fn changes(&self) -> &[Changes] {
        self.cell_patterns.changes()
    }

    /// The cells on which a colour makes a four or better.
    pub(crate) fn fours(&self, stone: Stone) -> &CellSet {
        &self.cell_patterns.totals().fours[stone.index()]
    }

    /// Whether some cell gives the colour exactly this threat, which is a double three or better.
    #[inline]
    pub fn has(&self, stone: Stone, threat: Threat) -> bool {
        self.cell_patterns.totals().count(stone, threat) != 0
    }

    /// Places a stone on an empty cell for the side to move.
    pub fn play(&mut self, cell: Cell) {
        assert!(!cfg!(test) || self.empty.contains(cell));
        self.flip(cell, self.next);
        self.empties -= 1;
        self.played.push(cell);
        self.change_sides();
        self.vectors.run(
            #[inline(always)]
            || self.cell_patterns.cover(cell, &self.lines, self.hash),
        );
    }

    /// Gives the move to the other side.
    pub(crate) fn pass(&mut self) {
        self.played.push(Cell::NONE);
        self.change_sides();
    }

    /// Takes back the last [`Self::play`] or [`Self::pass`].
    pub fn undo(&mut self) {
        let Some(cell) = self.played.pop() else { return };
        self.change_sides();
        if cell != Cell::NONE {
            self.flip(cell, self.next);
            self.empties += 1;
            self.cell_patterns.undo();
        }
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

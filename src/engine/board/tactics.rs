//! What follows from the patterns for certain: legal moves, forced replies and short wins.
//!
//! Proofs rest on this file. A list of defences may hold too many cells, never too few.

use super::pattern::Legality;
use super::{Board, Cell, CellSet, Shape, Threat, lines};
use gomoku_game::{Position, Rule, Status, Stone};

impl Board {
    /// Whether the side to move may play the empty cell.
    #[inline]
    pub(crate) fn is_legal(&mut self, cell: Cell) -> bool {
        !self.is_restricted() || !self.is_foul(cell)
    }

    pub(crate) fn has_legal_move(&mut self) -> bool {
        if self.empties < self.crowded_below {
            self.empty.iter().any(|cell| self.is_legal(cell))
        } else {
            self.empties > 0
        }
    }

    /// Whether the side to move, which has no legal move, has lost by that. Otherwise it is a draw.
    #[cold]
    pub(crate) fn loses_without_a_move(&self) -> bool {
        let own = |stone| self.stones(stone).iter().map(move |cell| (cell.into(), stone));
        let stones = Stone::BOTH.into_iter().flat_map(own);
        self.empties > 0
            && Position::from_stones(self.rules, stones, self.next)
                .is_ok_and(|position| position.status() == Status::Won(self.next.opponent()))
    }

    /// The first cell that gives a colour this threat, which is a four or better.
    pub fn find(&self, stone: Stone, threat: Threat) -> Option<Cell> {
        self.fours(stone).iter().find(|&cell| self.pattern(cell, stone).is(threat))
    }

    /// In how many plies the side to move wins, if the patterns alone show it.
    #[inline]
    pub fn sure_win(&self) -> Option<usize> {
        let (own, other) = (self.next, self.next.opponent());
        if self.has(own, Threat::Five) {
            Some(1)
        } else if self.has(other, Threat::Five) {
            None
        } else if self.has(own, Threat::Unstoppable) {
            Some(3)
        } else {
            // No stone stops two threes, and there is no four to gain time with.
            let wins = self.has(own, Threat::DoubleThree)
                && self.rules.rule().closed_line_wins()
                && !self.is_restricted()
                && self.fours(other).iter().next().is_none();
            wins.then_some(5)
        }
    }

    /// The only cells that can stop the other side's five: its own, and in caro the line's open end.
    pub fn blocks(&self) -> impl Iterator<Item = Cell> + use<> {
        let attacker = self.next.opponent();
        let five = self.find(attacker, Threat::Five);
        let closing = five.filter(|_| !self.rules.rule().closed_line_wins()).and_then(|five| {
            let shapes = self.shapes(five, attacker);
            let direction = (0..4).find(|&direction| shapes.along(direction) == Shape::Five)?;
            let [a, b] = self.run_ends(five, direction, attacker);
            let closes =
                |end, far| self.empty.contains(end) && self.stones(self.next).contains(far);
            [(a, b), (b, a)].into_iter().find(|&(end, far)| closes(end, far)).map(|(end, _)| end)
        });
        [five, closing].into_iter().flatten()
    }

    /// Whether the other side is about to make an unstoppable four.
    pub(crate) fn must_defend(&self) -> bool {
        self.has(self.next.opponent(), Threat::Unstoppable)
    }

    /// The moves worth a search when no five is threatened. If [`Self::must_defend`], any other
    /// move loses in four plies.
    pub fn candidates(&self) -> CellSet {
        let moves = if self.must_defend() {
            self.spoilers(self.next.opponent())
        } else {
            self.stones[0].or(&self.stones[1]).surroundings().and(&self.empty)
        };
        moves.or(self.fours(self.next))
    }

    /// The cells that may spoil every unstoppable four that the attacker could make.
    pub(crate) fn spoilers(&self, attacker: Stone) -> CellSet {
        let ends_matter = !self.rules.rule().closed_line_wins();
        let reach = lines::reach(self.rules) as i32;
        let mut common = self.empty;
        for threat in self.fours(attacker).iter() {
            if !self.pattern(threat, attacker).is(Threat::Unstoppable) {
                continue;
            }
            let mut spoilers = CellSet::default();
            for direction in (0..4).filter(|&d| self.shapes(threat, attacker).along(d).is_four()) {
                for cell in (-reach..=reach).map(|steps| threat.step(direction, steps)) {
                    if ends_matter || self.shapes(cell, attacker).along(direction) >= Shape::Four {
                        spoilers.insert(cell);
                    }
                }
            }
            common = common.and(&spoilers);
        }
        common
    }

    /// The cells on which an enemy stone might keep the side to move from making its four on
    /// `cell`, apart from the blocks of that four.
    pub(crate) fn spoilers_of_four(&mut self, cell: Cell) -> CellSet {
        let shapes = self.shapes(cell, self.next).all();
        if self.is_restricted() && Legality::of(shapes) == Legality::Doubtful {
            return self.cells_deciding_legality(cell);
        }
        let ends_matter = !self.rules.rule().closed_line_wins();
        let closing = self.empty_in_line(cell).filter(|&(_, line)| shapes[line].is_four());
        closing.take_while(|_| ends_matter).map(|(cell, _)| cell).chain([cell]).collect()
    }

    /// With black to move in renju: the cells on which one more stone might change whether `cell`
    /// is forbidden.
    pub(crate) fn cells_deciding_legality(&mut self, cell: Cell) -> CellSet {
        // One more stone makes no three on a line that has no black stone yet.
        let reach = lines::reach(self.rules) as i32;
        let has_black = [0, 1, 2, 3].map(|line| {
            (-reach..=reach).any(|steps| self.stones(Stone::Black).contains(cell.step(line, steps)))
        });
        let in_line = self.empty_in_line(cell).filter(|&(_, line)| has_black[line]);
        let mut cells: CellSet = in_line.map(|(cell, _)| cell).chain([cell]).collect();
        let shapes = self.shapes(cell, Stone::Black).all();
        if Legality::of(shapes) == Legality::Doubtful {
            self.play(cell);
            self.pass();
            for line in (0..4).filter(|&line| shapes[line].is_open_three()) {
                for end in self.run_ends(cell, line, Stone::Black) {
                    if self.makes_straight_four(end, line) {
                        cells = cells.or(&self.cells_deciding_legality(end));
                    }
                }
            }
            self.undo();
            self.undo();
        }
        cells
    }

    /// The empty cells whose shapes a stone on `cell` changes, each with the direction of its line.
    pub(crate) fn empty_in_line(&self, cell: Cell) -> impl Iterator<Item = (Cell, usize)> {
        let reach = lines::reach(self.rules) as i32;
        let line = move |line| (-reach..=reach).map(move |steps| (cell.step(line, steps), line));
        (0..4).flat_map(line).filter(|&(cell, _)| self.empty.contains(cell))
    }

    /// Whether renju's rules apply to the side to move.
    pub(crate) fn is_restricted(&self) -> bool {
        self.next == Stone::Black && self.rules.rule() == Rule::Renju
    }

    /// The cells just past the row that a stone on `cell` belongs to.
    fn run_ends(&self, cell: Cell, direction: usize, stone: Stone) -> [Cell; 2] {
        [-1, 1].map(|sign| {
            let mut end = cell.step(direction, sign);
            while self.stones(stone).contains(end) {
                end = end.step(direction, sign);
            }
            end
        })
    }

    /// Whether renju forbids the cell. Black must be to move.
    fn is_foul(&mut self, cell: Cell) -> bool {
        let shapes = self.shapes(cell, Stone::Black).all();
        match Legality::of(shapes) {
            Legality::Allowed => false,
            Legality::Forbidden => true,
            Legality::Doubtful => {
                self.play(cell);
                self.pass();
                let threes = (0..4).filter(|&direction| shapes[direction].is_open_three());
                let real = threes.filter(|&direction| self.is_real_three(cell, direction)).count();
                self.undo();
                self.undo();
                real > 1
            }
        }
    }

    fn makes_straight_four(&self, cell: Cell, direction: usize) -> bool {
        self.empty.contains(cell)
            && self.shapes(cell, Stone::Black).along(direction) == Shape::OpenFour
    }

    fn is_real_three(&mut self, cell: Cell, direction: usize) -> bool {
        self.run_ends(cell, direction, Stone::Black).into_iter().any(|end| {
            self.makes_straight_four(end, direction)
                && !self.pattern(end, Stone::Black).is(Threat::Five)
                && !self.is_foul(end)
        })
    }
}

//! The moves that each side tries, and a first guess at how hard each is to prove and to refute.
//! The numbers here were tuned for the fewest nodes, and no proof depends on them.

use super::fours::Win;
use super::goal::{Breadth, Goal};
use super::graph::{Edge, Numbers};
use super::state::{Danger, Solver};
use crate::board::{Cell, CellSet, Shape, Threat};

/// The work that a typical move is guessed to take.
const UNIT: i32 = 16;
/// The further work of a move that makes neither a three nor a four.
const QUIET_WORK: i32 = 40;
/// What other moves cost more, where one has won against another defence.
const NOT_THE_KILLER: i32 = 30;
/// The attacker's score at which the work is typical.
const TYPICAL_SCORE: i32 = 500;
/// A score this much lower doubles the work of the attacker's moves, and that of the defender's.
const ATTACK_DOUBLING: i32 = 220;
const DEFENCE_DOUBLING: i32 = 830;

/// What a first look at a position shows.
pub enum Opened {
    /// The attacker, to move, has this win.
    Won(Win),
    /// The defender, to move, is under no threat or wins first.
    Escaped,
    /// The moves to try. Any other move of the defender's loses in `ignored` plies.
    Moves { edges: Vec<Edge>, ignored: u16 },
}

/// A legal move.
struct Candidate {
    cell: Cell,
    /// How far it is rated below the best.
    gap: i32,
}

impl Solver<'_, '_> {
    pub(super) fn attacks(&mut self, goal: Goal) -> Opened {
        let known = self.memory.win(self.board.hash()).filter(|win| win.plies <= goal.plies);
        if let Some(win) = known.or_else(|| self.fours(None).find(goal.breadth.scope(goal.plies))) {
            return Opened::Won(win);
        }
        let cells = self.possible_threats(goal);
        let killer = self.memory.killers.get(&goal.path).copied().filter(|&at| cells.contains(at));
        let (moves, work) = (self.rated(&cells), work(self.evaluate(), ATTACK_DOUBLING));
        let edge = |Candidate { cell, gap }| {
            if killer == Some(cell) {
                return edge(cell, 4 * UNIT, 1, 0);
            }
            let is_quiet = !self.board.pattern(cell, goal.attacker).at_least(Threat::Three);
            let proof = (UNIT + i32::from(is_quiet) * QUIET_WORK + gap / 4) * work / UNIT;
            let cost = gap / 4 + i32::from(killer.is_some()) * NOT_THE_KILLER;
            edge(cell, by_rating(gap) * UNIT / work, proof, cost)
        };
        Opened::Moves { edges: moves.into_iter().map(edge).collect(), ignored: 0 }
    }

    /// The attacker's moves that may be threats. Whether each is one shows when it is opened.
    fn possible_threats(&self, goal: Goal) -> CellSet {
        let board = &*self.board;
        if goal.plies < 5 {
            CellSet::default()
        } else if board.has(goal.attacker.opponent(), Threat::Five) {
            board.blocks().collect()
        } else if board.must_defend() {
            board.candidates()
        } else if goal.breadth == Breadth::All {
            *board.empty()
        } else {
            let makes_two = |&cell: &Cell| board.shapes(cell, goal.attacker).best() >= Shape::Two;
            board.candidates().iter().filter(makes_two).collect()
        }
    }

    pub(super) fn defences(&mut self, goal: Goal) -> Opened {
        if self.board.sure_win().is_some() {
            return Opened::Escaped;
        }
        if !self.board.has_legal_move() {
            let lost = Opened::Moves { edges: Vec::new(), ignored: 2 };
            return if self.board.loses_without_a_move() { lost } else { Opened::Escaped };
        }
        let Some(Danger { plies, zone }) = self.threat(goal.breadth.scope(goal.plies - 1)) else {
            return Opened::Escaped;
        };
        let (moves, work) = (self.rated(&zone), work(-self.evaluate(), DEFENCE_DOUBLING));
        let edge = |Candidate { cell, gap }| {
            let disproof = (UNIT * 3 / 4 + gap / 16) * UNIT / work;
            edge(cell, by_rating(gap) * work / UNIT, disproof, gap / 4)
        };
        Opened::Moves { edges: moves.into_iter().map(edge).collect(), ignored: plies + 1 }
    }

    fn evaluate(&mut self) -> i32 {
        self.evaluator.value(self.board)
    }

    /// The legal ones of these moves.
    fn rated(&mut self, cells: &CellSet) -> Vec<Candidate> {
        let mut moves = Vec::with_capacity(cells.len());
        self.evaluator.rate(self.board, cells, |cell, rating| moves.push((cell, rating)));
        moves.retain(|&(cell, _)| self.board.is_legal(cell));
        let top = moves.iter().map(|&(_, rating)| rating).max().unwrap_or(0);
        moves.into_iter().map(|(cell, rating)| Candidate { cell, gap: top - rating }).collect()
    }
}

/// `refute` and `prove` guess the work of showing that the move fails, and that it succeeds.
fn edge(cell: Cell, refute: i32, prove: i32, cost: i32) -> Edge {
    let [succeed, fail] = [refute, prove].map(|work| work.max(1) as u32);
    Edge { cell, guess: Numbers { succeed, fail }, cost: cost as u16, child: None }
}

/// The work of refuting a move that is rated so far below the best.
fn by_rating(gap: i32) -> i32 {
    UNIT * 128 / (128 + gap)
}

/// The work of a proof where the attacker has this score: from an eighth of [`UNIT`] to 32 times it.
fn work(score: i32, doubling: i32) -> i32 {
    const QUARTER_POWERS: [i32; 4] = [16, 19, 23, 27];
    let quarters = ((TYPICAL_SCORE - score) * 4 / doubling + 12).clamp(0, 32);
    (QUARTER_POWERS[quarters as usize % 4] << (quarters / 4)) / 8
}

//! A position as a problem: is there a win by threats, and which moves stop one.

use super::Search;
use crate::board::{Cell, Threat};
use crate::solver::{Outcome, UNLIMITED};
use crate::{By, Defences, Shortest, Solution};
use gomoku_game::Point;

/// The nodes that each move gets in the first round of looking for defences.
const FIRST_ROUND: u64 = 500;
/// How far past its limits the solver may go to play a win out. The line is its whole answer.
const OVERTIME: u64 = 3_000_000;
/// The least nodes for looking for a short win, once there is a long one.
const LEAST_SHORTENING: u64 = 40_000;

impl Search<'_> {
    /// Looks for a win by threats of the side to move, and then as long again for a short one.
    pub fn solve(&mut self) -> Solution {
        let mut outcome = self.solver().solve(UNLIMITED, u64::MAX);
        if let Outcome::Win(win) = outcome {
            let least =
                if self.proofs.by == By::Fours { LEAST_SHORTENING / 10 } else { LEAST_SHORTENING };
            let effort = self.meter.nodes.max(least);
            let outer = self.meter.allow(effort);
            // A short win is quick to find, but not by whittling a long one down.
            let mut bounds = (3..win.plies).step_by(2);
            let short = bounds.find_map(|plies| self.solver().find(plies, effort / 4));
            self.meter.restore(outer);
            outcome = Outcome::Win(short.unwrap_or(win));
        }
        self.played_out(outcome)
    }

    /// Goes on from [`Self::solve`] until no shorter win exists, and reports each win.
    pub fn shortest(&mut self, progress: &mut dyn FnMut(&Shortest)) -> Shortest {
        let mut best = Shortest { solution: self.solve(), is_proved: false };
        while let Solution::Win(line) = &best.solution {
            progress(&best);
            let outcome = match line.len() as u16 {
                1 => Outcome::None,
                plies => self.solver().solve(plies - 2, u64::MAX),
            };
            match self.played_out(outcome) {
                shorter @ Solution::Win(_) => best.solution = shorter,
                other => return Shortest { is_proved: other == Solution::None, ..best },
            }
        }
        best
    }

    fn played_out(&mut self, outcome: Outcome) -> Solution {
        match outcome {
            Outcome::Win(win) => {
                let mut playout = self.start_playout().by_threats_alone();
                self.meter.begin_overtime(OVERTIME);
                let line = self.winning_line(win.plies, &mut playout);
                self.meter.end_overtime();
                line.map_or(Solution::Unknown, |line| Solution::Win(points(line)))
            }
            Outcome::None => Solution::None,
            Outcome::Unknown => Solution::Unknown,
        }
    }

    /// Looks for the other side's win if the side to move passed, and tries every move against it.
    pub fn defences(&mut self) -> Defences {
        self.board.pass();
        let outcome = self.solver().solve(UNLIMITED, u64::MAX);
        let threat = self.played_out(outcome);
        self.board.undo();
        let (mut holding, mut undecided) = (Vec::new(), Vec::new());
        if matches!(threat, Solution::Win(_)) {
            undecided = self.legal_moves();
        }
        // In rounds, so that one hard move does not use up the budget of the others.
        let mut nodes = FIRST_ROUND;
        while !undecided.is_empty() && !self.meter.is_spent {
            undecided.retain(|&cell| {
                let outer = self.meter.allow(nodes);
                let holds = self.holds(cell);
                self.meter.restore(outer);
                holding.extend((holds == Some(true)).then_some(cell));
                holds.is_none()
            });
            nodes = nodes.saturating_mul(2);
        }
        let [holding, undecided] = [holding, undecided].map(|cells| {
            let mut points = points(cells);
            points.sort_unstable();
            points
        });
        Defences { threat, holding, undecided }
    }

    pub fn nodes(&self) -> u64 {
        self.meter.nodes
    }

    fn legal_moves(&mut self) -> Vec<Cell> {
        self.board.empty().iter().filter(|&cell| self.board.is_legal(cell)).collect()
    }

    /// Whether the move leaves the other side no win by threats; `None` if that is not yet known.
    fn holds(&mut self, cell: Cell) -> Option<bool> {
        let stone = self.board.next();
        if self.board.pattern(cell, stone).is(Threat::Five) {
            return Some(true);
        }
        self.meter.count_node();
        self.board.play(cell);
        let holds = match self.solver().solve(UNLIMITED, u64::MAX) {
            Outcome::Win(_) => Some(false),
            Outcome::Unknown => None,
            // A four may only put the loss off.
            Outcome::None if self.board.has(stone, Threat::Five) => self.holds_after_block(),
            Outcome::None => Some(true),
        };
        self.board.undo();
        holds
    }

    /// With the attacker to block a four: whether the defender holds after every block.
    fn holds_after_block(&mut self) -> Option<bool> {
        let mut holds = Some(true);
        for block in self.board.blocks() {
            if holds != Some(false) && self.board.is_legal(block) {
                self.board.play(block);
                let now = self.can_hold();
                self.board.undo();
                holds = if now == Some(true) { holds } else { now };
            }
        }
        holds
    }

    fn can_hold(&mut self) -> Option<bool> {
        let mut cells = self.legal_moves();
        let rate = self.evaluator.ratings(&self.board);
        // Quiet moves first, since each four opens another search like this one.
        let fours = self.board.fours(self.board.next());
        cells.sort_by_cached_key(|&cell| (fours.contains(cell), -rate(cell)));
        let has_no_move = cells.is_empty();
        for cell in cells {
            if self.holds(cell)? {
                return Some(true);
            }
        }
        Some(has_no_move && !self.board.loses_without_a_move())
    }
}

fn points(cells: Vec<Cell>) -> Vec<Point> {
    cells.into_iter().map(Point::from).collect()
}

//! Playing a proved win out to its five: the shortest win found, against the longest defence.
//!
//! A proof gives only a bound on the plies. A line is exact: its length is a bound for every
//! defence, and the defence that it shows takes that long.

use std::collections::HashMap;

use super::table::Bound;
use super::{PLY, Search};
use crate::Score;
use crate::board::{Cell, CellSet, Threat};
use crate::score::win_at;
use crate::solver::{Danger, Scope, Win};

/// Each look for a shorter win gets at least this many nodes, which finds the obvious ones.
const LEAST_SHORTENING: u64 = 400;
/// The nodes in which the solver should find again a win that is known to exist.
const REFINDING: u64 = 20_000;

/// The state of the work on one line.
pub struct Playout {
    /// The nodes left for looking for shorter wins.
    effort: u64,
    /// Whether the win may have a move in it that is no threat.
    may_be_quiet: bool,
    /// The lines already made, by the hash of the position, with the winner to move.
    lines: HashMap<u64, Vec<Cell>>,
}

impl Playout {
    pub fn new(effort: u64) -> Self {
        Self { effort, may_be_quiet: true, lines: HashMap::new() }
    }

    pub fn by_threats_alone(self) -> Self {
        Self { may_be_quiet: false, ..self }
    }
}

struct Defence {
    cell: Cell,
    /// The winner needs no more than this after it.
    plies: u16,
    /// Among equally long defences: whether it bears on the threat, what it blocks, its rating.
    merit: (bool, usize, i32),
    line: Option<Vec<Cell>>,
}

impl Search<'_> {
    /// The line of the side to move, which is known to win within `plies`. `None` if the budget
    /// runs out.
    pub(super) fn winning_line(&mut self, plies: u16, playout: &mut Playout) -> Option<Vec<Cell>> {
        let hash = self.board.hash();
        if let Some(five) = self.board.find(self.board.next(), Threat::Five) {
            return Some(vec![five]);
        }
        if let Some(line) = playout.lines.get(&hash).filter(|line| line.len() <= plies.into()) {
            return Some(line.clone());
        }
        let mut win = self.winning_move(plies, playout.may_be_quiet)?;
        while win.plies > 3 {
            let (before, nodes) = (self.meter.nodes, (playout.effort / 3).max(LEAST_SHORTENING));
            let shorter = self.solver().find(win.plies - 2, nodes);
            playout.effort = playout.effort.saturating_sub(self.meter.nodes - before);
            let Some(shorter) = shorter else { break };
            win = shorter;
        }
        self.board.play(win.first);
        let rest = self.losing_line(win.plies - 1, playout);
        self.board.undo();
        let line: Vec<_> = [win.first].into_iter().chain(rest?).collect();
        self.proofs.note_win(hash, Win { plies: line.len() as u16, ..win });
        playout.lines.insert(hash, line.clone());
        Some(line)
    }

    /// As [`Self::winning_line`], for a side to move that is known to lose within `plies`.
    pub(super) fn losing_line(&mut self, plies: u16, playout: &mut Playout) -> Option<Vec<Cell>> {
        if !self.board.has_legal_move() {
            return Some(Vec::new());
        }
        let mut defences = self.bounded_defences(plies.checked_sub(1)?);
        // Playing a defence out can only shorten it, so the longest is final once it has a line.
        loop {
            let longest =
                defences.iter_mut().max_by_key(|defence| (defence.plies, defence.merit))?;
            if let Some(line) = longest.line.take() {
                return Some([longest.cell].into_iter().chain(line).collect());
            }
            self.board.play(longest.cell);
            let line = self.winning_line(longest.plies, playout);
            self.board.undo();
            let line = line?;
            (longest.plies, longest.line) = (line.len() as u16, Some(line));
        }
    }

    /// Every legal move, each with the best bound that is known without a search.
    fn bounded_defences(&mut self, plies: u16) -> Vec<Defence> {
        let winner = self.board.next().opponent();
        let Danger { plies: ignored, zone } =
            self.shortest_threat(plies).unwrap_or(Danger { plies, zone: CellSet::default() });
        let mut cells: Vec<_> = self.board.empty().iter().collect();
        cells.retain(|&cell| self.board.is_legal(cell));
        let rate = self.evaluator.ratings(&self.board);
        let defence = |cell| {
            let bound = if zone.contains(cell) { plies } else { ignored };
            let known = self.known_win(self.board.hash_after(cell));
            Defence {
                cell,
                plies: known.map_or(bound, |win| win.plies.min(bound)),
                merit: (zone.contains(cell), self.board.pattern(cell, winner).rank(), rate(cell)),
                line: None,
            }
        };
        cells.into_iter().map(defence).collect()
    }

    fn shortest_threat(&mut self, plies: u16) -> Option<Danger> {
        let mut threat = self.solver().threat(Scope::new(plies, 1))?;
        while threat.plies > 3
            && let Some(shorter) = self.solver().threat(Scope::new(threat.plies - 2, 1))
        {
            threat = shorter;
        }
        Some(threat)
    }

    /// The shorter of the wins that the solver and the table hold for a position.
    fn known_win(&self, hash: u64) -> Option<Win> {
        let stored = self.table.get(hash, 0);
        let with_move =
            stored.searched.filter(|it| it.bound != Bound::AtMost && stored.best != Cell::NONE);
        let plies = with_move.and_then(|it| Score(it.score).win_in()).filter(|&plies| plies > 0);
        let searched = plies.map(|plies| Win { first: stored.best, plies: plies as u16 });
        self.proofs.win(hash).into_iter().chain(searched).min_by_key(|win| win.plies)
    }

    /// Finds a win that is known to exist. One with a quiet move in it takes the full search.
    fn winning_move(&mut self, plies: u16, may_be_quiet: bool) -> Option<Win> {
        let known = self.known_win(self.board.hash()).filter(|win| win.plies <= plies);
        if let Some(win) = known.or_else(|| self.solver().solve(plies, REFINDING).win()) {
            return Some(win);
        }
        for depth in (1..=2 * i32::from(plies)).filter(|_| may_be_quiet) {
            if let Some(first) = self.move_above(win_at(plies.into()) - 1, depth * PLY) {
                return Some(Win { first, plies });
            }
            if self.meter.is_spent {
                break;
            }
        }
        self.solver().solve(plies, u64::MAX).win()
    }
}

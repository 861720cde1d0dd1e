//! Iterative deepening over the moves of the position that was asked about.

use std::cmp::Reverse;

use super::selectivity::{self, Kind, SearchNode, Standing};
use super::task::Window;
use super::{PLY, Report, Role, Search};
use crate::board::{Cell, CellSet, Threat, mix};
use crate::score::{INFINITE, is_loss, is_proven, is_win, win_at};
use crate::solver::Win;
use crate::{Analysis, Score};

pub const MAX_DEPTH: u32 = 100;
/// Half the width of the first window around the last score.
const ASPIRATION: i32 = 14;
/// The solver proves a long win early. An analysis looks for a shorter one for at least this many nodes.
const PROOF_NODES: u64 = 300_000;

#[derive(Clone)]
pub struct RootMove {
    /// The move and the expected play after it.
    pub pv: Vec<Cell>,
    /// The moves that are the same as this one by symmetry.
    pub mirrors: Vec<Cell>,
    /// From the last search that made it one of the best.
    pub score: i32,
    /// Whether the score is proven, and the work of making `pv` its whole line has been done.
    pub is_played_out: bool,
    /// Whether it is always searched. Other moves are tried only when all of these lose.
    plausible: bool,
    /// The score that it is proven not to exceed.
    pub ceiling: i32,
    /// How far its rating is below the best, until it has been best itself.
    gap: i32,
}

impl RootMove {
    pub fn is_or_mirrors(&self, cell: Cell) -> bool {
        self.pv[0] == cell || self.mirrors.contains(&cell)
    }

    /// Takes a win that starts with this move or one of its mirror images.
    pub fn take_win(&mut self, win: Win) {
        let own = self.pv[0];
        self.mirrors.iter_mut().filter(|cell| **cell == win.first).for_each(|cell| *cell = own);
        (self.pv, self.score, self.plausible) = (vec![win.first], win_at(win.plies.into()), true);
        self.is_played_out = false;
    }

    /// Takes a new result, unless the line that it has says more.
    fn take(&mut self, pv: Vec<Cell>, score: i32) {
        if !(self.is_played_out && score == self.score) {
            if is_proven(score) || !self.pv.starts_with(&pv) {
                self.pv = pv;
            }
            (self.score, self.is_played_out) = (score, false);
        }
    }
}

impl Search<'_> {
    /// Searches ever deeper among the `allowed` moves; `None` if none of them is legal.
    pub fn run(
        &mut self,
        allowed: &CellSet,
        progress: &mut dyn FnMut(&Analysis),
    ) -> Option<Report> {
        let limits = self.meter.budget.limits;
        let mut moves = self.root_moves(allowed);
        let lines = (limits.extra_lines.saturating_add(1)).min(moves.len());
        if lines == 0 {
            return None;
        }
        self.evaluations[0] = self.evaluate();
        if let Some(target) = limits.target {
            return Some(self.run_balanced(&mut moves, lines, target.into(), progress));
        }

        let (mut finished, mut reach, mut steady, mut proven_for) = (0, 0, 0, 0);
        for depth in 1..=limits.depth.unwrap_or(MAX_DEPTH).min(MAX_DEPTH) {
            if self.role == Role::LEADER {
                self.consult_solver(&mut moves);
            }
            let (last_best, last_score) = (moves[0].pv[0], moves[0].score);
            for line in 0..lines {
                self.aspire(&mut moves[line..], depth);
            }
            if self.meter.is_spent {
                // If the unfinished depth changed the best move, count three quarters of it.
                reach += if moves[0].pv[0] == last_best { 0 } else { PLY * 3 / 4 };
                break;
            }
            (finished, reach) = (depth, self.role.depth(depth));
            progress(&self.report(&mut moves, lines, depth));

            let holds = moves[0].pv[0] == last_best && moves[0].score > last_score - 40;
            steady = if holds { steady + 1 } else { 0 };
            let all_proven = moves[..lines].iter().all(|root| is_proven(root.score));
            proven_for =
                if all_proven && moves[0].score == last_score { proven_for + 1 } else { 0 };
            if self.is_certain(&moves[..lines], depth) || self.is_enough(&moves, steady, proven_for)
            {
                break;
            }
        }
        if lines == 1 {
            avoid_proven_loss(&mut moves);
        }
        Some(Report { analysis: self.report(&mut moves, lines, finished), reach })
    }

    fn report(&mut self, moves: &mut [RootMove], lines: usize, depth: u32) -> Analysis {
        moves[..lines].sort_by_key(|root| Reverse(root.score));
        self.play_out(moves, lines);
        moves[..lines].sort_by_key(|root| Reverse(root.score));
        self.analysis(&moves[..lines], depth)
    }

    /// The legal moves, likeliest first, with one for each set of mirror images.
    fn root_moves(&mut self, allowed: &CellSet) -> Vec<RootMove> {
        let (stone, rules) = (self.board.next(), self.board.rules());
        let plausible = if self.board.has(stone.opponent(), Threat::Five) {
            self.board.blocks().collect()
        } else if self.is_solving() {
            *self.board.empty()
        } else if self.board.empties() == rules.size().pow(2) {
            [rules.centre().into()].into_iter().collect()
        } else {
            self.board.candidates()
        };
        let mut cells: Vec<_> = allowed.and(self.board.empty()).iter().collect();
        cells.retain(|&cell| self.board.is_legal(cell));
        let evaluation = self.evaluate();
        let rate = self.evaluator.ratings(&self.board);
        let wins = |cell| self.board.pattern(cell, stone).is(Threat::Five);
        cells.sort_by_cached_key(|&cell| {
            let lot = mix(self.style.seed ^ cell.index() as u64);
            Reverse((wins(cell), plausible.contains(cell), rate(cell), lot))
        });
        let top = cells.first().map_or(0, |&cell| rate(cell));
        let root = |cell| RootMove {
            pv: vec![cell],
            mirrors: Vec::new(),
            is_played_out: false,
            score: if wins(cell) { win_at(1) } else { evaluation },
            plausible: plausible.contains(cell) || wins(cell),
            ceiling: INFINITE,
            gap: (top - rate(cell)).max(0),
        };
        let (size, symmetries) = (self.position.rules().size(), self.position.symmetries());
        let mut moves: Vec<RootMove> = Vec::new();
        for cell in cells {
            let mut images =
                symmetries.iter().map(|symmetry| Cell::from(symmetry.apply(cell.into(), size)));
            match images.find_map(|image| moves.iter().position(|root| root.pv[0] == image)) {
                Some(at) => moves[at].mirrors.push(cell),
                None => moves.push(root(cell)),
            }
        }
        moves
    }

    /// Brings the best move to the front, trying first a narrow window around its last score.
    fn aspire(&mut self, moves: &mut [RootMove], depth: u32) {
        let last = moves[0].score;
        if is_win(last) {
            // The move is proved to win, so only a shorter win can replace it.
            self.search_root(moves, Window { alpha: last, beta: INFINITE }, depth);
            return;
        }
        let mut margin = if depth < 4 || is_loss(last) { 2 * INFINITE } else { ASPIRATION };
        let around = |score: i32, margin: i32| {
            if is_proven(score) || margin.abs() > 1000 {
                INFINITE * margin.signum()
            } else {
                score + margin
            }
        };
        let mut window = Window { alpha: around(last, -margin), beta: around(last, margin) };
        while !self.meter.is_spent {
            let score = self.search_root(moves, window, depth);
            margin *= 2;
            if is_win(score) && score > window.alpha {
                break;
            } else if score <= window.alpha {
                window.alpha = around(score, -margin);
            } else if score >= window.beta {
                window.beta = around(score, margin);
            } else {
                break;
            }
        }
    }

    fn search_root(&mut self, moves: &mut [RootMove], mut window: Window, depth: u32) -> i32 {
        let defending = self.board.must_defend();
        let node = SearchNode {
            depth: self.role.depth(depth),
            kind: Kind::Pv,
            defending,
            improving: true,
            deficit: 0,
        };
        let (mut best, mut number, mut longest_defence) = (-INFINITE, 0, None);
        for at in 0..moves.len() {
            let (cell, root) = (moves[at].pv[0], &mut moves[at]);
            if !is_loss(best) && (!root.plausible || is_loss(root.ceiling)) {
                continue;
            }
            // A short search cannot afford a look at every move.
            if !is_loss(best)
                && !self.is_solving()
                && selectivity::is_unlikely_at_root(root.gap, depth)
            {
                continue;
            }
            number += 1;
            let pattern = self.board.pattern(cell, self.board.next());
            let standing =
                Standing { number, gap: selectivity::gap_at_root(root.gap), force: pattern.into() };
            self.lines[1].clear();
            let score = if pattern.is(Threat::Five) {
                win_at(1)
            } else if root.ceiling <= window.alpha {
                root.ceiling
            } else {
                self.search_move(node, cell, standing, window, 0).min(root.ceiling)
            };
            if self.meter.is_spent {
                return best;
            }
            best = best.max(score);
            root.ceiling = if is_loss(score) { score } else { root.ceiling };
            if score > window.alpha {
                window.alpha = score;
                let pv = self.searched_line(cell);
                // A loss may be claimed only when every move has been seen to lose.
                if is_loss(score) {
                    longest_defence = Some((at, pv));
                    continue;
                }
                root.take(pv, score);
                (root.plausible, root.gap) = (true, 0);
                moves[..=at].rotate_right(1);
                if score >= window.beta {
                    break;
                }
            }
        }
        if let Some((at, pv)) = longest_defence.filter(|_| is_loss(best)) {
            moves[at].take(pv, best);
            moves[..=at].rotate_right(1);
        }
        best
    }

    /// Whether a deeper search would find nothing new.
    fn is_certain(&self, lines: &[RootMove], depth: u32) -> bool {
        let is_shortest = |root: &RootMove| {
            let slack = if self.is_solving() { 0 } else { 2 };
            Score(root.score)
                .win_in()
                .is_some_and(|plies| plies == 1 || plies.unsigned_abs() + slack <= depth)
        };
        (self.is_solving() && depth as usize >= self.board.empties())
            || lines.iter().all(is_shortest)
    }

    /// Whether to move now and keep the time. The best move has held for `steady` depths, and
    /// its proof has not changed for `proven_for`.
    fn is_enough(&self, moves: &[RootMove], steady: u32, proven_for: u32) -> bool {
        let budget = self.meter.budget;
        let is_forced = !is_loss(moves[0].score)
            && !is_loss(moves[0].ceiling)
            && moves[1..].iter().all(|root| is_loss(root.ceiling) || !root.plausible);
        let is_proof_final = if budget.limits.move_only {
            proven_for > 4
        } else {
            proven_for > 7 && self.meter.nodes > PROOF_NODES
        };
        let has_had_its_share = |aim| budget.elapsed() >= aim * (10 - steady.min(6)) / 10;
        (budget.limits.move_only && is_forced)
            || (!self.is_solving() && is_proof_final)
            || budget.limits.aim.is_some_and(has_had_its_share)
    }

    /// A first move that has just been searched, and the best line found after it.
    pub(super) fn searched_line(&self, first: Cell) -> Vec<Cell> {
        [first].into_iter().chain(self.lines[1].iter().rev().copied()).collect()
    }

    pub(super) fn analysis(&mut self, best: &[RootMove], depth: u32) -> Analysis {
        let lines = best.iter().map(|root| self.line(root, depth)).collect();
        Analysis { depth, nodes: self.meter.total(), lines }
    }
}

/// If the best move was proved to lose just before the search ended, puts an unrefuted move first.
fn avoid_proven_loss(moves: &mut [RootMove]) {
    if is_loss(moves[0].ceiling)
        && let Some(at) = moves.iter().position(|root| root.plausible && !is_loss(root.ceiling))
    {
        moves[at].score = moves[at].score.min(moves[0].score);
        moves.swap(0, at);
    }
}

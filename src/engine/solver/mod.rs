//! Proving wins by threats.
//!
//! A threat is a four, or any move after which a pass would lose to fours alone. The attacker
//! plays only threats and forced blocks. The defender tries every move that might stop the threat,
//! its own fours among them.

mod fours;
mod goal;
mod graph;
mod map;
mod memory;
mod moves;
mod proof_numbers;
mod state;

pub use fours::{Fours, Scope, Win};
pub use goal::{By, Outcome, UNLIMITED};
pub use memory::Memory;
pub use state::{Danger, Solver};

use goal::Breadth;

/// The nodes of the narrowest search, before a wider one has its first turn.
const FIRST_TURN: u64 = 30_000;

impl Solver<'_, '_> {
    /// Looks for a win of the side to move within `plies`, for about `nodes` nodes.
    pub fn solve(&mut self, plies: u16, nodes: u64) -> Outcome {
        self.search(plies, nodes, vec![Breadth::Likely, Breadth::Wide, Breadth::All])
    }

    /// As [`Self::solve`], but it gives up once no likely threat wins.
    pub fn find(&mut self, plies: u16, nodes: u64) -> Option<Win> {
        let narrow = if self.memory.by == By::Fours { Breadth::All } else { Breadth::Likely };
        self.search(plies, nodes, vec![narrow]).win()
    }

    /// The breadths take ever longer turns, each wider one a quarter as long, until one decides.
    fn search(&mut self, plies: u16, nodes: u64, mut breadths: Vec<Breadth>) -> Outcome {
        let hash = self.board.hash();
        if let Some(win) = self.memory.win(hash).filter(|win| win.plies <= plies) {
            return Outcome::Win(win);
        }
        let outer = self.meter.allow(nodes);
        let (mut turn, mut at) = (FIRST_TURN, 0);
        let outcome = loop {
            let whole = self.meter.allow(turn >> (2 * at));
            let outcome = match self.memory.by {
                By::Fours => self.by_fours(breadths[at].scope(plies)),
                By::Threes => self.by_threes(plies, breadths[at]),
            };
            self.meter.restore(whole);
            match outcome {
                // The narrower searches cannot succeed where this one has failed.
                Outcome::None if at + 1 < breadths.len() => {
                    breadths.drain(..=at);
                    at = 0;
                }
                Outcome::Unknown if !self.meter.is_over() => {
                    at = (at + 1) % breadths.len();
                    turn = turn.saturating_mul(if at == 0 { 2 } else { 1 });
                }
                _ => break outcome,
            }
        };
        self.meter.restore(outer);
        if let Outcome::Win(win) = outcome {
            self.memory.note_win(hash, win);
        }
        outcome
    }

    fn by_fours(&mut self, scope: Scope) -> Outcome {
        if self.memory.is_full() {
            self.memory.make_room();
        }
        match self.fours(None).find(scope) {
            Some(win) => Outcome::Win(win),
            None if self.meter.is_over() => Outcome::Unknown,
            None => Outcome::None,
        }
    }
}

//! What the solver keeps from one search to the next.

use super::fours::{Failures, Win};
use super::goal::By;
use super::graph::Graph;
use super::map::{HashMap, MAP_ENTRY_BYTES};
use crate::board::Cell;

/// What the solver has learned. A search that was cut short goes on from here.
pub struct Memory {
    pub by: By,
    bytes: usize,
    wins: HashMap<Win>,
    pub(super) failures: Failures,
    pub(super) graph: Graph,
    /// The move that last won after the same moves of the attacker.
    pub(super) killers: HashMap<Cell>,
}

impl Memory {
    /// It grows to about `bytes` at most, or to a mebibyte if that is more.
    pub fn new(by: By, bytes: usize) -> Self {
        let (wins, failures, graph, killers) = Default::default();
        Self { by, bytes: bytes.max(1 << 20), wins, failures, graph, killers }
    }

    /// The best win that is known for the side to move in the position with this hash.
    pub fn win(&self, hash: u64) -> Option<Win> {
        self.wins.get(&hash).copied()
    }

    pub fn note_win(&mut self, hash: u64, win: Win) {
        let known = self.wins.entry(hash).or_insert(win);
        if win.plies < known.plies {
            *known = win;
        }
    }

    pub fn failures(&mut self) -> &mut Failures {
        &mut self.failures
    }

    /// Forgets all but the wins, and those too if they fill half of the room.
    pub fn make_room(&mut self) {
        (self.failures, self.graph, self.killers) = Default::default();
        if self.wins.len() * MAP_ENTRY_BYTES > self.bytes / 2 {
            self.wins = HashMap::default();
        }
    }

    pub(super) fn is_full(&self) -> bool {
        (self.wins.len() + self.failures.len() + self.killers.len()) * MAP_ENTRY_BYTES
            + self.graph.bytes()
            > self.bytes
    }
}

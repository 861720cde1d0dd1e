//! The map in which the solver keeps positions.

use std::hash::{BuildHasherDefault, Hasher};

/// What a map takes for an entry, when it has just doubled.
pub const MAP_ENTRY_BYTES: usize = 40;

/// A map whose keys are hashes already.
pub type HashMap<V> = std::collections::HashMap<u64, V, BuildHasherDefault<Identity>>;

#[derive(Default)]
pub struct Identity(u64);

impl Hasher for Identity {
    fn finish(&self) -> u64 {
        self.0
    }

    fn write(&mut self, _: &[u8]) {
        unreachable!("every key is a u64");
    }

    fn write_u64(&mut self, hash: u64) {
        self.0 = hash;
    }
}

//! Telling a game that an earlier file has already.

use std::collections::HashMap;

/// A hash of all that tells a game from another: its moves, players, occasion and result.
pub(super) type Fingerprint = u64;

/// Games within one file are never copies, so a game counts as often as any one file has it.
#[derive(Default)]
pub(super) struct Copies(HashMap<Fingerprint, Count>);

#[derive(Default)]
struct Count {
    kept: u32,
    /// The last file that had the game, and how often.
    file: u32,
    in_file: u32,
}

impl Copies {
    /// Takes each file's games together.
    pub fn is_copy(&mut self, game: Fingerprint, file: u32) -> bool {
        let count = self.0.entry(game).or_default();
        count.in_file = if count.file == file { count.in_file + 1 } else { 1 };
        count.file = file;
        let is_copy = count.in_file <= count.kept;
        count.kept = count.kept.max(count.in_file);
        is_copy
    }
}

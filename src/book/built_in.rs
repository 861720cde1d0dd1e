//! The engine's own small book, which is made from one like this.

use super::{Known, Value, entry};
use crate::engine::book::{self, BookMove, Entry};
use crate::game::Position;

pub(super) fn add_to(known: &mut Known, position: &Position) {
    for built_in in book::moves(position) {
        value(position, &built_in).join(&mut known.moves);
    }
    entry::sort(&mut known.moves);
    if Entry::of(position).is_some_and(|entry| entry.is_searched) {
        known.value = known.value.take().or_else(|| known.moves.first().cloned());
    }
}

/// Its line follows the best moves to the book's end.
fn value(position: &Position, first: &BookMove) -> Value {
    let (mut position, mut line, mut next) = (position.clone(), Vec::new(), Some(first.point));
    while let Some(point) = next.filter(|&point| position.play(point).is_ok()) {
        line.push(point);
        next = book::moves(&position).first().map(|best| best.point);
    }
    Value { score: first.score, depth: u32::from(first.after.depth) + 1, engine: None, line }
}

#[cfg(feature = "lab")]
impl super::Book {
    /// Our engine's values for renju's first stones, as the built-in book's file.
    pub fn as_built_in(&mut self) -> super::Result<Vec<u8>> {
        let mut entries = Vec::new();
        self.each(|position, entry| {
            let Value { score, depth, ref engine, .. } = entry.backed_up;
            let is_early = position.stone_count() <= Entry::STONES;
            if position.rules() == crate::game::Rules::RENJU && is_early && engine.is_none() {
                let (depth, is_searched) = (depth as u8, entry.rest.is_some());
                entries.push(Entry { key: position.key(), score, depth, is_searched });
            }
        })?;
        Ok(Entry::file(entries))
    }
}

//! Searching every line of a library, and comparing what it says of its moves with the book.

use super::grow::Task;
use super::{Book, BookError, Value, Work};
use crate::game::{Game, Point, Position};
use crate::record::{NodeId, Record};

/// What a library says of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Said {
    Good,
    Bad,
    /// It plays the move without a warning.
    Nothing,
}

/// A verdict that the book contradicts.
pub(crate) struct Refutation {
    /// Up to the move.
    pub game: Game,
    pub said: Said,
    pub value: Value,
}

pub(crate) struct Library<'a> {
    record: &'a Record,
    /// The nodes still to search. The ends of the lines come first, so that their proofs help.
    nodes: Vec<NodeId>,
    waiting: Vec<Position>,
}

impl Work for Library<'_> {
    fn next(&mut self, book: &mut Book, depth: u32) -> Result<Option<Task>, BookError> {
        loop {
            while let Some(position) = self.waiting.pop() {
                let known = book.look(&position)?;
                book.keep_win(&position, &known)?;
                let is_open = position.to_move().is_some()
                    && !known.value.as_ref().is_some_and(Value::is_proof);
                if is_open && let Some(task) = Task::if_unsearched(&position, &known, depth) {
                    return Ok(Some(task));
                }
            }
            let Some(node) = self.nodes.pop() else { return Ok(None) };
            let Ok(game) = self.record.game_at(node) else { continue };
            self.waiting.push(game.position().clone());
            // A label may judge a move that has no node.
            for (point, _) in self.verdicts(node, game.position()) {
                let mut after = game.position().clone();
                let has_node = self.record.next_points(node).any(|it| it == point);
                self.waiting.extend((!has_node && after.play(point).is_ok()).then_some(after));
            }
        }
    }
}

impl<'a> Library<'a> {
    pub fn new(record: &'a Record) -> Self {
        Self { record, nodes: record.preorder().collect(), waiting: Vec::new() }
    }

    pub fn nodes_left(&self) -> usize {
        self.nodes.len()
    }

    fn verdicts(&self, node: NodeId, position: &Position) -> Vec<(Point, Said)> {
        let (record, side) = (self.record, position.next());
        let bad = record.bad_points(node, side).into_iter().map(|point| (point, Said::Bad));
        let good = record.good_points(node, side).into_iter().map(|point| (point, Said::Good));
        let played = record.next_points(node).map(|point| (point, Said::Nothing));
        let mut verdicts: Vec<_> = bad.chain(good).chain(played).collect();
        verdicts.sort_by_key(|&(point, _)| point);
        verdicts.dedup_by_key(|&mut (point, _)| point);
        verdicts
    }

    /// In the order of the file.
    pub fn refutations(&self, book: &mut Book) -> Result<Vec<Refutation>, BookError> {
        let mut found = Vec::new();
        for node in self.record.preorder() {
            let Ok(game) = self.record.game_at(node) else { continue };
            let verdicts = self.verdicts(node, game.position());
            if verdicts.is_empty() {
                continue;
            }
            let known = book.look(game.position())?;
            // In a lost position a library shows the defences, and recommends none.
            let is_lost = known.value.as_ref().is_some_and(Value::loses);
            for (point, said) in verdicts {
                let Some(value) = known.of_move(point) else { continue };
                let is_refuted = match said {
                    Said::Bad => value.wins(),
                    Said::Good => value.loses(),
                    Said::Nothing => value.loses() && !is_lost,
                };
                if is_refuted {
                    found.push(Refutation { game: game.clone(), said, value: value.clone() });
                }
            }
        }
        Ok(found)
    }
}

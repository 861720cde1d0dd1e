//! The book as a tree of moves, each with its value as a label.

use std::collections::HashSet;

use super::entry::Entry;
use super::key::{Hashed, Key};
use super::{Book, Result, Value};
use crate::engine::Score;
use crate::game::{Game, Move, Point, Position, Rules, Symmetry};
use crate::record::{NodeId, Record};

const PAGE: u32 = 10_000;

/// `55%`, or `W5` and `L4` with the winner's moves.
pub(crate) fn label(score: Score) -> String {
    match score.win_in() {
        Some(plies) => {
            format!("{}{}", if plies > 0 { 'W' } else { 'L' }, plies.unsigned_abs().div_ceil(2))
        }
        None => format!("{}%", (score.win_chance() * 100.0).round()),
    }
}

struct Tree<'a> {
    book: &'a mut Book,
    record: Record,
    /// A position that comes again by another order ends its line.
    written: HashSet<Key>,
}

impl Book {
    /// Every position that has the stones of the game's end, and how many those are.
    pub fn export(&mut self, game: &Game) -> Result<(Record, usize)> {
        let (record, start) = (Record::from_game(game), game.position());
        let node = record.main_line().last().unwrap_or(record.root());
        // The book may know a position and none of those that lead to it.
        let mut ways = Vec::new();
        self.each(|position, _| ways.extend(way(start, position)))?;
        let mut tree = Tree { book: self, record, written: HashSet::new() };
        tree.write(node, start.clone())?;
        for way in ways.iter().rev() {
            tree.write_after(node, start, way)?;
        }
        Ok((tree.record, ways.len()))
    }

    /// The boards that it has positions for.
    pub fn boards(&mut self) -> Result<Vec<Rules>> {
        let mut boards = Vec::new();
        self.each(|position, _| {
            if !boards.contains(&position.rules()) {
                boards.push(position.rules());
            }
        })?;
        Ok(boards)
    }

    /// Those with the most stones first.
    pub(super) fn each(&mut self, mut visit: impl FnMut(&Position, &Entry)) -> Result<()> {
        if !self.exists() {
            return Ok(());
        }
        for page in self.table()?.pages(PAGE) {
            for (position, entry) in &page? {
                visit(position, entry);
            }
        }
        Ok(())
    }
}

impl Tree<'_> {
    fn write_after(&mut self, mut node: NodeId, start: &Position, way: &[Point]) -> Result<()> {
        let end = way.iter().fold(Hashed::of(start), |hashed, &point| hashed.after(point));
        if self.written.contains(&end.key()) {
            return Ok(());
        }
        let mut position = start.clone();
        for &point in way {
            let played = Move::new(position.next(), point);
            let is_it = |&next: &NodeId| self.record.ply_at(next) == Some(played.into());
            let known = self.record.children(node).iter().copied().find(is_it);
            let value = self.book.look(&position)?.of_move(point).cloned();
            if position.play(point).is_err() {
                return Ok(());
            }
            node = known.unwrap_or_else(|| self.add(node, played, value.as_ref()));
        }
        self.write(node, position)
    }

    fn write(&mut self, node: NodeId, position: Position) -> Result<()> {
        let mut waiting = vec![(node, position)];
        while let Some((node, position)) = waiting.pop() {
            if !self.written.insert(Hashed::of(&position).key()) {
                continue;
            }
            let (known, first) = (self.book.look(&position)?, waiting.len());
            for value in known.distinct(&position) {
                let played = Move::new(position.next(), value.point());
                let (next, mut after) = (self.add(node, played, Some(value)), position.clone());
                waiting.extend(after.play(played.point).map(|_| (next, after)));
            }
            // The best line is followed first, so that it is the one that goes on.
            waiting[first..].reverse();
        }
        Ok(())
    }

    fn add(&mut self, parent: NodeId, played: Move, value: Option<&Value>) -> NodeId {
        let node = self.record.add_move(parent, played);
        if let Some(value) = value {
            let labelled = self.record.with_label(parent, played.point, &label(value.score));
            *self.record.properties_mut(parent) = labelled;
            if let Some(engine) = &value.engine {
                self.record.set_comment(node, &format!("{} by {engine}", label(value.score)));
            }
        }
        node
    }
}

/// Moves in turn from one position to some image of the other, those near the centre first.
pub(super) fn way(from: &Position, to: &Position) -> Option<Vec<Point>> {
    let (rules, size) = (from.rules(), from.rules().size());
    let lies_within = |turn: &Symmetry| {
        from.stones().all(|(point, stone)| to.stone_at(turn.apply(point, size)) == Some(stone))
    };
    let back =
        Symmetry::ALL.into_iter().filter(|_| to.rules() == rules).find(lies_within)?.inverse();
    let mut new: Vec<_> =
        to.stones().map(|(point, stone)| (back.apply(point, size), stone)).collect();
    new.retain(|&(point, _)| from.stone_at(point).is_none());
    new.sort_by_key(|&(point, _)| point.distance(rules.centre()));
    let (mut way, mut next) = (Vec::new(), from.next());
    while !new.is_empty() {
        let (point, _) = new.remove(new.iter().position(|&(_, stone)| stone == next)?);
        way.push(point);
        next = next.opponent();
    }
    (next == to.next()).then_some(way)
}

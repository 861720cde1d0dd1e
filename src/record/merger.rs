//! Many records as one tree, in which each position goes on in one place.

use std::collections::HashMap;

use super::{NodeId, Properties, Record, Symbol, Transform};
use gomoku_game::{Hashes, Ply, Position, PositionKey, Rules, Stone, Symmetry};

/// What a game says of itself. It becomes a comment at the game's end.
const OF_THE_GAME: [&str; 9] = ["GN", "PB", "PW", "EV", "RO", "PC", "DT", "RE", "GC"];

/// Where a position goes on.
#[derive(Clone, Copy)]
struct Home {
    node: NodeId,
    /// Turns the board there into the orientation of the position's key.
    orientation: Symmetry,
}

/// A node of the record that is being added, and its counterpart.
#[derive(Clone, Copy)]
struct Pair {
    theirs: NodeId,
    hashes: Hashes,
    next: Stone,
    own: NodeId,
    /// From their board to the tree's.
    turn: Symmetry,
}

#[doc(hidden)]
pub struct Merger {
    pub record: Record,
    homes: HashMap<PositionKey, Home>,
    /// The moves that lead to a position whose home is in another line, by the node before them.
    crossings: HashMap<(NodeId, PositionKey), NodeId>,
}

#[doc(hidden)]
impl Merger {
    pub fn new(rules: Rules) -> Self {
        let (empty, record) = (Position::new(rules), Record::from_start(&Position::new(rules)));
        let home = Home { node: record.root(), orientation: empty.hashes().orientation() };
        Self { record, homes: [(empty.key(), home)].into(), crossings: HashMap::new() }
    }

    /// How many lines lead into another.
    pub fn transpositions(&self) -> usize {
        self.crossings.len()
    }

    /// The record must be of the same size.
    pub fn add(&mut self, other: &Record) {
        if let Some(opening) = other.opening().filter(|_| self.record.is_blank()) {
            self.record.set_opening(opening);
        }
        let (hashes, own) = (Hashes::new(other.rules.size()), self.record.root());
        let (theirs, turn) = (other.root(), Symmetry::IDENTITY);
        let mut waiting = vec![Pair { theirs, hashes, next: Stone::Black, own, turn }];
        let end = other.main_line().last();
        while let Some(mut pair) = waiting.pop() {
            let node = pair.theirs;
            let is_root = node == other.root();
            let words =
                if is_root { other.root_remarks(false) } else { other.properties(node).clone() };
            if other.sets_up(node) {
                let Ok(game) = other.game_at(node) else { continue };
                self.set_up(&mut pair, game.position());
            } else if let Some(ply) = other.ply_at(node) {
                let own = self.play(&mut pair, ply);
                if self.record.grade(own).is_none() && other.grade(node).is_some() {
                    *self.record.properties_mut(own) =
                        self.record.with_grade(own, other.grade(node));
                }
            } else if other.is_decision(node) {
                self.decide(&mut pair, &words);
            }
            self.take_words(pair.own, &words.turned(other.rules, Transform::Turn(pair.turn)));
            if Some(node) == end {
                let root = other.properties(other.root());
                let facts: Vec<_> = OF_THE_GAME.iter().filter_map(|name| root.get(name)).collect();
                self.remark(pair.own, &facts.join(", "));
            }
            waiting
                .extend(other.children(node).iter().rev().map(|&theirs| Pair { theirs, ..pair }));
        }
    }

    /// Moves the pair on to the position's home, and returns the node of the move itself.
    fn play(&mut self, pair: &mut Pair, ply: Ply) -> NodeId {
        let (parent, size) = (pair.own, self.record.rules.size());
        let turned = Ply { point: ply.point.map(|point| pair.turn.apply(point, size)), ..ply };
        if let Some(played) = ply.as_move() {
            pair.hashes.toggle(played);
        }
        pair.next = ply.stone.opponent();
        let home = self.settle(pair, |record| record.add_move(parent, turned));
        if self.record.parent(home) == Some(parent) {
            return home;
        }
        let crossing = self.crossings.entry((parent, pair.hashes.key(pair.next)));
        *crossing.or_insert_with(|| self.record.add_move(parent, turned))
    }

    fn set_up(&mut self, pair: &mut Pair, position: &Position) {
        (pair.hashes, pair.next, pair.turn) =
            (position.hashes(), position.next(), Symmetry::IDENTITY);
        self.settle(pair, |record| {
            let node = record.add_remark(record.root());
            let empty = Position::new(position.rules());
            *record.properties_mut(node) = record.with_set_up(node, &empty, position);
            node
        });
    }

    /// Moves the pair on to the node of the same decision.
    fn decide(&mut self, pair: &mut Pair, theirs: &Properties) {
        let record = &mut self.record;
        let node = record.add_remark(pair.own);
        *record.properties_mut(node) = theirs.turned(record.rules, Transform::Turn(pair.turn));
        let is_same = |&it: &NodeId| record.decisions(it) == record.decisions(node);
        pair.own = record.children(pair.own).iter().copied().find(is_same).unwrap_or(node);
        if pair.own != node {
            record.apply(super::Edit::Detach(node));
        }
    }

    /// Puts the pair at the home of its position, which `add` makes if there is none.
    fn settle(&mut self, pair: &mut Pair, add: impl FnOnce(&mut Record) -> NodeId) -> NodeId {
        let theirs = pair.hashes.orientation();
        let home = self.homes.entry(pair.hashes.key(pair.next)).or_insert_with(|| Home {
            node: add(&mut self.record),
            orientation: pair.turn.inverse().then(theirs),
        });
        (pair.own, pair.turn) = (home.node, theirs.then(home.orientation.inverse()));
        home.node
    }

    /// A name or a label for which the node has another becomes a line of its comment.
    fn take_words(&mut self, node: NodeId, theirs: &Properties) {
        let is_word = |name: &str| ["C", "N", "LB", "HO"].contains(&name);
        let words = theirs.rewritten(|name, value| is_word(name).then_some(value.into()));
        if words != Properties::default() {
            *self.record.properties_mut(node) = self.record.merged(node, &words);
        }
        let own = self.record.properties(node).clone();
        let mut left: Vec<_> = theirs.all("C").skip(1).collect();
        left.extend(theirs.get("N").filter(|name| own.get("N").as_ref() != Some(name)));
        for label in theirs.all("LB").filter(|label| own.all("LB").all(|it| it != *label)) {
            let Some((point, text)) = label.split_once(':') else { continue };
            let point = super::parse_point(self.record.rules, point);
            left.extend(point.map(|point| format!("{point}: {text}").into()));
        }
        for text in left {
            self.remark(node, &text);
        }
        for (point, symbol) in Symbol::among(self.record.rules, theirs) {
            *self.record.properties_mut(node) = self.record.with_symbol(node, point, Some(symbol));
        }
    }

    fn remark(&mut self, node: NodeId, text: &str) {
        if !text.is_empty() {
            let mut comment = Properties::default();
            comment.add("C", text);
            *self.record.properties_mut(node) = self.record.merged(node, &comment);
        }
    }
}

//! Where a record has one position again, by another order of moves or in another orientation.

use std::collections::{HashMap, HashSet};

use super::{Edit, NodeId, Record, Transform};
use gomoku_game::{Hashes, Ply, Point, Position, PositionKey, Stone};

/// More nodes of one position than this are not looked at.
const MOST_TWINS: usize = 200;
/// The same for all the positions that one more move leads to.
const MOST_NEXT: usize = 4000;
/// The names and comments that are taken from other lines, and the characters of each.
const MOST_COMMENTS: usize = 4;
const COMMENT_CHARS: usize = 2000;
/// Set-up stones are found by replaying their line. This bounds the nodes replayed for that.
const MOST_REPLAYED: usize = 1 << 20;

/// What the rest of the tree knows of a node's position.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[doc(hidden)]
pub struct Elsewhere {
    /// `None` until it has been looked up.
    pub node: Option<NodeId>,
    /// The other nodes that have it.
    pub twins: Vec<NodeId>,
    /// The moves that lead into other lines. All points are as they lie on the node's own board.
    pub next: Vec<NextMove>,
    /// Those of them that the node lacks, without mirror images.
    pub moves: Vec<Point>,
    /// The moves that another line calls bad or lost.
    pub bad: Vec<Point>,
    /// The labels of other lines, on points where the node has none.
    pub labels: Vec<(Point, String)>,
    /// Their names and comments that the node lacks.
    pub comments: Vec<String>,
}

/// A point, and a node that has the position after a move there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub struct NextMove {
    pub point: Point,
    pub node: NodeId,
}

impl Elsewhere {
    fn take_words(&mut self, record: &Record, twin: NodeId, node: NodeId) {
        let words = |node| [record.name(node), record.comment_start(node, COMMENT_CHARS)];
        for text in words(twin).into_iter().flatten() {
            let is_known = self.comments.contains(&text)
                || words(node).iter().flatten().any(|own| *own == text);
            if !is_known && self.comments.len() < MOST_COMMENTS {
                self.comments.push(text);
            }
        }
    }
}

/// The key of each node's position. Scanning a million keys takes under a millisecond, so they
/// need no order.
#[derive(Default)]
#[doc(hidden)]
pub struct Transpositions {
    keys: Vec<PositionKey>,
    /// The nodes whose keys, and those of all that follows them, are still to be found.
    stale: Vec<NodeId>,
}

#[doc(hidden)]
impl Transpositions {
    /// Takes note of an edit that has just been made.
    pub fn follow(&mut self, record: &Record, edit: &Edit) {
        match *edit {
            _ if self.keys.is_empty() => {}
            Edit::Add(..) => self.stale.push(record.newest()),
            Edit::Attach(node, _) => self.stale.push(node),
            // Stones are set up only where nothing follows yet.
            Edit::Annotate(node, _) if record.children(node).is_empty() => self.stale.push(node),
            // The keys leave the rule out, and only a blank record changes its size.
            Edit::Rules(_) if !record.is_blank() => {}
            Edit::Transform(Transform::Shift(_)) | Edit::Rules(_) => *self = Self::default(),
            Edit::Annotate(..) | Edit::Detach(_) | Edit::Transform(Transform::Turn(_)) => {}
        }
    }

    pub fn elsewhere(&mut self, record: &Record, node: NodeId) -> Elsewhere {
        self.catch_up(record);
        let mut found = Elsewhere { node: Some(node), ..Elsewhere::default() };
        let Ok(game) = record.game_at(node) else { return found };
        let (position, size) = (game.position(), record.rules.size());
        let (twins, next) = self.scan(position);
        let mut labels = Vec::new();
        let is_before = |first, second| record.ancestors(second).any(|it| it == first);
        for twin in twins {
            if is_before(twin, node) || is_before(node, twin) || !record.contains(twin) {
                continue;
            }
            let Ok(game) = record.game_at(twin) else { continue };
            let Some(onto_own) = game.position().symmetry_onto(position) else { continue };
            let own = |point| onto_own.apply(point, size);
            found.twins.push(twin);
            found.bad.extend(record.bad_points(twin, position.next()).into_iter().map(own));
            labels.extend(record.labels(twin).into_iter().map(|(at, label)| (own(at), label)));
            found.take_words(record, twin, node);
        }
        let own_next: Vec<_> = record.next_nodes(node).collect();
        for NextMove { point, node: other } in next {
            let played = record
                .ply_at(other)
                .and_then(Ply::as_move)
                .filter(|it| it.stone == position.next());
            let (Some(played), Some(parent)) = (played, record.parent(other)) else { continue };
            if own_next.contains(&other) || !record.contains(other) {
                continue;
            }
            found.next.push(NextMove { point, node: other });
            found.bad.extend(record.is_bad(other).then_some(point));
            let label = record.labels(parent).into_iter().find(|&(at, _)| at == played.point);
            labels.extend(label.map(|(_, label)| (point, label)));
        }

        // Of the points that are mirror images of each other, one is enough to show.
        let symmetries: Vec<_> = position.hashes().symmetries().collect();
        let claim = |taken: &mut Vec<Point>, point| {
            let is_new = !symmetries.iter().any(|it| taken.contains(&it.apply(point, size)));
            taken.extend(is_new.then_some(point));
            is_new
        };
        let mut labelled = record.labels(node).into_iter().map(|(point, _)| point).collect();
        labels.retain(|(point, label)| !label.trim().is_empty() && claim(&mut labelled, *point));
        let mut known = record.next_points(node).collect();
        let mut points: Vec<_> = found.next.iter().map(|it| it.point).collect();
        points.sort_by_key(|point| !labelled.contains(point));
        found.moves = points.into_iter().filter(|&point| claim(&mut known, point)).collect();
        found.labels = labels;
        found
    }

    /// For each of these positions that the tree has, a node: one that goes on, if there is any.
    pub fn nodes_of(
        &mut self,
        record: &Record,
        positions: &HashSet<PositionKey>,
    ) -> HashMap<PositionKey, NodeId> {
        self.catch_up(record);
        let mut nodes = HashMap::new();
        for (index, &key) in self.keys.iter().enumerate().filter(|(_, key)| positions.contains(key))
        {
            let node = NodeId::from_index(index);
            let is_better = nodes.get(&key).is_none_or(|&known| record.children(known).is_empty());
            if is_better && record.contains(node) {
                nodes.insert(key, node);
            }
        }
        nodes
    }

    /// In one pass, the nodes that have a position, and those that have it with one more move.
    fn scan(&self, position: &Position) -> (Vec<NodeId>, Vec<NextMove>) {
        let before = Hashed::of(position);
        let mut wanted = HashMap::<_, Vec<_>>::new();
        for point in position.empty_points().filter(|_| position.to_move().is_some()) {
            let after = before.after(Some(Ply { stone: before.next, point: Some(point) }));
            wanted.entry(after.key()).or_default().push(point);
        }
        // A table of the keys' last bits turns nearly every node away at one look.
        let own = before.key();
        let slot = |key: PositionKey| usize::from(key.0 as u16);
        let mut may_match = vec![false; 1 << 16];
        wanted.keys().chain([&own]).for_each(|&key| may_match[slot(key)] = true);

        let (mut twins, mut next) = (Vec::new(), Vec::new());
        for (index, &key) in self.keys.iter().enumerate().filter(|(_, key)| may_match[slot(**key)])
        {
            let node = NodeId::from_index(index);
            if key == own && twins.len() < MOST_TWINS {
                twins.push(node);
            } else if let Some(points) = wanted.get(&key).filter(|_| next.len() < MOST_NEXT) {
                next.extend(points.iter().map(|&point| NextMove { point, node }));
            }
        }
        (twins, next)
    }

    fn catch_up(&mut self, record: &Record) {
        if self.keys.is_empty() {
            self.stale = vec![record.root()];
        }
        self.keys.resize(record.nodes.len(), PositionKey(0));
        let mut replayed = 0;
        let mut replay = |node| {
            replayed += record.ancestors(node).count();
            let game = (replayed < MOST_REPLAYED).then(|| record.game_at(node).ok())??;
            Some(Hashed::of(game.position()))
        };
        let stale = self.stale.drain(..).filter(|&node| record.contains(node));
        let mut waiting: Vec<_> = stale.map(|node| (node, None)).collect();
        while let Some((node, before)) = waiting.pop() {
            let after = match before {
                Some(before) if !record.sets_up(node) => {
                    Some(Hashed::after(before, record.ply_at(node)))
                }
                _ => replay(node),
            };
            if let Some(hashed) = after {
                self.keys[node.index()] = hashed.key();
                waiting.extend(record.children(node).iter().map(|&child| (child, after)));
            }
        }
    }
}

/// As much of a position as its key is made of.
#[derive(Clone, Copy)]
struct Hashed {
    hashes: Hashes,
    next: Stone,
}

impl Hashed {
    fn of(position: &Position) -> Self {
        Self { hashes: position.hashes(), next: position.next() }
    }

    fn after(mut self, ply: Option<Ply>) -> Self {
        if let Some(played) = ply.and_then(Ply::as_move) {
            self.hashes.toggle(played);
        }
        self.next = ply.map_or(self.next, |ply| ply.stone.opponent());
        self
    }

    fn key(self) -> PositionKey {
        self.hashes.key(self.next)
    }
}

#[doc(hidden)]
impl Record {
    /// Each variation's first node that changes the position. Those on the way only remark on it,
    /// as an opening's swaps and offers do.
    pub fn next_nodes(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        self.first_below(node, |node| self.ply_at(node).is_some() || self.sets_up(node))
    }

    /// The first node that `is_wanted` in each line below a node, in the tree's order.
    pub(super) fn first_below(
        &self,
        node: NodeId,
        is_wanted: impl Fn(NodeId) -> bool,
    ) -> impl Iterator<Item = NodeId> {
        let (mut children, mut deeper) = (self.children(node).iter().copied(), Vec::new());
        std::iter::from_fn(move || {
            loop {
                let next = deeper.pop().or_else(|| children.next())?;
                if is_wanted(next) {
                    return Some(next);
                }
                deeper.extend(self.children(next).iter().rev());
            }
        })
    }

    /// The points that are played next.
    pub fn next_points(&self, node: NodeId) -> impl Iterator<Item = Point> {
        self.next_nodes(node).filter_map(|next| self.ply_at(next)?.point)
    }
}

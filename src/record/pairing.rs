//! Which nodes of an edited tree were in the tree before it.

use super::{NodeId, Properties, Record};

/// These describe a file and not its game, so a draft may differ in them.
pub(super) const FILE_PROPERTIES: [&str; 5] = ["FF", "GM", "CA", "SZ", "WN"];

/// For each of the `new` children, the place among the `old` ones of the child that it was.
///
/// A child is known by its move. `is_same_tree` tells apart children with one move. Those that
/// are left over and `is_stone` pair up in order, as they must when the board was turned.
pub(super) fn pair<Move: PartialEq>(
    new: &[Move],
    old: &[Move],
    is_stone: impl Fn(&Move) -> bool,
    is_same_tree: impl Fn(usize, usize) -> bool,
) -> Vec<Option<usize>> {
    let has_twin = |own: &Move| {
        [new, old].iter().any(|all| all.iter().filter(|&it| it == own).nth(1).is_some())
    };
    let mut pairs = vec![None; new.len()];
    let mut is_free = vec![true; old.len()];
    let mut pair_up = |fits: &dyn Fn(usize, usize) -> bool| {
        for (index, pair) in pairs.iter_mut().enumerate().filter(|(_, pair)| pair.is_none()) {
            let mut nearest_first = (index..old.len()).chain((0..index.min(old.len())).rev());
            *pair = nearest_first.find(|&place| is_free[place] && fits(index, place));
            if let Some(place) = *pair {
                is_free[place] = false;
            }
        }
    };
    pair_up(&|a, b| new[a] == old[b] && (!has_twin(&new[a]) || is_same_tree(a, b)));
    pair_up(&|a, b| new[a] == old[b]);
    pair_up(&|a, b| is_stone(&new[a]) && is_stone(&old[b]));
    pairs
}

impl Properties {
    /// The properties whose values differ, each once. Their order does not count.
    pub(super) fn differences<'a>(&'a self, other: &'a Self) -> Vec<&'a str> {
        let mut names = Vec::new();
        if self != other {
            for (name, _) in self.escaped().chain(other.escaped()) {
                if !names.contains(&name) {
                    names.push(name);
                }
            }
            names.retain(|name| self.values(name).ne(other.values(name)));
        }
        names
    }
}

impl Record {
    /// Whether the two have the same rules, moves and annotations.
    pub(super) fn is_same_game(&self, other: &Self) -> bool {
        self.rules == other.rules && self.is_same_tree(self.root(), other, other.root())
    }

    pub(super) fn is_same_tree(&self, node: NodeId, other: &Self, theirs: NodeId) -> bool {
        let mut due = vec![(node, theirs)];
        while let Some((node, theirs)) = due.pop() {
            let differences = self.properties(node).differences(other.properties(theirs));
            let is_of_file = |name| node == self.root() && FILE_PROPERTIES.contains(name);
            let (children, their_children) = (self.children(node), other.children(theirs));
            if self.ply_at(node) != other.ply_at(theirs)
                || children.len() != their_children.len()
                || !differences.iter().all(is_of_file)
            {
                return false;
            }
            due.extend(children.iter().copied().zip(their_children.iter().copied()));
        }
        true
    }
}

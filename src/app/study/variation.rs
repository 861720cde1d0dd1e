//! The variation that a study shows, and the place in it.

use crate::record::{NodeId, Record};

/// It runs on past the current node, so that going back and forward again stays in it.
pub(crate) struct Variation {
    /// From the root to a leaf.
    pub nodes: Vec<NodeId>,
    /// The move number at each node.
    pub numbers: Vec<usize>,
    /// The current node's place.
    pub at: usize,
}

impl Variation {
    /// It begins with these nodes and follows the first children from there. The root is current.
    pub(super) fn new(record: &Record, mut nodes: Vec<NodeId>) -> Self {
        while let Some(&next) = record.children(nodes[nodes.len() - 1]).first() {
            nodes.push(next);
        }
        Self { numbers: record.move_numbers(&nodes), nodes, at: 0 }
    }

    /// The variation with another node current. If that is on this one, it stays as far as it still exists.
    pub(super) fn through(&self, record: &Record, node: NodeId) -> Self {
        let mut nodes: Vec<_> = record.ancestors(node).collect();
        nodes.reverse();
        let at = nodes.len() - 1;
        if self.nodes.get(at) == Some(&node) {
            for &next in &self.nodes[at + 1..] {
                if !record.children(nodes[nodes.len() - 1]).contains(&next) {
                    break;
                }
                nodes.push(next);
            }
        }
        Self { at, ..Self::new(record, nodes) }
    }

    /// The leaf's place.
    pub fn end(&self) -> usize {
        self.nodes.len() - 1
    }

    pub fn move_number(&self) -> usize {
        self.numbers[self.at]
    }

    pub fn last_number(&self) -> usize {
        self.numbers[self.end()]
    }
}

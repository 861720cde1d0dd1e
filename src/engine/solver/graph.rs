//! The positions that the proof-number search has opened, and the moves between them.

use std::num::NonZero;
use std::ops::Range;

use super::map::{HashMap, MAP_ENTRY_BYTES};
use crate::board::Cell;

/// Estimates of the work left to show that the side to move succeeds, and that it fails. For the
/// attacker they are the proof and the disproof number, and for the defender the reverse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Numbers {
    pub succeed: u32,
    pub fail: u32,
}

impl Numbers {
    pub const INFINITE: u32 = u32::MAX / 4;
    pub const SUCCEEDED: Self = Self { succeed: 0, fail: Self::INFINITE };
    pub const FAILED: Self = Self { succeed: Self::INFINITE, fail: 0 };

    pub fn is_settled(self) -> bool {
        self.succeed == 0 || self.fail == 0
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct NodeId(NonZero<u32>);

pub struct ProofNode {
    pub numbers: Numbers,
    /// Once the attacker's win is proved, its plies from here. Before that, in a defender's node,
    /// the plies after a move that ignores the threat.
    pub plies: u16,
    edges: Range<u32>,
}

#[derive(Clone, Copy)]
pub struct Edge {
    pub cell: Cell,
    /// Stands for the child's numbers until it is opened.
    pub guess: Numbers,
    /// Added to the work of proving the move, so that a poorly rated one stays behind.
    pub cost: u16,
    pub child: Option<NodeId>,
}

#[derive(Default)]
pub struct Graph {
    ids: HashMap<NodeId>,
    nodes: Vec<ProofNode>,
    edges: Vec<Edge>,
}

impl Graph {
    pub fn find(&self, key: u64) -> Option<NodeId> {
        self.ids.get(&key).copied()
    }

    pub fn add(&mut self, key: u64, numbers: Numbers, plies: u16, edges: &[Edge]) -> NodeId {
        let id = NodeId(NonZero::<u32>::MIN.saturating_add(self.nodes.len() as u32));
        let first = self.edges.len() as u32;
        self.edges.extend_from_slice(edges);
        self.nodes.push(ProofNode { numbers, plies, edges: first..self.edges.len() as u32 });
        self.ids.insert(key, id);
        id
    }

    pub fn node(&self, id: NodeId) -> &ProofNode {
        &self.nodes[id.0.get() as usize - 1]
    }

    pub fn node_mut(&mut self, id: NodeId) -> &mut ProofNode {
        &mut self.nodes[id.0.get() as usize - 1]
    }

    pub fn edges(&self, id: NodeId) -> &[Edge] {
        let Range { start, end } = self.node(id).edges;
        &self.edges[start as usize..end as usize]
    }

    pub fn connect(&mut self, id: NodeId, edge: usize, child: NodeId) {
        let first = self.node(id).edges.start as usize;
        self.edges[first + edge].child = Some(child);
    }

    /// The numbers of the position that an edge leads to.
    pub fn numbers_after(&self, edge: &Edge) -> Numbers {
        edge.child.map_or(edge.guess, |child| self.node(child).numbers)
    }

    pub fn bytes(&self) -> usize {
        self.nodes.len() * (size_of::<ProofNode>() + MAP_ENTRY_BYTES) + size_of_val(&self.edges[..])
    }
}

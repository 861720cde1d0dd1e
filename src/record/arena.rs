//! The nodes of a record: flat, so that no depth needs recursion, and 16 bytes each, as a file
//! can hold one in every byte.

use smallvec::SmallVec;

use super::Properties;
use super::limits::Limit;
use gomoku_game::Ply;

/// A node of one [`Record`](super::Record) and its clones. Methods may panic on the node of
/// another record.
///
/// ```
/// # use gomoku_record::*;
/// let record: Record = "h8 i9".parse()?;
/// let first: NodeId = record.children(record.root())[0];
/// assert_eq!(record.parent(first), Some(record.root()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NodeId(u32);

#[doc(hidden)]
impl NodeId {
    /// Its place in a table that has a row for each node.
    pub fn index(self) -> usize {
        self.0 as usize
    }

    pub(super) fn from_index(index: usize) -> Self {
        Self(index as u32)
    }
}

pub(super) const ROOT: NodeId = NodeId(0);
/// Marks a node's `child` as an index into the forks.
const FORK: u32 = 1 << 31;

/// Where a node's neighbours and properties are, and its move.
#[derive(Clone, Copy, Debug)]
struct Links {
    parent: NodeId,
    /// The only child, the root for none, or [`FORK`] and an index.
    child: NodeId,
    /// An index. The properties at 0 stay empty, for all nodes without any.
    properties: u32,
    ply: Option<Ply>,
}

/// The children of a node that has several. Most have two, which need no allocation.
type Fork = SmallVec<[NodeId; 2]>;

#[derive(Clone, Debug)]
pub(super) struct Arena {
    nodes: Vec<Links>,
    forks: Vec<Fork>,
    properties: Vec<Properties>,
    /// Where the file has each of the first nodes. Messages name only nodes of the main line,
    /// which is read first.
    lines: Vec<u32>,
}

impl Arena {
    /// A root, which the file has on this line.
    pub fn new(line: usize) -> Self {
        Self {
            nodes: vec![Links { parent: ROOT, child: ROOT, properties: 0, ply: None }],
            forks: Vec::new(),
            properties: vec![Properties::default()],
            lines: vec![line as u32],
        }
    }

    pub fn reserve(&mut self, nodes: usize) {
        self.nodes.reserve_exact(nodes);
        self.lines.reserve_exact(nodes.min(Limit::Depth.most()));
    }

    pub fn len(&self) -> usize {
        self.nodes.len()
    }

    pub fn parent(&self, node: NodeId) -> Option<NodeId> {
        (node != ROOT).then(|| self.node(node).parent)
    }

    pub fn children(&self, node: NodeId) -> &[NodeId] {
        match &self.node(node).child {
            &ROOT => &[],
            child if child.0 < FORK => std::slice::from_ref(child),
            fork => &self.forks[(fork.0 - FORK) as usize],
        }
    }

    pub fn ply(&self, node: NodeId) -> Option<Ply> {
        self.node(node).ply
    }

    pub fn ply_mut(&mut self, node: NodeId) -> &mut Option<Ply> {
        &mut self.node_mut(node).ply
    }

    /// The line of the file that a node of the main line is on.
    pub fn line(&self, node: NodeId) -> usize {
        *self.lines.get(node.0 as usize).unwrap_or(&self.lines[0]) as usize
    }

    /// Whether the next node's line is kept, and so worth counting.
    pub fn keeps_line(&self) -> bool {
        self.lines.len() <= Limit::Depth.most()
    }

    pub fn properties(&self, node: NodeId) -> &Properties {
        &self.properties[self.node(node).properties as usize]
    }

    pub fn properties_mut(&mut self, node: NodeId) -> &mut Properties {
        if self.node(node).properties == 0 {
            self.node_mut(node).properties = self.properties.len() as u32;
            self.properties.push(Properties::default());
        }
        let index = self.node(node).properties as usize;
        &mut self.properties[index]
    }

    pub fn all_properties(&self) -> &[Properties] {
        &self.properties
    }

    /// Adds a last child.
    pub fn add(&mut self, parent: NodeId, ply: Option<Ply>, line: usize) -> NodeId {
        let id = NodeId(self.nodes.len() as u32);
        self.nodes.push(Links { parent, child: ROOT, properties: 0, ply });
        if self.keeps_line() {
            self.lines.push(line as u32);
        }
        match self.node(parent).child {
            ROOT => self.node_mut(parent).child = id,
            first if first.0 < FORK => {
                self.node_mut(parent).child = NodeId(FORK + self.forks.len() as u32);
                self.forks.push([first, id].into());
            }
            fork => self.forks[(fork.0 - FORK) as usize].push(id),
        }
        id
    }

    /// Adds a node between `parent` and its children.
    pub fn insert(&mut self, parent: NodeId, ply: Ply) -> NodeId {
        let children = self.children(parent).to_vec();
        let link = std::mem::replace(&mut self.node_mut(parent).child, ROOT);
        let id = self.add(parent, Some(ply), self.line(parent));
        for child in children {
            self.node_mut(child).parent = id;
        }
        self.node_mut(id).child = link;
        id
    }

    /// Whether a node has, or has had, more than one child.
    pub fn has_forks(&self) -> bool {
        !self.forks.is_empty()
    }

    /// Replaces a node's children. One that is left out stays in the arena with its parent and
    /// all that follows it, so that it can be put back.
    pub fn set_children(&mut self, parent: NodeId, children: Vec<NodeId>) {
        match (self.node(parent).child, &children[..]) {
            (NodeId(fork @ FORK..), _) => self.forks[(fork - FORK) as usize] = children.into(),
            (_, []) => self.node_mut(parent).child = ROOT,
            (_, &[only]) => self.node_mut(parent).child = only,
            _ => {
                self.node_mut(parent).child = NodeId(FORK + self.forks.len() as u32);
                self.forks.push(children.into());
            }
        }
    }

    fn node(&self, node: NodeId) -> &Links {
        &self.nodes[node.0 as usize]
    }

    fn node_mut(&mut self, node: NodeId) -> &mut Links {
        &mut self.nodes[node.0 as usize]
    }
}

const _: () = assert!(size_of::<Links>() == 16 && size_of::<Fork>() <= 24);

//! Changes to a record, each of which gives the change that undoes it.

use super::{Hints, NodeId, Note, Properties, Record, Transform, sgf};
use gomoku_game::{Ply, Rules};

/// The same edits give the same nodes in every clone of a record.
///
/// ```
/// # use gomoku_record::*;
/// let mut record: Record = "h8 i9".parse()?;
/// let last = record.main_line().last().unwrap();
/// record.apply(Edit::Detach(last));
/// assert_eq!(record.game().plies().len(), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub enum Edit {
    /// A last child, which becomes [`Record::newest`]. Its move is not checked.
    Add(NodeId, Option<Ply>),
    /// Takes a node out of the tree, with all that follows it.
    Detach(NodeId),
    /// Puts a detached node back, at this place among its parent's children.
    Attach(NodeId, usize),
    /// Replaces a node's properties.
    Annotate(NodeId, Properties),
    /// Only one that [`Record::fits`].
    Transform(Transform),
    /// Of another size only for a record that [`Record::is_blank`].
    Rules(Rules),
}

impl Record {
    /// Makes an edit, and returns its inverse.
    ///
    /// ```
    /// # use gomoku_record::*;
    /// let mut record: Record = "h8 i9".parse()?;
    /// let last = record.main_line().last().unwrap();
    /// let undo = record.apply(Edit::Detach(last));
    /// record.apply(undo);
    /// assert_eq!(record.game().plies().len(), 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn apply(&mut self, edit: Edit) -> Edit {
        match edit {
            Edit::Add(parent, ply) => Edit::Detach(self.nodes.add(parent, ply, 0)),
            Edit::Detach(node) => {
                let (index, _) = self.siblings(node);
                self.reorder_siblings(node, |siblings| siblings.retain(|&own| own != node));
                Edit::Attach(node, index)
            }
            Edit::Attach(node, index) => {
                self.reorder_siblings(node, |siblings| siblings.insert(index, node));
                Edit::Detach(node)
            }
            Edit::Annotate(node, properties) => {
                Edit::Annotate(node, std::mem::replace(self.properties_mut(node), properties))
            }
            Edit::Transform(transform) => {
                self.transform(transform);
                Edit::Transform(transform.inverse())
            }
            Edit::Rules(rules) => Edit::Rules(std::mem::replace(&mut self.rules, rules)),
        }
    }

    /// Writes down a rule that was inferred from the main line, which an edit may change.
    #[doc(hidden)]
    pub fn settle_rule(&mut self) {
        if self.notes().iter().any(|note| matches!(note, Note::RuleInferred { .. })) {
            let known = Hints { rule: Some(self.rules.rule()), ..Hints::default() };
            sgf::state_rule(self.properties_mut(self.root()), known);
        }
    }

    /// The node that was added last.
    ///
    /// ```
    /// # use gomoku_record::*;
    /// let mut record: Record = "h8 i9".parse()?;
    /// record.apply(Edit::Add(record.root(), None));
    /// assert_eq!(record.children(record.root())[1], record.newest());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn newest(&self) -> NodeId {
        NodeId::from_index(self.nodes.len() - 1)
    }

    /// Whether it has no stone, move or mark.
    ///
    /// ```
    /// # use gomoku_record::*;
    /// assert!("(;PB[Ann])".parse::<Record>()?.is_blank());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn is_blank(&self) -> bool {
        self.children(self.root()).is_empty() && !self.properties(self.root()).has_points()
    }

    /// Whether it has variations, or has had some that were deleted.
    #[doc(hidden)]
    pub fn has_forks(&self) -> bool {
        self.nodes.has_forks()
    }

    /// A node's place among its parent's children, and all of them.
    #[doc(hidden)]
    pub fn siblings(&self, node: NodeId) -> (usize, &[NodeId]) {
        let siblings = self.parent(node).map(|parent| self.children(parent)).unwrap_or_default();
        (siblings.iter().position(|&own| own == node).unwrap_or(0), siblings)
    }

    /// The node and those before it, back to the root.
    #[doc(hidden)]
    pub fn ancestors(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(node), |&node| self.parent(node))
    }

    /// Whether a node is in the tree, and not detached from it.
    #[doc(hidden)]
    pub fn contains(&self, node: NodeId) -> bool {
        let is_attached =
            |node| self.parent(node).is_none_or(|it| self.children(it).contains(&node));
        self.ancestors(node).all(is_attached)
    }

    /// Every node of the tree, in the order of a file.
    ///
    /// ```
    /// # use gomoku_record::*;
    /// let record: Record = "(;(;B[hh];W[ig])(;B[aa]))".parse()?;
    /// assert_eq!(record.preorder().count(), 4);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn preorder(&self) -> impl Iterator<Item = NodeId> {
        self.subtree(self.root())
    }

    /// A node and all that follows it, in the order of a file.
    #[doc(hidden)]
    pub fn subtree(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        let mut waiting = vec![node];
        std::iter::from_fn(move || {
            let node = waiting.pop()?;
            waiting.extend(self.children(node).iter().rev());
            Some(node)
        })
    }

    fn reorder_siblings(&mut self, node: NodeId, reorder: impl FnOnce(&mut Vec<NodeId>)) {
        if let Some(parent) = self.parent(node) {
            let mut siblings = self.children(parent).to_vec();
            reorder(&mut siblings);
            self.nodes.set_children(parent, siblings);
        }
    }
}

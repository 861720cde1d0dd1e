//! A record that is being edited, with every change kept for undo.

use std::ops::Deref;
use std::sync::Arc;

use crate::game::{Ply, Position};
use crate::record::{Edit, IllegalMove, NodeId, Properties, Record};

/// What the person did, in one step of undo.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Change {
    Moves,
    Deletion,
    Promotion,
    Comment,
    Label,
    Mark,
    Grade,
    MoveName,
    Rule,
    Details,
    Decision,
    SetUp,
    Transform,
    /// All that a draft has brought back.
    Draft,
}

/// Names a state of the record. Undo and redo lead back to a revision, and an edit makes a new one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Revision(u64);

struct Step {
    change: Change,
    /// The edits that take it back, to be made from the last to the first.
    inverse: Vec<Edit>,
    /// The node that was shown before it.
    from: NodeId,
    /// The node that was shown after it.
    to: NodeId,
    /// The state that it leads to.
    revision: Revision,
}

/// What an undo or a redo has changed, and the node to show then.
pub(super) struct Retraced {
    pub change: Change,
    pub node: NodeId,
}

pub(crate) struct Document {
    /// Shared only until the thread that saves has made its copy.
    record: Arc<Record>,
    done: Vec<Step>,
    undone: Vec<Step>,
    /// The inverse of the step that is being made.
    open: Vec<Edit>,
    /// The edits that the copy has yet to get.
    unsent: Vec<Edit>,
    newest: Revision,
}

impl Deref for Document {
    type Target = Record;

    fn deref(&self) -> &Record {
        &self.record
    }
}

impl Document {
    pub(super) fn new(record: Arc<Record>) -> Self {
        Self {
            record,
            done: Vec::new(),
            undone: Vec::new(),
            open: Vec::new(),
            unsent: Vec::new(),
            newest: Revision::default(),
        }
    }

    pub(super) fn shared(&self) -> Arc<Record> {
        self.record.clone()
    }

    pub(super) fn revision(&self) -> Revision {
        self.done.last().map(|step| step.revision).unwrap_or_default()
    }

    /// Lets one step of undo take back the edits that the record came with.
    pub(super) fn inherit(&mut self, inverse: Vec<Edit>, shown: NodeId) {
        self.open = inverse;
        self.commit(Change::Draft, self.root(), shown);
    }

    pub fn can_undo(&self) -> bool {
        !self.done.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// The nearest node up to this one that is not its fork's first choice.
    pub(super) fn side_branch(&self, node: NodeId) -> Option<NodeId> {
        let is_aside =
            |it: NodeId| self.parent(it).is_some_and(|fork| self.children(fork)[0] != it);
        self.ancestors(node).find(|&it| is_aside(it))
    }

    /// Those that are not undone.
    pub(super) fn changes(&self) -> impl Iterator<Item = Change> {
        self.done.iter().map(|step| step.change)
    }

    pub(super) fn take_unsent(&mut self) -> Vec<Edit> {
        std::mem::take(&mut self.unsent)
    }

    /// Makes an edit of a step, which [`Self::commit`] or [`Self::roll_back`] ends.
    pub(super) fn edit(&mut self, edit: Edit) {
        let inverse = self.apply(edit);
        self.open.push(inverse);
    }

    /// Says whether the step has changed anything.
    pub(super) fn commit(&mut self, change: Change, from: NodeId, to: NodeId) -> bool {
        let inverse = std::mem::take(&mut self.open);
        let has_changed = !inverse.is_empty();
        if has_changed {
            self.newest.0 += 1;
            self.done.push(Step { change, inverse, from, to, revision: self.newest });
            self.undone.clear();
        }
        has_changed
    }

    pub(super) fn roll_back(&mut self) {
        let inverse = std::mem::take(&mut self.open);
        self.apply_all(inverse);
    }

    /// Forgets the last step of a comment that is being typed: the one before it undoes both.
    pub(super) fn join_steps(&mut self) {
        self.done.pop();
        if let Some(step) = self.done.last_mut() {
            step.revision = self.newest;
        }
    }

    pub(super) fn undo(&mut self) -> Option<Retraced> {
        let step = self.done.pop()?;
        let inverse = self.apply_all(step.inverse);
        self.undone.push(Step { inverse, ..step });
        Some(Retraced { change: step.change, node: step.from })
    }

    pub(super) fn redo(&mut self) -> Option<Retraced> {
        let step = self.undone.pop()?;
        let inverse = self.apply_all(step.inverse);
        self.done.push(Step { inverse, ..step });
        Some(Retraced { change: step.change, node: step.to })
    }

    pub(super) fn annotate(&mut self, node: NodeId, properties: Properties) {
        if properties != *self.properties(node) {
            self.edit(Edit::Annotate(node, properties));
        }
    }

    /// Follows the plies from a node, and adds those that are new, unchecked. Returns the last.
    pub(super) fn extend(&mut self, from: NodeId, plies: impl IntoIterator<Item = Ply>) -> NodeId {
        let mut node = from;
        for ply in plies {
            let known = self.next_nodes(node).find(|&it| self.ply_at(it) == Some(ply));
            node = known.unwrap_or_else(|| {
                self.edit(Edit::Add(node, Some(ply)));
                self.newest()
            });
        }
        node
    }

    /// Hangs a node and all that follows it under another. A node cannot change its parent, so
    /// these are copies.
    pub(super) fn move_line(&mut self, first: NodeId, parent: NodeId) {
        let mut waiting = vec![(first, parent)];
        while let Some((old, parent)) = waiting.pop() {
            self.edit(Edit::Add(parent, self.ply_at(old)));
            let new = self.newest();
            self.annotate(new, self.properties(old).clone());
            waiting.extend(self.children(old).iter().rev().map(|&child| (child, new)));
        }
        self.edit(Edit::Detach(first));
    }

    /// Gives the node that has this position. That is `node` itself if it has no move and nothing
    /// follows it, and else a new child, so that no line loses its footing.
    pub(super) fn set_up(
        &mut self,
        node: NodeId,
        position: &Position,
    ) -> Result<NodeId, IllegalMove> {
        let is_free = self.ply_at(node).is_none() && self.children(node).is_empty();
        let node = if is_free {
            node
        } else {
            self.edit(Edit::Add(node, None));
            self.newest()
        };
        let before = match self.parent(node) {
            Some(parent) => self.game_at(parent)?.position().clone(),
            None => Position::new(self.rules()),
        };
        self.annotate(node, self.with_set_up(node, &before, position));
        Ok(node)
    }

    fn apply_all(&mut self, edits: Vec<Edit>) -> Vec<Edit> {
        edits.into_iter().rev().map(|edit| self.apply(edit)).collect()
    }

    fn apply(&mut self, edit: Edit) -> Edit {
        self.unsent.push(edit.clone());
        Arc::make_mut(&mut self.record).apply(edit)
    }
}

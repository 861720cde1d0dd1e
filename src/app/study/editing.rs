//! Changing the tree and what is written on it.

use super::document::{Document, Retraced, Revision};
use super::{Ask, Change, Job, Mode, Study, StudyNotice};
use crate::app::{Context, Dialog, Input, Notice, TextField, Topic};
use crate::game::{Move, Ply, Point};
use crate::record::{Edit, IllegalMove, NodeId, Properties};

/// A comment that is being typed. Each key changes the record, so that none is lost.
pub(crate) struct Typing {
    pub field: TextField,
    /// Whether the step of undo that takes all of it back has been made.
    has_step: bool,
}

impl Context {
    /// Opens a prompt. The first key that is typed replaces `text`.
    pub(in crate::app) fn ask(&mut self, ask: Ask, text: &str) {
        let limit = match ask {
            Ask::Label => 24,
            Ask::FifthCount => 3,
            Ask::Find | Ask::MoveName | Ask::Name | Ask::Fifths => 80,
            Ask::Detail(_) => 200,
            Ask::Comment | Ask::File | Ask::HandOut | Ask::Moves | Ask::Explorer(_) => 32 << 10,
        };
        self.dialog = Some(Dialog::Prompt(Topic::Study(ask), TextField::selected(text, limit)));
    }
}

impl Study {
    /// Makes one step of undo out of the edits of `make`, and goes to the node that it returns.
    /// A step that fails changes nothing. Says whether anything has changed.
    pub(super) fn change(
        &mut self,
        change: Change,
        context: &mut Context,
        make: impl FnOnce(&mut Document, NodeId) -> Result<NodeId, Notice>,
    ) -> Result<bool, Notice> {
        let from = self.node();
        let made = make(&mut self.record, from).and_then(|to| {
            self.record.game_at(to)?;
            // A file whose main line cannot be played would not open again.
            let end = self.record.main_line().last().unwrap_or(to);
            self.record.game_at(end).map_err(StudyNotice::BreaksMainLine)?;
            Ok(to)
        });
        if made.is_err() {
            self.record.roll_back();
        }
        let to = *made.as_ref().unwrap_or(&from);
        let has_changed = self.record.commit(change, from, to);
        self.show_edited(has_changed.then_some(change), to, context)?;
        made.map(|_| has_changed)
    }

    fn show_edited(
        &mut self,
        change: Option<Change>,
        node: NodeId,
        context: &mut Context,
    ) -> Result<(), IllegalMove> {
        let edits = self.record.take_unsent();
        if !edits.is_empty() {
            context.start(Job::Edit(self.filing.id, edits));
        }
        if let Some(change) = change {
            let is_only_tried = self.filing.is_replay && !self.is_edited();
            let revision = if is_only_tried { Revision::default() } else { self.record.revision() };
            self.filing.edited(revision, context);
            self.drop_outdated_review(change, context);
            self.lookup = self.lookup.filter(|_| change == Change::Comment);
        }
        if !self.record.rules().contains(self.cursor) {
            self.cursor = self.record.rules().centre();
        }
        self.visit(node)
    }

    pub(super) fn undo(&mut self, context: &mut Context) -> Result<(), Notice> {
        let Retraced { change, node } = self.record.undo().ok_or(StudyNotice::NothingToUndo)?;
        self.show_edited(Some(change), node, context)?;
        context.inform(StudyNotice::Undone(change).into());
        Ok(())
    }

    pub(super) fn redo(&mut self, context: &mut Context) -> Result<(), Notice> {
        let Retraced { change, node } = self.record.redo().ok_or(StudyNotice::NothingToRedo)?;
        self.show_edited(Some(change), node, context)?;
        context.inform(StudyNotice::Redone(change).into());
        Ok(())
    }

    /// Makes one step of undo out of giving the current node other properties.
    pub(super) fn annotate(
        &mut self,
        change: Change,
        properties: Properties,
        context: &mut Context,
    ) -> Result<bool, Notice> {
        self.change(change, context, |record, node| {
            record.annotate(node, properties);
            Ok(node)
        })
    }

    pub(super) fn add_pass(&mut self, context: &mut Context) -> Result<(), Notice> {
        let pass = Ply::pass(self.game.to_move().ok_or(Notice::GAME_OVER)?);
        self.add([pass], context)
    }

    pub(super) fn begin_comment(&mut self) {
        let field = TextField::lines(&self.record.comment(self.node()).unwrap_or_default());
        self.mode = Mode::Comment(Typing { field, has_step: false });
    }

    /// Goes to the move at a point, which is added if it is new.
    pub(super) fn place(&mut self, point: Point, context: &mut Context) -> Result<(), Notice> {
        let plays_it = |&next: &NodeId| {
            self.record.ply_at(next).and_then(Ply::as_move).is_some_and(|it| it.point == point)
        };
        let known = self.record.next_nodes(self.node()).find(plays_it);
        if let Some(known) = known {
            return Ok(self.visit(known)?);
        }
        let (position, number) = (self.game.position(), self.variation.move_number() + 1);
        position.check(point).map_err(|why| IllegalMove { number, point, why })?;
        self.add([Move::new(position.next(), point).into()], context)
    }

    pub(super) fn add(
        &mut self,
        plies: impl IntoIterator<Item = Ply>,
        context: &mut Context,
    ) -> Result<(), Notice> {
        self.change(Change::Moves, context, |record, node| Ok(record.extend(node, plies))).map(drop)
    }

    /// Says whether the input was one for the comment.
    pub(super) fn type_comment(
        &mut self,
        input: &Input,
        context: &mut Context,
    ) -> Result<bool, Notice> {
        let Mode::Comment(typing) = &mut self.mode else { return Ok(false) };
        let before = typing.field.text();
        if !typing.field.input(input) && !matches!(input, Input::PointAt(_)) {
            self.close_mode();
            // A click beside the comment only ends it.
            return Ok(matches!(input, Input::PlaceAt(_)));
        }
        let text = typing.field.text();
        if text != before
            && self.set_comment(text.trim(), context)?
            && let Mode::Comment(typing) = &mut self.mode
            && std::mem::replace(&mut typing.has_step, true)
        {
            self.record.join_steps();
        }
        Ok(true)
    }

    pub(super) fn set_comment(
        &mut self,
        text: &str,
        context: &mut Context,
    ) -> Result<bool, Notice> {
        self.annotate(Change::Comment, self.record.with_text(self.node(), "C", text), context)
    }

    pub(super) fn delete(&mut self, context: &mut Context) -> Result<(), Notice> {
        let deleted = self.node();
        self.change(Change::Deletion, context, |record, node| {
            let parent = record.parent(node).ok_or(StudyNotice::NothingToDelete)?;
            record.edit(Edit::Detach(node));
            Ok(parent)
        })?;
        self.count_deleted(deleted, context);
        Ok(())
    }

    /// Makes the line the first choice at the nearest fork where it is not.
    pub(super) fn promote(&mut self, context: &mut Context) -> Result<(), Notice> {
        self.change(Change::Promotion, context, |record, node| {
            let branch = record.side_branch(node).ok_or(StudyNotice::IsMainLine)?;
            record.edit(Edit::Detach(branch));
            record.edit(Edit::Attach(branch, 0));
            Ok(node)
        })?;
        context.inform(StudyNotice::Promoted.into());
        Ok(())
    }
}

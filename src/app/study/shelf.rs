//! The open studies. One that leaves the screen goes on a shelf, with its edits and their undo.

use std::any::Any;

use super::jobs::StudyId;
use super::{Studies, Study};
use crate::app::{App, Command, Question, Screen, Transition};

impl Study {
    fn holds_file_of(&self, other: &Self) -> bool {
        let files = other.filing.file.as_ref().zip(self.filing.file.as_ref());
        let is_same = files.is_some_and(|(theirs, own)| theirs.is_same(own));
        is_same && !self.filing.is_replaced && !self.filing.is_closed
    }

    /// A game that was only looked at is found again where it came from.
    fn is_worth_keeping_open(&self) -> bool {
        let filing = &self.filing;
        let is_whole_file = filing.file.as_ref().is_some_and(|file| file.game.is_none());
        let is_wanted = (is_whole_file && !filing.is_replaced) || filing.asked_saves > 0;
        let has_history = self.record.can_undo() || self.record.can_redo() || filing.is_unkept();
        !filing.is_closed && (has_history || is_wanted)
    }
}

impl App {
    /// From the one in front backwards.
    pub fn open_studies(&self) -> impl Iterator<Item = &Study> {
        let screens = self.shelf.iter().chain(&self.screens).rev();
        screens.filter_map(|screen| screen.study()).filter(|study| !study.filing.is_closed)
    }

    /// Takes screens off the stack.
    pub(in crate::app) fn close_screens(&mut self, mut is_closed: impl FnMut(&dyn Screen) -> bool) {
        let closed: Vec<_> = self.screens.extract_if(.., |screen| is_closed(&**screen)).collect();
        self.shelf.extend(closed);
    }

    /// Opens a study in place of any other. A file that is open already is not opened twice.
    pub(in crate::app) fn open_study(&mut self, screen: Box<dyn Screen>) {
        let Some(study) = screen.study() else { return };
        for other in self.shelf.iter_mut().chain(&mut self.screens).rev() {
            let Some(twin) = other.study_mut().filter(|other| other.holds_file_of(study)) else {
                continue;
            };
            if !study.filing.is_new_to_disk() {
                let id = twin.filing.id;
                return self.reopen(id);
            }
            twin.filing.is_replaced = true;
            break;
        }
        self.close_boards();
        self.follow(Some(Transition::Cover(screen)));
    }

    /// Brings an open study to the front.
    pub(in crate::app) fn reopen(&mut self, id: StudyId) {
        if self.front().study().is_some_and(|study| study.filing.id == id) {
            return;
        }
        self.close_boards();
        let is_it = |study: &Study| study.filing.id == id;
        if let Some(index) = self.shelf.iter().position(|screen| screen.study().is_some_and(is_it))
        {
            self.save_clocks();
            self.screens.push(self.shelf.remove(index));
        }
    }

    /// The list of versions goes with the study that it is of.
    fn close_boards(&mut self) {
        self.close_screens(|screen| {
            let list = (screen as &dyn Any).downcast_ref::<Studies>();
            screen.study().is_some() || list.is_some_and(Studies::lists_versions)
        });
    }

    /// Whether no study has unsaved edits. The first that has is shown, and asked about.
    pub(in crate::app) fn may_close_studies(&mut self, command: Command) -> bool {
        let unkept = self.open_studies().find(|study| study.filing.is_unkept());
        let Some(id) = unkept.map(|study| study.filing.id) else { return true };
        self.reopen(id);
        let study = self.screens.last_mut().and_then(|screen| screen.study_mut());
        study.is_none_or(|study| study.may_close(command, &mut self.context))
    }

    /// After each update: lets go of what need not stay open, and tells the front what is due.
    pub(in crate::app) fn tend_studies(&mut self) {
        if self.has_quit {
            return;
        }
        self.close_screens(|screen| screen.study().is_some_and(|it| it.filing.is_closed));
        let context = &mut self.context;
        self.shelf.retain_mut(|screen| match screen.study_mut() {
            Some(study) if study.is_worth_keeping_open() => {
                (study.autoplay, study.filing.leaves_by) = (None, None);
                study.book.stop_growing(context);
                true
            }
            Some(study) => {
                study.book.stop_growing(context);
                study.filing.close(context);
                false
            }
            None => false,
        });
        if self.front_as::<Studies>().is_some() {
            let open = self.open_studies().map(Into::into).collect();
            let (front, context) = self.front_mut();
            if let Some(list) = (front as &mut dyn Any).downcast_mut::<Studies>() {
                list.show_open(open, context);
            }
        } else if self.context.dialog.is_none()
            && let Some(study) = self.screens.last_mut().and_then(|screen| screen.study_mut())
            && let Some(question) = study.filing.question.take()
        {
            self.context.put(Question::Filing(question));
        }
    }
}

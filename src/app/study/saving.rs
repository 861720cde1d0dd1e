//! The commands that save a study, and that bring back a draft or an earlier version.

use super::filing::{Fetching, FilingNotice, FilingQuestion};
use super::jobs::{Loaded, Wanted};
use super::{Ask, Job, News, Study, StudyNotice};
use crate::app::typed_path;
use crate::app::{Command, Context, Dialog, JobId, Notice, Question, Transition};
use crate::record::{IllegalMove, NodeId};
use crate::store::studies::{self, Start, Target};

impl Question {
    /// The command that answers it otherwise than with yes or no.
    pub fn third_answer(&self) -> Option<Command> {
        match self {
            Self::Discard(_) => Some(Command::Save),
            Self::Filing(FilingQuestion::Recover(_)) => Some(Command::DiscardDraft),
            Self::Filing(_) => Some(Command::SaveElsewhere),
            _ => None,
        }
    }
}

impl Study {
    pub fn loaded(Loaded { record, file, start }: Loaded) -> Result<Self, IllegalMove> {
        let mut study = Self::new(record, *file)?;
        if let Start::Recovered(recovered) = &start {
            let node = Some(recovered.node).filter(|&node| study.record.contains(node));
            let node = node.filter(|&node| study.visit(node).is_ok()).unwrap_or(study.node());
            study.record.inherit(recovered.inverse.clone(), node);
            study.filing.is_replay = study.filing.file.is_none();
        }
        if !matches!(start, Start::AsSaved) {
            study.filing.begin_unsaved(&start, study.record.revision());
        }
        Ok(study)
    }

    pub(super) fn save_among_studies(&mut self, context: &mut Context) {
        let is_own = self.filing.file.as_ref().is_some_and(|file| file.is_own);
        self.save(if is_own { Target::InPlace } else { Target::NewStudy }, context);
    }

    pub(super) fn save_as(&mut self, path: &str, context: &mut Context) {
        if !path.is_empty() {
            self.save(Target::File(typed_path(path)), context);
        }
    }

    pub(super) fn ask_name(&self, context: &mut Context) {
        context.ask(Ask::Name, &self.filing.path().map(studies::name_of).unwrap_or_default());
    }

    pub(super) fn save_named(&mut self, name: &str, context: &mut Context) -> Result<(), Notice> {
        let name = name.strip_suffix(".sgf").unwrap_or(name);
        let is_odd = |c: char| c.is_control() || "/\\:*?\"<>|".contains(c);
        if name.is_empty() || name.starts_with('.') || name.contains(is_odd) {
            return Err(StudyNotice::BadName.into());
        }
        self.save(Target::Named(name.into()), context);
        Ok(())
    }

    pub(super) fn fetch_versions(&mut self, to_restore: Option<usize>, context: &mut Context) {
        self.filing.fetching = Some(Fetching::Versions(to_restore));
        context.start(Job::Versions(self.filing.id));
    }

    pub(super) fn confirm(&mut self, question: &FilingQuestion, context: &mut Context) {
        match question {
            FilingQuestion::Recover(draft) => self.fetch(Wanted::File(draft.path.clone()), context),
            FilingQuestion::Overwrite => self.save(Target::Over, context),
            FilingQuestion::Elsewhere => self.save(Target::NewStudy, context),
        }
    }

    /// Gives the answer that [`Question::third_answer`] names.
    pub(super) fn answer_otherwise(&mut self, question: &Question, context: &mut Context) {
        match question {
            &Question::Discard(command) => {
                self.save(Target::InPlace, context);
                self.filing.leaves_by = Some(command);
            }
            Question::Filing(FilingQuestion::Recover(draft)) => {
                context.start(Job::Delete(draft.path.clone()));
                context.inform(FilingNotice::DraftDiscarded.into());
            }
            _ => context.ask(Ask::File, &self.other_file()),
        }
    }

    /// Not on this thread, as millions of moves may have gone.
    pub(super) fn count_deleted(&mut self, node: NodeId, context: &mut Context) {
        let job = context.start(Job::Count(self.filing.id, node));
        self.filing.fetching = Some(Fetching::Count(job, self.record.revision()));
    }

    /// Whether the study may be closed now. If not, the command is asked about, or waits for a save.
    pub(super) fn may_close(&mut self, command: Command, context: &mut Context) -> bool {
        if !self.filing.is_unkept() {
            return true;
        } else if self.filing.asked_saves > 0 {
            self.filing.leaves_by = Some(command);
        } else {
            context.dialog = Some(Dialog::Question(Question::Discard(command)));
        }
        false
    }

    pub(super) fn filing_news(
        &mut self,
        job: JobId,
        news: &News,
        context: &mut Context,
    ) -> Option<Transition> {
        match (news, self.filing.fetching) {
            (News::Filed(study, filed), _) if *study == self.filing.id => {
                self.filing.hear(filed, context);
                let is_answered = self.filing.asked_saves == 0;
                return self.filing.leaves_by.take_if(|_| is_answered).map(Transition::Leave);
            }
            (News::Deleted(path), _) if self.filing.path() == Some(path) => {
                self.filing.close(context);
            }
            (News::Versions(study, versions), Some(Fetching::Versions(number)))
                if *study == self.filing.id =>
            {
                self.filing.fetching = None;
                match number.map(|number| versions.get(number.wrapping_sub(1))) {
                    None => context.inform(FilingNotice::Versions(versions.clone()).into()),
                    Some(None) => context.show_error(FilingNotice::NoSuchVersion.into()),
                    Some(Some(it)) => self.fetch(Wanted::Version(*study, it.path.clone()), context),
                }
            }
            (&News::Counted { moves, comments }, Some(Fetching::Count(own, revision)))
                if job == own =>
            {
                self.filing.fetching = None;
                let has_error = context.posted.as_ref().is_some_and(|posted| posted.is_error);
                if revision == self.record.revision() && !has_error {
                    context.inform(StudyNotice::Deleted { moves, comments }.into());
                }
            }
            (News::Loaded(loaded), Some(Fetching::Study(own))) if job == own => {
                self.filing.fetching = None;
                let loaded = context.unless_error(loaded.clone().map_err(Notice::Load))?;
                let mut study = context.unless_error(Self::loaded(loaded).map_err(Notice::from))?;
                // It goes on as the command line has set this one up.
                study.filing.is_replay = self.filing.is_replay;
                study.explorer = std::mem::take(&mut self.explorer);
                std::mem::swap(&mut study.searching, &mut self.searching);
                study.background = self.background.clone();
                return Some(Transition::open(study));
            }
            _ => {}
        }
        None
    }

    pub(super) fn save(&mut self, target: Target, context: &mut Context) {
        self.filing.save(self.record.revision(), target, context);
    }

    fn fetch(&mut self, wanted: Wanted, context: &mut Context) {
        self.filing.fetching = Some(Fetching::Study(context.start(Job::Load(wanted))));
    }

    /// A name to start from: beside the study's file, and in the format that holds everything.
    pub(super) fn other_file(&self) -> String {
        let Some(path) = self.filing.path() else { return String::new() };
        let other = path.with_file_name(format!("{}-2.sgf", studies::name_of(path)));
        other.display().to_string()
    }
}

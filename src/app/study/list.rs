//! The list of studies, which also begins new ones, and the list of a file's earlier versions.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::jobs::{StudyId, Wanted};
use super::{Job, News, Standing, Study};
use crate::app::{
    Action, Command, Context, Finding, Input, JobId, Notice, Question, Screen, Transition,
    commands, cursor,
};
use crate::game::{Game, Opening, Position, Rules};
use crate::record::Record;
use crate::store::LoadError;
use crate::store::studies::{Drafted, Listed, Location};

commands! {
    enum ListCommand { Accept, DeleteStudy }
}

/// What the list shows of a study that is open.
#[derive(Clone, PartialEq)]
pub(crate) struct OpenStudy {
    pub id: StudyId,
    pub file: Option<Location>,
    pub is_unsaved: bool,
    pub is_replaced: bool,
    pub game: Game,
}

impl From<&Study> for OpenStudy {
    fn from(Study { filing, game, .. }: &Study) -> Self {
        Self {
            id: filing.id,
            file: filing.file.clone(),
            is_unsaved: filing.standing() == Standing::Unsaved,
            is_replaced: filing.is_replaced,
            game: game.clone(),
        }
    }
}

#[derive(Clone, PartialEq)]
pub(crate) enum Row {
    Open(Box<OpenStudy>),
    Draft(Drafted),
    File(Listed),
    New(Rules),
    Version(StudyId, Listed),
}

impl Row {
    /// A player's own file is not ours to delete.
    fn deletable(&self) -> Option<&Path> {
        match self {
            Self::Open(study) => {
                let file = study.file.as_ref().filter(|file| file.is_own && !study.is_replaced);
                file.map(|file| &*file.path)
            }
            Self::Draft(Drafted { path, .. }) | Self::File(Listed { path, .. }) => Some(path),
            Self::New(_) | Self::Version(..) => None,
        }
    }
}

#[derive(Default)]
pub(crate) struct Studies {
    /// The open studies, and then the others.
    pub rows: Vec<Row>,
    pub selected: usize,
    /// The end of the selected study's main line, or the position that an open one shows.
    pub preview: Option<Result<Game, Arc<LoadError>>>,
    /// The study whose earlier versions are listed instead.
    versions_of: Option<StudyId>,
    open: Vec<OpenStudy>,
    on_disk: Vec<Row>,
    boards: Vec<Rules>,
    loading: Option<JobId>,
    /// Whether the selected study is to be opened once it is loaded.
    is_opening: bool,
}

impl Studies {
    pub(in crate::app) fn new(in_front: Rules) -> Self {
        let others = [Rules::RENJU, Rules::GOMOKU].into_iter();
        let boards = [in_front].into_iter().chain(others.filter(|&rules| rules != in_front));
        Self { boards: boards.collect(), ..Self::default() }
    }

    pub(super) fn versions_of(study: StudyId) -> Self {
        Self { versions_of: Some(study), ..Self::default() }
    }

    pub fn lists_versions(&self) -> bool {
        self.versions_of.is_some()
    }

    pub fn row(&self) -> Option<&Row> {
        self.rows.get(self.selected)
    }

    pub(super) fn show_open(&mut self, open: Vec<OpenStudy>, context: &mut Context) {
        if open != self.open && !self.lists_versions() {
            self.open = open;
            self.arrange(context);
        }
    }

    fn arrange(&mut self, context: &mut Context) {
        let before = self.row().cloned();
        self.rows = self.open.iter().map(|study| Row::Open(Box::new(study.clone()))).collect();
        let open: Vec<PathBuf> =
            self.rows.iter().filter_map(Row::deletable).map(Into::into).collect();
        let is_open = |row: &&Row| matches!(row, Row::File(file) if open.contains(&file.path));
        self.rows.extend(self.on_disk.iter().filter(|row| !is_open(row)).cloned());
        self.rows.extend(self.boards.iter().copied().map(Row::New));
        if self.row() != before.as_ref() {
            self.is_opening = false;
            self.select(self.selected, context);
        }
    }

    fn select(&mut self, row: usize, context: &mut Context) {
        (self.selected, self.loading) = (row.min(self.rows.len().saturating_sub(1)), None);
        let wanted = match self.rows.get(self.selected) {
            Some(Row::Draft(Drafted { path, .. }) | Row::File(Listed { path, .. })) => {
                Wanted::File(path.clone())
            }
            Some(Row::Version(study, version)) => Wanted::Version(*study, version.path.clone()),
            Some(Row::Open(study)) => return self.preview = Some(Ok(study.game.clone())),
            Some(Row::New(rules)) => return self.preview = Some(Ok(Game::new(*rules))),
            None => return self.preview = None,
        };
        self.loading = Some(context.start(Job::Load(wanted)));
    }

    fn open_selected(&mut self, context: &mut Context) -> Option<Transition> {
        match self.row()? {
            Row::Open(study) => return Some(Transition::Reopen(study.id)),
            &Row::New(rules) => {
                let mut blank = Record::from_start(&Position::new(rules));
                if rules == Rules::RENJU {
                    blank.set_opening(Opening::Taraguchi10);
                }
                return Study::of_game(blank, context).map(Transition::open);
            }
            Row::Draft(_) | Row::File(_) | Row::Version(..) => {
                self.is_opening = true;
                if self.loading.is_none() {
                    self.select(self.selected, context);
                }
            }
        }
        None
    }

    fn ask_disk(&self, context: &mut Context) {
        context.start(self.versions_of.map_or(Job::List, Job::Versions));
    }
}

impl Screen for Studies {
    fn commands(&self) -> Vec<Command> {
        let accept = self.row().map(|_| Command::Accept);
        let delete = self.row().and_then(Row::deletable).map(|_| Command::DeleteStudy);
        accept.into_iter().chain(delete).collect()
    }

    fn all_commands() -> Vec<Command> {
        ListCommand::ALL.into()
    }

    fn opened(&mut self, context: &mut Context) {
        self.arrange(context);
        self.ask_disk(context);
    }

    fn uncovered(&mut self, context: &mut Context) {
        self.ask_disk(context);
    }

    fn input(&mut self, input: &Input, context: &mut Context) -> Option<Transition> {
        // A mouse that merely moves does not call off the opening of a large file.
        self.is_opening &= matches!(input, Input::PointAt(_));
        let row = self.rows.get(self.selected)?;
        match input {
            _ if let Some(row) = cursor::scrolled(self.selected, self.rows.len(), input) => {
                self.select(row, context);
            }
            &Input::Command(command) => match ListCommand::of(command)? {
                ListCommand::Accept => return self.open_selected(context),
                ListCommand::DeleteStudy => {
                    context.put(Question::DeleteStudy(row.deletable()?.into()));
                }
            },
            Input::Pick(_) => return self.open_selected(context),
            Input::Confirmed(Question::DeleteStudy(path)) => {
                context.start(Job::Delete(path.clone()));
                self.ask_disk(context);
            }
            _ => {}
        }
        None
    }

    fn hear(&mut self, action: &Action, context: &mut Context) -> Option<Transition> {
        let Action::Found(job, Finding::Study(news)) = action else { return None };
        match news {
            News::Listed(studies, drafts) if !self.lists_versions() => {
                let drafts = drafts.iter().cloned().map(Row::Draft);
                self.on_disk = drafts.chain(studies.iter().cloned().map(Row::File)).collect();
                self.arrange(context);
            }
            News::Versions(study, versions) if self.versions_of == Some(*study) => {
                self.on_disk = versions.iter().map(|it| Row::Version(*study, it.clone())).collect();
                self.arrange(context);
            }
            News::Loaded(loaded) => {
                self.loading.take_if(|own| own == job)?;
                self.preview = Some(loaded.as_ref().map(|it| it.record.game()).map_err(Arc::clone));
                if std::mem::take(&mut self.is_opening) {
                    let loaded = context.unless_error(loaded.clone().map_err(Notice::Load))?;
                    let study = Study::loaded(loaded).map_err(Notice::from);
                    return context.unless_error(study).map(Transition::open);
                }
            }
            _ => {}
        }
        None
    }
}

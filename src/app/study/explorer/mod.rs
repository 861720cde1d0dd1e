//! The explorer on the study board: what a database of games says of the position shown.

mod games;
#[cfg(test)]
mod tests;

use std::sync::Arc;

pub(crate) use games::{GameList, Setting};

use super::{Change, Mode, Study, StudyNotice};
use crate::app::{Context, DiskJob, JobId, Notice, Transition, keypad};
use crate::explorer::{Database, Filter, GameError, Hit, Progress, Report, Selection, Sources};
use crate::game::{Game, Ply, Position};
use crate::record::{IllegalMove, Record};

#[derive(Debug)]
pub(crate) enum News {
    Reading(Progress),
    Read(Arc<Database>),
    Fetched(Result<Arc<Record>, Arc<GameError>>),
}

#[derive(Debug)]
pub(crate) enum ExplorerNotice {
    Read(Arc<Database>),
    NothingRead(Arc<Database>),
    NotFetched(Arc<GameError>),
    BadYears,
}

impl From<ExplorerNotice> for Notice {
    fn from(notice: ExplorerNotice) -> Self {
        StudyNotice::Explorer(notice).into()
    }
}

/// What the study board was opened for.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Purpose {
    #[default]
    Study,
    /// Only to explore, so that its moves are not worth saving.
    Scratch,
    /// A game from the list of another board.
    ListedGame,
}

/// A database that is being read.
#[derive(Clone, Copy)]
pub(crate) struct Reading {
    job: JobId,
    pub progress: Progress,
}

/// A game that is being read, to be opened at its hit.
struct Fetching {
    job: JobId,
    hit: Hit,
}

/// What the games say of one position.
struct Found {
    position: Position,
    report: Report,
}

#[derive(Default)]
pub(crate) struct Explorer {
    pub is_open: bool,
    pub purpose: Purpose,
    pub filter: Filter,
    pub database: Option<Arc<Database>>,
    /// The games that pass the filter.
    pub selection: Selection,
    pub reading: Option<Reading>,
    found: Option<Found>,
    fetching: Option<Fetching>,
}

impl Explorer {
    /// Of the position shown, once the games are read.
    pub fn report(&self) -> Option<&Report> {
        self.found.as_ref().filter(|_| self.is_open && self.reading.is_none()).map(|it| &it.report)
    }

    /// Shows these games, and leaves them for the other studies of this run. The player's own
    /// are read anew for each, as there may be more by then.
    pub fn show(&mut self, database: Arc<Database>, context: &mut Context) {
        context.database = (!database.paths().is_empty()).then(|| database.clone());
        (self.database, self.is_open) = (Some(database), true);
        self.select();
    }

    /// Says whether it was open.
    pub(super) fn close(&mut self) -> bool {
        std::mem::take(&mut self.is_open)
    }

    pub(super) fn look_up(&mut self, position: &Position) {
        let is_due = self.is_open && self.found.as_ref().is_none_or(|it| it.position != *position);
        if let Some(database) = self.database.as_ref().filter(|_| is_due) {
            let report = database.search(&self.selection, position);
            self.found = Some(Found { position: position.clone(), report });
        }
    }

    pub(super) fn open(&mut self, context: &mut Context) {
        self.is_open = true;
        if self.database.is_none() && self.reading.is_none() {
            match context.database.clone() {
                Some(database) => self.show(database, context),
                None => self.read(Sources::default(), context),
            }
        }
    }

    fn read(&mut self, sources: Sources, context: &mut Context) {
        context.cancel(self.reading.take().map(|reading| reading.job));
        let job = context.start(DiskJob::ReadDatabase(sources));
        self.reading = Some(Reading { job, progress: Progress::default() });
    }

    fn select(&mut self) {
        self.selection =
            self.database.as_ref().map(|it| it.select(&self.filter)).unwrap_or_default();
        self.found = None;
    }
}

impl Study {
    /// A board that is opened only to explore, at the end of a game.
    pub fn exploring(
        game: &Game,
        database: Database,
        filter: Filter,
        context: &mut Context,
    ) -> Result<Self, IllegalMove> {
        let mut study = Self::replay(Record::from_game(game))?;
        study.go(usize::MAX, context);
        study.explorer = Explorer { purpose: Purpose::Scratch, filter, ..Explorer::default() };
        study.explorer.show(Arc::new(database), context);
        Ok(study)
    }

    /// The move in the row with this digit. In tic-tac-toe the digits are the boxes.
    pub(super) fn explored_move(&self, digit: u8) -> Option<Ply> {
        let report = self.explorer.report().filter(|_| !keypad::is_tic_tac_toe(self.game.rules()));
        Some(report?.moves.get(usize::from(digit).checked_sub(1)?)?.ply)
    }

    /// Whether the record has edits that are worth keeping.
    pub(super) fn is_edited(&self) -> bool {
        let is_a_walk = |change| matches!(change, Change::Moves | Change::Deletion);
        self.record
            .changes()
            .any(|change| !(self.explorer.purpose == Purpose::Scratch && is_a_walk(change)))
    }

    pub(super) fn explorer_news(
        &mut self,
        job: JobId,
        news: &News,
        context: &mut Context,
    ) -> Option<Transition> {
        let explorer = &mut self.explorer;
        match news {
            &News::Reading(progress) => {
                explorer.reading.as_mut().filter(|it| it.job == job)?.progress = progress;
            }
            News::Read(database) => {
                explorer.reading.take_if(|it| it.job == job)?;
                // A mistyped path does not cost the games that were there.
                if database.len() == 0 && !database.paths().is_empty() {
                    context.show_error(ExplorerNotice::NothingRead(database.clone()).into());
                    return None;
                }
                let was_open = explorer.is_open;
                explorer.show(database.clone(), context);
                explorer.is_open = was_open;
                self.greet_database(context);
                if let Mode::Games(list) = &mut self.mode {
                    *list = GameList::default();
                }
            }
            News::Fetched(record) => {
                let Fetching { hit, .. } = explorer.fetching.take_if(|it| it.job == job)?;
                let record = record.clone().map_err(ExplorerNotice::NotFetched);
                let record = context.unless_error(record.map_err(Notice::from))?;
                return self.open_game(Arc::unwrap_or_clone(record), hit, context);
            }
        }
        None
    }

    /// Tells what was left out of the database, or is in doubt.
    pub(super) fn greet_database(&self, context: &mut Context) {
        let has_news = |it: &&Arc<Database>| {
            !it.broken.is_empty() || it.doubts.is_some() || it.copied.is_some()
        };
        let database = self.explorer.database.as_ref().filter(|_| self.explorer.is_open);
        if let Some(database) = database.filter(has_news) {
            context.inform(ExplorerNotice::Read(database.clone()).into());
        }
    }
}

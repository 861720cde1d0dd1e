//! The study board: a game or a library with its variations, to step through, edit and search.

mod activity;
mod commands;
mod comparing;
mod consulting;
mod deciding;
mod describing;
mod details;
mod document;
mod editing;
pub(crate) mod explorer;
mod filing;
mod jobs;
mod list;
mod listing;
mod notice;
mod pasting;
mod practice;
mod repertoire;
mod review;
mod saving;
mod searching;
mod set_up;
mod shelf;
#[cfg(test)]
mod tests;
mod variation;
mod walking;

use std::sync::Arc;
use std::time::Instant;

pub(crate) use activity::{Handover, PracticeScreen, ReviewScreen, SetUpScreen};
pub(crate) use deciding::{CHOICES, choice_by};
pub(crate) use details::Detail;
use document::Document;
pub(crate) use document::{Change, Revision};
use explorer::{Explorer, GameList};
pub(crate) use filing::{Filing, FilingNotice, FilingQuestion, Standing};
pub(crate) use jobs::{Filed, Job, Keeping, Loaded, News, StudyId, Wanted};
pub(crate) use list::{OpenStudy, Row, Studies};
pub(crate) use notice::{Ask, BookMoves, Request, StudyNotice};
pub(crate) use practice::{Feedback, Practice};
use review::ReviewState;
pub(crate) use review::{Review, Reviewing, background};
pub(crate) use searching::{Searching, Stepping};
pub(crate) use set_up::{SetUp, Tool};
use variation::Variation;

use super::{
    Action, App, Command, Context, Finding, Input, JobId, Notice, Screen, Transition, cursor,
};
use crate::coach::{Background, Explanation};
use crate::game::{Game, Point, Position};
use crate::record::{Elsewhere, IllegalMove, NodeId, Record};
use crate::store::studies::StudyFile;

/// What has the board's keys for a moment. `Esc`, or any key that it has no use for, ends it.
pub(crate) enum Mode {
    Browse,
    Comment(editing::Typing),
    Line(Stepping),
    Games(GameList),
    /// With the selected row.
    Details(usize),
}

/// The job that finds where else a node's position stands.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Lookup {
    job: JobId,
    node: NodeId,
}

pub(crate) struct Study {
    pub record: Document,
    /// The game up to the current node.
    pub game: Game,
    pub variation: Variation,
    pub cursor: Point,
    pub mode: Mode,
    pub filing: Filing,
    pub searching: Searching,
    pub explorer: Explorer,
    pub book: consulting::Consulting,
    pub comparing: comparing::Comparing,
    /// What other lines know of the position.
    pub elsewhere: Elsewhere,
    pub shows_numbers: bool,
    /// When autoplay takes its next step.
    pub autoplay: Option<Instant>,
    pub review: ReviewState,
    pub background: Background,
    lookup: Option<Lookup>,
    sought: walking::Sought,
    /// The last list of fifths, if it was refused.
    typed_fifths: String,
}

impl Study {
    /// A game to step through. What is changed in it is kept only on request.
    pub fn replay(record: Record) -> Result<Self, IllegalMove> {
        Self::replay_of(record, StudyFile::default())
    }

    /// The same, of a game that can be saved in its file.
    pub fn replay_of(mut record: Record, file: StudyFile) -> Result<Self, IllegalMove> {
        record.settle_rule();
        Self::with_filing(Arc::new(record), Filing::new(file, true))
    }

    /// A study. Unless it is in a player's file, it is saved with every edit.
    pub fn new(record: Arc<Record>, file: StudyFile) -> Result<Self, IllegalMove> {
        Self::with_filing(record, Filing::new(file, false))
    }

    fn with_filing(record: Arc<Record>, filing: Filing) -> Result<Self, IllegalMove> {
        let mut study = Self {
            game: record.game_at(record.root())?,
            cursor: record.rules().centre(),
            background: Background::of_record(&record),
            variation: Variation::new(&record, vec![record.root()]),
            record: Document::new(record),
            mode: Mode::Browse,
            filing,
            searching: Searching::default(),
            explorer: Explorer::default(),
            book: consulting::Consulting::default(),
            comparing: comparing::Comparing::default(),
            typed_fifths: String::new(),
            elsewhere: Elsewhere::default(),
            shows_numbers: false,
            autoplay: None,
            review: ReviewState::default(),
            lookup: None,
            sought: walking::Sought::default(),
        };
        if let Some(start) = study.record.start_node() {
            // A start that cannot be reached leaves the study at its root.
            let _ = study.visit(start);
        }
        Ok(study)
    }

    pub fn node(&self) -> NodeId {
        self.variation.nodes[self.variation.at]
    }

    /// As much of the current node's comment as can be shown.
    pub fn comment(&self) -> Option<String> {
        const MORE_THAN_A_SCREEN: usize = 32 << 10;
        self.record.comment_start(self.node(), MORE_THAN_A_SCREEN)
    }

    /// Whether the keys are the board's own, or a comment's that is typed beside it.
    fn is_browsing(&self) -> bool {
        matches!(self.mode, Mode::Browse | Mode::Comment(_))
    }

    /// Leaves any other mode for browsing, and says whether there was one.
    fn close_mode(&mut self) -> bool {
        !matches!(std::mem::replace(&mut self.mode, Mode::Browse), Mode::Browse)
    }

    /// Does what is due before and after an input, on whichever screen has the study.
    fn answer(
        &mut self,
        input: &Input,
        context: &mut Context,
        respond: impl FnOnce(&mut Self, &mut Context) -> Result<Option<Transition>, Notice>,
    ) -> Option<Transition> {
        if !matches!(input, Input::PointAt(_)) {
            self.filing.leaves_by = None;
        }
        let response = respond(self, context);
        self.look_elsewhere(context);
        context.unless_error(response)?
    }

    fn respond(
        &mut self,
        input: &Input,
        context: &mut Context,
    ) -> Result<Option<Transition>, Notice> {
        if commands::works_everywhere(input) {
            return self.carry_out(input, context);
        }
        let is_taken = match self.mode {
            Mode::Browse => false,
            Mode::Comment(_) => self.type_comment(input, context)?,
            Mode::Line(_) => self.line_input(input, context)?,
            Mode::Games(list) => self.games_input(list, input, context)?,
            Mode::Details(row) => self.details_input(row, input, context)?,
        };
        if is_taken {
            return Ok(None);
        }
        self.close_mode();
        if let Some(point) = cursor::moved(self.cursor, self.record.rules(), input) {
            self.cursor = point;
            return Ok(None);
        }
        if !matches!(input, Input::Command(Command::Autoplay | Command::Numbers)) {
            self.autoplay = None;
        }
        self.carry_out(input, context)
    }

    /// Whether it is not yet known what other lines have for the position.
    pub fn awaits_elsewhere(&self) -> bool {
        self.record.has_forks() && self.elsewhere.node != Some(self.node())
    }

    /// Asks where else the position stands, in the tree, the book and the explorer's games,
    /// once it is another or the tree has changed.
    fn look_elsewhere(&mut self, context: &mut Context) {
        self.explorer.look_up(self.game.position());
        self.book.follow(self.game.position(), context);
        let node = self.node();
        let asked = self.lookup.map(|lookup| lookup.node);
        if asked != Some(node) && self.record.has_forks() {
            self.elsewhere = Elsewhere::default();
            let job = context.start(Job::Elsewhere(self.filing.id, node));
            self.lookup = Some(Lookup { job, node });
        }
    }
}

impl Screen for Study {
    fn commands(&self) -> Vec<Command> {
        self.offered()
    }

    fn listed(&self) -> Vec<Command> {
        self.listed_among(self.offered(), self.special_commands())
    }

    fn all_commands() -> Vec<Command> {
        commands::StudyCommand::ALL.into()
    }

    fn opened(&mut self, context: &mut Context) {
        let notes = self.record.assumptions();
        if !notes.is_empty() {
            context.inform(Notice::Notes(notes));
        } else if let due @ 1.. = repertoire::due_in(&self.record, context) {
            context.inform(StudyNotice::Due(due).into());
        }
        self.greet_database(context);
        self.filing.open(self.record.shared(), context);
        self.look_elsewhere(context);
    }

    fn uncovered(&mut self, context: &mut Context) {
        self.look_elsewhere(context);
    }

    fn input(&mut self, input: &Input, context: &mut Context) -> Option<Transition> {
        self.answer(input, context, |study, context| study.respond(input, context))
    }

    fn hear(&mut self, action: &Action, context: &mut Context) -> Option<Transition> {
        match action {
            Action::Tick => self.tick(context),
            Action::Found(_, Finding::Searched(found)) => {
                self.searching.hear(found, context);
                self.book.ask(self.game.position(), context);
            }
            Action::Found(job, Finding::Study(News::Departures(found))) => {
                self.compared(*job, found, context);
            }
            Action::Found(job, Finding::Study(News::Elsewhere(found)))
                if self.lookup == Some(Lookup { job: *job, node: self.node() }) =>
            {
                self.elsewhere.clone_from(found);
            }
            &Action::Found(job, Finding::Study(News::Found(hit))) => {
                self.found_text(job, hit, context);
            }
            Action::Found(job, Finding::Explorer(news))
                if let Some(game) = self.explorer_news(*job, news, context) =>
            {
                return Some(game);
            }
            Action::Found(job, Finding::Study(news))
                if let Some(next) = self.filing_news(*job, news, context) =>
            {
                return Some(next);
            }
            Action::Found(job, finding) => {
                self.book.hear(*job, finding, self.game.position(), context);
                self.found(*job, finding, context);
            }
            _ => {}
        }
        self.look_elsewhere(context);
        None
    }

    fn may_leave(&mut self, command: Command, context: &mut Context) -> bool {
        if command == Command::Back
            && (self.close_mode() || self.searching.stop() || self.explorer.close())
        {
            return false;
        }
        if self.cancel_review(context) && command == Command::Back {
            return false;
        }
        // Any other command leaves the study open, and quitting asks about every open one.
        command != Command::Back || self.may_close(command, context)
    }

    fn study(&self) -> Option<&Study> {
        Some(self)
    }

    fn study_mut(&mut self) -> Option<&mut Study> {
        Some(self)
    }

    fn into_study(self: Box<Self>) -> Option<Study> {
        Some(*self)
    }

    fn is_typing(&self) -> bool {
        matches!(self.mode, Mode::Comment(_))
    }

    fn position(&self) -> Option<&Position> {
        Some(self.game.position())
    }

    fn known_hint(&self) -> Option<&Explanation> {
        self.fault_ahead().map(|fault| &fault.better)
    }

    fn line(&self) -> Option<(&Position, &Explanation)> {
        let fault = self.fault_ahead()?;
        fault.played.reply().map(|_| (&fault.position, &fault.played))
    }

    fn is_busy(&self) -> bool {
        self.sought.job.is_some()
            || self.awaits_elsewhere()
            || self.filing.owes_answer()
            || self.book.is_awaited()
            || self.comparing.is_awaited()
    }

    fn wake_at(&self) -> Option<Instant> {
        self.autoplay
    }
}

impl App {
    /// Takes the game or position in front to the study board.
    pub(super) fn study_front(&mut self) -> Option<Transition> {
        let record = match self.front().position() {
            _ if self.screens.is_empty() => self.play.as_saved().to_record(),
            Some(position) => Record::from_start(position),
            None => Record::from_start(&Position::new(self.rules_in_front())),
        };
        Study::of_game(record, &mut self.context).map(Transition::open)
    }
}

impl Study {
    /// A new study of a game, at its end.
    pub(super) fn of_game(record: Record, context: &mut Context) -> Option<Self> {
        let study = Self::new(Arc::new(record), StudyFile::default());
        let mut study = context.unless_error(study.map_err(Notice::from))?;
        study.go(usize::MAX, context);
        Some(study)
    }
}

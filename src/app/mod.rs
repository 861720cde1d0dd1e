//! The state of play, and how an action changes it. No terminal and no I/O.

mod action;
mod advice;
mod analysis;
mod chapters;
mod coaching;
mod collection_list;
mod command;
mod context;
mod cursor;
mod dialog;
mod draft;
mod drill;
mod effect;
mod form;
mod job;
pub(crate) mod keypad;
mod looks;
mod navigation;
mod notice;
mod play;
mod preferences;
mod progress;
mod saved_games;
mod saving;
mod screen;
mod setup;
pub(crate) mod study;
#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;
mod text_field;
mod walkthrough;

use std::time::Instant;

pub(crate) use action::{Action, Input};
pub(crate) use advice::{Advice, Unfinished};
pub(crate) use chapters::{ChapterRow, Chapters};
pub(crate) use coaching::Coaching;
pub(crate) use collection_list::CollectionList;
use command::commands;
pub(crate) use command::{Binding, Command};
pub(crate) use context::{Context, Posted};
use dialog::typed_path;
pub(crate) use dialog::{Dialog, Menu, Question, Topic};
pub(crate) use draft::{Draft, DraftError, Preset};
pub(crate) use drill::{Attempt, Drill, Exercise, Exercises, Problem, picker};
pub(crate) use effect::Effect;
pub(crate) use form::{Field, Form, Suggestion};
pub(crate) use job::{BookJob, Brain, DiskJob, Finding, Job, JobId, Task};
pub(crate) use navigation::commands_by_screen;
pub(crate) use notice::Notice;
pub(crate) use play::{Name, Pace, Play, Remote};
pub(crate) use preferences::{Preference, PreferenceList, Preferences};
pub(crate) use progress::ProgressScreen;
pub(crate) use saved_games::SavedGames;
pub(crate) use saving::Autosave;
pub(crate) use screen::{Face, Response, Screen, Show, Transition};
pub(crate) use setup::{NAME_LENGTH, Opponent, Setup, Side, Start};
pub(crate) use study::{Reviewing, Study, background};
pub(crate) use text_field::TextField;
pub(crate) use walkthrough::Walkthrough;

use crate::game::{Contest, Rules};
use crate::store::StoreError;
use crate::store::languages::Language;
use crate::store::themes::{Stones, ThemeName};

pub(crate) struct App {
    pub play: Play,
    /// The last one is in front. With none, the game is.
    pub screens: Vec<Box<dyn Screen>>,
    /// The studies that are open but on no screen, the latest last.
    shelf: Vec<Box<dyn Screen>>,
    pub context: Context,
    pub coaching: Coaching,
    pub autosave: Autosave,
    pub pace: Pace,
    pub theme: ThemeName,
    pub stones: Stones,
    pub language: Language,
    pub preferences: Preferences,
    /// Whether the terminal is kept to ASCII, and so to English.
    pub is_ascii: bool,
    /// What the form starts from, until a game is chosen in this run.
    pub suggestion: Suggestion,
    /// It is mentioned until the person turns to something else.
    pub unfinished: Option<Unfinished>,
    pub has_quit: bool,
    /// What the last game was started with, and the form starts from.
    setup: Setup,
    connecting: Option<play::Connecting>,
    search: Option<analysis::RunningSearch>,
    rng: fastrand::Rng,
}

impl App {
    /// An empty gomoku board for two people. `entropy` seeds the games that are given no seed.
    pub fn new(setup: Setup, autosave: Autosave, entropy: u64, now: Instant) -> Self {
        Self {
            play: Play::new(Contest::casual(Rules::GOMOKU), Setup::default().players(0), 0, now),
            screens: Vec::new(),
            shelf: Vec::new(),
            context: Context::new(now, autosave == Autosave::On),
            coaching: Coaching::default(),
            autosave,
            pace: Pace::default(),
            theme: ThemeName::default(),
            stones: Stones::default(),
            language: Language::ENGLISH,
            preferences: Preferences::default(),
            is_ascii: false,
            suggestion: Suggestion::default(),
            unfinished: None,
            has_quit: false,
            setup,
            connecting: None,
            search: None,
            rng: fastrand::Rng::with_seed(entropy),
        }
    }

    /// Applies an action that happened at `now`, and returns what the outside world should do.
    pub fn update(&mut self, action: Action, now: Instant) -> Vec<Effect> {
        self.context.now = now;
        self.play.run_clock(&mut self.context);
        self.apply(action);
        self.tend_studies();
        self.follow_review();
        if self.screens.is_empty() && !self.has_quit {
            self.play.start_machine(&mut self.context);
        } else {
            self.play.set_aside(&mut self.context);
        }
        self.play.is_covered = self.context.dialog.as_ref().is_some_and(Dialog::covers_board);
        self.follow_with_search();
        self.follow_with_coach();
        self.watch_for_help();
        self.play.keep_account(&mut self.context);
        self.save_if_due();
        std::mem::take(&mut self.context.effects)
    }

    /// Applies a command before the outside world is there. Its effects come with the first update.
    pub fn queue(&mut self, command: Command) {
        self.input(&Input::Command(command));
        self.follow_review();
    }

    /// Shows a failure from before the first update.
    pub fn warn(&mut self, error: StoreError) {
        self.context.disk_job_failed(error);
    }

    /// Whether the coach owes an answer that the person's next step depends on.
    pub fn awaits_coach(&self) -> bool {
        self.front().is_busy() || self.coaching.awaits_hint()
    }

    /// When the app next needs [`Action::Tick`]. With `None`, nothing changes by itself.
    pub fn wake_at(&self) -> Option<Instant> {
        self.front().wake_at()
    }

    /// Whether Y and N answer a question now.
    pub fn is_asking(&self) -> bool {
        if let Some(dialog) = &self.context.dialog {
            return matches!(dialog, Dialog::Question(_));
        }
        let offer = self.play.remote.as_ref().and_then(Remote::offer_to_answer);
        self.screens.is_empty() && (offer.is_some() || self.play.blunder.is_some())
    }

    fn apply(&mut self, action: Action) {
        let live_analysis = self.live_analysis();
        let context = &mut self.context;
        match action {
            Action::Input(input) => self.input(&input),
            Action::Found(job, Finding::Decided(answer)) => {
                self.play.decided(job, answer, self.pace, context);
            }
            Action::Found(job, Finding::Hint(hint)) if self.coaching.hint_job == Some(job) => {
                (self.coaching.hint, self.coaching.hint_job) = (Some(hint), None);
            }
            Action::Found(job, Finding::Searched(found)) if live_analysis == Some(job) => {
                self.coaching.found_lines(found.answer);
            }
            Action::Found(job, Finding::Reviewed(review)) if self.play.awaits_check(job) => {
                self.play.checked(&review, context);
            }
            Action::Found(job, Finding::Saved(written)) => context.saved(job, written),
            Action::Found(_, Finding::Unfinished(game)) => {
                self.unfinished = Some(game).filter(|_| self.play.contest.entries().is_empty());
            }
            Action::Found(_, Finding::HandedOut(Ok(path))) => context.inform(Notice::Kept(path)),
            Action::Found(_, Finding::HandedOut(Err(why))) => {
                context.show_error(study::StudyNotice::NotHandedOut(why).into());
            }
            Action::Net(job, event) => self.net_event(job, event),
            Action::Hosting(job, invitation) => self.now_hosting(job, invitation),
            Action::Failed(error) => context.disk_job_failed(error),
            news => {
                self.shelf.iter_mut().for_each(|screen| _ = screen.hear(&news, context));
                let heard = self.screens.iter_mut().map(|screen| screen.hear(&news, context));
                // Only the screen in front can lead elsewhere.
                let transition = heard.fold(None, |_, transition| transition);
                self.follow(transition);
            }
        }
    }

    fn input(&mut self, input: &Input) {
        if *input == Input::Interrupt {
            return self.quit();
        }
        // A mouse that merely moves does not wipe a message before it is read.
        if !matches!(input, Input::PointAt(_)) {
            self.context.posted = None;
        }
        match self.context.dialog.take() {
            Some(dialog) => self.dialog_input(dialog, input),
            None => self.screen_input(input),
        }
        self.unfinished
            .take_if(|_| !self.play.contest.entries().is_empty() || !self.screens.is_empty());
    }

    fn quit(&mut self) {
        self.save_clocks();
        self.has_quit = true;
    }
}

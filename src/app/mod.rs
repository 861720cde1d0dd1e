//! The state of play, and how an action changes it. No terminal and no I/O.

mod action;
mod browser;
mod coaching;
mod collection_list;
mod context;
mod cursor;
mod dialog;
mod draft;
mod drill;
mod effect;
mod form;
pub(crate) mod keypad;
mod navigation;
mod play;
mod replay;
mod saving;
mod setup;
pub(crate) mod status;
#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;
pub(crate) mod words;

use std::time::{Duration, Instant};

pub(crate) use action::{Action, Command, Input};
pub(crate) use browser::Browser;
pub(crate) use coaching::{Coaching, Finding};
pub(crate) use collection_list::CollectionList;
pub(crate) use context::Context;
pub(crate) use dialog::{Dialog, Prompt, Question, Topic};
pub(crate) use draft::{Draft, Preset};
pub(crate) use drill::{Attempt, Drill, Exercise};
pub(crate) use effect::{Brain, Effect, JobId, Task};
pub(crate) use form::Form;
pub(crate) use play::{Pace, Play, Remote};
pub(crate) use replay::{Replay, Reviewing, missed_by, own_sides};
pub(crate) use saving::Autosave;
pub(crate) use setup::{Opponent, Setup, Side, Start};

use crate::game::{Contest, Rules};
use crate::store::StoreError;

/// A screen in front of the game.
pub(crate) enum Screen {
    Replay(Box<Replay>),
    Browser(Box<Browser>),
    CollectionList(Box<CollectionList>),
    Drill(Box<Drill>),
}

pub(crate) struct App {
    pub play: Play,
    /// The last one is in front. With none, the game is.
    pub screens: Vec<Screen>,
    pub context: Context,
    pub coaching: Coaching,
    pub autosave: Autosave,
    pub pace: Pace,
    /// Whether to mention an unfinished game from an earlier run.
    pub has_unfinished: bool,
    pub has_quit: bool,
    /// What the last game was started with, and the form starts from.
    setup: Setup,
    connecting: Option<play::Connecting>,
    rng: fastrand::Rng,
}

impl App {
    /// An empty gomoku board for two people. `entropy` seeds the games that are given no seed.
    pub fn new(setup: Setup, autosave: Autosave, entropy: u64, now: Instant) -> Self {
        Self {
            play: Play::new(Contest::casual(Rules::GOMOKU), Setup::default().players(0), 0, now),
            screens: Vec::new(),
            context: Context::new(now),
            coaching: Coaching::default(),
            autosave,
            pace: Pace::default(),
            has_unfinished: false,
            has_quit: false,
            setup,
            connecting: None,
            rng: fastrand::Rng::with_seed(entropy),
        }
    }

    /// Applies an action that happened at `now`, and returns what the outside world should do.
    pub fn update(&mut self, action: Action, now: Instant) -> Vec<Effect> {
        self.context.now = now;
        self.play.run_clock(&mut self.context);
        self.apply(action);
        if self.screens.is_empty() && !self.has_quit {
            self.play.start_machine(&mut self.context);
        } else {
            self.play.set_aside(&mut self.context);
        }
        self.play.is_covered =
            matches!(self.context.dialog, Some(Dialog::Help(_) | Dialog::Form(_)));
        self.follow_with_coach();
        self.save_if_due();
        std::mem::take(&mut self.context.effects)
    }

    /// Applies a command before the outside world is there. Its effects come with the first update.
    pub fn queue(&mut self, command: Command) {
        self.input(&Input::Command(command));
    }

    /// Shows a failure from before the first update.
    pub fn warn(&mut self, error: StoreError) {
        self.context.disk_job_failed(error);
    }

    /// The program was stopped for this long since the last update, as by Ctrl-Z.
    pub fn was_suspended(&mut self, time: Duration) {
        self.play.skip_time(time);
    }

    /// Whether the coach owes an answer that the person's next step depends on.
    pub fn awaits_coach(&self) -> bool {
        let is_judging = matches!(self.screens.last(), Some(Screen::Drill(drill)) if matches!(drill.attempt, Attempt::Judging(_)));
        is_judging || self.coaching.awaits_hint()
    }

    /// When the app next needs [`Action::Tick`]. With `None`, nothing changes by itself.
    pub fn wake_at(&self) -> Option<Instant> {
        match self.screens.last() {
            None => self.play.wake_at(),
            Some(Screen::Replay(replay)) => replay.autoplay,
            Some(_) => None,
        }
    }

    /// Whether Y and N answer a question now.
    pub fn is_asking(&self) -> bool {
        match &self.context.dialog {
            Some(dialog) => matches!(dialog, Dialog::Question(_)),
            None => {
                self.screens.is_empty()
                    && self.play.remote.as_ref().and_then(Remote::offer_to_answer).is_some()
            }
        }
    }

    fn apply(&mut self, action: Action) {
        let context = &mut self.context;
        match (action, self.screens.last_mut()) {
            (Action::Input(input), _) => self.input(&input),
            (Action::Decided(job, answer), _) => {
                self.play.decided(job, answer, self.pace, context);
            }
            (Action::Found(job, finding), _) => self.found(job, finding),
            (Action::ProgressLoaded(progress), _) => self.open_drill(Drill::puzzles(progress)),
            (Action::Net(job, event), _) => self.net_event(job, event),
            (Action::Hosting(job, invitation), _) => self.now_hosting(job, invitation),
            (Action::Saved(job, written), _) => context.saved(job, written),
            (Action::FoundUnfinished, _) => {
                self.has_unfinished = self.play.contest.entries().is_empty();
            }
            (Action::Failed(error), _) => context.disk_job_failed(error),
            (Action::Tick, Some(Screen::Replay(replay))) => replay.tick(context),
            (Action::CopyKept(path), Some(Screen::Replay(replay))) => {
                replay.is_edited = false;
                context.inform(format!("Kept as {}", path.display()));
            }
            (Action::Listed(listing), Some(Screen::Browser(browser))) => {
                browser.listed(listing, context);
            }
            (Action::Loaded(path, game), Some(Screen::Browser(browser))) => {
                if let Some((wish, path, saved)) =
                    browser.loaded(path, game.map_err(|why| why.to_string()), context)
                {
                    self.grant(wish, path, saved);
                }
            }
            // A tick, or news for a screen that has been left.
            _ => {}
        }
    }

    fn input(&mut self, input: &Input) {
        if *input == Input::Interrupt {
            return self.quit();
        }
        // A mouse that merely moves does not wipe a message before it is read.
        if !matches!(input, Input::PointAt(_)) {
            self.context.notice = None;
        }
        match self.context.dialog.take() {
            Some(dialog) => self.dialog_input(dialog, input),
            None => self.screen_input(input),
        }
        self.has_unfinished &= self.play.contest.entries().is_empty() && self.screens.is_empty();
    }

    fn quit(&mut self) {
        self.save_clocks();
        self.has_quit = true;
    }
}

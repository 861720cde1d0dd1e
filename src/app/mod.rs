//! The state of play, and how an action changes it. No terminal and no I/O.

mod action;
mod browser;
mod coaching;
mod collection_list;
mod context;
mod cursor;
mod dialog;
mod drill;
mod effect;
mod form;
pub(crate) mod keypad;
mod navigation;
mod play;
mod replay;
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
pub(crate) use drill::{Attempt, Drill, Exercise};
pub(crate) use effect::{Brain, Effect, JobId, Task};
pub(crate) use form::Form;
pub(crate) use play::{Play, Remote};
pub(crate) use replay::{Replay, Reviewing, missed_by, own_sides};
pub(crate) use setup::{Opponent, Setup, Side, Start};

use crate::game::{Contest, Rules};

/// A screen in front of the game.
pub(crate) enum Screen {
    Replay(Box<Replay>),
    Browser(Box<Browser>),
    CollectionList(Box<CollectionList>),
    Drill(Box<Drill>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Autosave {
    On,
    Off,
    /// A save has failed. Later ones are still tried, but nothing counts on them.
    Failing,
}

pub(crate) struct App {
    pub play: Play,
    /// The last one is in front. With none, the game is.
    pub screens: Vec<Screen>,
    pub context: Context,
    pub coaching: Coaching,
    pub autosave: Autosave,
    /// The pause between a demo's moves.
    pub demo_pace: Duration,
    /// Whether to mention an unfinished game from an earlier run.
    pub has_unfinished: bool,
    pub has_quit: bool,
    /// What the last game was started with, and the form starts from.
    setup: Setup,
    connecting: Option<play::Connecting>,
    dice: fastrand::Rng,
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
            demo_pace: Duration::from_millis(400),
            has_unfinished: false,
            has_quit: false,
            setup,
            connecting: None,
            dice: fastrand::Rng::with_seed(entropy),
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
        self.follow_with_coach();
        self.save();
        std::mem::take(&mut self.context.effects)
    }

    /// Applies a command before the outside world is there. Its effects come with the first update.
    pub fn queue(&mut self, command: Command) {
        self.input(&Input::Command(command));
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

    /// Whether leaving the game now would lose its moves.
    pub fn would_lose_game(&self) -> bool {
        self.autosave != Autosave::On && self.play.is_under_way() && !self.play.is_watching()
    }

    fn apply(&mut self, action: Action) {
        let context = &mut self.context;
        match (action, self.screens.last_mut()) {
            (Action::Input(input), _) => self.input(&input),
            (Action::Decided(job, answer), _) => {
                self.play.decided(job, answer, self.demo_pace, context);
            }
            (Action::Found(job, finding), _) => self.found(job, finding),
            (Action::ProgressLoaded(progress), _) => self.open_drill(Drill::puzzles(progress)),
            (Action::Net(job, event), _) => self.net_event(job, event),
            (Action::Hosting(job, invitation), _) => self.now_hosting(job, invitation),
            (Action::SaveFailed(reason), _) if self.autosave == Autosave::On => {
                self.autosave = Autosave::Failing;
                context.refuse(reason);
            }
            (Action::FoundUnfinished, _) => {
                self.has_unfinished = self.play.contest.entries().is_empty();
            }
            (Action::Failed(reason) | Action::CopyKept(Err(reason)), _) => context.refuse(reason),
            (Action::Tick, Some(Screen::Replay(replay))) => replay.tick(context),
            (Action::CopyKept(Ok(path)), Some(Screen::Replay(replay))) => {
                replay.is_edited = false;
                context.inform(format!("Kept as {}", path.display()));
            }
            (Action::Listed(listing), Some(Screen::Browser(browser))) => {
                browser.listed(listing, context);
            }
            (Action::Loaded(path, game), Some(Screen::Browser(browser))) => {
                if let Some((wish, path, saved)) = browser.loaded(path, game, context) {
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

    fn save(&mut self) {
        if std::mem::take(&mut self.play.is_unsaved)
            && self.autosave != Autosave::Off
            && !self.play.is_watching()
        {
            self.context.ask(Effect::Save(Box::new(self.play.as_saved())));
        }
    }

    /// Saves the time used since the last move, when the game is left.
    fn save_clocks(&mut self) {
        self.play.is_unsaved |=
            self.play.is_under_way() && self.play.contest.terms().clock.is_some();
        self.save();
    }
}

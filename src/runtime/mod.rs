//! The outside world: one channel of events in, the app's effects out.

mod jobs;
mod keeping;
pub(crate) mod locale;
pub(crate) mod plain;
pub(crate) mod screen;
mod signals;

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::Instant;

use anyhow::Result;
use jobs::Jobs;
pub(crate) use jobs::Means;
pub(crate) use keeping::{introduce, today};
pub(crate) use signals::Signal;

use crate::app::{Action, App, Effect, Finding, Input, JobId};
use crate::gomocup::Client;
use crate::net::{self, NetError, Session};
use crate::view::handout::Style;
use crate::words::Words;

enum Event {
    Action(Action),
    Terminal(crossterm::event::Event),
    /// Bytes from the terminal, and when they were read.
    #[cfg_attr(not(unix), expect(dead_code))]
    Typed(Vec<u8>, Instant),
    Line(String),
    EndOfInput,
    Signal(Signal),
    Panicked,
}

/// Lets a worker thread tell the app something.
#[derive(Clone)]
struct Outbox(Sender<Event>);

impl Outbox {
    /// Whether anyone still listens.
    fn send(&self, event: Event) -> bool {
        self.0.send(event).is_ok()
    }

    fn report(&self, action: Action) {
        self.send(Event::Action(action));
    }
}

/// The app with its workers. Dropping it finishes the last save and ends every child and link.
pub(crate) struct Runtime {
    pub app: App,
    /// Whether the player's progress and the form's last choice are written down.
    pub keeps_progress: bool,
    /// Text for the clipboard, until the full screen has sent it.
    copied: Option<String>,
    inbox: Receiver<Event>,
    outbox: Outbox,
    jobs: Jobs,
    session: Option<Session>,

    /// The signal that ended the run.
    fatal: Option<Signal>,
}

impl Runtime {
    pub fn new(app: App, engine: Option<Client>) -> Self {
        let (sender, inbox) = mpsc::channel();
        let outbox = Outbox(sender);
        let jobs = Jobs::new(engine, app.autosave, outbox.clone());
        Self {
            app,
            keeps_progress: true,
            copied: None,
            inbox,
            outbox,
            jobs,
            session: None,
            fatal: None,
        }
    }

    pub fn equip(&mut self, means: Means) {
        self.jobs.means = means;
    }

    /// Starts what the app was set up with, and waits for a network game to arrive, so that a
    /// failure is reported before the screen is touched.
    pub fn begin(&mut self) -> Result<()> {
        self.act(Action::Tick);
        let connects = self.app.is_connecting();
        while self.app.is_connecting() {
            if let Some(Event::Action(action)) = self.wait(None) {
                self.act(action);
            }
        }
        match self.app.context.posted.take_if(|_| connects && self.app.play.remote.is_none()) {
            Some(posted) => Err(Words::new(self.app.language).error(posted.notice)),
            None => Ok(()),
        }
    }

    /// Lets the app hear how its last save went. Other events are dropped, so this ends a run.
    fn await_saves(&mut self) {
        self.jobs.await_saves();
        for event in self.inbox.try_iter().collect::<Vec<_>>() {
            if let Event::Action(
                saved @ Action::Found(
                    _,
                    Finding::Saved(_) | Finding::Study(_) | Finding::HandedOut(_),
                ),
            ) = event
            {
                self.act(saved);
            }
        }
    }

    /// Shuts everything down and, after a fatal signal, dies of it as the parent expects.
    pub fn finish(self) {
        let fatal = self.fatal;
        drop(self);
        if let Some(signal) = fatal {
            signals::die_of(signal);
        }
    }

    /// Sleeps until an event comes or the app is due a tick. `None` once `deadline` has passed.
    fn wait(&self, deadline: Option<Instant>) -> Option<Event> {
        let Some(until) = self.app.wake_at().into_iter().chain(deadline).min() else {
            return self.inbox.recv().ok();
        };
        match self.inbox.recv_timeout(until.saturating_duration_since(Instant::now())) {
            Err(RecvTimeoutError::Timeout) if Some(until) != deadline => {
                Some(Event::Action(Action::Tick))
            }
            received => received.ok(),
        }
    }

    fn interrupt(&mut self, signal: Option<Signal>) {
        self.fatal = self.fatal.or(signal);
        self.act(Action::Input(Input::Interrupt));
    }

    fn act(&mut self, action: Action) {
        let (now, suspended) = signals::now_and_time_suspended();
        self.app.play.was_suspended(suspended);
        if self.app.context.knows_player {
            self.app.context.today = today();
        }
        self.jobs.style = Style { language: self.app.language, theme: self.app.theme };
        for effect in self.app.update(action, now) {
            self.perform(effect);
        }
    }

    fn perform(&mut self, effect: Effect) {
        match effect {
            Effect::Start(id, job) => self.jobs.start(id, job),
            Effect::Cancel(id) => self.jobs.cancel(id),
            Effect::Note(entries) if self.keeps_progress => keeping::note(&self.outbox, &entries),
            Effect::KeepChoice(terms, setup) if self.keeps_progress => {
                keeping::keep_choice(terms, &setup);
            }
            Effect::Note(_) | Effect::KeepChoice(..) => {}
            Effect::KeepSetting(key, value) => keeping::keep_setting(&self.outbox, key, &value),
            Effect::Copy(text) => self.copied = Some(text),
            Effect::Host(job, options) => {
                // The protocol is in English.
                let explain = |fault: &_| Words::english().of(fault);
                self.connect(job, |report| Session::host_explaining(*options, explain, report));
            }
            Effect::Join(job, options) => {
                self.connect(job, |report| Session::join(options, report));
            }
            Effect::Send(request) => {
                if let Some(session) = &self.session {
                    session.send(request);
                }
            }
            Effect::Disconnect => self.session = None,
        }
    }

    fn connect(
        &mut self,
        job: JobId,
        open: impl FnOnce(Box<dyn Fn(net::Event) + Send + Sync>) -> Result<Session, NetError>,
    ) {
        // The old session gives its port back first.
        self.session = None;
        let outbox = self.outbox.clone();
        match open(Box::new(move |event| outbox.report(Action::Net(job, event)))) {
            Ok(session) => {
                // Not through the channel, where the first snapshot may be waiting already.
                if let Some(invitation) = session.invitation() {
                    self.act(Action::Hosting(job, invitation.clone()));
                }
                self.session = Some(session);
            }
            Err(error) => self.outbox.report(Action::Net(job, net::Event::Failed(error))),
        }
    }
}

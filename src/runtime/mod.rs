//! The outside world: one channel of events in, the app's effects out.

mod coaches;
mod disk_jobs;
mod explorer;
pub(crate) mod locale;
pub(crate) mod plain;
pub(crate) mod screen;
mod signals;
mod studies;
mod thinker;

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::Instant;

use anyhow::Result;
pub(crate) use signals::Signal;

use crate::app::{Action, App, Autosave, Effect, Input, JobId};
use crate::gomocup::Client;
use crate::net::{self, NetError, Session};
use crate::store::Saver;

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
use crate::words::Words;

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
    /// Whether solved puzzles, missed wins and the form's last choice are written down.
    pub keeps_progress: bool,
    /// Text for the clipboard, until the full screen has sent it.
    copied: Option<String>,
    inbox: Receiver<Event>,
    outbox: Outbox,
    thinker: thinker::Thinker,
    coaches: coaches::Coaches,
    studies: studies::Studies,
    explorer: explorer::Reader,
    session: Option<Session>,
    saver: Option<Saver>,
    /// The signal that ended the run.
    fatal: Option<Signal>,
}

impl Runtime {
    pub fn new(app: App, engine: Option<Client>) -> Self {
        let (sender, inbox) = mpsc::channel();
        let outbox = Outbox(sender);
        let saver = (app.autosave != Autosave::Off).then(|| {
            let outbox = outbox.clone();
            Saver::start(move |job, written| outbox.report(Action::Saved(JobId(job), written)))
        });
        let thinker = thinker::Thinker::new(engine, outbox.clone());
        Self {
            app,
            keeps_progress: true,
            copied: None,
            inbox,
            outbox,
            thinker,
            coaches: coaches::Coaches::default(),
            studies: studies::Studies::default(),
            explorer: explorer::Reader::default(),
            session: None,
            saver,
            fatal: None,
        }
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
        self.studies.flush();
        if let Some(saver) = &self.saver {
            saver.flush()();
        }
        for event in self.inbox.try_iter().collect::<Vec<_>>() {
            if let Event::Action(saved @ (Action::Saved(..) | Action::Study(_))) = event {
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
        self.app.was_suspended(suspended);
        for effect in self.app.update(action, now) {
            self.perform(effect);
        }
    }

    fn perform(&mut self, effect: Effect) {
        match effect {
            Effect::Think(job, brain, contest) => self.thinker.start(Some(job), brain, contest),
            Effect::Ponder(brain, contest) => self.thinker.start(None, brain, contest),
            Effect::StopThinking => self.thinker.stop(),
            Effect::Coach(job, task) => self.coaches.start(job, task, self.outbox.clone()),
            Effect::Cancel(job) => self.coaches.cancel(job),
            Effect::LoadProgress => disk_jobs::load_progress(&self.outbox),
            Effect::Note(news) if self.keeps_progress => disk_jobs::note(&self.outbox, &news),
            Effect::KeepChoice(terms, setup) if self.keeps_progress => {
                disk_jobs::keep_choice(terms, &setup);
            }
            Effect::Note(_) | Effect::KeepChoice(..) => {}
            Effect::KeepSetting(key, value) => disk_jobs::keep_setting(&self.outbox, key, &value),
            Effect::Copy(text) => self.copied = Some(text),
            Effect::BeginSave(to) => {
                if let Some(saver) = &self.saver {
                    saver.begin(to);
                }
            }
            Effect::Save(job, game) => {
                if let Some(saver) = &self.saver {
                    saver.save(job.0, game);
                }
            }
            Effect::ListGames => disk_jobs::list_games(&self.outbox, self.saver.as_ref()),
            Effect::LoadGame(path) => disk_jobs::load_game(&self.outbox, path),
            Effect::DeleteGame(path) => disk_jobs::delete_game(&self.outbox, path),
            Effect::Study(job) => self.studies.send(job, &self.outbox),
            Effect::Explorer(job) => self.explorer.start(job, self.outbox.clone()),
            Effect::Host(job, options) => {
                // The protocol is in English.
                let explain = |fault: &_| Words::english().of(fault);
                self.connect(job, |report| Session::host(*options, explain, report));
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

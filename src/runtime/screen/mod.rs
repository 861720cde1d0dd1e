//! The full-screen front.

mod abilities;
mod decoder;
mod display;
pub(crate) mod environment;
mod farewell;
mod identity;
mod images;
mod keyboard;
mod painter;
mod probe;
mod terminal;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;
use std::io::{self, Write};
use std::time::{Duration, Instant};

use abilities::Protocol;
use anyhow::{Context, Result, bail};
use base64::prelude::{BASE64_STANDARD, Engine};
use crossterm::event::Event as TerminalEvent;
use decoder::{Decoded, Decoder};
use display::Display;
pub(crate) use probe::Graphics;
use probe::{Pictures, Probe};
use terminal::{Mouse, Terminal};

use super::{Event, Runtime, Signal, signals};
use crate::app::{Action, Autosave, Dialog, DiskJob, JobId};
use crate::input;
use crate::view::{Charset, View};

pub(crate) struct Options {
    pub view: View,
    pub graphics: Graphics,
    /// Whether to look for an unfinished game, and mention it.
    pub mentions_unfinished: bool,
}

struct Front<'a> {
    runtime: &'a mut Runtime,
    view: View,
    terminal: Terminal,
    decoder: Decoder,
    probe: Probe,
    graphics: Graphics,
    /// The setting that `graphics` last followed.
    wants_pictures: bool,
    pictures: Option<Pictures>,
    /// `None` if the next frame starts from a blank screen.
    display: Option<Display>,
    /// What happened while the terminal's answers were awaited.
    backlog: VecDeque<Event>,
}

/// Plays until the person quits, then leaves the position in the scrollback.
pub(crate) fn run(runtime: &mut Runtime, options: Options) -> Result<()> {
    let Options { view, graphics, mentions_unfinished } = options;
    let is_ascii = view.charset != Charset::Unicode;
    signals::listen(runtime.outbox.clone(), true)?;
    let terminal = Terminal::take(runtime.outbox.clone()).context("cannot use the terminal")?;
    let front = Front {
        wants_pictures: runtime.app.preferences.wants_pictures,
        runtime,
        view,
        terminal,
        decoder: Decoder::default(),
        probe: Probe::new(environment::emulator()),
        graphics,
        pictures: None,
        display: None,
        backlog: VecDeque::new(),
    };
    let played = front.run(mentions_unfinished);
    runtime.interrupt(None);
    runtime.await_saves();
    // A terminal that has gone cannot be told anything.
    let _ = io::stdout().write_all(farewell::farewell(&runtime.app, is_ascii).as_bytes());
    played
}

impl Front<'_> {
    fn run(mut self, mentions_unfinished: bool) -> Result<()> {
        keyboard::listen(self.runtime.outbox.clone()).context("cannot read the terminal")?;
        let asks_width = self.view.charset != Charset::Ascii;
        if cfg!(unix) {
            send(&self.probe.ask(asks_width, self.graphics))?;
            let deadline = Some(Instant::now() + self.first_wait());
            self.await_answers(deadline);
            send(&self.probe.ask_for_kitty(self.graphics))?;
            self.await_answers(deadline);
        } else if asks_width {
            self.probe.measure_width();
        }
        self.draw()?;
        if mentions_unfinished && self.runtime.app.autosave == Autosave::On {
            self.runtime.jobs.start(JobId::default(), DiskJob::FindUnfinished.into());
        }
        if !self.runtime.app.context.knows_player {
            super::introduce(&mut self.runtime.app);
            self.runtime.outbox.report(Action::Tick);
        }
        while !self.runtime.app.has_quit {
            self.handle_waiting()?;
            if !self.runtime.app.has_quit {
                self.draw()?;
            }
        }
        self.await_answers(self.probe.deadline());
        Ok(())
    }

    /// Waits for an event, and handles all that waits before a frame is drawn, so a held key never lags.
    fn handle_waiting(&mut self) -> Result<()> {
        const MOST_EVENTS_A_FRAME: usize = 1000;
        for handled in 0..MOST_EVENTS_A_FRAME {
            let event = match self.backlog.pop_front() {
                None if handled == 0 => self.runtime.wait(None),
                None => self.runtime.inbox.try_recv().ok(),
                put_off => put_off,
            };
            let Some(event) = event else { break };
            self.handle(event)?;
            if self.runtime.app.has_quit {
                break;
            }
        }
        Ok(())
    }

    /// How long the first frame waits, so that a board in text does not flash up before the picture.
    fn first_wait(&self) -> Duration {
        let guess = self.probe.emulator();
        let is_likely = abilities::has_sound_kitty(guess) || abilities::has_sound_sixel(guess);
        Duration::from_millis(match self.graphics {
            Graphics::Text => 0,
            _ if is_likely => 150,
            _ if terminal::cell_size(None).is_none() => 0,
            Graphics::Auto => 4,
            _ => 150,
        })
    }

    /// Reads the terminal's answers while any is due, and puts all else off.
    fn await_answers(&mut self, deadline: Option<Instant>) {
        while let Some(deadline) = deadline.filter(|_| self.probe.is_open()) {
            let left = deadline.saturating_duration_since(Instant::now());
            match self.runtime.inbox.recv_timeout(left) {
                Ok(Event::Typed(bytes, at)) => {
                    let inputs = self.decode(&bytes, at);
                    self.backlog.extend(inputs.into_iter().map(Event::Terminal));
                }
                Ok(event) => self.backlog.push_back(event),
                Err(_) => break,
            }
        }
    }

    /// The keys and clicks among the bytes. Answers go to the probe.
    fn decode(&mut self, bytes: &[u8], at: Instant) -> Vec<TerminalEvent> {
        let mut inputs = Vec::new();
        for decoded in self.decoder.feed(bytes, at, self.probe.is_open()) {
            match decoded {
                Decoded::Input(event) => inputs.push(event),
                Decoded::Other(answer) => self.probe.hear(&answer),
            }
        }
        inputs
    }

    fn handle(&mut self, event: Event) -> Result<()> {
        match event {
            Event::Action(action) => self.runtime.act(action),
            Event::Terminal(TerminalEvent::Resize(..)) | Event::Signal(Signal::Resize) => {
                self.display = None;
                if self.pictures.is_some() && terminal::is_taken() {
                    send(&self.probe.ask_cell_size())?;
                    self.await_answers(Some(Instant::now() + Duration::from_millis(50)));
                }
            }
            Event::Terminal(event) => self.terminal_event(event)?,
            Event::Typed(bytes, at) => {
                for event in self.decode(&bytes, at) {
                    if !self.runtime.app.has_quit {
                        self.terminal_event(event)?;
                    }
                }
            }
            Event::Signal(Signal::Suspend) => {
                self.give_back();
                signals::stop_self();
            }
            Event::Signal(Signal::Continue) => {
                self.terminal.enter()?;
                self.display = None;
            }
            Event::Signal(signal @ Signal::Fatal(_)) => self.runtime.interrupt(Some(signal)),
            Event::EndOfInput | Event::Line(_) => self.runtime.interrupt(None),
            Event::Panicked => bail!("a fault in the program ended the game"),
        }
        Ok(())
    }

    fn terminal_event(&mut self, event: TerminalEvent) -> Result<()> {
        // A click means what is on the screen, which keys before it may have changed.
        if matches!(event, TerminalEvent::Mouse(mouse) if mouse.kind.is_down()) {
            self.draw()?;
        }
        for press in input::presses(event, &self.runtime.app) {
            if cfg!(unix) && input::is_control(&press, 'z') {
                self.give_back();
                signals::suspend_job();
            } else if input::is_control(&press, 'l') {
                self.display = None;
            } else if let Some(input) =
                input::translate(&press, &self.runtime.app, &self.view.keymap, &self.view.targets)
            {
                self.runtime.act(Action::Input(input));
            }
        }
        Ok(())
    }

    /// Hands the terminal to the shell, with no answer on its way there.
    fn give_back(&mut self) {
        self.await_answers(self.probe.deadline());
        terminal::give_back();
    }

    /// Starts from a blank screen if the answers so far call for another kind of frame.
    fn follow_answers(&mut self) {
        self.view.emulator = self.probe.emulator();
        self.view.has_clipboard = self.probe.has_clipboard();
        let charset = match self.probe.is_wide.filter(|_| self.view.charset != Charset::Ascii) {
            Some(true) => Charset::Wide,
            Some(false) => Charset::Unicode,
            None => self.view.charset,
        };
        let pictures = self.probe.pictures(self.graphics, terminal::cell_size(self.view.cell));
        if (charset, pictures) != (self.view.charset, self.pictures) {
            (self.view.charset, self.pictures, self.display) = (charset, pictures, None);
            self.view.cell = pictures.map(|pictures| pictures.cell);
        }
    }

    /// Turns pictures on or off when the settings are changed in the menu.
    fn follow_setting(&mut self) -> io::Result<()> {
        let app = &self.runtime.app;
        if self.wants_pictures == app.preferences.wants_pictures || app.is_ascii {
            return Ok(());
        }
        self.wants_pictures = app.preferences.wants_pictures;
        let setting = if self.wants_pictures { Graphics::Auto } else { Graphics::Text };
        self.graphics = environment::graphics(setting);
        send(&self.probe.ask(false, self.graphics))
    }

    fn set_mouse(&mut self) {
        let unit = self.pictures.filter(|it| it.has_pixel_mouse).map(|it| it.cell);
        self.view.targets.mouse_unit = unit;
        let app = &self.runtime.app;
        self.terminal.set_mouse(match (&app.context.dialog, unit) {
            _ if !app.preferences.has_mouse => Mouse::Off,
            (Some(Dialog::Copy(_)), _) => Mouse::Off,
            (_, Some(_)) => Mouse::InPixels,
            (_, None) => Mouse::InCells,
        });
    }

    fn draw(&mut self) -> io::Result<()> {
        if !terminal::is_taken() {
            return Ok(());
        }
        if let Some(text) = self.runtime.copied.take() {
            send(&format!("\x1b]52;c;{}\x07", BASE64_STANDARD.encode(text)))?;
        }
        if cfg!(unix) {
            self.follow_setting()?;
            send(&self.probe.ask_for_kitty(self.graphics))?;
        }
        self.follow_answers();
        self.set_mouse();
        let protocol = self.pictures.map(|pictures| pictures.protocol);
        if self.display.is_none() {
            Terminal::renew_images(protocol == Some(Protocol::Kitty))?;
        }
        let display = self.display.get_or_insert_with(|| Display::new(terminal::size(), protocol));
        send(&display.frame(&mut self.view, &self.runtime.app))
    }
}

fn send(bytes: &str) -> io::Result<()> {
    let mut out = io::stdout().lock();
    out.write_all(bytes.as_bytes())?;
    out.flush()
}

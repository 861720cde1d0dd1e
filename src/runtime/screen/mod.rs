//! The full-screen front.

mod keyboard;
mod painter;
mod terminal;
#[cfg(test)]
mod tests;

use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result, bail};
use crossterm::event::Event as TerminalEvent;
use painter::Painter;
use terminal::Terminal;
pub(crate) use terminal::colour_depth;

use super::{Event, Runtime, Signal, disk_jobs, signals};
use crate::app::{Action, Autosave, Screen};
use crate::input;
use crate::view::{self, Charset, View};

pub(crate) struct Options {
    pub view: View,
    pub has_mouse: bool,
    /// Whether to look for an unfinished game, and mention it.
    pub mentions_unfinished: bool,
}

struct Front<'a> {
    runtime: &'a mut Runtime,
    view: View,
    terminal: Terminal,
    painter: Painter,
}

/// Plays until the person quits, then leaves the position in the scrollback.
pub(crate) fn run(runtime: &mut Runtime, options: Options) -> Result<()> {
    let Options { view, has_mouse, mentions_unfinished } = options;
    let is_ascii = view.charset != Charset::Unicode;
    signals::listen(runtime.outbox.clone(), true)?;
    let terminal =
        Terminal::take(has_mouse, runtime.outbox.clone()).context("cannot use the terminal")?;
    let front = Front { painter: Painter::new(terminal::size()), runtime, view, terminal };
    let played = front.run(mentions_unfinished);
    runtime.interrupt(None);
    runtime.await_saves();
    // A terminal that has gone cannot be told anything.
    let _ = io::stdout().write_all(farewell(runtime, is_ascii).as_bytes());
    played
}

impl Front<'_> {
    fn run(mut self, mentions_unfinished: bool) -> Result<()> {
        let measures = self.view.charset != Charset::Ascii && cfg!(unix);
        if measures {
            keyboard::ask_for_width()?;
        }
        self.draw()?;
        keyboard::listen(&self.runtime.outbox, measures);
        if mentions_unfinished && self.runtime.app.autosave == Autosave::On {
            disk_jobs::find_unfinished(&self.runtime.outbox);
        }
        while !self.runtime.app.has_quit {
            // Everything that waits is handled before one frame is drawn, so a held key never lags.
            const MOST_EVENTS_A_FRAME: usize = 1000;
            let mut event = self.runtime.wait(None);
            for handled in 1.. {
                let Some(next) = event.filter(|_| !self.runtime.app.has_quit) else { break };
                self.handle(next)?;
                event = (handled < MOST_EVENTS_A_FRAME)
                    .then(|| self.runtime.inbox.try_recv().ok())
                    .flatten();
            }
            if !self.runtime.app.has_quit {
                self.draw()?;
            }
        }
        Ok(())
    }

    fn handle(&mut self, event: Event) -> Result<()> {
        match event {
            Event::Action(action) => self.runtime.act(action),
            Event::Terminal(TerminalEvent::Resize(..)) | Event::Signal(Signal::Resize) => {
                self.start_afresh();
            }
            Event::Terminal(event) => self.terminal_event(event)?,
            Event::Measured { is_wide } => {
                let charset = if is_wide { Charset::Wide } else { Charset::Unicode };
                if std::mem::replace(&mut self.view.charset, charset) != charset {
                    self.start_afresh();
                }
            }
            Event::Signal(Signal::Suspend) => {
                terminal::give_back();
                signals::stop_self();
            }
            Event::Signal(Signal::Continue) => {
                self.terminal.enter()?;
                self.start_afresh();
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
                terminal::give_back();
                signals::suspend_job();
            } else if input::is_control(&press, 'l') {
                self.start_afresh();
            } else if let Some(input) =
                input::translate(&press, &self.runtime.app, &self.view.keymap, &self.view.targets)
            {
                self.runtime.act(Action::Input(input));
            }
        }
        Ok(())
    }

    fn start_afresh(&mut self) {
        self.painter = Painter::new(terminal::size());
    }

    fn draw(&mut self) -> io::Result<()> {
        if !terminal::is_taken() {
            return Ok(());
        }
        let charset = self.view.charset;
        let bytes = self.painter.frame(charset, |buffer| self.view.draw(&self.runtime.app, buffer));
        let mut out = io::stdout().lock();
        out.write_all(bytes.as_bytes())?;
        out.flush()
    }
}

/// The last position with its moves.
fn farewell(runtime: &Runtime, is_ascii: bool) -> String {
    let app = &runtime.app;
    let play = &app.play;
    match app.screens.last() {
        Some(Screen::Replay(replay)) if play.contest.entries().is_empty() => {
            view::text::game(&replay.game, is_ascii)
                + &view::text::status(replay.game.position())
                + "\n"
        }
        Some(_) if play.contest.entries().is_empty() => String::new(),
        _ => {
            let is_hosted = play.remote.as_ref().map(|remote| remote.invitation.is_some());
            let resume = match is_hosted {
                _ if app.would_lose_game() && app.autosave == Autosave::On => {
                    "This game is not saved.\n"
                }
                // Another program may have deleted the file.
                _ if play.contest.outcome().is_some()
                    || !app.saved_in().is_some_and(Path::is_file) =>
                {
                    ""
                }
                Some(true) => "Saved. Continue with: gomoku host --resume\n",
                Some(false) => "Saved. Join again to continue.\n",
                None => "Saved. Continue with: gomoku --resume\n",
            };
            format!(
                "{}{}\n{resume}",
                view::text::game(play.contest.game(), is_ascii),
                view::text::verdict(&play.contest)
            )
        }
    }
}

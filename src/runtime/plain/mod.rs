//! The line front, for pipes and screen readers: the same app, and no control codes.

mod entry;
mod narrator;

use std::io::{self, BufRead, IsTerminal, Read};
use std::sync::mpsc::{self, Sender};
use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use entry::TypedLine;
use narrator::Narrator;

use super::{Event, Outbox, Runtime, signals};
use crate::app::{Action, Input};
use crate::net::{self, Link};
use crate::words::Words;

/// How long a script that has run out of lines waits for a friend's last move.
const LAST_WAIT: Duration = Duration::from_secs(3);

/// Plays until the game or the input ends.
pub(crate) fn run(runtime: &mut Runtime, is_ascii: bool) -> Result<()> {
    signals::listen(runtime.outbox.clone(), false)?;
    let is_typed = io::stdin().is_terminal();
    let mut front = Front {
        narrator: Narrator::new(is_ascii, is_typed && io::stdout().is_terminal()),
        next_line: read_lines(runtime.outbox.clone()),
        input: InputState::Wanted,
        sent_after: None,
        is_typed,
        runtime,
    };
    let played = front.run();
    front.runtime.interrupt(None);
    played.and(front.narrator.conclude(&front.runtime.app).map_err(Into::into))
}

enum InputState {
    Wanted,
    Awaited,
    /// A line that waits for the person's turn.
    Held(String),
    Ended(Instant),
}

struct Front<'a> {
    runtime: &'a mut Runtime,
    narrator: Narrator,
    next_line: Sender<()>,
    input: InputState,
    /// How many steps the game had when one was sent that the connection has yet to answer.
    sent_after: Option<usize>,
    is_typed: bool,
}

impl Front<'_> {
    fn run(&mut self) -> Result<()> {
        loop {
            let app = &mut self.runtime.app;
            if app.play.is_halted() && !app.play.is_demo() {
                let reason = app.context.posted.take().map(|it| Words::english().of(it.notice));
                bail!(reason.unwrap_or_default());
            }
            let wants_line = self.sent_after.is_none() && !app.awaits_coach();
            self.narrator.narrate(app, wants_line)?;
            if self.is_finished() {
                return Ok(());
            }
            match std::mem::replace(&mut self.input, InputState::Awaited) {
                InputState::Wanted => drop(self.next_line.send(())),
                InputState::Held(line) if self.can_take(&line) => {
                    self.take(&line)?;
                    self.input = InputState::Wanted;
                    continue;
                }
                unchanged => self.input = unchanged,
            }
            match self.runtime.wait(self.deadline()) {
                Some(Event::Action(action)) => {
                    let is_refusal = matches!(
                        action,
                        Action::Net(_, net::Event::Notice(_) | net::Event::Failed(_))
                    );
                    self.runtime.act(action);
                    let contest = &self.runtime.app.play.contest;
                    self.sent_after.take_if(|steps| {
                        is_refusal
                            || contest.entries().len() != *steps
                            || contest.outcome().is_some()
                    });
                }
                Some(Event::Line(line)) => self.input = InputState::Held(line),
                Some(Event::EndOfInput) => self.input = InputState::Ended(Instant::now()),
                Some(Event::Signal(signal)) => self.runtime.interrupt(Some(signal)),
                _ => return Ok(()),
            }
        }
    }

    fn deadline(&self) -> Option<Instant> {
        let play = &self.runtime.app.play;
        match self.input {
            InputState::Ended(at) if play.remote.is_some() && !play.is_watching() => {
                Some(at + LAST_WAIT)
            }
            _ => None,
        }
    }

    fn is_finished(&self) -> bool {
        let app = &self.runtime.app;
        let (play, has_ended) = (&app.play, matches!(self.input, InputState::Ended(_)));
        let is_over = play.contest.outcome().is_some();
        match &play.remote {
            _ if app.has_quit || (has_ended && self.is_typed) => true,
            _ if app.awaits_coach() => false,
            _ if !app.screens.is_empty() => has_ended,
            // After a network game there may be a rematch, while the friend is still there.
            Some(remote) if is_over => has_ended || remote.link == Link::Left,
            Some(remote) if play.is_watching() => has_ended && remote.link == Link::Left,
            // A script would wait for ever for the move of a friend who has gone.
            Some(remote)
                if remote.link == Link::Left && matches!(self.input, InputState::Held(_)) =>
            {
                !self.is_typed && !play.is_persons_turn()
            }
            _ => {
                is_over
                    || (has_ended
                        && self.sent_after.is_none()
                        && (play.is_persons_turn() || play.is_halted()))
            }
        }
    }

    /// A script's lines wait for its turn. So do typed ones while the computer thinks.
    fn can_take(&self, line: &str) -> bool {
        let app = &self.runtime.app;
        let play = &app.play;
        let entry = entry::parse(line, app);
        if app.awaits_coach() {
            return false;
        }
        if !app.screens.is_empty()
            || (self.is_typed && (play.remote.is_some() || entry == TypedLine::Quit))
        {
            return true;
        }
        match &play.remote {
            Some(_) if self.sent_after.is_some() => false,
            Some(remote) if matches!(entry, TypedLine::Step(_)) && !play.is_watching() => {
                play.contest.turn().is_none()
                    || (play.is_persons_turn()
                        && matches!(remote.link, Link::Connected | Link::Left))
            }
            Some(_) => true,
            None => play.is_persons_turn(),
        }
    }

    fn take(&mut self, line: &str) -> io::Result<()> {
        self.narrator.heard();
        match entry::parse(line, &self.runtime.app) {
            TypedLine::Blank => {}
            TypedLine::Quit => self.runtime.interrupt(None),
            TypedLine::Board => self.narrator.forget_board(),
            TypedLine::Help => self.narrator.say(&entry::help(&self.runtime.app))?,
            TypedLine::Refused(reason) => self.narrator.say(&reason)?,
            TypedLine::Step(input) => {
                let is_accepted = self.give(vec![input]);
                let play = &self.runtime.app.play;
                self.sent_after =
                    (is_accepted && play.remote.is_some()).then(|| play.contest.entries().len());
            }
            TypedLine::Inputs(inputs) => _ = self.give(inputs),
        }
        Ok(())
    }

    /// Gives inputs until one is refused, and says whether none was.
    fn give(&mut self, inputs: Vec<Input>) -> bool {
        inputs.into_iter().all(|input| {
            self.runtime.act(Action::Input(input));
            self.runtime.app.context.posted.is_none()
        })
    }
}

/// Reads one line for each request, so that a flood of input costs no memory.
fn read_lines(outbox: Outbox) -> Sender<()> {
    const MOST_BYTES: u64 = 1024;
    let (requests, wanted) = mpsc::channel();
    std::thread::spawn(move || {
        let mut input = io::stdin().lock();
        for () in wanted {
            let mut line = Vec::new();
            let read = input.by_ref().take(MOST_BYTES).read_until(b'\n', &mut line);
            if !matches!(read, Ok(1..)) {
                break;
            }
            let is_cut = line.len() as u64 == MOST_BYTES && !line.ends_with(b"\n");
            let mut line = String::from_utf8_lossy(&line).into_owned();
            if is_cut {
                let _ = input.skip_until(b'\n');
                line.push_str("..");
            }
            outbox.send(Event::Line(line));
        }
        outbox.send(Event::EndOfInput);
    });
    requests
}

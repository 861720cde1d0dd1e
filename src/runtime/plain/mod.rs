//! The line front, for pipes and screen readers: the same app, and no control codes.

mod entry;
mod narrator;
mod printer;
mod prompt;
mod query;

use std::io::{self, BufRead, IsTerminal, Read};
use std::sync::mpsc::{self, Sender};
use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use entry::TypedLine;
use narrator::Narrator;
use printer::Printer;

use super::{Event, Outbox, Runtime, signals};
use crate::app::study::OpenStudy;
use crate::app::{Action, App, Command, Dialog, Drill, Input, Question, Replay, Reviewing};
use crate::game::Game;
use crate::net::notice::Remark;
use crate::net::{self, Link, Offer};
use crate::view;
use crate::words::{Words, say};

/// How long a script that has run out of lines waits for a friend's last move.
const LAST_WAIT: Duration = Duration::from_secs(3);

/// How a move is told.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Voice {
    /// By the whole board, with discs or letters for the stones.
    Discs,
    Letters,
    /// In one sentence, for a screen reader.
    ByEar,
}

/// Plays until the input ends. `--plain` ends with the game, since scripts wait for that, also on a terminal.
pub(crate) fn run(runtime: &mut Runtime, voice: Voice) -> Result<()> {
    signals::listen(runtime.outbox.clone(), false)?;
    let is_typed = io::stdin().is_terminal();
    let out = Printer::new(is_typed && io::stdout().is_terminal());
    let mut front = Front {
        narrator: Narrator::new(Words::new(runtime.app.language), voice, out),
        outlasts_game: voice == Voice::ByEar && !runtime.app.play.is_demo(),
        next_line: read_lines(runtime.outbox.clone()),
        input: InputState::Wanted,
        sent_after: None,
        is_typed,
        runtime,
    };
    let played = front.run();
    front.runtime.interrupt(None);
    front.runtime.await_saves();
    let app = &front.runtime.app;
    played.and(front.narrator.conclude(app).map_err(Into::into))?;
    // A script has nobody to read why its `save` did nothing.
    let failed = app.open_studies().find_map(|it| front.narrator.words.failed_save(&it.filing));
    failed.filter(|_| !is_typed).map_or(Ok(()), |reason| bail!(reason))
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
    /// Whether lines are still read after the game, for a review or another game.
    outlasts_game: bool,
}

impl Front<'_> {
    fn run(&mut self) -> Result<()> {
        loop {
            // Once the studies are settled, `quit` asks nothing more.
            if matches!(self.runtime.app.context.dialog, Some(Dialog::Question(Question::Quit))) {
                self.runtime.interrupt(None);
            }
            let app = &mut self.runtime.app;
            if app.play.is_halted() && !app.play.is_demo() {
                let reason = app.context.posted.take().map(|it| self.narrator.words.of(it.notice));
                bail!(reason.unwrap_or_default());
            }
            self.narrator.narrate(app)?;
            if self.sent_after.is_none()
                && !awaits_coach(app)
                && !app.has_quit
                && let Some(prompt) = prompt::prompt(self.narrator.words, app, self.outlasts_game)
            {
                self.narrator.out.ask(&say!(self.narrator.words, "line-ask", prompt = prompt))?;
            }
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
            _ if awaits_coach(app) => false,
            _ if !app.screens.is_empty() || (is_over && self.outlasts_game) => has_ended,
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
        let entry = entry::parse(self.narrator.words, line, app);
        if self.is_typed && entry == TypedLine::Quit {
            return true;
        }
        if awaits_coach(app) {
            return false;
        }
        if !app.screens.is_empty() || (self.is_typed && play.remote.is_some()) {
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
            None => play.is_persons_turn() || play.contest.outcome().is_some(),
        }
    }

    fn take(&mut self, line: &str) -> io::Result<()> {
        let (app, words, out) = (&self.runtime.app, self.narrator.words, &mut self.narrator.out);
        out.heard();
        match entry::parse(words, line, app) {
            TypedLine::Blank => {}
            TypedLine::Quit if self.is_typed && has_unsaved_study(app) => {
                self.give(Input::Command(Command::QUIT))?;
            }
            TypedLine::Quit => self.runtime.interrupt(None),
            TypedLine::Studies => {
                let open: Vec<_> = app.open_studies().map(OpenStudy::from).collect();
                let none = || say!(words, "studies-none-open");
                out.say(&if open.is_empty() { none() } else { words.numbered(open) })?;
            }
            TypedLine::Board => self.narrator.show_board(app)?,
            TypedLine::Help => out.say(&prompt::help(words, app))?,
            TypedLine::Query(query) => out.say(&query::answer(words, query, app))?,
            TypedLine::Refused(reason) => out.say(&reason)?,
            TypedLine::NewGame => self.new_game()?,
            TypedLine::Step(input) => {
                self.give(input)?;
                let App { play, context, .. } = &self.runtime.app;
                let is_sent = context.posted.is_none() && play.remote.is_some();
                self.sent_after = is_sent.then(|| play.contest.entries().len());
            }
            TypedLine::Input(input) => self.give(input)?,
        }
        Ok(())
    }

    fn give(&mut self, input: Input) -> io::Result<()> {
        let third = match &self.runtime.app.context.dialog {
            Some(Dialog::Question(question)) => question.third_answer().map(Input::Command),
            _ => None,
        };
        let is_answer = input == Input::Answer(true) || third.as_ref() == Some(&input);
        if !is_answer && self.decline()? && input == Input::Answer(false) {
            return Ok(());
        }
        self.runtime.act(Action::Input(input));
        Ok(())
    }

    /// Says no to an open question, as playing on does, and tells whether there was one.
    fn decline(&mut self) -> io::Result<bool> {
        let Some(Dialog::Question(question)) = &self.runtime.app.context.dialog else {
            return Ok(false);
        };
        if *question == Question::Draw {
            let declined = Remark::Declined { offer: Offer::Draw };
            self.narrator.out.say(&self.narrator.words.sentence(declined))?;
        }
        self.runtime.act(Action::Input(Input::Answer(false)));
        Ok(true)
    }

    fn new_game(&mut self) -> io::Result<()> {
        self.decline()?;
        let play = &self.runtime.app.play;
        if play.remote.is_none() {
            // A game that is left may be on no disk, so its moves stay in the scrollback.
            let moves = view::text::moves(self.narrator.words, play.contest.game());
            self.narrator.out.say(if play.is_under_way() { &moves } else { "" })?;
            self.narrator.begin_anew();
        }
        self.give(Input::Restart)
    }
}

fn game_in_front(app: &App) -> &Game {
    let replayed = app.front_as::<Replay>().map(|replay| &replay.game);
    let drilled = app.front_as::<Drill>().map(|drill| &drill.game);
    replayed.or(drilled).unwrap_or(app.play.contest.game())
}

fn has_unsaved_study(app: &App) -> bool {
    app.open_studies().any(|study| study.filing.is_unkept())
}

/// Lines wait for a review too, as its remarks come only when it is whole.
fn awaits_coach(app: &App) -> bool {
    let is_running = |replay: &Replay| matches!(replay.reviewing, Reviewing::Running { .. });
    app.awaits_coach() || app.front_as().is_some_and(is_running)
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

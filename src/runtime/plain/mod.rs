//! The line front, for pipes and screen readers: the same app, and no control codes.

mod entry;
mod narrator;
mod printer;
mod prompt;
mod query;
mod screens;
mod stdin;
mod typed_line;

use std::io::{self, IsTerminal};
use std::sync::mpsc::Sender;
use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use narrator::Narrator;
use printer::Printer;
use typed_line::TypedLine;

use super::{Event, Runtime, signals};
use crate::app::study::OpenStudy;
use crate::app::{Action, App, Command, Dialog, Input, Question};
use crate::game::Contest;
use crate::net::{self, Link, Offer, Remark};
use crate::words::{Words, say};
use crate::{text, view};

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
    super::introduce(&mut runtime.app);
    let is_typed = io::stdin().is_terminal();
    let outlasts_game = voice == Voice::ByEar && !runtime.app.play.is_demo();
    let mut front = Front {
        narrator: Narrator::new(Words::new(runtime.app.language), voice, outlasts_game),
        out: Printer::new(is_typed && io::stdout().is_terminal()),
        next_line: stdin::read_lines(runtime.outbox.clone()),
        input: InputState::Wanted,
        sent_after: None,
        is_typed,
        is_welcomed: false,
        owes_hint: false,
        runtime,
    };
    let played = front.run();
    front.runtime.interrupt(None);
    front.runtime.await_saves();
    let concluded = front.conclude();
    played?;
    concluded?;
    // A script has nobody to read why its `save` did nothing.
    let (words, mut studies) = (front.narrator.words, front.runtime.app.open_studies());
    match studies.find_map(|study| words.failed_save(&study.filing)) {
        Some(reason) if !is_typed => bail!(reason),
        _ => Ok(()),
    }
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
    out: Printer,
    next_line: Sender<()>,
    input: InputState,
    /// How many steps the game had when one was sent that the connection has yet to answer.
    sent_after: Option<usize>,
    is_typed: bool,
    is_welcomed: bool,
    owes_hint: bool,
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
            self.narrate()?;
            self.ask()?;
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
                Some(Event::Action(action)) => self.hear(action),
                Some(Event::Line(line)) => self.input = InputState::Held(line),
                Some(Event::EndOfInput) => self.input = InputState::Ended(Instant::now()),
                Some(Event::Signal(signal)) => self.runtime.interrupt(Some(signal)),
                _ => return Ok(()),
            }
        }
    }

    fn hear(&mut self, action: Action) {
        let is_refusal =
            matches!(action, Action::Net(_, net::Event::Notice(_) | net::Event::Failed(_)));
        self.runtime.act(action);
        let contest = &self.runtime.app.play.contest;
        let has_moved_on = self.sent_after != Some(contest.entries().len());
        if is_refusal || has_moved_on || contest.outcome().is_some() {
            self.sent_after = None;
        }
    }

    /// Prints what has changed.
    fn narrate(&mut self) -> io::Result<()> {
        let posted = self.runtime.app.context.posted.take();
        let (app, narrator) = (&self.runtime.app, &mut self.narrator);
        narrator.words = narrator.words.about_front(app);
        let (screen, words) = (screens::in_front(app), narrator.words);
        if !self.is_welcomed {
            self.is_welcomed = true;
            screen.welcome(narrator);
        }
        if let Some(notice) = posted {
            narrator.say(text::one_line(&words.of(notice)));
        }
        screen.tell(narrator);
        if self.owes_hint && !app.coaching.awaits_hint() {
            narrator.say(words.hint(&app.coaching).unwrap_or_default());
        }
        self.owes_hint = app.coaching.awaits_hint();
        for lines in narrator.said.drain(..) {
            self.out.say(&lines)?;
        }
        Ok(())
    }

    fn ask(&mut self) -> io::Result<()> {
        let app = &self.runtime.app;
        if self.sent_after.is_some() || is_waiting(app) || app.has_quit {
            return Ok(());
        }
        let Some(prompt) = prompt::prompt(&self.narrator, app) else { return Ok(()) };
        self.out.ask(&say!(self.narrator.words, "line-ask", prompt))
    }

    /// A script's output ends with the result, or with the moves of a game that has none.
    fn conclude(&mut self) -> io::Result<()> {
        let app = &self.runtime.app;
        let contest = &app.play.contest;
        let words = self.narrator.words.about(contest.rules());
        for study in app.open_studies().filter(|study| study.filing.is_unkept()) {
            self.out.say(&words.whereabouts(&study.filing).unwrap_or_default())?;
        }
        let last = match contest.outcome() {
            _ if self.narrator.is_by_ear() => String::new(),
            Some(_) => view::text::verdict(words, contest),
            None => view::text::moves(words, contest.game()),
        };
        self.out.say(if last == self.out.last_line { "" } else { &last })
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
        let play = &app.play;
        let has_input_ended = matches!(self.input, InputState::Ended(_));
        let is_line_held = matches!(self.input, InputState::Held(_));
        let is_game_in_front = app.screens.is_empty();
        let is_over = play.contest.outcome().is_some();
        let has_friend_left = play.remote.as_ref().is_some_and(|it| it.link == Link::Left);

        if app.has_quit || (has_input_ended && self.is_typed) {
            return true;
        }
        if is_waiting(app) {
            return false;
        }
        if !is_game_in_front || (is_over && self.narrator.outlasts_game) {
            return has_input_ended;
        }
        if is_over {
            let may_have_rematch = play.remote.is_some() && !has_friend_left;
            return has_input_ended || !may_have_rematch;
        }
        if play.is_watching() {
            return has_input_ended && has_friend_left;
        }
        // A script would wait for ever for the move of a friend who has gone.
        if has_friend_left && is_line_held {
            return !self.is_typed && !play.is_persons_turn();
        }
        let needs_line = play.is_persons_turn() || play.is_halted() || play.blunder.is_some();
        has_input_ended && needs_line && self.sent_after.is_none()
    }

    /// A script's lines wait for its turn. So do typed ones while the computer thinks.
    fn can_take(&self, line: &str) -> bool {
        let app = &self.runtime.app;
        let play = &app.play;
        let typed = entry::parse(self.narrator.words, line, app);
        let is_game_in_front = app.screens.is_empty();

        if self.is_typed && typed == TypedLine::Quit {
            return true;
        }
        if is_waiting(app) {
            return false;
        }
        if !is_game_in_front {
            return true;
        }
        let Some(remote) = &play.remote else {
            return play.is_persons_turn() || play.contest.outcome().is_some() || app.is_asking();
        };
        if self.is_typed {
            return true;
        }
        if self.sent_after.is_some() {
            return false;
        }
        let is_step = matches!(typed, TypedLine::Step(_));
        let needs_turn = is_step && !play.is_watching() && play.contest.turn().is_some();
        let is_link_settled = matches!(remote.link, Link::Connected | Link::Left);
        !needs_turn || (play.is_persons_turn() && is_link_settled)
    }

    fn take(&mut self, line: &str) -> io::Result<()> {
        let (app, words, out) = (&self.runtime.app, self.narrator.words, &mut self.out);
        out.heard();
        match entry::parse(words, line, app) {
            TypedLine::Blank => {}
            TypedLine::Quit if self.is_typed && has_unsaved_study(app) => {
                self.give(Input::Command(Command::Quit))?;
            }
            TypedLine::Quit => self.runtime.interrupt(None),
            TypedLine::Studies => {
                let open: Vec<_> = app.open_studies().map(OpenStudy::from).collect();
                let none = || say!(words, "studies-none-open");
                out.say(&if open.is_empty() { none() } else { words.numbered(open) })?;
            }
            TypedLine::Board if self.narrator.is_by_ear() => {
                let fifths = screens::in_front(app).contest().map(Contest::open_offers);
                out.say(
                    &self.narrator.board(screens::game_in_front(app), &fifths.unwrap_or_default()),
                )?;
            }
            TypedLine::Board => self.narrator.shown = None,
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
            self.out.say(&self.narrator.words.sentence(declined))?;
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
            self.out.say(if play.is_under_way() { &moves } else { "" })?;
            self.is_welcomed = false;
            self.narrator.shown = None;
        }
        self.give(Input::Restart)
    }
}

fn has_unsaved_study(app: &App) -> bool {
    app.open_studies().any(|study| study.filing.is_unkept())
}

/// Whether a job owes an answer that the next line depends on.
fn is_waiting(app: &App) -> bool {
    app.awaits_coach() || screens::in_front(app).is_waiting()
}

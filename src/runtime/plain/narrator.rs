//! Telling, line by line, what has changed.

use std::io::{self, Write};

use crate::app::{App, Attempt, Drill, Play, Replay, keypad};
use crate::game::{Choice, Contest, Outcome, Seat, Step, TakenStep};
use crate::net::{Link, Offer};
use crate::record::NodeId;
use crate::words::Words;
use crate::{text, view};

/// What a board was last printed for.
#[derive(PartialEq, Eq)]
enum Shown {
    Game(Vec<Step>, Option<Outcome>),
    Replay(NodeId),
    Drill(usize, usize, Attempt),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Prompt {
    Due,
    /// Printed, and its line ended.
    Given,
    /// Printed, and the person types on the same line.
    Open,
}

pub(super) struct Narrator {
    words: Words,
    is_ascii: bool,
    /// Whether what the person types shows after the prompt, and ends its line.
    is_echoed: bool,
    prompt: Prompt,
    last_line: String,
    shown: Option<Shown>,
    owes_hint: bool,
    link: Option<Link>,
    offer: Option<(Seat, Offer)>,
}

impl Narrator {
    pub fn new(is_ascii: bool, is_echoed: bool) -> Self {
        Self {
            words: Words::english(),
            is_ascii,
            is_echoed,
            prompt: Prompt::Due,
            last_line: String::new(),
            shown: None,
            owes_hint: false,
            link: None,
            offer: None,
        }
    }

    pub fn say(&mut self, lines: &str) -> io::Result<()> {
        let mut out = io::stdout().lock();
        if std::mem::replace(&mut self.prompt, Prompt::Due) == Prompt::Open {
            writeln!(out)?;
        }
        for line in lines.lines() {
            self.last_line = text::one_line(line);
            writeln!(out, "{}", self.last_line)?;
        }
        out.flush()
    }

    /// A line has been typed.
    pub fn heard(&mut self) {
        self.prompt = Prompt::Due;
    }

    pub fn forget_board(&mut self) {
        self.shown = None;
    }

    pub fn narrate(&mut self, app: &mut App, wants_line: bool) -> io::Result<()> {
        self.words = self.words.about_front(app);
        if self.last_line.is_empty() && app.screens.is_empty() {
            let (name, terms) = (self.words.of(app.play.contest.rules()), app.play.contest.terms());
            self.say(&format!("{name}: {}. Type help for the commands.", self.words.of(terms)))?;
        }
        if let Some(notice) = app.context.posted.take() {
            self.say(&text::one_line(&self.words.of(notice)))?;
        }
        let prompt = match (app.front_as::<Replay>(), app.front_as::<Drill>()) {
            (Some(replay), _) => {
                self.replay(replay)?;
                let (number, of) = replay.progress();
                Some(format!("Move {number} of {of}"))
            }
            (_, Some(drill)) => {
                self.drill(drill)?;
                Some(
                    if drill.attempt == Attempt::Solved {
                        "Type next or quit"
                    } else {
                        "Your move"
                    }
                    .into(),
                )
            }
            _ => {
                self.link(&app.play)?;
                self.game(&app.play)?;
                prompt(self.words, &app.play)
            }
        };
        if std::mem::replace(&mut self.owes_hint, app.coaching.awaits_hint()) && !self.owes_hint {
            self.say(&self.words.hint(&app.coaching).unwrap_or_default())?;
        }
        match prompt.filter(|_| self.prompt == Prompt::Due && wants_line && !app.has_quit) {
            Some(prompt) if self.is_echoed => {
                write!(io::stdout(), "{}: ", text::one_line(&prompt))?;
                self.prompt = Prompt::Open;
            }
            Some(prompt) => {
                self.say(&format!("{prompt}:"))?;
                self.prompt = Prompt::Given;
            }
            None => {}
        }
        io::stdout().flush()
    }

    /// Ends with the result, or with the moves of a game that has none.
    pub fn conclude(&mut self, app: &App) -> io::Result<()> {
        let contest = &app.play.contest;
        let last = match contest.outcome() {
            Some(_) => view::text::verdict(self.words, contest),
            None => view::text::moves(self.words, contest.game()),
        };
        self.say(if last == self.last_line { "" } else { &last })
    }

    fn link(&mut self, play: &Play) -> io::Result<()> {
        let Some(remote) = &play.remote else { return Ok(()) };
        if let Some(invitation) = remote.invitation.as_ref().filter(|_| self.link.is_none()) {
            self.say(&format!(
                "To play:  {}\nTo watch: {}",
                invitation.join_command, invitation.watch_command
            ))?;
        }
        if self.link.replace(remote.link) != Some(remote.link) {
            let [first, second] = Seat::BOTH.map(|seat| self.words.of(play.name(seat)));
            let names = if remote.link == Link::Connected {
                format!(": {first} v {second}")
            } else {
                String::new()
            };
            self.say(&format!("{}{names}", self.words.of(remote)))?;
        }
        match std::mem::replace(&mut self.offer, remote.offer) {
            known if known == remote.offer => Ok(()),
            _ => remote.offer.map_or(Ok(()), |offer| {
                let how = if remote.offer_to_answer().is_some() { ": type yes or no" } else { "" };
                self.say(&format!("{}{how}", self.words.offer(play, offer)))
            }),
        }
    }

    fn game(&mut self, play: &Play) -> io::Result<()> {
        let contest = &play.contest;
        let now = Shown::Game(
            contest.entries().iter().map(|entry| entry.step).collect(),
            contest.outcome(),
        );
        let known = match &self.shown {
            Some(shown) if *shown == now => return Ok(()),
            Some(Shown::Game(steps, _)) => steps.len(),
            _ => usize::MAX,
        };
        self.shown = Some(now);
        for entry in
            contest.entries().iter().skip(known).filter(|entry| !play.is_person(entry.seat))
        {
            self.say(&played(self.words, play, entry))?;
        }
        let game = contest.game();
        if contest.outcome().is_some() {
            self.say(&format!(
                "\n{}{}",
                view::text::game(self.words, game, self.is_ascii),
                view::text::verdict(self.words, contest)
            ))
        } else {
            let board = view::text::board(game.position(), game.points().last(), self.is_ascii);
            self.say(&format!(
                "\n{board}{}",
                play.opening_task().map(|task| self.words.of(task)).unwrap_or_default()
            ))
        }
    }

    fn drill(&mut self, drill: &Drill) -> io::Result<()> {
        let game = &drill.game;
        let now = Some(Shown::Drill(drill.index, game.moves().len(), drill.attempt.clone()));
        if self.shown == now || matches!(drill.attempt, Attempt::Judging(_)) {
            return Ok(());
        }
        self.shown = now;
        let board = view::text::board(game.position(), game.points().last(), self.is_ascii);
        self.say(&format!(
            "\n{}\n{board}{}",
            self.words.drill_title(drill),
            self.words.drill_message(drill)
        ))
    }

    fn replay(&mut self, replay: &Replay) -> io::Result<()> {
        let now = Some(Shown::Replay(replay.node()));
        if self.shown == now {
            return Ok(());
        }
        self.shown = now;
        self.say(&format!("\n{}", view::text::game(self.words, &replay.game, self.is_ascii)))?;
        self.say(&replay.record.comment(replay.node()).unwrap_or_default())?;
        if !replay.branches().is_empty() {
            self.say(&format!("Variations: {}", crate::game::join_points(replay.branches())))?;
        }
        self.say(&view::text::status(self.words, replay.game.position()))
    }
}

fn played(words: Words, play: &Play, entry: &TakenStep) -> String {
    let Step::Place(point) = entry.step else { return String::new() };
    let cell =
        keypad::number(play.contest.rules(), point).map(|number| format!(" (cell {number})"));
    format!("{} plays {point}{}", words.of(play.name(entry.seat)), cell.unwrap_or_default())
}

fn prompt(words: Words, play: &Play) -> Option<String> {
    let contest = &play.contest;
    let seat = contest.turn().filter(|_| play.is_persons_turn())?.seat;
    let clock = contest.clocks().map(|clocks| format!(", {} left", words.of(clocks[seat.index()])));
    let options = match play.choices().last() {
        None => free_cells(contest),
        Some(Choice::AddTwo) => " (black, white, or add for two more stones)".into(),
        _ => " (black or white)".into(),
    };
    Some(format!(
        "{}{}{options}",
        words.turn(play, |seat| play.name(seat)),
        clock.unwrap_or_default()
    ))
}

fn free_cells(contest: &Contest) -> String {
    let empty = contest.position().empty_points();
    let mut numbers: Vec<_> = empty
        .filter_map(|point| Some(keypad::number(contest.rules(), point)?.to_string()))
        .collect();
    numbers.sort();
    if numbers.is_empty() { String::new() } else { format!(" ({})", numbers.join(" ")) }
}

//! Telling, line by line, what has changed.

use std::io;

use super::Voice;
use super::printer::Printer;
use super::query::last_move;
use crate::app::study::StudyId;
use crate::app::{App, Attempt, Drill, Play, Replay, Reviewing, keypad};
use crate::game::{
    Game, OpeningName, Outcome, Point, Required, Seat, Step, TakenStep, Terms, Turn,
};
use crate::net::{Link, Offer};
use crate::record::{Grade, NodeId};
use crate::words::{Words, say};
use crate::{text, view};

/// What was last told of.
#[derive(PartialEq, Eq)]
enum Shown {
    Game(Vec<Step>, Option<Outcome>),
    /// With the name and the grade of its move.
    Replay(StudyId, NodeId, Option<String>),
    Drill(usize, Vec<Point>, Attempt),
}

pub(super) struct Narrator {
    pub words: Words,
    pub out: Printer,
    voice: Voice,
    is_introduced: bool,
    shown: Option<Shown>,
    owes_hint: bool,
    owes_review: bool,
    opening: Option<OpeningName>,
    link: Option<Link>,
    offer: Option<(Seat, Offer)>,
}

impl Narrator {
    pub fn new(words: Words, voice: Voice, out: Printer) -> Self {
        Self {
            words: if voice == Voice::ByEar { words.naming_keys() } else { words },
            out,
            voice,
            is_introduced: false,
            shown: None,
            owes_hint: false,
            owes_review: false,
            opening: None,
            link: None,
            offer: None,
        }
    }

    pub fn show_board(&mut self, app: &App) -> io::Result<()> {
        if self.voice == Voice::ByEar {
            let offers =
                if app.screens.is_empty() { app.play.contest.open_offers() } else { Vec::new() };
            return self.out.say(&self.board_offering(super::game_in_front(app), &offers));
        }
        self.shown = None;
        Ok(())
    }

    pub fn begin_anew(&mut self) {
        (self.is_introduced, self.shown) = (false, None);
    }

    pub fn narrate(&mut self, app: &mut App) -> io::Result<()> {
        self.words = self.words.about_front(app);
        let words = self.words;
        if !std::mem::replace(&mut self.is_introduced, true) {
            let terms = app.play.contest.terms();
            if app.screens.is_empty() {
                self.out.say(&say!(words, "line-welcome", game = terms.rules, terms = terms))?;
            } else if self.voice == Voice::ByEar {
                let terms = Terms::casual(super::game_in_front(app).rules());
                self.out.say(&say!(
                    words,
                    "line-welcome-aside",
                    game = terms.rules,
                    terms = terms
                ))?;
            }
        }
        if let Some(notice) = app.context.posted.take() {
            self.out.say(&text::one_line(&words.of(notice)))?;
        }
        if let Some(replay) = app.front_as::<Replay>() {
            self.replay(replay)?;
        } else if let Some(drill) = app.front_as::<Drill>() {
            self.drill(drill)?;
        } else {
            self.link(&app.play)?;
            self.game(&app.play)?;
        }
        if std::mem::replace(&mut self.owes_hint, app.coaching.awaits_hint()) && !self.owes_hint {
            self.out.say(&words.hint(&app.coaching).unwrap_or_default())?;
        }
        Ok(())
    }

    /// A script's output ends with the result, or with the moves of a game that has none.
    pub fn conclude(&mut self, app: &App) -> io::Result<()> {
        let (contest, words) = (&app.play.contest, self.words.about(app.play.contest.rules()));
        for study in app.open_studies().filter(|study| study.filing.is_unkept()) {
            self.out.say(&words.whereabouts(&study.filing).unwrap_or_default())?;
        }
        let last = match contest.outcome() {
            _ if self.voice == Voice::ByEar => String::new(),
            Some(_) => view::text::verdict(words, contest),
            None => view::text::moves(words, contest.game()),
        };
        self.out.say(if last == self.out.last_line() { "" } else { &last })
    }

    /// By ear it is in letters, which speech and braille both have.
    fn board(&self, game: &Game) -> String {
        self.board_offering(game, &[])
    }

    fn board_offering(&self, game: &Game, fifths: &[Point]) -> String {
        let (last, ascii) = (game.points().last(), self.voice != Voice::Discs);
        view::text::board_offering(game.position(), last, fifths, ascii)
    }

    fn link(&mut self, play: &Play) -> io::Result<()> {
        let (Some(remote), words) = (&play.remote, self.words) else { return Ok(()) };
        if let Some(invitation) = remote.invitation.as_ref().filter(|_| self.link.is_none()) {
            self.out.say(&say!(words, "line-to-play", command = invitation.join_command))?;
            self.out.say(&say!(words, "line-to-watch", command = invitation.watch_command))?;
        }
        if self.link.replace(remote.link) != Some(remote.link) {
            let [first, second] = Seat::BOTH.map(|seat| play.name(seat));
            self.out.say(&match remote.link {
                Link::Connected => {
                    say!(words, "line-connected", link = remote, first = first, second = second)
                }
                _ => words.of(remote),
            })?;
        }
        let known = std::mem::replace(&mut self.offer, remote.offer);
        match remote.offer.filter(|&offer| known != Some(offer)).map(|it| words.offer(play, it)) {
            Some(offer) if remote.offer_to_answer().is_some() => {
                self.out.say(&say!(words, "line-offer", offer = offer))
            }
            Some(offer) => self.out.say(&offer),
            None => Ok(()),
        }
    }

    fn game(&mut self, play: &Play) -> io::Result<()> {
        let (contest, words) = (&play.contest, self.words);
        let now = Some(Shown::Game(steps(play), contest.outcome()));
        if self.shown == now {
            return Ok(());
        }
        let known = match std::mem::replace(&mut self.shown, now) {
            Some(Shown::Game(steps, outcome)) => Some((steps, outcome)),
            _ => None,
        };
        let fifths = words.fifths(contest).filter(|_| play.required() == Some(Required::Select));
        let mut below = Vec::from_iter(self.new_opening(contest.game()));
        below.extend(fifths);
        below.extend(words.opening_task(play));
        if self.voice == Voice::ByEar {
            below.extend(contest.outcome().map(|end| words.of(end)));
            return self.out.say(&[news(words, play, known), below].concat().join("\n"));
        }
        let new = contest.entries().iter().skip(known.map_or(usize::MAX, |(steps, _)| steps.len()));
        for &entry in new {
            self.out
                .say(&words.decision(play, entry).unwrap_or_else(|| played(words, play, entry)))?;
        }
        let is_mid_offers =
            |turn: Turn| matches!(turn.required, Required::Offer { number: 2.., .. });
        if contest.turn().is_some_and(is_mid_offers) && !play.is_persons_turn() {
            return Ok(());
        }
        if contest.outcome().is_some() {
            below.push(
                view::text::moves(words, contest.game()) + &view::text::verdict(words, contest),
            );
        }
        let board = self.board_offering(contest.game(), &contest.open_offers());
        self.out.say(&format!("\n{board}{}", below.join("\n")))
    }

    /// The opening's name, when it has just arisen.
    fn new_opening(&mut self, game: &Game) -> Option<String> {
        let known = std::mem::replace(&mut self.opening, OpeningName::of(game));
        let name = self.opening.filter(|_| self.opening != known)?;
        Some(say!(self.words, "line-opening", name = name))
    }

    fn drill(&mut self, drill: &Drill) -> io::Result<()> {
        let points = drill.game.points().collect();
        let now = Some(Shown::Drill(drill.index, points, drill.attempt.clone()));
        if self.shown == now || matches!(drill.attempt, Attempt::Judging(_)) {
            return Ok(());
        }
        let known = std::mem::replace(&mut self.shown, now);
        let (title, message) = (self.words.drill_title(drill), self.words.drill_message(drill));
        self.out.say(&match known {
            _ if self.voice != Voice::ByEar => {
                format!("\n{title}\n{}{message}", self.board(&drill.game))
            }
            Some(Shown::Drill(index, ..)) if index == drill.index => message,
            _ => format!("{title}\n{message}"),
        })
    }

    fn replay(&mut self, replay: &Replay) -> io::Result<()> {
        let (game, words) = (&replay.game, self.words);
        let is_running = matches!(replay.reviewing, Reviewing::Running { .. });
        match (std::mem::replace(&mut self.owes_review, is_running), &replay.reviewing) {
            (false, &Reviewing::Running { of, .. }) => {
                return self.out.say(&say!(words, "line-reviewing", count = of));
            }
            (true, Reviewing::Running { .. }) => return Ok(()),
            (true, Reviewing::Done(review)) => {
                let marked = review.iter().filter(|judged| replay.shown_fault(judged).is_some());
                let numbers: Vec<_> = marked.map(|judged| judged.number.to_string()).collect();
                let (count, moves) = (numbers.len(), words.list(numbers));
                self.out.say(&say!(words, "line-reviewed", count = count, moves = moves))?;
                self.shown = None;
            }
            _ => {}
        }
        let title = words.move_title(replay);
        let now = Some(Shown::Replay(replay.filing.id, replay.node(), title.clone()));
        if self.shown == now || replay.awaits_elsewhere() {
            return Ok(());
        }
        self.shown = now;
        self.out.say(&match self.voice {
            Voice::ByEar => last_move(words, game),
            _ => format!("\n{}{}", self.board(game), view::text::moves(words, game)),
        })?;
        let opening = self.new_opening(game);
        self.out.say(&opening.unwrap_or_default())?;
        self.out.say(&title.unwrap_or_default())?;
        let comments = words.comments(replay, replay.record.comment(replay.node()));
        self.out.say(&comments.unwrap_or_default())?;
        if !replay.branches().is_empty() {
            let (record, mut points) = (&replay.record, Vec::new());
            for next in record.next_nodes(replay.node()) {
                let sign = record.grade(next).map_or("", Grade::sign);
                points.extend(record.move_at(next).map(|it| format!("{}{sign}", it.point)));
            }
            self.out.say(&say!(words, "line-variations", points = points.join(" ")))?;
        }
        if self.voice != Voice::ByEar || game.position().outcome().is_some() {
            self.out.say(&view::text::status(words, game.position()))?;
        }
        let Some(fault) = replay.fault_ahead() else { return Ok(()) };
        let (side, point) = (fault.played.side(), fault.played.point());
        self.out.say(&say!(
            words,
            "line-mistake",
            side = side,
            point = point,
            remark = words.fault(fault)
        ))
    }
}

fn steps(play: &Play) -> Vec<Step> {
    play.contest.entries().iter().map(|entry| entry.step).collect()
}

/// The points of the stones and offers among the steps, and the passes.
fn moves(words: Words, steps: &[Step]) -> Vec<String> {
    let word = |step: &Step| match *step {
        Step::Place(point) | Step::Offer(point) => Some(words.of(point)),
        Step::Pass => Some(say!(words, "ply-pass")),
        Step::Choose(_) | Step::Declare(_) => None,
    };
    steps.iter().filter_map(word).collect()
}

/// A sentence for each thing that has happened since the game was `known`.
fn news(words: Words, play: &Play, known: Option<(Vec<Step>, Option<Outcome>)>) -> Vec<String> {
    let (now, mut game) = (steps(play), play.contest.game().clone());
    let Some((known, outcome)) = known else {
        return Vec::from_iter((!game.plies().is_empty()).then(|| last_move(words, &game)));
    };
    let common = known.iter().zip(&now).take_while(|(known, now)| known == now).count();
    let undone = moves(words, &known[common..]);
    // The moves are worded from the last one backwards.
    let mut lines = Vec::new();
    for &entry in play.contest.entries()[common..].iter().rev() {
        let decision = words.decision(play, entry).filter(|_| entry.step != Step::Pass);
        lines.push(decision.unwrap_or_else(|| last_move(words, &game)));
        if entry.ply().is_some() {
            game.undo();
        }
    }
    if outcome.is_some() && now.is_empty() {
        lines.push(say!(words, "line-rematch"));
    } else if !undone.is_empty() {
        lines.push(say!(words, "line-taken-back", points = undone.join(" ")));
    } else if common < known.len() {
        lines.push(say!(words, "line-decision-taken-back"));
    } else if outcome.is_some() && play.contest.outcome().is_none() {
        lines.push(say!(words, "line-goes-on"));
    }
    lines.reverse();
    lines
}

/// A stone, unless the person has just typed it.
fn played(words: Words, play: &Play, entry: TakenStep) -> String {
    let (Step::Place(point), false) = (entry.step, play.is_person(entry.seat)) else {
        return String::new();
    };
    let name = play.name(entry.seat);
    if let Some(cell) = keypad::number(play.contest.rules(), point) {
        say!(words, "line-plays-cell", name = name, point = point, cell = cell)
    } else {
        say!(words, "line-plays", name = name, point = point)
    }
}

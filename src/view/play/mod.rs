//! The screen of the game being played.

mod career;
mod opening;
mod result;

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::canvas::{Canvas, take_bottom, take_row};
use super::footer::Footer;
use super::key_bar::KeyHint;
use super::scene::Scene;
use super::theme::{FAINT, PLAIN, STRONG};
use super::{coaching, layout, panel};
use crate::app::{App, Command, Name, Play, Remote, Show, keypad};
use crate::game::{MoveError, OpeningName, Required, StepError, Stone};
use crate::net::Link;
use crate::text;
use crate::words::{message, say};

impl Show<Play> for Canvas<'_> {
    fn show(&mut self, app: &App, play: &Play) {
        let (game, position) = (play.shown_game(), play.shown_game().position());
        let mut scene = Scene::of(game)
            .with_cursor(play.cursor)
            .with_marks(career::marks(play))
            .with_marks(coaching::marks(self.words, app, position))
            .with_marks(opening::marks(play));
        if play.shows_numbers {
            scene = scene.with_numbers(game);
        }
        let invitation = invitation(self, play);
        let layout = layout::board_with_panel(self, &scene, invitation.as_deref().unwrap_or(""));
        let has_panel = !layout.panel.is_empty();
        // The invitation keeps the message line if news of the link has the panel to go to.
        let is_pinned = invitation.is_some() && has_panel;
        side_panel(self, layout.panel, app, is_pinned);
        let standing = coaching::message(self.words, app, position, has_panel);
        let footer = Footer {
            status: turn(self, play, !has_panel),
            points: (!keypad::is_tic_tac_toe(game.rules())).then_some((play.cursor, game)),
            standing: (standing.or(invitation))
                .or_else(|| career::message(self, play, has_panel))
                .or_else(|| advice(self, app)),
            is_pinned,
            hints: hints(self, app),
        };
        footer.draw(self, app, layout.footer);
    }
}

fn turn(canvas: &Canvas, play: &Play, with_clocks: bool) -> Line<'static> {
    let (contest, words) = (&play.contest, canvas.words);
    if play.blunder.is_some() {
        return Span::styled(say!(words, "guide-take-back"), canvas.theme.error.bold()).into();
    }
    if let Some(past) = &play.past {
        return Span::styled(words.place_in(play, past), STRONG).into();
    }
    let stone = match contest.turn().map(|turn| turn.required) {
        Some(Required::Place(stone) | Required::Propose { stone, .. }) => Some(stone),
        Some(Required::Offer { .. }) => Some(Stone::Black),
        Some(Required::Choose { .. } | Required::Declare { .. } | Required::Select) => None,
        None => contest.outcome().and_then(|outcome| outcome.winner),
    };
    let name = |seat| if play.is_you(seat) { Name::You } else { play.name(seat) };
    let mut status = canvas.status(contest.rules(), stone, words.turn(play, name));
    if let Some(clocks) = contest.clocks().filter(|_| with_clocks) {
        let [black, white] = Stone::BOTH.map(|it| words.of(clocks[contest.seat_of(it).index()]));
        status.push_span(format!("  {black} / {white}"));
    }
    status
}

/// The command for a friend to type, while the other seat is empty.
fn invitation(canvas: &Canvas, play: &Play) -> Option<String> {
    let remote = play.remote.as_ref().filter(|remote| remote.link != Link::Connected)?;
    Some(say!(canvas.words, "invitation", command = remote.invitation.as_ref()?.join_command))
}

/// What the message line says while nothing more urgent does.
fn advice(canvas: &Canvas, app: &App) -> Option<String> {
    let (play, words) = (&app.play, canvas.words);
    match &play.remote {
        Some(Remote { offer: Some(offer), .. }) => return Some(words.offer(play, *offer)),
        Some(remote) if remote.link != Link::Connected => return Some(words.of(remote)),
        _ => {}
    }
    let twin = play.contest.check(play.contest.step_at(play.cursor)).err();
    let twin = twin.filter(|error| matches!(error, StepError::Symmetric { .. }));
    let forbidden = play.contest.position().check(play.cursor).err();
    let forbidden = forbidden.filter(|error| matches!(error, MoveError::Forbidden(..)));
    let unfinished = || say!(words, "unfinished-game", key = canvas.key(Command::Games));
    let closed = twin.or(forbidden.map(StepError::Move)).map(|it| words.sentence(it));
    closed.or_else(|| opening::message(words, play)).or(app.unfinished.is_some().then(unfinished))
}

fn hints(canvas: &Canvas, app: &App) -> Vec<KeyHint> {
    let play = &app.play;
    if app.is_asking() && play.blunder.is_some() {
        return canvas.answer_hints(message!("key-take-back"), message!("key-play-on"));
    }
    if app.is_asking() {
        return canvas.answer_hints(message!("key-accept"), message!("key-decline"));
    }
    let mut hints = opening::hints(canvas, play);
    if !hints.is_empty() {
        hints.extend(canvas.hints(&[(Command::Undo, message!("key-undo"))]));
        return hints;
    }
    if invitation(canvas, play).is_some() {
        hints.push(canvas.hint(Command::CopyInvitation, message!("key-copy-invitation")));
    }
    // These keep their places while the computer thinks, so that the bar does not jump.
    let waits = |hint: KeyHint| if play.is_persons_turn() { hint } else { hint.waiting() };
    if canvas.working.contains(&Command::Place) {
        hints.push(canvas.motion_hint());
        hints.push(waits(canvas.hint(Command::Place, message!("key-place"))));
        if keypad::is_tic_tac_toe(play.contest.rules()) {
            hints.push(waits(canvas.fixed_hint("1-9", message!("key-cell"), None)));
        }
    }
    if play.contest.outcome().is_some() {
        hints.extend(result::hints(canvas, play));
    }
    hints.extend(canvas.hints(&[
        (Command::Pause, message!("key-pause")),
        (Command::GoOn, message!("key-go-on")),
        (Command::LastMove, message!("key-to-live")),
        (Command::StepBack, message!("key-look-back")),
        (Command::StepForward, message!("key-look-on")),
        (Command::Chat, message!("key-chat")),
        (Command::Undo, message!("key-undo")),
        (Command::Redo, message!("key-redo")),
    ]));
    if canvas.working.contains(&Command::Place) {
        hints.extend(canvas.hints(&[(Command::Hint, message!("key-hint"))]).into_iter().map(waits));
    }
    hints.push(canvas.hint(Command::NewGame, message!("key-new")));
    hints
}

fn side_panel(canvas: &mut Canvas, mut area: Rect, app: &App, takes_notice: bool) {
    let (play, contest) = (&app.play, &app.play.contest);
    let title = match OpeningName::of(contest.game()) {
        Some(name) => say!(canvas.words, "title-opening", game = contest.rules(), name),
        None => canvas.words.of(contest.rules()),
    };
    panel::title(canvas, &mut area, title, contest.terms());
    players(canvas, &mut area, play);
    career::stakes(canvas, &mut area, app);
    if let Some(outcome) = contest.outcome().filter(|_| !area.is_empty()) {
        result::draw(canvas, &mut area, app, outcome);
    }
    if let Some(remote) = &play.remote {
        link(canvas, &mut area, remote);
        if let Some(posted) = app.context.posted.as_ref().filter(|_| takes_notice) {
            canvas.paragraph(&mut area, posted, canvas.theme.alarm_if(posted.is_error));
        }
        take_row(&mut area);
        chat(canvas, &mut area, remote);
    }
    coaching::panel(canvas, &mut area, app, play.shown_game().position());
    opening::panel(canvas, &mut area, play);
    if contest.entries().is_empty() && play.remote.is_none() {
        career::welcome(canvas, area, app);
    } else if !keypad::is_tic_tac_toe(contest.rules()) {
        panel::moves(canvas, area, play.shown_game());
    }
}

fn players(canvas: &mut Canvas, area: &mut Rect, play: &Play) {
    let (contest, tally, words) = (&play.contest, play.tally(), canvas.words);
    let heading = canvas.line_right(take_row(area), Span::styled(say!(words, "score"), FAINT));
    if !contest.colours_settled() && contest.outcome().is_none() {
        canvas.text(heading, say!(words, "colours-open"), FAINT);
    }
    for seat in play.seats_by_number() {
        let stone = contest.stone_of(seat);
        let style =
            if contest.turn().is_some_and(|turn| turn.seat == seat) { STRONG } else { PLAIN };
        let clock =
            contest.clocks().map(|clocks| words.of(clocks[seat.index()])).unwrap_or_default();
        let figures = vec![
            Span::styled(format!(" {clock}"), style),
            Span::raw(format!("{:>4}", tally.wins[seat.index()])),
        ];
        let room = canvas.line_right(take_row(area), figures);
        let chip = canvas.chip(contest.rules(), stone);
        let name = match play.title(seat) {
            name @ Name::Given(_) if play.is_you(seat) => {
                say!(words, "name-yours", name = text::clipped(&words.of(name), 12))
            }
            name => words.of(name),
        };
        canvas.line(room, vec![chip, Span::styled(format!(" {name}"), style)]);
    }
    if tally.draws > 0 {
        let room = canvas.line_right(take_row(area), tally.draws.to_string());
        canvas.text(room, format!("    {}", say!(words, "draws")), FAINT);
    }
    take_row(area);
}

fn link(canvas: &mut Canvas, area: &mut Rect, remote: &Remote) {
    let state = match remote.watchers {
        0 => canvas.words.of(remote),
        watchers => say!(canvas.words, "link-watched", link = remote, watchers),
    };
    canvas.paragraph(area, state, canvas.theme.alarm_if(remote.link == Link::Lost));
    if let Some(reach) = canvas.words.reach(remote) {
        canvas.paragraph(area, reach, FAINT);
    }
}

/// The latest lines, at the bottom of the area.
fn chat(canvas: &mut Canvas, area: &mut Rect, remote: &Remote) {
    let (most, words) = (usize::from(area.height / 2), canvas.words);
    let latest = remote.chat.iter().rev().take(most).rev();
    let lines =
        latest.map(|(from, text)| say!(words, "chat-line", from = words.player(from), text));
    let lines: Vec<_> =
        lines.flat_map(|line| text::wrapped(&line, area.width.into(), most)).collect();
    let lines = &lines[lines.len().saturating_sub(most)..];
    let mut rows = take_bottom(area, lines.len() as u16);
    take_bottom(area, u16::from(!lines.is_empty()));
    for line in lines {
        canvas.line(take_row(&mut rows), line.as_str());
    }
}

//! The screen of the game being played.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::canvas::{Canvas, take_bottom, take_row};
use super::footer::Footer;
use super::key_bar::Legend;
use super::scene::Scene;
use super::theme::{FAINT, PLAIN, STRONG};
use super::{coaching, layout, panel};
use crate::app::{App, Command, Play, Remote, status, words};
use crate::game::{Required, Stone};
use crate::net::Link;

pub(super) fn draw(canvas: &mut Canvas, app: &App) {
    let play = &app.play;
    let marks = coaching::marks(app, play.contest.position());
    let scene = Scene::of(play.contest.game()).with_cursor(play.cursor).with_marks(marks);
    let layout = layout::board_with_panel(canvas, &scene, "");
    side_panel(canvas, layout.panel, app);
    let footer = Footer {
        status: turn(canvas, play, layout.panel.is_empty()),
        points: Some((play.cursor, play.contest.game())),
        standing: coaching::message(app, play.contest.position(), !layout.panel.is_empty())
            .or_else(|| standing(canvas, app)),
        legends: legends(canvas, app),
    };
    footer.draw(canvas, app, layout.footer);
}

fn turn(canvas: &Canvas, play: &Play, with_clocks: bool) -> Line<'static> {
    let contest = &play.contest;
    let stone = match contest.turn().map(|turn| turn.required) {
        Some(Required::Place(stone) | Required::Propose(stone)) => Some(stone),
        Some(Required::Choose { .. }) => None,
        None => contest.outcome().and_then(|outcome| outcome.winner),
    };
    let mut spans = Vec::from_iter(stone.map(|stone| canvas.chip(contest.rules(), stone)));
    spans.push(Span::styled(format!(" {}", status::turn(play)), STRONG));
    if let Some(clocks) = contest.clocks().filter(|_| with_clocks) {
        let [black, white] =
            Stone::BOTH.map(|stone| words::clock(clocks[contest.seat_of(stone).index()]));
        spans.push(Span::raw(format!("  {black} / {white}")));
    }
    spans.into()
}

/// What the message line says while nothing more urgent does.
fn standing(canvas: &Canvas, app: &App) -> Option<String> {
    let play = &app.play;
    if let Some(remote) = &play.remote {
        match (remote.offer, remote.link, &remote.invitation) {
            (Some(offer), ..) => return Some(status::offer(play, offer)),
            (None, Link::Connected, _) => {}
            (None, Link::Waiting | Link::Left, Some(invitation)) => {
                return Some(invitation.join_command.clone());
            }
            (None, ..) => return Some(status::link(remote).into()),
        }
    }
    let forbidden = play.contest.position().check(play.cursor).err();
    let forbidden =
        forbidden.filter(|error| matches!(error, crate::game::MoveError::Forbidden(..)));
    let unfinished = || {
        let key = canvas.keymap.label(Command::Games);
        format!("You have an unfinished game: press {key}, or run gomoku --resume")
    };
    status::opening(play).or(forbidden.map(words::sentence)).or(app.has_unfinished.then(unfinished))
}

fn legends(canvas: &Canvas, app: &App) -> Vec<Legend> {
    use Command::{
        Chat, Digit, Games, NewGame, OfferDraw, Place, Redo, Rematch, Resign, Review, Undo,
    };
    let play = &app.play;
    if app.is_asking() {
        return Legend::answers("accept", "decline");
    }
    if !play.choices().is_empty() {
        let choices = play.choices().iter().zip(1..);
        return choices
            .map(|(&choice, digit)| canvas.legend(Digit(digit), status::choice(choice)))
            .collect();
    }
    let (is_over, is_online) = (play.contest.outcome().is_some(), play.remote.is_some());
    let commands: &[(Command, &str)] = match (is_over, is_online) {
        _ if play.is_watching() => &[(NewGame, "new game")],
        (true, true) => {
            &[(Rematch, "rematch"), (Review, "review"), (Chat, "chat"), (NewGame, "new game")]
        }
        (true, false) => &[
            (Rematch, "rematch"),
            (Review, "review"),
            (Undo, "undo"),
            (NewGame, "new game"),
            (Games, "games"),
        ],
        _ if play.is_halted() => {
            &[(Place, "go on"), (Undo, "undo"), (Redo, "redo"), (NewGame, "new game")]
        }
        _ if play.is_demo() => &[(Place, "pause"), (Undo, "undo"), (NewGame, "new game")],
        (false, true) => &[
            (Place, "place"),
            (Chat, "chat"),
            (Undo, "undo"),
            (OfferDraw, "draw"),
            (Resign, "resign"),
        ],
        (false, false) => &[
            (Place, "place"),
            (Undo, "undo"),
            (Redo, "redo"),
            (Command::Hint, "hint"),
            (NewGame, "new"),
            (Games, "games"),
        ],
    };
    let mut legends = canvas.legends(commands);
    if commands[0] == (Place, "place") {
        legends.insert(0, canvas.motion_legend());
        if words::is_tic_tac_toe(play.contest.rules()) {
            legends.insert(2, Legend::new("1-9", "cell", None));
        }
    }
    legends
}

fn side_panel(canvas: &mut Canvas, mut area: Rect, app: &App) {
    let (play, contest) = (&app.play, &app.play.contest);
    panel::title(canvas, &mut area, words::game_name(contest.rules()), contest.terms());
    let tally = play.tally();
    canvas.line_right(take_row(&mut area), Span::styled("score", FAINT));
    for stone in Stone::BOTH {
        let seat = contest.seat_of(stone);
        let style =
            if contest.turn().is_some_and(|turn| turn.seat == seat) { STRONG } else { PLAIN };
        let clock =
            contest.clocks().map(|clocks| words::clock(clocks[seat.index()])).unwrap_or_default();
        let figures = vec![
            Span::styled(format!(" {clock}"), style),
            Span::raw(format!("{:>6}", tally.wins[seat.index()])),
        ];
        let room = canvas.line_right(take_row(&mut area), figures);
        let chip = if contest.colours_settled() {
            canvas.chip(contest.rules(), stone)
        } else {
            Span::raw(" ? ")
        };
        canvas.line(room, vec![chip, Span::styled(format!(" {}", play.name(seat)), style)]);
    }
    if tally.draws > 0 {
        let room = canvas.line_right(take_row(&mut area), tally.draws.to_string());
        canvas.line(room, Span::styled("    Draws", FAINT));
    }
    take_row(&mut area);
    if let Some(remote) = &play.remote {
        link(canvas, &mut area, remote);
    }
    coaching::panel(canvas, &mut area, app, contest.position());
    if contest.entries().is_empty() && play.remote.is_none() {
        invitations(canvas, area);
    } else {
        panel::moves(canvas, area, contest.game());
    }
}

/// What else there is to do, where the moves will be.
fn invitations(canvas: &mut Canvas, mut area: Rect) {
    let mut rows = take_bottom(&mut area, 4);
    let ways = [
        (Command::NewGame, "play the computer, or host"),
        (Command::Lesson, "learn the game"),
        (Command::Puzzles, "solve puzzles"),
        (Command::Games, "your saved games"),
    ];
    for legend in canvas.legends(&ways) {
        canvas.key_bar(take_row(&mut rows), vec![legend], 0);
    }
}

/// The state of the link at the top of the area, and the chat at its bottom.
fn link(canvas: &mut Canvas, area: &mut Rect, remote: &Remote) {
    let watchers =
        if remote.watchers > 0 { format!(", {} watching", remote.watchers) } else { String::new() };
    let style = if remote.link == Link::Lost { canvas.theme.error } else { PLAIN };
    canvas.paragraph(area, &format!("{}{watchers}", status::link(remote)), style);
    if let Some(invitation) = &remote.invitation {
        if remote.link == Link::Waiting {
            canvas.paragraph(area, "They type the command under the board. To look on:", FAINT);
        }
        // The flag stays with its value.
        let command = &invitation.watch_command;
        let gap = if command.len() > area.width.into() { "\n--code" } else { " --code" };
        canvas.paragraph(area, &command.replacen(" --code", gap, 1), FAINT);
    }
    take_row(area);
    let most = usize::from(area.height / 2);
    let lines: Vec<_> = remote
        .chat
        .iter()
        .rev()
        .take(most)
        .rev()
        .flat_map(|line| crate::text::wrapped(line, area.width.into(), most))
        .collect();
    let lines = &lines[lines.len().saturating_sub(most)..];
    let mut rows = take_bottom(area, lines.len() as u16);
    take_bottom(area, u16::from(!lines.is_empty()));
    for line in lines {
        canvas.line(take_row(&mut rows), line.as_str());
    }
}

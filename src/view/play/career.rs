//! What the game's screen shows of the player: where they stand, and what this game counts for.

use ratatui::layout::Rect;

use crate::app::{Advice, App, Command, Input, Play};
use crate::coach::{Share, Stakes, Subject};
use crate::game::Point;
use crate::view::canvas::{Canvas, take_bottom, take_row, take_top};
use crate::view::coaching;
use crate::view::scene::Mark;
use crate::view::theme::{FAINT, PLAIN, STRONG};
use crate::words::{message, say};

/// Where the moves will be: the next step, how the player stands, and what else there is to do.
pub(super) fn welcome(canvas: &mut Canvas, mut area: Rect, app: &App) {
    let ways = canvas.hints(&[
        (Command::NewGame, message!("way-new-game")),
        (Command::Lesson, message!("way-lesson")),
        (Command::Puzzles, message!("way-puzzles")),
        (Command::Progress, message!("way-progress")),
        (Command::Games, message!("way-games")),
    ]);
    let mut rows = take_bottom(&mut area, ways.len() as u16);
    for hint in ways {
        canvas.key_bar(take_row(&mut rows), vec![hint], 0);
    }
    let Some(advice) = app.advice().filter(|_| app.play.is_idle()) else { return };
    let (career, words) = (&app.context.career, canvas.words);
    let subject = app.play.subject();
    if career.is_empty() {
        canvas.paragraph(&mut area, message!("career-welcome"), PLAIN);
    } else {
        if subject == Subject::Gomoku {
            canvas.paragraph(&mut area, words.playing_rating(career.rating()), PLAIN);
        }
        canvas.paragraph(&mut area, words.course_share(Share::of_course(career, subject)), PLAIN);
        let days = career.days_in_a_row(app.context.today);
        if days > 0 {
            canvas.paragraph(&mut area, say!(words, "career-days", days), PLAIN);
        }
    }
    next_step(canvas, &mut area, advice);
}

fn next_step(canvas: &mut Canvas, area: &mut Rect, advice: Advice) {
    let key = canvas.key(Command::NextStep);
    let text = canvas.words.of(advice);
    let lines = crate::text::wrapped(&text, area.width.saturating_sub(4).into(), 2);
    let frame = take_top(area, lines.len() as u16 + 2);
    let mut inside = canvas.frame(frame, canvas.theme.cheer);
    let title = format!(" {} ", say!(canvas.words, "career-next-key", key));
    canvas.text(Rect { y: frame.y, height: frame.height.min(1), ..inside }, title, STRONG);
    canvas.paragraph(&mut inside, text, STRONG);
    canvas.target(frame, Input::Command(Command::NextStep));
}

/// Under the players of a game against the computer.
pub(super) fn stakes(canvas: &mut Canvas, area: &mut Rect, app: &App) {
    let (Some(account), words) = (app.play.account, canvas.words) else { return };
    let rating = app.context.career.rating().unwrap_or_default();
    let text = match (account.stakes, account.rating_change) {
        (_, Some(by)) => say!(words, "puzzle-rating-changed", rating, change = format!("{by:+}")),
        _ if app.play.contest.outcome().is_some() => return,
        (Stakes::Rated, None) => say!(words, "stakes-warning"),
        (Stakes::Guided, None) => say!(words, "stakes-guided"),
        (Stakes::Helped | Stakes::Unrated, None) => return,
    };
    canvas.paragraph(area, text, if account.rating_change.is_some() { STRONG } else { FAINT });
    take_row(area);
    if let Some(blunder) = &app.play.blunder {
        canvas.paragraph(area, words.fault(blunder), PLAIN);
        take_row(area);
    }
}

/// What the message line says of the guide or the stakes.
pub(super) fn message(canvas: &Canvas, play: &Play, has_panel: bool) -> Option<String> {
    let words = canvas.words;
    if let Some(blunder) = &play.blunder {
        return (!has_panel).then(|| words.fault(blunder));
    }
    let is_untold =
        !has_panel && play.contest.entries().len() < 4 && play.stakes() == Some(Stakes::Rated);
    words.warning(play).or_else(|| is_untold.then(|| say!(words, "stakes-warning")))
}

/// The guide's marks: where a threat is stopped, or how a blunder loses.
pub(super) fn marks(play: &Play) -> Vec<(Point, Mark)> {
    let mut marks = Vec::new();
    if let Some(duty) = &play.warning {
        let stones = duty.kind.stones(play.contest.rules());
        marks.extend(duty.points.iter().map(|&at| (at, Mark::Answer { stones, is_own: false })));
    }
    if let Some(blunder) = play.blunder.as_ref().filter(|it| it.played.loses()) {
        marks.extend(coaching::first_stones(&blunder.played).skip(1));
    }
    marks
}

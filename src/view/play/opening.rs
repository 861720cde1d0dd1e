//! An opening on the screen of play: where a stone may go, the fifths, and what was decided.

use ratatui::layout::Rect;

use crate::app::{Command, Input, Play};
use crate::game::{Opening, Point, Required, Step, Zone, fifth_letter};
use crate::view::canvas::{Canvas, take_row};
use crate::view::key_bar::KeyHint;
use crate::view::scene::Mark;
use crate::view::theme::{FAINT, PLAIN, SELECTED};
use crate::words::{Words, message, say};

/// The decisions are listed until the board has this many stones.
const LISTED_UNTIL: usize = 7;

/// A small zone is shown by its points, and a large one by the points that it lacks.
pub(super) fn marks(play: &Play) -> Vec<(Point, Mark)> {
    let contest = &play.contest;
    // The computer's turn is too short for more than a flicker.
    let turn = contest.turn().filter(|turn| play.is_person(turn.seat) || play.remote.is_some());
    let marked = |mark: Mark, is_open: bool| {
        let (open, offers) = (contest.open_points(), contest.open_offers());
        let points = contest.position().empty_points();
        let points = points.filter(|at| open.contains(at) == is_open && !offers.contains(at));
        points.map(|point| (point, mark.clone())).collect()
    };
    let mut marks = match turn.map(|turn| (turn.zone, turn.required)) {
        Some((Zone::Within(_), _)) => marked(Mark::Allowed, true),
        Some((Zone::Beyond(_), _) | (_, Required::Offer { .. })) => marked(Mark::Forbidden, false),
        Some((Zone::Anywhere, _)) | None => Vec::new(),
    };
    for (index, point) in contest.open_offers().into_iter().enumerate() {
        marks.push((point, Mark::Label(fifth_letter(index).into())));
    }
    marks
}

/// What was just decided, and what the person has to do about it.
pub(super) fn message(words: Words, play: &Play) -> Option<String> {
    // A decision is often followed at once by the same player's stone.
    let entries = play.contest.entries();
    let seat = entries.last().filter(|_| play.contest.outcome().is_none()).map(|it| it.seat);
    let recent = entries.iter().rev().take(2).take_while(|entry| Some(entry.seat) == seat);
    let news = recent
        .filter(|entry| !matches!(entry.step, Step::Offer(_)))
        .find_map(|&entry| words.decision(play, entry));
    match (news, words.opening_task(play)) {
        (Some(news), Some(task)) => Some(say!(words, "news-and-task", news, task)),
        (news, task) => news.or(task),
    }
}

/// The keys of a decision; none for a turn that places a stone.
pub(super) fn hints(canvas: &Canvas, play: &Play) -> Vec<KeyHint> {
    match play.required() {
        Some(Required::Declare { most }) => {
            let (digits, click) = (format!("1-{}", most.min(9)), Input::Command(Command::Declare));
            let mut hints = vec![canvas.fixed_hint(&digits, message!("key-declare"), Some(click))];
            if most > 9 {
                hints.push(canvas.hint(Command::Declare, message!("key-declare-more")));
            }
            hints
        }
        Some(Required::Offer { .. }) => {
            vec![canvas.motion_hint(), canvas.hint(Command::Place, message!("key-offer"))]
        }
        Some(Required::Select) => vec![
            canvas.joint_hint(&[Command::PreviousFifth, Command::NextFifth], message!("key-fifth")),
            canvas.hint(Command::Place, message!("key-select")),
            canvas.hint(Command::TypeFifth, message!("key-letter")),
        ],
        _ => {
            let hint = |(choice, digit): (_, u8)| {
                let label = canvas.words.choice(&play.contest, choice);
                canvas.fixed_hint(&digit.to_string(), label, Some(Input::Digit(digit)))
            };
            play.choices().into_iter().zip(1..).map(hint).collect()
        }
    }
}

/// The latest decisions and the fifths on offer. They leave the moves three rows.
pub(super) fn panel(canvas: &mut Canvas, area: &mut Rect, play: &Play) {
    const COLUMN: u16 = 7;
    let (contest, words) = (&play.contest, canvas.words);
    if contest.terms().opening == Opening::Free || contest.game().moves().len() >= LISTED_UNTIL {
        return;
    }
    let (offers, top) = (contest.open_offers(), area.y);
    let columns = usize::from((area.width + 1) / COLUMN).max(1);
    let for_offers = if offers.is_empty() { 0 } else { offers.len().div_ceil(columns) + 1 };
    let entries = contest.entries().iter().filter(|entry| !matches!(entry.step, Step::Offer(_)));
    let decisions: Vec<_> = entries.filter_map(|&entry| words.decision(play, entry)).collect();
    let room = usize::from(area.height).saturating_sub(for_offers + 4);
    for decision in &decisions[decisions.len().saturating_sub(room)..] {
        canvas.row(area, decision, FAINT);
    }
    if !offers.is_empty() {
        canvas.line(take_row(area), say!(words, "fifths-title"));
    }
    let mut row = Rect::ZERO;
    for (index, &point) in offers.iter().enumerate() {
        if index % columns == 0 {
            row = take_row(area);
        }
        let x = row.x + (index % columns) as u16 * COLUMN;
        let cell = Rect { x, width: COLUMN - 1, ..row }.intersection(row);
        let style = if point == play.cursor { SELECTED } else { PLAIN };
        canvas.text(cell, words.fifth(index, point), style);
        canvas.target(cell, Input::Pick(index));
    }
    if area.y > top {
        take_row(area);
    }
}

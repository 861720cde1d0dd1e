//! The screen of a recorded game.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::canvas::{Canvas, take_row};
use super::footer::Footer;
use super::key_bar::Legend;
use super::scene::{Mark, Scene};
use super::theme::{FAINT, PLAIN, STRONG};
use super::{coaching, layout, panel, review};
use crate::app::{App, Command, Replay, Reviewing, words};
use crate::game::{Outcome, Point, Stone, Terms};

pub(super) fn draw(canvas: &mut Canvas, app: &App, replay: &Replay) {
    let position = replay.game.position();
    let mut scene = Scene::of(&replay.game)
        .with_cursor(replay.cursor)
        .with_marks(marks(replay))
        .with_marks(review::marks(replay))
        .with_marks(coaching::marks(app, position));
    if replay.shows_numbers {
        scene = scene.with_numbers(&replay.game);
    }
    let layout = layout::board_with_panel(canvas, &scene, "");
    side_panel(canvas, layout.panel, app, replay);

    let has_panel = !layout.panel.is_empty();
    let comment = || replay.comment().filter(|_| !has_panel);
    let footer = Footer {
        status: status(canvas, replay),
        points: Some((replay.cursor, &replay.game)),
        standing: coaching::message(app, position, has_panel)
            .or(review::message(replay))
            .or_else(comment),
        legends: legends(canvas, replay),
    };
    footer.draw(canvas, app, layout.footer);
}

fn legends(canvas: &Canvas, replay: &Replay) -> Vec<Legend> {
    let mut legends = canvas.legends(match replay.reviewing {
        Reviewing::Off => &[],
        Reviewing::Running { .. } => &[(Command::Back, "cancel")],
        Reviewing::Done(_) => &[(Command::NextMark, "next mark"), (Command::Retry, "retry")],
    });
    legends.extend(canvas.legends(&[(Command::Undo, "back"), (Command::Redo, "forward")]));
    if !replay.branches().is_empty() || replay.alternatives().1.len() > 1 {
        legends.push(
            canvas.joint_legend(&[Command::PreviousVariation, Command::NextVariation], "variation"),
        );
    }
    legends.extend(replay.is_edited.then(|| canvas.legend(Command::KeepCopy, "keep")));
    match replay.reviewing {
        Reviewing::Off => legends.push(canvas.legend(Command::Review, "review")),
        Reviewing::Running { .. } => return legends,
        Reviewing::Done(_) => legends.push(canvas.legend(Command::Back, "leave")),
    }
    let autoplay = if replay.autoplay.is_some() { "stop" } else { "auto" };
    legends.extend(canvas.legends(&[
        (Command::PlayOn, "play on"),
        (Command::Autoplay, autoplay),
        (Command::Numbers, "numbers"),
    ]));
    legends
}

/// The file's labels, or else a letter on each move that can follow.
fn marks(replay: &Replay) -> impl Iterator<Item = (Point, Mark)> {
    let letters = ('a'..='z').chain(std::iter::repeat('+')).map(String::from);
    let labels =
        replay.branches().into_iter().zip(letters).chain(replay.record.labels(replay.node()));
    labels.map(|(point, label)| (point, Mark::Label(label)))
}

fn status(canvas: &Canvas, replay: &Replay) -> Line<'static> {
    let (position, (number, of)) = (replay.game.position(), replay.progress());
    let stone = position.outcome().map_or(position.to_move(), |outcome| outcome.winner);
    let state = match position.outcome() {
        Some(outcome) => words::outcome(position.rules(), outcome),
        None => super::text::status(position),
    };
    let mut spans = Vec::from_iter(stone.map(|stone| canvas.chip(position.rules(), stone)));
    spans.extend([
        Span::styled(format!(" {state}"), STRONG),
        Span::raw(format!("  move {number} of {of}")),
    ]);
    spans.into()
}

fn side_panel(canvas: &mut Canvas, mut area: Rect, app: &App, replay: &Replay) {
    let (record, rules) = (&replay.record, replay.record.rules());
    panel::title(
        canvas,
        &mut area,
        &format!("{} replay", words::game_name(rules)),
        Terms::casual(rules),
    );
    for stone in Stone::BOTH {
        let name = record.player(stone).unwrap_or_else(|| words::side(rules, stone).into());
        canvas.line(
            take_row(&mut area),
            vec![canvas.chip(rules, stone), Span::raw(format!(" {name}"))],
        );
    }
    if let Some(result) = record.recorded_result() {
        let result = match result.reason {
            Some(reason) => words::outcome(rules, Outcome { winner: result.winner, reason }),
            None => words::result(rules, result.winner),
        };
        canvas.paragraph(&mut area, &result, FAINT);
    }
    take_row(&mut area);

    let (index, alternatives) = replay.alternatives();
    let mut notes = Vec::new();
    notes.extend(
        (alternatives.len() > 1)
            .then(|| format!("Variation {} of {}", index + 1, alternatives.len())),
    );
    notes.extend(replay.comment());
    // A label that one narrow cell cannot hold is spelled out here.
    let labels = record.labels(replay.node()).into_iter().filter(|(_, label)| label.len() > 1);
    let labels: Vec<_> = labels.take(40).map(|(point, label)| format!("{point}:{label}")).collect();
    notes.extend((!labels.is_empty()).then(|| labels.join(" ")));
    for note in &notes {
        canvas.paragraph(&mut area, note, PLAIN);
        take_row(&mut area);
    }
    coaching::panel(canvas, &mut area, app, replay.game.position());
    if !review::panel(canvas, &mut area, replay) {
        panel::moves(canvas, area, &replay.game);
    }
}

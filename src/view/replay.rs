//! The screen of a recorded game.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::canvas::{Canvas, take_row};
use super::footer::Footer;
use super::key_bar::KeyHint;
use super::scene::{Mark, Scene};
use super::theme::{FAINT, PLAIN, STRONG};
use super::{coaching, layout, panel, review};
use crate::app::{App, Command, Replay, Reviewing, Show};
use crate::game::{Outcome, Point, Stone, Terms};
use crate::words::{Message, say};

impl Show<Replay> for Canvas<'_> {
    fn show(&mut self, app: &App, replay: &Replay) {
        let position = replay.game.position();
        let mut scene = Scene::of(&replay.game)
            .with_cursor(replay.cursor)
            .with_marks(marks(replay))
            .with_marks(review::marks(app, replay))
            .with_marks(coaching::marks(self.words, app, position));
        if replay.shows_numbers {
            scene = scene.with_numbers(&replay.game);
        }
        let layout = layout::board_with_panel(self, &scene, "");
        side_panel(self, layout.panel, app, replay);

        let has_panel = !layout.panel.is_empty();
        let footer = Footer {
            status: status(self, replay),
            points: Some((replay.cursor, &replay.game)),
            standing: coaching::message(self.words, app, position, has_panel)
                .or(review::message(self.words, replay, has_panel))
                .or_else(|| replay.comment().filter(|_| !has_panel)),
            hints: hints(self, replay),
            ..Footer::default()
        };
        footer.draw(self, app, layout.footer);
    }
}

fn hints(canvas: &Canvas, replay: &Replay) -> Vec<KeyHint> {
    let mut hints = match replay.reviewing {
        Reviewing::Off => canvas.hints(&[
            (Command::STEP_BACK, Message("key-back")),
            (Command::STEP_FORWARD, Message("key-forward")),
        ]),
        Reviewing::Running { .. } => {
            vec![canvas.hint(Command::BACK, Message("key-cancel")), coaching::step_hint(canvas)]
        }
        Reviewing::Done(_) => {
            vec![
                canvas.hint(Command::NEXT_MARK, Message("key-next-mark")),
                coaching::step_hint(canvas),
            ]
        }
    };
    if replay.fault_ahead().is_some() {
        hints.extend(canvas.hints(&[
            (Command::RETRY, Message("key-retry")),
            (Command::HINT, Message("key-hint")),
            (Command::SHOW_LINE, Message("key-see-why")),
        ]));
    }
    if !replay.branches().is_empty() || replay.alternatives().1.len() > 1 {
        hints.push(canvas.joint_hint(
            &[Command::PREVIOUS_VARIATION, Command::NEXT_VARIATION],
            Message("key-variation"),
        ));
    }
    hints.extend(replay.is_edited.then(|| canvas.hint(Command::KEEP_COPY, Message("key-keep"))));
    match replay.reviewing {
        Reviewing::Off => hints.push(canvas.hint(Command::REVIEW, Message("key-review"))),
        Reviewing::Running { .. } => return hints,
        Reviewing::Done(_) => hints.push(canvas.hint(Command::BACK, Message("key-leave"))),
    }
    let autoplay =
        if replay.autoplay.is_some() { Message("key-stop") } else { Message("key-auto") };
    hints.extend(canvas.hints(&[
        (Command::PLAY_ON, Message("key-play-on")),
        (Command::AUTOPLAY, autoplay),
        (Command::NUMBERS, Message("key-numbers")),
    ]));
    hints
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
        Some(outcome) => canvas.words.of(outcome),
        None => super::text::status(canvas.words, position),
    };
    let mut spans = Vec::from_iter(stone.map(|stone| canvas.chip(position.rules(), stone)));
    spans.extend([
        Span::styled(format!(" {state}"), STRONG),
        Span::raw(format!("  {}", say!(canvas.words, "replay-move", number = number, count = of))),
    ]);
    spans.into()
}

fn side_panel(canvas: &mut Canvas, mut area: Rect, app: &App, replay: &Replay) {
    let (record, rules) = (&replay.record, replay.record.rules());
    let (title, is_reviewed) =
        (say!(canvas.words, "replay-title", game = rules), replay.reviewed().is_some());
    // A review needs the rows of the terms and the result.
    if is_reviewed {
        canvas.paragraph(&mut area, title, STRONG);
    } else {
        panel::title(canvas, &mut area, title, Terms::casual(rules));
    }
    for stone in Stone::BOTH {
        let name = record.player(stone).unwrap_or_else(|| canvas.words.of(stone));
        canvas.line(
            take_row(&mut area),
            vec![canvas.chip(rules, stone), Span::raw(format!(" {name}"))],
        );
    }
    if let Some(result) = record.recorded_result().filter(|_| !is_reviewed) {
        let result = match result.reason {
            Some(reason) => canvas.words.of(Outcome { winner: result.winner, reason }),
            None => canvas.words.result(result.winner),
        };
        canvas.paragraph(&mut area, &result, FAINT);
    }
    take_row(&mut area);
    review::chart(canvas, &mut area, replay);

    let (index, alternatives) = replay.alternatives();
    let mut notes = Vec::new();
    notes.extend((alternatives.len() > 1).then(|| {
        say!(canvas.words, "replay-variation", number = index + 1, count = alternatives.len())
    }));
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
    if is_reviewed {
        review::remarks(canvas, area, app, replay);
    } else {
        panel::moves(canvas, area, &replay.game);
    }
}

//! The screen of a puzzle or of the lesson.

use ratatui::text::Span;

use super::canvas::{Canvas, take_row};
use super::footer::Footer;
use super::scene::Scene;
use super::theme::{FAINT, PLAIN, STRONG};
use super::{coaching, layout, panel};
use crate::app::{App, Attempt, Command, Drill, Exercise, Show};
use crate::words::Message;

impl Show<Drill> for Canvas<'_> {
    fn show(&mut self, app: &App, drill: &Drill) {
        draw(self, app, drill);
    }
}

fn draw(canvas: &mut Canvas, app: &App, drill: &Drill) {
    let message = canvas.words.drill_message(drill);
    let position = drill.game.position();
    let mut marks = coaching::marks(app, position);
    if let Attempt::Wrong(line) = &drill.attempt {
        marks.extend(coaching::ghosts(line, position.next()));
    }
    let layout = layout::board_with_panel(
        canvas,
        &Scene::of(&drill.game).with_cursor(drill.cursor).with_marks(marks),
        &message,
    );

    let mut area = layout.panel;
    let is_lesson = matches!(drill.exercise(), Exercise::Lesson(_));
    canvas.paragraph(&mut area, canvas.words.drill_title(drill), STRONG);
    if !is_lesson {
        let solved = drill.exercises.iter().filter(|(_, is_solved)| *is_solved).count();
        let again = if drill.exercises[drill.index].1 { ", this one too" } else { "" };
        canvas.paragraph(&mut area, &format!("{solved} solved{again}"), FAINT);
    }
    take_row(&mut area);
    canvas.paragraph(&mut area, &message, PLAIN);
    take_row(&mut area);
    coaching::panel(canvas, &mut area, app, position);
    panel::moves(canvas, area, &drill.game);

    let state = match drill.attempt {
        Attempt::Open => super::text::status(canvas.words, position),
        Attempt::Judging(_) => "Checking".into(),
        Attempt::Wrong(_) => "Not a win".into(),
        Attempt::Solved => "Solved".into(),
    };
    let mut hints = match drill.attempt {
        Attempt::Solved if drill.has_finished_lesson() => {
            canvas.hints(&[(Command::CONTINUE, Message("key-to-puzzles"))])
        }
        Attempt::Solved => canvas.hints(&[(Command::CONTINUE, Message("key-next"))]),
        Attempt::Wrong(_) => canvas.hints(&[(Command::UNDO, Message("key-try-again"))]),
        Attempt::Open | Attempt::Judging(_) => {
            vec![
                canvas.motion_hint(),
                canvas.hint(Command::PLACE, Message("key-place")),
                canvas.hint(Command::HINT, Message("key-hint")),
            ]
        }
    };
    hints.push(
        canvas.joint_hint(
            &[Command::PREVIOUS_EXERCISE, Command::NEXT_EXERCISE],
            Message("key-another"),
        ),
    );
    hints.push(canvas.hint(Command::BACK, Message("key-leave")));
    hints.extend((!is_lesson).then(|| canvas.hint(Command::LESSON, Message("key-lesson"))));
    let has_panel = !layout.panel.is_empty();
    let footer = Footer {
        status: vec![
            canvas.chip(position.rules(), drill.game.start().next()),
            Span::styled(format!(" {state}"), STRONG),
        ]
        .into(),
        points: Some((drill.cursor, &drill.game)),
        standing: coaching::message(canvas.words, app, position, has_panel)
            .or((!has_panel).then(|| message)),
        hints,
        is_pinned: false,
    };
    footer.draw(canvas, app, layout.footer);
}

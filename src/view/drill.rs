//! The screen of a puzzle or of the lesson.

use ratatui::text::Span;

use super::canvas::{Canvas, take_row};
use super::footer::Footer;
use super::scene::Scene;
use super::theme::{FAINT, PLAIN, STRONG};
use super::{coaching, layout, panel};
use crate::app::{App, Attempt, Command, Drill, Exercise};

pub(super) fn draw(canvas: &mut Canvas, app: &App, drill: &Drill) {
    let position = drill.game.position();
    let mut marks = coaching::marks(app, position);
    if let Attempt::Wrong(line) = &drill.attempt {
        marks.extend(coaching::ghosts(line, position.next()));
    }
    let layout = layout::board_with_panel(
        canvas,
        &Scene::of(&drill.game).with_cursor(drill.cursor).with_marks(marks),
        &drill.message(),
    );

    let mut area = layout.panel;
    let is_lesson = matches!(drill.exercise(), Exercise::Lesson(_));
    canvas.paragraph(&mut area, &drill.title(), STRONG);
    if !is_lesson {
        let solved = drill.exercises.iter().filter(|(_, is_solved)| *is_solved).count();
        let again = if drill.exercises[drill.index].1 { ", this one too" } else { "" };
        canvas.paragraph(&mut area, &format!("{solved} solved{again}"), FAINT);
    }
    take_row(&mut area);
    canvas.paragraph(&mut area, &drill.message(), PLAIN);
    take_row(&mut area);
    coaching::panel(canvas, &mut area, app, position);
    panel::moves(canvas, area, &drill.game);

    let state = match drill.attempt {
        Attempt::Open => super::text::status(position),
        Attempt::Judging(_) => "Checking".into(),
        Attempt::Wrong(_) => "Not a win".into(),
        Attempt::Solved => "Solved".into(),
    };
    let mut legends = match drill.attempt {
        Attempt::Solved if drill.has_finished_lesson() => {
            canvas.legends(&[(Command::Place, "on to the puzzles")])
        }
        Attempt::Solved => canvas.legends(&[(Command::Place, "next")]),
        Attempt::Wrong(_) => canvas.legends(&[(Command::Undo, "try again")]),
        Attempt::Open | Attempt::Judging(_) => {
            vec![
                canvas.motion_legend(),
                canvas.legend(Command::Place, "place"),
                canvas.legend(Command::Hint, "hint"),
            ]
        }
    };
    legends.push(
        canvas.joint_legend(&[Command::PreviousVariation, Command::NextVariation], "another"),
    );
    legends.push(canvas.legend(Command::Back, "leave"));
    legends.extend((!is_lesson).then(|| canvas.legend(Command::Lesson, "lesson")));
    let has_panel = !layout.panel.is_empty();
    let footer = Footer {
        status: vec![
            canvas.chip(position.rules(), drill.game.start().next()),
            Span::styled(format!(" {state}"), STRONG),
        ]
        .into(),
        points: Some((drill.cursor, &drill.game)),
        standing: coaching::message(app, position, has_panel)
            .or((!has_panel).then(|| drill.message())),
        legends,
    };
    footer.draw(canvas, app, layout.footer);
}

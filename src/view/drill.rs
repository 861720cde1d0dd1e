//! The screen of a puzzle, a lesson or a second try.

use ratatui::layout::Rect;
use ratatui::text::Span;

use super::canvas::{Canvas, take_row};
use super::footer::Footer;
use super::key_bar::KeyHint;
use super::scene::{Mark, Scene};
use super::theme::{FAINT, PLAIN, STRONG};
use super::{coaching, layout, panel, picker};
use crate::app::{App, Attempt, Command, Course, Drill, Exercise, Screen, Show};
use crate::coach::{Filter, Training};
use crate::words::{message, say};

impl Show<Drill> for Canvas<'_> {
    fn show(&mut self, app: &App, drill: &Drill) {
        if let (Course::Puzzles(training, _), Some(choice)) = (&drill.course, drill.picking) {
            return picker::draw(self, app, training, choice);
        }
        let (message, position) = (self.words.drill_message(drill), drill.game.position());
        let mut scene = Scene::of(&drill.game).with_cursor(drill.cursor);
        if let (Exercise::Mistake(fault), []) = (drill.exercise(), drill.game.plies()) {
            scene = scene.with_marks([(fault.played.point(), Mark::Mistake)]);
        }
        if let Some((_, refutation)) = drill.line() {
            scene = scene.with_marks(coaching::line_marks(refutation).skip(1));
        }
        scene = scene.with_marks(coaching::marks(self.words, app, position));
        let layout = layout::board_with_panel(self, &scene, &message);

        let mut area = layout.panel;
        self.paragraph(&mut area, self.words.drill_title(drill), STRONG);
        if let Course::Puzzles(training, filter) = &drill.course {
            standing(self, &mut area, drill, training, *filter);
        }
        take_row(&mut area);
        self.paragraph(&mut area, &message, PLAIN);
        take_row(&mut area);
        coaching::panel(self, &mut area, app, position);
        panel::moves(self, area, &drill.game);

        let state = match drill.attempt {
            Attempt::Open => super::text::status(self.words, position),
            Attempt::Judging(_) => say!(self.words, "drill-checking"),
            Attempt::Wrong => say!(self.words, "drill-wrong"),
            Attempt::Undecided => say!(self.words, "drill-undecided"),
            Attempt::Solved => say!(self.words, "drill-solved"),
        };
        let has_panel = !layout.panel.is_empty();
        let footer = Footer {
            status: vec![
                self.chip(position.rules(), drill.game.start().next()),
                Span::styled(format!(" {state}"), STRONG),
            ]
            .into(),
            points: Some((drill.cursor, &drill.game)),
            standing: coaching::message(self.words, app, position, has_panel)
                .or((!has_panel).then_some(message)),
            hints: hints(self, drill),
            is_pinned: false,
        };
        footer.draw(self, app, layout.footer);
    }
}

/// The puzzle's theme and rating, and the player's.
fn standing(
    canvas: &mut Canvas,
    area: &mut Rect,
    drill: &Drill,
    training: &Training,
    filter: Filter,
) {
    let (words, puzzle) = (canvas.words, &training.puzzles()[drill.index]);
    let rating = training.rating();
    let (solved, count) = (training.count_solved(filter), training.count(filter));
    let own = match drill.rating_change {
        0 => say!(words, "puzzle-rating", rating = rating),
        by => say!(words, "puzzle-rating-changed", rating = rating, change = format!("{by:+}")),
    };
    let tally = if training.is_solved(drill.index) {
        say!(words, "puzzle-tally-with-this", solved = solved, count = count)
    } else {
        say!(words, "puzzle-tally", solved = solved, count = count)
    };
    for line in
        [say!(words, "puzzle-kind", theme = puzzle.theme, rating = puzzle.rating()), own, tally]
    {
        canvas.paragraph(area, line, FAINT);
    }
}

fn hints(canvas: &Canvas, drill: &Drill) -> Vec<KeyHint> {
    let next = match drill.course {
        Course::Lessons(_) if drill.is_finished() => message!("key-to-puzzles"),
        Course::Mistakes(_) if drill.is_finished() => message!("key-to-review"),
        _ => message!("key-next"),
    };
    let mut hints = match drill.attempt {
        Attempt::Solved => canvas.hints(&[(Command::Continue, next)]),
        Attempt::Wrong | Attempt::Undecided => canvas.hints(&[
            (Command::Undo, message!("key-try-again")),
            (Command::ShowLine, message!("key-see-why")),
        ]),
        Attempt::Judging(_) => canvas.hints(&[(Command::Undo, message!("key-undo"))]),
        Attempt::Open => vec![
            canvas.motion_hint(),
            canvas.hint(Command::Place, message!("key-place")),
            canvas.hint(Command::Hint, message!("key-hint")),
        ],
    };
    hints.extend(canvas.hints(&[(Command::PickPuzzles, message!("key-pick"))]));
    let beside = [Command::PreviousExercise, Command::NextExercise];
    hints.push(canvas.hint(Command::Back, message!("key-leave")));
    hints.extend(
        (drill.course.count() > 1).then(|| canvas.joint_hint(&beside, message!("key-another"))),
    );
    match drill.course {
        Course::Puzzles(..) => hints.push(canvas.hint(Command::Lesson, message!("key-lesson"))),
        Course::Mistakes(_) => {
            hints.extend(canvas.hints(&[(Command::PlayOn, message!("key-play-on"))]));
        }
        Course::Lessons(_) | Course::File(_) => {}
    }
    hints
}

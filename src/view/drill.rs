//! The screen of a puzzle, a lesson or a second try.

use ratatui::layout::Rect;
use ratatui::text::Span;

use super::canvas::{Canvas, take_row};
use super::footer::Footer;
use super::key_bar::KeyHint;
use super::scene::{Mark, Scene};
use super::theme::{FAINT, PLAIN, STRONG};
use super::{coaching, layout, panel, picker};
use crate::app::{App, Attempt, Command, Drill, Exercise, Exercises, Screen, Show};
use crate::coach::{Filter, Share, Theme, Training};
use crate::words::{Words, message, say};

impl Show<Drill> for Canvas<'_> {
    fn show(&mut self, app: &App, drill: &Drill) {
        if let (Exercises::Puzzles(training, _), Some(choice)) = (&drill.exercises, drill.picking) {
            return picker::draw(self, app, training, choice);
        }
        let (message, position) = (self.words.drill_message(drill), drill.game.position());
        let mut scene = Scene::of(&drill.game);
        if drill.attempt == Attempt::Watching {
            let line =
                coaching::ghosts(drill.exercise().shown_line().into(), drill.game.start().next());
            let ahead = line.skip(drill.game.plies().len()).take(4);
            scene = scene.with_numbers(&drill.game).with_marks(ahead);
        } else {
            scene = scene.with_cursor(drill.cursor);
        }
        let choices = drill.exercise().choices().iter().filter(|_| drill.game.plies().is_empty());
        scene =
            scene.with_marks(choices.zip(0..).map(|(&point, rank)| (point, Mark::Candidate(rank))));
        if let (Exercise::Mistake(fault), []) = (drill.exercise(), drill.game.plies()) {
            scene = scene.with_marks([(fault.played.point(), Mark::Mistake)]);
        }
        if let Some((_, refutation)) = drill.line() {
            let is_empty = |&(point, _): &(_, _)| position.stone_at(point).is_none();
            scene = scene.with_marks(coaching::first_stones(refutation).filter(is_empty));
        }
        scene = scene.with_marks(coaching::marks(self.words, app, position));
        let layout = layout::board_with_panel(self, &scene, &message);

        let mut area = layout.panel;
        self.paragraph(&mut area, self.words.drill_title(drill), STRONG);
        match &drill.exercises {
            Exercises::Puzzles(training, filter) => {
                for line in standing(self.words, drill, training, *filter) {
                    self.paragraph(&mut area, line, FAINT);
                }
            }
            Exercises::Chapter(_) => beads(self, take_row(&mut area), drill),
            Exercises::File(_) => {
                let share = Share::of(drill.done.iter().copied());
                self.paragraph(&mut area, tally(self.words, share, drill.done[drill.index]), FAINT);
            }
            Exercises::Mistakes(_) => {}
        }
        take_row(&mut area);
        self.paragraph(&mut area, &message, PLAIN);
        take_row(&mut area);
        coaching::panel(self, &mut area, app, position);
        panel::moves(self, area, &drill.game);

        let state = match drill.attempt {
            Attempt::Watching => say!(self.words, "drill-watching"),
            Attempt::Open => super::text::status(self.words, position),
            Attempt::Judging(_) => say!(self.words, "drill-checking"),
            Attempt::Wrong => say!(self.words, "drill-wrong"),
            Attempt::Undecided => say!(self.words, "drill-undecided"),
            Attempt::Solved => say!(self.words, "drill-solved"),
        };
        let has_panel = !layout.panel.is_empty();
        let footer = Footer {
            status: self.status(position.rules(), Some(drill.game.start().next()), state),
            points: (drill.attempt != Attempt::Watching).then_some((drill.cursor, &drill.game)),
            standing: coaching::message(self.words, app, position, has_panel)
                .or((!has_panel).then_some(message)),
            hints: hints(self, drill),
            is_pinned: false,
        };
        footer.draw(self, app, layout.footer);
    }
}

/// The puzzle's theme and rating, and the player's.
fn standing(words: Words, drill: &Drill, training: &Training, filter: Filter) -> Vec<String> {
    let (puzzle, rating) = (&training.puzzles()[drill.index], training.rating());
    let own = match drill.rating_change {
        0 => say!(words, "puzzle-rating", rating),
        by => say!(words, "puzzle-rating-changed", rating, change = format!("{by:+}")),
    };
    let mut lines = vec![
        say!(words, "puzzle-kind", theme = puzzle.theme, rating = puzzle.rating()),
        own,
        tally(words, training.share(filter), training.is_solved(drill.index)),
    ];
    if training.is_due(drill.index) && puzzle.theme != Theme::Missed {
        lines.push(say!(words, "puzzle-is-back"));
    } else if drill.hint_cost() > 0 {
        lines.push(say!(words, "puzzle-hint-cost", points = drill.hint_cost()));
    }
    lines
}

fn tally(words: Words, Share { done, total }: Share, is_this_solved: bool) -> String {
    if is_this_solved {
        say!(words, "puzzle-tally-with-this", solved = done, count = total)
    } else {
        say!(words, "puzzle-tally", solved = done, count = total)
    }
}

/// A sign for each of a chapter's lessons.
fn beads(canvas: &mut Canvas, row: Rect, drill: &Drill) {
    let Exercises::Chapter(chapter) = drill.exercises else { return };
    let mut beads = Vec::new();
    for (index, lesson) in chapter.lessons.iter().enumerate() {
        let is_done = if lesson.goal.is_some() { drill.done[index] } else { index < drill.index };
        beads.push(match (is_done, index == drill.index) {
            (true, _) => Span::styled("✓ ", canvas.theme.cheer),
            (false, true) => Span::styled("• ", STRONG),
            (false, false) => Span::styled("· ", FAINT),
        });
    }
    canvas.line(row, beads);
}

fn hints(canvas: &Canvas, drill: &Drill) -> Vec<KeyHint> {
    let next = match drill.exercises {
        Exercises::Chapter(_) if drill.is_finished() => message!("key-done"),
        _ if drill.next_shown().is_some() => message!("key-next-stone"),
        Exercises::Mistakes(_) if drill.is_finished() => message!("key-to-review"),
        _ => message!("key-next"),
    };
    let mut hints = match drill.attempt {
        Attempt::Solved | Attempt::Watching => canvas.hints(&[(Command::Continue, next)]),
        Attempt::Wrong | Attempt::Undecided => canvas.hints(&[
            (Command::Undo, message!("key-try-again")),
            (Command::ShowLine, message!("key-see-why")),
        ]),
        Attempt::Judging(_) => canvas.hints(&[(Command::Undo, message!("key-undo"))]),
        Attempt::Open => {
            let mut hints =
                vec![canvas.motion_hint(), canvas.hint(Command::Place, message!("key-place"))];
            hints.extend(canvas.hints(&[(Command::Hint, message!("key-hint"))]));
            hints
        }
    };
    hints.extend(canvas.hints(&[(Command::PickPuzzles, message!("key-pick"))]));
    let beside = [Command::PreviousExercise, Command::NextExercise];
    hints.push(canvas.hint(Command::Back, message!("key-leave")));
    if drill.exercises.count() > 1 {
        hints.push(canvas.joint_hint(&beside, message!("key-another")));
    }
    match drill.exercises {
        Exercises::Puzzles(..) => hints.push(canvas.hint(Command::Lesson, message!("key-lesson"))),
        Exercises::Mistakes(_) => {
            hints.extend(canvas.hints(&[(Command::PlayOn, message!("key-play-on"))]));
        }
        Exercises::Chapter(_) | Exercises::File(_) => {}
    }
    hints
}

//! A puzzle, a lesson or a second try, in lines.

use super::{Help, LineScreen};
use crate::app::{Attempt, Command, Course, Drill};
use crate::game::Game;
use crate::runtime::plain::narrator::{Narrator, Shown};
use crate::runtime::plain::typed_line::{Reading, TypedLine};
use crate::words::{Words, message, say};

impl LineScreen for Drill {
    fn game(&self) -> Option<&Game> {
        Some(&self.game)
    }

    fn tell(&self, narrator: &mut Narrator) {
        let points = self.game.points().collect();
        let now = Shown::Drill { index: self.index, points, attempt: self.attempt.clone() };
        if narrator.shown.as_ref() == Some(&now) || matches!(self.attempt, Attempt::Judging(_)) {
            return;
        }
        let known = narrator.shown.replace(now);
        let is_same_exercise =
            matches!(known, Some(Shown::Drill { index, .. }) if index == self.index);
        let title = narrator.words.drill_title(self);
        let message = narrator.words.drill_message(self);
        let lines = if !narrator.is_by_ear() {
            format!("\n{title}\n{}{message}", narrator.board(&self.game, &[]))
        } else if is_same_exercise {
            message
        } else {
            format!("{title}\n{message}")
        };
        narrator.say(lines);
    }

    fn prompt(&self, narrator: &Narrator) -> Option<String> {
        let words = narrator.words;
        Some(match (&self.attempt, &self.course) {
            (Attempt::Solved, Course::Mistakes(_)) => say!(words, "line-ask-retried"),
            (Attempt::Solved, _) => say!(words, "line-ask-solved"),
            _ => say!(words, "line-ask-move"),
        })
    }

    fn read(&self, reading: Reading) -> TypedLine {
        let is_retry = matches!(self.course, Course::Mistakes(_));
        match reading.word {
            "undo" | "u" | "back" => TypedLine::command(Command::Undo),
            "next" if is_retry && self.attempt == Attempt::Solved => {
                TypedLine::command(Command::Continue)
            }
            "next" => TypedLine::command(Command::NextExercise),
            "mistake" if is_retry => TypedLine::command(Command::NextExercise),
            "review" if is_retry => TypedLine::command(Command::Back),
            "review" => TypedLine::Refused(say!(reading.words, "line-no-review-here")),
            _ => reading.attempt(self.game.rules()),
        }
    }

    fn help(&self, words: Words) -> Help {
        Help { main: vec![say!(words, "line-help-drill")], more: message!("line-help-more-drill") }
    }
}

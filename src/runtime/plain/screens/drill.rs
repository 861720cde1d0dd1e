//! A puzzle, a lesson or a second try, in lines.

use super::{Help, LineScreen};
use crate::app::{Attempt, Command, Drill, Exercises, Input, Screen};
use crate::coach::Goal;
use crate::game::{Game, Stone};
use crate::runtime::plain::narrator::{Narrator, Shown};
use crate::runtime::plain::query;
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
        let words = narrator.words;
        let (mut title, message) = (words.drill_title(self), words.drill_message(self));
        if self.hint_cost() > 0 {
            title =
                format!("{title}\n{}", say!(words, "puzzle-hint-cost", points = self.hint_cost()));
        }
        let lines = if !narrator.is_by_ear() {
            format!("\n{title}\n{}{message}", narrator.board(&self.game, &[]))
        } else if !is_same_exercise {
            format!("{title}\n{}\n{message}", query::stones(words, self.game.position()))
        } else {
            words.last_shown(self).unwrap_or(message)
        };
        narrator.say(lines);
    }

    fn prompt(&self, narrator: &Narrator) -> Option<String> {
        let words = narrator.words;
        Some(match (&self.attempt, &self.exercises) {
            (Attempt::Solved, Exercises::Mistakes(_)) => say!(words, "line-ask-retried"),
            (Attempt::Solved | Attempt::Watching, _) => say!(words, "line-ask-solved"),
            _ if matches!(self.goal, Some(Goal::Take(_))) => say!(words, "line-ask-take"),
            _ => say!(words, "line-ask-move"),
        })
    }

    fn read(&self, reading: Reading) -> TypedLine {
        let is_retry = matches!(self.exercises, Exercises::Mistakes(_));
        let has_order = is_retry || matches!(self.exercises, Exercises::Chapter(_));
        let goes_on = has_order && matches!(self.attempt, Attempt::Solved | Attempt::Watching);
        match reading.word {
            "undo" | "u" | "back" => TypedLine::command(Command::Undo),
            "next" if goes_on => TypedLine::command(Command::Continue),
            _ if let Some(Goal::Take(_)) = self.goal
                && let Some(colour) = Stone::from_id(reading.word)
                && let Some((point, _)) =
                    self.game.position().stones().find(|&(_, it)| it == colour) =>
            {
                TypedLine::Input(Input::PlaceAt(point))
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

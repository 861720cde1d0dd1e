//! The words of puzzles and the lesson.

use super::Words;
use crate::app::{Attempt, Coaching, Drill, Exercise};

impl Words {
    pub fn hint(self, coaching: &Coaching) -> Option<String> {
        match &coaching.hint {
            _ if coaching.awaits_hint() => Some("Looking for a hint...".into()),
            hint => {
                hint.as_ref().map(|hint| format!("Hint: {} {}", self.of(hint.point), hint.reason))
            }
        }
    }

    pub fn drill_title(self, drill: &Drill) -> String {
        let place = format!("{} of {}", drill.index + 1, drill.exercises.len());
        match drill.exercise() {
            Exercise::Lesson(lesson) => format!("Lesson {place}: {}", lesson.title),
            Exercise::Puzzle { .. } => format!("Puzzle {place}"),
        }
    }

    /// What to do, or how the attempt went.
    pub fn drill_message(self, drill: &Drill) -> String {
        let start = drill.game.start();
        let [side, defender] = [start.next(), start.next().opponent()].map(|stone| self.of(stone));
        let last = drill.game.points().last().map(|point| point.to_string()).unwrap_or_default();
        match (drill.exercise(), &drill.attempt) {
            (Exercise::Lesson(lesson), Attempt::Solved) => lesson.praise.clone(),
            (Exercise::Lesson(lesson), _) => lesson.task.clone(),
            (_, Attempt::Solved) => "Solved.".into(),
            (_, Attempt::Judging(_)) => format!("{defender} looks for a defence..."),
            (_, Attempt::Wrong(line)) if line.is_empty() => format!("{last} only draws."),
            (_, Attempt::Wrong(line)) => {
                format!("{last} does not win: {defender} answers {}.", self.of(&line[..]))
            }
            _ if !last.is_empty() => format!("Right. {defender} defends at {last}. Go on."),
            (Exercise::Puzzle { puzzle, is_from_own_game }, _) => {
                let source = if *is_from_own_game { "You missed this win in a game. " } else { "" };
                let moves = if puzzle.moves() == 1 {
                    "1 move".into()
                } else {
                    format!("{} moves", puzzle.moves())
                };
                format!("{source}{side} to play and win in {moves}.")
            }
        }
    }
}

//! Puzzles, second tries and the lessons.

use crate::coach::{Concept, Explanation, Goal, Outlook, Theme};
use crate::game::Stone;
use crate::words::{Message, Say, Words, say};

impl Say for Theme {
    fn say(&self, words: Words) -> String {
        words.of(match self {
            Self::Fours => Message("theme-fours"),
            Self::Threes => Message("theme-threes"),
            Self::Forbidden => Message("theme-forbidden"),
            Self::Fork => Message("theme-fork"),
            Self::Defend => Message("theme-defend"),
            Self::Missed => Message("theme-missed"),
        })
    }
}

impl Words {
    /// What `side` is asked to do.
    pub fn task(self, side: Stone, goal: Goal, theme: Option<Theme>) -> String {
        match (goal, theme) {
            (Goal::Win(moves), Some(Theme::Missed)) => {
                say!(self, "task-missed", side = side, moves = moves)
            }
            (Goal::Win(moves), Some(Theme::Forbidden)) => {
                say!(self, "task-forbidden", side = side, moves = moves)
            }
            (Goal::Win(moves), _) => say!(self, "task-win", side = side, moves = moves),
            (Goal::Hold, Some(Theme::Defend)) => say!(self, "task-defend", side = side),
            (Goal::Hold, _) => say!(self, "task-hold", side = side),
            (Goal::Chance(_), _) => say!(self, "task-best", side = side),
            (Goal::Resist(_), _) => say!(self, "task-resist", side = side),
        }
    }

    /// Whether an attempt meets its goal, and why.
    pub fn verdict(self, attempt: &Explanation, goal: Goal) -> String {
        let (point, side) = (attempt.point(), attempt.side());
        let (percent, effect) = (attempt.outlook.percent(side), self.of(attempt.effect()));
        if attempt.is_undecided {
            return say!(self, "attempt-undecided", point = point);
        }
        if goal.is_met_by(attempt) {
            let sequel = match (goal, attempt.outlook, attempt.reply()) {
                (Goal::Win(_), Outlook::Win { moves, .. }, Some(reply)) => {
                    let (defender, point, left) = (side.opponent(), reply.played.point, moves - 1);
                    Some(say!(
                        self,
                        "attempt-goes-on",
                        defender = defender,
                        point = point,
                        side = side,
                        left = left
                    ))
                }
                _ => self.standing(attempt),
            };
            return self.sentences([Some(say!(self, "attempt-right")), Some(effect), sequel]);
        }
        let verdict = match goal {
            Goal::Win(_) => say!(self, "attempt-no-win", point = point),
            Goal::Resist(_) => say!(self, "attempt-quicker-loss", point = point),
            _ if percent == 0 => say!(self, "fault-loses", point = point),
            _ => say!(self, "attempt-weak", point = point, side = side, percent = percent),
        };
        self.sentences([Some(verdict), self.consequence(attempt)])
    }

    /// A lesson's title, its task, and the praise for solving it.
    pub fn lesson(self, concept: Concept) -> [String; 3] {
        let texts = match concept {
            Concept::Five => {
                [Message("lesson-five"), Message("lesson-five-task"), Message("lesson-five-praise")]
            }
            Concept::BlockFour => [
                Message("lesson-block-four"),
                Message("lesson-block-four-task"),
                Message("lesson-block-four-praise"),
            ],
            Concept::OpenThree => [
                Message("lesson-open-three"),
                Message("lesson-open-three-task"),
                Message("lesson-open-three-praise"),
            ],
            Concept::BlockThree => [
                Message("lesson-block-three"),
                Message("lesson-block-three-task"),
                Message("lesson-block-three-praise"),
            ],
            Concept::DoubleThree => [
                Message("lesson-double-three"),
                Message("lesson-double-three-task"),
                Message("lesson-double-three-praise"),
            ],
            Concept::FourThree => [
                Message("lesson-four-three"),
                Message("lesson-four-three-task"),
                Message("lesson-four-three-praise"),
            ],
            Concept::ThreeInARow => [
                Message("lesson-three-in-a-row"),
                Message("lesson-three-in-a-row-task"),
                Message("lesson-three-in-a-row-praise"),
            ],
            Concept::BlockTwo => [
                Message("lesson-block-two"),
                Message("lesson-block-two-task"),
                Message("lesson-block-two-praise"),
            ],
            Concept::Fork => {
                [Message("lesson-fork"), Message("lesson-fork-task"), Message("lesson-fork-praise")]
            }
            Concept::Centre => [
                Message("lesson-centre"),
                Message("lesson-centre-task"),
                Message("lesson-centre-praise"),
            ],
            Concept::BlockFork => [
                Message("lesson-block-fork"),
                Message("lesson-block-fork-task"),
                Message("lesson-block-fork-praise"),
            ],
        };
        texts.map(|text| self.of(text))
    }
}

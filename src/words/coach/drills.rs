//! Puzzles, second tries and the lessons.

use crate::coach::{Concept, Explanation, Goal, Outlook, Theme};
use crate::game::Stone;
use crate::words::{Say, Words, message, say};

impl Say for Theme {
    fn say(&self, words: Words) -> String {
        words.of(match self {
            Self::Fours => message!("theme-fours"),
            Self::Threes => message!("theme-threes"),
            Self::Forbidden => message!("theme-forbidden"),
            Self::Fork => message!("theme-fork"),
            Self::Defend => message!("theme-defend"),
            Self::Missed => message!("theme-missed"),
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
            Concept::Five => [
                message!("lesson-five"),
                message!("lesson-five-task"),
                message!("lesson-five-praise"),
            ],
            Concept::BlockFour => [
                message!("lesson-block-four"),
                message!("lesson-block-four-task"),
                message!("lesson-block-four-praise"),
            ],
            Concept::OpenThree => [
                message!("lesson-open-three"),
                message!("lesson-open-three-task"),
                message!("lesson-open-three-praise"),
            ],
            Concept::BlockThree => [
                message!("lesson-block-three"),
                message!("lesson-block-three-task"),
                message!("lesson-block-three-praise"),
            ],
            Concept::DoubleThree => [
                message!("lesson-double-three"),
                message!("lesson-double-three-task"),
                message!("lesson-double-three-praise"),
            ],
            Concept::FourThree => [
                message!("lesson-four-three"),
                message!("lesson-four-three-task"),
                message!("lesson-four-three-praise"),
            ],
            Concept::ThreeInARow => [
                message!("lesson-three-in-a-row"),
                message!("lesson-three-in-a-row-task"),
                message!("lesson-three-in-a-row-praise"),
            ],
            Concept::BlockTwo => [
                message!("lesson-block-two"),
                message!("lesson-block-two-task"),
                message!("lesson-block-two-praise"),
            ],
            Concept::Fork => [
                message!("lesson-fork"),
                message!("lesson-fork-task"),
                message!("lesson-fork-praise"),
            ],
            Concept::Centre => [
                message!("lesson-centre"),
                message!("lesson-centre-task"),
                message!("lesson-centre-praise"),
            ],
            Concept::BlockFork => [
                message!("lesson-block-fork"),
                message!("lesson-block-fork-task"),
                message!("lesson-block-fork-praise"),
            ],
        };
        texts.map(|text| self.of(text))
    }
}

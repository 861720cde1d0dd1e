//! Puzzles, second tries and the lessons.

use crate::coach::{Explanation, Goal, Outlook, Theme};
use crate::game::Stone;
use crate::words::{Words, say, wording};

wording!(Theme {
    Self::Five => "theme-five";
    Self::BlockFour => "theme-block-four";
    Self::OpenThree => "theme-open-three";
    Self::BlockThree => "theme-block-three";
    Self::WhichEnd => "theme-which-end";
    Self::Double => "theme-double";
    Self::Quiet => "theme-quiet";
    Self::Fours => "theme-fours";
    Self::Threes => "theme-threes";
    Self::Forbidden => "theme-forbidden";
    Self::Fork => "theme-fork";
    Self::Defend => "theme-defend";
    Self::Missed => "theme-missed";
});

impl Words {
    /// What `side` is asked to do.
    pub fn task(self, side: Stone, goal: Goal, theme: Option<Theme>) -> String {
        match (goal, theme) {
            (Goal::Win(moves), Some(Theme::Missed)) => say!(self, "task-missed", side, moves),
            (Goal::Win(moves), Some(Theme::Forbidden)) => say!(self, "task-forbidden", side, moves),
            (Goal::Win(moves), _) => say!(self, "task-win", side, moves),
            (Goal::Hold, Some(Theme::Defend | Theme::WhichEnd)) => say!(self, "task-defend", side),
            (Goal::Hold, _) => say!(self, "task-hold", side),
            (Goal::Within { most: ..100, .. }, _) => say!(self, "task-opening-stone", side),
            (Goal::Take(_), _) => say!(self, "task-take", side),
            (Goal::Chance(_) | Goal::Within { .. }, _) => say!(self, "task-best", side),
            (Goal::Resist(_), _) => say!(self, "task-resist", side),
        }
    }

    /// Whether an attempt meets its goal, and why.
    pub fn verdict(self, attempt: &Explanation, goal: Goal) -> String {
        let (point, side) = (attempt.point(), attempt.side());
        let (percent, effect) = (attempt.outlook.percent(side), self.of(attempt.effect()));
        if attempt.is_undecided {
            return say!(self, "attempt-undecided", point);
        }
        if let Goal::Take(chosen) = goal {
            let verdict = if goal.is_met_by(attempt) {
                say!(self, "attempt-right")
            } else {
                say!(self, "attempt-worse-colour", side = chosen)
            };
            return self.sentences([Some(verdict), self.standing(attempt), Some(effect)]);
        }
        if goal.is_met_by(attempt) {
            let praise = match (goal, attempt.outlook) {
                (Goal::Win(best), Outlook::Win { moves, .. }) if moves > best => {
                    say!(self, "attempt-slower", moves, best)
                }
                _ => say!(self, "attempt-right"),
            };
            let sequel = match (goal, attempt.outlook, attempt.reply()) {
                (Goal::Win(_), Outlook::Win { moves, .. }, Some(reply)) => {
                    let (defender, point, left) = (side.opponent(), reply.played.point, moves - 1);
                    Some(say!(self, "attempt-goes-on", defender, point, side, left))
                }
                _ => self.standing(attempt),
            };
            return self.sentences([Some(praise), Some(effect), sequel]);
        }
        let verdict = match goal {
            _ if let (Some(moves), Outlook::Chance { .. }) =
                (goal.plain_win(), attempt.outlook) =>
            {
                say!(self, "fault-overlooked-win", point, moves)
            }
            Goal::Win(_) => say!(self, "attempt-no-win", point),
            Goal::Resist(_) => say!(self, "attempt-quicker-loss", point),
            Goal::Within { most, .. } if percent > most => {
                return say!(self, "attempt-too-strong", point, side, percent);
            }
            _ if percent == 0 => say!(self, "fault-loses", point),
            _ => say!(self, "attempt-weak", point, side, percent),
        };
        self.sentences([Some(verdict), self.consequence(attempt)])
    }
}

//! Hints, and the remarks of a review.

mod drills;
mod shapes;

use super::{Say, Words, message, say, wording};
use crate::coach::{Explanation, Mark, MarkedMove, Outlook, Shape, Stage, Verdict};

// A few words for a table: `Black wins in 3 moves`, `a draw`, `54% for Black`.
wording!(Outlook {
    Self::Win { winner, moves: 0 } => "outlook-won", side = winner;
    Self::Win { winner, moves } => "outlook-win", side = winner, moves;
    Self::Draw => "outlook-draw";
    Self::Chance { side, percent } => "outlook-chance", side, percent;
});

wording!(Verdict {
    Self::Win => "verdict-win";
    Self::Draw => "verdict-draw";
    Self::Loss => "verdict-loss";
});

wording!(Mark {
    Self::MissedWin => "mark-missed-win";
    Self::LosingMove => "mark-losing-move";
    Self::Mistake => "mark-mistake";
    Self::Oversight => "mark-oversight";
});

/// The whole hint.
impl Say for Explanation {
    fn say(&self, words: Words) -> String {
        words.staged(self, Stage::Line)
    }
}

/// The whole remark: what is wrong with the move, and the better one with its line.
impl Say for MarkedMove {
    fn say(&self, words: Words) -> String {
        let name = say!(words, "move-better", point = self.better.point());
        let better = words.effect(name, &self.better.effect());
        words.sentences([Some(words.fault(self)), Some(better), words.line(&self.better)])
    }
}

impl Words {
    /// As much of a hint as its stage gives away.
    pub fn staged(self, hint: &Explanation, stage: Stage) -> String {
        let effect = hint.effect();
        if stage == Stage::Idea {
            let name = if hint.loses() { message!("move-longest") } else { message!("move-best") };
            return self.sentences([self.standing(hint), Some(self.effect(name, &effect))]);
        }
        let line = self.line(hint).filter(|_| stage == Stage::Line);
        self.sentences([Some(self.of(effect)), self.standing(hint), self.blow(hint), line])
    }

    /// What is wrong with a marked move, without giving the better one away.
    pub fn fault(self, fault: &MarkedMove) -> String {
        let MarkedMove { mark, played, better, position, overlooked } = fault;
        let (point, side) = (played.point(), played.side());
        if let Some(foul) = position.foul(point, side) {
            return say!(self, "fault-foul", point, foul);
        }
        let verdict = match (mark, better.outlook) {
            _ if let Some(duty) = overlooked.as_ref().filter(|duty| !duty.is_own) => {
                say!(self, "fault-unblocked", point, side = side.opponent(), threat = duty.kind)
            }
            (Mark::Oversight, _) if let Some(duty) = overlooked => {
                return say!(self, "fault-overlooked-win", point, moves = duty.moves());
            }
            (Mark::MissedWin, Outlook::Win { moves, .. }) => {
                let shape = better.blow().map_or(Shape::Five, |(shape, _)| shape);
                say!(self, "fault-missed-win", point, moves, shape)
            }
            (Mark::Mistake, before) => {
                let [from, to] = [before, played.outlook].map(|it| it.percent(side));
                say!(self, "fault-mistake", point, side, from, to)
            }
            _ => say!(self, "fault-loses", point),
        };
        self.sentences([Some(verdict), self.consequence(played)])
    }

    /// What the other side does about a poor move.
    fn consequence(self, poor: &Explanation) -> Option<String> {
        let Some(reply) = poor.reply() else {
            return (poor.outlook == Outlook::Draw).then(|| say!(self, "allows-draw"));
        };
        let (side, start) = (reply.played.stone, reply.played.point);
        let answer = || self.effect(say!(self, "move-answer", side, point = start), &reply);
        Some(match (poor.outlook, poor.blow()) {
            (Outlook::Win { moves, .. }, Some((shape, at))) if at.stone == side => {
                let shape = self.shape_at(shape, at.point);
                if at.point == start {
                    say!(self, "allows-shape", side, shape, moves)
                } else {
                    say!(self, "allows-attack", side, start, shape, moves)
                }
            }
            (Outlook::Draw, _) => self.sentences([Some(answer()), Some(say!(self, "allows-draw"))]),
            _ => answer(),
        })
    }

    /// How the game stands with best play; nothing if the move ends it.
    fn standing(self, best: &Explanation) -> Option<String> {
        Some(match best.outlook {
            Outlook::Win { winner, moves } if winner != best.side() => {
                say!(self, "standing-lost", side = winner, moves)
            }
            Outlook::Win { moves: 1, .. } => return None,
            Outlook::Win { winner, moves } => say!(self, "standing-won", side = winner, moves),
            Outlook::Draw => say!(self, "standing-drawn"),
            Outlook::Chance { .. } => {
                let percent = best.outlook.percent(best.side());
                say!(self, "standing-chance", side = best.side(), percent)
            }
        })
    }

    /// The shape that decides a won line, unless the move itself makes it.
    fn blow(self, best: &Explanation) -> Option<String> {
        let (shape, at) = best.blow().filter(|(_, at)| at.point != best.point())?;
        Some(say!(self, "line-blow", side = at.stone, shape = self.shape_at(shape, at.point)))
    }

    fn line(self, best: &Explanation) -> Option<String> {
        let line = &best.line()[..];
        best.reply().map(|_| match best.outlook {
            Outlook::Win { .. } => say!(self, "line-forced", line),
            Outlook::Draw | Outlook::Chance { .. } => say!(self, "line-likely", line),
        })
    }
}

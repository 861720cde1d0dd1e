//! Live analysis: the best few moves, or the value of every move on a small board.

use std::sync::Arc;

use super::Outlook;
use crate::engine::{Analysis, Engine, Limits, Line, SOLVABLE, Stop};
use crate::game::{Point, Position, Stone};

/// What a move leads to with best play, for the side that makes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Win,
    Draw,
    Loss,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Insight {
    pub depth: u32,
    /// The best moves, best first. There is at least one.
    pub lines: Vec<Line>,
    /// The moves whose value is proven, on a board small enough to solve.
    pub verdicts: Vec<(Point, Verdict)>,
    /// The moves whose values are an outside engine's word, with its name.
    pub claims: Vec<(Point, Arc<str>)>,
}

impl Insight {
    /// Of our own engine.
    pub fn of(Analysis { depth, lines, .. }: &Analysis) -> Self {
        Self { depth: *depth, lines: lines.clone(), verdicts: Vec::new(), claims: Vec::new() }
    }

    pub fn engine_of(&self, line: &Line) -> Option<&str> {
        self.claims.iter().find(|(point, _)| *point == line.best).map(|(_, name)| &**name)
    }

    /// What one of the lines leads to, with `side` to move.
    pub fn outlook(&self, line: &Line, side: Stone) -> Outlook {
        let is_drawn = self.verdicts.contains(&(line.best, Verdict::Draw));
        if is_drawn { Outlook::Draw } else { Outlook::of(line.score, side) }
    }
}

/// Reports ever better insights into so many moves.
pub(super) fn best_moves(
    engine: &mut Engine,
    position: &Position,
    limits: Limits,
    count: usize,
    stop: &Stop,
    mut report: impl FnMut(Insight),
) {
    let empties = position.empty_points().count();
    let is_solvable = empties <= SOLVABLE;
    let limits = limits.lines(if is_solvable { empties } else { count });
    let mut tell = |analysis: &Analysis| {
        let verdicts = |line: &Line| {
            let verdict = match line.score.win_in() {
                Some(1..) => Some(Verdict::Win),
                Some(_) => Some(Verdict::Loss),
                None => (analysis.depth as usize >= empties).then_some(Verdict::Draw),
            };
            let points = [line.best].into_iter().chain(line.mirrors.clone());
            points.filter_map(move |point| Some((point, verdict?)))
        };
        report(Insight {
            depth: analysis.depth,
            lines: analysis.lines.iter().take(count).cloned().collect(),
            verdicts: analysis.lines.iter().filter(|_| is_solvable).flat_map(verdicts).collect(),
            claims: Vec::new(),
        });
    };
    if let Some(last) = engine.analyze(position, &limits, stop, &mut tell) {
        tell(&last);
    }
}

//! A move with its reasons. Hints, the review's marks and the verdicts on puzzles are all this.

use super::{Assessment, Effect, Outlook, Shape, assess};
use crate::engine::Stop;
use crate::game::{Move, Point, Position, Status, Stone};

/// The plies that are shown of a line that proves no win.
const LONGEST_GUESS: usize = 6;
const HINT_NODES: u64 = 500_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Explanation {
    /// A win is counted from before the move.
    pub outlook: Outlook,
    /// The move, and the play that follows it: for a win, all of it.
    steps: Vec<Effect>,
    /// Of an attempt at a goal: whether it was neither proved nor refuted.
    pub is_undecided: bool,
}

/// How much of a hint is given away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Stage {
    /// What to look for.
    Idea,
    Point,
    Line,
}

impl Explanation {
    /// `None` unless the line starts with a legal move.
    pub(super) fn new(position: &Position, line: &[Point], outlook: Outlook) -> Option<Self> {
        let shown = if let Outlook::Chance { .. } = outlook { LONGEST_GUESS } else { line.len() };
        let mut position = position.clone();
        let step = |&point: &Point| {
            let before = position.clone();
            position.play(point).ok().map(|_| Effect::of(&before, point))
        };
        let steps: Vec<_> = line.iter().take(shown).map_while(step).collect();
        (!steps.is_empty()).then_some(Self { outlook, steps, is_undecided: false })
    }

    /// A forbidden move, which only a record can hold. It has lost already.
    pub(super) fn of_foul(position: &Position, point: Point) -> Self {
        let outlook = Outlook::win(position.next().opponent(), 0);
        Self { outlook, steps: vec![Effect::of(position, point)], is_undecided: false }
    }

    /// What the move itself does.
    pub fn effect(&self) -> Effect {
        self.steps[0]
    }

    pub fn point(&self) -> Point {
        self.effect().played.point
    }

    pub fn side(&self) -> Stone {
        self.effect().played.stone
    }

    /// Whether the other side is proved to win after it.
    pub fn loses(&self) -> bool {
        self.outlook.winner() == Some(self.side().opponent())
    }

    /// The other side's best answer.
    pub fn reply(&self) -> Option<Effect> {
        self.steps.get(1).copied()
    }

    pub fn steps(&self) -> &[Effect] {
        &self.steps
    }

    pub fn line(&self) -> Vec<Point> {
        self.steps.iter().map(|step| step.played.point).collect()
    }

    /// The shape that decides a won line, and the move that makes it: a double threat that the
    /// winner starts with, or else the one that ends the line.
    pub fn blow(&self) -> Option<(Shape, Move)> {
        let winner = self.outlook.winner()?;
        let own = self.steps.iter().filter(|step| step.played.stone == winner);
        let shapes: Vec<_> = own.filter_map(|step| Some((step.makes?, step.played))).collect();
        // The double threat, the straight four and the five.
        let last_ones = &shapes[shapes.len().saturating_sub(3)..];
        let first = shapes
            .first()
            .filter(|(_, at)| self.steps.iter().take(2).any(|step| step.played == *at));
        first.into_iter().chain(last_ones).copied().find(|(shape, _)| shape.is_decisive())
    }
}

/// The best move. `None` once the game is over.
pub(crate) fn hint(position: &Position, stop: &Stop) -> Option<Explanation> {
    let assessment = assess(position, HINT_NODES, stop)?;
    Explanation::new(position, assessment.line(), outlook(&assessment, position.next(), 0))
}

/// What comes of a given move. `None` if it is not legal.
pub(crate) fn explain(
    position: &Position,
    point: Point,
    nodes: u64,
    stop: &Stop,
) -> Option<Explanation> {
    let mut after = position.clone();
    let status = after.play(point).ok()?;
    let (outlook, rest) = match (assess(&after, nodes, stop), status) {
        (Some(found), _) => (outlook(&found, after.next(), 1), found.line().to_vec()),
        (None, Status::Won(winner)) => (Outlook::win(winner, 1), Vec::new()),
        (None, _) => (Outlook::Draw, Vec::new()),
    };
    Explanation::new(position, &[&[point], &rest[..]].concat(), outlook)
}

/// Counted from `earlier` plies before the position that was assessed, which are the other side's.
fn outlook(assessment: &Assessment, to_move: Stone, earlier: usize) -> Outlook {
    match assessment {
        Assessment::Won(line) => Outlook::win(to_move, line.len()),
        Assessment::Lost(line) => Outlook::win(to_move.opponent(), earlier + line.len()),
        Assessment::Drawn(_) => Outlook::Draw,
        Assessment::Open(line) => Outlook::of(line.score, to_move),
    }
}

//! Judging each move of a game.

use serde::Serialize;

use super::Puzzle;
use crate::engine::{Engine, Limits, Stop};
use crate::game::{Game, Move, Point, Position, Status, Stone, join_points};

/// The nodes for each position, for a second look before a mark, and for all second looks
/// at each 40 moves. Nodes and not time, so that a game gets the same review every time.
const GLANCE: u64 = 40_000;
const SECOND_LOOK: u64 = 250_000;
const ALL_SECOND_LOOKS: u64 = 1_250_000;

/// How much of the win chance a mistake gives away.
const MISTAKE: f64 = 0.25;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Mark {
    /// A win was proven before the move, and none is found after it.
    MissedWin,
    /// A loss is proven after the move, and another move was not found to lose.
    LosingMove,
    Mistake,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Judgement {
    pub played: Move,
    /// The move's number, from 1. Passes are counted, but not judged.
    pub number: usize,
    /// The mover's, after the move.
    pub win_chance: f64,
    pub mark: Option<Mark>,
    /// The better move and its line, for a move with a mark.
    pub better: Vec<Point>,
    /// The position before a missed win.
    pub missed: Option<Puzzle>,
}

impl Judgement {
    /// The mark in words; `None` for a move without one.
    pub fn remark(&self) -> Option<String> {
        let (point, line) = (self.played.point, join_points(self.better.iter().copied()));
        Some(match self.mark? {
            Mark::MissedWin => format!("{point} missed a forced win: {line}"),
            Mark::LosingMove => format!("After {point}, lost by force from here. Better: {line}"),
            Mark::Mistake => format!("{point} is a mistake. Better: {line}"),
        })
    }

    pub fn chance_of(&self, stone: Stone) -> f64 {
        if stone == self.played.stone { self.win_chance } else { 1.0 - self.win_chance }
    }
}

/// One judgement for each stone played.
pub(crate) type Review = Vec<Judgement>;

/// What a position is worth to one side.
#[derive(Clone, Debug)]
struct Value {
    stone: Stone,
    chance: f64,
    /// The side with a proven win, and the plies that it takes at most.
    proof: Option<(Stone, u32)>,
    line: Vec<Point>,
}

impl Value {
    fn proven(stone: Stone, winner: Stone, plies: u32, line: Vec<Point>) -> Self {
        Self {
            stone,
            chance: if stone == winner { 1.0 } else { 0.0 },
            proof: Some((winner, plies)),
            line,
        }
    }

    fn chance_of(&self, stone: Stone) -> f64 {
        if stone == self.stone { self.chance } else { 1.0 - self.chance }
    }

    fn plies_to_win(&self, stone: Stone) -> Option<u32> {
        self.proof.filter(|&(winner, _)| winner == stone).map(|(_, plies)| plies)
    }
}

/// Calls `progress` with the number of moves judged so far. `None` if it was stopped.
pub(crate) fn review(game: &Game, stop: &Stop, mut progress: impl FnMut(usize)) -> Option<Review> {
    let plies = game.plies();
    let positions = positions(game);
    let spare = ALL_SECOND_LOOKS * game.moves().len().div_ceil(40) as u64;
    let mut reviewer = Reviewer { engine: super::engine(), stop, spare };
    // From the end, so that what is proven late is known early.
    let mut values = vec![reviewer.value(game.position(), None, GLANCE)];
    let mut done = 0;
    for (at, ply) in plies.iter().enumerate().rev() {
        let (position, next) = (&positions[at], &positions[at + 1]);
        let before = match ply.as_move() {
            Some(played) => reviewer.value_before(played, position, next, values.last_mut()?),
            // Two passes lead back to the same position.
            None if positions.get(at + 2) == Some(position) => values[values.len() - 2].clone(),
            // A proof does not carry over a pass: the side that passed could have played.
            None => reviewer.value(position, None, GLANCE),
        };
        values.push(before);
        if stop.is_stopped() {
            return None;
        }
        done += usize::from(ply.point.is_some());
        progress(done);
    }
    values.reverse();
    let judged = plies.iter().enumerate().filter_map(|(at, ply)| {
        Some(judgement(ply.as_move()?, at + 1, &positions[at], &values[at], &values[at + 1]))
    });
    Some(judged.collect())
}

/// The position before each ply, and the last one.
fn positions(game: &Game) -> Vec<Position> {
    let mut game = game.clone();
    let mut positions = vec![game.position().clone()];
    while game.undo_ply().is_some() {
        positions.push(game.position().clone());
    }
    positions.reverse();
    positions
}

struct Reviewer<'a> {
    engine: Engine,
    stop: &'a Stop,
    /// The nodes left for second looks.
    spare: u64,
}

impl Reviewer<'_> {
    /// The value of `position`, made to agree with that of `next`, which may be corrected.
    fn value_before(
        &mut self,
        played: Move,
        position: &Position,
        next: &Position,
        after: &mut Value,
    ) -> Value {
        let Move { stone, point } = played;
        if let Some(plies) = after.plies_to_win(stone.opponent()) {
            let nodes = self.second_look();
            let others = self.value(position, Some(point), nodes);
            return match others.plies_to_win(stone.opponent()) {
                Some(longest) => {
                    Value::proven(stone, stone.opponent(), longest.max(plies + 1), others.line)
                }
                None => others,
            };
        }
        if let Some(plies) = after.plies_to_win(stone) {
            return Value::proven(stone, stone, plies + 1, vec![point]);
        }
        let before = self.value(position, None, GLANCE);
        match before.plies_to_win(stone) {
            Some(plies) if before.line.first() == Some(&point) => {
                *after = Value::proven(after.stone, stone, plies - 1, Vec::new());
            }
            Some(_) if after.proof.is_none() => {
                let nodes = self.second_look();
                *after = self.value(next, None, nodes);
            }
            _ => {}
        }
        before
    }

    fn second_look(&self) -> u64 {
        self.spare.clamp(GLANCE, SECOND_LOOK)
    }

    /// The value for the side to move, if it may not play `except`.
    fn value(&mut self, position: &Position, except: Option<Point>, nodes: u64) -> Value {
        let stone = position.next();
        let allowed = position.empty_points().filter(|&point| Some(point) != except);
        let limits = Limits::new().nodes(nodes);
        let analysis = self.engine.analyze_among(position, allowed, &limits, self.stop, |_| ());
        self.spare = self.spare.saturating_sub(
            analysis.as_ref().map_or(0, |found| found.nodes.saturating_sub(GLANCE)),
        );
        match (analysis.and_then(|found| found.lines.into_iter().next()), position.status()) {
            (Some(line), _) => match line.score.win_in() {
                Some(plies) => {
                    let winner = if plies > 0 { stone } else { stone.opponent() };
                    Value::proven(stone, winner, plies.unsigned_abs(), line.pv)
                }
                None => {
                    Value { stone, chance: line.score.win_chance(), proof: None, line: line.pv }
                }
            },
            (None, Status::Won(winner)) => Value::proven(stone, winner, 0, Vec::new()),
            // The excepted move, which loses, was the only one.
            (None, Status::InProgress) => Value::proven(stone, stone.opponent(), 0, Vec::new()),
            (None, Status::Draw) => Value { stone, chance: 0.5, proof: None, line: Vec::new() },
        }
    }
}

fn judgement(
    played: Move,
    number: usize,
    position: &Position,
    before: &Value,
    after: &Value,
) -> Judgement {
    const LONGEST_GUESS: usize = 6;
    let (stone, win_chance) = (played.stone, after.chance_of(played.stone));
    let loses = |value: &Value| value.plies_to_win(stone.opponent()).is_some();
    let missed = before.plies_to_win(stone).filter(|_| after.plies_to_win(stone).is_none());
    let mark = if before.line.first().is_none_or(|&best| best == played.point) {
        None
    } else if missed.is_some() {
        Some(Mark::MissedWin)
    } else if loses(after) && !loses(before) {
        Some(Mark::LosingMove)
    } else {
        (before.chance - win_chance >= MISTAKE).then_some(Mark::Mistake)
    };
    let shown = if missed.is_some() { usize::MAX } else { LONGEST_GUESS };
    Judgement {
        played,
        number,
        win_chance,
        mark,
        better: before.line.iter().copied().take(mark.map_or(0, |_| shown)).collect(),
        missed: missed
            .filter(|_| mark.is_some())
            .map(|plies| Puzzle { position: position.clone(), plies }),
    }
}

//! What each position of a game is worth.

use crate::coach::{self, Outlook};
use crate::engine::{By, Engine, Limits, SOLVABLE, Solution, Stop};
use crate::game::{Game, Move, Point, Position, Status, Stone};

/// The nodes for each position, for a second look before a mark, and for all second looks
/// at each 40 moves. Nodes and not time, so that a game gets the same review every time.
const GLANCE: u64 = 40_000;
const SECOND_LOOK: u64 = 250_000;
const ALL_SECOND_LOOKS: u64 = 1_250_000;
/// How many more looks the search gets at a win that only the solver has seen.
const LOOKS_AT_SLOW_WIN: usize = 8;

#[derive(Clone, Copy, Debug)]
enum Worth {
    /// The winner, and the plies that the win takes at most.
    Won(Stone, usize),
    Drawn,
    /// The win chance of this side.
    Open(Stone, f64),
}

#[derive(Clone, Debug)]
pub(super) struct Value {
    worth: Worth,
    /// The best play from the position.
    pub line: Vec<Point>,
}

impl Value {
    pub fn chance_of(&self, stone: Stone) -> f64 {
        match self.worth {
            Worth::Won(winner, _) => f64::from(winner == stone),
            Worth::Drawn => 0.5,
            Worth::Open(side, chance) if side == stone => chance,
            Worth::Open(_, chance) => 1.0 - chance,
        }
    }

    pub fn plies_to_win(&self, stone: Stone) -> Option<usize> {
        match self.worth {
            Worth::Won(winner, plies) if winner == stone => Some(plies),
            _ => None,
        }
    }

    pub fn outlook(&self) -> Outlook {
        match self.worth {
            Worth::Won(winner, plies) => Outlook::win(winner, plies),
            Worth::Drawn => Outlook::Draw,
            Worth::Open(side, chance) => Outlook::chance(side, chance),
        }
    }

    /// The value of the move that led here.
    pub fn reached_by(&self, point: Point) -> Self {
        let worth = match self.worth {
            Worth::Won(winner, plies) => Worth::Won(winner, plies + 1),
            other => other,
        };
        Self { worth, line: [&[point], &self.line[..]].concat() }
    }
}

/// The value of each of the game's `positions`. `None` if it was stopped.
pub(super) fn values(
    game: &Game,
    positions: &[Position],
    stop: &Stop,
    mut progress: impl FnMut(usize),
) -> Option<Vec<Value>> {
    let spare = ALL_SECOND_LOOKS * game.moves().len().div_ceil(40) as u64;
    let mut reviewer = Reviewer { engine: coach::engine(), stop, spare };
    // From the end, so that what is proven late is known early.
    let mut values = vec![reviewer.value(game.position(), None, GLANCE)];
    let mut done = 0;
    for (at, ply) in game.plies().iter().enumerate().rev() {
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
    Some(values)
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
            let others = self.value(position, Some(point), self.second_look());
            let is_longest =
                others.plies_to_win(stone.opponent()).is_some_and(|it| it <= plies + 1);
            return if is_longest { after.reached_by(point) } else { others };
        }
        let before = self.value(position, None, GLANCE);
        match (before.plies_to_win(stone), after.plies_to_win(stone)) {
            // The move that was played may win, but more slowly than another.
            (Some(best), Some(plies)) if best <= plies => {}
            (_, Some(_)) => return after.reached_by(point),
            (Some(plies), None) if before.line.first() == Some(&point) => {
                *after =
                    Value { worth: Worth::Won(stone, plies - 1), line: before.line[1..].into() };
            }
            (Some(_), None) => *after = self.value_after_detour(next),
            (None, None) => {}
        }
        before
    }

    /// The value once the winner has left the quickest win. The search gives the solver only a
    /// share of its nodes, so the solver is asked by itself before a slow win counts as none.
    fn value_after_detour(&mut self, position: &Position) -> Value {
        let nodes = self.second_look();
        let mut value = self.value(position, None, nodes);
        let is_open = |value: &Value| matches!(value.worth, Worth::Open(..));
        if is_open(&value) && self.has_no_defence(position, nodes) {
            let spare = self.spare;
            // The solver gives no line, and each search goes on from the last one's proofs.
            let mut looks = (0..LOOKS_AT_SLOW_WIN).map(|_| self.value(position, None, SECOND_LOOK));
            value = looks.find(|it| !is_open(it)).unwrap_or(value);
            self.spare = spare;
        }
        value
    }

    fn has_no_defence(&self, position: &Position, nodes: u64) -> bool {
        let limits = Limits::new().nodes(nodes);
        let map = self.engine.defences(position, By::Threes, &limits, self.stop).answer;
        matches!(map.threat, Solution::Win(_)) && map.holding.is_empty() && map.undecided.is_empty()
    }

    fn second_look(&self) -> u64 {
        self.spare.clamp(GLANCE, SECOND_LOOK)
    }

    /// The value for the side to move, if it may not play `except`.
    fn value(&mut self, position: &Position, except: Option<Point>, nodes: u64) -> Value {
        let stone = position.next();
        let allowed = position.empty_points().filter(|&point| Some(point) != except);
        let limits = Limits::new().nodes(nodes);
        let Some(mut analysis) =
            self.engine.analyze_among(position, allowed, &limits, self.stop, |_| ())
        else {
            let worth = match position.status() {
                Status::Won(winner) => Worth::Won(winner, 0),
                // The excepted move, which loses, was the only one.
                Status::InProgress => Worth::Won(stone.opponent(), 0),
                Status::Draw => Worth::Drawn,
            };
            return Value { worth, line: Vec::new() };
        };
        self.spare = self.spare.saturating_sub(analysis.nodes.saturating_sub(GLANCE));
        let is_solved = position.empty_points().count() <= SOLVABLE.min(analysis.depth as usize);
        let best = analysis.lines.swap_remove(0);
        let worth = match best.score.win_in() {
            Some(plies @ 1..) => Worth::Won(stone, plies.unsigned_abs() as usize),
            Some(plies) => Worth::Won(stone.opponent(), plies.unsigned_abs() as usize),
            None if is_solved => Worth::Drawn,
            None => Worth::Open(stone, best.score.win_chance()),
        };
        Value { worth, line: best.pv }
    }
}

//! Which positions most affect a verdict: those that good play by both sides reaches soonest.
//!
//! A line costs what its moves give away, and a little for each ply. The moves that a search has
//! not listed count as one more move, worth the bound on them.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet, VecDeque};

use super::grow::{LINES, Task};
use super::key::{Hashed, Key};
use super::{Book, BookError, Known, Value, Work};
use crate::game::{Point, Position};

const PLY_COST: i32 = 10;
/// Black's fifth move is made with this many stones on the board.
const BEFORE_FIFTH: usize = 4;
/// The stones of the 26 openings. Each lies one step further from the centre at most.
const OPENING_STONES: usize = 3;
/// Beyond this, one decided score is as far off as another.
const DECIDED: i32 = 1500;
/// A move that is this bad is not worth the work, even if it is among the best ten.
const HOPELESS: i32 = -800;
/// One walk over the book finds a task for every so many positions that it has looked at.
const POSITIONS_A_TASK: usize = 40;

pub(crate) struct Frontier {
    root: Position,
    /// Up to the fifth move, so many of the best moves count alike.
    fifths: Option<usize>,
    waiting: VecDeque<Task>,
    /// Each task so far, by its position and the number of moves that it skipped.
    given: HashSet<(Key, usize)>,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Lead {
    cost: i32,
    moves: Vec<Point>,
    /// Whether it stands for the moves there that the book lacks.
    is_rest: bool,
}

impl Work for Frontier {
    fn next(&mut self, book: &mut Book, depth: u32) -> Result<Option<Task>, BookError> {
        if self.waiting.is_empty() {
            self.walk(book, depth)?;
        }
        Ok(self.waiting.pop_front())
    }
}

impl Frontier {
    pub fn new(root: Position, fifths: Option<usize>) -> Self {
        Self { root, fifths, waiting: VecDeque::new(), given: HashSet::new() }
    }

    /// Goes through the book from the cheapest line on, until it has enough tasks.
    fn walk(&mut self, book: &mut Book, depth: u32) -> Result<(), BookError> {
        let mut leads =
            BinaryHeap::from([Reverse(Lead { cost: 0, moves: vec![], is_rest: false })]);
        let mut seen = HashSet::new();
        while self.waiting.len() <= seen.len() / POSITIONS_A_TASK
            && let Some(Reverse(lead)) = leads.pop()
        {
            let mut position = self.root.clone();
            let is_legal = lead.moves.iter().all(|&point| position.play(point).is_ok());
            let key = Hashed::of(&position).key();
            if !is_legal || position.to_move().is_none() || !(lead.is_rest || seen.insert(key)) {
                continue;
            }
            let (known, width) = (book.look(&position)?, self.width(&position));
            let missing = (width + LINES - 1).saturating_sub(known.distinct(&position).len());
            if lead.is_rest {
                let lines = missing.max(LINES - 1);
                self.give(key, Task { position, skipped: known.moves, lines });
                continue;
            }
            let is_settled = |value: &Value| value.is_proof() && (width == 1 || value.loses());
            if known.value.as_ref().is_some_and(is_settled) {
                continue;
            }
            let task = Task::if_unsearched(&position, &known, depth);
            let is_due =
                task.is_some_and(|it| self.give(key, Task { lines: width + LINES - 1, ..it }));
            if width > 1 && position.stone_count() < OPENING_STONES {
                leads.extend(openings(&lead, &position).map(Reverse));
            } else if !is_due {
                leads.extend(branches(&lead, &position, &known, width).into_iter().map(Reverse));
            }
        }
        Ok(())
    }

    fn width(&self, position: &Position) -> usize {
        self.fifths.filter(|_| position.stone_count() <= BEFORE_FIFTH).unwrap_or(1)
    }

    /// Says whether the task is a new one.
    fn give(&mut self, key: Key, task: Task) -> bool {
        let is_new = self.given.insert((key, task.skipped.len()));
        self.waiting.extend(is_new.then_some(task));
        is_new
    }
}

/// Every move that keeps to the 26 openings, however bad: a swap makes up for that.
fn openings(from: &Lead, position: &Position) -> impl Iterator<Item = Lead> {
    let (centre, reach) = (position.rules().centre(), position.stone_count());
    let near = position.empty_points().filter(move |it| usize::from(it.distance(centre)) <= reach);
    near.map(|point| Lead { moves: [&from.moves[..], &[point]].concat(), ..*from })
}

/// The ways on from a searched position, whose best `width` moves give nothing away.
fn branches(from: &Lead, position: &Position, known: &Known, width: usize) -> Vec<Lead> {
    let Some(rest) = &known.rest else { return Vec::new() };
    let score = |value: &Value| value.score.value().clamp(-DECIDED, DECIDED);
    let moves = known.distinct(position);
    let least = if width > 1 { HOPELESS } else { -DECIDED };
    let par = moves.get(width - 1).map_or(least, |value| score(value).max(least));
    // The side that is ahead needs one good move, and the other every defence.
    let weight = if width > 1 { 100 } else { (100 + par / 4).clamp(25, 300) };
    let cost = |value: &Value| from.cost + PLY_COST + (par - score(value)).max(0) * weight / 100;

    let mut leads = Vec::new();
    for value in moves.into_iter().filter(|value| !value.is_proof()) {
        let moves = [&from.moves[..], &[value.point()]].concat();
        leads.push(Lead { cost: cost(value), moves, is_rest: false });
    }
    if !(rest.loses() && rest.is_proof()) {
        // With too few moves known, the rest is what is most wanted.
        let wait = if par == least { -PLY_COST } else { 2 * PLY_COST };
        leads.push(Lead { cost: cost(rest) + wait, moves: from.moves.clone(), is_rest: true });
    }
    leads
}

//! Sets of stones that leave the game even, as swap2 asks for them.

use std::time::Instant;

use fastrand::Rng;

use super::{Analysis, Engine, Limits, Line, Score, Stop};
use gomoku_game::{Point, Position};

/// The nodes for the last stone of a new set, and for the first look at the sets.
const GLANCE: u64 = 20_000;
/// How far a stone may lie from the others, and the first from the edge.
const REACH: u8 = 3;
const EDGE: u8 = 2;
/// How many points compete to be the last stone.
const LAST_STONES: usize = 24;

impl Engine {
    /// Finds sets of so many `stones`, played in turn, after which the game is most even. Each
    /// line is one set. Every round tries new sets, and searches all of them twice as long.
    /// `None` if there is no room for any.
    ///
    /// ```
    /// # use gomoku_engine::{Engine, Limits, Stop};
    /// # use gomoku_game::{Position, Rules};
    /// let (position, limits) = (Position::new(Rules::GOMOKU), Limits::new().nodes(100_000));
    /// let sets = Engine::new().even_sets(&position, 3, &limits, &Stop::default(), |_| ());
    /// assert_eq!(sets.unwrap().lines[0].pv.len(), 3);
    /// ```
    pub fn even_sets(
        &mut self,
        position: &Position,
        stones: usize,
        limits: &Limits,
        stop: &Stop,
        mut progress: impl FnMut(&Analysis),
    ) -> Option<Analysis> {
        let rng = Rng::with_seed(position.key().0 ^ self.seed());
        let mut sets = Sets { engine: self, position, stop, rng, spent: 0 };
        sets.find(stones, limits, &mut progress)
    }
}

struct Sets<'a> {
    engine: &'a mut Engine,
    position: &'a Position,
    stop: &'a Stop,
    rng: Rng,
    /// In nodes.
    spent: u64,
}

impl Sets<'_> {
    fn find(
        &mut self,
        stones: usize,
        limits: &Limits,
        progress: &mut dyn FnMut(&Analysis),
    ) -> Option<Analysis> {
        let (wanted, start) = (limits.extra_lines.saturating_add(1).min(100), Instant::now());
        let (mut found, mut kept) = (None::<Analysis>, Vec::<Vec<Point>>::new());
        for nodes in std::iter::successors(Some(GLANCE), |nodes| nodes.checked_mul(2)) {
            let (mut lines, mut seen, mut depth) = (Vec::new(), Vec::new(), u32::MAX);
            kept.reverse();
            for _ in 0..2 * wanted + 2 {
                let is_over = self.stop.is_stopped()
                    || limits.time.is_some_and(|most| start.elapsed() >= most)
                    || limits.nodes.is_some_and(|most| self.spent >= most);
                if is_over && found.is_some() {
                    return found;
                } else if is_over && !lines.is_empty() {
                    break;
                }
                let Some(set) = kept.pop().or_else(|| self.new_set(stones, nodes / 2)) else {
                    continue;
                };
                let Some(after) = self.after(&set).filter(|it| !seen.contains(&it.key())) else {
                    continue;
                };
                seen.push(after.key());
                let left = limits.time.map(|time| time.saturating_sub(start.elapsed()));
                let check = Limits { time: left, ..Limits::new().nodes(nodes) };
                let Some(analysis) = self.search(&after, after.empty_points().collect(), check)
                else {
                    continue;
                };
                let score = (0..stones).fold(analysis.lines[0].score, |it, _| Score::earlier(it));
                lines.push(Line { best: set[0], score, pv: set, mirrors: Vec::new() });
                depth = depth.min(analysis.depth);
            }
            lines.sort_by_key(|line| line.score.value().abs());
            kept = lines.iter().take(wanted + wanted / 2).map(|line| line.pv.clone()).collect();
            lines.truncate(wanted);
            let is_cut_short =
                self.stop.is_stopped() || limits.time.is_some_and(|most| start.elapsed() >= most);
            if lines.is_empty() || (is_cut_short && found.is_some()) {
                break;
            }
            let analysis = found.insert(Analysis { depth, nodes: self.spent, lines });
            progress(analysis);
            if limits.depth.is_some_and(|most| depth >= most) {
                break;
            }
        }
        found
    }

    /// All but the last stone lie at random, and that one evens them out.
    fn new_set(&mut self, stones: usize, nodes: u64) -> Option<Vec<Point>> {
        let mut set = Vec::new();
        while set.len() + 1 < stones {
            let points = self.nearby(&self.after(&set)?);
            set.push(*points.first()?);
        }
        let position = self.after(&set)?;
        let mut points = self.nearby(&position);
        points.truncate(LAST_STONES);
        let last = self.search(&position, points, Limits::new().nodes(nodes).nearest_to(0))?;
        set.push(last.lines[0].best);
        Some(set)
    }

    /// In random order.
    fn nearby(&mut self, position: &Position) -> Vec<Point> {
        let (rules, stones) = (position.rules(), position.stones().collect::<Vec<_>>());
        let is_near = |point: &Point| match stones[..] {
            [] => point.distance(rules.centre()) + EDGE <= (rules.size() as u8 / 2).max(EDGE),
            _ => stones.iter().any(|(stone, _)| stone.distance(*point) <= REACH),
        };
        let mut points: Vec<_> = position.empty_points().filter(is_near).collect();
        // Drawn as 32 bits, since `usize` draws differ between machines.
        points.sort_by_cached_key(|_| self.rng.u32(..));
        points
    }

    fn after(&self, set: &[Point]) -> Option<Position> {
        let mut position = self.position.clone();
        set.iter().all(|&point| position.play(point).is_ok()).then_some(position)
    }

    fn search(
        &mut self,
        position: &Position,
        among: Vec<Point>,
        limits: Limits,
    ) -> Option<Analysis> {
        let analysis = self.engine.analyze_among(position, among, &limits, self.stop, |_| ())?;
        self.spent += analysis.nodes;
        Some(analysis)
    }
}

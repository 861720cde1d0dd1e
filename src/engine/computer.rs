//! The computer as a player: a level, a seed, and a step for every kind of turn.

use std::num::NonZero;
use std::thread;
use std::time::Duration;

use fastrand::Rng;

use super::board::mix;
use super::search::Style;
use super::{Engine, Level, Limits, SOLVABLE, Score, Stop, oversight};
use crate::opening::{DOUBT, OpeningPlayer, book};
use gomoku_game::{Contest, Point, Position, Step, Stone};

/// The most that level 10 thinks on the other player's time, so that an idle game goes quiet.
const PONDER_TIME: Duration = Duration::from_secs(10);
/// The most that level 10 takes for a move, however much its clock holds.
const LONGEST_MOVE: Duration = Duration::from_secs(30);
/// On a small board every level searches this much, so that only its lapses hold it back.
const SMALL_BOARD_NODES: u64 = 20_000;

struct Placement {
    point: Point,
    /// `None` for a point that was chosen without a search.
    score: Option<Score>,
}

/// An opponent. Below level 10, and without a clock, each of its steps depends on the level, the
/// seed and the game alone.
///
/// ```
/// # use gomoku_engine::{Computer, Level, Stop};
/// # use gomoku_game::{Contest, Rules};
/// let mut contest = Contest::casual(Rules::TIC_TAC_TOE);
/// let mut computer = Computer::new(Level::DEFAULT, 1);
/// while let Some(step) = computer.decide(&contest, &Stop::default()) { contest.apply(step)?; }
/// assert!(contest.outcome().is_some());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Computer {
    level: Level,
    seed: u64,
    engine: Engine,
}

impl Computer {
    /// An opponent of this level. Another seed gives other games.
    ///
    /// ```
    /// # use gomoku_engine::{Computer, Level, Stop};
    /// # use gomoku_game::{Contest, Rules};
    /// let contest = Contest::casual(Rules::GOMOKU);
    /// let first_step = |seed| Computer::new(Level::DEFAULT, seed).decide(&contest, &Stop::default());
    /// assert_eq!(first_step(7), first_step(7));
    /// ```
    pub fn new(level: Level, seed: u64) -> Self {
        let skill = level.skill();
        let style = Style { seed, noise: skill.noise, short_sighted: skill.short_sighted };
        Self { level, seed, engine: Engine::new().with_style(style) }
    }

    /// The step of the player on turn; `None` once the contest is over. When stopped, it gives
    /// the best step found so far.
    ///
    /// ```
    /// # use gomoku_engine::{Computer, Level, Stop};
    /// # use gomoku_game::{Choice, Contest, Opening, Rules, Step, Stone, Terms};
    /// let terms = Terms { opening: Opening::Swap, ..Terms::casual(Rules::RENJU) };
    /// let mut contest = Contest::new(terms)?;
    /// for word in ["h8", "a1", "h9"] { contest.apply(Step::Place(word.parse()?))?; }
    /// let step = Computer::new(Level::new(7).unwrap(), 1).decide(&contest, &Stop::default());
    /// assert_eq!(step, Some(Step::Choose(Choice::Take(Stone::Black))));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn decide(&mut self, contest: &Contest, stop: &Stop) -> Option<Step> {
        let turn = contest.turn()?;
        let position = contest.position();
        let (mut limits, is_decision) =
            (self.level.skill().limits, OpeningPlayer::is_needed(contest, turn));
        if is_decision {
            // It may take this much if every check fails, and as a rule takes a third of it.
            limits.nodes = limits.nodes.map(|nodes| nodes * 32);
            limits.time = limits.time.map(|time| time * 3);
        }
        if let (Some(clock), Some(clocks)) = (contest.terms().clock, contest.clocks()) {
            if self.level == Level::MAX {
                limits = limits.time(LONGEST_MOVE);
            }
            let empties = position.empty_points().count();
            limits = limits.clock(clocks[turn.seat.index()], clock.increment, empties);
        }
        let mut seed = mix(self.seed);
        for (point, stone) in position.stones() {
            seed =
                mix(seed
                    ^ u64::from_le_bytes([point.row(), point.col(), stone as u8, 0, 0, 0, 0, 0]));
        }
        let mut rng = Rng::with_seed(seed);

        self.equip(limits);
        let has_book = self.level.skill().has_book;
        if is_decision {
            let player = OpeningPlayer::new(&mut self.engine, limits, &mut rng, stop);
            return player.with_book(has_book).decide(contest);
        } else if has_book && let Some(point) = from_book(contest, &mut rng) {
            return Some(Step::Place(point));
        }
        let limits = limits.move_only();
        let Placement { point, score } = self.place(contest, limits, &mut rng, stop)?;
        let passes = score.is_some_and(|score| self.would_pass(contest, score, limits, stop));
        Some(if passes { Step::Pass } else { Step::Place(point) })
    }

    /// Whether a pass is better than a stone of this score. After the other player's pass it
    /// draws. And it may hold where every stone loses, as black's own stones can forbid a point.
    fn would_pass(&mut self, contest: &Contest, score: Score, limits: Limits, stop: &Stop) -> bool {
        let mut passed = contest.clone();
        if score.value() >= 0 || passed.apply(Step::Pass).is_err() {
            return false;
        }
        // Only on a board that is solved does the lack of a proof mean that there is no win.
        let is_solved = contest.position().empty_points().count() <= SOLVABLE;
        let mut holds = || {
            let reply = self.engine.analyze(passed.position(), &limits, stop, |_| ());
            reply.is_some_and(|reply| reply.lines[0].score.value() <= 0)
        };
        passed.outcome().is_some() || (is_solved && score.win_in().is_some() && holds())
    }

    /// Thinks about the other player's turn, so that its next search starts with a full table.
    #[doc(hidden)]
    pub fn ponder(&mut self, contest: &Contest, stop: &Stop) {
        if self.level == Level::MAX {
            let limits = Limits::new().time(PONDER_TIME);
            self.equip(limits);
            self.engine.analyze(contest.position(), &limits, stop, |_| ());
        }
    }

    /// Below the top level every step starts afresh, so that it depends on the game alone.
    fn equip(&mut self, limits: Limits) {
        if limits.nodes.is_some() {
            self.engine.forget();
        }
        let engine = std::mem::take(&mut self.engine);
        self.engine = match limits.nodes {
            Some(nodes) => engine.with_memory((nodes as usize * 16).min(32 << 20)),
            None => engine.with_threads(spare_cores()),
        };
    }

    fn place(
        &mut self,
        contest: &Contest,
        mut limits: Limits,
        rng: &mut Rng,
        stop: &Stop,
    ) -> Option<Placement> {
        let (position, stone) = (contest.position(), contest.position().next());
        let allowed = contest.open_points();
        let completing =
            |stone| allowed.iter().copied().find(|&point| position.would_win(point, stone));
        let skill = self.level.skill();
        let mut happens = |percent| rng.u8(..100) < percent;
        let [win, block] = [stone, stone.opponent()]
            .map(|stone| completing(stone).filter(|_| !happens(skill.blunders)));
        let is_small = position.rules().size().pow(2) <= SOLVABLE;
        if win.is_some() || !self.level.searches() || (is_small && happens(skill.lapses)) {
            // A point that it has missed is not then played by chance, while there is another.
            let is_decisive = |point| Stone::BOTH.iter().any(|&by| position.would_win(point, by));
            let quiet: Vec<_> = allowed.iter().copied().filter(|&at| !is_decisive(at)).collect();
            let points = if quiet.is_empty() { &allowed } else { &quiet };
            let point = win.or(block).or_else(|| near_the_stones(position, points, rng))?;
            return Some(Placement { point, score: None });
        }
        if is_small {
            let nodes = limits.nodes.map(|nodes| nodes.max(SMALL_BOARD_NODES));
            limits = Limits { nodes, depth: None, ..limits };
        }
        let may_overlook = block.is_none() && !is_small && skill.oversights > 0;
        let last = contest.game().points().last().filter(|_| may_overlook);
        let seen = last.and_then(|last| oversight::as_seen(position, last, skill.oversights, rng));
        for position in seen.iter().chain([position]) {
            let points = allowed.iter().copied();
            let Some(analysis) = self.engine.analyze_among(position, points, &limits, stop, |_| ())
            else {
                continue;
            };
            // In a lost game every move is as bad to the search, but not to a person.
            let line = &analysis.lines[0];
            let is_hopeless = line.score.win_in() == Some(-2);
            let point = block.filter(|_| is_hopeless).unwrap_or(line.best);
            return Some(Placement { point, score: Some(line.score) });
        }
        None
    }
}

/// One of the book's best moves, in any of its mirror images.
fn from_book(contest: &Contest, rng: &mut Rng) -> Option<Point> {
    let (position, open) = (contest.position(), contest.open_points());
    let best = book::best_moves(position, |point| open.contains(&point)).first()?.score.value();
    let mut moves = book::moves(position);
    moves.retain(|it| open.contains(&it.point) && it.score.value() >= best - DOUBT);
    Some(moves[rng.u32(..moves.len() as u32) as usize].point)
}

/// One core is left for the screen, where there are more than two.
fn spare_cores() -> usize {
    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    (cores - 1).max(cores.min(2)).min(16)
}

/// A random point among those nearest to a stone, or to the centre of an empty board.
fn near_the_stones(position: &Position, allowed: &[Point], rng: &mut Rng) -> Option<Point> {
    let stones: Vec<_> = position.stones().map(|(point, _)| point).collect();
    let distance = |point: Point| {
        let nearest = stones.iter().map(|&stone| stone.distance(point)).min();
        nearest.unwrap_or_else(|| point.distance(position.rules().centre()).max(1))
    };
    let least = allowed.iter().map(|&point| distance(point)).min()?;
    let nearest: Vec<_> =
        allowed.iter().copied().filter(|&point| distance(point) == least).collect();
    // Drawn as 32 bits, since `usize` draws differ between machines.
    Some(nearest[rng.u32(..nearest.len() as u32) as usize])
}

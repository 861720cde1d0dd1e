//! Mining puzzles from self-play games, and from all the games of tic-tac-toe.

use std::collections::{HashMap, HashSet};
use std::fmt::Write;
use std::ops::RangeInclusive;

use anyhow::{Context, Result};

use crate::coach::{self, Explanation, Goal, Kind, Outlook, Puzzle, Shape, Theme};
use crate::engine::train::SampleGame;
use crate::engine::{By, Engine, Limits, Solution, Stop};
use crate::game::{Point, Position, Rule, Rules, Stone, join_points};

/// A tenth of what a player's attempt gets, so that a right one is not taken for wrong.
const NODES: u64 = Goal::Win(0).nodes() / 10;
/// The nodes in which the solver has to tell whether a position is worth a closer look.
const SIFTING_NODES: u64 = 20_000;
const MOST_STONES: usize = 70;
/// A defence that leaves less of a win chance than this hardly holds.
const LEAST_CHANCE: u8 = 15;

/// The puzzles of one game and goal are wanted in equal numbers for each length.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Shelf {
    rules: Rules,
    is_defence: bool,
    moves: u32,
}

impl Shelf {
    fn of(puzzle: &Puzzle) -> Self {
        let is_defence = puzzle.theme == Theme::Defend;
        Self { rules: puzzle.position.rules(), is_defence, moves: puzzle.moves() }
    }

    fn lengths(self) -> RangeInclusive<u32> {
        if self.rules.rule() == Rule::Renju { 2..=6 } else { 2..=10 }
    }
}

struct Mine {
    each: usize,
    counts: HashMap<Shelf, usize>,
    ids: HashSet<String>,
    /// Each with the moves to it.
    found: Vec<(Puzzle, Vec<Point>)>,
}

/// The text of `assets/puzzles.tsv`: the built-in puzzles under their numbers, then new ones until
/// each length has `each` of every kind. A game gives one win and one defence at most.
pub fn mine(games: &[SampleGame], each: usize) -> Result<String> {
    let mut mine = Mine { each, counts: HashMap::new(), ids: HashSet::new(), found: Vec::new() };
    let mut text = String::new();
    for (puzzle, line) in coach::puzzles().zip(coach::BUILT_IN.lines()) {
        let is_plain_win = matches!(puzzle.theme, Theme::Fours | Theme::Threes);
        let theme = if is_plain_win { means(&puzzle.position, puzzle.plies) } else { puzzle.theme };
        writeln!(text, "{}\t{}", theme.id(), line.split_once('\t').context("no tab")?.1)?;
        mine.count(&puzzle);
    }
    let bar = super::progress_bar(games.len() as u64);
    for game in bar.wrap_iter(games.iter()).filter(|game| name(game.rules).is_some()) {
        mine.game(game)?;
    }
    bar.finish_and_clear();
    mine.tic_tac_toe(&Position::new(Rules::TIC_TAC_TOE), &[], &mut HashSet::new())?;

    mine.found
        .sort_by_key(|(puzzle, _)| (puzzle.position.rules().size(), puzzle.theme, puzzle.rating()));
    for (Puzzle { position, theme, plies }, moves) in mine.found {
        let game = name(position.rules()).context("a game without a name")?;
        writeln!(text, "{}\t{game}\t{plies}\t{}", theme.id(), join_points(moves))?;
    }
    Ok(text)
}

fn name(rules: Rules) -> Option<&'static str> {
    coach::games().find(|&(_, own)| own == rules).map(|(name, _)| name)
}

impl Mine {
    /// Says whether the puzzle is new.
    fn count(&mut self, puzzle: &Puzzle) -> bool {
        let is_new = self.ids.insert(puzzle.id());
        *self.counts.entry(Shelf::of(puzzle)).or_default() += usize::from(is_new);
        is_new
    }

    fn wants(&self, shelf: Shelf) -> bool {
        shelf.lengths().contains(&shelf.moves)
            && self.counts.get(&shelf).copied().unwrap_or(0) < self.each
    }

    /// Says whether there was a puzzle that is wanted.
    fn add(&mut self, puzzle: Option<Puzzle>, moves: &[Point]) -> bool {
        let new = puzzle.filter(|puzzle| self.wants(Shelf::of(puzzle)) && self.count(puzzle));
        new.map(|puzzle| self.found.push((puzzle, moves.into()))).is_some()
    }

    fn game(&mut self, game: &SampleGame) -> Result<()> {
        let (rules, mut position, mut moves) = (game.rules, Position::new(game.rules), Vec::new());
        let (mut has_win, mut has_defence) = (false, rules.rule() == Rule::Renju);
        for &(point, opinion) in game.moves.iter().take(MOST_STONES) {
            let wants = |mine: &Self, is_defence, plies: usize| {
                mine.wants(Shelf { rules, is_defence, moves: plies.div_ceil(2) as u32 })
            };
            let is_open = opinion.is_some_and(|it| (0.2..0.8).contains(&it.score.win_chance()));
            match opinion.and_then(|opinion| opinion.score.win_in()) {
                _ if has_four(&position) => {}
                Some(plies @ 1..) if !has_win && wants(self, false, plies as usize) => {
                    has_win = self.add(win(&position), &moves);
                }
                None if is_open && !has_defence => {
                    let puzzle = defence(&position, |plies| wants(self, true, plies));
                    has_defence = self.add(puzzle, &moves);
                }
                _ => {}
            }
            position.play(point)?;
            moves.push(point);
        }
        Ok(())
    }

    /// The game is small enough to try every move of every position.
    fn tic_tac_toe(
        &mut self,
        position: &Position,
        moves: &[Point],
        seen: &mut HashSet<Vec<(usize, Point)>>,
    ) -> Result<()> {
        const MOST_MARKS: usize = 4;
        if !seen.insert(position.canonical()) {
            return Ok(());
        }
        if !has_four(position) {
            self.add(small_puzzle(position), moves);
        }
        for point in position.empty_points().filter(|_| moves.len() < MOST_MARKS) {
            let mut next = position.clone();
            next.play(point)?;
            self.tic_tac_toe(&next, &[moves, &[point]].concat(), seen)?;
        }
        Ok(())
    }
}

/// With a four on the board there is nothing to find.
fn has_four(position: &Position) -> bool {
    coach::threats(position).iter().any(|threat| threat.kind == Kind::Four)
}

fn solver() -> Engine {
    Engine::new().with_memory(4 << 20)
}

fn winning_line(position: &Position, by: By, nodes: u64) -> Option<Vec<Point>> {
    match solver().solve(position, by, &Limits::new().nodes(nodes), &Stop::default()).answer {
        Solution::Win(line) => Some(line),
        Solution::None | Solution::Unknown => None,
    }
}

/// Whether fours alone win in so many plies.
fn means(position: &Position, plies: u32) -> Theme {
    let line = winning_line(position, By::Fours, NODES);
    if line.is_some_and(|line| line.len() <= plies as usize) { Theme::Fours } else { Theme::Threes }
}

fn with_turn(position: &Position, rules: Rules, stone: Stone) -> Option<Position> {
    Position::from_stones(rules, position.stones(), stone).ok()
}

/// In renju, only a win that ends on a forbidden point, and is slower or gone without that rule.
fn win(position: &Position) -> Option<Puzzle> {
    let (rules, side) = (position.rules(), position.next());
    let is_renju = rules.rule() == Rule::Renju;
    let line = winning_line(position, By::Threes, SIFTING_NODES)?;
    if is_renju {
        let free = with_turn(position, rules.with_rule(Rule::Freestyle).ok()?, side)?;
        let is_as_quick = |other: Vec<Point>| other.len() <= line.len();
        if side == Stone::Black
            || winning_line(&free, By::Threes, SIFTING_NODES).is_some_and(is_as_quick)
        {
            return None;
        }
    }
    // The solution must be accepted at every step, against the defence that a player will meet.
    let (mut played, mut plies, mut has_trap) = (position.clone(), 0, false);
    loop {
        let best = *coach::assess(&played, NODES, &Stop::default())?.line().first()?;
        let attempt = coach::explain(&played, best, NODES, &Stop::default())
            .filter(|attempt| Goal::Win(0).is_met_by(attempt))?;
        if plies == 0 {
            plies = attempt.steps().len() as u32;
        }
        has_trap |= attempt.effect().makes == Some(Shape::ForbiddenBlock);
        let Some(reply) = attempt.reply() else { break };
        played.play(best).and_then(|_| played.play(reply.played.point)).ok()?;
    }
    let theme = if is_renju { Theme::Forbidden } else { means(position, plies) };
    (has_trap == is_renju).then(|| Puzzle { position: position.clone(), theme, plies })
}

/// A position in which every move but one is proved to lose.
fn defence(position: &Position, is_wanted: impl Fn(usize) -> bool) -> Option<Puzzle> {
    let passed = with_turn(position, position.rules(), position.next().opponent())?;
    let plies = winning_line(&passed, By::Fours, SIFTING_NODES)?.len();
    if !is_wanted(plies) {
        return None;
    }
    let (limits, stop) = (Limits::new().nodes(SIFTING_NODES), Stop::default());
    let defences = solver().defences(position, By::Threes, &limits, &stop).answer;
    let [only] = &[defences.holding, defences.undecided].concat()[..] else { return None };
    let attempt = |point| coach::explain(position, point, Goal::Hold.nodes(), &stop);
    // The judge must see the loss behind a four too, which only puts it off.
    let is_four = |&point: &Point| coach::Effect::of(position, point).makes >= Some(Shape::Four);
    let mut delays = position.empty_points().filter(|point| point != only).filter(is_four);
    let is_sound = !is_four(only)
        && attempt(*only).is_some_and(|held| {
            held.outlook.winner().is_none() && held.outlook.percent(held.side()) >= LEAST_CHANCE
        })
        && delays.all(|point| attempt(point).is_some_and(|it| !Goal::Hold.is_met_by(&it)));
    is_sound.then(|| Puzzle {
        position: position.clone(),
        theme: Theme::Defend,
        plies: plies as u32,
    })
}

/// A win that most moves let go, or a draw that only one move keeps.
fn small_puzzle(position: &Position) -> Option<Puzzle> {
    let side = position.next();
    let attempt = |point| coach::explain(position, point, NODES, &Stop::default());
    let all: Vec<_> = position.empty_points().filter_map(attempt).collect();
    let wins_of = |stone| -> Vec<_> {
        let is_won = |it: &&Explanation| it.outlook.winner() == Some(stone);
        all.iter().filter(is_won).map(|it| it.steps().len() as u32).collect()
    };
    let (wins, losses) = (wins_of(side), wins_of(side.opponent()));
    let draws = all.iter().filter(|it| it.outlook == Outlook::Draw).count();
    let (theme, plies) = match wins.iter().min() {
        Some(&plies) if wins.len() * 2 <= all.len() => (Theme::Fork, plies),
        None if draws == 1 => (Theme::Defend, losses.iter().min()? - 1),
        _ => return None,
    };
    Some(Puzzle { position: position.clone(), theme, plies })
}

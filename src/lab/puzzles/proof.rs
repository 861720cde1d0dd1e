//! Whether a position is a sound puzzle, and of which kind.

use super::Wants;
use crate::coach::{self, Duty, Goal, Kind, Puzzle, Shape, Subject, Theme};
use crate::engine::{By, Engine, Limits, Solution, Stop};
use crate::game::{Move, Point, Position};

/// A small part of what a player's attempt gets, so that a right one is not taken for wrong.
const NODES: u64 = Goal::Win(u32::MAX).nodes() / 40;
/// The nodes in which the solver has to tell whether a position is worth a closer look.
const SIFTING_NODES: u64 = 20_000;
/// A defence that leaves less of a win chance than this hardly holds.
const LEAST_CHANCE: u8 = 15;

fn solver() -> Engine {
    Engine::new().with_memory(1 << 20)
}

fn winning_line(position: &Position, by: By) -> Option<Vec<Point>> {
    match solver().solve(position, by, &Limits::new().nodes(SIFTING_NODES), &Stop::default()).answer
    {
        Solution::Win(line) => Some(line),
        Solution::None | Solution::Unknown => None,
    }
}

fn makes(position: &Position, point: Point) -> Option<Shape> {
    Shape::of(position, Move::new(position.next(), point))
}

/// `moves` is the length that the game's search gave it.
pub(super) fn win(position: &Position, moves: u32, wants: &Wants) -> Option<Puzzle> {
    let is_forced = Duty::of(position).is_some_and(|duty| duty.kind == Kind::Four && !duty.is_own);
    let may_be = |theme: Theme| !theme.is_defence() && wants.has(theme, moves, position);
    if is_forced || !Theme::all().any(may_be) {
        return None;
    }
    let stop = Stop::default();
    let best = |position: &Position, nodes| {
        let point = *coach::assess(position, nodes, &stop)?.line().first()?;
        coach::explain(position, point, nodes, &stop).filter(|it| Goal::Win(0).is_met_by(it))
    };
    let kind_of = |line: &coach::Explanation| {
        let (theme, plies) = (Theme::of_win(line, Subject::Gomoku), line.steps().len() as u32);
        wants.has(theme, plies.div_ceil(2), position).then_some((theme, plies))
    };
    // Most positions are of a kind that is not wanted, which a glance shows.
    if moves > 2 {
        kind_of(&best(position, SIFTING_NODES / 4)?)?;
    }
    let mut line = best(position, NODES)?;
    let (theme, plies) = kind_of(&line)?;
    // One idea: no simpler means may win as well, however slowly.
    let simpler = match theme {
        Theme::Threes => winning_line(position, By::Fours),
        Theme::Quiet => winning_line(position, By::Fours).or_else(|| {
            let first = *winning_line(position, By::Threes)?.first()?;
            (makes(position, first) >= Some(Shape::OpenThree)).then(Vec::new)
        }),
        _ => None,
    };
    if simpler.is_some() {
        return None;
    }
    // The solution must be accepted at every step, against the defence that a player will meet.
    let mut played = position.clone();
    while let Some(reply) = line.reply() {
        played.play(line.point()).and_then(|_| played.play(reply.played.point)).ok()?;
        line = best(&played, NODES)?;
    }
    Some(Puzzle { position: position.clone(), theme, plies })
}

/// A position in which a threat has to be stopped, and can be.
pub(super) fn defence(position: &Position, wants: &Wants) -> Option<Puzzle> {
    let duty = Duty::of(position);
    let (themes, plies): (&[Theme], usize) = match &duty {
        Some(Duty { is_own: true, .. }) => return None,
        Some(Duty { kind: Kind::Four, .. }) => (&[Theme::BlockFour], 1),
        Some(Duty { kind: Kind::OpenThree, .. }) => (&[Theme::BlockThree, Theme::WhichEnd], 3),
        None => {
            let other = position.next().opponent();
            let passed = Position::from_stones(position.rules(), position.stones(), other).ok()?;
            (&[Theme::Defend], winning_line(&passed, By::Fours)?.len())
        }
    };
    let wants = |theme| wants.has(theme, plies.div_ceil(2) as u32, position);
    if !themes.iter().copied().any(wants) {
        return None;
    }
    let (limits, stop) = (Limits::new().nodes(SIFTING_NODES), Stop::default());
    let defences = solver().defences(position, By::Threes, &limits, &stop).answer;
    let holding = [defences.holding, defences.undecided].concat();
    let (theme, right) = match (duty, &holding[..]) {
        (Some(Duty { kind: Kind::Four, points, .. }), _) => (Theme::BlockFour, points),
        (Some(Duty { points, .. }), _) if points.iter().all(|it| holding.contains(it)) => {
            (Theme::BlockThree, points)
        }
        (Some(Duty { points, .. }), [only]) if points.contains(only) => (Theme::WhichEnd, holding),
        (None, [_]) => (Theme::Defend, holding),
        _ => return None,
    };
    let attempt = |point, nodes| coach::explain(position, point, nodes, &stop);
    let holds = |point: Point, nodes| {
        attempt(point, nodes).is_some_and(|held| {
            held.outlook.winner().is_none() && held.outlook.percent(held.side()) >= LEAST_CHANCE
        })
    };
    let hopeful = || right.iter().copied().find(|&point| holds(point, SIFTING_NODES / 4));
    // The judge must see the loss behind a four too, which only puts it off.
    let is_four = |&point: &Point| makes(position, point).is_some_and(Shape::is_four);
    let delays = || position.empty_points().filter(|point| !right.contains(point)).filter(is_four);
    let is_refuted =
        |point| attempt(point, SIFTING_NODES).is_some_and(|it| !Goal::Hold.is_met_by(&it));
    let is_sound = wants(theme)
        && (theme != Theme::BlockThree || delays().next().is_none())
        && hopeful()
            .is_some_and(|point| delays().all(is_refuted) && holds(point, Goal::Hold.nodes()));
    is_sound.then(|| Puzzle { position: position.clone(), theme, plies: plies as u32 })
}

//! The searches that follow a board: the live analysis of a game, and those of the study board.

use std::time::Duration;

use super::{Insight, insight};
use crate::engine::{By, Defences, Engine, Finding, Limits, Solution, Stop};
use crate::game::Position;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Effort {
    /// With little memory, and it goes quiet after a while.
    Brief,
    /// Until it is stopped or certain.
    Endless,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Search {
    /// So many of the best moves.
    Best(usize),
    /// So many of the moves that leave the game most even.
    Even(usize),
    Win(By),
    /// The moves that stop the other side's win by threes and fours.
    Defences,
}

#[derive(Clone, Debug)]
pub(crate) enum Answer {
    Lines(Insight),
    Win(Solution),
    Defences(Defences),
}

/// How far a search has come.
#[derive(Clone, Debug)]
pub(crate) struct Searched {
    pub position: Position,
    pub search: Search,
    pub answer: Option<Answer>,
    pub has_ended: bool,
}

/// Reports ever better answers, and then that it has ended, unless it was stopped.
pub(crate) fn search(
    position: &Position,
    search: Search,
    effort: Effort,
    stop: &Stop,
    mut report: impl FnMut(Searched),
) {
    let mut state = Searched { position: position.clone(), search, answer: None, has_ended: false };
    answer(position, search, effort, stop, |answer| {
        state.answer = Some(answer);
        if !stop.is_stopped() {
            report(state.clone());
        }
    });
    if !stop.is_stopped() {
        report(Searched { has_ended: true, ..state });
    }
}

fn answer(
    position: &Position,
    search: Search,
    effort: Effort,
    stop: &Stop,
    mut report: impl FnMut(Answer),
) {
    let (engine, limits) = match effort {
        Effort::Brief => (super::engine(), Limits::new().time(Duration::from_secs(10))),
        Effort::Endless => (Engine::new().with_memory(128 << 20), Limits::new()),
    };
    let mut lines = |engine, limits, count| {
        insight::best_moves(engine, position, limits, count, stop, |it| report(Answer::Lines(it)));
    };
    match search {
        Search::Best(count) => lines(engine, limits, count),
        Search::Even(count) => lines(engine, limits.nearest_to(0), count),
        Search::Win(by) => report(Answer::Win(engine.solve(position, by, &limits, stop).answer)),
        // The solver answers only at its end, so it starts over with more and more nodes.
        Search::Defences => {
            for most in std::iter::successors(Some(100_000_u64), |nodes| nodes.checked_mul(4)) {
                let Finding { answer: map, nodes } =
                    engine.defences(position, By::Threes, &limits.nodes(most), stop);
                let is_whole = map.threat != Solution::Unknown && map.undecided.is_empty();
                report(Answer::Defences(map));
                if is_whole || stop.is_stopped() || nodes < most / 2 {
                    break;
                }
            }
        }
    }
}

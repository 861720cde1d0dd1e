//! The searches of the study board, which run until they are stopped or certain.

use super::{Insight, insight};
use crate::engine::{By, Defences, Engine, Finding, Limits, Solution, Stop};
use crate::game::Position;

const MEMORY: usize = 128 << 20;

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
pub(crate) fn search(position: &Position, search: Search, stop: &Stop, report: impl Fn(Searched)) {
    let mut state = Searched { position: position.clone(), search, answer: None, has_ended: false };
    answer(position, search, stop, |answer| {
        state.answer = Some(answer);
        if !stop.is_stopped() {
            report(state.clone());
        }
    });
    if !stop.is_stopped() {
        report(Searched { has_ended: true, ..state });
    }
}

fn answer(position: &Position, search: Search, stop: &Stop, mut report: impl FnMut(Answer)) {
    let (engine, endless) = (Engine::new().with_memory(MEMORY), Limits::new());
    let mut lines = |limits, count| {
        insight::best_moves(position, limits, count, stop, |it| report(Answer::Lines(it)));
    };
    match search {
        Search::Best(count) => lines(endless, count),
        Search::Even(count) => lines(endless.nearest_to(0), count),
        Search::Win(by) => report(Answer::Win(engine.solve(position, by, &endless, stop).answer)),
        // The solver answers only at its end, so it starts over with more and more nodes.
        Search::Defences => {
            for most in std::iter::successors(Some(100_000_u64), |nodes| nodes.checked_mul(4)) {
                let Finding { answer: map, nodes } =
                    engine.defences(position, By::Threes, &endless.nodes(most), stop);
                let is_whole = map.threat != Solution::Unknown && map.undecided.is_empty();
                report(Answer::Defences(map));
                if is_whole || stop.is_stopped() || nodes < most / 2 {
                    break;
                }
            }
        }
    }
}

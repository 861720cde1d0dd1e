//! The searches that follow a board: the live analysis of a game, and those of the study board.

use std::sync::Arc;
use std::time::Duration;

use super::{Insight, Researcher, insight};
use crate::book::{Found, GrowthError, Value};
use crate::engine::{By, Defences, Finding, Limits, SOLVABLE, Score, Shortest, Solution, Stop};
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
    /// So many sets of stones that do: three on an empty board, and else two.
    EvenSets(usize),
    Win(By),
    /// The moves that stop the other side's win by threes and fours.
    Defences,
}

#[derive(Clone, Debug)]
pub(crate) enum Answer {
    Lines(Insight),
    Win(Shortest),
    Defences(Defences),
}

/// How far a search has come.
#[derive(Clone, Debug)]
pub(crate) struct Searched {
    pub position: Position,
    pub search: Search,
    pub answer: Option<Answer>,
    pub has_ended: bool,
    /// Told once, when it happens.
    pub failure: Option<Arc<GrowthError>>,
}

/// Reports ever better answers, and then that it has ended, unless it was stopped. Without a
/// researcher the search is [brief](Effort::Brief).
pub(crate) fn search(
    position: &Position,
    search: Search,
    researcher: Option<&mut Researcher>,
    stop: &Stop,
    mut report: impl FnMut(Searched),
) {
    let mut state = Searched {
        position: position.clone(),
        search,
        answer: None,
        has_ended: false,
        failure: None,
    };
    answer(position, search, researcher, stop, |news| {
        let failure = news.map(|answer| state.answer = Some(answer)).err().map(Arc::new);
        if !stop.is_stopped() {
            report(Searched { failure, ..state.clone() });
        }
    });
    if !stop.is_stopped() {
        report(Searched { has_ended: true, ..state });
    }
}

fn answer(
    position: &Position,
    search: Search,
    mut researcher: Option<&mut Researcher>,
    stop: &Stop,
    mut report: impl FnMut(Result<Answer, GrowthError>),
) {
    if let (Search::Best(count), Some(researcher)) = (search, &mut researcher)
        && position.empty_points().count() > SOLVABLE
    {
        return researcher.best_moves(position, count, stop, |it| report(it.map(Answer::Lines)));
    }
    let (engine, limits) = match &mut researcher {
        Some(researcher) => (researcher.engine(), Limits::new()),
        None => (&mut super::engine(), Limits::new().time(Duration::from_secs(10))),
    };
    let mut lines = |insight| report(Ok(Answer::Lines(insight)));
    match search {
        Search::Best(count) => insight::best_moves(engine, position, limits, count, stop, lines),
        Search::Even(count) => {
            insight::best_moves(engine, position, limits.nearest_to(0), count, stop, lines);
        }
        Search::EvenSets(count) => {
            let stones = if position.stone_count() == 0 { 3 } else { 2 };
            engine.even_sets(position, stones, &limits.lines(count), stop, |it| {
                lines(Insight::of(it));
            });
        }
        Search::Win(by) => {
            let so_far = |win: &Shortest| report(Ok(Answer::Win(win.clone())));
            let found = engine.shortest(position, by, &limits, stop, so_far).answer;
            if let (Solution::Win(line), Some(researcher)) = (&found.solution, researcher) {
                let (score, line) = (Score::ending_in(line.len() as i32), line.clone());
                let win = Found::some(vec![Value { score, depth: 1, engine: None, line }]);
                if let Err(error) = researcher.keep(position, &win) {
                    report(Err(error.into()));
                }
            }
            report(Ok(Answer::Win(found)));
        }
        // The solver answers only at its end, so it starts over with more and more nodes.
        Search::Defences => {
            for most in std::iter::successors(Some(100_000_u64), |nodes| nodes.checked_mul(4)) {
                let Finding { answer: map, nodes } =
                    engine.defences(position, By::Threes, &limits.nodes(most), stop);
                let is_whole = map.threat != Solution::Unknown && map.undecided.is_empty();
                report(Ok(Answer::Defences(map)));
                if is_whole || stop.is_stopped() || nodes < most / 2 {
                    break;
                }
            }
        }
    }
}

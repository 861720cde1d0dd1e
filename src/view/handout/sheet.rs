//! Problems, six to a page, each page with its solutions on the back.

use anyhow::Result;

use super::ALL_NUMBERS;
use super::page::{Anchor, Page};
use crate::engine::{By, Engine, Limits, Solution, Stop};
use crate::game::{Game, join_points};
use crate::record::Record;
use crate::record::figure::Figure;
use crate::words::say;

const ON_A_PAGE: usize = 6;
/// For a problem whose file has no solution. It is about a second.
const SOLVING_NODES: u64 = 1_000_000;

/// Set-up stones, or moves that leave the game open.
pub(super) fn is_problem(record: &Record) -> bool {
    let game = record.game();
    game.start().stone_count() > 0
        || (game.to_move().is_some() && record.recorded_result().is_none())
}

/// A game from the problem's position. Moves that follow set-up stones are the solution, and
/// without any the solver gives it.
fn solved(record: &Record) -> Game {
    let game = record.game();
    if game.start().stone_count() > 0 && !game.plies().is_empty() {
        return game;
    }
    let (mut solved, limits) =
        (Game::from_position(game.position().clone()), Limits::new().nodes(SOLVING_NODES));
    if let Solution::Win(line) =
        Engine::new().solve(game.position(), By::Threes, &limits, &Stop::default()).answer
    {
        for point in line {
            let _ = solved.play(point);
        }
    }
    solved
}

pub(super) fn write(page: &mut Page, records: &[Record], title: &str) -> Result<()> {
    for (records, first) in records.chunks(ON_A_PAGE).zip((1..).step_by(ON_A_PAGE)) {
        let problems: Vec<_> =
            records.iter().map(|record| (record, solved(record))).zip(first..).collect();
        page.within("section", "sheet", |page| {
            page.text("h1", "title", title);
            problems
                .iter()
                .try_for_each(|((record, game), number)| problem(page, record, game, *number))
        })?;
        page.within("section", "sheet solutions", |page| {
            page.text("h1", "title", &say!(page.words, "page-solutions"));
            problems
                .iter()
                .try_for_each(|((record, game), number)| solution(page, record, game, *number))
        })?;
    }
    Ok(())
}

fn problem(page: &mut Page, record: &Record, game: &Game, number: usize) -> Result<()> {
    let (words, start) =
        (page.words.about(game.rules()), Game::from_position(game.start().clone()));
    let title = say!(words, "page-problem", number, side = game.start().next());
    page.within("div", "problem", |page| {
        page.anchor(Anchor("p", number), &title);
        page.figure(record.figure(record.root(), &start, &ALL_NUMBERS), &title)?;
        page.text("p", "comment", &record.comment(record.root()).unwrap_or_default());
        page.link("jump", Anchor("s", number), &say!(words, "page-solution", number));
        Ok(())
    })
}

fn solution(page: &mut Page, record: &Record, game: &Game, number: usize) -> Result<()> {
    let (words, title) = (page.words, say!(page.words, "page-solution", number));
    page.within("div", "problem", |page| {
        page.anchor(Anchor("s", number), &title);
        page.figure(Figure::new(game, &ALL_NUMBERS, |_| false), &title)?;
        let moves = if game.plies().is_empty() {
            say!(words, "page-unsolved")
        } else {
            join_points(game.plies())
        };
        page.text("p", "moves", &moves);
        let comments: Vec<_> =
            record.main_line().skip(1).filter_map(|it| record.comment(it)).collect();
        page.text("p", "comment", &comments.join(" "));
        let side = game.start().next();
        page.link("jump", Anchor("p", number), &say!(words, "page-problem", number, side));
        Ok(())
    })
}

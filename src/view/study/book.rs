//! What the book knows of the position: its marks on the board, and its pane.

use ratatui::layout::Rect;
use ratatui::text::Span;

use super::panes::{Pane, heading};
use super::search;
use crate::app::{Command, Input, Reviewing, Study};
use crate::book::{Known, Value};
use crate::coach::{Outlook, Search};
use crate::game::Point;
use crate::text;
use crate::view::canvas::{Canvas, take_row};
use crate::view::scene::{Mark, Worth};
use crate::view::theme::{FAINT, PLAIN, STRONG};
use crate::words::{Words, say};

/// Enough for ten fifths and their nearest rivals.
const MOST_ROWS: usize = 12;

/// A review asks for better moves, which the book would give away.
fn shown(study: &Study) -> Option<&Known> {
    let is_wanted = !study.book.is_hidden && matches!(study.review.progress, Reviewing::Off);
    study.book.known().filter(|known| is_wanted && !known.moves.is_empty())
}

/// A move that the tree has keeps its letter beside its value.
pub(super) fn marks(study: &Study, continuations: &[(Point, Mark)]) -> Vec<(Point, Mark)> {
    let mark = |value: &Value| {
        let own = continuations.iter().find(|&&(point, _)| point == value.point());
        let letter = own.and_then(|(_, mark)| mark.sign(false).chars().next());
        let worth = Worth { score: value.score, is_claim: value.engine.is_some(), letter };
        (value.point(), Mark::Value(worth))
    };
    shown(study).into_iter().flat_map(|known| &known.moves).map(mark).collect()
}

/// The move under the cursor in full. Without a panel, also the growth.
pub(super) fn message(words: Words, study: &Study, has_panel: bool) -> Option<String> {
    let value = shown(study).and_then(|known| known.of_move(study.cursor));
    let told = value.map(|value| words.book_move(value, study.game.position().next()));
    told.or_else(|| growth(words, study).filter(|_| !has_panel))
}

fn growth(words: Words, study: &Study) -> Option<String> {
    Some(say!(words, "book-growing", count = study.book.growing?.progress.positions))
}

/// The analysis has the book's best moves among its own.
pub(super) fn pane(study: &Study) -> Option<Pane<'_>> {
    let is_analysing = matches!(study.searching.search, Some(Search::Best(_)));
    let known = shown(study).filter(|_| !is_analysing);
    let moves = known.map(|it| it.distinct(study.game.position())).unwrap_or_default();
    let rows = 1 + u16::from(study.book.growing.is_some());
    let [least, most] = [3, MOST_ROWS].map(|most| rows + moves.len().min(most) as u16);
    let depth = known.and_then(|known| known.value.as_ref()).map(|value| value.depth);
    let draw = move |canvas: &mut Canvas, area| draw(canvas, area, study, depth, &moves);
    (most > 1).then(|| Pane::new(least, most, draw).aside())
}

fn draw(canvas: &mut Canvas, mut area: Rect, study: &Study, depth: Option<u32>, moves: &[&Value]) {
    let (words, side) = (canvas.words, study.game.position().next());
    let title = depth.map(|depth| say!(words, "book-title-depth", depth));
    heading(canvas, &mut area, &title.unwrap_or_else(|| say!(words, "book-title")));
    if let Some(growth) = growth(words, study) {
        let row = take_row(&mut area);
        canvas.line(row, Span::styled(growth, STRONG));
        canvas.target(row, Input::Command(Command::StopGrowing));
    }
    let in_tree: Vec<_> = study.record.next_points(study.node()).collect();
    for value in moves.iter().take(area.height.into()) {
        let (row, point) = (take_row(&mut area), value.point());
        let worth = search::worth(words, Outlook::of(value.score, side), side, true);
        let style = if in_tree.contains(&point) { STRONG } else { PLAIN };
        let start =
            format!("{} {}  ", text::padded(&words.of(point), 3), text::padded_left(&worth, 4));
        let room = canvas.line(row, Span::styled(start, style));
        let engine = value.engine.as_ref().map_or(String::new(), |name| format!(" {name}"));
        let room = canvas.line_right(room, Span::styled(engine, FAINT));
        search::moves(canvas, room, &value.line[1..], 0);
        canvas.target(row, Input::PlaceAt(point));
    }
}

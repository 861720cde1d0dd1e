//! A game's review: the graph of the win chance, and the marked moves.

use ratatui::layout::{Margin, Rect};
use ratatui::text::Span;

use super::panes::Pane;
use crate::app::{App, Input, Reviewing, Study};
use crate::coach::{Judgement, Mark, Outlook};
use crate::game::{Point, Stone};
use crate::view::canvas::{Canvas, in_sight, take_row, take_top};
use crate::view::scene::Mark as BoardMark;
use crate::view::theme::{FAINT, PLAIN, STRONG};
use crate::view::{coaching, share};
use crate::words::{Words, message, say};

const GRAPH_ROWS: u16 = 4;

fn sign(mark: Mark) -> char {
    match mark {
        Mark::MissedWin => 'W',
        Mark::LosingMove => 'L',
        Mark::Mistake => '?',
        Mark::Oversight => '!',
    }
}

/// The move that was played, and how its loss begins, unless a hint has the board.
pub(super) fn marks(app: &App, study: &Study) -> Vec<(Point, BoardMark)> {
    let Some(fault) = study.fault_ahead() else { return Vec::new() };
    let shows_loss =
        fault.played.loses() && fault.mark != Mark::MissedWin && app.coaching.hint.is_none();
    let loss = coaching::first_stones(&fault.played).filter(|_| shows_loss);
    loss.chain([(fault.played.point(), BoardMark::Mistake)]).collect()
}

pub(super) fn message(words: Words, study: &Study, has_panel: bool) -> Option<String> {
    match study.review.progress {
        Reviewing::Running { done, of, .. } => {
            Some(say!(words, "review-progress", done, count = of))
        }
        _ => study.fault_ahead().filter(|_| !has_panel).map(|fault| words.fault(fault)),
    }
}

pub(super) fn pane(study: &Study) -> Option<Pane<'_>> {
    let (review, played) = study.reviewed()?;
    let draw = move |canvas: &mut Canvas, mut area| chart(canvas, &mut area, study, review, played);
    Some(Pane::new(GRAPH_ROWS + 2, GRAPH_ROWS + 3, draw))
}

/// How the game stands, and the graph of that.
fn chart(canvas: &mut Canvas, area: &mut Rect, study: &Study, review: &[Judgement], played: usize) {
    let heading = match played.checked_sub(1).map(|last| review[last].outlook) {
        None => say!(canvas.words, "review-start"),
        Some(Outlook::Draw) => say!(canvas.words, "review-drawn"),
        Some(won @ Outlook::Win { .. }) => canvas.words.of(won),
        Some(open) => {
            let (side, percent) = (Stone::Black, open.percent(Stone::Black));
            say!(canvas.words, "review-chance", side, percent)
        }
    };
    canvas.paragraph(area, heading, FAINT);
    graph(canvas, take_top(area, GRAPH_ROWS + 1), study, review, played);
}

/// What is wrong with the next move, and the list of the marked ones.
pub(super) fn remarks(canvas: &mut Canvas, mut area: Rect, app: &App, study: &Study) {
    let Some((review, played)) = study.reviewed() else { return };
    let words = canvas.words;
    if let Some(fault) = study.fault_ahead().filter(|_| words.hint(&app.coaching).is_none()) {
        canvas.paragraph(&mut area, words.fault(fault), PLAIN);
        if study.is_asking() {
            canvas.paragraph(&mut area, message!("review-invitation"), FAINT);
        }
        take_row(&mut area);
    }
    let marked: Vec<_> = (review.iter().enumerate())
        .filter_map(|(index, judged)| Some((index, judged, study.shown_fault(judged)?)))
        .collect();
    if marked.is_empty() {
        let has_others = review.iter().any(|judged| judged.fault.is_some());
        let none = if has_others { message!("review-none-own") } else { message!("review-none") };
        canvas.paragraph(&mut area, none, PLAIN);
    }
    let current = marked.iter().rposition(|&(index, ..)| index <= played).unwrap_or(0);
    for (_, &(index, judged, fault)) in in_sight(&marked, current, area) {
        let (pointer, style) = if index == played { ('›', STRONG) } else { (' ', PLAIN) };
        let name = if fault.overlooked.is_some() { Mark::Oversight } else { fault.mark };
        let (point, name) = (words.of(judged.played.point), words.of(name));
        let spans = vec![
            Span::styled(format!("{pointer} {:>3} ", judged.number), style),
            canvas.chip(study.game.rules(), judged.played.stone),
            Span::styled(format!(" {point:<3} {} {name}", sign(fault.mark)), style),
        ];
        let row = take_row(&mut area);
        canvas.line(row, spans);
        canvas.target(row, Input::Pick(index));
    }
}

/// Columns of the chance over a row of marks, in which the next move is pointed out.
fn graph(canvas: &mut Canvas, area: Rect, study: &Study, review: &[Judgement], played: usize) {
    if area.height <= GRAPH_ROWS {
        return;
    }
    canvas.tint(area, share::rim(canvas));
    let area = area.inner(Margin::new(1, 0));
    let (width, moves) = (usize::from(area.width), review.len());
    for (column, x) in (area.x..area.right()).enumerate() {
        let first = column * moves / width;
        let span = first..((column + 1) * moves / width).max(first + 1);
        let place = Rect { x, width: 1, ..area };
        let percent = review[span.end - 1].outlook.percent(Stone::Black);
        share::column(canvas, Rect { height: GRAPH_ROWS, ..place }, percent);
        canvas.target(place, Input::Pick(first));
        // A move that is several columns wide has its sign in the first.
        if column > 0 && (column - 1) * moves / width == first {
            continue;
        }
        let fault = review[span.clone()].iter().find_map(|judged| study.shown_fault(judged));
        let (y, is_next) = (area.y + GRAPH_ROWS, span.contains(&played.min(moves - 1)));
        match fault {
            Some(fault) if is_next => {
                canvas.put(x, y, sign(fault.mark), canvas.theme.cursor.reversed());
            }
            Some(fault) => canvas.put(x, y, sign(fault.mark), canvas.theme.warn),
            None if is_next => canvas.put(x, y, '^', canvas.theme.cursor),
            None => {}
        }
    }
}

//! A replay's review: the graph of the win chance, and the marked moves.

use ratatui::layout::Rect;
use ratatui::text::Span;

use super::canvas::{Canvas, take_row, take_top};
use super::scene::Mark as BoardMark;
use super::theme::{FAINT, PLAIN, STRONG};
use super::{Charset, coaching};
use crate::app::{Replay, Reviewing};
use crate::coach::{Judgement, Mark};
use crate::game::{Point, Stone};

const GRAPH_ROWS: u16 = 4;

fn sign_and_name(mark: Mark) -> (char, &'static str) {
    match mark {
        Mark::MissedWin => ('W', "missed win"),
        Mark::LosingMove => ('L', "losing move"),
        Mark::Mistake => ('?', "mistake"),
    }
}

/// The move that was played, and the better line.
pub(super) fn marks(replay: &Replay) -> Vec<(Point, BoardMark)> {
    let Some(judged) = replay.mark_ahead() else { return Vec::new() };
    let mut marks = coaching::ghosts(&judged.better, judged.played.stone);
    marks.extend(judged.better.first().map(|&point| (point, BoardMark::Hint)));
    marks.push((judged.played.point, BoardMark::Mistake));
    marks
}

pub(super) fn message(replay: &Replay) -> Option<String> {
    match replay.reviewing {
        Reviewing::Running { done, of, .. } => Some(format!("Reviewing: {done} of {of} moves")),
        _ => replay.mark_ahead()?.remark(),
    }
}

/// Says whether there was a review to draw.
pub(super) fn panel(canvas: &mut Canvas, area: &mut Rect, replay: &Replay) -> bool {
    let Some((review, played)) = replay.reviewed() else { return false };
    let rules = replay.game.rules();
    let chance = played
        .checked_sub(1)
        .map(|last| format!(": {:.0}%", review[last].chance_of(Stone::Black) * 100.0));
    let heading =
        format!("{}'s win chance{}", canvas.words.of(Stone::Black), chance.unwrap_or_default());
    canvas.paragraph(area, &heading, FAINT);
    graph(canvas, take_top(area, GRAPH_ROWS + 2), review, played);

    let marked: Vec<_> = review
        .iter()
        .enumerate()
        .filter_map(|(index, judged)| Some((index, judged, judged.mark?)))
        .collect();
    if marked.is_empty() {
        canvas.paragraph(area, "No mistakes found", PLAIN);
    }
    let current = marked.iter().rposition(|&(index, ..)| index <= played).unwrap_or(0);
    for &(index, judged, mark) in
        marked.iter().skip((current + 1).saturating_sub(area.height.into()))
    {
        let (sign, name) = sign_and_name(mark);
        let (pointer, style) = if index == played { ('›', STRONG) } else { (' ', PLAIN) };
        let row = vec![
            Span::styled(format!("{pointer} {:>3} ", judged.number), style),
            canvas.chip(rules, judged.played.stone),
            Span::styled(
                format!(" {:<3} {sign} {name}", canvas.words.of(judged.played.point)),
                style,
            ),
        ];
        canvas.line(take_row(area), row);
    }
    true
}

/// Columns of the chance, a row of marks, and a pointer to the next move.
fn graph(canvas: &mut Canvas, area: Rect, review: &[Judgement], played: usize) {
    const EIGHTHS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
    const PLAINLY: [char; 9] = [' ', '_', '_', '.', '.', ':', ':', '#', '#'];
    if area.height < GRAPH_ROWS + 2 {
        return;
    }
    let blocks = if canvas.charset == Charset::Unicode { EIGHTHS } else { PLAINLY };
    let (width, moves) = (usize::from(area.width), review.len());
    for column in 0..width {
        let first = column * moves / width;
        let span = first..((column + 1) * moves / width).max(first + 1);
        let x = area.x + column as u16;
        let eighths = (review[span.end - 1].chance_of(Stone::Black) * f64::from(GRAPH_ROWS * 8))
            .round()
            .max(1.0) as usize;
        for row in 0..GRAPH_ROWS {
            let block = blocks[eighths.saturating_sub(usize::from(row) * 8).min(8)];
            canvas.put(x, area.y + GRAPH_ROWS - 1 - row, block, PLAIN);
        }
        // A move that is several columns wide has its signs in the first.
        let is_first = column == 0 || (column - 1) * moves / width != first;
        if let Some(mark) =
            review[span.clone()].iter().find_map(|judged| judged.mark).filter(|_| is_first)
        {
            canvas.put(x, area.y + GRAPH_ROWS, sign_and_name(mark).0, canvas.theme.error);
        }
        if is_first && span.contains(&played.min(moves - 1)) {
            canvas.put(x, area.y + GRAPH_ROWS + 1, '^', STRONG);
        }
    }
}

//! The list of a game's players, event, date, result and rules.

use ratatui::text::Span;

use crate::app::study::Detail;
use crate::app::{Input, Study};
use crate::text;
use crate::view::canvas::{Canvas, in_sight, take_row};
use crate::view::theme::{FAINT, PLAIN, STRONG};
use crate::words::{Words, message};

pub(super) fn window(canvas: &mut Canvas, study: &Study, selected: usize) {
    let mut area = canvas.window(message!("details-title"), 44, Detail::ALL.len() as u16);
    for (index, &detail) in in_sight(&Detail::ALL, selected, area) {
        let row = take_row(&mut area);
        let line = vec![
            Span::styled(format!(" {} ", index + 1), FAINT),
            Span::styled(text::padded(&canvas.words.of(detail), 12), PLAIN),
            Span::styled(value(canvas.words, study, detail), STRONG),
        ];
        canvas.line(row, line);
        canvas.choice(row, index == selected, Input::Pick(index));
    }
}

fn value(words: Words, study: &Study, detail: Detail) -> String {
    let record = &study.record;
    match detail {
        Detail::Rule => words.of(record.rules().rule()),
        Detail::Opening => words.of(record.opening().unwrap_or_default()),
        Detail::Result if let Some(result) = record.recorded_result() => {
            words.result(result.winner)
        }
        _ => study.detail(detail),
    }
}

//! Rows of a label and a value, as the new-game form and the settings have them.

use ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;

use super::canvas::{Canvas, in_sight, take_row};
use super::theme::{FAINT, PLAIN, SELECTED, STRONG};
use crate::app::{Input, TextField};

pub(super) const WIDTH: u16 = 52;
const VALUE: u16 = 22;

pub(super) struct Row<'a> {
    pub label: String,
    pub value: Value<'a>,
    pub is_selected: bool,
}

pub(super) enum Value<'a> {
    /// One of several, between arrows.
    Choice(String),
    Text(String),
    Typing(&'a TextField),
    /// It leads to more, and sums that up.
    Door(String),
    OpenDoor,
}

/// Draws as many rows as fit, the selected one among them.
pub(super) fn draw(canvas: &mut Canvas, mut area: Rect, rows: &[Row]) {
    let labels = rows.iter().map(|row| row.label.width()).fold(12, usize::max) as u16;
    let selected = rows.iter().position(|row| row.is_selected).unwrap_or(0);
    for (index, &Row { ref label, ref value, is_selected }) in in_sight(rows, selected, area) {
        let place = take_row(&mut area);
        let highlight = if is_selected { SELECTED } else { PLAIN };
        canvas.text(place, label, if is_selected { STRONG } else { PLAIN });
        canvas.target(place, Input::Pick(index));
        let cells = |from: u16, width| {
            Rect { x: place.x + labels + from, width, ..place }.intersection(place)
        };
        match value {
            Value::Typing(field) => canvas.text_field(cells(4, WIDTH), field),
            Value::Text(text) => _ = canvas.text(cells(4, WIDTH), text, PLAIN),
            Value::OpenDoor => _ = canvas.text(cells(1, 3), " ▾ ", highlight),
            Value::Door(summary) => {
                canvas.text(cells(1, 3), " ▸ ", highlight);
                canvas.text(cells(4, WIDTH), summary, FAINT);
            }
            Value::Choice(text) => {
                canvas.text(cells(4, VALUE), text, PLAIN);
                canvas.tint(cells(3, VALUE + 2), highlight);
                for (from, arrow, by) in [(1, " ‹", -1), (VALUE + 5, "› ", 1)] {
                    canvas.text(cells(from, 2), arrow, FAINT);
                    canvas.target(cells(from, 2), Input::Adjust(index, by));
                }
            }
        }
    }
}

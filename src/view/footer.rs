//! The lines under the board: status, message and keys.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::canvas::{Canvas, take_bottom};
use super::key_bar::KeyHint;
use super::theme::{FAINT, PLAIN, STRONG};
use crate::app::{App, Command, Dialog, Input, TextField, Topic};
use crate::game::{Game, Point};
use crate::text;
use crate::words::{message, say};

/// What a screen has to say under the board.
#[derive(Default)]
pub(super) struct Footer<'a> {
    pub status: Line<'a>,
    /// The cursor's point and the last move.
    pub points: Option<(Point, &'a Game)>,
    /// The message while there is no prompt or notice.
    pub standing: Option<String>,
    /// Whether it stays there even beside a notice.
    pub is_pinned: bool,
    pub hints: Vec<KeyHint>,
}

/// Where the parts of a footer go. Any of them may be empty.
#[derive(Clone, Copy, Default)]
pub(super) struct Places {
    message: Rect,
    status: Rect,
    /// For the cursor's point and the last move, where they do not share the status's row.
    points: Option<Rect>,
    keys: Rect,
}

/// The rows that a footer takes. The status is kept longest, and then the keys.
pub(super) fn rows(screen: Rect) -> u16 {
    match screen.height {
        0..3 => 0,
        3 => 1,
        4..8 => 2,
        _ => 3,
    }
}

impl Places {
    pub fn below(area: Rect) -> Self {
        let mut area = Rect { x: area.x + 1, width: area.width.saturating_sub(2), ..area };
        let rows_of_keys = u16::from(area.height > 1);
        let (keys, status) = (take_bottom(&mut area, rows_of_keys), take_bottom(&mut area, 1));
        Self { message: area, status, points: None, keys }
    }

    /// Leaves a footer of one row to the keys.
    pub fn move_lines_to(&mut self, mut area: Rect) {
        self.keys = self.status;
        self.points = Some(take_bottom(&mut area, 1));
        self.status = take_bottom(&mut area, 1);
        take_bottom(&mut area, 1);
        self.message = area;
    }
}

impl Footer<'_> {
    pub fn draw(mut self, canvas: &mut Canvas, app: &App, places: Places) {
        let dialog = app.context.dialog.as_ref();
        let message = match (&app.context.posted, self.standing.take()) {
            _ if dialog.is_some() => None,
            (Some(posted), _) if !app.is_asking() && !self.is_pinned => {
                Some((canvas.words.of(posted), canvas.theme.alarm_if(posted.is_error)))
            }
            (_, standing) => standing.map(|text| (text, PLAIN)),
        };
        self.draw_status(canvas, places);
        // With no row of its own, a message takes the status's.
        let room = if places.message.is_empty() { places.status } else { places.message };
        if let Some((text, style)) = message {
            draw_message(canvas, room, &text, style);
        }
        match dialog {
            Some(Dialog::Prompt(topic, field)) => {
                let row = take_bottom(&mut { room }, 1);
                canvas.targets.clear();
                canvas.clear(row);
                draw_prompt(canvas, row, *topic, field);
                canvas.key_bar(places.keys, canvas.window_hints(message!("key-ok")), 0);
            }
            // A window has keys of its own.
            Some(_) => {}
            None if app.front().is_typing() => canvas.key_bar(places.keys, self.hints, 0),
            None => {
                canvas.target(places.keys, Input::Command(Command::Menu));
                self.hints.extend([
                    canvas.hint(Command::Menu, message!("key-menu")),
                    canvas.hint(Command::Help, message!("key-help")),
                    canvas.hint(Command::Quit, message!("key-quit")),
                ]);
                canvas.key_bar(places.keys, self.hints, if app.is_asking() { 0 } else { 3 });
            }
        }
    }

    fn draw_status(&self, canvas: &mut Canvas, places: Places) {
        let mut area = places.status;
        if let Some((cursor, game)) = self.points.filter(|_| area.width >= 20) {
            let name = |point: Point| canvas.words.of(point);
            let last = game.points().last().map_or("-".into(), name);
            let (at, after) = (say!(canvas.words, "cursor"), say!(canvas.words, "last"));
            let is_roomy =
                usize::from(area.width) >= self.status.width() + at.width() + after.width() + 12;
            let (at, after) = match places.points {
                Some(_) => (format!("    {at} "), format!("  {after} ")),
                None if is_roomy => (format!("  {at} "), format!("  {after} ")),
                None => (" @".into(), " <".into()),
            };
            let points = vec![
                Span::styled(at, FAINT),
                Span::raw(format!("{:<3}", name(cursor))),
                Span::styled(after, FAINT),
                Span::raw(format!("{last:<3}")),
            ];
            match places.points {
                Some(row) => _ = canvas.line(row, points),
                None => area = canvas.line_right(area, points),
            }
        }
        canvas.line(area, self.status.clone());
    }
}

/// A message that needs more rows than it has grows upwards, over whatever is there.
fn draw_message(canvas: &mut Canvas, room: Rect, text: &str, style: Style) {
    let most = room.height.max(canvas.buffer.area.height / 5).min(room.bottom());
    let lines = text::wrapped(text, room.width.into(), most.into());
    let height = lines.len() as u16;
    let mut area = Rect { y: room.bottom() - height, height, ..room };
    canvas.clear(Rect { x: area.x.saturating_sub(1), width: area.width + 2, ..area });
    for line in lines {
        canvas.row(&mut area, line, style);
    }
}

fn draw_prompt(canvas: &mut Canvas, area: Rect, topic: Topic, field: &TextField) {
    let label = match topic {
        Topic::Point => say!(canvas.words, "prompt-point"),
        Topic::PointOrNumber => say!(canvas.words, "prompt-point-or-number"),
        Topic::GameNumber => say!(canvas.words, "prompt-game-number"),
        Topic::Fifth => say!(canvas.words, "prompt-fifth-letter"),
        Topic::FifthCount => say!(canvas.words, "prompt-fifth-count"),
        Topic::Chat => say!(canvas.words, "prompt-chat"),
        Topic::Study(ask) => canvas.words.of(ask),
    };
    let room = canvas.text(area, label + " ", STRONG);
    canvas.text_field(room, field);
}

//! The lines under the board: status, message and keys.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::canvas::{Canvas, take_row, take_top};
use super::key_bar::Legend;
use super::theme::{FAINT, PLAIN, SELECTED, STRONG};
use crate::app::{App, Command, Dialog, Prompt, Topic};
use crate::game::{Game, Point};

/// What a screen has to say under the board.
#[derive(Default)]
pub(super) struct Footer<'a> {
    pub status: Line<'a>,
    /// The cursor's point and the last move.
    pub points: Option<(Point, &'a Game)>,
    /// The message while there is no prompt or notice.
    pub standing: Option<String>,
    pub legends: Vec<Legend>,
}

/// On a low screen the message takes the row of the keys.
pub(super) fn rows(screen: Rect) -> u16 {
    match screen.height {
        0..3 => 0,
        3 => 1,
        4..23 => 2,
        _ => 3,
    }
}

impl Footer<'_> {
    pub fn draw(mut self, canvas: &mut Canvas, app: &App, area: Rect) {
        let mut area = Rect { x: area.x + 1, width: area.width.saturating_sub(2), ..area };
        let (dialog, is_low) = (app.context.dialog.as_ref(), area.height < 3);
        let message = match (&app.context.notice, self.standing.take()) {
            _ if dialog.is_some() => None,
            (Some(notice), _) if !app.is_asking() => {
                Some((notice.sentence(), if notice.is_error { canvas.theme.error } else { PLAIN }))
            }
            (_, standing) => standing.map(|text| (text, PLAIN)),
        };
        let is_long =
            message.as_ref().is_some_and(|(text, _)| Span::raw(text).width() > area.width.into());
        let mut above = take_top(&mut area, if is_low { 0 } else { 1 + u16::from(is_long) });
        self.draw_status(canvas, take_row(&mut area));
        if let Some(Dialog::Prompt(prompt)) = dialog {
            draw_prompt(canvas, if is_low { take_row(&mut area) } else { above }, prompt);
            return canvas.key_bar(
                area,
                vec![Legend::new("Enter", "ok", None), Legend::new("Esc", "cancel", None)],
                0,
            );
        }
        match message {
            Some((text, style)) if is_low => {
                area = canvas.line(area, Span::styled(text + "  ", style));
            }
            Some((text, style)) => canvas.paragraph(&mut above, &text, style),
            None => {}
        }
        // A window has keys of its own.
        if dialog.is_none() {
            self.legends
                .extend(canvas.legends(&[(Command::Help, "help"), (Command::Quit, "quit")]));
            canvas.key_bar(area, self.legends, if app.is_asking() { 0 } else { 2 });
        }
    }

    fn draw_status(&self, canvas: &mut Canvas, mut area: Rect) {
        if let Some((cursor, game)) = self.points.filter(|_| area.width >= 20) {
            let last = game.points().last().map_or("-".into(), |point| point.to_string());
            let is_roomy = usize::from(area.width) >= self.status.width() + 22;
            let (at, after) = if is_roomy { ("  cursor ", "  last ") } else { (" @", " <") };
            let points = vec![
                Span::styled(at, FAINT),
                Span::raw(format!("{cursor:<3}")),
                Span::styled(after, FAINT),
                Span::raw(format!("{last:<3}")),
            ];
            area = canvas.line_right(area, points);
        }
        canvas.line(area, self.status.clone());
    }
}

fn draw_prompt(canvas: &mut Canvas, area: Rect, prompt: &Prompt) {
    let label = match prompt.topic {
        Topic::Point => "Point: ",
        Topic::PointOrNumber => "Number or point: ",
        Topic::GameNumber => "Game number: ",
        Topic::Chat => "Say: ",
    };
    let room = canvas.line(area, Span::styled(label, STRONG));
    typed(canvas, room, &prompt.text);
}

/// The end of a line that is being typed, and its caret.
pub(super) fn typed(canvas: &mut Canvas, area: Rect, mut text: &str) {
    while Span::raw(text).width() >= area.width.into() && !text.is_empty() {
        text = &text[text.ceil_char_boundary(1)..];
    }
    canvas.line(area, vec![Span::raw(text), Span::styled(" ", SELECTED)]);
}

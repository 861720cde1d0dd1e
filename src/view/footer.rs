//! The lines under the board: status, message and keys.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::canvas::Canvas;
use super::layout::Footer;
use super::theme::{FAINT, PLAIN, SELECTED, STRONG};
use crate::app::{App, Command, Dialog, Input, Prompt, Topic};
use crate::game::{Game, Point};

/// An entry of the key bar.
pub(super) struct Hint {
    key: String,
    label: String,
    click: Option<Input>,
}

impl Hint {
    pub fn new(key: impl Into<String>, label: impl Into<String>, click: Option<Input>) -> Self {
        Self { key: key.into(), label: label.into(), click }
    }

    pub fn answers(yes: &str, no: &str) -> Vec<Self> {
        vec![
            Self::new("Y", yes, Some(Input::Answer(true))),
            Self::new("N", no, Some(Input::Answer(false))),
        ]
    }

    fn width(&self) -> usize {
        self.key.len() + 1 + self.label.len()
    }
}

impl Canvas<'_> {
    pub fn hint(&self, command: Command, label: impl Into<String>) -> Hint {
        Hint::new(self.keymap.label(command), label, Some(Input::Command(command)))
    }

    pub fn hints(&self, hints: &[(Command, &str)]) -> Vec<Hint> {
        hints.iter().map(|&(command, label)| self.hint(command, label)).collect()
    }

    /// One entry for several commands, such as `WASD move`.
    pub fn joint_hint(&self, commands: &[Command], label: &str) -> Hint {
        let keys: Vec<_> = commands.iter().map(|&command| self.keymap.label(command)).collect();
        let between = if keys.iter().all(|key| key.len() == 1) { "" } else { "/" };
        Hint::new(keys.join(between), label, None)
    }

    pub fn motion_hint(&self) -> Hint {
        self.joint_hint(&[Command::Up, Command::Left, Command::Down, Command::Right], "move")
    }

    /// Draws as many hints as fit. The last `kept` are dropped last.
    pub fn key_bar(&mut self, mut area: Rect, mut hints: Vec<Hint>, kept: usize) {
        hints.retain(|hint| !hint.key.is_empty());
        while hints.len() > 1
            && hints.iter().map(|hint| hint.width() + 2).sum::<usize>()
                > usize::from(area.width) + 2
        {
            hints.remove(hints.len().saturating_sub(kept + 1));
        }
        for Hint { key, label, click } in hints {
            let rest = self.line(
                area,
                vec![Span::styled(key, STRONG), Span::styled(format!(" {label}"), FAINT)],
            );
            if let Some(click) = click {
                self.target(Rect { width: area.width - rest.width, height: 1, ..area }, click);
            }
            area = Rect { x: rest.x + 2, width: rest.width.saturating_sub(2), ..rest };
        }
    }
}

/// Whose turn it is on the left; the cursor's point and the last move on the right.
pub(super) fn status(canvas: &mut Canvas, area: Rect, turn: Line, game: &Game, cursor: Point) {
    let last = game.moves().last().map_or("-".into(), |played| played.point.to_string());
    let is_roomy = usize::from(area.width) >= turn.width().min(24) + 22;
    let (at, after) = if is_roomy { ("  cursor ", "  last ") } else { (" @", " <") };
    let points = vec![
        Span::styled(at, FAINT),
        Span::raw(format!("{cursor:<3}")),
        Span::styled(after, FAINT),
        Span::raw(format!("{last:<3}")),
    ];
    let room = if area.width >= 20 { canvas.line_right(area, points) } else { area };
    canvas.line(room, turn);
}

/// The message and the keys. `standing` is shown while there is no prompt or notice.
pub(super) fn draw(
    canvas: &mut Canvas,
    app: &App,
    footer: Footer,
    standing: Option<String>,
    mut hints: Vec<Hint>,
) {
    let inset = |area: Rect| Rect { x: area.x + 1, width: area.width.saturating_sub(1), ..area };
    let (mut message, keys) = (inset(footer.message), inset(footer.keys));
    let mut rows = message.union(keys);
    let is_shared = message == keys;
    match (&app.context.dialog, &app.context.notice, standing) {
        (Some(Dialog::Prompt(prompt)), ..) => {
            draw_prompt(canvas, message, prompt);
            if !is_shared {
                canvas.key_bar(
                    keys,
                    vec![Hint::new("Enter", "ok", None), Hint::new("Esc", "cancel", None)],
                    0,
                );
            }
            return;
        }
        // These have keys and messages of their own.
        (Some(_), ..) => return,
        (None, Some(notice), _) if !app.is_asking() => {
            canvas.paragraph(
                &mut rows,
                &notice.text,
                if notice.is_error { canvas.theme.error } else { PLAIN },
            );
        }
        (None, _, Some(standing)) if !is_shared || app.is_asking() || app.play.remote.is_some() => {
            message = canvas.line(message, standing + "  ");
            rows = if is_shared { message } else { keys };
        }
        _ => rows = keys,
    }
    hints.extend(canvas.hints(&[(Command::Help, "help"), (Command::Quit, "quit")]));
    canvas.key_bar(rows, hints, if app.is_asking() { 0 } else { 2 });
}

fn draw_prompt(canvas: &mut Canvas, area: Rect, prompt: &Prompt) {
    let label = match prompt.topic {
        Topic::Point => "Point: ",
        Topic::PointOrNumber => "Move number or point: ",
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

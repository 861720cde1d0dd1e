//! A row of keys, each with what it does.

use ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;

use super::canvas::{Canvas, indented, take_row};
use super::theme::{FAINT, STRONG};
use crate::app::{Command, Input};
use crate::text;
use crate::words::{Message, Say, message};

pub(super) struct KeyHint {
    key: String,
    label: String,
    click: Option<Input>,
    is_waiting: bool,
}

impl KeyHint {
    /// Greyed out, for a key that works again in a moment.
    pub fn waiting(self) -> Self {
        Self { click: None, is_waiting: true, ..self }
    }

    fn width(&self) -> usize {
        self.key.width() + 1 + self.label.width()
    }
}

impl Canvas<'_> {
    /// The name of the command's first key; empty if it has none.
    pub fn key(&self, command: Command) -> String {
        self.keys(command).next().unwrap_or_default()
    }

    pub fn keys(&self, command: Command) -> impl Iterator<Item = String> {
        self.keymap.keys(command, self.offered).into_iter().map(|name| self.words.key(&name))
    }

    /// A key that the settings cannot change.
    pub fn fixed_hint(&self, key: &str, label: impl Say, click: Option<Input>) -> KeyHint {
        KeyHint { key: key.into(), label: self.words.of(label), click, is_waiting: false }
    }

    pub fn hint(&self, command: Command, label: impl Say) -> KeyHint {
        self.fixed_hint(&self.key(command), label, Some(Input::Command(command)))
    }

    /// Hints for those of the commands that work now.
    pub fn hints(&self, hints: &[(Command, Message)]) -> Vec<KeyHint> {
        let working = hints.iter().filter(|(command, _)| self.working.contains(command));
        working.map(|&(command, label)| self.hint(command, label)).collect()
    }

    /// One hint for several commands, such as `WASD move`.
    pub fn joint_hint(&self, commands: &[Command], label: Message) -> KeyHint {
        let keys: Vec<_> = commands.iter().map(|&command| self.key(command)).collect();
        let between = if keys.iter().all(|key| key.len() == 1) { "" } else { "/" };
        self.fixed_hint(&keys.join(between), label, None)
    }

    pub fn motion_hint(&self) -> KeyHint {
        self.joint_hint(&Command::MOTIONS[..4], message!("key-move"))
    }

    /// For the keys that move through a list.
    pub fn list_hint(&self, label: Message) -> KeyHint {
        self.joint_hint(&[Command::Up, Command::Down], label)
    }

    pub fn answer_hints(&self, yes: Message, no: Message) -> Vec<KeyHint> {
        vec![
            self.fixed_hint("Y", yes, Some(Input::Answer(true))),
            self.fixed_hint("N", no, Some(Input::Answer(false))),
        ]
    }

    /// Enter and Esc, which a window with a text field keeps.
    pub fn window_hints(&self, accept: Message) -> Vec<KeyHint> {
        vec![
            self.fixed_hint("Enter", accept, Some(Input::Command(Command::Accept))),
            self.fixed_hint("Esc", message!("key-cancel"), Some(Input::Command(Command::Back))),
        ]
    }

    /// One hint in a panel. A long label goes on below, since its end may name a cost.
    pub fn key_paragraph(&mut self, area: &mut Rect, hint: KeyHint) {
        let KeyHint { mut key, label, click, is_waiting } = hint;
        let width = usize::from(area.width).saturating_sub(key.width() + 1);
        for label in text::wrapped(&label, width, area.height.into()) {
            let row = KeyHint { key: key.clone(), label, click: click.clone(), is_waiting };
            self.key_bar(take_row(area), vec![row], 0);
            key = " ".repeat(key.width());
        }
    }

    /// Draws as many hints as fit. The last `kept` are dropped last.
    pub fn key_bar(&mut self, mut area: Rect, mut hints: Vec<KeyHint>, kept: usize) {
        hints.retain(|hint| !hint.key.is_empty());
        let width = |hints: &[KeyHint]| hints.iter().map(|hint| hint.width() + 2).sum::<usize>();
        while hints.len() > 1 && width(&hints) > usize::from(area.width) + 2 {
            hints.remove(hints.len().saturating_sub(kept + 1));
        }
        for KeyHint { key, label, click, is_waiting } in hints {
            let style = if is_waiting { FAINT } else { STRONG };
            let rest = self.text(area, key, style);
            let rest = self.text(rest, format!(" {label}"), FAINT);
            if let Some(click) = click {
                self.target(Rect { width: area.width - rest.width, height: 1, ..area }, click);
            }
            area = indented(rest, 2);
        }
    }
}

//! A row of keys, each with what it does.

use ratatui::layout::Rect;
use ratatui::text::Span;
use unicode_width::UnicodeWidthStr;

use super::canvas::Canvas;
use super::theme::{FAINT, STRONG};
use crate::app::{Command, Input};

/// An entry of the key bar.
pub(super) struct Legend {
    key: String,
    label: String,
    click: Option<Input>,
}

impl Legend {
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
        self.key.width() + 1 + self.label.width()
    }
}

impl Canvas<'_> {
    pub fn legend(&self, command: Command, label: impl Into<String>) -> Legend {
        Legend::new(self.keymap.label(command), label, Some(Input::Command(command)))
    }

    pub fn legends(&self, legends: &[(Command, &str)]) -> Vec<Legend> {
        legends.iter().map(|&(command, label)| self.legend(command, label)).collect()
    }

    /// One entry for several commands, such as `WASD move`.
    pub fn joint_legend(&self, commands: &[Command], label: &str) -> Legend {
        let keys: Vec<_> = commands.iter().map(|&command| self.keymap.label(command)).collect();
        let between = if keys.iter().all(|key| key.len() == 1) { "" } else { "/" };
        Legend::new(keys.join(between), label, None)
    }

    pub fn motion_legend(&self) -> Legend {
        self.joint_legend(&[Command::Up, Command::Left, Command::Down, Command::Right], "move")
    }

    /// Draws as many legends as fit. The last `kept` are dropped last.
    pub fn key_bar(&mut self, mut area: Rect, mut legends: Vec<Legend>, kept: usize) {
        legends.retain(|legend| !legend.key.is_empty());
        while legends.len() > 1
            && legends.iter().map(|legend| legend.width() + 2).sum::<usize>()
                > usize::from(area.width) + 2
        {
            legends.remove(legends.len().saturating_sub(kept + 1));
        }
        for Legend { key, label, click } in legends {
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

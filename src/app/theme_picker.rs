//! Choosing the theme and the stones. The board shows what is selected.

use super::{App, Command, Effect, Input, cursor};
use crate::store::themes::{Stones, ThemeName};

/// What a cancel brings back.
#[derive(Clone, Copy)]
pub(crate) struct ThemePicker {
    theme: ThemeName,
    stones: Stones,
}

impl ThemePicker {
    pub(super) fn new(app: &App) -> Self {
        Self { theme: app.theme, stones: app.stones }
    }

    /// Returns the picker while it stays open.
    pub(super) fn input(self, app: &mut App, input: &Input) -> Option<Self> {
        let themes: Vec<_> = ThemeName::all().collect();
        let selected = themes.iter().position(|&theme| theme == app.theme).unwrap_or(0);
        match *input {
            _ if let Some(row) = cursor::scrolled(selected, themes.len(), input) => {
                app.theme = themes[row];
            }
            Input::Command(Command::Left) => step_stones(app, -1),
            Input::Command(Command::Right) => step_stones(app, 1),
            Input::Adjust(_, by) => step_stones(app, by),
            Input::Command(Command::Accept) | Input::Pick(_) => {
                app.context.emit(Effect::KeepSetting("theme", app.theme.to_string().into()));
                if app.stones != self.stones {
                    app.context.emit(Effect::KeepSetting("stones", app.stones.to_string().into()));
                }
                return None;
            }
            Input::Command(Command::Back | Command::Quit) => {
                (app.theme, app.stones) = (self.theme, self.stones);
                return None;
            }
            _ => {}
        }
        Some(self)
    }
}

/// ASCII has only letters, and the picker shows no stones then.
fn step_stones(app: &mut App, by: isize) {
    if !app.is_ascii {
        let index = (app.stones as isize + by).rem_euclid(Stones::ALL.len() as isize);
        app.stones = Stones::ALL[index as usize];
    }
}

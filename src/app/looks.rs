//! Choosing the theme, the stones and the language. What is selected is in force at once.

use super::form::cycled;
use super::{App, Dialog, Effect, Input, cursor};
use crate::store::languages::Language;
use crate::store::themes::{Stones, ThemeName};

/// What a cancel brings back.
#[derive(Clone, Copy)]
pub(crate) struct Looks {
    theme: ThemeName,
    stones: Stones,
    language: Language,
}

impl Looks {
    pub(super) fn of(app: &App) -> Self {
        Self { theme: app.theme, stones: app.stones, language: app.language }
    }

    pub(super) fn restore(self, app: &mut App) {
        (app.theme, app.stones, app.language) = (self.theme, self.stones, self.language);
    }

    /// Returns the list while it stays open.
    pub(super) fn choose_theme(self, app: &mut App, input: &Input) -> Option<Dialog> {
        let themes: Vec<_> = ThemeName::all().collect();
        if let Some(theme) = cursor::among(&themes, &app.theme, input) {
            app.theme = theme;
        } else if cursor::accepts(input) {
            app.context.emit(Effect::KeepSetting("theme", app.theme.to_string().into()));
            if app.stones != self.stones {
                app.context.emit(Effect::KeepSetting("stones", app.stones.to_string().into()));
            }
            return None;
        }
        // ASCII has only letters, and the list shows no stones then.
        if let Some(by) = cursor::sideways(input).filter(|_| !app.is_ascii) {
            app.stones = cycled(&Stones::ALL, &app.stones, by);
        }
        Some(Dialog::Themes(self))
    }

    /// Returns the list while it stays open.
    pub(super) fn choose_language(self, app: &mut App, input: &Input) -> Option<Dialog> {
        if let Some(row) = cursor::scrolled(app.language.index(), Language::COUNT, input) {
            app.language = Language::all().nth(row).unwrap_or(self.language);
        } else if cursor::accepts(input) {
            app.context.emit(Effect::KeepSetting("lang", app.language.tag().into()));
            return None;
        }
        Some(Dialog::Languages(self))
    }
}

//! State to cells. Drawing never changes the app.

mod board;
mod browser;
mod canvas;
mod charset;
mod chooser;
mod coaching;
mod dialog;
mod drill;
mod footer;
mod key_bar;
mod layout;
mod list;
mod panel;
mod play;
mod replay;
mod review;
#[cfg(test)]
mod tests;
pub(crate) mod text;
mod theme;

pub(crate) use charset::Charset;
use ratatui::buffer::Buffer;
pub(crate) use theme::{Depth, Theme, ThemeName};

use crate::app::{App, Screen};
use crate::input::{Keymap, Targets};

/// How the app looks, and what one frame leaves for the next.
pub(crate) struct View {
    pub charset: Charset,
    pub keymap: Keymap,
    pub targets: Targets,
    theme: Theme,
    scroll: (u16, u16),
}

impl View {
    pub fn new(theme: Theme, charset: Charset, keymap: Keymap) -> Self {
        Self { charset, keymap, targets: Targets::default(), theme, scroll: (0, 0) }
    }

    /// Draws the app on an empty buffer of any size.
    pub fn draw(&mut self, app: &App, buffer: &mut Buffer) {
        self.targets.clear();
        let canvas = &mut canvas::Canvas {
            buffer,
            theme: &self.theme,
            charset: self.charset,
            keymap: &self.keymap,
            targets: &mut self.targets,
            scroll: &mut self.scroll,
        };
        match app.screens.last() {
            None => play::draw(canvas, app),
            Some(Screen::Replay(screen)) => replay::draw(canvas, app, screen),
            Some(Screen::Browser(screen)) => browser::draw(canvas, app, screen),
            Some(Screen::Drill(screen)) => drill::draw(canvas, app, screen),
            Some(Screen::CollectionList(screen)) => chooser::draw(canvas, app, screen),
        }
        if let Some(open) = &app.context.dialog {
            dialog::draw(canvas, app, open);
        }
        self.charset.adapt(buffer);
    }
}

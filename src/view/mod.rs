//! State to cells. Drawing never changes the app.

mod board;
mod canvas;
mod chapters;
mod charset;
mod coaching;
mod collection_list;
mod copy;
mod dialog;
mod drill;
mod emulator;
mod fields;
#[cfg(test)]
mod fit_tests;
mod footer;
mod form;
pub(crate) mod handout;
mod help;
mod key_bar;
mod layout;
mod list;
mod looks;
mod panel;
mod picker;
pub(crate) mod picture;
mod play;
mod preferences;
mod progress;
mod saved_games;
mod scene;
mod share;
mod study;
#[cfg(test)]
mod tests;
pub(crate) mod text;
mod theme;
mod walkthrough;

pub(crate) use charset::Charset;
pub(crate) use emulator::Emulator;
use picture::Picture;
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
#[cfg(test)]
pub(crate) use scene::Scene;
pub(crate) use theme::{Depth, Theme};

use crate::app::App;
use crate::input::{Keymap, Targets};
use crate::store::themes::Stones;
use crate::words::Words;

/// How the app looks, and what one frame leaves for the next.
#[derive(Default)]
pub(crate) struct View {
    pub charset: Charset,
    pub emulator: Emulator,
    /// Whether text that is sent to the clipboard is known to arrive.
    pub has_clipboard: bool,
    pub keymap: Keymap,
    pub targets: Targets,
    /// The size of a cell in pixels, where the terminal shows pictures.
    pub cell: Option<Size>,
    /// The board of the last frame, if it is to be shown in pixels.
    pub picture: Option<Picture>,
    theme: Theme,
    scroll: board::Scroll,
}

impl View {
    pub fn new(theme: Theme, charset: Charset, keymap: Keymap) -> Self {
        Self { charset, keymap, theme, ..Self::default() }
    }

    /// Draws the app on an empty buffer of any size.
    pub fn draw(&mut self, app: &App, buffer: &mut Buffer) {
        self.targets.clear();
        self.picture = None;
        if self.theme.name != app.theme {
            self.theme = Theme::new(app.theme, self.theme.depth);
        }
        let canvas = &mut canvas::Canvas {
            buffer,
            theme: &self.theme,
            charset: self.charset,
            stones: if app.stones == Stones::Auto { self.emulator.stones() } else { app.stones },
            has_clipboard: self.has_clipboard,
            keymap: &self.keymap,
            words: Words::new(app.language).naming_keys().about_front(app),
            offered: &app.named_commands(),
            working: &app.working_commands(),
            targets: &mut self.targets,
            scroll: &mut self.scroll,
            cell: self.cell,
            picture: &mut self.picture,
            board: Rect::ZERO,
        };
        app.show_on(canvas);
        if let Some(open) = &app.context.dialog {
            dialog::draw(canvas, app, open);
        }
        self.charset.adapt(buffer);
    }
}

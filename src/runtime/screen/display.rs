//! What is on the terminal's screen, and the bytes that bring it up to date.

use ratatui::layout::Size;

use super::abilities::Protocol;
use super::images::Images;
use super::painter::Painter;
use crate::app::App;
use crate::view::View;

/// A terminal may get more bytes than this in several pieces.
const ONE_PIECE: usize = 256;

pub(super) struct Display {
    painter: Painter,
    images: Option<Images>,
}

impl Display {
    /// A display whose first frame clears the screen.
    pub fn new(size: Size, protocol: Option<Protocol>) -> Self {
        Self { painter: Painter::new(size), images: protocol.map(Images::new) }
    }

    pub fn frame(&mut self, view: &mut View, app: &App) -> String {
        let mut bytes = self.painter.frame(view.charset, |buffer| view.draw(app, buffer));
        if let Some(images) = &mut self.images {
            let pixels = images.frame(view.picture.take(), self.painter.shown());
            if !pixels.is_empty() {
                self.painter.lose_place();
                bytes += &pixels;
            }
        }
        bytes += &self.painter.show_caret();
        // A synchronized update shows nothing until its end; other terminals ignore the codes.
        if bytes.len() > ONE_PIECE || (self.images.is_some() && !bytes.is_empty()) {
            bytes = format!("\x1b[?2026h{bytes}\x1b[?2026l");
        }
        bytes
    }
}

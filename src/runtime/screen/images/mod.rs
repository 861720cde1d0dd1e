//! From one picture of the board to the next, sending only the cells that changed.
//!
//! A cell shows either text or picture, so a dialog simply makes a hole in the board.

mod indexed;
pub(super) mod kitty;
mod sixel;
mod sixel_encoder;
#[cfg(test)]
mod tests;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use tiny_skia::{IntRect, Pixmap};

use super::abilities::Protocol;
use crate::view::picture::{self, Artist, Picture};

/// A picture as one frame has it.
struct Layer {
    picture: Picture,
    /// Row by row over the picture's area, whether no text covers the cell.
    is_open: Vec<bool>,
}

impl Layer {
    fn new(picture: Picture, frame: &Buffer) -> Self {
        let area = picture.area;
        let rows = area
            .rows()
            .flat_map(|row| &frame.content[frame.index_of(row.x, row.y)..][..area.width.into()]);
        Self { is_open: rows.map(picture::fills).collect(), picture }
    }

    fn index(&self, at: Position) -> usize {
        let area = self.picture.area;
        usize::from(at.y - area.y) * usize::from(area.width) + usize::from(at.x - area.x)
    }

    /// The cells that hold any of these pixels.
    fn cells_of(&self, pixels: IntRect) -> Rect {
        let (area, cell) = (self.picture.area, self.picture.cell());
        let (x, y) = (pixels.x() as u16 / cell.width, pixels.y() as u16 / cell.height);
        let right = (pixels.right() as u16).div_ceil(cell.width);
        let bottom = (pixels.bottom() as u16).div_ceil(cell.height);
        Rect::new(area.x + x, area.y + y, right - x, bottom - y).intersection(area)
    }

    fn paint(&self, artist: &Artist, cells: Rect) -> Option<Pixmap> {
        let (area, cell) = (self.picture.area, self.picture.cell());
        let (x, y) = ((cells.x - area.x) * cell.width, (cells.y - area.y) * cell.height);
        let (width, height) = (cells.width * cell.width, cells.height * cell.height);
        let pixels = IntRect::from_xywh(x.into(), y.into(), width.into(), height.into())?;
        artist.paint(&self.picture.scene, pixels)
    }
}

/// What a protocol needs to bring the screen up to date.
struct Update<'a> {
    artist: &'a Artist,
    layer: &'a Layer,
    /// Like [`Layer::is_open`]: whether the cell must be sent again.
    is_stale: Vec<bool>,
}

pub(super) struct Images {
    protocol: Protocol,
    shown: Option<Shown>,
}

struct Shown {
    layer: Layer,
    artist: Artist,
}

impl Images {
    pub fn new(protocol: Protocol) -> Self {
        Self { protocol, shown: None }
    }

    /// The bytes that show `picture` in the cells that `frame` leaves to it, after the frame's text.
    pub fn frame(&mut self, picture: Option<Picture>, frame: &Buffer) -> String {
        let mut out = String::new();
        let layer = picture.map(|picture| Layer::new(picture, frame));
        let shown = self.shown.take();
        // `None` if the picture is to be sent whole, or not at all.
        let changes = match (&layer, &shown) {
            (Some(layer), Some(shown)) => layer.picture.changes_from(&shown.layer.picture),
            _ => None,
        };
        // Text replaces sixels by itself; kitty's images lie in a layer of their own.
        if changes.is_none() && shown.is_some() && self.protocol == Protocol::Kitty {
            out.push_str(kitty::CLEAR);
        }
        let Some(layer) = layer else { return out };
        let mut is_stale = vec![true; layer.is_open.len()];
        let artist = match shown {
            Some(shown) if changes.is_some() => {
                for (index, was_open) in shown.layer.is_open.into_iter().enumerate() {
                    is_stale[index] = was_open != layer.is_open[index];
                }
                Some(shown.artist)
            }
            _ => Artist::new(layer.picture.plan, layer.picture.palette),
        };
        let Some(artist) = artist else { return out };
        for pixels in changes.into_iter().flatten() {
            layer.cells_of(pixels).positions().for_each(|at| is_stale[layer.index(at)] = true);
        }
        let update = Update { artist: &artist, layer: &layer, is_stale };
        match self.protocol {
            Protocol::Kitty => kitty::send(&update, &mut out),
            Protocol::Sixel { colours } => sixel::send(update, colours, &mut out),
        }
        self.shown = Some(Shown { layer, artist });
        out
    }
}

fn move_to(at: Position) -> String {
    format!("\x1b[{};{}H", at.y + 1, at.x + 1)
}

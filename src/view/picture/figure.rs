//! A figure as a PNG file, in the wood and the stones of the screen's board.

use tiny_skia::{IntRect, Pixmap, Point};

use super::brush::{self, Brush, colour};
use super::sprites::{BLACK, WHITE, shaded_disc};
use super::wood::Wood;
use crate::game::Stone;
use crate::record::figure::{At, Figure, Ink, Shape};
use crate::view::theme::{Palette, Rgb};

/// In pixels. A large board gets more.
const LEAST_WIDTH: f32 = 960.0;
const LEAST_SCALE: f32 = 4.0 / 3.0;

/// Text that the font has no letters for becomes a question mark, and a caption is left out.
pub(in crate::view) fn png(figure: &Figure, palette: &Palette) -> Option<Vec<u8>> {
    let scale = (LEAST_WIDTH / figure.width).max(LEAST_SCALE);
    let (width, height) = ((figure.width * scale) as u32, (figure.height * scale) as u32);
    let mut brush = Brush::new(IntRect::from_xywh(0, 0, width, height)?)?;
    Wood::new((width, height), palette).paint(&mut brush);
    let place = |(x, y): At| Point::from_xy(x * scale, y * scale);
    let solid = |ink| colour(rgb(ink, palette), 1.0);
    for shape in &figure.shapes {
        match *shape {
            Shape::Lines { ref lines, width, ink } => {
                let lines: Vec<_> = lines.iter().map(|line| line.map(place)).collect();
                brush.lines(&lines, width * scale, solid(ink));
            }
            Shape::Ring { at, radius, width, ink } => {
                brush.ring(place(at), radius * scale, width * scale, solid(ink));
            }
            Shape::Stone { at, radius, stone } => {
                shaded_disc(&mut brush, place(at), radius * scale, stone);
            }
            Shape::Plate { at, radius } => {
                brush.disc(place(at), radius * scale, colour(palette.board, 1.0));
            }
            Shape::Text { at, ref text, size, ink } if brush::can_write(text) => {
                brush.write(text, place(at), size * scale, rgb(ink, palette));
            }
            Shape::Text { ink: Ink::Grid, .. } => {}
            Shape::Text { at, size, ink, .. } => {
                brush.write("?", place(at), size * scale, rgb(ink, palette));
            }
        }
    }
    encoded(&brush.pixmap)
}

fn rgb(ink: Ink, palette: &Palette) -> Rgb {
    match ink {
        Ink::Grid => palette.grid,
        Ink::Mark => palette.good,
        Ink::Winning => palette.win,
        Ink::On(Stone::Black) => WHITE,
        Ink::On(Stone::White) => BLACK,
        Ink::Of(Stone::Black) => palette.cross,
        Ink::Of(Stone::White) => palette.nought,
    }
}

/// The board is opaque, so its pixels need no demultiplying.
pub(super) fn encoded(pixmap: &Pixmap) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, pixmap.width(), pixmap.height());
    encoder.set_color(png::ColorType::Rgba);
    let mut writer = encoder.write_header().ok()?;
    writer.write_image_data(pixmap.data()).ok()?;
    writer.finish().ok()?;
    Some(bytes)
}

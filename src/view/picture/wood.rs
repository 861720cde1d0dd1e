//! The board's surface.
//!
//! The grain runs across and has few shades, because both image protocols compress runs along a row.

use tiny_skia::{ColorU8, PremultipliedColorU8};

use super::brush::Brush;
use crate::view::theme::{Palette, Rgb};

const SHADES: usize = 8;
/// The grain is placed to this fraction of a pixel, so that it bends without steps.
const FINENESS: usize = 4;
/// The furthest that the grain bends, in pixels.
const BEND: usize = 24;

pub(super) struct Wood {
    pub shades: [PremultipliedColorU8; SHADES],
    height: usize,
    /// The colours down the board, where the grain is straight.
    streaks: Vec<PremultipliedColorU8>,
    /// For each column, how far the grain is shifted at the top and at the bottom.
    bends: Vec<[usize; 2]>,
}

impl Wood {
    pub fn new((width, height): (u32, u32), palette: &Palette) -> Self {
        let shades: [_; SHADES] = std::array::from_fn(|shade| {
            let depth = (shade as f32 / (SHADES - 1) as f32 - 0.4) * palette.grain;
            let Rgb([red, green, blue]) = palette.board;
            // Late wood is redder as well as darker.
            let darken = |value: u8, by: f32| (f32::from(value) - depth * by) as u8;
            ColorU8::from_rgba(darken(red, 15.0), darken(green, 19.0), darken(blue, 21.0), 255)
                .premultiply()
        });
        let streak = |step: usize| {
            let y = step as f32 / FINENESS as f32;
            let depth =
                0.35 * noise(y / 2.3, 1) + 0.35 * noise(y / 7.0, 2) + 0.3 * noise(y / 53.0, 3);
            shades[((depth * 1.4 - 0.2).clamp(0.0, 0.999) * SHADES as f32) as usize]
        };
        let bend = |x: u32| {
            [4, 5].map(|seed| (noise(x as f32 / 520.0, seed) * (BEND * FINENESS) as f32) as usize)
        };
        Self {
            shades,
            height: height as usize,
            streaks: (0..=(height as usize + BEND) * FINENESS).map(streak).collect(),
            bends: (0..width).map(bend).collect(),
        }
    }

    /// Fills the brush's area, which must lie within the board.
    pub fn paint(&self, brush: &mut Brush) {
        let area = brush.area;
        let rows = brush.pixmap.pixels_mut().chunks_exact_mut(area.width() as usize);
        for (row, y) in rows.zip(area.y() as usize..) {
            let lower = y * 256 / self.height;
            for (pixel, [top, bottom]) in row.iter_mut().zip(&self.bends[area.x() as usize..]) {
                *pixel = self.streaks[y * FINENESS + (top * (256 - lower) + bottom * lower) / 256];
            }
        }
    }
}

/// A value from 0 to 1 that drifts smoothly, to a new random one at each whole number.
fn noise(at: f32, seed: u64) -> f32 {
    let random = |step: f32| fastrand::Rng::with_seed(step as u64 * 8 + seed).f32();
    let share = at.fract() * at.fract() * (3.0 - 2.0 * at.fract());
    random(at.floor()) * (1.0 - share) + random(at.floor() + 1.0) * share
}

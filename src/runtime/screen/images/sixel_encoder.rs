//! Pixels to sixels.
//!
//! The libraries choose a palette as for a photograph, which takes several times as long as all the
//! rest of a frame. A board has few colours, so they are simply taken as they come.

use std::fmt::Write;

use tiny_skia::Pixmap;

type Rgb = [u8; 3];

/// The colour registers of one image.
struct Registers {
    colours: Vec<Rgb>,
    capacity: usize,
    /// The register of each colour that was met lately, by a hash of the colour.
    recent: Vec<Option<(Rgb, u8)>>,
}

impl Registers {
    const HASH_BITS: u32 = 12;

    fn new(capacity: u16) -> Self {
        let recent = vec![None; 1 << Self::HASH_BITS];
        Self { colours: Vec::new(), capacity: usize::from(capacity).clamp(2, 256), recent }
    }

    fn of(&mut self, rgb @ [red, green, blue]: Rgb) -> u8 {
        let hash = u32::from_le_bytes([red, green, blue, 0]).wrapping_mul(0x9e37_79b1);
        let slot = (hash >> (32 - Self::HASH_BITS)) as usize;
        match self.recent[slot] {
            Some((known, register)) if known == rgb => register,
            _ => {
                let register = self.nearest_or_new(rgb);
                self.recent[slot] = Some((rgb, register));
                register
            }
        }
    }

    /// The fewer registers are left, the more a colour must differ from the others to get one.
    fn nearest_or_new(&mut self, rgb: Rgb) -> u8 {
        let distance = |other: &Rgb| (0..3).map(|i| rgb[i].abs_diff(other[i])).max().unwrap_or(0);
        let nearest = self.colours.iter().map(distance).zip(0..=u8::MAX).min();
        let (used, capacity) = (self.colours.len(), self.capacity);
        let tolerance = used * 400 / (capacity * capacity.isqrt());
        match nearest {
            Some((distance, register))
                if usize::from(distance) <= tolerance || used == capacity =>
            {
                register
            }
            _ => {
                self.colours.push(rgb);
                used as u8
            }
        }
    }
}

/// Appends an opaque image in at most `colours` colours. The pixels below it are left as they are.
pub(super) fn encode(pixmap: &Pixmap, colours: u16, out: &mut String) {
    let (width, height) = (pixmap.width() as usize, pixmap.height());
    let mut registers = Registers::new(colours);
    let mut pixels = Vec::with_capacity(pixmap.pixels().len());
    for run in pixmap.data().as_chunks::<4>().0.chunk_by(|left, right| left == right) {
        let [red, green, blue, _] = run[0];
        pixels.resize(pixels.len() + run.len(), registers.of([red, green, blue]));
    }
    let _ = write!(out, "\x1bP0;1q\"1;1;{width};{height}");
    for (register, colour) in registers.colours.iter().enumerate() {
        let [red, green, blue] = colour.map(|value| (u32::from(value) * 100 + 127) / 255);
        let _ = write!(out, "#{register};2;{red};{green};{blue}");
    }
    // For each register, its sixels in the band of six rows, and where the last of them ends.
    let mut strips = vec![(vec![0_u8; width], 0); registers.colours.len()];
    for (index, band) in pixels.chunks(6 * width).enumerate() {
        out.push_str(if index == 0 { "" } else { "-" });
        for (row, bit) in band.chunks(width).zip(0..) {
            for (x, &register) in row.iter().enumerate() {
                let (sixels, end) = &mut strips[usize::from(register)];
                sixels[x] |= 1 << bit;
                *end = (x + 1).max(*end);
            }
        }
        for (register, (sixels, end)) in
            strips.iter_mut().enumerate().filter(|(_, strip)| strip.1 > 0)
        {
            let _ = write!(out, "#{register}");
            for run in sixels[..*end].chunk_by(u8::eq) {
                let sixel = char::from(b'?' + run[0]);
                match run.len() {
                    length @ ..4 => out.extend(std::iter::repeat_n(sixel, length)),
                    length => _ = write!(out, "!{length}{sixel}"),
                }
            }
            out.push('$');
            sixels[..std::mem::take(end)].fill(0);
        }
    }
    out.push_str("\x1b\\");
}

#[cfg(test)]
mod tests {
    use ratatui::layout::Size;
    use tiny_skia::IntRect;

    use super::*;
    use crate::game::{Game, Point, Rules};
    use crate::store::themes::ThemeName;
    use crate::view::picture::{Artist, Plan};
    use crate::view::{Depth, Scene, Theme};

    #[test]
    fn another_decoder_gets_the_board_back() {
        let mut game = Game::new(Rules::new(7, 5).unwrap());
        (0..6).for_each(|at| _ = game.play(Point::new(at, at)).unwrap());
        let plan = Plan::fit(game.rules(), Size::new(60, 17), Size::new(10, 20)).unwrap();
        let whole = IntRect::from_xywh(0, 0, plan.width, plan.height).unwrap();
        for (theme, (colours, worst)) in
            ThemeName::all().flat_map(|it| [(it, (256, 24)), (it, (16, 200))])
        {
            let artist = Artist::new(plan, Theme::new(theme, Depth::True).picture).unwrap();
            let pixmap = artist.paint(&Scene::of(&game), whole, Some(Point::new(1, 4))).unwrap();
            let mut sixels = String::new();
            encode(&pixmap, colours, &mut sixels);
            assert!(!sixels.contains(&format!("#{colours}")));
            let decoded = icy_sixel::SixelImage::decode(sixels.as_bytes()).unwrap();
            assert_eq!(decoded.width, plan.width as usize);
            let errors = pixmap.data().iter().zip(&decoded.pixels).map(|(a, b)| a.abs_diff(*b));
            assert!(errors.max().unwrap() <= worst, "{theme} in {colours} colours");
        }
    }
}

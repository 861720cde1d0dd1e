//! An image as a palette and an index for each pixel, which is how both protocols get it.
//!
//! The libraries choose a palette as for a photograph, which takes several times as long as all the
//! rest of a frame. A board has few colours, so they are simply taken as they come.

use tiny_skia::Pixmap;

use crate::view::picture::Artist;

type Rgb = [u8; 3];

/// A small image looks as good with fewer colours, and each cursor step sends some.
const SMALL_PIXELS: usize = 200 * 200;
const SMALL_COLOURS: u16 = 160;

pub(super) struct Indexed {
    pub width: u32,
    pub height: u32,
    pub palette: Vec<Rgb>,
    pub pixels: Vec<u8>,
}

impl Indexed {
    /// An opaque image in at most `colours` colours.
    pub fn of(pixmap: &Pixmap, artist: &Artist, colours: u16) -> Self {
        let is_small = pixmap.pixels().len() <= SMALL_PIXELS;
        let mut registers =
            Registers::new(if is_small { colours.min(SMALL_COLOURS) } else { colours });
        // These come first, so that the wood looks the same on both sides of an image's edge.
        for shade in artist.shades() {
            registers.of(shade);
        }
        let mut pixels = Vec::with_capacity(pixmap.pixels().len());
        let (rgba, _) = pixmap.data().as_chunks::<4>();
        for run in rgba.chunk_by(|left, right| left == right) {
            let [red, green, blue, _] = run[0];
            pixels.resize(pixels.len() + run.len(), registers.of([red, green, blue]));
        }
        Self { width: pixmap.width(), height: pixmap.height(), palette: registers.colours, pixels }
    }
}

/// The palette, while it grows.
struct Registers {
    colours: Vec<Rgb>,
    capacity: usize,
    /// The register of each colour that was met lately, by a hash of the colour.
    recent: Vec<Option<Met>>,
}

#[derive(Clone, Copy)]
struct Met {
    colour: Rgb,
    register: u8,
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
        if let Some(met) = self.recent[slot].filter(|met| met.colour == rgb) {
            return met.register;
        }
        let register = self.nearest_or_new(rgb);
        self.recent[slot] = Some(Met { colour: rgb, register });
        register
    }

    /// The fewer registers are left, the more a colour must differ from the others to get one.
    fn nearest_or_new(&mut self, rgb: Rgb) -> u8 {
        let distance = |other: &Rgb| (0..3).map(|i| rgb[i].abs_diff(other[i])).max().unwrap_or(0);
        let nearest = self.colours.iter().map(distance).zip(0..=u8::MAX).min();
        let (used, capacity) = (self.colours.len(), self.capacity);
        let tolerance = used * 400 / (capacity * capacity.isqrt());
        let will_do = |distance: u8| usize::from(distance) <= tolerance || used == capacity;
        if let Some((_, register)) = nearest.filter(|&(distance, _)| will_do(distance)) {
            return register;
        }
        self.colours.push(rgb);
        used as u8
    }
}

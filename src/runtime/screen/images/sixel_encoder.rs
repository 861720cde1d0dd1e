//! Pixels to sixels.

use std::fmt::Write;

use super::indexed::Indexed;

/// One colour's share of a band of six rows.
#[derive(Clone)]
struct Strip {
    sixels: Vec<u8>,
    /// Where the last sixel with a pixel ends.
    end: usize,
}

/// Appends an opaque image. The pixels below it are left as they are.
pub(super) fn encode(Indexed { width, height, palette, pixels }: &Indexed, out: &mut String) {
    let width = *width as usize;
    let _ = write!(out, "\x1bP0;1q\"1;1;{width};{height}");
    for (register, colour) in palette.iter().enumerate() {
        let [red, green, blue] = colour.map(|value| (u32::from(value) * 100 + 127) / 255);
        let _ = write!(out, "#{register};2;{red};{green};{blue}");
    }
    let mut strips = vec![Strip { sixels: vec![0; width], end: 0 }; palette.len()];
    for (index, band) in pixels.chunks(6 * width).enumerate() {
        out.push_str(if index == 0 { "" } else { "-" });
        for (row, bit) in band.chunks(width).zip(0..) {
            for (x, &register) in row.iter().enumerate() {
                let Strip { sixels, end } = &mut strips[usize::from(register)];
                sixels[x] |= 1 << bit;
                *end = (x + 1).max(*end);
            }
        }
        for (register, Strip { sixels, end }) in strips.iter_mut().enumerate() {
            if *end == 0 {
                continue;
            }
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
    use crate::runtime::screen::images::tests::decode_sixels;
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
            let pixmap =
                artist.paint(&Scene::of(&game).with_cursor(Point::new(1, 4)), whole).unwrap();
            let mut sixels = String::new();
            encode(&Indexed::of(&pixmap, &artist, colours), &mut sixels);
            assert!(!sixels.contains(&format!("#{colours}")));
            let (width, pixels) = decode_sixels(&sixels);
            assert_eq!(width, plan.width as usize);
            assert!(pixels.len() >= pixmap.pixels().len());
            let errors =
                pixmap.data().iter().zip(pixels.as_flattened()).map(|(a, b)| a.abs_diff(*b));
            assert!(errors.max().unwrap() <= worst, "{theme} in {colours} colours");
        }
    }
}

//! A figure as SVG.

use std::fmt::{self, Display, Formatter};

use quick_xml::escape::escape;

use super::figure::{Figure, Ink, Shape};
use gomoku_game::Stone;

const WOOD: &str = "#e3bc74";
/// From the middle of a digit down to its foot, as a share of the font's size.
const HALF_CAPITAL: f32 = 0.36;

fn colour(ink: Ink) -> &'static str {
    match ink {
        Ink::Grid | Ink::Of(_) => "#2b2116",
        Ink::Mark => "#103f91",
        Ink::Winning => "#d2301c",
        Ink::On(Stone::Black) => "#fff",
        Ink::On(Stone::White) => "#000",
    }
}

/// The class `wood` lets a page print the board white.
impl Display for Figure {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Self { width, height, .. } = self;
        writeln!(
            f,
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img" font-family="sans-serif" text-anchor="middle" stroke-linecap="round">"#
        )?;
        writeln!(f, "<title>{}</title>", as_markup(&self.title))?;
        writeln!(f, r#"<rect class="wood" width="{width}" height="{height}" fill="{WOOD}"/>"#)?;
        self.shapes.iter().try_for_each(|shape| write_shape(f, shape))?;
        writeln!(f, "</svg>")
    }
}

fn write_shape(f: &mut Formatter<'_>, shape: &Shape) -> fmt::Result {
    match *shape {
        Shape::Lines { ref lines, width, ink } => {
            write!(f, r#"<path stroke="{}" stroke-width="{width}" d=""#, colour(ink))?;
            for [(x, y), (to_x, to_y)] in lines {
                write!(f, "M{x} {y}L{to_x} {to_y}")?;
            }
            writeln!(f, r#""/>"#)
        }
        Shape::Ring { at: (x, y), radius, width, ink } => writeln!(
            f,
            r#"<ellipse cx="{x}" cy="{y}" rx="{radius}" ry="{radius}" fill="none" stroke="{}" stroke-width="{width}"/>"#,
            colour(ink)
        ),
        Shape::Stone { at: (x, y), radius, stone } => {
            let (fill, edge) = (["#151515", "#fafafa"][stone.index()], colour(Ink::Grid));
            writeln!(f, r#"<circle cx="{x}" cy="{y}" r="{radius}" fill="{fill}" stroke="{edge}"/>"#)
        }
        Shape::Plate { at: (x, y), radius } => writeln!(
            f,
            r#"<ellipse class="wood" cx="{x}" cy="{y}" rx="{radius}" ry="{radius}" fill="{WOOD}"/>"#
        ),
        Shape::Text { at: (x, y), ref text, size, ink } => {
            let (y, ink, text) = ((y + size * HALF_CAPITAL).round(), colour(ink), as_markup(text));
            writeln!(f, r#"<text x="{x}" y="{y}" font-size="{size:.0}" fill="{ink}">{text}</text>"#)
        }
    }
}

/// Text for XML or HTML. XML has no way to write these two non-characters.
#[doc(hidden)]
pub fn as_markup(text: &str) -> String {
    escape(text.replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}")).into_owned()
}

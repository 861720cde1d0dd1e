//! A diagram with numbered stones, as books print games.

use std::fmt::{self, Display, Formatter};

use quick_xml::escape::escape;

use super::Record;
use gomoku_game::{Game, Point, Rule, Stone};
use gomoku_text as text;

/// The distance between lines, in pixels.
const CELL: usize = 36;
/// From the picture's edge to the outer lines.
const MARGIN: usize = 48;
const CAPTION_HEIGHT: usize = 28;
const WOOD: &str = "#e3bc74";
const INK: &str = "#2b2116";
const WINNING: &str = "#d2301c";

pub(super) fn write(record: &Record, game: &Game) -> String {
    Diagram { record, game }.to_string()
}

struct Diagram<'a> {
    record: &'a Record,
    game: &'a Game,
}

impl Display for Diagram<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let width = self.far_line() + MARGIN;
        let height = width + CAPTION_HEIGHT;
        let caption = self.caption();
        writeln!(
            f,
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="sans-serif" font-size="14" text-anchor="middle">"#
        )?;
        writeln!(f, "<title>{}</title>", as_text(&caption))?;
        writeln!(f, r#"<rect width="{width}" height="{height}" fill="{WOOD}"/>"#)?;
        self.grid(f)?;
        self.stones(f)?;
        let shown = as_text(&text::clipped(&caption, width / 8));
        writeln!(f, r#"<text x="{}" y="{}" fill="{INK}">{shown}</text>"#, width / 2, height - 14)?;
        writeln!(f, "</svg>")
    }
}

impl Diagram<'_> {
    fn far_line(&self) -> usize {
        MARGIN + (self.game.rules().size() - 1) * CELL
    }

    fn centre_of(&self, point: Point) -> (usize, usize) {
        let (x, y) = self.game.rules().xy_from_top(point);
        (MARGIN + x * CELL, MARGIN + y * CELL)
    }

    fn grid(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (rules, far) = (self.game.rules(), self.far_line());
        write!(f, r#"<path fill="none" stroke="{INK}" stroke-linecap="square" d=""#)?;
        for at in (MARGIN..=far).step_by(CELL) {
            write!(f, "M{MARGIN} {at}H{far}M{at} {MARGIN}V{far}")?;
        }
        writeln!(f, r#""/>"#)?;
        for point in rules.points().filter(|&point| rules.is_star(point)) {
            let (x, y) = self.centre_of(point);
            writeln!(
                f,
                r#"<path stroke="{INK}" stroke-width="7" stroke-linecap="round" d="M{x} {y}h0.01"/>"#
            )?;
        }
        writeln!(f, r#"<g fill="{INK}" font-size="12">"#)?;
        for index in 0..rules.size() as u8 {
            let (x, y) = self.centre_of(Point::new(index, index));
            writeln!(f, r#"<text x="{x}" y="{}">{}</text>"#, far + 34, char::from(b'a' + index))?;
            writeln!(f, r#"<text x="{}" y="{}">{}</text>"#, MARGIN - 31, y + 4, index + 1)?;
        }
        writeln!(f, "</g>")
    }

    fn stones(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let winning = self.game.winning_line();
        for (point, stone) in self.game.position().stones() {
            let (x, y) = self.centre_of(point);
            let (fill, ink) = match stone {
                Stone::Black => ("#151515", "#fff"),
                Stone::White => ("#fafafa", "#000"),
            };
            let (edge, thickness) = if winning.contains(&point) { (WINNING, 3) } else { (INK, 1) };
            writeln!(
                f,
                r#"<circle cx="{x}" cy="{y}" r="16" fill="{fill}" stroke="{edge}" stroke-width="{thickness}"/>"#
            )?;
            if let Some(number) = self.game.number_of(point) {
                writeln!(f, r#"<text x="{x}" y="{}" fill="{ink}">{number}</text>"#, y + 5)?;
            }
        }
        Ok(())
    }

    fn caption(&self) -> String {
        let rules = self.game.rules();
        let player = |stone| Some(format!("{} ({stone})", self.record.player(stone)?));
        let mut parts: Vec<_> = Stone::BOTH.into_iter().filter_map(player).collect();
        parts.push(match rules.rule() {
            Rule::Freestyle => format!("{} in a row", rules.win()),
            Rule::Standard => format!("exactly {} in a row", rules.win()),
            rule => rule.to_string(),
        });
        parts.join(", ")
    }
}

/// XML has no way to write these two non-characters.
fn as_text(line: &str) -> String {
    escape(line.replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}")).into_owned()
}

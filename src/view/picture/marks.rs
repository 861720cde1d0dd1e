//! What the picture shows on a point besides its stone: numbers, rings, signs and labels.

use std::f32::consts::PI;

use tiny_skia::{IntRect, PathBuilder, Point as Position, Shader};

use super::brush::{self, Brush, colour};
use super::sprites::{BLACK, RADIUS, WHITE};
use super::{Artist, Plan};
use crate::app::keypad;
use crate::game::{Point, Stone};
use crate::record::Symbol;
use crate::view::scene::{Mark, Spot, Tone};
use crate::view::theme::{Palette, Rgb};

/// Lettering is never smaller than this, in pixels.
const SMALLEST_TEXT: f32 = 9.0;

impl Artist {
    pub(super) fn on_stone(&self, brush: &mut Brush, point: Point, stone: Stone, spot: &Spot) {
        let (at, pitch, inscription) = (self.plan.centre(point), self.pitch(), spot.inscription());
        let ring = match &spot.mark {
            _ if spot.is_winning => Some(self.palette.win),
            Some(mark @ Mark::Threat { .. }) => Some(self.ink(mark.tone())),
            _ => (spot.is_last && inscription.is_some()).then_some(self.palette.last),
        };
        if let Some(ink) = ring {
            let width = (pitch * 0.09).max(1.8);
            brush.ring(at, pitch * RADIUS - width * 0.4, width, colour(ink, 1.0));
        }
        match inscription {
            _ if let Some(Mark::Symbol(symbol)) = spot.mark => {
                outline(brush, symbol, at, pitch, ink_on(stone));
            }
            Some(text) => self.inscribe(brush, &text, at, 0.76, ink_on(stone)),
            None if spot.is_last => brush.disc(at, pitch * 0.18, colour(self.palette.last, 1.0)),
            None => {}
        }
    }

    pub(super) fn on_crossing(&self, brush: &mut Brush, point: Point, reach: IntRect, spot: &Spot) {
        let Some(mark) = &spot.mark else { return };
        let (at, pitch, ink) = (self.plan.centre(point), self.pitch(), self.ink(mark.tone()));
        let plate = colour(self.palette.board, 1.0);
        let paper = if is_light(ink) { BLACK } else { WHITE };
        match *mark {
            Mark::Allowed => brush.disc(at, pitch * 0.16, colour(ink, 1.0)),
            Mark::Forbidden => {
                let end = |x: f32, y: f32| at + Position::from_xy(x * pitch, y * pitch);
                let cross = [[end(-0.2, -0.2), end(0.2, 0.2)], [end(0.2, -0.2), end(-0.2, 0.2)]];
                brush.lines(&cross, (pitch * 0.1).max(1.8), colour(ink, 1.0));
            }
            Mark::Ghost { stone, .. } => {
                brush.disc(at, pitch * RADIUS, plate);
                brush.stamp(reach.x(), reach.y(), &self.stones[stone.index()], 0.5);
                self.inscribe(brush, &mark.sign(false), at, 0.76, ink_on(stone));
            }
            Mark::Symbol(symbol) => {
                brush.disc(at, pitch * 0.36, plate);
                outline(brush, symbol, at, pitch * 1.15, ink);
            }
            Mark::Label(ref label) => {
                brush.disc(at, pitch * RADIUS, plate);
                self.inscribe(brush, label, at, 1.0, ink);
            }
            _ if pitch >= SMALLEST_TEXT * 2.5
                && let Some(figures) = mark.figures()
                && let Some(lines) =
                    fitted(&self.plan, figures.iter().map(|it| &**it).collect(), 0.8) =>
            {
                brush.disc(at, pitch * RADIUS, colour(ink, 1.0));
                write_lines(brush, lines, at, paper);
            }
            _ => {
                brush.disc(at, pitch * 0.38, colour(ink, 1.0));
                match mark {
                    Mark::Hint => star(brush, at, pitch * 0.3, paper),
                    _ => self.inscribe(brush, &mark.sign(false), at, 0.7, paper),
                }
            }
        }
    }

    /// A box of tic-tac-toe: its key, its mark, and the number of its move.
    pub(super) fn in_box(&self, brush: &mut Brush, point: Point, reach: IntRect, spot: &Spot) {
        let (at, pitch) = (self.plan.centre(point), self.pitch());
        let (below, small) =
            (at + Position::from_xy(0.0, pitch * 0.41), (pitch * 0.11).max(SMALLEST_TEXT));
        let Rgb(board) = self.palette.board;
        let faint = Rgb(std::array::from_fn(|i| board[i].midpoint(self.palette.label.0[i])));
        let key = keypad::number(self.plan.rules, point).unwrap_or_default().to_string();
        match (spot.stone, &spot.mark) {
            (Some(_), mark) => {
                let text = spot.inscription().unwrap_or_default();
                brush.write(&text, below, small, self.palette.label);
                if let Some(mark @ Mark::Threat { .. }) = mark {
                    let end = |x: f32| at + Position::from_xy(x * pitch, -0.4 * pitch);
                    let ink = colour(self.ink(mark.tone()), 1.0);
                    brush.lines(&[[end(-0.15), end(0.15)]], pitch * 0.03, ink);
                }
            }
            (None, None) => brush.write(&key, at, pitch * 0.24, faint),
            (None, Some(mark)) => {
                brush.write(&key, below, small, faint);
                match *mark {
                    Mark::Hint => star(brush, at, pitch * 0.24, self.palette.good),
                    Mark::Ghost { stone, number } => {
                        brush.stamp(reach.x(), reach.y(), &self.stones[stone.index()], 0.3);
                        brush.write(&number.to_string(), at, pitch * 0.2, self.palette.label);
                    }
                    Mark::Verdict(_, ref word) if brush::can_write(word) => {
                        let size = (0.8 / brush::text_width(word, 1.0)).min(0.22) * pitch;
                        brush.write(word, at, size, self.ink(mark.tone()));
                    }
                    _ => self.inscribe(brush, &mark.sign(true), at, 0.5, self.ink(mark.tone())),
                }
            }
        }
    }

    /// Writes text as large as fits `share` of the pitch, on two lines if it is long.
    fn inscribe(&self, brush: &mut Brush, text: &str, at: Position, share: f32, ink: Rgb) {
        if let Some(lines) = lettering(&self.plan, text, share) {
            write_lines(brush, lines, at, ink);
        }
    }

    fn ink(&self, tone: Tone) -> Rgb {
        ink(&self.palette, tone)
    }
}

pub(in crate::view) fn ink(palette: &Palette, tone: Tone) -> Rgb {
    match tone {
        Tone::Good => palette.good,
        Tone::Bad => palette.warn,
        Tone::Neutral | Tone::Side(_) => palette.label,
    }
}

/// Lines of text, and the size of their letters.
type Lettering<'a> = (Vec<&'a str>, f32);

/// How text fits a point. `None` if it cannot be written whole.
pub(in crate::view) fn lettering<'a>(
    plan: &Plan,
    text: &'a str,
    share: f32,
) -> Option<Lettering<'a>> {
    const LONGEST: usize = 24;
    let length = text.chars().take(LONGEST + 1).count();
    if length > LONGEST || !brush::can_write(text) {
        return None;
    }
    let halves = || {
        let middle = text.char_indices().nth(length.div_ceil(2))?.0;
        let (first, second) = text.split_once(' ').unwrap_or(text.split_at(middle));
        fitted(plan, vec![first, second], share)
    };
    [halves().filter(|_| length > 4), fitted(plan, vec![text], share)]
        .into_iter()
        .flatten()
        .max_by(|a, b| a.1.total_cmp(&b.1))
}

/// Whether a label's letters reach past its point, where a stone would swallow them.
pub(in crate::view) fn spills(plan: &Plan, label: &str) -> bool {
    lettering(plan, label, 1.0).is_some_and(|(lines, size)| {
        lines.iter().any(|line| brush::text_width(line, size) > plan.pitch as f32)
    })
}

fn fitted<'a>(plan: &Plan, lines: Vec<&'a str>, share: f32) -> Option<Lettering<'a>> {
    let (pitch, count) = (plan.pitch as f32, lines.len() as f32);
    let width = |size| lines.iter().map(|line| brush::text_width(line, size)).fold(0.0, f32::max);
    let tallest = pitch * share * 0.72 / count.powf(0.7);
    // A margin keeps the labels of two neighbours apart.
    let size = (pitch * share.min(0.86) / width(1.0)).min(tallest).max(SMALLEST_TEXT);
    let reach = (plan.pitch + 2 * plan.spill()) as f32;
    (width(size) <= reach && size * count <= reach).then_some((lines, size))
}

fn write_lines(brush: &mut Brush, (lines, size): Lettering, at: Position, ink: Rgb) {
    let first = at.y - (lines.len() - 1) as f32 * size * 0.45;
    for (row, line) in lines.iter().enumerate() {
        brush.write(line, Position::from_xy(at.x, first + row as f32 * size * 0.9), size, ink);
    }
}

fn outline(brush: &mut Brush, symbol: Symbol, at: Position, pitch: f32, ink: Rgb) {
    let (width, ink) = ((pitch * 0.075).max(1.6), colour(ink, 1.0));
    let corner = |(x, y): (f32, f32)| at + Position::from_xy(x * pitch, y * pitch);
    let square = [(-0.19, -0.19), (0.19, -0.19), (0.19, 0.19), (-0.19, 0.19)].map(corner);
    let closed = |corners: &[Position]| {
        (0..corners.len()).map(|i| [corners[i], corners[(i + 1) % corners.len()]]).collect()
    };
    let sides: Vec<_> = match symbol {
        Symbol::Circle => return brush.ring(at, pitch * 0.22, width, ink),
        Symbol::Triangle => closed(&[(0.0, -0.26), (0.23, 0.15), (-0.23, 0.15)].map(corner)),
        Symbol::Square => closed(&square),
        Symbol::Cross => vec![[square[0], square[2]], [square[1], square[3]]],
    };
    brush.lines(&sides, width, ink);
}

fn star(brush: &mut Brush, at: Position, radius: f32, ink: Rgb) {
    let mut path = PathBuilder::new();
    path.move_to(at.x, at.y - radius);
    for tip in 1..10_u8 {
        let (sine, cosine) = (f32::from(tip) * PI / 5.0).sin_cos();
        let reach = if tip % 2 == 0 { radius } else { radius * 0.44 };
        path.line_to(at.x + sine * reach, at.y - cosine * reach);
    }
    brush.fill(path.finish(), Shader::SolidColor(colour(ink, 1.0)));
}

fn ink_on(stone: Stone) -> Rgb {
    if stone == Stone::Black { WHITE } else { BLACK }
}

fn is_light(Rgb([_, green, _]): Rgb) -> bool {
    green > 150
}

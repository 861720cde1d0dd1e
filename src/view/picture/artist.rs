//! Paints any part of a scene, in layers: wood, grid, stones, winning line, marks, cursor.

use std::f32::consts::PI;

use tiny_skia::{IntRect, PathBuilder, Pixmap, Point as Position, Shader};

use super::brush::{self, Brush, colour};
use super::sprites::{self, BLACK, RADIUS, WHITE};
use super::{Plan, wood::Wood};
use crate::app::keypad;
use crate::game::{Point, Stone};
use crate::view::scene::{Mark, Scene, Spot, Tone};
use crate::view::text::column_letter;
use crate::view::theme::{Palette, Rgb};

/// Lettering is never smaller than this, in pixels.
const SMALLEST_TEXT: f32 = 9.0;

pub(crate) struct Artist {
    plan: Plan,
    palette: Palette,
    wood: Wood,
    stones: [Pixmap; 2],
    /// As large as a point's reach.
    pub cursor: Pixmap,
}

impl Artist {
    pub fn new(plan: Plan, palette: Palette) -> Option<Self> {
        let [black, white] = Stone::BOTH.map(|stone| sprites::stone(&plan, &palette, stone));
        let (wood, cursor) = (Wood::new(&plan, &palette), sprites::cursor(&plan, &palette)?);
        Some(Self { plan, palette, wood, stones: [black?, white?], cursor })
    }

    /// The pixels of `area`, which must lie within the plan. The cursor is drawn on `cursor`.
    pub fn paint(&self, scene: &Scene, area: IntRect, cursor: Option<Point>) -> Option<Pixmap> {
        let mut brush = Brush::new(area)?;
        let in_area = |point| self.plan.reach(point).filter(|it| it.intersect(&area).is_some());
        let spots: Vec<_> = scene
            .rules
            .points()
            .filter_map(|point| Some((point, in_area(point)?, scene.spot(point))))
            .collect();
        self.wood.paint(&mut brush, &self.plan);
        self.bevel(&mut brush);
        if scene.is_tic_tac_toe() {
            self.walls(&mut brush, scene);
        } else {
            self.grid(&mut brush, spots.iter().map(|&(point, ..)| point));
            self.coordinates(&mut brush);
        }
        for &(_, reach, spot) in &spots {
            if let Some(stone) = spot.stone {
                brush.stamp(reach.x(), reach.y(), &self.stones[stone.index()], 1.0);
            }
        }
        self.winning_lines(&mut brush, scene);
        for &(point, reach, spot) in &spots {
            match spot.stone {
                _ if scene.is_tic_tac_toe() => self.in_box(&mut brush, point, reach, spot),
                Some(stone) => self.on_stone(&mut brush, point, stone, spot),
                None => self.on_crossing(&mut brush, point, reach, spot),
            }
        }
        if let Some(reach) = cursor.and_then(in_area) {
            brush.stamp(reach.x(), reach.y(), &self.cursor, 1.0);
        }
        Some(brush.pixmap)
    }

    fn pitch(&self) -> f32 {
        self.plan.pitch as f32
    }

    fn bevel(&self, brush: &mut Brush) {
        let (width, height) = (self.plan.width as f32, self.plan.height as f32);
        let edge = (width / 300.0).ceil();
        brush.rect(0.0, 0.0, width, edge, colour(WHITE, 0.25));
        brush.rect(0.0, edge, edge, height, colour(WHITE, 0.12));
        brush.rect(width - edge, 0.0, edge, height - edge, colour(BLACK, 0.2));
        brush.rect(0.0, height - edge, width, edge, colour(BLACK, 0.35));
    }

    fn grid(&self, brush: &mut Brush, points: impl Iterator<Item = Point>) {
        let (plan, last) = (&self.plan, self.plan.rules.size() as u8 - 1);
        let (ink, thin) = (colour(self.palette.grid, 1.0), plan.line_width() as f32);
        let start = plan.centre(Point::new(last, 0)) - Position::from_xy(thin / 2.0, thin / 2.0);
        let length = f32::from(last) * self.pitch() + thin;
        for index in 0..=last {
            // The outer lines are doubled, outwards.
            let extra = if index % last == 0 && plan.pitch >= 24 { thin } else { 0.0 };
            let at = f32::from(index) * self.pitch() - if index == 0 { extra } else { 0.0 };
            brush.rect(start.x - extra, start.y + at, length + 2.0 * extra, thin + extra, ink);
            brush.rect(start.x + at, start.y, thin + extra, length, ink);
        }
        for star in points.filter(|&point| plan.rules.is_star(point)) {
            brush.disc(plan.centre(star), (self.pitch() * 0.08).max(1.8), ink);
        }
    }

    fn coordinates(&self, brush: &mut Brush) {
        let (plan, border) = (&self.plan, self.plan.border() as f32);
        let (size, field) = ((border * 0.6).max(10.0), self.pitch() * plan.rules.size() as f32);
        let sides =
            |corner: u32| [-border * 0.42, field + border * 0.42].map(|at| corner as f32 + at);
        for index in 0..plan.rules.size() as u8 {
            let at = plan.centre(Point::new(index, index));
            let (letter, number) = (column_letter(index).to_string(), (index + 1).to_string());
            for y in sides(plan.corner.1) {
                brush.write(&letter, Position::from_xy(at.x, y - 1.0), size, self.palette.label);
            }
            for x in sides(plan.corner.0) {
                brush.write(&number, Position::from_xy(x, at.y), size, self.palette.label);
            }
        }
    }

    /// The lines between the boxes of tic-tac-toe, and a tint in the box of the last move.
    fn walls(&self, brush: &mut Brush, scene: &Scene) {
        let (corner, pitch) = (self.plan.corner, self.pitch());
        if let Some((x, y)) = scene.last.map(|last| self.plan.square_of(last)) {
            let (gap, side) = ((pitch * 0.05).round(), (pitch * 0.9).round());
            let tint = colour(self.palette.grid, 0.16);
            brush.rect(x as f32 + gap, y as f32 + gap, side, side, tint);
        }
        let at = |x: f32, y: f32| {
            Position::from_xy(corner.0 as f32 + x * pitch, corner.1 as f32 + y * pitch)
        };
        for wall in [1.0, 2.0] {
            for line in [[at(wall, 0.05), at(wall, 2.95)], [at(0.05, wall), at(2.95, wall)]] {
                brush.lines(&[line], pitch * 0.028, colour(self.palette.grid, 1.0));
            }
        }
    }

    fn winning_lines(&self, brush: &mut Brush, scene: &Scene) {
        // A stroke would strike the numbers out; the rings then show the line alone.
        if scene.has_numbers() && !scene.is_tic_tac_toe() {
            return;
        }
        let width = self.pitch() * if scene.is_tic_tac_toe() { 0.06 } else { 0.13 };
        for line in &scene.winning_lines {
            let ends = [line[0], line[line.len() - 1]].map(|end| self.plan.centre(end));
            brush.lines(&[ends], width, colour(self.palette.win, 1.0));
        }
    }

    fn on_stone(&self, brush: &mut Brush, point: Point, stone: Stone, spot: &Spot) {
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
            Some(text) => self.inscribe(brush, &text, at, 0.76, ink_on(stone)),
            None if spot.is_last => brush.disc(at, pitch * 0.18, colour(self.palette.last, 1.0)),
            None => {}
        }
    }

    fn on_crossing(&self, brush: &mut Brush, point: Point, reach: IntRect, spot: &Spot) {
        let Some(mark) = &spot.mark else { return };
        let (at, pitch, ink) = (self.plan.centre(point), self.pitch(), self.ink(mark.tone()));
        let plate = colour(self.palette.board, 1.0);
        match *mark {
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
            Mark::Label(ref label) => {
                brush.disc(at, pitch * RADIUS, plate);
                self.inscribe(brush, label, at, 1.0, ink);
            }
            _ => {
                brush.disc(at, pitch * 0.38, colour(ink, 1.0));
                let paper = if is_light(ink) { BLACK } else { WHITE };
                match mark {
                    Mark::Hint => star(brush, at, pitch * 0.3, paper),
                    _ => self.inscribe(brush, &mark.sign(false), at, 0.7, paper),
                }
            }
        }
    }

    /// A box of tic-tac-toe: its key, its mark, and the number of its move.
    fn in_box(&self, brush: &mut Brush, point: Point, reach: IntRect, spot: &Spot) {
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
                    _ => self.inscribe(brush, &mark.sign(true), at, 0.5, self.ink(mark.tone())),
                }
            }
        }
    }

    /// Writes text as large as fits `share` of the pitch, on two lines if it is long.
    fn inscribe(&self, brush: &mut Brush, text: &str, at: Position, share: f32, ink: Rgb) {
        if let Some((lines, size)) = lettering(&self.plan, text, share) {
            let first = at.y - (lines.len() - 1) as f32 * size * 0.45;
            for (row, line) in lines.iter().enumerate() {
                let at = Position::from_xy(at.x, first + row as f32 * size * 0.9);
                brush.write(line, at, size, ink);
            }
        }
    }

    fn ink(&self, tone: Tone) -> Rgb {
        match tone {
            Tone::Good => self.palette.good,
            Tone::Bad => self.palette.warn,
            Tone::Neutral | Tone::Side(_) => self.palette.label,
        }
    }
}

/// The lines and the size in which text fits a point. `None` if it cannot be written whole.
pub(super) fn lettering<'a>(plan: &Plan, text: &'a str, share: f32) -> Option<(Vec<&'a str>, f32)> {
    const LONGEST: usize = 24;
    let (pitch, length) = (plan.pitch as f32, text.chars().take(LONGEST + 1).count());
    if length > LONGEST || !brush::can_write(text) {
        return None;
    }
    let width = |lines: &[&str], size| {
        lines.iter().map(|line| brush::text_width(line, size)).fold(0.0, f32::max)
    };
    let fitted = |lines: Vec<&'a str>| {
        let tallest = pitch * share * 0.72 / (lines.len() as f32).powf(0.7);
        let size = (pitch * share / width(&lines, 1.0)).min(tallest).max(SMALLEST_TEXT);
        let reach = (plan.pitch + 2 * plan.spill()) as f32;
        (width(&lines, size) <= reach && size * lines.len() as f32 <= reach)
            .then_some((lines, size))
    };
    let halves = || {
        let middle = text.char_indices().nth(length.div_ceil(2))?.0;
        let (first, second) = text.split_once(' ').unwrap_or(text.split_at(middle));
        fitted(vec![first, second])
    };
    fitted(vec![text]).or_else(halves)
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

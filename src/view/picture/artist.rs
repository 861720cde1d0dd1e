//! Paints any part of a scene, in layers: wood, grid, stones, winning line, marks, cursor.

use tiny_skia::{IntRect, Pixmap, Point as Position};

use super::brush::{Brush, colour};
use super::sprites::{self, BLACK, WHITE};
use super::{Plan, wood::Wood};
use crate::game::{Point, Stone};
use crate::view::scene::Scene;
use crate::view::text::column_letter;
use crate::view::theme::Palette;

pub(crate) struct Artist {
    pub(super) plan: Plan,
    pub(super) palette: Palette,
    wood: Wood,
    pub(super) stones: [Pixmap; 2],
    /// As large as a point's reach.
    cursor: Pixmap,
}

impl Artist {
    pub fn new(plan: Plan, palette: Palette) -> Option<Self> {
        let [black, white] = Stone::BOTH.map(|stone| sprites::stone(&plan, &palette, stone));
        let (wood, cursor) =
            (Wood::new((plan.width, plan.height), &palette), sprites::cursor(&plan, &palette)?);
        Some(Self { plan, palette, wood, stones: [black?, white?], cursor })
    }

    /// The pixels of `area`, which must lie within the plan.
    pub fn paint(&self, scene: &Scene, area: IntRect) -> Option<Pixmap> {
        let mut brush = Brush::new(area)?;
        let in_area = |point| self.plan.reach(point).filter(|it| it.intersect(&area).is_some());
        let spots: Vec<_> = scene
            .rules
            .points()
            .filter_map(|point| Some((point, in_area(point)?, scene.spot(point))))
            .collect();
        self.wood.paint(&mut brush);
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
        if let Some(reach) = scene.cursor.and_then(in_area) {
            brush.stamp(reach.x(), reach.y(), &self.cursor, 1.0);
        }
        Some(brush.pixmap)
    }

    /// The colours of the bare board, from light to dark.
    pub fn shades(&self) -> impl Iterator<Item = [u8; 3]> {
        self.wood.shades.into_iter().map(|shade| [shade.red(), shade.green(), shade.blue()])
    }

    pub(super) fn pitch(&self) -> f32 {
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
}

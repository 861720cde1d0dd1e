//! The board in pixels, for terminals that show images and for PNG files.

mod artist;
mod brush;
mod marks;
mod plan;
mod sprites;
#[cfg(test)]
mod tests;
mod wood;

pub(crate) use artist::Artist;
pub(crate) use plan::Plan;
use ratatui::buffer::Cell;
use ratatui::layout::{Rect, Size};
use ratatui::style::{Color, Modifier, Style};
use ratatui::text::Span;
use tiny_skia::{IntRect, Pixmap};

use super::canvas::Canvas;
use super::scene::{Mark, Scene};
use super::theme::{Depth, Palette, Rgb, Theme};
use crate::app::keypad;
use crate::game::{Game, Point, Rules};
use crate::input::Lattice;
use crate::store::themes::ThemeName;

/// Marks the cells of a frame that the picture fills. Drawing over such a cell clears the mark.
const RESERVED: Modifier = Modifier::HIDDEN;

pub(crate) fn fills(cell: &Cell) -> bool {
    cell.modifier.contains(RESERVED)
}

/// A scene, and its place in a frame.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Picture {
    pub area: Rect,
    pub plan: Plan,
    pub palette: Palette,
    pub scene: Scene,
}

impl Picture {
    /// The size of a cell in pixels.
    pub fn cell(&self) -> Size {
        let (width, height) = (u32::from(self.area.width), u32::from(self.area.height));
        Size::new((self.plan.width / width) as u16, (self.plan.height / height) as u16)
    }

    /// The pixels that what stands on a point can touch.
    #[cfg(test)]
    pub fn reach(&self, point: Point) -> Option<IntRect> {
        self.plan.reach(point)
    }

    /// The parts that look otherwise than in `before`. `None` if all does.
    pub fn changes_from(&self, before: &Self) -> Option<Vec<IntRect>> {
        if (self.area, self.plan, self.palette) != (before.area, before.plan, before.palette) {
            return None;
        }
        let (new, old) = (&self.scene, &before.scene);
        let has_other_strokes =
            new.winning_lines != old.winning_lines || new.has_numbers() != old.has_numbers();
        let differs = |&point: &Point| {
            new.spot(point) != old.spot(point) || (has_other_strokes && new.spot(point).is_winning)
        };
        let points = new.rules.points().filter(differs);
        let mut changes: Vec<_> = points.filter_map(|point| self.plan.reach(point)).collect();
        if new.cursor != old.cursor {
            for point in [new.cursor, old.cursor].into_iter().flatten() {
                changes.extend(sprites::cursor_arms(&self.plan, point));
            }
        }
        Some(changes)
    }
}

/// Keeps `area` of the frame for the scene's picture. Returns the points whose labels are not whole.
pub(super) fn place(canvas: &mut Canvas, scene: &Scene, plan: Plan, area: Rect) -> Vec<Point> {
    let picture = Picture { area, plan, palette: canvas.theme.picture, scene: scene.clone() };
    // Where cells are no whole number of pixels wide, their colour shows between images.
    canvas.tint(area, backing(canvas.theme).add_modifier(RESERVED));
    let cut = foreign_labels(canvas, &picture);
    if scene.cursor.is_some() {
        let Plan { rules, corner, pitch, .. } = plan;
        canvas.targets.add_board(Lattice { rules, area, cell: picture.cell(), corner, pitch });
    }
    *canvas.picture = Some(picture);
    cut
}

/// The style of the cells that is most like the picture's board.
fn backing(theme: &Theme) -> Style {
    match theme.depth {
        Depth::True => Style::new().bg(true_colour(theme.picture.board)),
        _ => theme.board,
    }
}

fn true_colour(Rgb([red, green, blue]): Rgb) -> Color {
    Color::Rgb(red, green, blue)
}

/// Leaves to the terminal the labels that the picture's font cannot write, such as Chinese ones.
fn foreign_labels(canvas: &mut Canvas, picture: &Picture) -> Vec<Point> {
    let (plan, cell) = (&picture.plan, picture.cell());
    let (theme, palette) = (canvas.theme, &picture.palette);
    let style = |tone| match theme.depth {
        Depth::True => backing(theme).fg(true_colour(marks::ink(palette, tone))),
        _ => theme.board.patch(theme.tone(tone)),
    };
    let mut cut = Vec::new();
    for point in plan.rules.points() {
        let spot = picture.scene.spot(point);
        let Some(mark) = &spot.mark else { continue };
        let label = match mark {
            Mark::Verdict(_, word) if keypad::is_tic_tac_toe(plan.rules) => word,
            Mark::Label(label) => label,
            _ => continue,
        };
        if marks::lettering(plan, label, 1.0).is_none() {
            let pitches = 1 + 2 * free_reach(&picture.scene, plan.rules, point);
            let room = match spot.stone {
                Some(_) => 0,
                None => (pitches * plan.pitch / u32::from(cell.width)).max(2),
            };
            let shown = crate::text::leading(label, room as usize);
            cut.extend((shown != *label).then_some(point));
            let label = Span::styled(shown, style(mark.tone()).bold());
            let (at, width) = (plan.centre(point), label.width() as u16);
            let x = (at.x / f32::from(cell.width) - f32::from(width) / 2.0).round() as u16;
            let y = (at.y / f32::from(cell.height)) as u16;
            let place = Rect::new(picture.area.x + x, picture.area.y + y, width, 1);
            canvas.clear(place);
            canvas.line(place, label);
        } else if marks::spills(plan, label) && free_reach(&picture.scene, plan.rules, point) == 0 {
            cut.push(point);
        }
    }
    cut
}

/// Over how many points to each side a label can spread. Labels share the points between them.
fn free_reach(scene: &Scene, rules: Rules, point: Point) -> u32 {
    let side = |direction| {
        let row = (1..).map_while(|by| point.step(direction, by).filter(|&it| rules.contains(it)));
        let mut free = 0;
        for spot in row.map(|it| scene.spot(it)) {
            match (spot.stone, &spot.mark) {
                (None, None) => free += 1,
                (None, Some(Mark::Label(_))) => return free / 2,
                _ => break,
            }
        }
        free
    };
    side((0, -1)).min(side((0, 1))).min(2)
}

/// A game's diagram with numbered stones, as a PNG file.
pub(crate) fn diagram(game: &Game, theme: ThemeName) -> Option<Vec<u8>> {
    const FIELD: u32 = 912;
    let pitch = (FIELD / game.rules().size() as u32).clamp(48, 200);
    let plan = Plan::square(game.rules(), pitch);
    let artist = Artist::new(plan, Theme::new(theme, Depth::True).picture)?;
    let whole = IntRect::from_xywh(0, 0, plan.width, plan.height)?;
    let pixmap = artist.paint(&Scene::of(game).with_numbers(game), whole)?;
    to_png(&pixmap, png::Compression::Balanced)
}

/// The board is opaque, so its pixels need no demultiplying.
fn to_png(pixmap: &Pixmap, compression: png::Compression) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, pixmap.width(), pixmap.height());
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_compression(compression);
    let mut writer = encoder.write_header().ok()?;
    writer.write_image_data(pixmap.data()).ok()?;
    writer.finish().ok()?;
    Some(bytes)
}

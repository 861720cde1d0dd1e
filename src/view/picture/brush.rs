//! Shapes and lettering on a part of the picture, in the coordinates of the whole.

use std::sync::LazyLock;

use ab_glyph::{Font, FontRef, ScaleFont};
use tiny_skia::{
    Color, ColorU8, FillRule, IntRect, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap,
    PixmapPaint, Point, Rect, Shader, Stroke, Transform,
};

use crate::view::theme::Rgb;

static FONT: LazyLock<Option<FontRef>> =
    LazyLock::new(|| FontRef::try_from_slice(dejavu::sans::bold()).ok());

/// The height of digits and capitals, as a share of the font's size.
const CAPITAL: f32 = 0.63;

pub(super) fn colour(Rgb([red, green, blue]): Rgb, opacity: f32) -> Color {
    Color::from_rgba8(red, green, blue, (opacity * 255.0) as u8)
}

/// Whether the font has every character of the text.
pub(super) fn can_write(text: &str) -> bool {
    FONT.as_ref().is_some_and(|font| text.chars().all(|c| font.glyph_id(c).0 != 0))
}

pub(super) fn text_width(text: &str, size: f32) -> f32 {
    let Some(font) = FONT.as_ref().map(|font| font.as_scaled(size)) else { return 0.0 };
    text.chars().map(|c| font.h_advance(font.glyph_id(c))).sum()
}

pub(super) struct Brush {
    pub pixmap: Pixmap,
    /// The part of the picture that the pixmap holds.
    pub area: IntRect,
}

impl Brush {
    pub fn new(area: IntRect) -> Option<Self> {
        Some(Self { pixmap: Pixmap::new(area.width(), area.height())?, area })
    }

    pub fn rect(&mut self, x: f32, y: f32, width: f32, height: f32, colour: Color) {
        let rect =
            Rect::from_xywh(x, y, width, height).and_then(|it| it.intersect(&self.area.to_rect()));
        // The library would widen a rectangle that only touches the area to one pixel.
        if let Some(rect) = rect.filter(|rect| rect.width() > 0.0 && rect.height() > 0.0) {
            let paint = Paint { anti_alias: false, ..paint(Shader::SolidColor(colour)) };
            self.pixmap.fill_rect(rect, &paint, self.shift(), None);
        }
    }

    pub fn disc(&mut self, at: Point, radius: f32, colour: Color) {
        self.fill(PathBuilder::from_circle(at.x, at.y, radius), Shader::SolidColor(colour));
    }

    pub fn ring(&mut self, at: Point, radius: f32, width: f32, colour: Color) {
        self.stroke(PathBuilder::from_circle(at.x, at.y, radius), width, colour);
    }

    /// Lines with round ends, each through its points.
    pub fn lines<const N: usize>(&mut self, lines: &[[Point; N]], width: f32, colour: Color) {
        let mut path = PathBuilder::new();
        for line in lines {
            path.move_to(line[0].x, line[0].y);
            line[1..].iter().for_each(|to| path.line_to(to.x, to.y));
        }
        self.stroke(path.finish(), width, colour);
    }

    pub fn fill(&mut self, path: Option<Path>, shader: Shader) {
        if let Some(path) = path {
            self.pixmap.fill_path(&path, &paint(shader), FillRule::Winding, self.shift(), None);
        }
    }

    pub fn stamp(&mut self, x: i32, y: i32, sprite: &Pixmap, opacity: f32) {
        let (x, y) = (x - self.area.x(), y - self.area.y());
        let paint = PixmapPaint { opacity, ..PixmapPaint::default() };
        self.pixmap.draw_pixmap(x, y, sprite.as_ref(), &paint, Transform::identity(), None);
    }

    /// Writes a line of text with its middle at `at`.
    pub fn write(&mut self, text: &str, at: Point, size: f32, Rgb([red, green, blue]): Rgb) {
        let Some(font) = FONT.as_ref().map(|font| font.as_scaled(size)) else { return };
        let width = text_width(text, size);
        let bounds = Rect::from_xywh(at.x - width / 2.0, at.y - size, width, 2.0 * size);
        if bounds.and_then(|bounds| bounds.intersect(&self.area.to_rect())).is_none() {
            return;
        }
        let (mut x, baseline) = (at.x - width / 2.0, (at.y + size * CAPITAL / 2.0).round());
        for id in text.chars().map(|c| font.glyph_id(c)) {
            let outline = font.outline_glyph(id.with_scale_and_position(size, (x, baseline)));
            x += font.h_advance(id);
            let Some(outline) = outline else { continue };
            let bounds = outline.px_bounds();
            let columns = bounds.width() as u32;
            let Some(mut sprite) = Pixmap::new(columns, bounds.height() as u32) else { continue };
            outline.draw(|x, y, coverage| {
                let ink = ColorU8::from_rgba(red, green, blue, (coverage * 255.0) as u8);
                sprite.pixels_mut()[(y * columns + x) as usize] = ink.premultiply();
            });
            self.stamp(bounds.min.x as i32, bounds.min.y as i32, &sprite, 1.0);
        }
    }

    fn stroke(&mut self, path: Option<Path>, width: f32, colour: Color) {
        let (line_cap, line_join) = (LineCap::Round, LineJoin::Round);
        let stroke = Stroke { width, line_cap, line_join, ..Stroke::default() };
        if let Some(path) = path {
            let paint = paint(Shader::SolidColor(colour));
            self.pixmap.stroke_path(&path, &paint, &stroke, self.shift(), None);
        }
    }

    fn shift(&self) -> Transform {
        Transform::from_translate(-self.area.x() as f32, -self.area.y() as f32)
    }
}

fn paint(shader: Shader) -> Paint {
    Paint { shader, ..Paint::default() }
}

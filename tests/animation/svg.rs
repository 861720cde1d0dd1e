//! Terminal screens as one animated SVG.

use std::fmt::Write;

use vt100::{Cell, Color, Screen};

/// A cell's width and height.
const W: usize = 10;
const H: usize = 20;
const MARGIN: usize = 12;
const INK: &str = "#d8d8d8";
const GROUND: &str = "#1b1b1f";

#[derive(Default)]
pub struct Film {
    /// Each distinct row, drawn once.
    rows: Vec<String>,
    /// Each frame's rows, and its milliseconds.
    frames: Vec<(Vec<usize>, u32)>,
    columns: usize,
}

impl Film {
    pub fn add(&mut self, screen: &Screen, millis: u32) {
        let (rows, columns) = screen.size();
        self.columns = columns.into();
        let mut number = |row| {
            let cells: Vec<_> = (0..columns).filter_map(|col| screen.cell(row, col)).collect();
            let drawn = draw_row(&cells);
            self.rows.iter().position(|known| *known == drawn).unwrap_or_else(|| {
                self.rows.push(drawn);
                self.rows.len() - 1
            })
        };
        if millis > 0 {
            let frame = (0..rows).map(&mut number).collect();
            self.frames.push((frame, millis));
        }
    }

    /// The frames lie side by side, and a CSS animation slides them past.
    pub fn to_svg(&self) -> String {
        let (width, height) =
            (self.columns * W + 2 * MARGIN, self.frames[0].0.len() * H + 2 * MARGIN);
        let total: u32 = self.frames.iter().map(|&(_, millis)| millis).sum();
        let (mut rows, mut steps, mut frames, mut time) =
            (String::new(), String::new(), String::new(), 0);
        for (number, row) in self.rows.iter().enumerate() {
            writeln!(rows, r#"<g id="r{number}">{row}</g>"#).unwrap();
        }
        for (number, (frame, millis)) in self.frames.iter().enumerate() {
            let (percent, left) = (f64::from(time) * 100.0 / f64::from(total), number * width);
            write!(steps, "{percent:.2}%{{transform:translateX(-{left}px)}}").unwrap();
            write!(frames, r#"<g transform="translate({} {MARGIN})">"#, left + MARGIN).unwrap();
            for (y, row) in frame.iter().enumerate() {
                write!(frames, r##"<use href="#r{row}" y="{}"/>"##, y * H).unwrap();
            }
            frames.push_str("</g>\n");
            time += millis;
        }
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" height="{height}">
<style>text{{font:16px ui-monospace,Menlo,Consolas,"DejaVu Sans Mono",monospace;text-anchor:middle}}
rect,path{{shape-rendering:crispEdges}}#film{{animation:play {total}ms step-end infinite}}@keyframes play{{{steps}}}</style>
<defs>
{rows}</defs>
<rect width="{width}" height="{height}" rx="8" fill="{GROUND}"/>
<g id="film">
{frames}</g></svg>
"#
        )
    }
}

fn colour(colour: Color, default: &str) -> String {
    match colour {
        Color::Rgb(red, green, blue) => format!("#{red:02x}{green:02x}{blue:02x}"),
        // The only palette colour in use is the red of errors.
        Color::Idx(_) => "#f14c4c".into(),
        Color::Default => default.into(),
    }
}

/// The ink and the ground.
fn colours(cell: &Cell) -> [String; 2] {
    let ink = colour(cell.fgcolor(), if cell.dim() { "#909090" } else { INK });
    let ground = colour(cell.bgcolor(), GROUND);
    if cell.inverse() { [ground, ink] } else { [ink, ground] }
}

fn draw_row(cells: &[&Cell]) -> String {
    let cells: Vec<_> = cells.iter().enumerate().map(|(col, &cell)| (col * W, cell)).collect();
    let mut svg = String::new();
    for run in cells.chunk_by(|a, b| colours(a.1)[1] == colours(b.1)[1]) {
        let ([_, ground], x, width) = (colours(run[0].1), run[0].0, run.len() * W);
        if ground != GROUND {
            write!(svg, r#"<rect x="{x}" width="{width}" height="{H}" fill="{ground}"/>"#).unwrap();
        }
    }
    let look = |cell: &Cell| (colours(cell)[0].clone(), cell.bold());
    for run in cells.chunk_by(|a, b| look(a.1) == look(b.1)) {
        let (ink, is_bold) = look(run[0].1);
        let (mut path, mut places, mut text) = (String::new(), Vec::new(), String::new());
        for &(x, cell) in run {
            let symbol = cell.contents().trim();
            for (left, top, width, height) in boxes(symbol) {
                write!(path, "M{} {top}h{width}v{height}h-{width}z", x + left).unwrap();
            }
            if boxes(symbol).is_empty() && !symbol.is_empty() {
                places.push((x + W / 2).to_string());
                text.push_str(&symbol.replace('&', "&amp;").replace('<', "&lt;"));
            }
            if cell.underline() {
                write!(path, "M{x} {}h{W}v1h-{W}z", H - 2).unwrap();
            }
        }
        if !path.is_empty() {
            write!(svg, r#"<path d="{path}" fill="{ink}"/>"#).unwrap();
        }
        if !text.is_empty() {
            let (places, weight) =
                (places.join(" "), if is_bold { r#" font-weight="bold""# } else { "" });
            write!(svg, r#"<text x="{places}" y="15" fill="{ink}"{weight}>{text}</text>"#).unwrap();
        }
    }
    svg
}

/// Lines and blocks as left, top, width and height, since fonts leave gaps between them.
fn boxes(symbol: &str) -> Vec<(usize, usize, usize, usize)> {
    let Some(symbol) = symbol.chars().next() else { return Vec::new() };
    if let Some(eighths) = "▁▂▃▄▅▆▇█".chars().position(|block| block == symbol) {
        let height = (eighths + 1) * H / 8;
        return vec![(0, H - height, W, height)];
    }
    let stroke = if symbol == '╋' { 2 } else { 1 };
    let arms = [
        ("─┐┬┤┼┘┴╋", (0, H / 2, W / 2 + 1, stroke)),
        ("─┌┬├┼└┴╋", (W / 2, H / 2, W / 2, stroke)),
        ("│└┴┘├┼┤╋", (W / 2, 0, stroke, H / 2)),
        ("│┌┬┐├┼┤╋", (W / 2, H / 2, stroke, H / 2)),
    ];
    arms.into_iter().filter(|(symbols, _)| symbols.contains(symbol)).map(|(_, arm)| arm).collect()
}

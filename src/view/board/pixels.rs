//! Where the board's picture meets the cells of a frame.

use ratatui::layout::Rect;
use ratatui::style::{Color, Style};
use ratatui::text::Span;

use crate::app::keypad;
use crate::game::{Point, Rules};
use crate::input::Lattice;
use crate::view::canvas::Canvas;
use crate::view::picture::{Picture, Plan, RESERVED, marks};
use crate::view::scene::{Mark, Scene};
use crate::view::theme::{Depth, Rgb, Theme};

/// Keeps `area` of the frame for the scene's picture. Returns the points whose labels are not whole.
pub(in crate::view) fn place(
    canvas: &mut Canvas,
    scene: &Scene,
    plan: Plan,
    area: Rect,
) -> Vec<Point> {
    let picture = Picture { area, plan, palette: canvas.theme.picture, scene: scene.clone() };
    // Where cells are no whole number of pixels wide, their colour shows between images.
    canvas.tint(area, backing(canvas.theme).add_modifier(RESERVED));
    let cut = foreign_labels(canvas, &picture);
    if scene.cursor.is_some() {
        let Plan { rules, corner, pitch, .. } = plan;
        canvas.targets.board = Some(Lattice { rules, area, cell: picture.cell(), corner, pitch });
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

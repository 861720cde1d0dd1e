//! The kitty graphics protocol. The board is a grid of images, each replaced when a part of it
//! changes. The cursor is one more above them, and a step only places it anew.
//! All lie above the text, with holes for it: kitty 0.26 leaves old text standing over images below.

use std::fmt::Write;

use base64::prelude::{BASE64_STANDARD, Engine};
use ratatui::layout::{Position, Rect, Size};
use tiny_skia::{Pixmap, PremultipliedColorU8};

use super::{Layer, Update, move_to};
use crate::game::Point;
use crate::view::picture;

/// Deletes the images on the screen, and the cursor's even if it is not placed.
pub const CLEAR: &str = "\x1b_Ga=d,d=A,q=2\x1b\\\x1b_Ga=d,d=I,i=1,q=2\x1b\\";
const CURSOR: u32 = 1;
/// In cells.
const TILE: Size = Size::new(12, 6);
/// The most that the protocol allows in one sequence.
const CHUNK: usize = 4096;

pub(super) fn send(update: &Update, out: &mut String) {
    let Update { layer, artist, before, .. } = *update;
    let area = layer.picture.area;
    let corners = (area.y..area.bottom())
        .step_by(TILE.height.into())
        .flat_map(|y| (area.x..area.right()).step_by(TILE.width.into()).map(move |x| (x, y)));
    for ((x, y), id) in corners.zip(CURSOR + 1..) {
        let tile = Rect::new(x, y, TILE.width, TILE.height).intersection(area);
        if tile.positions().any(|at| update.is_stale[layer.index(at)])
            && let Some(mut pixmap) = layer.paint(artist, tile, None)
        {
            make_holes(layer, tile, &mut pixmap);
            out.push_str(&move_to(tile.as_position()));
            let keys = format!("a=T,i={id},p=1,c={},r={},z=0,C=1", tile.width, tile.height);
            transmit(&keys, pixmap, out);
        }
    }
    if before.is_none() {
        transmit(&format!("a=t,i={CURSOR}"), artist.cursor.clone(), out);
    }
    match (open_cursor(layer), before.and_then(open_cursor)) {
        (now, then) if now == then => {}
        (Some(point), _) => place_cursor(layer, point, out),
        (None, _) => _ = write!(out, "\x1b_Ga=d,d=i,i={CURSOR},q=2\x1b\\"),
    }
}

/// The cursor, unless text covers half of it.
fn open_cursor(layer: &Layer) -> Option<Point> {
    layer.picture.cursor().filter(|&point| {
        let cells = layer.cells_of(point);
        let open = cells.positions().filter(|&at| layer.is_open[layer.index(at)]);
        open.count() * 2 > cells.area() as usize
    })
}

fn place_cursor(layer: &Layer, point: Point, out: &mut String) {
    let (cell, Some(reach)) = (layer.picture.cell(), layer.picture.reach(point)) else { return };
    let (x, y) = (reach.x() as u16 % cell.width, reach.y() as u16 % cell.height);
    out.push_str(&move_to(layer.cells_of(point).as_position()));
    let _ = write!(out, "\x1b_Ga=p,i={CURSOR},p=1,X={x},Y={y},z=1,C=1,q=2\x1b\\");
}

fn make_holes(layer: &Layer, tile: Rect, pixmap: &mut Pixmap) {
    let cell = layer.picture.cell();
    let rows = pixmap.pixels_mut().chunks_exact_mut(usize::from(tile.width * cell.width));
    for (row, line) in rows.zip(0..) {
        for (pixels, x) in row.chunks_exact_mut(cell.width.into()).zip(tile.x..) {
            if !layer.is_open[layer.index(Position::new(x, tile.y + line / cell.height))] {
                pixels.fill(PremultipliedColorU8::TRANSPARENT);
            }
        }
    }
}

/// `q=2` keeps the terminal from answering.
fn transmit(keys: &str, pixmap: Pixmap, out: &mut String) {
    let Some(png) = picture::to_png(pixmap, png::Compression::Fast) else { return };
    let mut chunks = png.chunks(CHUNK / 4 * 3).peekable();
    let mut keys = format!("{keys},f=100,");
    while let Some(chunk) = chunks.next() {
        let more = u8::from(chunks.peek().is_some());
        let _ = write!(out, "\x1b_G{}q=2,m={more};", std::mem::take(&mut keys));
        BASE64_STANDARD.encode_string(chunk, out);
        out.push_str("\x1b\\");
    }
}

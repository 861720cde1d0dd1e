//! The kitty graphics protocol, of which terminals agree on little. So the board is a fixed grid of
//! tiles, each with ids of its own, and all that ever happens to a tile is that it is sent again.
//! They lie above the text, with holes for it: kitty 0.26 leaves old text standing over images below.

use std::fmt::Write;

use base64::prelude::{BASE64_STANDARD, Engine};
use ratatui::layout::{Position, Rect, Size};
use tiny_skia::IntRect;

use super::indexed::Indexed;
use super::{Layer, Update, move_to};

/// Deletes the images on the screen.
pub const CLEAR: &str = "\x1b_Ga=d,d=A,q=2\x1b\\";
/// In cells. A cursor step sends all the tiles that it touches.
const TILE: Size = Size::new(4, 2);
/// The most that the protocol allows in one sequence.
const CHUNK: usize = 4096;

struct Tile {
    id: u32,
    cells: Rect,
}

pub(super) fn send(update: &Update, out: &mut String) {
    let (layer, area) = (update.layer, update.layer.picture.area);
    let mut ids = 1..;
    for y in (area.y..area.bottom()).step_by(TILE.height.into()) {
        let mut stale = Vec::new();
        for (x, id) in (area.x..area.right()).step_by(TILE.width.into()).zip(&mut ids) {
            let cells = Rect::new(x, y, TILE.width, TILE.height).intersection(area);
            if cells.positions().any(|at| update.is_stale[layer.index(at)]) {
                stale.push(Tile { id, cells });
            }
        }
        for run in stale.chunk_by(|left, right| left.cells.right() == right.cells.x) {
            send_run(update, run, out);
        }
    }
}

/// Tiles side by side are painted together, which is quicker than one by one.
fn send_run(Update { layer, artist, .. }: &Update, tiles: &[Tile], out: &mut String) {
    let Some(span) = tiles.iter().map(|tile| tile.cells).reduce(Rect::union) else { return };
    let Some(painted) = layer.paint(artist, span) else { return };
    let cell = layer.picture.cell();
    for &Tile { id, cells: tile } in tiles {
        let (left, width) = ((tile.x - span.x) * cell.width, tile.width * cell.width);
        let part = IntRect::from_xywh(left.into(), 0, width.into(), painted.height());
        let Some(pixmap) = part.and_then(|part| painted.clone_rect(part)) else { continue };
        // One colour is kept for the holes.
        let image = Indexed::of(&pixmap, artist, u8::MAX.into());
        let Ok(file) = to_png(layer, tile, image) else { continue };
        out.push_str(&move_to(tile.as_position()));
        let Rect { width, height, .. } = tile;
        transmit(format!("a=T,i={id},p={id},c={width},r={height},C=1,f=100,"), &file, out);
    }
}

/// With a palette, a tile full of stones takes half the bytes.
fn to_png(layer: &Layer, tile: Rect, image: Indexed) -> Result<Vec<u8>, png::EncodingError> {
    let Indexed { width, height, mut palette, mut pixels } = image;
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width, height);
    if tile.positions().any(|at| !layer.is_open[layer.index(at)]) {
        make_holes(layer, tile, &mut pixels, palette.len() as u8);
        let mut opacities = vec![u8::MAX; palette.len()];
        opacities.push(0);
        palette.push([0; 3]);
        encoder.set_trns(opacities);
    }
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(palette.as_flattened());
    encoder.set_compression(png::Compression::Fast);
    encoder.set_filter(png::Filter::Paeth);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&pixels)?;
    writer.finish()?;
    Ok(file)
}

fn make_holes(layer: &Layer, tile: Rect, pixels: &mut [u8], clear: u8) {
    let cell = layer.picture.cell();
    for (row, line) in pixels.chunks_exact_mut(usize::from(tile.width * cell.width)).zip(0..) {
        for (pixels, x) in row.chunks_exact_mut(cell.width.into()).zip(tile.x..) {
            if !layer.is_open[layer.index(Position::new(x, tile.y + line / cell.height))] {
                pixels.fill(clear);
            }
        }
    }
}

/// `q=2` keeps the terminal from answering.
fn transmit(mut keys: String, file: &[u8], out: &mut String) {
    let mut chunks = file.chunks(CHUNK / 4 * 3).peekable();
    while let Some(chunk) = chunks.next() {
        let more = u8::from(chunks.peek().is_some());
        let _ = write!(out, "\x1b_G{}q=2,m={more};", std::mem::take(&mut keys));
        BASE64_STANDARD.encode_string(chunk, out);
        out.push_str("\x1b\\");
    }
}

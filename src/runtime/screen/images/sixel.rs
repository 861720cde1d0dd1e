//! Sixel. Each rectangle of changed cells is painted anew.

use ratatui::layout::{Position, Rect};

use super::indexed::Indexed;
use super::{Update, move_to, sixel_encoder};

/// Xterm cuts larger images off.
const LARGEST_SIDE: u16 = 1000;

pub(super) fn send(mut update: Update, colours: u16, out: &mut String) {
    fill_gaps(&mut update);
    let (layer, artist) = (update.layer, update.artist);
    for cells in rectangles(update) {
        if let Some(pixmap) = layer.paint(artist, cells) {
            out.push_str(&move_to(cells.as_position()));
            sixel_encoder::encode(&Indexed::of(&pixmap, artist, colours), out);
        }
    }
}

/// Each image repeats the palette, so one with a few cells to spare costs less than several.
fn fill_gaps(Update { layer, is_stale, .. }: &mut Update) {
    let cells = layer.picture.area.positions().filter(|&at| is_stale[layer.index(at)]);
    let stale: Vec<_> = cells.map(|at| Rect::new(at.x, at.y, 1, 1)).collect();
    let Some(bounds) = stale.iter().copied().reduce(Rect::union) else { return };
    if bounds.area() as usize <= stale.len() * 2 {
        bounds.positions().for_each(|at| is_stale[layer.index(at)] = true);
    }
}

/// Covers the stale cells that no text lies on, each rectangle as wide and then as high as can be.
fn rectangles(Update { layer, mut is_stale, .. }: Update) -> Vec<Rect> {
    let (area, cell) = (layer.picture.area, layer.picture.cell());
    let mut found = Vec::new();
    for (index, start) in area.positions().enumerate() {
        if !is_stale[index] {
            continue;
        }
        let is_due = |x, y| {
            let index = layer.index(Position::new(x, y));
            is_stale[index] && layer.is_open[index]
        };
        let columns = (start.x..area.right()).take((LARGEST_SIDE / cell.width).into());
        let width = columns.take_while(|&x| is_due(x, start.y)).count() as u16;
        if width > 0 {
            let rows = (start.y..area.bottom()).take((LARGEST_SIDE / cell.height).into());
            let rows = rows.take_while(|&y| (start.x..start.x + width).all(|x| is_due(x, y)));
            let cells = Rect::new(start.x, start.y, width, rows.count() as u16);
            cells.positions().for_each(|at| is_stale[layer.index(at)] = false);
            found.push(cells);
        }
    }
    found
}

//! The trainer's table of segments. It has a blank row, and then only those that are learned.

use std::sync::LazyLock;

use crate::board::Segment;
use gomoku_game::Stone;

/// The segment of each row after the blank one, for black. All others follow by symmetry.
pub fn learned() -> impl Iterator<Item = Segment> {
    Segment::all().filter(|&segment| segment == segment.canonical() && segment.has_stones())
}

/// The row of a segment as this colour sees it, and as the other does.
pub fn of(segment: Segment, stone: Stone) -> [u16; 2] {
    static ROWS: LazyLock<Vec<[u16; 2]>> = LazyLock::new(|| {
        let learned: Vec<_> = learned().collect();
        let row = |segment: Segment| {
            learned.binary_search(&segment.canonical()).map_or(0, |at| at as u16 + 1)
        };
        Segment::all().map(|segment| [row(segment), row(segment.exchanged())]).collect()
    });
    let rows = ROWS[segment.index()];
    [rows[stone.index()], rows[stone.opponent().index()]]
}
